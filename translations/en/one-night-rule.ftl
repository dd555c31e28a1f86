## What each role does, and its goal

one-night-rule-goal-village = You win if a monster dies.
one-night-rule-goal-village-hunts =
    { $kind ->
        [werewolf] You win if a werewolf dies.
        [vampire] You win if a vampire dies.
        [alien] You win if an alien dies.
       *[any] You win if a monster dies (two kinds, in an Epic Battle).
    }
one-night-rule-goal-changed = Your goal is now that of your new role: { $role }.
one-night-rule-goal-werewolf = You win if no werewolf dies.
one-night-rule-goal-tanner = You win only if you die.
one-night-rule-goal-of-doppelganger = You take on its goal too.
one-night-rule-doppelganger = Look at another player’s card and become that role, night action and all.
one-night-rule-werewolf = You see the other werewolves. If you are alone, you may look at one centre card.
one-night-rule-minion = You see the werewolves, but they do not see you. You may die for them.
one-night-rule-mason = You see the other Mason, if a player was dealt that card.
one-night-rule-seer = You may look at another player’s card, or at two in the centre.
one-night-rule-robber = You may swap your card with another player’s, and then look at your new one.
one-night-rule-troublemaker = You may swap the cards of two other players, without seeing either.
one-night-rule-drunk = You must swap your card with one in the centre, without seeing it.
one-night-rule-insomniac = At the end of the night you see which card you now have.
one-night-rule-villager = You sleep through the night. Listen well by day.
one-night-rule-hunter = If you die, the player you voted for dies too.
one-night-rule-tanner = You are on nobody’s team, and tired of it all.
one-night-rule-goal-vampire = You win if no vampire dies.
one-night-rule-goal-alien = You win if no alien dies.
one-night-rule-goal-epic = In an Epic Battle, a rival monster must die.
one-night-rule-goal-assassin = You win if the player with that mark dies.
one-night-rule-goal-apprentice-assassin = You win if he dies or, with no Assassin, if your target does.
one-night-rule-goal-apprentice-tanner = You win if he dies or, with no Tanner, if you do.
one-night-rule-goal-synthetic-alien = You win only if you die.
one-night-rule-goal-blob = You win if no part of the Blob dies.
one-night-rule-goal-mortician = You win if you live and a neighbour dies.
one-night-rule-goal-of-copycat = You take on its goal too.
one-night-rule-goal-of-groob = If a player is Zerb, you must live while Zerb dies. If not, no alien may die.
one-night-rule-goal-of-zerb = If a player is Groob, you must live while Groob dies. If not, no alien may die.
one-night-rule-goal-of-leader = You win with the village or, if Groob and Zerb both play, by keeping both alive.
one-night-rule-goal-of-nostradamus = You win if you live and that team wins.
one-night-rule-sentinel = You may put a shield on another player’s card. Nobody can then look at it or move it.
one-night-rule-alpha-wolf = You wake with the werewolves. Then you must swap a fourth centre card, a Werewolf, with a non-wolf’s card, unseen.
one-night-rule-mystic-wolf = You wake with the werewolves. Then you may look at another player’s card.
one-night-rule-dream-wolf = You are a werewolf who never wakes. The others see you, but you do not see them.
one-night-rule-apprentice-seer = You may look at one centre card.
one-night-rule-paranormal-investigator = You may look at up to two other players’ cards. If you see a monster or a Tanner, you stop and become one.
one-night-rule-witch = You may look at a centre card. If you do, you must swap it with any player’s card, even your own.
one-night-rule-village-idiot = You may move every other player’s card one place left or right. Shielded cards stay.
one-night-rule-revealer = You may look at another player’s card. It stays face up, unless it is a monster or a Tanner.
one-night-rule-curator = You may give an artifact, unseen, to any player, even yourself. It may change their role.
one-night-rule-bodyguard = The player you vote for cannot die of the vote.
one-night-rule-aura-seer = You see which other players have looked at a card or moved one before your turn.
one-night-rule-prince = You cannot die of the vote.
one-night-rule-cursed = If a werewolf votes for you, you become a werewolf. Until then you are with the village.
one-night-rule-copycat = Look at a centre card and become that role, night action and all.
one-night-rule-vampire = You see the other vampires. Together you bite another player, who becomes a vampire too.
one-night-rule-master = You wake and bite with the vampires. If a vampire votes for you, you cannot die of the vote.
one-night-rule-count = You wake and bite with the vampires. Then you frighten another player, who loses their night action.
one-night-rule-renfield = You see the vampires and whom they bit, and take the Mark of the Bat. Not being a vampire, you may die for them.
one-night-rule-diseased = You must give a neighbour the Mark of Disease. Whoever votes for you, or for that mark, loses.
one-night-rule-cupid = You may give two players the Mark of Love. They see each other, and if one dies, both do.
one-night-rule-instigator = You may give any player the Mark of the Traitor. They then win only by living while a teammate dies.
one-night-rule-priest = You take the Mark of Clarity, and may give it to one other player. It wipes out the mark before it.
one-night-rule-assassin = You must give any player the Mark of the Assassin.
one-night-rule-apprentice-assassin = You and the Assassin see each other. If there is none, you must mark a target yourself.
one-night-rule-marksman = You may look at one other player’s card, and at a different player’s mark.
one-night-rule-pickpocket = You may swap your mark with another player’s, and then look at your new one.
one-night-rule-gremlin = You may swap the cards, or the marks, of any two players, unseen. One of them may be you.
one-night-rule-apprentice-tanner = You see who the Tanner is.
one-night-rule-thing = You may tap a neighbour on the shoulder. They learn that it was you.
one-night-rule-squire = You see who woke as werewolves, and the cards that they have now. Not being a werewolf, you may die for them.
one-night-rule-beholder = You see who woke as a Seer or an Apprentice Seer, and the cards that they have now.
one-night-rule-oracle = You must answer tonight’s question. Everybody hears the answer at dawn, but not who gave it.
one-night-rule-alien = You see the other aliens, and then follow tonight’s instruction.
one-night-rule-synthetic-alien = You wake and act with the aliens, but are not on their team. If you die, they and the village lose.
one-night-rule-groob = You wake with the aliens, and then see Zerb.
one-night-rule-zerb = You wake with the aliens, and then see Groob.
one-night-rule-cow = You learn whether at least one of your neighbours woke as an alien.
one-night-rule-leader = You see the aliens. If they all vote for you, they win.
one-night-rule-psychic = You may look at the cards that tonight’s instruction allows.
one-night-rule-rascal = You move cards like the role that tonight’s instruction names.
one-night-rule-exposer = You may turn as many centre cards face up as tonight’s instruction says. You see them at dawn, like everybody.
one-night-rule-blob = You sleep. You and the players beside you whom tonight’s instruction names are the Blob.
one-night-rule-mortician = You look at your own card or your neighbours’, as tonight’s instruction says.
one-night-rule-body-snatcher = You wake with the aliens. Then you must swap cards with a non-alien and look at yours. Both cards are now alien.
one-night-rule-nostradamus = You may look at up to three players’ cards. You stop at one that is not the village’s and back its team, or else the village.
one-night-rule-empath = Some players must point at somebody in the night. You see who pointed at whom.
