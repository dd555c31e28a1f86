## A player who has to leave in the middle of a game

going-home-menu = Somebody has to go
going-home-about = They drop out with their card unseen, and the rest play on.
going-home-not-now = Nobody can drop out just now. Play on a little, or end the game here.
going-home-who = Who has to go home? This cannot be undone.
going-home-bot = A bot plays this seat.
going-home-already-out = This player is already out of the game.
going-home-gone = { $name } went home. Their card stays unseen.
going-home-end = End the game here
going-home-end-about = With no result, and every card unseen.
