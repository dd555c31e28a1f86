history-page-evening = Marcador
history-page-awards = Premios
history-page-games = Partidas
history-page-players = Jugadores
history-empty = Aquí queda cada partida que terminen, con su resumen. Todavía no hay ninguna.

## The evening

history-tonight = Esta noche
history-last-evening = La última vez
history-evening-of =
    { $count ->
        [one] { $day } · 1 partida
       *[other] { $day } · { $count } partidas
    }
history-scoreboard-title = El marcador de la noche
history-awards-title = Los premios de la noche
history-wins = { $name } { $wins }
history-standings = Victorias de hoy: { $wins }
history-wins-of = { $wins } de { $games }
history-leads = en cabeza
history-game-won = { $game }: ganó
history-game-lost = { $game }: perdió
history-game-missed = { $game }: sin resultado
history-give-awards = Cerrar con los premios
history-no-awards = Nadie destaca todavía. ¡Jueguen otra partida!
history-award-champion = Más victorias
history-award-champion-for =
    { $count ->
        [one] 1 partida ganada
       *[other] { $count } partidas ganadas
    }
history-award-liar = Mejor mentira
history-award-liar-for =
    { $count ->
        [one] 1 partida ganada con engaños
       *[other] { $count } partidas ganadas con engaños
    }
history-award-hunch = Mejor olfato
history-award-hunch-for =
    { $count ->
        [one] 1 corazonada acertada
       *[other] { $count } corazonadas acertadas
    }

## Games and players

history-won-by = Victoria: { $sides }
history-won-by-nobody = No ganó nadie
history-called-off = Anulada
history-side-unknown = Bando desconocido
history-bot = Bot
history-seat-won = { $name } (ganó)
history-range = { $first }–{ $last } de { $count }
history-later = Más recientes
history-earlier = Más antiguas
history-no-more = No hay más por ese lado.
history-record = Victorias por juego y bando
history-no-record = Esta persona aún no ha terminado ninguna partida.
history-unscored = Las cacerías, las partidas entre bots y las anuladas no dan puntos. Están en «Partidas».
