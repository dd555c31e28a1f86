## What the game master does next

hunters-moon-guide-do-prep = You are the game master: you read aloud and play the beast. Let each player choose a hunter and read out their line of story. With fewer than four players, somebody plays two. Then press the gold button.
hunters-moon-guide-do-turn-round = With no second screen, press Esc and turn the laptop round whenever the players should see something, as now.
hunters-moon-guide-do-encounter = When you have read it, reveal the beast.
hunters-moon-guide-do-moods = Ask each player: does it make you angry, or afraid? When their nerve goes, anger will hit harder and be hit harder, and fear will tremble.
hunters-moon-guide-do-drama = There is an hour of light left. Ask each player where they go and what they try there. Inquiring finds a clue, and searching an item.
hunters-moon-guide-do-tracking = Each hunter has one action before the fight. Good ones are to obstruct the beast and to find its weak point. Ask how they do it, and name a skill that fits. Practice earns +1, under Improvise.
hunters-moon-guide-do-tracking-again = Each hunter has one action before the fight. The weak point is known, so good ones are to obstruct the beast and to practise. Ask how they do it, and name a skill that fits. Practice earns +1, under Improvise.
hunters-moon-guide-do-onward = Press the gold button to go on.
hunters-moon-guide-do-battle = This battle lasts one round: each hunter attacks, and then the beast. It cannot die yet, but its wounds stay.
hunters-moon-guide-do-again = The beast is not done yet: it attacks once more.
hunters-moon-guide-do-withdraw = The beast has had enough. Tell how it slips away into the dark, and end the battle.
hunters-moon-guide-do-dawn = Tell the players that they have two rounds until sunrise. Each new wound may now kill the beast, so this is the time to spend all passion.
hunters-moon-guide-do-sunrise = Time is up. End the battle, and read out how the beast gets away.
hunters-moon-guide-do-over = It is decided. Ask whoever struck last how it looked, and end the battle.
hunters-moon-guide-do-aftermath = Give each hunter a piece of the beast, and let them eat it for an aberrant ability: the price of hunting monsters is to become a little like one.
hunters-moon-guide-do-lost = There is no meat tonight. Leave the flight penalties, which need the book, and go on to the last page.

## For the whole table

hunters-moon-guide-morale = Morale, the red bar, is the will to fight. Damage wears it down. Once it is gone, a heavy blow wounds a part of the body.
hunters-moon-guide-check = Say how you attack, and name a skill. One that you have learnt needs 5 on two dice. Each step away from it needs 1 more.
hunters-moon-guide-defence = The target dodges with the very same skill. So attack with one that lies far from those of your enemy.
hunters-moon-guide-passion = Passion, the flame, is what you have in reserve. Just after a roll, spend 1 to turn one of your dice to a { $face }.
hunters-moon-guide-sublimation = Before damage lands, 1 passion buys a sublimation. An avenger doubles their own blow, a manhunter strengthens everybody’s, and a magus wards the target.
hunters-moon-guide-emotion = Strong attacks raise emotion, the violet bar. At { $threshold }, and at each notch after, a hunter gains passion and goes berserk: anger hits harder, and fear trembles.
hunters-moon-guide-wound = A wound! Two dice say where. That part, and the skills around it, are lost for the night.
hunters-moon-guide-save = A wounded hunter must roll higher than their number of wounds, or is out until the next battle.
hunters-moon-guide-round = Everybody has acted. At the end of the round, bleeding and burning cost morale, or a wound if none is left.
hunters-moon-guide-drama = Go to one place and try two things there: inquire for a clue, search for a prize, or survey it to learn how it could help in a fight.
hunters-moon-guide-tracking = You each have one try before the fight: obstruct the beast, look for its weak point or its habit, practise, or use a place that you have surveyed.
hunters-moon-guide-withdraw = The beast withdraws. Morale comes back before the next battle, but wounds and emotion stay.
hunters-moon-guide-death = Now it can die. It must roll higher than its number of wounds: with two dice, or only one if its weak point is wounded.
hunters-moon-guide-sunrise = The sun is rising, and the beast still lives.
