## What any card may say

demon-king-rule-type-action = Acción
demon-king-rule-type-treasure = Tesoro
demon-king-rule-type-victory = Victoria
demon-king-rule-type-curse = Maldición
demon-king-rule-type-attack = Ataque
demon-king-rule-type-reaction = Reacción
demon-king-rule-plus-cards =
    { $count ->
        [one] +1 carta
       *[other] +{ $count } cartas
    }
demon-king-rule-plus-actions =
    { $count ->
        [one] +1 Acción
       *[other] +{ $count } Acciones
    }
demon-king-rule-plus-buys =
    { $count ->
        [one] +1 Compra
       *[other] +{ $count } Compras
    }
demon-king-rule-plus-coins =
    { $count ->
        [one] +1 moneda
       *[other] +{ $count } monedas
    }
demon-king-rule-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
demon-king-rule-facts = { $types } · cuesta { $cost }
demon-king-rule-in-classic = Con las reglas clásicas vale { $points }.

## A gist fits on the card, its rule shows when it is pointed at, and a note is for the rule book

demon-king-rule-of-estate = Un punto de vida, el más barato de golpear o curar.
demon-king-rule-of-duchy = Un punto de vida. Nunca va a un mazo.
demon-king-rule-of-province = Un punto de vida, el más caro de golpear o curar.
demon-king-rule-gist-curse = Solo estorba
demon-king-rule-of-curse = No se puede jugar y solo estorba en el mazo. No quita puntos de vida.
demon-king-rule-gist-cellar = Cambia cartas por otras
demon-king-rule-of-cellar = Descarta las cartas que quieras y roba la misma cantidad.
demon-king-rule-note-cellar = El Rey puede descartar de ambas manos, pero roba de un solo lado.
demon-king-rule-gist-chapel = Elimina hasta 4 cartas
demon-king-rule-of-chapel = Elimina hasta cuatro cartas de tu mano.
demon-king-rule-note-chapel = Un mazo debe conservar 11 cartas: compra algunas antes de eliminar.
demon-king-rule-gist-moat = Frena Ataques
demon-king-rule-of-moat = Cuando otra persona juegue un Ataque, muéstralo de tu mano y ese Ataque no te afectará.
demon-king-rule-note-moat = Desde cualquier mano protege los dos lados del Rey. Se muestra solo, salvo que lo desactives en tu turno.
demon-king-rule-gist-chancellor = Descarta tu pila si quieres
demon-king-rule-of-chancellor = Puedes pasar toda tu pila de robo a los descartes.
demon-king-rule-note-chancellor = El Rey lo hace en un solo lado.
demon-king-rule-gist-workshop = Gana una carta de hasta 4
demon-king-rule-of-workshop = Gana una carta que cueste 4 o menos.
demon-king-rule-gist-bureaucrat = Plata a tu pila; los demás muestran
demon-king-rule-of-bureaucrat = Gana una Plata sobre tu pila de robo. Cada víctima pone una carta de Victoria de su mano sobre su pila, o muestra la mano si no tiene.
demon-king-rule-note-bureaucrat = Los puntos de vida nunca están en la mano, así que fuera de las reglas clásicas las víctimas solo la muestran.
demon-king-rule-gist-feast = Cámbialo por una carta de hasta 5
demon-king-rule-of-feast = Elimina esta carta. Aunque se quede, gana una carta que cueste 5 o menos.
demon-king-rule-note-feast = Un Banquete bloqueado sigue en juego y aun así gana la carta.
demon-king-rule-gist-militia = Los demás se quedan con 3
demon-king-rule-of-militia = Cada víctima descarta hasta quedarse con tres cartas.
demon-king-rule-note-militia = Quien ataca elige qué mano del Rey lo sufre. Tu propio equipo también es víctima.
demon-king-rule-gist-moneylender = Elimina un Cobre: +3 monedas
demon-king-rule-of-moneylender = Puedes eliminar un Cobre de tu mano a cambio de 3 monedas.
demon-king-rule-gist-remodel = Cambia una carta por otra de hasta +2
demon-king-rule-of-remodel = Elimina una carta de tu mano y gana otra que cueste hasta 2 más.
demon-king-rule-gist-spy = Espía las pilas
demon-king-rule-of-spy = Tú y cada víctima muestran la primera carta de su pila de robo. Tú decides si se descarta o se queda.
demon-king-rule-note-spy = El Rey muestra del lado del que robó.
demon-king-rule-gist-thief = Quita Tesoros a los demás
demon-king-rule-of-thief = Cada víctima muestra dos cartas de su pila de robo, pierde el Tesoro que elijas y descarta el resto. Puedes ganar los Tesoros eliminados que quieras.
demon-king-rule-note-thief = De un mazo bloqueado no se elimina nada. El Rey solo puede ganar uno de los Tesoros.
demon-king-rule-gist-throne-room = Juega una Acción dos veces
demon-king-rule-of-throne-room = Puedes jugar dos veces una carta de Acción de tu mano.
demon-king-rule-note-throne-room = Solo el Salón del Trono gasta una Acción. El Rey elige lado cada una de las dos veces.
demon-king-rule-gist-council-room = Los demás roban 1
demon-king-rule-of-council-room = Cada una de las demás personas roba una carta.
demon-king-rule-note-council-room = No es un Ataque, así que el Rey elige de qué lado roba.
demon-king-rule-gist-library = Roba hasta tener 7
demon-king-rule-of-library = Roba hasta tener siete cartas. Puedes apartar las Acciones que salgan, y se descartan al final.
demon-king-rule-note-library = El Rey cuenta las dos manos juntas, así que a menudo no roba nada.
demon-king-rule-gist-mine = Cambia un Tesoro por otro de hasta +3
demon-king-rule-of-mine = Puedes eliminar un Tesoro de tu mano y ganar, directo a la mano, otro que cueste hasta 3 más.
demon-king-rule-note-mine = El Rey puede poner el nuevo Tesoro en cualquiera de sus manos.
demon-king-rule-gist-witch = Maldice a los demás
demon-king-rule-of-witch = Cada víctima gana una Maldición.
demon-king-rule-note-witch = El Rey gana una sola Maldición, no una por lado. Tu propio equipo también es víctima.
demon-king-rule-gist-adventurer = Busca dos Tesoros
demon-king-rule-of-adventurer = Muestra cartas de tu pila de robo hasta que salgan dos Tesoros. Tómalos y descarta las demás.
