## Why a pick is refused

pick-count =
    { $count ->
        [one] Pick exactly one player.
       *[other] Pick exactly { $count } players.
    }
pick-twice = The same player cannot be picked twice.
pick-cannot-pass = This choice cannot be skipped.
pick-team-and-token = Pick a team, and the member who gets the token.
pick-token = The token must go to a member of the team.
