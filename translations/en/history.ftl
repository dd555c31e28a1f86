history-page-evening = Scoreboard
history-page-awards = Awards
history-page-games = Games
history-page-players = Players
history-empty = Every game that you finish is kept here, with its recap. There is none yet.

## The evening

history-tonight = Tonight
history-last-evening = Last time
history-evening-of =
    { $count ->
        [one] { $day } · 1 game
       *[other] { $day } · { $count } games
    }
history-scoreboard-title = The evening’s scoreboard
history-awards-title = The evening’s awards
history-wins = { $name } { $wins }
history-standings = Wins tonight: { $wins }
history-wins-of = { $wins } of { $games }
history-leads = in the lead
history-game-won = { $game }: won
history-game-lost = { $game }: lost
history-game-missed = { $game }: no score
history-give-awards = End with the awards
history-no-awards = Nobody stands out yet. Play another game!
history-award-champion = Most wins
history-award-champion-for =
    { $count ->
        [one] Won 1 game
       *[other] Won { $count } games
    }
history-award-liar = Best liar
history-award-liar-for =
    { $count ->
        [one] Won 1 game by bluffing
       *[other] Won { $count } games by bluffing
    }
history-award-hunch = Sharpest hunch
history-award-hunch-for =
    { $count ->
        [one] 1 hunch was right
       *[other] { $count } hunches were right
    }

## Games and players

history-won-by = Won by: { $sides }
history-won-by-nobody = Nobody won
history-called-off = Called off
history-side-unknown = Unknown side
history-bot = Bot
history-seat-won = { $name } (won)
history-range = { $first }–{ $last } of { $count }
history-later = Later games
history-earlier = Earlier games
history-no-more = There are no more that way.
history-record = Wins by game and side
history-no-record = This player has not finished a game yet.
history-unscored = Hunts, games between bots and games that were called off score no points. They are under Games.
