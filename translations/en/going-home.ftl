## A player who has to leave in the middle of a game

going-home-menu = Somebody has to go
going-home-about = They drop out with their card unseen, and the rest play on.
going-home-not-now = A private turn is under way. Finish it first.
going-home-who = Who has to go home? This cannot be undone.
going-home-already-out = This player is already out of the game.
going-home-gone = { $name } went home. Their card stays unseen.
