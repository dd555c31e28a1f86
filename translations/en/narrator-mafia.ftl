## Spoken

narrator-mafia-task-lover = Find each other, and remember.
narrator-mafia-task-accomplice = The screen will show you the mafiosi.
narrator-mafia-sleep-accomplice = Accomplice, close your eyes.
narrator-mafia-wake-accomplices = Accomplices, keep your eyes closed.
narrator-mafia-task-accomplices = Remember the mafiosi who were named with your card.
narrator-mafia-task-mafioso =
    { $count ->
        [one] Agree on a player to attack, and pick them on the screen.
       *[other] Agree on two players to attack, and pick them, one at a time.
    }
narrator-mafia-task-detective = Agree on a player to accuse. Pick them on the screen, and read the answer.
narrator-mafia-task-doctor =
    { $count ->
        [one] Agree on a player to protect, and pick them on the screen.
       *[other] Agree on two players to protect, and pick them, one at a time.
    }
narrator-mafia-alone-mafioso =
    { $count ->
        [1] Who will you kill? Pick them on the screen.
       *[other] Who will you kill? Pick two players, one at a time.
    }
narrator-mafia-alone-detective = Who will you accuse? Pick them on the screen, and read the answer.
narrator-mafia-alone-doctor =
    { $count ->
        [1] Who will you save? Pick them on the screen.
       *[other] Who will you save? Pick two players, one at a time.
    }
narrator-mafia-task-potion = You may pick a potion, and then the player it is for.
narrator-mafia-task-power = To use your power tonight, pick it, and then the player it is for.
narrator-mafia-use-kill = Who will you shoot? Pick them on the screen.
narrator-mafia-use-protect = Who will you save? Pick them on the screen.
narrator-mafia-use-guard = Who will you guard? Pick them on the screen.
narrator-mafia-use-inspect = Who will you inspect? Pick them on the screen.
narrator-mafia-use-silence = Who will you silence? Pick them on the screen.
narrator-mafia-read-the-answer = Then read the answer.

## On the screen

narrator-mafia-potion-first = Pick the potion first.
narrator-mafia-power-first = Pick the power first.
narrator-mafia-pick-a-player = Now pick the player it is for.
narrator-mafia-best-from = The best way from { $least } players up: more players hardly lengthen the night.
