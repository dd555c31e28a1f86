## Sides

demon-king-side-king = Demon King
demon-king-side-knights = Knights
demon-king-side-0 = Seat 0
demon-king-side-1 = Seat 1
demon-king-side-2 = Seat 2
demon-king-side-3 = Seat 3

## The patches

demon-king-patch-floor = Locked by patch 1, the floor: a deck must keep at least 11 cards.
demon-king-patch-gap = Patch 2, the gap: the King’s two decks may differ by at most 4 cards.
demon-king-patch-one-gain = Patch 3, one gain: the King gains only one card a round through Actions.
demon-king-patch-action-cap = Patch 4, the Action cap: nobody spends more than 4 Actions in a turn.
demon-king-patch-no-free-hit-points = Patch 5, no free hit points: Victory cards come only by buying.

## The setup and the draft

demon-king-advice-king-favoured = With two or three players, the rules as written heavily favour the King.
demon-king-unknown-card = There is no card called “{ $card }”.
demon-king-unknown-set = “{ $name }” is not a set that can be added.
demon-king-excluded-victory = { $card } is never used: the only Victory cards are Estate, Duchy and Province.
demon-king-not-kingdom = { $card } is not a kingdom card.
demon-king-in-kingdom = { $card } is already in the kingdom.
demon-king-banned = { $card } has been banned.
demon-king-kingdom-size = A kingdom has at most { $most } piles, not { $count }.
demon-king-classic-no-draft = The classic rules have no ban and pick.
demon-king-no-such-seat = There is no seat { $seat }.

## Playing a card

demon-king-not-in-hand = That hand holds no { $card }.
demon-king-unplayable = { $card } cannot be played.
demon-king-action-too-late = No Action card can follow a Treasure or a buy.
demon-king-treasure-after-buy = No Treasure can follow a buy.
demon-king-no-actions = No Actions are left.
demon-king-too-many-plays = A turn holds at most { $most } plays of Action cards.
demon-king-side-needed = A card of the King’s needs its side: left or right.
demon-king-one-deck = Only the King has a left and a right deck.

## Buying, striking and healing

demon-king-no-buys = No Buys are left.
demon-king-too-few-coins = { $card } costs { $cost }, and you can spend { $coins }.
demon-king-after-penalty = { $why } The King’s penalty this round is { $penalty }.
demon-king-pile-empty = The { $card } pile is empty.
demon-king-no-pile = The Supply has no { $card } pile.
demon-king-buy-is-heal = A hit point is bought with a heal or a strike, never into a deck.
demon-king-king-cannot-heal = The King cannot buy hit points from the Supply.
demon-king-classic-no-hit-points = The classic rules have no hit points to strike or heal.
demon-king-heal-knights = Only a knight can be healed.
demon-king-strike-enemies = Only an enemy can be struck.
demon-king-target-out = That player is out.
demon-king-target-lacks = That player has no { $card } left.
demon-king-one-heal = A knight heals only once in a turn.
demon-king-one-strike = The King strikes each knight only once in a turn.

## Picking cards

demon-king-unfit = { $source } cannot be used on { $card }.
demon-king-too-dear = { $card } costs more than { $most }.
demon-king-no-more-copies = There is no other { $card } to pick.
demon-king-pick-at-most =
    { $count ->
        [one] Only one card can be picked.
       *[other] At most { $count } cards can be picked.
    }
demon-king-pick-at-least =
    { $count ->
        [one] A card must be picked.
       *[other] { $count } cards must be picked.
    }

## Written cases

demon-king-move = Move { $number }: { $why }
demon-king-choice = “{ $key }” of { $card }: { $why }
demon-king-choice-unused = “{ $key }” names “{ $item }”. { $why }
demon-king-does-not-happen = That does not happen in this move.
demon-king-wrong-seat = It is the move of seat { $seat }.
demon-king-draft-step = The next step of the draft is “{ $step }”.
demon-king-no-draft = No draft is going on.
demon-king-seat-count = “seats” must have { $players } entries, not { $count }.
demon-king-victory-in-deck = { $card } is a hit point, and is never in a deck.
demon-king-too-many-cards = A list holds at most { $most } cards.

## The curtain

demon-king-going-home-about = A bot takes their seat and cards, and the game goes on.
demon-king-going-home-who = Who has to go home? A bot takes their seat for the rest of the game.
demon-king-going-home-gone = { $name } went home, and a bot plays on.
demon-king-going-home-not-now = The last person cannot hand over to a bot. Leave the game for later, or end it here.
demon-king-going-home-already-out = A bot plays this seat.
demon-king-side-classic = Classic
## The expansions

demon-king-excluded-treasure = { $card } is never used: it comes only with Colony, and the only basic Treasures are Copper, Silver and Gold.
demon-king-excluded-shelter = { $card } is never used: it is a Shelter, and the starting decks are fixed.
demon-king-classic-base-only = The classic rules use only the Base set.
demon-king-contraband = { $card } was named for Contraband, and cannot be bought this turn.
demon-king-copper-in-play = Grand Market cannot be bought with a Copper in play.
demon-king-not-on-top = Only the top card of that pile can be taken, and that is { $card }.
demon-king-other-cost = { $card } does not cost exactly { $cost }.
demon-king-pile-not-card = { $card } is a pile of different cards, not a card.

## The end

demon-king-page-result = Result
demon-king-page-recap = All the cards
demon-king-recap = All the cards
