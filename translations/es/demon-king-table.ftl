## The table

demon-king-table-round = Ronda { $round }
demon-king-table-king-is = Rey: { $name }
demon-king-table-answers = { $name } responde a { $card }
demon-king-table-actions =
    { $count ->
        [one] Acción
       *[other] Acciones
    }
demon-king-table-buys =
    { $count ->
        [one] Compra
       *[other] Compras
    }
demon-king-table-coins =
    { $count ->
        [one] moneda
       *[other] monedas
    }
demon-king-table-penalty = Penalización −{ $penalty }
demon-king-table-in-play = En juego
demon-king-table-face-up = A la vista
demon-king-table-log = Lo que pasó
demon-king-table-trash = Eliminadas
demon-king-table-trash-empty = No hay cartas eliminadas.
demon-king-table-heal-pile = Comprar una de esta pila cura a un caballero.
demon-king-table-out = Fuera
demon-king-table-heart-king = { $card }: { $count }. Golpear uno le cuesta a un caballero { $cost } monedas y una Compra.
demon-king-table-heart-strike = { $card }: { $count }. Golpear uno le cuesta al Rey { $cost } monedas y una Compra.
demon-king-table-heart-heal = { $card }: { $count }. Curar uno cuesta { $cost } monedas y una Compra.
demon-king-table-hand-left = Mano izquierda
demon-king-table-hand-right = Mano derecha
demon-king-table-hand-only = Mano de { $name }
demon-king-table-hand-empty = No quedan cartas en esta mano.
demon-king-table-hand-of-left = Mano izquierda ({ $count })
demon-king-table-hand-of-right = Mano derecha ({ $count })
demon-king-table-side-left = Mazo izquierdo ({ $count })
demon-king-table-side-right = Mazo derecho ({ $count })
demon-king-table-side-only = Mazo ({ $count })
demon-king-table-sizes = mazo { $deck } · robo { $draw } · descartes { $discard }
demon-king-table-piles = mano { $hand } · robo { $draw } · descartes { $discard }
demon-king-table-discard-top = Último descarte: { $card }
demon-king-table-holds = En la mano: { $cards }
demon-king-table-order-is-on = { $card }: se usa sin preguntar
demon-king-table-order-is-off = { $card }: pregunta cada vez
demon-king-table-revealed-by = Lo que muestra { $name }
demon-king-table-look-about = Así está tu mano ahora
demon-king-table-bot-keeps-hand = Los bots tampoco enseñan su mano.
demon-king-table-said-moving = tiene el turno
demon-king-table-said-taken-over = juega un bot en su lugar
demon-king-table-said-heart = Corazones de { $name }: { $card } ×{ $count }, cuesta { $cost }
demon-king-table-said-kept = Lo que conserva { $name }
demon-king-table-said-in-play = Lo que tiene en juego { $name }
demon-king-table-said-cost = cuesta { $cost }
demon-king-table-said-left = { $count } en la pila
demon-king-table-said-embargoes = fichas de Embargo: { $count }
demon-king-table-said-trade-token = ficha de Ruta Comercial
demon-king-table-said-picked = elegidas: { $count }
demon-king-table-said-face-down = { $hand }: { $count } boca abajo
demon-king-table-said-hand =
    { $count ->
        [one] 1 carta en la mano
       *[other] { $count } cartas en la mano
    }
demon-king-table-said-total =
    { $count ->
        [one] { $name }: 1 punto de vida
       *[other] { $name }: { $count } puntos de vida
    }
demon-king-table-said-danger =
    { $count ->
        [one] { $name } está en peligro: 1 punto de vida
       *[other] { $name } está en peligro: { $count } puntos de vida
    }

## A turn

demon-king-table-do-anything = { $name }: juega una carta, compra o termina tu turno
demon-king-table-do-action = { $name }: juega una Acción o pasa a comprar
demon-king-table-do-treasures = { $name }: juega tus Tesoros especiales antes de comprar
demon-king-table-do-buy = { $name }: compra una carta o termina tu turno
demon-king-table-do-strike = { $name }: compra una carta o golpea a un caballero
demon-king-table-do-strike-king = { $name }: compra una carta o golpea un corazón del Rey
demon-king-table-do-heal = { $name }: compra, golpea un corazón del Rey o cura
demon-king-table-do-heal-only = { $name }: compra una carta o cura a un caballero
demon-king-table-do-free = { $name }: termina tu turno o toma algo gratis
demon-king-table-do-end = { $name }: ya no puedes comprar; termina tu turno
demon-king-table-money = Jugar Tesoros
demon-king-table-money-about = Puedes omitirlo: al presionar una pila o un corazón se juegan tus Cobres, Platas y Oros.
demon-king-table-end = Terminar turno
demon-king-table-no-undo = Nada que deshacer: una jugada queda firme si mostró algo nuevo o involucró a otra persona.
demon-king-table-skip = Adelantar

## Questions

demon-king-table-asked = { $name } · { $card }: { $ask }
demon-king-table-asked-aloud = Pregunta a { $name } en voz alta · { $card }: { $ask }
demon-king-table-ask-buy = ¿A qué mazo va { $card }?
demon-king-table-ask-heal = ¿A quién curas con { $card }?
demon-king-table-ask-side = ¿en qué lado?
demon-king-table-ask-attack = ¿a qué lado del Rey atacas?
demon-king-table-ask-option-chancellor = ¿descartas toda tu pila de robo?
demon-king-table-ask-option-spy = ¿se descarta la carta mostrada?
demon-king-table-option-discard = Descartarla
demon-king-table-option-no = Dejarla
demon-king-table-ask-nothing = no hay nada que elegir
demon-king-table-must-discard =
    { $count ->
        [one] elige una carta para descartar
       *[other] elige { $count } cartas para descartar
    }
demon-king-table-may-discard = elige las cartas que quieras descartar
demon-king-table-must-trash =
    { $count ->
        [one] elige una carta para eliminar
       *[other] elige { $count } cartas para eliminar
    }
demon-king-table-may-trash =
    { $count ->
        [one] puedes elegir una carta para eliminar
       *[other] elige hasta { $count } cartas para eliminar
    }
demon-king-table-must-gain = elige qué carta ganas del Suministro
demon-king-table-may-gain = puedes ganar una carta del Suministro
demon-king-table-must-top =
    { $count ->
        [one] elige una carta para tu pila de robo
       *[other] elige { $count } cartas para devolver, primero la de arriba
    }
demon-king-table-may-pick = puedes apartar la Acción recién robada
demon-king-table-may-plays = puedes elegir una carta para jugarla
demon-king-table-may-triggers = puedes mostrar una Reacción
demon-king-table-confirm =
    { $count ->
        [0] Confirmar
        [1] Confirmar
       *[other] Confirmar ({ $count })
    }
demon-king-table-none = Ninguna

## The end

demon-king-table-end-king-out = Ganan los caballeros: el Rey Demonio cae en la ronda { $round }
demon-king-table-end-knights-out = Gana el Rey Demonio: el último caballero cae en la ronda { $round }
demon-king-table-end-round-limit = Empate: ambos bandos siguen en pie tras la ronda { $round }
demon-king-table-end-classic = { $name } gana con un puntaje de { $count }
demon-king-table-end-shared = Victoria compartida, con un puntaje de { $count }
demon-king-table-end-rewinds =
    { $count ->
        [one] Se deshizo 1 jugada tras ver cartas nuevas.
       *[other] Se deshicieron { $count } jugadas tras ver cartas nuevas.
    }
demon-king-table-chart = Puntos de vida tras cada ronda
demon-king-table-chart-points = De dónde salieron los puntos
demon-king-table-hit-points-left =
    { $count ->
        [one] 1 punto de vida
       *[other] { $count } puntos de vida
    }
demon-king-table-out-in = Cayó en la ronda { $round }
demon-king-table-last-hand = Última mano
demon-king-table-next-king = Próximo Rey: { $name }
demon-king-table-next-king-about = Presiona para pasar la corona al siguiente asiento.
demon-king-table-aside-cards = Apartadas: { $count }
demon-king-table-mat-cards = En el tablero: { $count }
demon-king-table-pirate-tokens = Fichas de Barco Pirata: { $count }
demon-king-table-embargoes = Fichas de Embargo: { $count }. Cada una da una Maldición a quien compre.
demon-king-table-trade-token = La primera curación de esta pila lleva su ficha al tablero de Ruta Comercial.
demon-king-table-trade-mat = Ruta Comercial: { $count }
demon-king-table-mixed = La carta de arriba de una pila mixta: { $pile }.
demon-king-table-outside = { $card }, fuera del Suministro: { $count }
demon-king-table-other-cards = Otras cartas de esta partida
demon-king-table-from-looking = De la pila de robo
demon-king-table-from-discard = La pila de descartes
demon-king-table-from-shown = La mano mostrada
demon-king-table-from-play = En juego
demon-king-table-ask-option = elige una opción
demon-king-table-ask-name = elige la carta que nombras
demon-king-table-ask-name-embargo = elige la pila para la ficha
demon-king-table-ask-name-contraband = elige la carta que no se podrá comprar
demon-king-table-ask-option-mining-village = ¿la eliminas por 2 monedas?
demon-king-table-ask-option-pawn = elige dos, una por una
demon-king-table-ask-option-pearl-diver = ¿subes la carta del fondo?
demon-king-table-ask-option-scavenger = ¿descartas toda tu pila de robo?
demon-king-table-ask-option-hermit = ¿de dónde podrías eliminar?
demon-king-table-ask-option-death-cart = ¿qué eliminarías por 5 monedas?
demon-king-table-ask-end-nothing = { $name }: ¿terminas tu turno sin jugar nada?
demon-king-table-ask-end-actions = { $name }: aún puedes jugar una Acción. ¿Terminas tu turno?
demon-king-table-ask-end-coins =
    { $count ->
        [one] { $name }: te queda 1 moneda. ¿Terminas tu turno?
       *[other] { $name }: te quedan { $count } monedas. ¿Terminas tu turno?
    }
demon-king-table-option-card = +1 carta
demon-king-table-option-action = +1 Acción
demon-king-table-option-buy = +1 Compra
demon-king-table-option-coin = +1 moneda
demon-king-table-option-cards = +2 cartas
demon-king-table-option-actions = +2 Acciones
demon-king-table-option-buys = +2 Compras
demon-king-table-option-coins = +2 monedas
demon-king-table-option-count-coins = +3 monedas
demon-king-table-option-pirate-ship-coins = Cobrar
demon-king-table-option-trash = Eliminarla
demon-king-table-option-steward-trash = Eliminar 2
demon-king-table-option-count-trash = Eliminar mano
demon-king-table-option-count-discard = Descartar 2
demon-king-table-option-count-top = Devolver 1
demon-king-table-option-torturer-discard = Descartar 2
demon-king-table-option-navigator-discard = Descartarlas
demon-king-table-option-survivors-discard = Descartarlas
demon-king-table-option-catacombs-discard = Descartarlas
demon-king-table-option-navigator-no = Devolverlas
demon-king-table-option-survivors-no = Devolverlas
demon-king-table-option-redraw = Manos nuevas
demon-king-table-option-curse = Ganar Maldición
demon-king-table-option-copper = Un Cobre
demon-king-table-option-silver = Una Plata
demon-king-table-option-duchy = Nada
demon-king-table-option-store = Guardar una
demon-king-table-option-take = Tomarlas
demon-king-table-option-top = Ponerla arriba
demon-king-table-option-raid = Saquear
demon-king-table-option-rob = Rescatar una
demon-king-table-option-trade = Cambiar Acción
demon-king-table-option-self = Esta carta
demon-king-table-option-death-cart-no = Una de la mano
demon-king-table-option-from-discard = De los descartes
demon-king-table-option-hermit-no = De la mano
demon-king-table-must-order = devuelve las cartas, primero la de arriba
demon-king-table-must-discard-one = elige una carta para descartar
demon-king-table-may-discard-one = puedes descartar una carta
demon-king-table-both-discard-one = puedes descartar una carta
demon-king-table-both-discard = descarta dos para robar una, o ninguna
demon-king-table-both-trash = elimina dos cartas, o ninguna
demon-king-table-may-gain-trash =
    { $count ->
        [one] puedes ganar una carta eliminada
       *[other] elige qué cartas eliminadas ganas
    }
demon-king-table-must-gain-trash = elige qué carta eliminada ganas
demon-king-table-must-gain-outside = ¿qué mazo la gana?
demon-king-table-must-give = elige la carta que gana { $name }
demon-king-table-must-show = elige una carta para mostrar
demon-king-table-may-show = puedes mostrar un Tesoro para copiarlo
demon-king-table-must-pass = elige la carta que le pasas a { $name }
demon-king-table-must-keep = elige una carta para tu próximo turno
demon-king-table-may-return = elige las copias que devuelves al Suministro
demon-king-table-may-take = elige los Cobres que tomas
demon-king-table-must-plays = elige la carta que juegas
demon-king-table-may-watchtower = puedes mostrarla por { $card }
demon-king-table-may-royal-seal = elígelo para poner { $card } sobre tu pila
demon-king-table-may-market-square = puedes descartarla por un Oro
demon-king-table-may-treasury = elígela para ponerla sobre tu pila
demon-king-table-may-urchin = puedes eliminarlo por un Mercenario
demon-king-table-short-left = Izq.
demon-king-table-short-right = Der.
demon-king-table-lasting = Dura hasta el próximo turno: { $cards }
demon-king-table-orders = Órdenes fijas
demon-king-table-orders-about = Una Reacción activada se usa sola, sin que te pasen la computadora. Si la desactivas, se te pregunta siempre que puedas tenerla.
demon-king-table-order-moat = Mostrarlo siempre ante un Ataque.
demon-king-table-order-secret-chamber = Mostrarla siempre ante un Ataque. Tú eliges qué devuelves.
demon-king-table-order-beggar = Descartarlo siempre ante un Ataque, por dos Platas.
demon-king-table-order-watchtower = Mostrarla siempre al ganar una carta en turno ajeno. Tú eliges qué pasa.
demon-king-table-order-market-square = Descartarla siempre por un Oro si te eliminan una carta en turno ajeno.
demon-king-table-whole-log = Todo el registro
demon-king-table-decks-of = Cartas de { $name }
demon-king-table-deck-totals = Cartas de Acción: { $actions } · monedas en total: { $coins }
demon-king-table-deck-hidden = Solo quien ve esta mano puede revisar el mazo.
demon-king-table-open-deck = Mira todo lo que hay en este mazo.
demon-king-table-curtain-next = Nuevo turno
demon-king-table-curtain-back = El turno continúa
demon-king-table-speed-0 = Velocidad de los bots: lenta
demon-king-table-speed-1 = Velocidad de los bots: normal
demon-king-table-speed-2 = Velocidad de los bots: rápida
demon-king-table-rewind = Deshacer aunque ya viste algo nuevo. El resultado lo dirá.
demon-king-table-redealt = La partida empieza de nuevo, con manos nuevas.
demon-king-table-uses = { $name } usa { $card }
