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

## Files

field-missing = Falta «{ $field }».
field-unknown = «{ $field }» no es una clave conocida.
field-not-whole = «{ $field }» no puede ser { $value }. Escribe un número entero, sin punto ni comillas.
field-wrong = «{ $field }» no puede ser { $value }.
not-text = No es texto UTF-8 ni UTF-16.
json-broken = Su JSON está dañado en la línea { $line }, columna { $column }.
json-broken-line = Su JSON está dañado en la columna { $column }.
json-too-deep = Su JSON tiene más de 200 niveles de anidación.
disk-full = El disco está lleno.
folder-read-only = La carpeta es de solo lectura.
system-error = El sistema dice: { $error }.
files-set-aside = No se pudieron abrir { $count } archivos, como { $file }. { $why } No se borró nada: los que no sirven están en { $folder }.
files-left-alone = No se pudieron abrir { $count } archivos, como { $file }. { $why } No se guardará nada encima.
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

## Bots

bots = Bots

## Rule book

rules-search = Buscar en las reglas
rules-laptop = La computadora
rules-nothing-found = Ninguna página tiene esas palabras. Prueba con el nombre de un rol.
lesson = Aprender en un minuto

## The curtain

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
game-ended = La partida terminó sin resultado.
hunch-sharpest = mejor olfato
hunch-was-right = { $hunch }: { $target }, acertó
hunch-was-wrong = { $hunch }: { $target }, falló

## The pause menu

paused = En pausa
resume = Volver al juego

## The end

moment-skip = Saltar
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
save-picture = Guardar como imagen
picture-saved = Se guardó en { $file }
picture-not-saved = No se puede guardar la imagen en { $folder }. { $why }

## An unexpected error

trouble-title = Algo salió mal
trouble-in-game = La falla es de Moontable, no de ustedes. La partida se conserva como quedó tras la última respuesta y no se mostró ningún secreto.
trouble-outside = La falla es de Moontable, no de ustedes. Los jugadores y las partidas guardadas siguen como estaban.
trouble-log = Para reportar el error, los detalles están en { $file }
badge-won = ganó
