## The list

hunters-moon-campaign-list-hint = Si diriges, abre una campaña o juega el escenario.
hunters-moon-campaign-yours = Tus campañas
hunters-moon-campaign-no-campaigns = Aún no hay ninguna. Una campaña guarda tus cazadores, enemigos y lugares de una cacería a otra. Crea una o importa un archivo de otra computadora.
hunters-moon-campaign-new = Nueva campaña
hunters-moon-campaign-holds-secrets = Sus enemigos, lugares y notas son solo para quien dirige. Gira la computadora para que los demás no la vean.
hunters-moon-campaign-recovered = Campaña recuperada
hunters-moon-campaign-sample = Un primer escenario
hunters-moon-campaign-sample-about = Cerca de una hora, para quien dirige y hasta cuatro más. Enseña sobre la marcha y no necesita el libro.
hunters-moon-campaign-play-sample = Jugar el escenario
hunters-moon-campaign-under-way = Cacería en curso
hunters-moon-campaign-hunt-count =
    { $count ->
        [0] Sin cacerías aún
        [one] 1 cacería
       *[other] { $count } cacerías
    }

## A campaign's tabs

hunters-moon-campaign-tab-prep = Cacería
hunters-moon-campaign-tab-abilities = Capacidades
hunters-moon-campaign-tab-switches = Reglas
hunters-moon-campaign-tab-book = Tu libro
hunters-moon-campaign-tab-past = Historial
hunters-moon-campaign-tab-files = Archivos
hunters-moon-campaign-hint-abilities = Anota las capacidades que usa tu grupo. Las violetas son provisionales o solo tienen nombre.
hunters-moon-campaign-hint-switches = Desactiva lo que tu grupo no use y luego muestra el resto a la mesa.
hunters-moon-campaign-hint-book = Compara estos valores con tu libro: no pudimos confirmarlos.
hunters-moon-campaign-hint-past = Abre una cacería para leer su registro.
hunters-moon-campaign-hint-files = Cada cambio se guarda al instante. Exporta la campaña para llevarla a otro lado.
hunters-moon-campaign-to-prep = Preparar la cacería

## The next hunt

hunters-moon-campaign-column-hunter = Cazadores
hunters-moon-campaign-column-foe = Enemigos
hunters-moon-campaign-column-place = Lugares
hunters-moon-campaign-add-hunter = Agregar cazador
hunters-moon-campaign-add-foe = Agregar enemigo
hunters-moon-campaign-add-place = Agregar lugar
hunters-moon-campaign-empty-hunter = Cada persona crea uno: nombre, habilidades, trasfondo, arma y capacidades.
hunters-moon-campaign-empty-foe = Crea la bestia sin que la mesa mire. Empieza cada cacería como nueva.
hunters-moon-campaign-empty-place = Basta un nombre. Un lugar también puede ocultar un premio, un efecto y una pista.
hunters-moon-campaign-in-this-hunt = En la próxima cacería
hunters-moon-campaign-slot = Ponerlo en la tabla secreta de combate: anochecer, medianoche y amanecer. El azar llena el resto.
hunters-moon-campaign-unslot = Quitarlo de la tabla de combate
hunters-moon-campaign-table-full = La tabla de combate está llena. Quita antes otro lugar.
hunters-moon-campaign-lacks-hunter = Agrega o marca un cazador por persona.
hunters-moon-campaign-lacks-foe = Agrega o marca la bestia que van a cazar.
hunters-moon-campaign-lacks-place = La fase de drama necesita { $least } lugares. Agrega más o desactívala en «Reglas».
hunters-moon-campaign-ready = Todo listo. Marca quién juega hoy y empieza. La carne guardada se puede usar tras empezar.
hunters-moon-campaign-under-way-hint = Hay una cacería en curso con su propia copia de las fichas: lo que cambies aquí vale desde la siguiente.
hunters-moon-campaign-start = Empezar la cacería
hunters-moon-campaign-continue = Seguir la cacería

## Editors

hunters-moon-campaign-name = Nombre
hunters-moon-campaign-delete = Borrar
hunters-moon-campaign-deleted = Se borró «{ $name }».
hunters-moon-campaign-remove = Quitar
hunters-moon-campaign-copy = Hacer una copia
hunters-moon-campaign-pick-one = Elige una opción.
hunters-moon-campaign-pick-or-type = Elige una opción o escribe otro nombre.
hunters-moon-campaign-search = Buscar
hunters-moon-campaign-search-or-new = Busca o escribe un nombre nuevo
hunters-moon-campaign-add-own = Usar este nombre
hunters-moon-campaign-new-hunter = Cazador { $number }
hunters-moon-campaign-new-foe = Enemigo { $number }
hunters-moon-campaign-new-place = Lugar { $number }
hunters-moon-campaign-another-hunter = Otro cazador
hunters-moon-campaign-another-place = Otro lugar
hunters-moon-campaign-sheet-hint = Presiona una habilidad para aprenderla, o entre columnas para pintar un hueco.
hunters-moon-campaign-skill-count = Habilidades: { $count }. Cada número es la dificultad en 2d6. Las redondeadas son partes del cuerpo.
hunters-moon-campaign-skills-full = Un cazador tiene como máximo { $most } habilidades. Quita una antes.
hunters-moon-campaign-about-avenger = Sublimación: duplica el daño de un ataque propio.
hunters-moon-campaign-about-manhunter = Sublimación: todos los cazadores hacen más daño este asalto.
hunters-moon-campaign-about-magus = Sublimación: un cambio que anotas según tu libro.
hunters-moon-campaign-add-ability = Agregar capacidad
hunters-moon-campaign-link = Vincular a una parte del cuerpo
hunters-moon-campaign-more = Más
hunters-moon-campaign-gear = Armas, objetos y carne
hunters-moon-campaign-gear-hint = Presiona un arma para equiparla. Aquí nada cuesta carne.
hunters-moon-campaign-add-weapon = Agregar arma
hunters-moon-campaign-add-upgrade = Agregar mejora
hunters-moon-campaign-add-item = Agregar objeto
hunters-moon-campaign-die-result = Salió un { $face }
hunters-moon-campaign-tool = Tipo herramienta
hunters-moon-campaign-retire = Retirar a este cazador
hunters-moon-campaign-revive = Devolver al juego
hunters-moon-campaign-ability = Capacidad
hunters-moon-campaign-new-ability = Nueva capacidad
hunters-moon-campaign-ability-hint = Basta un nombre. La aplicación calcula todo lo demás que anotes.
hunters-moon-campaign-ability-text = Cualquier otro efecto; se muestra al usarla
hunters-moon-campaign-type = Tipo
hunters-moon-campaign-group = Grupo
hunters-moon-campaign-skill = Habilidad indicada
hunters-moon-campaign-no-check = Sin prueba
hunters-moon-campaign-free-skill = Libre
hunters-moon-campaign-limit = Límite
hunters-moon-campaign-same-as = Versión de
hunters-moon-campaign-damage-dice = Dados de daño
hunters-moon-campaign-damage-bonus = Bono de daño
hunters-moon-campaign-held-by = Está en la ficha de { $who }. Quítala antes de ahí.
hunters-moon-campaign-reset = Olvidar los cambios
hunters-moon-campaign-was-reset = «{ $name }» volvió a sus valores iniciales.
hunters-moon-campaign-book-agrees = Coincide con mi libro
hunters-moon-campaign-change-hint = Indica qué suma o resta a la ficha.
hunters-moon-campaign-place = Ficha de lugar
hunters-moon-campaign-place-hint = El nombre y la descripción son públicos. Lo demás es secreto y puede quedar vacío.
hunters-moon-campaign-item = Objeto
hunters-moon-campaign-prize-about = Se encuentra al registrar.
hunters-moon-campaign-clue-about = Se descubre al indagar: un punto débil, un hábito, un indicio.
hunters-moon-campaign-effect-about = Se descubre al explorar, y se muestra a todos si aquí hay un combate.
hunters-moon-campaign-effect-use = Si un cazador lo usa en el rastreo
hunters-moon-campaign-on-the-hunter = Al cazador

## House rules and book numbers

hunters-moon-campaign-show-players = Mostrar a la mesa
hunters-moon-campaign-in-force = Reglas de la casa vigentes
hunters-moon-campaign-none-in-force = No hay ninguna regla de la casa activada.
hunters-moon-campaign-book-thresholds = Umbrales de emoción
hunters-moon-campaign-thresholds-wrong = Escribe números crecientes, como 10 20 30.
hunters-moon-campaign-book-wound-rule = Cuándo hiere el daño
hunters-moon-campaign-wound-about = La moral queda en 0 y esta cantidad alcanza la moral base más el margen.
hunters-moon-campaign-wound-amount = Cantidad
hunters-moon-campaign-wound-leftover = El sobrante
hunters-moon-campaign-wound-leftover-about = Lo que la moral no pudo absorber.
hunters-moon-campaign-wound-whole = Todo el daño
hunters-moon-campaign-wound-whole-about = Sin importar cuánto absorbió la moral.
hunters-moon-campaign-wound-empty = Solo con moral 0
hunters-moon-campaign-wound-empty-about = Todo el daño, si la moral ya estaba en 0.
hunters-moon-campaign-book-wound-margin = Margen
hunters-moon-campaign-book-dawn-death = Se puede morir al amanecer
hunters-moon-campaign-book-aux-limit = Auxiliares propias por ataque
hunters-moon-campaign-book-drama-cycles = Ciclos de drama
hunters-moon-campaign-book-ability-cap = Máximo de capacidades
hunters-moon-campaign-book-passion-face = La pasión gira un dado a
hunters-moon-campaign-book-hindered-mod = Entorpecido: toda prueba
hunters-moon-campaign-book-bound-mod = Atrapado: esquivas
hunters-moon-campaign-book-atrophy-mod = Retraimiento: ataques
hunters-moon-campaign-book-bleeding-loss = Sangrado: moral perdida
hunters-moon-campaign-book-burning-loss = En llamas: moral perdida
hunters-moon-campaign-guesses = Otros valores provisionales
hunters-moon-campaign-guesses-about = La moral base empieza en 6, o 9 en un enemigo. Nuestros tres objetos están en «Objetos, tablas». Y estas capacidades:

## Past hunts

hunters-moon-campaign-no-hunts = Aún no hay cacerías terminadas. Cada una se guarda aquí con su registro.
hunters-moon-campaign-hunt-number = Cacería { $number }
hunters-moon-campaign-slain = Presa: { $names }
hunters-moon-campaign-none-slain = No cayó ninguna bestia

## Files

hunters-moon-campaign-notes = Notas de quien dirige
hunters-moon-campaign-import = Importar campaña
hunters-moon-campaign-imported = «{ $name }» se importó como una campaña nueva.
hunters-moon-campaign-export = Exportar a un archivo
hunters-moon-campaign-export-about = Un archivo guarda toda la campaña, con sus secretos. Importarlo nunca sobrescribe otra.
hunters-moon-campaign-pdf = Guardar en PDF
hunters-moon-campaign-kind-json = Archivo de Moontable
hunters-moon-campaign-kind-pdf = Documento PDF
hunters-moon-campaign-delete-campaign = Borrar esta campaña
hunters-moon-campaign-backups = Copias de seguridad
hunters-moon-campaign-backups-about = La campaña tal como quedó en cada uno de los últimos 14 días en que cambió. Restaurar se puede deshacer.
hunters-moon-campaign-restore = Restaurar esta copia
hunters-moon-campaign-changed-since = La campaña cambió después, y deshacer esto borraría ese cambio.
hunters-moon-campaign-restored = La campaña volvió a como estaba el { $day }.
hunters-moon-campaign-open-latest = Abrir la más reciente
hunters-moon-campaign-abandon = Abandonarla
hunters-moon-campaign-abandoned = Se abandonó la cacería. Las fichas siguen como estaban antes.
hunters-moon-campaign-meat-count = Carne ×{ $count }

## The story, things, and parts as files

hunters-moon-campaign-tab-story = Historia
hunters-moon-campaign-tab-things = Objetos, tablas
hunters-moon-campaign-hint-story = Cada texto aparece en tu pantalla cuando toca leerlo en voz alta.
hunters-moon-campaign-hint-things = Anota una vez qué hace un objeto o un trasfondo, y la aplicación lo aplica.
hunters-moon-campaign-export-hunter = Exportar
hunters-moon-campaign-import-hunter = Importar un cazador
hunters-moon-campaign-import-scenario = Importar un escenario
hunters-moon-campaign-part-imported = Se importó «{ $name }».
hunters-moon-campaign-scenario-file = { $name } (escenario)
hunters-moon-campaign-save-log = Guardar como texto
hunters-moon-campaign-kind-txt = Archivo de texto
