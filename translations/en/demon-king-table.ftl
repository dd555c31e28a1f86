## The table

demon-king-table-round = Round { $round }
demon-king-table-king-is = King: { $name }
demon-king-table-answers = { $name } answers { $card }
demon-king-table-actions =
    { $count ->
        [one] Action
       *[other] Actions
    }
demon-king-table-buys =
    { $count ->
        [one] Buy
       *[other] Buys
    }
demon-king-table-coins =
    { $count ->
        [one] coin
       *[other] coins
    }
demon-king-table-penalty = Penalty −{ $penalty }
demon-king-table-in-play = In play
demon-king-table-face-up = Face up
demon-king-table-log = What has happened
demon-king-table-trash = Trash
demon-king-table-trash-empty = Nothing has been trashed.
demon-king-table-heal-pile = Buying one from this pile heals a knight.
demon-king-table-out = Out
demon-king-table-heart-king = { $card }: { $count } left. A knight strikes one for { $cost } coins and a Buy.
demon-king-table-heart-strike = { $card }: { $count } left. The King strikes one for { $cost } coins and a Buy.
demon-king-table-heart-heal = { $card }: { $count } left. A knight adds one here for { $cost } coins and a Buy.
demon-king-table-hand-left = Left hand
demon-king-table-hand-right = Right hand
demon-king-table-hand-only = { $name }’s hand
demon-king-table-hand-empty = No cards are left in this hand.
demon-king-table-hand-of-left = Left hand ({ $count })
demon-king-table-hand-of-right = Right hand ({ $count })
demon-king-table-side-left = Left deck ({ $count })
demon-king-table-side-right = Right deck ({ $count })
demon-king-table-side-only = Deck ({ $count })
demon-king-table-sizes = deck { $deck } · draw { $draw } · discard { $discard }
demon-king-table-piles = hand { $hand } · draw { $draw } · discard { $discard }
demon-king-table-discard-top = Top discard: { $card }
demon-king-table-holds = In hand: { $cards }
demon-king-table-order-is-on = { $card }: used without asking
demon-king-table-order-is-off = { $card }: asks each time
demon-king-table-revealed-by = Revealed by { $name }
demon-king-table-look-about = This is your hand as it is now
demon-king-table-bot-keeps-hand = A bot shows its hand only as a person would.
demon-king-table-said-moving = has the turn
demon-king-table-said-taken-over = played by a bot
demon-king-table-said-heart = { $name }’s hit points: { $card } ×{ $count }, costs { $cost }
demon-king-table-said-kept = Kept by { $name }
demon-king-table-said-in-play = In play for { $name }
demon-king-table-said-cost = costs { $cost }
demon-king-table-said-left = { $count } left
demon-king-table-said-embargoes = Embargo tokens: { $count }
demon-king-table-said-trade-token = Trade Route token
demon-king-table-said-picked = { $count } picked
demon-king-table-said-face-down = { $hand }: { $count } face down
demon-king-table-said-hand =
    { $count ->
        [one] holds 1 card
       *[other] holds { $count } cards
    }
demon-king-table-said-total =
    { $count ->
        [one] { $name }: 1 hit point
       *[other] { $name }: { $count } hit points
    }
demon-king-table-said-danger =
    { $count ->
        [one] { $name } is in danger: 1 hit point
       *[other] { $name } is in danger: { $count } hit points
    }

## A turn

demon-king-table-do-anything = { $name }: play a card, buy, or end your turn
demon-king-table-do-action = { $name }: play an Action, or go on to buy
demon-king-table-do-treasures = { $name }: play your special Treasures before you buy
demon-king-table-do-buy = { $name }: buy a card, or end your turn
demon-king-table-do-strike = { $name }: buy a card, or strike a knight’s heart
demon-king-table-do-strike-king = { $name }: buy a card, or strike the King’s heart
demon-king-table-do-heal = { $name }: buy a card, strike the King’s heart, or heal
demon-king-table-do-heal-only = { $name }: buy a card, or heal a knight
demon-king-table-do-free = { $name }: end your turn, or take what is free
demon-king-table-do-end = { $name }: nothing more to buy, so end your turn
demon-king-table-money = Play Treasures
demon-king-table-money-about = You can skip this: pressing a pile or a heart plays your Coppers, Silvers and Golds.
demon-king-table-end = End turn
demon-king-table-no-undo = Nothing to undo: a move stands once it has shown something new or involved another player.
demon-king-table-skip = Skip ahead

## Questions

demon-king-table-asked = { $name } · { $card }: { $ask }
demon-king-table-asked-aloud = Ask { $name } aloud · { $card }: { $ask }
demon-king-table-ask-buy = Which deck gets the { $card }?
demon-king-table-ask-heal = Which knight gets the { $card }?
demon-king-table-ask-side = on which side?
demon-king-table-ask-attack = which of the King’s sides is attacked?
demon-king-table-ask-option-chancellor = discard your whole draw pile?
demon-king-table-ask-option-spy = is the revealed card discarded?
demon-king-table-option-discard = Discard it
demon-king-table-option-no = Leave it
demon-king-table-ask-nothing = there is nothing to pick
demon-king-table-must-discard =
    { $count ->
        [one] pick a card to discard
       *[other] pick { $count } cards to discard
    }
demon-king-table-may-discard = pick any cards to discard
demon-king-table-must-trash =
    { $count ->
        [one] pick a card to trash
       *[other] pick { $count } cards to trash
    }
demon-king-table-may-trash =
    { $count ->
        [one] you may pick a card to trash
       *[other] pick up to { $count } cards to trash
    }
demon-king-table-must-gain = pick a card to gain from the Supply
demon-king-table-may-gain = you may gain a card from the Supply
demon-king-table-must-top =
    { $count ->
        [one] pick a card to put on your draw pile
       *[other] pick { $count } cards to put back, the top one first
    }
demon-king-table-may-pick = you may set aside the Action just drawn
demon-king-table-may-plays = you may pick a card to play with it
demon-king-table-may-triggers = you may show a Reaction
demon-king-table-confirm =
    { $count ->
        [0] Confirm
        [1] Confirm
       *[other] Confirm ({ $count })
    }
demon-king-table-none = Pick none

## The end

demon-king-table-end-king-out = The knights win: the Demon King falls in round { $round }
demon-king-table-end-knights-out = The Demon King wins: the last knight falls in round { $round }
demon-king-table-end-round-limit = A draw: both sides still stand after round { $round }
demon-king-table-end-classic = { $name } wins with a score of { $count }
demon-king-table-end-shared = A shared win, with a score of { $count }
demon-king-table-end-rewinds =
    { $count ->
        [one] Undo went back past a draw once.
       *[other] Undo went back past a draw { $count } times.
    }
demon-king-table-chart = Hit points after each round
demon-king-table-chart-points = Where the points came from
demon-king-table-hit-points-left =
    { $count ->
        [one] 1 hit point left
       *[other] { $count } hit points left
    }
demon-king-table-out-in = Out in round { $round }
demon-king-table-last-hand = Last hand
demon-king-table-next-king = Next King: { $name }
demon-king-table-next-king-about = Press to pass the crown to the next seat.
demon-king-table-aside-cards = Set aside: { $count }
demon-king-table-mat-cards = On the mat: { $count }
demon-king-table-pirate-tokens = Pirate tokens: { $count }
demon-king-table-embargoes = Embargo tokens: { $count }. Each gives the buyer a Curse.
demon-king-table-trade-token = The first heal from this pile moves its token to the Trade Route mat.
demon-king-table-trade-mat = Trade Route: { $count }
demon-king-table-mixed = The top card of a mixed pile: { $pile }.
demon-king-table-outside = { $card }, outside the Supply: { $count }
demon-king-table-other-cards = Other cards in this game
demon-king-table-from-looking = Off the draw pile
demon-king-table-from-discard = The discard pile
demon-king-table-from-shown = The hand that is shown
demon-king-table-from-play = In play
demon-king-table-ask-option = pick one
demon-king-table-ask-name = name a card by picking it
demon-king-table-ask-name-embargo = pick the pile for the token
demon-king-table-ask-name-contraband = pick the card that cannot be bought
demon-king-table-ask-option-mining-village = trash it for 2 coins?
demon-king-table-ask-option-pawn = pick two, one at a time
demon-king-table-ask-option-pearl-diver = move your bottom card to the top?
demon-king-table-ask-option-scavenger = discard your whole draw pile?
demon-king-table-ask-option-hermit = where might you trash a card from?
demon-king-table-ask-option-death-cart = what might you trash for 5 coins?
demon-king-table-ask-end-nothing = { $name }: end your turn without playing anything?
demon-king-table-ask-end-actions = { $name }: you can still play an Action. End your turn?
demon-king-table-ask-end-coins =
    { $count ->
        [one] { $name }: you still have 1 coin. End your turn?
       *[other] { $name }: you still have { $count } coins. End your turn?
    }
demon-king-table-option-card = +1 card
demon-king-table-option-action = +1 Action
demon-king-table-option-buy = +1 Buy
demon-king-table-option-coin = +1 coin
demon-king-table-option-cards = +2 cards
demon-king-table-option-actions = +2 Actions
demon-king-table-option-buys = +2 Buys
demon-king-table-option-coins = +2 coins
demon-king-table-option-count-coins = +3 coins
demon-king-table-option-pirate-ship-coins = Cash in
demon-king-table-option-trash = Trash it
demon-king-table-option-steward-trash = Trash 2
demon-king-table-option-count-trash = Trash hand
demon-king-table-option-count-discard = Discard 2
demon-king-table-option-count-top = Put 1 back
demon-king-table-option-torturer-discard = Discard 2
demon-king-table-option-navigator-discard = Discard them
demon-king-table-option-survivors-discard = Discard them
demon-king-table-option-catacombs-discard = Discard them
demon-king-table-option-navigator-no = Put them back
demon-king-table-option-survivors-no = Put them back
demon-king-table-option-redraw = New hands
demon-king-table-option-curse = Gain a Curse
demon-king-table-option-copper = A Copper
demon-king-table-option-silver = A Silver
demon-king-table-option-duchy = Nothing
demon-king-table-option-store = Store a card
demon-king-table-option-take = Take them
demon-king-table-option-top = On top
demon-king-table-option-raid = Raid
demon-king-table-option-rob = Rob the trash
demon-king-table-option-trade = Trade an Action
demon-king-table-option-self = This card
demon-king-table-option-death-cart-no = One in hand
demon-king-table-option-from-discard = The discards
demon-king-table-option-hermit-no = The hand
demon-king-table-must-order = put the cards back, the top one first
demon-king-table-must-discard-one = pick a card to discard
demon-king-table-may-discard-one = you may pick a card to discard
demon-king-table-both-discard-one = you may pick a card to discard
demon-king-table-both-discard = discard two cards to draw one, or none
demon-king-table-both-trash = trash two cards, or none
demon-king-table-may-gain-trash =
    { $count ->
        [one] you may gain one trashed card
       *[other] pick the trashed cards to gain
    }
demon-king-table-must-gain-trash = pick a card to gain from the trash
demon-king-table-must-gain-outside = which deck gains it?
demon-king-table-must-give = pick the card that { $name } gains
demon-king-table-must-show = pick a card to show
demon-king-table-may-show = you may show a Treasure to copy
demon-king-table-must-pass = pick a card to pass to { $name }
demon-king-table-must-keep = pick a card to keep for your next turn
demon-king-table-may-return = pick any copies to return to the Supply
demon-king-table-may-take = pick the Coppers to take
demon-king-table-must-plays = pick the card to play
demon-king-table-may-watchtower = you may show it for { $card }
demon-king-table-may-royal-seal = pick it to put { $card } on your draw pile
demon-king-table-may-market-square = you may discard it for a Gold
demon-king-table-may-treasury = pick it to put it on your draw pile
demon-king-table-may-urchin = you may trash it for a Mercenary
demon-king-table-short-left = Left
demon-king-table-short-right = Right
demon-king-table-lasting = Lasts into the next turn: { $cards }
demon-king-table-orders = Standing orders
demon-king-table-orders-about = A Reaction that is switched on is used for you, so the laptop need not come to you. Switch one off, and you are asked whenever you could be holding it.
demon-king-table-order-moat = Always show it against an Attack.
demon-king-table-order-secret-chamber = Always show it against an Attack. You still choose what goes back.
demon-king-table-order-beggar = Always discard it against an Attack, for two Silvers.
demon-king-table-order-watchtower = Always show it for a gain in another’s turn. You still choose what happens.
demon-king-table-order-market-square = Always discard it for a Gold when a card of yours is trashed in another’s turn.
demon-king-table-whole-log = Whole log
demon-king-table-decks-of = { $name }’s cards
demon-king-table-deck-totals = Action cards: { $actions } · coins on all cards: { $coins }
demon-king-table-deck-hidden = Only those who see this hand can look through the deck.
demon-king-table-open-deck = See all that this deck holds.
demon-king-table-curtain-next = A new turn
demon-king-table-curtain-back = The turn goes on
demon-king-table-speed-0 = Bots’ speed: slow
demon-king-table-speed-1 = Bots’ speed: normal
demon-king-table-speed-2 = Bots’ speed: fast
demon-king-table-rewind = Undo past what you have seen. The result will say so.
demon-king-table-redealt = The game starts again, with new hands.
demon-king-table-uses = { $name } uses { $card }
