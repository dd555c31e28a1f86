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
demon-king-table-log = Lo que ha pasado
demon-king-table-trash = Eliminadas
demon-king-table-trash-empty = No se ha eliminado ninguna carta.
demon-king-table-heal-pile = Cura a un caballero
demon-king-table-out = Fuera
demon-king-table-heart-king = { $card }: quedan { $count }. Un caballero golpea una con { $cost } monedas y una Compra.
demon-king-table-heart-strike = { $card }: quedan { $count }. El Rey golpea una con { $cost } monedas y una Compra.
demon-king-table-heart-heal = { $card }: quedan { $count }. Un caballero añade una aquí con { $cost } monedas y una Compra.
demon-king-table-hand-left = Mano izquierda
demon-king-table-hand-right = Mano derecha
demon-king-table-hand-only = Mano de { $name }
demon-king-table-hand-empty = No quedan cartas en esta mano.
demon-king-table-side-left = Mazo izquierdo ({ $count })
demon-king-table-side-right = Mazo derecho ({ $count })
demon-king-table-side-only = Mazo ({ $count })
demon-king-table-sizes = mazo { $deck } · robo { $draw } · descartes { $discard }
demon-king-table-piles = mano { $hand } · robo { $draw } · descartes { $discard }
demon-king-table-discard-top = Último descarte: { $card }
demon-king-table-holds = En la mano: { $cards }
demon-king-table-order = Mostrar siempre mi Foso
demon-king-table-order-is-on = Muestra siempre su Foso.
demon-king-table-order-is-off = Decide cada vez si muestra su Foso.
demon-king-table-revealed-by = Lo que muestra { $name }
demon-king-table-look-about = Así está tu mano ahora.
demon-king-table-bot-keeps-hand = La mano de un bot es tan suya como la de una persona.

## A turn

demon-king-table-do-action = { $name }: juega una Acción o pasa a comprar
demon-king-table-do-treasures = { $name }: juega tus Tesoros
demon-king-table-do-buy = { $name }: compra una carta o termina tu turno
demon-king-table-do-strike = { $name }: compra una carta o golpea el corazón de un caballero
demon-king-table-do-heal = { $name }: compra, golpea un corazón del Rey o cura
demon-king-table-do-end = { $name }: ya no puedes comprar; termina tu turno
demon-king-table-money = Jugar Tesoros (+{ $coins })
demon-king-table-end = Terminar turno
demon-king-table-no-undo = Nada que deshacer: una jugada queda firme si mostró algo nuevo o involucró a otra persona.
demon-king-table-skip = Adelantar

## Questions

demon-king-table-asked = { $name } · { $card }: { $ask }
demon-king-table-asked-aloud = Pregunta a { $name } en voz alta · { $card }: { $ask }
demon-king-table-ask-buy = ¿A qué mazo va la carta { $card }?
demon-king-table-ask-heal = ¿Qué caballero recibe la { $card }?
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
demon-king-table-must-trash = elige una carta para eliminar
demon-king-table-may-trash =
    { $count ->
        [one] puedes elegir una carta para eliminar
       *[other] elige hasta { $count } cartas para eliminar
    }
demon-king-table-must-gain = elige qué carta ganas del Suministro
demon-king-table-may-gain =
    { $count ->
        [one] puedes ganar una carta eliminada
       *[other] elige qué cartas eliminadas ganas
    }
demon-king-table-must-top = elige una carta para tu pila de robo
demon-king-table-may-pick = puedes apartar la Acción recién robada
demon-king-table-may-plays = elige una Acción para jugarla dos veces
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
demon-king-table-page-result = Resultado
demon-king-table-page-cards = Todas las cartas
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
