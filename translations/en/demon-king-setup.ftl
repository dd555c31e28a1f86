## Seats

demon-king-setup-who-sits = Who sits here?
demon-king-setup-people = Tonight’s players
demon-king-setup-bots = Bots
demon-king-setup-nobody = Nobody: leave the seat empty
demon-king-setup-free-seat = Add a player or a bot
demon-king-setup-make-king = Make King
demon-king-setup-seats-about = Press a seat to change who sits there. The knight after the King goes first.
demon-king-setup-seats-classic = Press a seat to change who sits there. The first seat goes first.
demon-king-setup-needs-a-person = At least one seat needs a person.
demon-king-setup-needs-two = It takes two: add a player or a bot.
demon-king-setup-bot-veteran = Veteran
demon-king-setup-bot-big-money = Big Money
demon-king-setup-bot-random = Random
demon-king-setup-bot-strategist = Strategist
demon-king-setup-about-veteran-bot = Builds a rich deck with a few Actions, and as a knight it looks after its team.
demon-king-setup-about-big-money-bot = Buys Treasures and strikes. It never plays an Action.
demon-king-setup-about-random-bot = Makes any legal move. A gentle first opponent.
demon-king-setup-about-strategist-bot = Plans for the kingdom and its seat, and builds long chains when they pay.

## The kingdom

demon-king-setup-kingdom = Kingdom
demon-king-setup-kingdom-random = Random
demon-king-setup-kingdom-picked = Choose ten
demon-king-setup-kingdom-draft = Ban and pick
demon-king-setup-kingdom-random-about = Ten kingdom cards are drawn at random for the Supply. “Test it” and “Even fight” draw them at once, to judge the ten that you will play.
demon-king-setup-kingdom-draft-about = Before the deal, each side bans a card, or up to three with expansions. Then the knights pick six and the King four, taking turns.
demon-king-setup-needs-ten = A kingdom takes { $needed } cards, and you have chosen { $count }. Press “Choose ten” to go on.
demon-king-setup-picked-so-far = { $count } of { $needed } chosen
demon-king-setup-kingdom-full = The kingdom is full. Take a card out first.
demon-king-setup-clear = Clear
demon-king-setup-fill = Fill the rest at random
demon-king-setup-ban-for-king = { $name } bans a card, as the King
demon-king-setup-ban-for-knights = { $name } bans a card for the knights
demon-king-setup-pick-for-king = { $name } picks a card, as the King
demon-king-setup-pick-for-knights = { $name } picks a card for the knights
demon-king-setup-ban-this = Ban it
demon-king-setup-pick-this = Pick it
demon-king-setup-step-ban = Ban
demon-king-setup-step-pick = Pick
demon-king-setup-said-ban = Step { $number }: { $name } bans
demon-king-setup-said-pick = Step { $number }: { $name } picks
demon-king-setup-said-banned = banned
demon-king-setup-said-picked = in the kingdom
demon-king-setup-drafted = The kingdom is chosen
demon-king-setup-drafted-about = These ten cards can tip the fight. Have the bots test them or find an even fight, or deal at once.

## Hands

demon-king-setup-hands = Who sees the hands
demon-king-setup-hands-team = Knights share
demon-king-setup-hands-secret = Secret
demon-king-setup-hands-open = Open
demon-king-setup-hands-team-about = The knights see each other’s hands. The laptop changes hands only between them and the King.
demon-king-setup-hands-secret-about = Everybody sees only their own hand, so the curtain falls between any two people.
demon-king-setup-hands-open-about = Every hand lies open, and the curtain never falls.
demon-king-setup-hands-alone-about = Alone among bots you never meet a curtain. This decides only which bots’ hands you may see.

## Dials

demon-king-setup-as-written = As written
demon-king-setup-classic = Classic rules
demon-king-setup-classic-about = No King, teams, hit points or patches: the most points in a deck wins.
demon-king-setup-advice = “Even fight” finds fair dials.
demon-king-setup-dials = Dials
demon-king-setup-sum-king = The King: { $count } hit points
demon-king-setup-sum-knights = Each knight: { $count } hit points
demon-king-setup-sum-buys = The King’s Buys: { $count }
demon-king-setup-sum-penalty = His opening penalty: { $penalty }
demon-king-setup-sum-limit = Round limit: { $count }
demon-king-setup-dial-knight-hp-sets = Each knight’s sets of hit points
demon-king-setup-dial-knight-hp-sets-about = A set is 3 Estates, a Duchy and a Province. As written: 1.
demon-king-setup-dial-king-hp-sets = The King’s sets of hit points
demon-king-setup-dial-king-hp-sets-about = As written: one for each player, himself included.
demon-king-setup-dial-king-buys = The King’s Buys
demon-king-setup-dial-king-buys-about = What he starts each turn with. As written: 2.
demon-king-setup-dial-king-penalty = The King’s opening penalty
demon-king-setup-dial-king-penalty-about = Coins that he cannot spend, one fewer each round. As written: 3, 2, 1.
demon-king-setup-dial-round-limit = Round limit
demon-king-setup-dial-round-limit-about = After this round it is a draw. Classic games are scored instead.
demon-king-setup-sets = Expansions
demon-king-setup-set-base = Base
demon-king-setup-set-intrigue = Intrigue
demon-king-setup-set-seaside = Seaside
demon-king-setup-set-prosperity = Prosperity
demon-king-setup-set-dark-ages = Dark Ages
