## Games

game-one-night = One Night
game-expedition = Wolf Expedition
game-mafia = Mafia
game-demon-king = Demon King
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

name-empty = Type a name first.
name-too-long = “{ $name }” is longer than { $most } characters.
name-taken = Somebody is already called “{ $name }”.
roster-full = The list is full: it holds { $most } players.

## Files

field-missing = “{ $field }” is missing.
field-unknown = “{ $field }” is not a known key.
field-wrong = “{ $field }” cannot be { $value }.
not-text = It is not UTF-8 or UTF-16 text.
json-broken = Its JSON is broken at line { $line }, column { $column }.
json-broken-line = Its JSON is broken at column { $column }.
json-too-deep = Its JSON is nested more than 200 levels deep.
file-empty = The file is empty.
file-foreign = It is not the kind of Moontable file that belongs there.
file-forbidden = You do not have permission to read it.
file-too-big = It is larger than { $megabytes } MB.
file-newer = A newer Moontable wrote it (format { $version }; this one reads up to { $known }). Update Moontable to open it.
file-newer-game = Its game, “{ $game }”, needs a newer Moontable.
disk-full = The disk is full.
folder-read-only = The folder is read-only.
system-error = The system says: { $error }.
file-set-aside = { $file } could not be opened. { $why } It is kept, unchanged, in { $folder }.
file-left-alone = { $file } could not be opened. { $why } Nothing will be saved over it.
roster-restored = The players were restored from the backup { $file }.
not-saved = Moontable cannot save to { $folder }. { $why } You can play on, but keep the app open.
saved-again = Saving works again.
