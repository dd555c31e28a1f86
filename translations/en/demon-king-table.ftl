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
demon-king-table-heal-pile = Heals a knight
demon-king-table-out = Out
demon-king-table-heart-king = { $card }: { $count } left. A knight strikes one for { $cost } coins and a Buy.
demon-king-table-heart-strike = { $card }: { $count } left. The King strikes one for { $cost } coins and a Buy.
demon-king-table-heart-heal = { $card }: { $count } left. A knight adds one here for { $cost } coins and a Buy.
demon-king-table-hand-left = Left hand
demon-king-table-hand-right = Right hand
demon-king-table-hand-only = { $name }’s hand
demon-king-table-hand-empty = No cards are left in this hand.
demon-king-table-side-left = Left deck ({ $count })
demon-king-table-side-right = Right deck ({ $count })
demon-king-table-side-only = Deck ({ $count })
demon-king-table-sizes = deck { $deck } · draw { $draw } · discard { $discard }
demon-king-table-piles = hand { $hand } · draw { $draw } · discard { $discard }
demon-king-table-discard-top = Top discard: { $card }
demon-king-table-holds = In hand: { $cards }
demon-king-table-order = Always show my Moat
demon-king-table-order-is-on = Always shows a Moat.
demon-king-table-order-is-off = Is asked before a Moat is shown.
demon-king-table-revealed-by = Revealed by { $name }
demon-king-table-look-about = This is your hand as it is now.
demon-king-table-bot-keeps-hand = A bot shows its hand only as a person would.

## A turn

demon-king-table-do-action = { $name }: play an Action, or go on to buy
demon-king-table-do-treasures = { $name }: play your Treasures
demon-king-table-do-buy = { $name }: buy a card, or end your turn
demon-king-table-do-strike = { $name }: buy a card, or strike a knight’s heart
demon-king-table-do-heal = { $name }: buy a card, strike the King’s heart, or heal
demon-king-table-do-end = { $name }: nothing more to buy, so end your turn
demon-king-table-money = Play Treasures (+{ $coins })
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
demon-king-table-must-trash = pick a card to trash
demon-king-table-may-trash =
    { $count ->
        [one] you may pick a card to trash
       *[other] pick up to { $count } cards to trash
    }
demon-king-table-must-gain = pick a card to gain from the Supply
demon-king-table-may-gain =
    { $count ->
        [one] you may gain one trashed card
       *[other] pick the trashed cards to gain
    }
demon-king-table-must-top = pick a card to put on your draw pile
demon-king-table-may-pick = you may set aside the Action just drawn
demon-king-table-may-plays = pick an Action to play twice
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
demon-king-table-page-result = Result
demon-king-table-page-cards = All the cards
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
