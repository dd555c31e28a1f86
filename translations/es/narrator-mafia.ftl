## Spoken

narrator-mafia-task-lover = Búsquense con la mirada, y no lo olviden.
narrator-mafia-task-accomplice = Mira en la pantalla quiénes son los mafiosos.
narrator-mafia-sleep-accomplice = Cómplice, cierra los ojos.
narrator-mafia-wake-accomplices = Cómplices, no abran los ojos.
narrator-mafia-task-accomplices = Recuerden a los mafiosos que vieron al recibir su carta.
narrator-mafia-task-mafioso =
    { $count ->
        [one] Acuerden a quién matar, y presionen su nombre en la pantalla.
       *[other] Acuerden a qué dos personas matar, y elíjanlas una por una.
    }
narrator-mafia-task-detective = Acuerden a quién acusar. Presionen su nombre en la pantalla y lean la respuesta.
narrator-mafia-task-doctor =
    { $count ->
        [one] Acuerden a quién salvar, y presionen su nombre en la pantalla.
       *[other] Acuerden a qué dos personas salvar, y elíjanlas una por una.
    }
narrator-mafia-alone-mafioso =
    { $count ->
        [1] ¿A quién vas a matar? Presiona su nombre en la pantalla.
       *[other] ¿A quiénes vas a matar? Elige a dos personas, una por una.
    }
narrator-mafia-alone-detective = ¿A quién vas a acusar? Presiona su nombre en la pantalla y lee la respuesta.
narrator-mafia-alone-doctor =
    { $count ->
        [1] ¿A quién vas a salvar? Presiona su nombre en la pantalla.
       *[other] ¿A quiénes vas a salvar? Elige a dos personas, una por una.
    }
narrator-mafia-task-potion = Puedes elegir una poción, y después para quién es.
narrator-mafia-task-power = Si quieres usar tu poder esta noche, márcalo, y después elige a una persona.
narrator-mafia-use-kill = ¿A quién le vas a disparar? Presiona su nombre en la pantalla.
narrator-mafia-use-protect = ¿A quién vas a salvar? Presiona su nombre en la pantalla.
narrator-mafia-use-guard = ¿A quién vas a escoltar? Presiona su nombre en la pantalla.
narrator-mafia-use-inspect = ¿A quién vas a investigar? Presiona su nombre en la pantalla.
narrator-mafia-use-silence = ¿A quién vas a silenciar? Presiona su nombre en la pantalla.
narrator-mafia-read-the-answer = Luego lee la respuesta.

## On the screen

narrator-mafia-potion-first = Elige primero la poción.
narrator-mafia-power-first = Elige primero el poder.
narrator-mafia-pick-a-player = Ahora elige para quién es.
narrator-mafia-best-from = Es lo mejor con { $least } jugadores o más: la noche casi no se alarga con más gente.
