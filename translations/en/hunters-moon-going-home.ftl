hunters-moon-going-home-about = Their hunter is passed over from then on. The game master can bring them back.
hunters-moon-going-home-who = Whose player is leaving? That hunter takes no more turns and is no target.
hunters-moon-going-home-gone = { $name } is passed over from now on.
hunters-moon-going-home-not-now = The game master must first finish or cancel the action in hand.
hunters-moon-going-home-already-out = This player has left already.
