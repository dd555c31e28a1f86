lesson-guided = Play a guided game
lesson-guided-about = Five minutes, alone against bots, with a hint at each step.
lesson-guided-left = You left the guided game.
lesson-guest = Guest
lesson-skip = Skip
lesson-finish = Let’s play
lesson-practice = Try a practice turn
