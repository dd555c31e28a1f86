## What a newcomer is told in the guided game. $name is the bot who was dealt a Werewolf, and $own the newcomer.

one-night-guide-night = Everybody has one secret card. Who are the werewolves?
one-night-guide-curtain = You play with four bots, and there may be werewolves among them. Hold the space bar or the mouse button to see your secret card.
one-night-guide-curtain-press = You play with four bots, and there may be werewolves among them. Press the moon and then the button to see your secret card.
one-night-guide-look = You are the Seer, on the village’s side, and may look at one player’s card. { $name } seems nervous tonight… Press { $name }.
one-night-guide-second-pick = Everybody makes the same number of picks, so that the clicks give no role away. Make the one that is asked for now.
one-night-guide-confirm = Now press Confirm.
one-night-guide-saw-wolf = { $name } is a Werewolf! But the Robber and the Troublemaker wake after you, and may move that card. Press Done.
one-night-guide-remember = Remember what you saw. The Robber and the Troublemaker wake after you, and may still move cards. Press Done.
one-night-guide-dawn = Each player now wins or loses by the card in front of them, even if it was swapped while they slept. Let the sun rise.
one-night-guide-listen = Each bot tells its story. The village tells the truth, and a werewolf lies. Listen for who moved which cards.
one-night-guide-claim = Your turn to speak. Press your own seat ({ $own }), and then the Seer in the row below the table.
one-night-guide-tell = Now say what you saw, in three presses: your own seat, the card that you looked at, and the role that was on it.
one-night-guide-trace = Somebody says that they moved { $name }’s card. Where is it now? Press { $name }, and then “Trace this card”.
one-night-guide-ask = What counts is who holds a Werewolf card now. See what the others think: press a bot, and ask it whom it suspects.
one-night-guide-answer = A bot knows only what it saw and heard. It can be wrong, and it can lie.
one-night-guide-call = Ask as much as you like; “Notes” keeps all that was said. When you think you know who holds a Werewolf card now, call the vote.
one-night-guide-last-words = The bots say how they mean to vote, and a cornered werewolf may change its story. Whoever gets the most votes dies, if they get at least two.
one-night-guide-vote = Press the player who holds a Werewolf card now, and confirm. If one werewolf dies, the whole village wins.
one-night-guide-gate = All the votes are in. Do as it says beneath the eye, and the cards turn over.
one-night-guide-reveal = First the votes, then the card of whoever dies, and then the rest. Any press goes on.
one-night-guide-won = You won your first game! Press “What really happened” to watch the night with every card face up.
one-night-guide-lost = Not this time! Press “What really happened” to see where the Werewolf card went.
one-night-guide-recap = Press Play, and watch the cards move.
one-night-guide-over = That is the whole game. The pages above show who lied and what you could have known. “Play again” starts a real one, with bots or friends.
