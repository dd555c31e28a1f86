## Sides

demon-king-side-king = Rey Demonio
demon-king-side-knights = Orden de caballeros
demon-king-side-0 = Asiento 0
demon-king-side-1 = Asiento 1
demon-king-side-2 = Asiento 2
demon-king-side-3 = Asiento 3

## The patches

demon-king-patch-floor = Bloqueada por el parche 1, el mínimo: un mazo debe conservar al menos 11 cartas.
demon-king-patch-gap = Parche 2, la diferencia: los dos mazos del Rey pueden diferir en 4 cartas como máximo.
demon-king-patch-one-gain = Parche 3, una ganancia: el Rey solo gana una carta por ronda con sus Acciones.
demon-king-patch-action-cap = Parche 4, el tope de Acciones: nadie gasta más de 4 Acciones en un turno.
demon-king-patch-no-free-hit-points = Parche 5, sin puntos de vida gratis: las cartas de Victoria solo se consiguen comprándolas.

## The setup and the draft

demon-king-advice-king-favoured = Con dos o tres jugadores, las reglas originales favorecen mucho al Rey.
demon-king-unknown-card = No hay ninguna carta llamada «{ $card }».
demon-king-unknown-set = «{ $name }» no es una expansión que se pueda agregar.
demon-king-excluded-victory = { $card } nunca se usa: las únicas cartas de Victoria son Finca, Ducado y Provincia.
demon-king-not-kingdom = { $card } no es una carta de Reino.
demon-king-in-kingdom = { $card } ya está en el Reino.
demon-king-banned = La carta { $card } está vetada.
demon-king-kingdom-size = Un Reino tiene { $most } pilas como máximo, no { $count }.
demon-king-classic-no-draft = Las reglas clásicas no tienen veto y elección.
demon-king-no-such-seat = No existe el asiento { $seat }.

## Playing a card

demon-king-not-in-hand = En esa mano no hay { $card }.
demon-king-unplayable = { $card } no se puede jugar.
demon-king-action-too-late = No se puede jugar una Acción después de un Tesoro o de una compra.
demon-king-treasure-after-buy = No se puede jugar un Tesoro después de una compra.
demon-king-no-actions = No quedan Acciones.
demon-king-too-many-plays = En un turno se juegan cartas de Acción { $most } veces como máximo.
demon-king-side-needed = Una carta del Rey necesita su lado: izquierdo o derecho.
demon-king-one-deck = Solo el Rey tiene un mazo izquierdo y otro derecho.

## Buying, striking and healing

demon-king-no-buys = No quedan Compras.
demon-king-too-few-coins = { $card } cuesta { $cost } y puedes gastar { $coins }.
demon-king-after-penalty = { $why } La penalización del Rey en esta ronda es de { $penalty }.
demon-king-pile-empty = La pila de { $card } está vacía.
demon-king-no-pile = En el Suministro no hay pila de { $card }.
demon-king-buy-is-heal = Un punto de vida se compra con una curación o un golpe, nunca para el mazo.
demon-king-king-cannot-heal = El Rey no puede comprar puntos de vida del Suministro.
demon-king-classic-no-hit-points = En las reglas clásicas no hay puntos de vida que golpear ni curar.
demon-king-heal-knights = Solo se puede curar a un caballero.
demon-king-strike-enemies = Solo se puede golpear al bando enemigo.
demon-king-target-out = Esa persona ya quedó fuera.
demon-king-target-lacks = A esa persona no le queda ninguna carta de { $card }.
demon-king-one-heal = Un caballero solo cura una vez por turno.
demon-king-one-strike = El Rey solo golpea una vez por turno a cada caballero.

## Picking cards

demon-king-unfit = { $source } no se puede usar con { $card }.
demon-king-too-dear = { $card } cuesta más de { $most }.
demon-king-no-more-copies = No queda otra carta de { $card } para elegir.
demon-king-pick-at-most =
    { $count ->
        [one] Solo se puede elegir una carta.
       *[other] Se pueden elegir { $count } cartas como máximo.
    }
demon-king-pick-at-least =
    { $count ->
        [one] Hay que elegir una carta.
       *[other] Hay que elegir { $count } cartas.
    }

## Written cases

demon-king-move = Jugada { $number }: { $why }
demon-king-choice = «{ $key }» de { $card }: { $why }
demon-king-choice-unused = «{ $key }» nombra «{ $item }». { $why }
demon-king-does-not-happen = Eso no ocurre en esta jugada.
demon-king-wrong-seat = Le toca al asiento { $seat }.
demon-king-draft-step = El siguiente paso del veto y elección es «{ $step }».
demon-king-no-draft = No hay veto y elección en curso.
demon-king-seat-count = «seats» debe tener { $players } elementos, no { $count }.
demon-king-victory-in-deck = { $card } es un punto de vida y nunca está en un mazo.
demon-king-too-many-cards = Una lista admite { $most } cartas como máximo.

## The curtain

demon-king-going-home-about = Un bot toma su asiento y sus cartas, y la partida sigue.
demon-king-going-home-who = ¿Quién tiene que irse? Un bot ocupa su asiento hasta el final de la partida.
demon-king-going-home-gone = { $name } se fue a casa y un bot sigue en su lugar.
demon-king-going-home-not-now = La última persona no puede ceder su asiento a un bot. Deja la partida para después o termínala aquí.
demon-king-going-home-already-out = En este asiento juega un bot.
demon-king-side-classic = Clásico
## The expansions

demon-king-excluded-treasure = { $card } nunca se usa: solo viene con Colonia, y los únicos Tesoros básicos son Cobre, Plata y Oro.
demon-king-excluded-shelter = { $card } nunca se usa: es un Cobijo, y los mazos iniciales son fijos.
demon-king-classic-base-only = Las reglas clásicas solo usan el juego Básico.
demon-king-contraband = Se nombró { $card } por Contrabando: no se puede comprar en este turno.
demon-king-copper-in-play = No se puede comprar Gran Mercado con un Cobre en juego.
demon-king-not-on-top = De esa pila solo se puede tomar la carta de arriba, que es { $card }.
demon-king-other-cost = { $card } no cuesta exactamente { $cost }.
demon-king-pile-not-card = { $card } es una pila de cartas distintas, no una carta.

## The end

demon-king-page-result = Resultado
demon-king-page-recap = Todas las cartas
demon-king-recap = Todas las cartas
