## $side is one of the next two for the King, and empty for a player with one deck

demon-king-log-left = {" "}(izq.)
demon-king-log-right = {" "}(der.)
demon-king-log-banned = { $name } veta { $card }.
demon-king-log-picked = { $name } elige { $card }.
demon-king-log-turn-began = Ronda { $round } · { $name }
demon-king-log-played = { $name } juega { $cards }{ $side }.
demon-king-log-replayed = { $name } vuelve a jugar { $card }{ $side }.
demon-king-log-bought = { $name } compra { $card }{ $side }.
demon-king-log-struck = { $name } golpea a { $target }: pierde 1 { $card }.
demon-king-log-healed = { $name } se cura con 1 { $card }.
demon-king-log-gave = { $name } cura a { $target } con 1 { $card }.
demon-king-log-went-out = { $name } queda fuera.
demon-king-log-side-picked = { $name } elige el lado para { $card }{ $side }.
demon-king-log-shuffled = { $name } baraja{ $side }.
demon-king-log-drew =
    { $number ->
        [one] { $name } roba una carta{ $side }.
       *[other] { $name } roba { $number } cartas{ $side }.
    }
demon-king-log-gained-discard = { $name } gana { $card }{ $side }.
demon-king-log-gained-hand = { $name } gana { $card } a la mano{ $side }.
demon-king-log-gained-draw = { $name } gana { $card } sobre su pila de robo{ $side }.
demon-king-log-trashed = { $name } elimina { $card }{ $side }.
demon-king-log-discarded-one = { $name } descarta { $top }{ $side }.
demon-king-log-discarded = { $name } descarta { $number } cartas, con { $top } encima{ $side }.
demon-king-log-revealed-draw = { $name } muestra { $cards }{ $side }.
demon-king-log-revealed-hand = { $name } muestra su mano: { $cards }{ $side }.
demon-king-log-moved-hand = { $name } toma { $cards }{ $side }.
demon-king-log-moved-draw = { $name } deja { $cards } sobre su pila de robo{ $side }.
demon-king-log-moved-aside = { $name } aparta { $cards }{ $side }.
demon-king-log-reacted = { $name } responde con { $card }{ $side }.
demon-king-log-order-on = { $name } mostrará siempre su Foso.
demon-king-log-order-off = { $name } decidirá cada vez si muestra su Foso.
demon-king-log-blocked = { $card } no surte todo su efecto con { $name }. { $why }
