## The variants

one-night-variant-title = Las instrucciones de esta noche, para que todos las lean
one-night-variant-begin = Empezar la noche
one-night-variant-one-of = Antes de cada noche se sortea y se anuncia una de estas variantes:
one-night-variant-oracle-join-werewolves = Se invita al Oráculo a unirse a los hombres lobo.
one-night-variant-oracle-join-vampires = Se invita al Oráculo a unirse a los vampiros.
one-night-variant-oracle-join-aliens = Se invita al Oráculo a unirse a los alienígenas.
one-night-variant-oracle-view-centre = Se ofrece al Oráculo mirar una carta del centro.
one-night-variant-oracle-even-odd = Se pregunta al Oráculo si su número es par. Puede mentir.
one-night-variant-alien-stare = Los alienígenas solo se ven entre sí.
one-night-variant-alien-view-each = Cada alienígena puede mirar la carta de alguien ajeno al grupo.
one-night-variant-alien-view-together = Los alienígenas eligen la carta de alguien más y la miran juntos.
one-night-variant-alien-show = Los alienígenas se muestran sus cartas.
one-night-variant-alien-pass-left = Cada alienígena pasa su carta, sin verla, al siguiente a su izquierda.
one-night-variant-alien-pass-right = Cada alienígena pasa su carta, sin verla, al siguiente a su derecha.
one-night-variant-body-snatcher-any = La víctima puede ser cualquier persona.
one-night-variant-body-snatcher-even = La víctima debe tener número par.
one-night-variant-body-snatcher-odd = La víctima debe tener número impar.
one-night-variant-body-snatcher-neighbour = La víctima debe ser un vecino.
one-night-variant-psychic-even = Puede mirar la carta de alguien con número par.
one-night-variant-psychic-odd = Puede mirar la carta de alguien con número impar.
one-night-variant-psychic-neighbour = Puede mirar la carta de un vecino.
one-night-variant-psychic-centre = Puede mirar una carta del centro.
one-night-variant-psychic-two = Puede mirar las cartas de otras dos personas.
one-night-variant-rascal-troublemaker = Puede intercambiar dos cartas ajenas, como la Alborotadora.
one-night-variant-rascal-robber = Puede robar una carta y mirarla, como el Ladrón.
one-night-variant-rascal-witch = Puede mirar una carta del centro y entregarla, como la Bruja.
one-night-variant-rascal-village-idiot = Puede mover las cartas ajenas, como el Tonto del pueblo.
one-night-variant-rascal-drunk = Debe tomar sin verla una carta del centro, como el Borracho.
one-night-variant-exposer-one = Puede voltear una carta del centro.
one-night-variant-exposer-two = Puede voltear dos cartas del centro, o ninguna.
one-night-variant-exposer-three = Puede voltear tres cartas del centro, o ninguna.
one-night-variant-mortician-self = Mira su propia carta.
one-night-variant-mortician-left = Mira la carta del vecino de su izquierda.
one-night-variant-mortician-right = Mira la carta del vecino de su derecha.
one-night-variant-mortician-both = Mira las cartas de ambos vecinos.
one-night-variant-empath-odd-suspect = Los números impares señalan a alguien de quien sospechan.
one-night-variant-empath-even-trust = Los números pares señalan a alguien en quien confían.
one-night-variant-empath-all-empath = Todos señalan a quien creen que es la Empática.
one-night-variant-blob-alone = La Masa es una sola persona.
one-night-variant-blob-left-1 = La Masa abarca a una persona a su izquierda.
one-night-variant-blob-left-2 = La Masa abarca a dos personas a su izquierda.
one-night-variant-blob-left-3 = La Masa abarca a tres personas a su izquierda.
one-night-variant-blob-left-4 = La Masa abarca a cuatro personas a su izquierda.
one-night-variant-blob-right-1 = La Masa abarca a una persona a su derecha.
one-night-variant-blob-right-2 = La Masa abarca a dos personas a su derecha.
one-night-variant-blob-right-3 = La Masa abarca a tres personas a su derecha.
one-night-variant-blob-right-4 = La Masa abarca a cuatro personas a su derecha.
one-night-variant-blob-both-1 = La Masa abarca a una persona a cada lado.
one-night-variant-blob-both-2 = La Masa abarca a dos personas a cada lado.

## Announcements at dawn

one-night-variant-answer-oracle-join-werewolves =
    { $answer ->
        [yes] El Oráculo se unió a los hombres lobo.
       *[no] El Oráculo no se unió a los hombres lobo.
    }
one-night-variant-answer-oracle-join-vampires =
    { $answer ->
        [yes] El Oráculo se unió a los vampiros.
       *[no] El Oráculo no se unió a los vampiros.
    }
one-night-variant-answer-oracle-join-aliens =
    { $answer ->
        [yes] El Oráculo se unió a los alienígenas.
       *[no] El Oráculo no se unió a los alienígenas.
    }
one-night-variant-answer-oracle-view-centre =
    { $answer ->
        [yes] El Oráculo miró una carta del centro.
       *[no] El Oráculo prefirió no mirar.
    }
one-night-variant-answer-oracle-even-odd =
    { $answer ->
        [yes] El Oráculo dice que su número es par.
       *[no] El Oráculo dice que su número es impar.
    }
one-night-variant-answer-nostradamus = Nostradamus apoya a: { $team }.

## Ripples

one-night-variant-ripple = Una perturbación recorre la noche
one-night-variant-ripple-seer = { $name } tiene un turno como Vidente.
one-night-variant-ripple-robber = { $name } tiene un turno como Ladrón.
one-night-variant-ripple-troublemaker = { $name } tiene un turno como Alborotadora.
one-night-variant-ripple-witch = { $name } tiene un turno como Bruja.
one-night-variant-ripple-drunk = { $name } tiene un turno como Borracho.
one-night-variant-ripple-insomniac = { $name } tiene un turno como Insomne.
one-night-variant-ripple-revealer = { $name } tiene un turno como Revelador.
one-night-variant-ripple-taken = { $name } tuvo un turno como { $role }.
one-night-variant-ripple-mute = { $name } no puede hablar hasta la votación.
one-night-variant-ripple-face-away = { $name } debe estar de espaldas hasta la votación.
one-night-variant-ripple-double-vote = El voto de { $name } cuenta doble.
one-night-variant-ripple-one-minute = El debate dura solo un minuto.
