hunters-moon-sample-campaign = The Last Tram to Harrow Quay
hunters-moon-sample-sera = Sera
hunters-moon-sample-tomas = Tomas
hunters-moon-sample-jun = Jun
hunters-moon-sample-odile = Odile
hunters-moon-sample-beast = The Lamplicker
hunters-moon-sample-habit = It puts out every lamp in a street before it hunts there.
hunters-moon-sample-rake = Glass Claws
hunters-moon-sample-wail = Foghorn Wail
hunters-moon-sample-heavy = All In
hunters-moon-sample-mend = Steady Voice
hunters-moon-sample-depot = Tram Depot
hunters-moon-sample-glasshouse = Broken Glasshouse
hunters-moon-sample-baths = Old Baths
hunters-moon-sample-reservoir = Reservoir
hunters-moon-sample-belfry = Belfry
hunters-moon-sample-market = Night Market
hunters-moon-sample-depot-effect = The floodlights still work. Before a fight, pass Operate to gain 2 morale.
hunters-moon-sample-glasshouse-effect = The gardener left supplies. Pass Find to get a medical kit.
hunters-moon-sample-baths-effect = The water is still warm. Lose 3 emotion.
hunters-moon-sample-belfry-effect = The whole town lies below. Pass Balance to gain 1 passion.
hunters-moon-sample-depot-clue = The night foreman keeps his voice down. “Three nights running, the lamps went out ahead of it, one by one. But it won’t cross a lit yard. It has to drink its way in.”
hunters-moon-sample-reservoir-clue = An angler heard it all night. “It wheezes after every leap, like a wet accordion.” Its lungs are its weak point: wound them, and it will hardly outlast the dawn.

## What is read aloud

hunters-moon-sample-opening =
    For three nights running, the last tram to Harrow Quay has come home on time. It stops. It rings its bell. It opens its doors. And nobody gets off.

    This afternoon you went aboard. A coat on a seat, still buttoned. A bag of oranges. And every lamp licked clean, like a spoon.

    Now the sun is sinking, and at the far end of the street something tall unfolds from behind a chimney. It leans over a street lamp, gently, as a horse leans over a gate. The light goes down its throat. You can see it all the way down.

    Then it looks at you. The moon is full tonight, and only at the end of such a night can a thing like that die.
hunters-moon-sample-sundown =
    One lamp goes out. Then the next. Then the next, coming towards you at about the pace of a stroll.

    It stops under the last one and tilts its head. Behind its ribs, dozens of little lights are drifting, like windows seen from the sea. It has never met anybody who did not run. It seems delighted.
hunters-moon-sample-midnight =
    The clocks strike twelve, and half the town is dark. Out of the fog comes the bell of a tram, ding, ding, in a place where no rails run.

    It has learnt the sound. It has learnt others, too. “Fares, please,” it says, in a young man’s tired voice. “Mind the step.” And one of the lights in its chest beats against the ribs, like a hand against a window.
hunters-moon-sample-dawn =
    There is hardly a lamp left in Harrow Quay. There is only the beast, so full of light that it hurts to look at, and in the east a thin grey line.

    It has seen the line too. It rises on its hind legs and opens its mouth, wider, wider, and you understand what it has been practising for. It means to drink the sunrise.

    The moon is touching the rooftops. Now it can die. Now, or not at all.
hunters-moon-sample-slain =
    It folds, joint by joint, like a deckchair, and lets out one long breath. And the lights come out with it. They rise in their hundreds and go home, each to its own lamp, street after street, all the way down to the water.

    Then you hear a bell. The last tram is coming up the hill, three nights late, with every seat taken. A woman is counting her oranges. The driver leans out, yawning. “Sera? What are you doing up so early?”
hunters-moon-sample-escaped =
    It gets one mouthful of the sunrise, and the sunrise is too hot. It screams, and pours itself down a drain, lights and all.

    Morning comes to Harrow Quay a little dimmer than it should. But under the street, if you kneel and listen, somebody is tapping: slowly, patiently, like a driver waiting at a stop. They are alive. And in twenty-nine days the moon will be full again.

## For the game master

hunters-moon-sample-notes =
    The truth: the Lamplicker swallows light, and whoever is standing in it. The passengers are the lights in its chest, and the one that knocks is Sera’s brother. Its death frees them all.

    When the talk dries up, roll on “Omens” under Tables. When a player has a fine idea, give +1 under Improvise. A latecomer joins there too. You cannot break anything: every line of the log can be gone back to.
hunters-moon-sample-advice =
    Play it curious at sundown, cruel at midnight and desperate at dawn. It always dodges, and goes for whoever hurt it last.

    Tracking: it puts out the lamps, and each hunter who is with it gains 2 emotion.

    Sundown: Glass Claws, once.

    Midnight: Foghorn Wail, then Snuff Out.

    Dawn: Glass Claws, then Foghorn Wail, in each round.

    All this is set for you when its turn comes. With fewer than three hunters it attacks only once a round.

## The hunters

hunters-moon-sample-sera-story = Her little brother drives the last tram. She still has his supper in the oven.
hunters-moon-sample-tomas-story = He has lit this town’s lamps for thirty years, and he takes this personally.
hunters-moon-sample-jun-story = Jun missed that tram by four steps, and has not slept since.
hunters-moon-sample-odile-story = She tells fortunes, and makes them up. This week they all came true.

## The places

hunters-moon-sample-depot-about = Twelve trams asleep in a row. The thirteenth stands apart with its doors open, and nobody will sweep it.
hunters-moon-sample-glasshouse-about = Glass crunches underfoot. All the sunflowers have turned to face the same dark corner.
hunters-moon-sample-baths-about = Closed for ten years, and still steaming. Wet footprints cross the floor, climb the wall and go on across the ceiling.
hunters-moon-sample-reservoir-about = Black water, flat as a plate. The moon’s reflection has a bite out of it.
hunters-moon-sample-belfry-about = Two hundred steps, and no pigeons. From the top you can watch the town go out, street by street.
hunters-moon-sample-market-about = Frying onions, wet canvas and a thousand paper lanterns. To some eyes, it is a table laid for dinner.
hunters-moon-sample-reservoir-effect = The fog lies thick. Hunters have −1 on attack checks here.
hunters-moon-sample-market-effect = It cannot take its eyes off the lanterns. It has −1 to dodge here.
hunters-moon-sample-glasshouse-clue = The gardener saw it try on the broken panes, one by one, like rings. Wound its main arm, and the Glass Claws are gone.
hunters-moon-sample-baths-clue = The old attendant says that it comes here to practise voices. Wound its mouth, and there will be no more Foghorn Wail.
hunters-moon-sample-belfry-clue = The bell-ringer’s grandmother hunted one. “Nothing kills it before dawn. But every wound you give it tonight, it carries there.”
hunters-moon-sample-market-clue = A child saw it from under a stall. “There are people in its tummy. They’re all right. One of them waved.”

## Abilities

hunters-moon-sample-cut = Bread Knife
hunters-moon-sample-flare = Lamplighter’s Pole
hunters-moon-sample-thrust = Boathook
hunters-moon-sample-card = Bad Omen
hunters-moon-sample-ward = “It is not your night to die.”
hunters-moon-sample-snuff = Snuff Out
hunters-moon-sample-ember-eye = Ember Eye
hunters-moon-sample-glass-skin = Glass Skin
hunters-moon-sample-long-tongue = Long Tongue
hunters-moon-sample-fog-lung = Fog Lung
hunters-moon-sample-wick-heart = Wick Heart
hunters-moon-sample-moth-wings = Moth Wings

## A table

hunters-moon-sample-omens = Omens
hunters-moon-sample-omen-1 = Your shadow is pointing towards the lamp.
hunters-moon-sample-omen-2 = An orange rolls slowly past, uphill.
hunters-moon-sample-omen-3 = All the moths in town fly by, going the same way.
hunters-moon-sample-omen-4 = Somebody calls your name, in your own voice.
hunters-moon-sample-omen-5 = You strike a match. Something behind you swallows.
hunters-moon-sample-omen-6 = A window lights up, and an old woman sets out soup for you.
