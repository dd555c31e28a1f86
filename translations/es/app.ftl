## Games

game-one-night = Una Noche
game-expedition = Expedición de los Lobos
game-mafia = Mafia
game-demon-king = Rey Demonio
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
player-count = Este juego es para { $least } a { $most } jugadores, no para { $count }.
unknown-game = No hay ningún juego llamado «{ $game }». Los juegos son: { $games }.
unknown-role = No hay ningún rol llamado «{ $role }».

## Names

name-empty = Primero escribe un nombre.
name-too-long = «{ $name }» tiene más de { $most } caracteres.
name-taken = Ya hay alguien que se llama «{ $name }».
roster-full = La lista está llena: caben { $most } jugadores.

## Files

field-missing = Falta «{ $field }».
field-unknown = «{ $field }» no es una clave conocida.
field-wrong = «{ $field }» no puede ser { $value }.
not-text = No es texto UTF-8 ni UTF-16.
json-broken = Su JSON está dañado en la línea { $line }, columna { $column }.
json-broken-line = Su JSON está dañado en la columna { $column }.
json-too-deep = Su JSON tiene más de 200 niveles de anidación.
file-empty = El archivo está vacío.
file-foreign = No es el tipo de archivo de Moontable que va ahí.
file-forbidden = No tienes permiso para leerlo.
file-too-big = Pesa más de { $megabytes } MB.
file-newer = Lo escribió un Moontable más nuevo (formato { $version }; este lee hasta el { $known }). Actualízalo para abrirlo.
file-newer-game = Su juego, «{ $game }», necesita un Moontable más nuevo.
disk-full = El disco está lleno.
folder-read-only = La carpeta es de solo lectura.
system-error = El sistema dice: { $error }.
file-set-aside = No se pudo abrir { $file }. { $why } Quedó guardado, sin cambios, en { $folder }.
file-left-alone = No se pudo abrir { $file }. { $why } No se guardará nada encima.
roster-restored = Se recuperaron los jugadores de la copia { $file }.
not-saved = Moontable no puede guardar en { $folder }. { $why } Pueden seguir jugando, pero no cierren la aplicación.
saved-again = Ya se puede guardar otra vez.
