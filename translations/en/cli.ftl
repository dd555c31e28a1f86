## Help

cli-about = Table games for friends on one shared laptop. With no command, opens the window.
cli-commands = commands
cli-help-help = show this help and exit
cli-help-version = show the version and exit
cli-help-lang = the language for this run
cli-help-fullscreen = open the window fullscreen
cli-help-referee = play written cases and print one JSON result per line
cli-help-odds = for each One Night case, print what every player could have known at the vote
cli-help-file = a file with one JSON case per line, or - for standard input
cli-help-simulate = play many games with no window and count the wins
cli-help-games = how many games to play (default 1000)
cli-help-seed = one seed always gives one result (default 0)
cli-help-players = play the usual setup for this many players
cli-help-setup = a case’s setup, whose cards are dealt anew each game
cli-help-bots = the bot in each seat; in One Night and Wolf Expedition, one name stands for all
cli-help-wolf-bots = the bot for the seats that were not dealt a village card
cli-help-jobs = how many processes to use (default: every core); the result is the same
cli-help-json = print one JSON object instead of a table
cli-help-doctor = check that everything Moontable needs is there
cli-help-files = instead, open every stored file without changing it, and print one JSON line for each
cli-stopped = Stopped early, so the output is incomplete. { $why }

## Referee

cli-cannot-read = Cannot read { $file }. { $why }
cli-no-file = There is no such file.
cli-folder = It is a folder.
cli-no-odds = { $game } has no odds. They are for One Night.
cli-not-a-case = Line { $line } is not a case. { $why }
cli-not-an-object = A case is one JSON object.
cli-line-too-long = It is longer than { $most } characters.

## Simulate

cli-games-range = --games must be from 1 to { $most }.
cli-jobs-range = --jobs must be from 1 to { $most }.
cli-no-bots = { $game } has no bots to choose from.
cli-no-wolves = { $game } deals no village cards, so it takes no --wolf-bots.
cli-unknown-bot = There is no bot called “{ $bot }”. The bots are: { $bots }.
cli-bots-count = --bots must name one bot for each of the { $players } seats, not { $count }.
cli-simulated =
    { $games ->
        [one] { $game }: 1 game with { $players } players
       *[other] { $game }: { $games } games with { $players } players
    }
cli-side = Side
cli-wins = Wins
cli-share = Share
cli-interval = 95% interval
cli-count-draws = Draws: { $count } ({ $mean } a game)
cli-count-turns = Turns: { $count } ({ $mean } a game)
cli-count-visits = Private hand-overs: { $count } ({ $mean } a game)
cli-cpu-time = { $seconds } s of CPU time

## Starting Qt

cli-library-missing = Moontable needs the system library { $library }. On Debian or Ubuntu, install it with: { $command }
cli-qt-broken = Qt could not be loaded ({ $error }). Install Moontable again.
cli-no-display = There is no screen to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. Start Moontable from a desktop.
