## The deal and the dawn

one-night-show-deal = Cae la noche sobre la aldea
one-night-show-deal-about = Una carta para cada quien. Las demás duermen en el centro.
one-night-show-bots-at-night = La aldea duerme y los bots juegan su turno…
one-night-show-dawn = La noche está por terminar…
one-night-show-dawn-back = Pongan la computadora donde todos la vean.
one-night-show-dawn-gather = Vuelvan todos a la mesa.
one-night-show-dawn-alone = Recuerda lo que viste. Los bots están por despertar.
one-night-show-sunrise = Que salga el sol

## The reveal

one-night-show-votes = La aldea ha hablado…
one-night-show-accused = La aldea señala a { $name }…
one-night-show-accused-too = Y { $name } también debe morir…
one-night-show-shot = Con su último aliento, el Cazador dispara a { $name }…
one-night-show-heartbroken = Y { $name } muere de amor…
one-night-show-protected = La aldea señala a { $name }… ¡pero no muere!
one-night-show-nobody-dies = Hoy no muere nadie
one-night-show-no-two-votes = Nadie recibió dos votos.
one-night-show-card = ¡{ $name } era { $role }!
one-night-show-card-changed = ¡{ $name } era { $card }, y terminó como { $role }!
one-night-show-the-rest = ¿Y quiénes eran los demás?
one-night-show-all-cards = Entonces, ¿quién era quién?
one-night-show-who-won = ¿Quién ganó?
one-night-show-began-as = ¡{ $name } empezó como { $role }!
one-night-show-became = { $name } ({ $card }) terminó como { $role }.
one-night-show-wolf-died =
    { $count ->
        [one] ¡Gana la aldea: { $names } era hombre lobo!
       *[other] ¡Gana la aldea: { $names } eran hombres lobo!
    }
one-night-show-wolves-lived =
    { $count ->
        [one] ¡Ganan los lobos: { $names } se salvó!
       *[other] ¡Ganan los lobos: { $names } se salvaron!
    }
