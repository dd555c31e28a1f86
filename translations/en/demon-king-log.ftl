## $side is one of the next two for the King, and empty for a player with one deck

demon-king-log-left = {" "}(left)
demon-king-log-right = {" "}(right)
demon-king-log-banned = { $name } bans { $card }.
demon-king-log-picked = { $name } picks { $card }.
demon-king-log-turn-began = Round { $round } · { $name }
demon-king-log-played = { $name } plays { $cards }{ $side }.
demon-king-log-replayed = { $name } plays { $card } again{ $side }.
demon-king-log-bought = { $name } buys { $card }{ $side }.
demon-king-log-struck = { $name } strikes { $target }’s { $card }.
demon-king-log-healed = { $name } heals with one { $card }.
demon-king-log-gave = { $name } heals { $target } with one { $card }.
demon-king-log-went-out = { $name } is out.
demon-king-log-went-home = { $name } has to go, and a bot takes the seat.
demon-king-log-side-picked = { $name } picks the side for { $card }{ $side }.
demon-king-log-shuffled = { $name } shuffles{ $side }.
demon-king-log-drew =
    { $number ->
        [one] { $name } draws a card{ $side }.
       *[other] { $name } draws { $number } cards{ $side }.
    }
demon-king-log-gained-discard = { $name } gains { $card }{ $side }.
demon-king-log-gained-hand = { $name } gains { $card } into the hand{ $side }.
demon-king-log-gained-draw = { $name } gains { $card } onto the draw pile{ $side }.
demon-king-log-trashed = { $name } trashes { $card }{ $side }.
demon-king-log-discarded-one = { $name } discards { $top }{ $side }.
demon-king-log-discarded = { $name } discards { $number } cards, { $top } on top{ $side }.
demon-king-log-revealed-draw = { $name } reveals { $cards }{ $side }.
demon-king-log-revealed-hand = { $name } shows a hand of { $cards }{ $side }.
demon-king-log-moved-hand = { $name } takes { $cards }{ $side }.
demon-king-log-moved-draw = { $name } puts { $cards } on the draw pile{ $side }.
demon-king-log-moved-aside = { $name } sets { $cards } aside{ $side }.
demon-king-log-reacted = { $name } shows { $card }{ $side }.
demon-king-log-order-on = { $name } will always use { $card }.
demon-king-log-order-off = { $name } will be asked about { $card }.
demon-king-log-blocked = { $card } falls short for { $name }. { $why }
demon-king-log-revealed-card = { $name } shows { $cards }{ $side }.
demon-king-log-triggered = { $card } takes effect for { $name }{ $side }.
demon-king-log-lasted = { $name }’s { $card } carries on{ $side }.
demon-king-log-extra-turn = It is an extra turn for { $name }.
demon-king-log-borrowed = { $name } plays { $card } from the Supply.
demon-king-log-looked = { $name } looks at { $cards }{ $side }.
demon-king-log-tucked-hand =
    { $number ->
        [one] { $name } takes a card{ $side }.
       *[other] { $name } takes { $number } cards{ $side }.
    }
demon-king-log-tucked-draw =
    { $number ->
        [one] { $name } puts a card on the draw pile{ $side }.
       *[other] { $name } puts { $number } cards on the draw pile{ $side }.
    }
demon-king-log-tucked-bottom = { $name } leaves the bottom card there{ $side }.
demon-king-log-tucked-aside = { $name } sets a card aside{ $side }.
demon-king-log-tucked-mat = { $name } stores a card on the mat{ $side }.
demon-king-log-passed = { $name } passes { $card } to { $target }.
demon-king-log-returned = { $name } returns { $card } to its pile{ $side }.
demon-king-log-chose = { $name } chooses “{ $option }” for { $card }.
demon-king-log-named = { $name } names { $card }.
demon-king-log-token-embargo = { $name } puts an Embargo token on { $card }.
demon-king-log-token-trade-route = The token on { $card } goes to the Trade Route mat.
demon-king-log-token-pirate = { $name } takes a Pirate token.
demon-king-log-sum-played = { $list }
demon-king-log-sum-bought = buys { $list }
demon-king-log-sum-struck = strikes { $list }
demon-king-log-sum-healed = heals
demon-king-log-sum-gave = heals { $list }
demon-king-log-sum-out = puts { $list } out
demon-king-log-sum-nothing = nothing bought
demon-king-log-earlier = Earlier turns
demon-king-log-later = Later turns
demon-king-log-no-more = There are no more turns this way.
demon-king-log-moment-strike = { $name } strikes { $target }!
demon-king-log-moment-heal = { $name } heals!
demon-king-log-moment-gift = { $name } heals { $target }!
demon-king-log-moment-out = { $name } falls!
demon-king-log-moment-attack = { $name } attacks with { $card }!
demon-king-log-moment-reaction = { $name } answers with { $card }!
