## $side is one of the next two for the King, and empty for a player with one deck

demon-king-log-left = {" "}(izq.)
demon-king-log-right = {" "}(der.)
demon-king-log-banned = { $name } veta { $card }.
demon-king-log-picked = { $name } elige { $card }.
demon-king-log-turn-began = Ronda { $round } · { $name }
demon-king-log-played = { $name } juega { $cards }{ $side }.
demon-king-log-replayed = { $name } vuelve a jugar { $card }{ $side }.
demon-king-log-bought = { $name } compra { $card }{ $side }.
demon-king-log-struck = { $name } golpea a { $target }: le quita 1 { $card }.
demon-king-log-healed = { $name } se cura con 1 { $card }.
demon-king-log-gave = { $name } cura a { $target } con 1 { $card }.
demon-king-log-went-out = { $name } queda fuera.
demon-king-log-went-home = { $name } tiene que irse y un bot ocupa su asiento.
demon-king-log-side-picked = { $name } elige el lado para { $card }{ $side }.
demon-king-log-shuffled = { $name } baraja{ $side }.
demon-king-log-drew =
    { $number ->
        [one] { $name } roba una carta{ $side }.
       *[other] { $name } roba { $number } cartas{ $side }.
    }
demon-king-log-gained-discard = { $name } gana { $card }{ $side }.
demon-king-log-gained-hand = { $name } gana { $card } en su mano{ $side }.
demon-king-log-gained-draw = { $name } gana { $card } sobre su pila de robo{ $side }.
demon-king-log-trashed = { $name } elimina { $card }{ $side }.
demon-king-log-discarded-one = { $name } descarta { $top }{ $side }.
demon-king-log-discarded = { $name } descarta { $number } cartas, con { $top } encima{ $side }.
demon-king-log-revealed-draw = { $name } muestra { $cards }{ $side }.
demon-king-log-revealed-hand = { $name } muestra su mano: { $cards }{ $side }.
demon-king-log-moved-hand = { $name } toma { $cards }{ $side }.
demon-king-log-moved-draw = { $name } pone { $cards } sobre su pila de robo{ $side }.
demon-king-log-moved-aside = { $name } aparta { $cards }{ $side }.
demon-king-log-reacted = { $name } responde con { $card }{ $side }.
demon-king-log-order-on = { $name } usará siempre su { $card }.
demon-king-log-order-off = { $name } decidirá cada vez si usa su { $card }.
demon-king-log-blocked = { $card } no surte todo su efecto con { $name }. { $why }
demon-king-log-revealed-card = { $name } muestra { $cards }{ $side }.
demon-king-log-triggered = { $card } hace efecto para { $name }{ $side }.
demon-king-log-lasted = Sigue el efecto de { $card } para { $name }{ $side }.
demon-king-log-extra-turn = Es un turno extra de { $name }.
demon-king-log-borrowed = { $name } juega { $card } desde el Suministro.
demon-king-log-looked = { $name } mira { $cards }{ $side }.
demon-king-log-tucked-hand =
    { $number ->
        [one] { $name } toma una carta{ $side }.
       *[other] { $name } toma { $number } cartas{ $side }.
    }
demon-king-log-tucked-draw =
    { $number ->
        [one] { $name } pone una carta sobre su pila{ $side }.
       *[other] { $name } pone { $number } cartas sobre su pila{ $side }.
    }
demon-king-log-tucked-bottom = { $name } deja la carta del fondo donde está{ $side }.
demon-king-log-tucked-aside = { $name } aparta una carta{ $side }.
demon-king-log-tucked-mat = { $name } guarda una carta en su tablero{ $side }.
demon-king-log-passed = { $name } le pasa { $card } a { $target }.
demon-king-log-returned = { $name } devuelve { $card } a su pila{ $side }.
demon-king-log-chose = { $name } elige «{ $option }» con { $card }.
demon-king-log-named = { $name } nombra { $card }.
demon-king-log-token-embargo = { $name } pone una ficha de Embargo en { $card }.
demon-king-log-token-trade-route = La ficha de { $card } pasa al tablero de Ruta Comercial.
demon-king-log-token-pirate = { $name } toma una ficha de Barco Pirata.
demon-king-log-sum-played = { $list }
demon-king-log-sum-bought = compra { $list }
demon-king-log-sum-struck = golpea a { $list }
demon-king-log-sum-healed = se cura
demon-king-log-sum-gave = cura a { $list }
demon-king-log-sum-out = deja fuera a { $list }
demon-king-log-sum-nothing = no compra nada
demon-king-log-earlier = Turnos anteriores
demon-king-log-later = Turnos posteriores
demon-king-log-no-more = No hay más turnos por ese lado.
demon-king-log-moment-strike = ¡{ $name } golpea a { $target }!
demon-king-log-moment-heal = ¡{ $name } se cura!
demon-king-log-moment-gift = ¡{ $name } cura a { $target }!
demon-king-log-moment-out = ¡Cae { $name }!
demon-king-log-moment-attack = ¡{ $name } ataca con { $card }!
demon-king-log-moment-reaction = ¡{ $name } responde con { $card }!
