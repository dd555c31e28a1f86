## Games

game-one-night = One Night
game-expedition = Wolf Expedition
game-mafia = Mafia
game-demon-king = Demon King
game-hunters-moon = Hunter’s Moon
player-in-list = { $name }

## Why a setup or an answer is refused

game-over = The game is already over.
answer-needed = A choice is needed here.
answer-not-offered = “{ $answer }” is not one of the choices.
vote-not-yourself = Nobody can vote for themselves.
vote-needed = Everybody must vote.
vote-count = There must be { $count } votes, one for each voter.
refused-for-seat = Seat { $seat }: { $why }
draw-impossible = The draw “{ $draw }” cannot come out as { $value }.
player-count = This game takes { $least } to { $most } players, not { $count }.
unknown-game = There is no game called “{ $game }”. The games are: { $games }.
unknown-role = There is no role called “{ $role }”.

## Names

name-empty = A name cannot be empty.
name-too-long = “{ $name }” is longer than { $most } characters.
name-taken = Somebody is already called “{ $name }”.
name-looks-taken = That would look the same as “{ $name }”, who is already on the list.
name-invisible = That name has only characters that cannot be seen.
name-no-font = No font on this computer has some of the letters in “{ $name }”, so they show as boxes. Click the name to change it.
roster-full = The list is full: it holds { $most } players.

## Files

field-missing = “{ $field }” is missing.
field-unknown = “{ $field }” is not a known key.
field-not-whole = “{ $field }” cannot be { $value }. Write a whole number, with no point or quotes.
field-wrong = “{ $field }” cannot be { $value }.
not-text = It is not UTF-8 or UTF-16 text.
json-broken = Its JSON is broken at line { $line }, column { $column }.
json-broken-line = Its JSON is broken at column { $column }.
json-too-deep = Its JSON is nested more than 200 levels deep.
file-empty = The file is empty.
file-foreign = It is not the kind of Moontable file that belongs there.
file-forbidden = You do not have permission to read it.
file-held = Another program, such as a virus scanner, is holding the file, or it is protected.
file-too-big = It is larger than { $megabytes } MB.
file-newer = A newer Moontable wrote it (format { $version }; this one reads up to { $known }). Update Moontable to open it.
file-newer-game = Its game, “{ $game }”, needs a newer Moontable.
disk-full = The disk is full.
folder-read-only = The folder is read-only.
system-error = The system says: { $error }.
file-set-aside = { $file } could not be opened. { $why } It is kept, unchanged, in { $folder }.
file-left-alone = { $file } could not be opened. { $why } Nothing will be saved over it.
files-set-aside = { $count } files could not be opened, such as { $file }. { $why } Nothing was deleted: those that cannot be used are in { $folder }.
files-left-alone = { $count } files could not be opened, such as { $file }. { $why } Nothing will be saved over them.
file-value-lost = Part of { $file } could not be used. { $why } All your other settings and decks are kept, and the original is in { $folder }.
file-is-copy = It is a copy of the game in { $other }, and got no further.
file-events-damaged = Its record of what happened is damaged.
roster-restored = The players were restored from the backup { $file }.
not-saved = Moontable cannot save to { $folder }. { $why } You can play on, but keep the app open.
close-unsaved = Something is still not saved. Free some space or allow writing, then close again. If it still cannot be saved, closing again loses it.
saved-again = Saving works again.

## Buttons and small words

back = Back
next = Next
close = Close
done = Done
confirm = Confirm
undo = Undo
start = Deal the cards
continue = Continue
pause = Pause
players = Players
settings = Settings
rule-book = Rule book
play-again = Play again
change-setup = Change and play again
minutes = { $count } min
per-cent = { $number }%
player-total =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
vote-total =
    { $count ->
        [0] No votes
        [one] 1 vote
       *[other] { $count } votes
    }
game-and-phase = { $game } · { $phase }

## Home

game-size = { $least }–{ $most } · { $minutes } min
game-evening = With a game master
game-about-one-night = One night, one argument, one vote. Your card may no longer be what you saw.
game-about-expedition = Send teams into the forest, and find out who is sabotaging them. Nobody is eliminated.
game-about-mafia = Nights and days, until the town finds the mafia or the mafia takes the town.
game-about-demon-king = A deck-builder: one King with two decks against the knights. Bots can fill any seat.
game-about-hunters-moon = A role-playing game. One of you is the game master, and the app rolls, counts and keeps the secrets.
home-nobody = Who is at the table tonight?
lobby-welcome = Welcome to the table
lobby-about = What shall we play tonight?
add-players = Add players
left-off =
    { $count ->
        [one] 1 player · left off { $ago }
       *[other] { $count } players · left off { $ago }
    }
older-game = Another unfinished game
discard-game = Delete this game
game-discarded = The game was deleted.
resumed-earlier =
    { $count ->
        [one] { $why } The game resumes one step earlier, and the original file is kept.
       *[other] { $why } The game resumes { $count } steps earlier, and the original file is kept.
    }
resumed-draw = A deal or roll in the saved game is damaged, so it is made afresh: forget what you saw after it.
resumed-answer = The saved game holds an answer that the rules do not allow.
resumed-order = The saved game does not follow the rules to its end: its file was changed, or a rule was.
not-saved-short = Not being saved
already-open = Moontable is already open
already-open-about = Use the window that is already there. A second one could mix up your saved games.

## Players

roster-type = Type a name, or paste a list
roster-add = Add
roster-empty = Add everybody in the order they sit, going clockwise. The laptop travels the same way.
roster-order = Clockwise, as you sit. Drag a row to change seats.
roster-name = Name
roster-language = Language
roster-table-language = As the table
roster-language-about = The language of this player’s curtain and private screens
roster-tonight = Tonight
roster-move = Change seat: drag, or press Enter and then ↑ ↓
roster-animal = Animal: { $animal }
roster-pick-animal = Pick an animal
roster-remove = Remove from the list
roster-removed = { $name } was removed from the list.
roster-pasted =
    { $count ->
        [one] 1 player was added.
       *[other] { $count } players were added.
    }
roster-pasted-part = { $added } Headings and other columns were left out.

## Settings

settings-language = Language
settings-second = Second language
settings-second-about = Headlines and role names show in both.
settings-none = None
settings-screen = Screen and sound
settings-fullscreen = Fullscreen
settings-fullscreen-about = { KEY("fullscreen") } switches it at any time.
settings-table-display = Table display
settings-table-display-about = A second screen shows what is public, and the scoreboard.
settings-motion = Motion
settings-motion-about = Cards flip and slide.
settings-sound = Sound
settings-sound-about = Voice, music and effects. A private turn makes no sound.
settings-volumes = Volumes
settings-voice-volume = Voice
settings-voice-volume-about = The narrator, and the rain that covers the clicks at night.
settings-music-volume = Music
settings-music-volume-about = Each game’s place has a quiet tune of its own.
settings-cue-volume = Effects
settings-cue-volume-about = Cards, dice, timers and the big moments.
settings-curtain = The curtain
settings-hold-to-open = Hold to open
settings-hold-to-open-about = When this is off, two separate presses open the curtain, for people who cannot hold.
settings-close-quarters = Close quarters
settings-close-quarters-about = Secrets are drawn small, central and without team colours, for sitting shoulder to shoulder.
settings-laptop-stays = The laptop stays put
settings-laptop-stays-about = When it is tied to a TV, the curtain calls each player over instead.
settings-pace = Least time of a private turn
settings-pace-about = Everybody waits the same time, so that a quick turn gives nothing away. 100% is 3 seconds, plus about 1.5 for each choice.

## Bots

bots = Bots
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

## Rule book and lesson

rules-search = Search the rules
rules-laptop = The laptop
rules-nothing-found = No page has those words. Try the name of a role.
lesson = Learn in a minute
lesson-guided = Play a guided game
lesson-guided-about = Five minutes, alone against bots, with a hint at each step.
lesson-guided-left = You left the guided game.
lesson-guest = Guest
lesson-skip = Skip
lesson-finish = Let’s play
lesson-practice = Try a practice turn

## The curtain

curtain-pass = Pass the laptop to
curtain-alone = Your turn
curtain-come = Come to the laptop
curtain-turn = { $name }’s turn
curtain-hint =
    { $way ->
        [hold] When only you can see the screen, hold the space bar or the mouse button
       *[press] When only you can see the screen, press the moon
    }
curtain-hint-glance =
    { $way ->
        [hold] A glance, for your eyes only: hold the space bar or the mouse button to see, and let go to pass on
       *[press] { curtain-hint }
    }
curtain-open = Only I can see. Open
lap-of = Lap { $lap } of { $laps }
notice-mirrors = Is this screen mirrored to a TV or shared? Then everybody will see each private turn. Extend the display instead.
notice-redealt = Somebody saw what they should not have, so the cards were dealt afresh. Forget your old card.
notice-practice = This is only practice, with made-up players. Everybody may watch. Esc leaves it.
old-deal-dropped = The old deal was put away.

## A private turn

visit-title = { $game } · only { $name } may look
visit-escape = Esc hides this
what-you-know = What you know
nothing-yet = Nothing more so far.
you-voted = You voted for { $name }.
choose-then-confirm = Pick on the table, then confirm.
picked-as = pick { $number }
choose-next = Make the next pick first.
choose-first = Pick something first.
do-nothing = Do nothing
hunch-about = A hunch: it is only a guess, changes nothing, and is scored at the end.
done-in = Done in { $seconds }
let-go = Let go to pass on
let-go-in = Keep holding… { $seconds }
one-press = One press is final
one-press-in = Final in { $seconds }
visit-pick-of = { $number }/{ $of } · { $prompt }
start-over = Pick afresh
hunch-pick-another = You have just picked this. Make this guess a different one.
secret-more = There is more under your card.
tonights-roles = Tonight’s roles
done-wait = Every turn lasts the same time, so that nobody can tell yours from another.
look-again = Look again
look-again-who = Who wants to read again what they were shown?
look-again-title = This is what you have been shown
look-again-about = Nothing here is new: it is how things stood when you saw them.
take-back = Take back
cannot-take-back = Nothing can be taken back now.
looked-again = Looked again: { $names }
look-again-is-told = The table is told who looks.
curtain-looks-again = { $name } is looking again
curtain-has-been = has had their turn
game-ended = The game was ended, with no result.
hunch-sharpest = sharpest
hunch-was-right = { $hunch }: { $target }, right
hunch-was-wrong = { $hunch }: { $target }, wrong

## The pause menu

paused = Paused
resume = Back to the game
pause-look-about = Read your own secrets once more, behind the curtain.
pause-redeal = Wrong person looked
pause-redeal-about = Start over with the same setup and a fresh deal.
pause-rules-about = Every role and rule. { KEY("rules") } opens it anywhere.
pause-players-about = Correct a name, or choose who plays the next game.
pause-settings-about = The curtain, the screen and sound.
pause-leave = Home screen
pause-leave-about = The game is saved.
pause-leave-unsaved = The game is not saved: it lasts only while Moontable stays open.

## Timers and the end

timer-running = { $purpose }
timer-paused = { $purpose } · paused
timer-over = { $purpose } · time is up
timer-paused-short = paused
timer-over-short = time’s up
moment-skip = Skip
timer-pause = Pause the timer
timer-start = Start the timer
timer-extend = +1 min
phase-reveal = The reveal
reveal-hint =
    { $way ->
        [hold] When everybody can see the screen, hold the space bar or the mouse button
       *[press] When everybody can see the screen, press the moon
    }
reveal-open = Show everything
hunches-title = Whose hunches were right?
hunches-none = Nobody had a hunch in this game.

## Animals

animal-cat = Cat
animal-owl = Owl
animal-rabbit = Rabbit
animal-butterfly = Butterfly
animal-turtle = Turtle
animal-penguin = Penguin
animal-bee = Bee
animal-dog = Dog
animal-panda = Panda
animal-elephant = Elephant
animal-duck = Duck
animal-koala = Koala
animal-fish = Fish
animal-horse = Horse
animal-pig = Pig
animal-snail = Snail
animal-dolphin = Dolphin
animal-kangaroo = Kangaroo
animal-ladybug = Ladybug
animal-sheep = Sheep
animal-bird = Bird
animal-jellyfish = Jellyfish
animal-snake = Snake
animal-mouse = Mouse

## History and pictures

history = History
pause-history-about = Tonight’s scoreboard and awards, and every finished game.
save-picture = Save as a picture
pause-picture-about = Keep the page that is on the table now.
picture-saved = Saved as { $file }
picture-not-saved = The picture cannot be saved to { $folder }. { $why }
settings-larger-text = Larger text
settings-larger-text-about = Words grow by a quarter wherever there is room.

## An unexpected error

trouble-title = Something went wrong
trouble-in-game = The fault is Moontable’s, not yours. The game is kept as it stood after the last answer, and no secret was shown.
trouble-outside = The fault is Moontable’s, not yours. Your players and saved games are as they were.
trouble-log = For a bug report, the details are in { $file }
badge-won = won
