## What any card may say

demon-king-rule-type-action = Action
demon-king-rule-type-treasure = Treasure
demon-king-rule-type-victory = Victory
demon-king-rule-type-curse = Curse
demon-king-rule-type-attack = Attack
demon-king-rule-type-reaction = Reaction
demon-king-rule-plus-cards =
    { $count ->
        [one] +1 card
       *[other] +{ $count } cards
    }
demon-king-rule-plus-actions =
    { $count ->
        [one] +1 Action
       *[other] +{ $count } Actions
    }
demon-king-rule-plus-buys =
    { $count ->
        [one] +1 Buy
       *[other] +{ $count } Buys
    }
demon-king-rule-plus-coins =
    { $count ->
        [one] +1 coin
       *[other] +{ $count } coins
    }
demon-king-rule-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
demon-king-rule-facts = { $types } · costs { $cost }
demon-king-rule-in-classic = Under the classic rules it is worth { $points }.

## A gist fits on the card, its rule shows when it is pointed at, and a note is for the rule book

demon-king-rule-of-estate = One hit point, and the cheapest to strike or heal.
demon-king-rule-of-duchy = One hit point. It never goes into a deck.
demon-king-rule-of-province = One hit point, and the dearest to strike or heal.
demon-king-rule-gist-curse = Only clogs a deck
demon-king-rule-of-curse = It cannot be played and only clogs a deck. It takes no hit point away.
demon-king-rule-gist-cellar = Swap cards for new ones
demon-king-rule-of-cellar = Discard as many cards as you like, then draw the same number.
demon-king-rule-note-cellar = The King may discard from both hands, but draws from one side.
demon-king-rule-gist-chapel = Trash up to 4 cards
demon-king-rule-of-chapel = Trash up to four cards from your hand.
demon-king-rule-note-chapel = A deck must keep 11 cards, so buy some before you trash any.
demon-king-rule-gist-moat = Blocks Attacks
demon-king-rule-of-moat = When somebody else plays an Attack, show this from your hand and that Attack leaves you alone.
demon-king-rule-note-moat = From either hand it protects both of the King’s sides. It is shown for you unless you switch that off in your turn.
demon-king-rule-gist-chancellor = May discard the draw pile
demon-king-rule-of-chancellor = You may turn your whole draw pile into discards.
demon-king-rule-note-chancellor = The King does this on one side only.
demon-king-rule-gist-workshop = Gain a card costing up to 4
demon-king-rule-of-workshop = Gain a card that costs 4 or less.
demon-king-rule-gist-bureaucrat = A Silver on top; others show hands
demon-king-rule-of-bureaucrat = Gain a Silver onto your draw pile. Each victim puts a Victory card from hand on their draw pile, or shows a hand that has none.
demon-king-rule-note-bureaucrat = Hit points are never in a hand, so outside the classic rules the victims just show theirs.
demon-king-rule-gist-feast = Trade it for a card costing up to 5
demon-king-rule-of-feast = Trash this. Even if it stays, gain a card that costs 5 or less.
demon-king-rule-note-feast = A locked Feast stays in play and still gains.
demon-king-rule-gist-militia = Others discard down to 3
demon-king-rule-of-militia = Each victim discards until three cards are left.
demon-king-rule-note-militia = The attacker picks which of the King’s hands suffers. Teammates are victims too.
demon-king-rule-gist-moneylender = Trash a Copper for +3 coins
demon-king-rule-of-moneylender = You may trash a Copper from your hand for 3 coins.
demon-king-rule-gist-remodel = Trade a card for one up to 2 dearer
demon-king-rule-of-remodel = Trash a card from your hand, and gain one that costs at most 2 more.
demon-king-rule-gist-spy = Sift top cards
demon-king-rule-of-spy = You and each victim reveal the top card of your draw piles. You say whether each is discarded or stays.
demon-king-rule-note-spy = The King reveals from the side that he drew from.
demon-king-rule-gist-thief = Steal Treasures from the others
demon-king-rule-of-thief = Each victim reveals two cards from their draw pile, loses the Treasure that you pick and discards the rest. You may gain any of the trashed Treasures.
demon-king-rule-note-thief = Nothing is trashed from a locked deck. The King may gain only one of the Treasures.
demon-king-rule-gist-throne-room = Play an Action twice
demon-king-rule-of-throne-room = You may play an Action card from your hand twice.
demon-king-rule-note-throne-room = Only Throne Room itself spends an Action. The King picks a side for each of the two plays.
demon-king-rule-gist-council-room = Others draw 1
demon-king-rule-of-council-room = Every other player draws a card.
demon-king-rule-note-council-room = It is no Attack, so the King picks the side that he draws from.
demon-king-rule-gist-library = Draw until you hold 7
demon-king-rule-of-library = Draw until you hold seven cards. You may set aside Action cards on the way, and those are discarded at the end.
demon-king-rule-note-library = The King counts both hands together, so he often draws nothing.
demon-king-rule-gist-mine = Trade a Treasure for one up to 3 dearer
demon-king-rule-of-mine = You may trash a Treasure from your hand, and gain one that costs at most 3 more into your hand.
demon-king-rule-note-mine = The King may put the new Treasure in either hand.
demon-king-rule-gist-witch = Curses the others
demon-king-rule-of-witch = Each victim gains a Curse.
demon-king-rule-note-witch = The King gains one Curse, not one for each side. Teammates are victims too.
demon-king-rule-gist-adventurer = Dig for two Treasures
demon-king-rule-of-adventurer = Reveal cards from your draw pile until two are Treasures. Take those, and discard the others.
