## Why a pick is refused

pick-count =
    { $count ->
        [one] Hay que elegir exactamente a una persona.
       *[other] Hay que elegir exactamente a { $count } personas.
    }
pick-twice = No se puede elegir dos veces a la misma persona.
pick-cannot-pass = Esta elección no se puede omitir.
pick-team-and-token = Hay que elegir un equipo y a quién darle la ficha.
pick-token = La ficha debe ser para alguien del equipo.
