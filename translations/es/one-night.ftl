## Roles

one-night-role-doppelganger = Doppelgänger
one-night-role-werewolf = Hombre lobo
one-night-role-minion = Esbirro
one-night-role-mason = Masón
one-night-role-seer = Vidente
one-night-role-robber = Ladrón
one-night-role-troublemaker = Alborotadora
one-night-role-drunk = Borracho
one-night-role-insomniac = Insomne
one-night-role-villager = Aldeano
one-night-role-hunter = Cazador
one-night-role-tanner = Curtidor
one-night-side-village = Aldea
one-night-side-werewolf = Hombres lobo
one-night-side-tanner = Curtidor

## Decks

one-night-too-many-copies =
    { $most ->
        [one] La caja solo trae una carta de { $role }.
       *[other] La caja solo trae { $most } cartas de { $role }.
    }
one-night-deck-short =
    { $count ->
        [one] Agreguen una carta más.
       *[other] Agreguen { $count } cartas más.
    }
one-night-deck-long =
    { $count ->
        [one] Quiten una carta.
       *[other] Quiten { $count } cartas.
    }
one-night-centre-size = En el centro van 3 cartas, no { $count }.
one-night-advice-few-wolves =
    { $count ->
        [0] Sin hombres lobo no hay a quién cazar.
       *[other] Un solo hombre lobo suele quedar en el centro. Con dos es mejor.
    }
one-night-advice-lone-mason = Un solo masón no tiene a quién conocer. Usen los dos o ninguno.

## Why a card cannot be picked

one-night-barred-own = No puedes elegir tu propia carta.
one-night-barred-centre = Aquí se elige a un jugador, no una carta del centro.
one-night-barred-player = Aquí se elige una carta del centro, no a un jugador.
one-night-barred-picked = Ya elegiste esta carta.
one-night-barred-decline = Esta elección no se puede saltar.

## Written cases

one-night-entry-twice = El asiento { $seat } tiene dos entradas para «{ $act }».
one-night-entry-illegal = Asiento { $seat }, «{ $act }»: { $why }
one-night-entry-unasked = Al asiento { $seat } nunca se le pide la elección { $pick } de «{ $act }».
