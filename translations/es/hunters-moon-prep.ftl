## Pasted rows

hunters-moon-prep-paste-ability = Pegar capacidades
hunters-moon-prep-paste-place = Pegar lugares
hunters-moon-prep-paste-hunter = Pegar cazadores
hunters-moon-prep-paste-here = Pega aquí las filas
hunters-moon-prep-paste-about = Copia filas de una hoja de cálculo. Con una fila de encabezados, las columnas pueden ir en cualquier orden. Sin ella, son:
hunters-moon-prep-paste-ability-about = Basta con el nombre. Escribe el daño como 2d6+1.
hunters-moon-prep-paste-place-about = Basta con el nombre. La última columna modifica allí las pruebas de ataque, por ejemplo −1.
hunters-moon-prep-paste-hunter-about = Basta con el nombre. Separa con comas las habilidades, los huecos, las capacidades y los objetos.
hunters-moon-prep-preview = Vista previa
hunters-moon-prep-add-rows = Agregar
hunters-moon-prep-found = Por agregar: { $new }. Ya existen y se completan: { $old }.
hunters-moon-prep-fills-in = ya existe
hunters-moon-prep-left-out = Se omite: { $what }
hunters-moon-prep-added = Filas agregadas: { $count }.
hunters-moon-prep-wrong-cell = Celda { $cell }: { $why }
hunters-moon-prep-too-long = «{ $value }» tiene más de { $most } caracteres.
hunters-moon-prep-no-number = «{ $value }» no es un número entero de { $least } a { $most }.
hunters-moon-prep-no-type = «{ $value }» no es un tipo. Escribe ataque, apoyo, auxiliar o pasiva.
hunters-moon-prep-no-skill = «{ $value }» no es una habilidad de la cuadrícula.
hunters-moon-prep-no-damage = «{ $value }» no es un daño como 2d6+1.
hunters-moon-prep-no-name = Esta fila no tiene nombre.
hunters-moon-prep-twice = «{ $value }» aparece dos veces.
hunters-moon-prep-no-headings = Ninguna columna se titula «Nombre». Agrega una fila de encabezados o copia las celdas directamente de la hoja.
hunters-moon-prep-too-wide = La fila { $row } tiene «{ $value }» después de la última columna.
hunters-moon-prep-row-count = Pega de 1 a { $most } filas, además de los encabezados.
hunters-moon-prep-group-general = General
hunters-moon-prep-group-aberrant = Aberrante
hunters-moon-prep-group-upper = Superior

## Headings of columns. The first is shown, and all are understood.

hunters-moon-prep-heading-name = Nombre, capacidad, lugar, cazador, personaje
hunters-moon-prep-heading-type = Tipo
hunters-moon-prep-heading-group = Grupo, categoría
hunters-moon-prep-heading-recoil = Contragolpe, costo, coste
hunters-moon-prep-heading-skill = Habilidad
hunters-moon-prep-heading-damage = Daño
hunters-moon-prep-heading-check = Prueba de ataque, modificador
hunters-moon-prep-heading-text = Texto, efecto, descripción, notas
hunters-moon-prep-heading-prize = Premio, premio oculto, objeto
hunters-moon-prep-heading-effect = Efecto, efecto del lugar
hunters-moon-prep-heading-clue = Pista
hunters-moon-prep-heading-about = Descripción
hunters-moon-prep-heading-attack = Pruebas de ataque, ataque, modificador
hunters-moon-prep-heading-player = Quién juega, jugador, jugadora
hunters-moon-prep-heading-background = Trasfondo
hunters-moon-prep-heading-family = Arma, familia de armas
hunters-moon-prep-heading-skills = Habilidades
hunters-moon-prep-heading-gaps = Huecos, huecos pintados
hunters-moon-prep-heading-abilities = Capacidades
hunters-moon-prep-heading-items = Objetos
hunters-moon-prep-heading-base = Moral base, moral
hunters-moon-prep-heading-story = Historia

## The story

hunters-moon-prep-read-opening = Para leer al comienzo
hunters-moon-prep-read-sundown = Antes del combate del anochecer
hunters-moon-prep-read-midnight = Antes del combate de medianoche
hunters-moon-prep-read-dawn = Antes del combate del amanecer
hunters-moon-prep-read-slain = Si la bestia cae
hunters-moon-prep-read-escaped = Si la bestia sobrevive
hunters-moon-prep-guided = Explicar las reglas sobre la marcha
hunters-moon-prep-scenario-about = Un escenario reúne estos textos y notas, tus tablas y los enemigos y lugares marcados para la próxima cacería.
hunters-moon-prep-export-scenario = Exportar el escenario
hunters-moon-prep-import-scenario = Importar un escenario
hunters-moon-prep-pick-portrait = Elegir un retrato
hunters-moon-prep-getting-ready = Quien dirige está preparando la cacería.
hunters-moon-prep-place-about = Una descripción pública, para leer en voz alta

## Items, backgrounds and tables

hunters-moon-prep-in-a-battle = En un combate aquí
hunters-moon-prep-whom = Para
hunters-moon-prep-whom-everybody = Todos
hunters-moon-prep-whom-hunters = Cazadores
hunters-moon-prep-whom-foes = Enemigos
hunters-moon-prep-items = Objetos
hunters-moon-prep-backgrounds = Trasfondos
hunters-moon-prep-add-item = Agregar un objeto
hunters-moon-prep-add-background = Agregar un trasfondo
hunters-moon-prep-held = Para quien tenga «{ $name }»
hunters-moon-prep-used-item = Al gastarlo
hunters-moon-prep-used-background = Al sublimar
hunters-moon-prep-table = Tabla
hunters-moon-prep-add-table = Agregar una tabla
hunters-moon-prep-new-table = Tabla { $number }
hunters-moon-prep-table-lines = Una entrada por línea
hunters-moon-prep-table-about = Pega una entrada por línea. Seis líneas sin número se tiran con 1d6. Numéralas de 2 a 12 para 2d6, o de 11 a 66 para d66. «2-4» abarca tres resultados.
hunters-moon-prep-table-dice = Se tira con { $dice }
hunters-moon-prep-aberrants = Tabla aberrante del escenario
hunters-moon-prep-aberrants-dropped = Ahora las capacidades aberrantes se tiran en las tablas de tu libro.
