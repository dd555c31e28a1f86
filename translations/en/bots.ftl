bots-count = How many bots
bots-offer =
    { $count ->
        [one] Too few? Add a bot
       *[other] Too few? Add { $count } bots
    }
bots-about = Bots act, talk, lie and vote. Each knows only what a person in its seat would.
bots-move = Press a person’s seat to put a bot there. The people move up.
bots-names = Bolt, Pixel, Nova, Gizmo, Echo, Juno, Turbo, Mochi, Radar, Ziggy
bots-sharp = Sharp
bots-sharp-about = They weigh all that is said, and their wolves lie well.
bots-naive = Naive
bots-naive-about = They reason too, but their wolves are easier to catch.
bots-random = Random
bots-random-about = They make any legal move, and give no reasons.
