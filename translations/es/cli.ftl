## Help

cli-about = Juegos de mesa entre amigos con una sola computadora. Sin ningún comando, abre la ventana.
cli-commands = comandos
cli-help-help = muestra esta ayuda y termina
cli-help-version = muestra la versión y termina
cli-help-lang = el idioma para esta ejecución
cli-help-fullscreen = abre la ventana en pantalla completa
cli-help-referee = juega casos escritos e imprime un resultado JSON por línea
cli-help-odds = para cada caso de Una Noche, muestra lo que cada persona podía saber al votar
cli-help-file = un archivo con un caso JSON por línea, o - para la entrada estándar
cli-help-simulate = juega muchas partidas sin ventana y cuenta las victorias
cli-help-games = cuántas partidas jugar (1000 si no se indica)
cli-help-seed = una misma semilla da siempre el mismo resultado (0 si no se indica)
cli-help-players = juega la configuración habitual para esta cantidad de jugadores
cli-help-setup = el setup de un caso, cuyas cartas se reparten de nuevo en cada partida
cli-help-bots = el bot de cada asiento; en Una Noche y Expedición de los Lobos, un solo nombre vale para todos
cli-help-wolf-bots = el bot de los asientos que no recibieron una carta de la aldea
cli-help-jobs = cuántos procesos usar (todos los núcleos si no se indica); el resultado no cambia
cli-help-json = imprime un objeto JSON en vez de una tabla
cli-help-doctor = comprueba que no falte nada de lo que Moontable necesita
cli-help-files = en su lugar, abre cada archivo guardado sin cambiarlo y escribe una línea JSON por archivo
cli-stopped = Se detuvo antes de terminar, así que la salida está incompleta. { $why }

## Referee

cli-cannot-read = No se puede leer { $file }. { $why }
cli-no-file = Ese archivo no existe.
cli-folder = Es una carpeta.
cli-no-odds = { $game } no tiene probabilidades. Solo las hay para Una Noche.
cli-not-a-case = La línea { $line } no es un caso. { $why }
cli-not-an-object = Un caso es un objeto JSON.
cli-line-too-long = Tiene más de { $most } caracteres.

## Simulate

cli-games-range = --games debe estar entre 1 y { $most }.
cli-jobs-range = --jobs debe estar entre 1 y { $most }.
cli-no-bots = { $game } no tiene bots para elegir.
cli-no-wolves = { $game } no reparte cartas de la aldea, así que no admite --wolf-bots.
cli-unknown-bot = No hay ningún bot llamado «{ $bot }». Los bots son: { $bots }.
cli-bots-count = --bots debe nombrar un bot para cada uno de los { $players } asientos, no { $count }.
cli-simulated =
    { $games ->
        [one] { $game }: 1 partida con { $players } jugadores
       *[other] { $game }: { $games } partidas con { $players } jugadores
    }
cli-side = Bando
cli-wins = Victorias
cli-share = Porcentaje
cli-interval = Intervalo del 95%
cli-count-draws = Empates: { $count } ({ $mean } por partida)
cli-count-turns = Turnos: { $count } ({ $mean } por partida)
cli-count-visits = Turnos en privado: { $count } ({ $mean } por partida)
cli-cpu-time = { $seconds } s de CPU

## Starting Qt

cli-library-missing = Moontable necesita la biblioteca del sistema { $library }. En Debian o Ubuntu, instálala con: { $command }
cli-qt-broken = No se pudo cargar Qt ({ $error }). Vuelve a instalar Moontable.
cli-no-display = No hay pantalla donde abrir la ventana: no están definidas DISPLAY ni WAYLAND_DISPLAY. Inicia Moontable desde un escritorio.
