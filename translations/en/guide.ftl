## The laptop's own pages of the rule book

guide-curtain = The curtain
guide-curtain-1 = The curtain names the player whose turn it is. Take the laptop, turn it so that only you can see it, and hold the space bar or the mouse button for half a second.
guide-curtain-2 = It closes again on Done, on Esc, when another window takes the focus, when a screen is plugged in or out, and after a minute without input. The same hold opens it where you left off.
guide-curtain-3 = Forgot what you saw? Choose “Look again” in the pause menu. If somebody saw a secret that was not theirs, “Wrong person looked” deals afresh.
guide-laps = Laps and hunches
guide-laps-1 = The laptop goes round in seat order, to everybody, because handing it over in the order of the roles would give them away. Once round the table is a lap. The app applies the choices in the proper order afterwards.
guide-laps-2 = Every turn of a lap takes the same clicks and the same least time. If your role has less to do than another, you get hunches instead: guesses that change nothing and are scored at the end.
guide-display = The table display
guide-display-1 = Connect a TV or projector as an extended screen. During a game it shows what is public, in large type, even while somebody takes a private turn. You can unplug it at any time.
guide-display-2 = A mirrored screen shows the private turns too, so never mirror. If a cable ties the laptop down, switch on “The laptop stays put” in the settings.
guide-keys = Keys
guide-keys-1 = Tab and the arrow keys move between things. Enter or the space bar presses one.
guide-keys-2 = Esc hides a secret, and then pauses. { KEY("rules") } opens the rule book. { KEY("fullscreen") } is fullscreen. { KEY("undo") } undoes a deletion while its notice shows.
guide-keys-3 = A right click on a card, or the ? key, opens its rule.
guide-saves = Saved games
guide-saves-1 = The game is saved after every answer. Close the lid, quit or lose power: “Continue” on the home screen picks it up, with the curtain closed.
guide-limits = What the app cannot hide
guide-limits-1 = Thinking for much longer than the least time, and where a finger lands on a touch screen, can still give you away.
guide-limits-2 = Nothing stops somebody from opening another player’s curtain or reading the save file. A screen reader speaks secrets aloud, so use headphones, and the system’s window thumbnails may show one for a moment.
