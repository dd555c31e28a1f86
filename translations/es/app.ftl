## Games

game-one-night = Una Noche
game-expedition = Expedición de los Lobos
game-mafia = Mafia
game-demon-king = Rey Demonio
game-hunters-moon = Hunter’s Moon
player-in-list = { $name }

## Why a setup or an answer is refused

game-over = La partida ya terminó.
answer-needed = Aquí hay que elegir.
answer-not-offered = «{ $answer }» no está entre las opciones.
vote-not-yourself = Nadie puede votar por sí mismo.
vote-needed = Todos tienen que votar.
vote-count = Tiene que haber { $count } votos, uno por votante.
refused-for-seat = Asiento { $seat }: { $why }
draw-impossible = El sorteo «{ $draw }» no puede dar { $value }.
player-count = Este juego admite de { $least } a { $most } jugadores, no { $count }.
unknown-game = No hay ningún juego llamado «{ $game }». Los juegos son: { $games }.
unknown-role = No hay ningún rol llamado «{ $role }».

## Names

name-empty = El nombre no puede quedar vacío.
name-too-long = «{ $name }» tiene más de { $most } caracteres.
name-taken = Ya hay alguien que se llama «{ $name }».
name-looks-taken = Se vería igual que «{ $name }», que ya está en la lista.
name-invisible = Ese nombre solo tiene caracteres que no se ven.
name-no-font = Ninguna fuente de esta computadora tiene algunas letras de «{ $name }», así que salen como cuadros. Haz clic en el nombre para cambiarlo.
roster-full = La lista está llena: caben { $most } jugadores.

## Files

field-missing = Falta «{ $field }».
field-unknown = «{ $field }» no es una clave conocida.
field-not-whole = «{ $field }» no puede ser { $value }. Escribe un número entero, sin punto ni comillas.
field-wrong = «{ $field }» no puede ser { $value }.
not-text = No es texto UTF-8 ni UTF-16.
json-broken = Su JSON está dañado en la línea { $line }, columna { $column }.
json-broken-line = Su JSON está dañado en la columna { $column }.
json-too-deep = Su JSON tiene más de 200 niveles de anidación.
file-empty = El archivo está vacío.
file-foreign = No es el tipo de archivo de Moontable que va ahí.
file-forbidden = No tienes permiso para leerlo.
file-held = Otro programa, como un antivirus, está usando el archivo, o está protegido.
file-too-big = Pesa más de { $megabytes } MB.
file-newer = Lo escribió un Moontable más nuevo (formato { $version }; este lee hasta el { $known }). Actualízalo para abrirlo.
file-newer-game = Su juego, «{ $game }», necesita un Moontable más nuevo.
disk-full = El disco está lleno.
folder-read-only = La carpeta es de solo lectura.
system-error = El sistema dice: { $error }.
file-set-aside = No se pudo abrir { $file }. { $why } Quedó guardado, sin cambios, en { $folder }.
file-left-alone = No se pudo abrir { $file }. { $why } No se guardará nada encima.
files-set-aside = No se pudieron abrir { $count } archivos, como { $file }. { $why } No se borró nada: los que no sirven están en { $folder }.
files-left-alone = No se pudieron abrir { $count } archivos, como { $file }. { $why } No se guardará nada encima.
file-value-lost = No se pudo usar una parte de { $file }. { $why } Los demás ajustes y mazos se conservan, y el original está en { $folder }.
file-is-copy = Es una copia de la partida de { $other }, y no llegó más lejos.
file-events-damaged = Su registro de lo que pasó está dañado.
roster-restored = Se recuperaron los jugadores de la copia { $file }.
not-saved = Moontable no puede guardar en { $folder }. { $why } Pueden seguir jugando, pero no cierren la aplicación.
close-unsaved = Todavía hay algo sin guardar. Liberen espacio o permitan la escritura y vuelvan a cerrar. Si aun así no se puede guardar, se perderá al cerrar.
saved-again = Ya se puede guardar otra vez.

## Buttons and small words

back = Atrás
next = Siguiente
close = Cerrar
done = Listo
confirm = Confirmar
undo = Deshacer
start = Repartir las cartas
continue = Continuar
pause = Pausa
players = Jugadores
settings = Ajustes
rule-book = Reglamento
play-again = Jugar otra vez
change-setup = Cambiar y jugar
minutes = { $count } min
per-cent = { $number }%
player-total =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
vote-total =
    { $count ->
        [0] Sin votos
        [one] 1 voto
       *[other] { $count } votos
    }
game-and-phase = { $game } · { $phase }

## Home

game-size = { $least }–{ $most } · { $minutes } min
game-evening = Con director de juego
game-about-one-night = Una noche, un debate, una votación. Puede que tu carta ya no sea la que viste.
game-about-expedition = Envíen equipos al bosque y descubran quién los sabotea. Nadie queda eliminado.
game-about-mafia = Noches y días, hasta que el pueblo encuentre a la mafia o la mafia se quede con el pueblo.
game-about-demon-king = Construcción de mazos: un Rey con dos mazos contra los caballeros. Cualquier asiento puede ser un bot.
game-about-hunters-moon = Un juego de rol. Una persona dirige, y la aplicación tira los dados, hace las cuentas y guarda los secretos.
home-nobody = ¿Quiénes juegan esta noche?
lobby-welcome = ¡A la mesa!
lobby-about = ¿A qué jugamos esta noche?
add-players = Agregar jugadores
left-off =
    { $count ->
        [one] 1 jugador · pausada { $ago }
       *[other] { $count } jugadores · pausada { $ago }
    }
older-game = Otra partida sin terminar
discard-game = Borrar esta partida
game-discarded = Se borró la partida.
resumed-earlier =
    { $count ->
        [one] { $why } La partida continúa un paso antes, y se conserva el archivo original.
       *[other] { $why } La partida continúa { $count } pasos antes, y se conserva el archivo original.
    }
resumed-draw = Un reparto o una tirada de la partida guardada tiene daños, así que se repite: olviden lo que vieron después.
resumed-answer = La partida guardada tiene una respuesta que las reglas no permiten.
resumed-order = La partida guardada no sigue las reglas hasta el final: cambió su archivo o cambió una regla.
not-saved-short = No se está guardando
already-open = Moontable ya está abierto
already-open-about = Usa la ventana que ya está abierta. Una segunda podría mezclar las partidas guardadas.

## Players

roster-type = Escribe un nombre o pega una lista
roster-add = Agregar
roster-empty = Agrega a todos en el orden en que se sientan, en sentido horario. Así viajará la computadora.
roster-order = En sentido horario. Arrastra una fila para cambiar de asiento.
roster-name = Nombre
roster-language = Idioma
roster-table-language = De la mesa
roster-language-about = El idioma de la cortina y las pantallas privadas de esta persona
roster-tonight = Juega hoy
roster-move = Cambiar de asiento: arrastra, o presiona Enter y luego ↑ ↓
roster-animal = Animal: { $animal }
roster-pick-animal = Elige un animal
roster-remove = Quitar de la lista
roster-removed = Se quitó a { $name } de la lista.
roster-pasted =
    { $count ->
        [one] Se agregó 1 persona.
       *[other] Se agregaron { $count } personas.
    }
roster-pasted-part = { $added } Se omitieron los encabezados y las demás columnas.

## Settings

settings-language = Idioma
settings-second = Segundo idioma
settings-second-about = Los títulos y los roles se muestran en ambos.
settings-none = Ninguno
settings-screen = Pantalla y sonido
settings-fullscreen = Pantalla completa
settings-fullscreen-about = { KEY("fullscreen") } la cambia en cualquier momento.
settings-table-display = Pantalla de mesa
settings-table-display-about = Una segunda pantalla muestra lo público y el marcador.
settings-motion = Animaciones
settings-motion-about = Las cartas giran y se deslizan.
settings-sound = Sonido
settings-sound-about = Voz, música y efectos. Un turno privado nunca hace ruido.
settings-volumes = Volumen
settings-voice-volume = Voz
settings-voice-volume-about = El narrador y la lluvia que tapa los clics de noche.
settings-music-volume = Música
settings-music-volume-about = El lugar de cada juego tiene su propia melodía suave.
settings-cue-volume = Efectos
settings-cue-volume-about = Cartas, dados, relojes y los grandes momentos.
settings-curtain = La cortina
settings-hold-to-open = Mantener para abrir
settings-hold-to-open-about = Si se desactiva, la cortina se abre en dos pasos, para quien no puede mantener presionado.
settings-close-quarters = Poco espacio
settings-close-quarters-about = Los secretos se ven pequeños, al centro y sin colores de equipo, para sentarse hombro con hombro.
settings-laptop-stays = La computadora no se mueve
settings-laptop-stays-about = Si está conectada al televisor, la cortina llama a cada jugador para que se acerque.
settings-pace = Duración mínima del turno privado
settings-pace-about = Todos esperan lo mismo, para que un turno rápido no delate nada. El 100% son 3 segundos, y alrededor de 1.5 más por elección.

## Bots

bots = Bots
bots-count = Cuántos bots
bots-offer =
    { $count ->
        [one] ¿Falta gente? Agrega un bot
       *[other] ¿Falta gente? Agrega { $count } bots
    }
bots-about = Los bots actúan, hablan, mienten y votan. Solo saben lo que sabría una persona en su lugar.
bots-move = Presiona el asiento de una persona para sentar ahí a un bot. Los demás se mueven.
bots-names = Chispa, Píxel, Nova, Tuerca, Eco, Juno, Turbo, Mochi, Radar, Zigzag
bots-sharp = Astutos
bots-sharp-about = Sopesan todo lo que se dice, y sus lobos mienten bien.
bots-naive = Ingenuos
bots-naive-about = También razonan, pero sus lobos se delatan antes.
bots-random = Al azar
bots-random-about = Hacen cualquier jugada válida y no dan razones.

## Rule book and lesson

rules-search = Buscar en las reglas
rules-laptop = La computadora
rules-nothing-found = Ninguna página tiene esas palabras. Prueba con el nombre de un rol.
lesson = Aprender en un minuto
lesson-guided = Jugar una partida guiada
lesson-guided-about = Cinco minutos, a solas contra bots, con una pista en cada paso.
lesson-guided-left = Saliste de la partida guiada.
lesson-guest = Visitante
lesson-skip = Saltar
lesson-finish = ¡A jugar!
lesson-practice = Probar un turno

## The curtain

curtain-pass = Pasen la computadora a
curtain-alone = Te toca
curtain-come = Acércate a la computadora
curtain-turn = Turno de { $name }
curtain-hint =
    { $way ->
        [hold] Cuando solo tú veas la pantalla, mantén presionada la barra espaciadora o el mouse
       *[press] Cuando solo tú veas la pantalla, presiona la luna
    }
curtain-hint-glance =
    { $way ->
        [hold] Un vistazo, solo para ti: mantén la barra espaciadora o el mouse para ver, y suelta para pasar
       *[press] { curtain-hint }
    }
curtain-open = Solo yo veo. Abrir
lap-of = Vuelta { $lap } de { $laps }
notice-mirrors = ¿Esta pantalla está duplicada en un televisor o compartida? Todos verían cada turno privado. Usen el modo extendido.
notice-redealt = Alguien vio lo que no debía, así que se repartió de nuevo. Olviden su carta anterior.
notice-practice = Es solo una práctica, con jugadores inventados. Todos pueden mirar. Se sale con Esc.
old-deal-dropped = Se descartó el reparto anterior.

## A private turn

visit-title = { $game } · solo { $name } puede mirar
visit-escape = Esc lo oculta
what-you-know = Lo que sabes
nothing-yet = Nada más por ahora.
you-voted = Votaste por { $name }.
choose-then-confirm = Elige en la mesa y luego confirma.
picked-as = elección { $number }
choose-next = Falta otra elección.
choose-first = Primero elige algo.
do-nothing = No hacer nada
hunch-about = Una corazonada: es solo una suposición, no cambia nada y se puntúa al final.
done-in = Listo en { $seconds }
let-go = Suelta para pasar
let-go-in = No sueltes… { $seconds }
one-press = Un toque y queda decidido
one-press-in = Queda decidido en { $seconds }
visit-pick-of = { $number }/{ $of } · { $prompt }
start-over = Elegir de nuevo
hunch-pick-another = Acabas de elegir esto. Ahora elige algo distinto.
secret-more = Hay más debajo de tu carta.
tonights-roles = Los roles de esta noche
done-wait = Todos los turnos duran lo mismo, para que nadie distinga el tuyo de los demás.
look-again = Volver a mirar
look-again-who = ¿Quién quiere releer lo que se le mostró?
look-again-title = Esto es lo que se te mostró
look-again-about = Aquí no hay nada nuevo: así estaban las cosas cuando las viste.
take-back = Corregir
cannot-take-back = Ya no se puede corregir.
looked-again = Volvió a mirar: { $names }
look-again-is-told = La mesa sabrá quién miró.
curtain-looks-again = { $name } vuelve a mirar
curtain-has-been = ya tuvo su turno
game-ended = La partida terminó sin resultado.
hunch-sharpest = mejor olfato
hunch-was-right = { $hunch }: { $target }, acertó
hunch-was-wrong = { $hunch }: { $target }, falló

## The pause menu

paused = En pausa
resume = Volver al juego
pause-look-about = Releer los secretos propios, tras la cortina.
pause-redeal = Miró quien no debía
pause-redeal-about = Empezar de nuevo con la misma configuración y otro reparto.
pause-rules-about = Todos los roles y reglas. { KEY("rules") } lo abre donde sea.
pause-players-about = Corregir un nombre o elegir quién juega la próxima.
pause-settings-about = La cortina, la pantalla y el sonido.
pause-leave = Ir al inicio
pause-leave-about = La partida está guardada.
pause-leave-unsaved = La partida no está guardada: dura solo mientras Moontable siga abierto.

## Timers and the end

timer-running = { $purpose }
timer-paused = { $purpose } · en pausa
timer-over = { $purpose } · se acabó el tiempo
timer-paused-short = en pausa
timer-over-short = ¡tiempo!
moment-skip = Saltar
timer-pause = Pausar el reloj
timer-start = Iniciar el reloj
timer-extend = +1 min
phase-reveal = La revelación
reveal-hint =
    { $way ->
        [hold] Cuando todos vean la pantalla, mantengan presionada la barra espaciadora o el mouse
       *[press] Cuando todos vean la pantalla, presionen la luna
    }
reveal-open = Mostrar todo
hunches-title = ¿Quién acertó sus corazonadas?
hunches-none = En esta partida nadie tuvo corazonadas.

## Animals

animal-cat = Gato
animal-owl = Búho
animal-rabbit = Conejo
animal-butterfly = Mariposa
animal-turtle = Tortuga
animal-penguin = Pingüino
animal-bee = Abeja
animal-dog = Perro
animal-panda = Panda
animal-elephant = Elefante
animal-duck = Pato
animal-koala = Koala
animal-fish = Pez
animal-horse = Caballo
animal-pig = Cerdo
animal-snail = Caracol
animal-dolphin = Delfín
animal-kangaroo = Canguro
animal-ladybug = Mariquita
animal-sheep = Oveja
animal-bird = Pájaro
animal-jellyfish = Medusa
animal-snake = Serpiente
animal-mouse = Ratón

## History and pictures

history = Historial
pause-history-about = El marcador y los premios de hoy, y cada partida terminada.
save-picture = Guardar como imagen
pause-picture-about = Conserva la página que está ahora en la mesa.
picture-saved = Se guardó en { $file }
picture-not-saved = No se puede guardar la imagen en { $folder }. { $why }
settings-larger-text = Letra más grande
settings-larger-text-about = El texto crece un cuarto donde haya espacio.

## An unexpected error

trouble-title = Algo salió mal
trouble-in-game = La falla es de Moontable, no de ustedes. La partida se conserva como quedó tras la última respuesta y no se mostró ningún secreto.
trouble-outside = La falla es de Moontable, no de ustedes. Los jugadores y las partidas guardadas siguen como estaban.
trouble-log = Para reportar el error, los detalles están en { $file }
badge-won = ganó
