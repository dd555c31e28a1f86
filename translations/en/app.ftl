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

## Files

field-missing = “{ $field }” is missing.
field-unknown = “{ $field }” is not a known key.
field-not-whole = “{ $field }” cannot be { $value }. Write a whole number, with no point or quotes.
field-wrong = “{ $field }” cannot be { $value }.
not-text = It is not UTF-8 or UTF-16 text.
json-broken = Its JSON is broken at line { $line }, column { $column }.
json-broken-line = Its JSON is broken at column { $column }.
json-too-deep = Its JSON is nested more than 200 levels deep.
disk-full = The disk is full.
folder-read-only = The folder is read-only.
system-error = The system says: { $error }.
files-set-aside = { $count } files could not be opened, such as { $file }. { $why } Nothing was deleted: those that cannot be used are in { $folder }.
files-left-alone = { $count } files could not be opened, such as { $file }. { $why } Nothing will be saved over them.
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

## Bots

bots = Bots

## Rule book

rules-search = Search the rules
rules-laptop = The laptop
rules-nothing-found = No page has those words. Try the name of a role.
lesson = Learn in a minute

## The curtain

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
game-ended = The game was ended, with no result.
hunch-sharpest = sharpest
hunch-was-right = { $hunch }: { $target }, right
hunch-was-wrong = { $hunch }: { $target }, wrong

## The pause menu

paused = Paused
resume = Back to the game

## The end

moment-skip = Skip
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
save-picture = Save as a picture
picture-saved = Saved as { $file }
picture-not-saved = The picture cannot be saved to { $folder }. { $why }

## An unexpected error

trouble-title = Something went wrong
trouble-in-game = The fault is Moontable’s, not yours. The game is kept as it stood after the last answer, and no secret was shown.
trouble-outside = The fault is Moontable’s, not yours. Your players and saved games are as they were.
trouble-log = For a bug report, the details are in { $file }
badge-won = won
