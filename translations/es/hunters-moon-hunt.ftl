## The frame

hunters-moon-hunt-master = Director de juego
hunters-moon-hunt-escape = Esc muestra la vista pública
hunters-moon-hunt-public-view = Vista pública
hunters-moon-hunt-hold =
    { $way ->
        [press] Para dirigir, presiona la luna
       *[other] Para dirigir, mantén presionada la luna o Espacio
    }
hunters-moon-hunt-log = Registro
hunters-moon-hunt-log-title = Registro, desde lo más reciente
hunters-moon-hunt-struck = (Deshecho) { $line }
hunters-moon-hunt-shared = { $line } — { $secret }
hunters-moon-hunt-earlier = Anteriores
hunters-moon-hunt-later = Posteriores
hunters-moon-hunt-redo = Rehacer
hunters-moon-hunt-cancel = Cancelar
hunters-moon-hunt-apply = Aplicar
hunters-moon-hunt-sure = Antes de seguir
hunters-moon-hunt-refused = Las reglas no lo permiten
hunters-moon-hunt-anyway = Permitir de todos modos
hunters-moon-hunt-anyway-about = Puedes permitirlo de todos modos. Quedará en el registro como decisión del director.
hunters-moon-hunt-finish-first = Primero termina o cancela esta acción.
hunters-moon-hunt-yes = Sí
hunters-moon-hunt-no = No

## Rows

hunters-moon-hunt-acted = Ya actuó
hunters-moon-hunt-asked = Le toca
hunters-moon-hunt-hidden = Sin revelar
hunters-moon-hunt-secret-prizes =
    { $count ->
        [one] Un premio secreto
       *[other] { $count } premios secretos
    }
hunters-moon-hunt-fresh-count = Carne: { $count }

## Each phase

hunters-moon-hunt-task-prep = Prepara la cacería
hunters-moon-hunt-task-encounter = Narra y elige el ánimo de cada cazador
hunters-moon-hunt-task-drama = Elige a quién le toca
hunters-moon-hunt-task-tracking = Elige a cada cazador y, al final, a la bestia
hunters-moon-hunt-task-battle = Elige quién actúa
hunters-moon-hunt-task-all-acted = Ya actuaron todos
hunters-moon-hunt-task-battle-over = Un bando quedó fuera del combate
hunters-moon-hunt-task-aftermath = Reparte el botín
hunters-moon-hunt-task-escaped = La bestia escapó
hunters-moon-hunt-task-done = Elige qué se conserva en la campaña
hunters-moon-hunt-about-prep = Elige a un cazador a la izquierda para gastar carne guardada o leer su ficha.
hunters-moon-hunt-about-encounter = Con el descontrol, la ira se vuelve frenesí y el miedo, retraimiento.
hunters-moon-hunt-about-drama = Cada cazador visita un lugar y realiza allí hasta dos acciones.
hunters-moon-hunt-about-tracking = Cada cazador va a un lugar y realiza una acción. Después, anota la de la bestia.
hunters-moon-hunt-about-battle = Tú decides cuándo se retira la bestia. Arrastra las filas para fijar el orden.
hunters-moon-hunt-about-aftermath = Elige a un cazador para comer, mejorar un arma, guardar carne o darle el título de MVP.
hunters-moon-hunt-about-escaped = Cada cazador que la dejó escapar tira una penalización por huida.
hunters-moon-hunt-about-done = Estos son los cambios desde el inicio de la cacería. Desmarca los que eran solo por esta noche.
hunters-moon-hunt-yet-to-act = Faltan por actuar
hunters-moon-hunt-extra-left = Con una acción adicional en este asalto
hunters-moon-hunt-reveal = Revelar a la mesa
hunters-moon-hunt-reveal-to-table = Sin revelar. Presiona lo que quieras mostrar a la mesa
hunters-moon-hunt-every-place = Todos los lugares
hunters-moon-hunt-next-turn = Sigue: { $who }
hunters-moon-hunt-all-check = Prueba para todos
hunters-moon-hunt-all-check-title = Elige la habilidad que tirarán todos los cazadores
hunters-moon-hunt-end-round = Terminar el asalto
hunters-moon-hunt-end-battle = Terminar el combate
hunters-moon-hunt-obstructed = La bestia está obstaculizada: su acción no tendrá efecto.
hunters-moon-hunt-manhunter = En este asalto, los ataques de los cazadores hacen +{ $amount } de daño.
hunters-moon-hunt-public = público
hunters-moon-hunt-known-to = lo sabe: { $who }
hunters-moon-hunt-by-chance = Al azar
hunters-moon-hunt-included = Incluido
hunters-moon-hunt-nullified = Anulado
hunters-moon-hunt-beast-here = La bestia está aquí
hunters-moon-hunt-found = Hallado: { $what }

## A picked sheet

hunters-moon-hunt-turn-any = ¿Qué hace { $who }?
hunters-moon-hunt-turn-battle = { $who }: elige un ataque y su objetivo
hunters-moon-hunt-turn-drama = ¿Adónde va { $who }?
hunters-moon-hunt-turn-tracking = { $who }: elige un lugar y una acción
hunters-moon-hunt-attack = Atacar a { $who }
hunters-moon-hunt-attack-all = Atacar a todos los enemigos
hunters-moon-hunt-auxiliaries = Sumar una auxiliar, propia o prestada
hunters-moon-hunt-spend-extra = Gastar una acción adicional
hunters-moon-hunt-recoil = Contragolpe { $amount }
hunters-moon-hunt-mutate = Mutar
hunters-moon-hunt-flee = Huir
hunters-moon-hunt-belongings = Pertenencias
hunters-moon-hunt-any-time = En cualquier momento
hunters-moon-hunt-at-the-table = En la mesa
hunters-moon-hunt-picks =
    { $count ->
        [one] Elige un objeto
       *[other] Elige { $count } objetos
    }
hunters-moon-hunt-pick-count = Objetos por elegir
hunters-moon-hunt-spend = Gastar: { $what }
hunters-moon-hunt-equip = Equipar: { $what }
hunters-moon-hunt-give = Dar algo
hunters-moon-hunt-share-one = Compartir: { $what }
hunters-moon-hunt-sheet = Ficha y pruebas
hunters-moon-hunt-sheet-title = { $who }: elige una habilidad para hacer una prueba
hunters-moon-hunt-change = Cambiar la ficha
hunters-moon-hunt-harm = Daño sin ataque
hunters-moon-hunt-edit = Nombre y equipo
hunters-moon-hunt-real-dice = Usa dados reales
hunters-moon-hunt-shares-all = Comparte todo secreto
hunters-moon-hunt-absent = Su jugador se fue
hunters-moon-hunt-move-up = Subir en el orden
hunters-moon-hunt-move-down = Bajar en el orden
hunters-moon-hunt-go = Va a
hunters-moon-hunt-name-skill = { $what }: indica la habilidad o sortéala
hunters-moon-hunt-random-skill = Habilidad al azar
hunters-moon-hunt-act-search = Busca el premio. Tú indicas la habilidad.
hunters-moon-hunt-act-survey = Descubre el efecto. Habilidad de entorno al azar.
hunters-moon-hunt-act-inquire = Descubre la pista. Habilidad de sociedad al azar.
hunters-moon-hunt-act-include = Habrá un combate aquí. Juzga si la habilidad encaja.
hunters-moon-hunt-act-nullify = Anula su efecto. Juzga si la habilidad encaja.
hunters-moon-hunt-act-obstruct = Cancela la acción de la bestia.
hunters-moon-hunt-act-relocate = Lleva el combate a otro lugar.
hunters-moon-hunt-act-weakness = Revela el punto débil.
hunters-moon-hunt-act-habit = Revela el hábito.
hunters-moon-hunt-act-practice = Tú decides la recompensa.
hunters-moon-hunt-act-location = Usa el efecto de este lugar.
hunters-moon-hunt-act-known = { $who } ya lo sabe.
hunters-moon-hunt-act-public = Ya se reveló.
hunters-moon-hunt-act-obstructed = La bestia ya no actuará.
hunters-moon-hunt-act-lasting = No hace falta: ya rige en el combate.
hunters-moon-hunt-beast-action = Anotar su acción
hunters-moon-hunt-beast-about = Un cambio para los cazadores y otro para la bestia.
hunters-moon-hunt-beast-title = Lo que hace { $who }
hunters-moon-hunt-on-hunters = A los cazadores
hunters-moon-hunt-on-itself = A la bestia
hunters-moon-hunt-targets = Objetivos (a quien esté en otro lugar no le afecta)

## Changes

hunters-moon-hunt-change-title = Deja la ficha de { $who } como debe quedar
hunters-moon-hunt-wound-events = Heridas
hunters-moon-hunt-wound-parts = Partes por herida
hunters-moon-hunt-lethal = Exige prueba de muerte

## Rolls and replies

hunters-moon-hunt-ask-check = { $who } · { $what }
hunters-moon-hunt-ask-draw = { $who } sortea una habilidad
hunters-moon-hunt-ask-mutation = { $who } tira en la tabla de mutación
hunters-moon-hunt-ask-aberrant = { $who } sortea una capacidad aberrante
hunters-moon-hunt-ask-price = { $who } tira la penalización por huida
hunters-moon-hunt-ask-cure = ¡Especial! { $who } puede curar un estado
hunters-moon-hunt-ask-defence = ¿Cómo se defiende { $who }?
hunters-moon-hunt-ask-damage = { $who } tira el daño contra { $what }
hunters-moon-hunt-ask-last-call = Último aviso: ¿alguien sublima?
hunters-moon-hunt-ask-no-victim = El ataque no alcanza a nadie
hunters-moon-hunt-ask-wound = { $who } sufre una herida: tira para ver dónde
hunters-moon-hunt-ask-part = { $what } elige dónde hiere a { $who }
hunters-moon-hunt-ask-any-part = Elige dónde sufre la herida { $who }
hunters-moon-hunt-ask-save = { $who } · { $what }
hunters-moon-hunt-ask-action = { $who } en { $what }: acción { $number } de 2
hunters-moon-hunt-ask-curtain = { $who } tiene algo que leer en privado
hunters-moon-hunt-ask-mvp = ¿Nombras MVP antes de la primera tirada?
hunters-moon-hunt-ask-reroll = { $who } es MVP: ¿repite este dado?
hunters-moon-hunt-ask-convert = { $who } obtiene { $what }. ¿Convierte una capacidad?
hunters-moon-hunt-reply-roll = Tirar
hunters-moon-hunt-reply-dodge = Esquivar
hunters-moon-hunt-reply-block = { $who } bloquea
hunters-moon-hunt-reply-apply = Aplicar el daño
hunters-moon-hunt-reply-finish-attack = Terminar el ataque
hunters-moon-hunt-reply-break = Romper el arma
hunters-moon-hunt-break-about = No hay herida, pero se pierde el arma.
hunters-moon-hunt-reply-end = Terminar el turno
hunters-moon-hunt-reply-read = Leer los secretos ahora
hunters-moon-hunt-reply-name = { $who }
hunters-moon-hunt-reply-keep = Conservar el dado
hunters-moon-hunt-reply-reroll = Repetir la tirada
hunters-moon-hunt-reply-none-defence = Sin defensa
hunters-moon-hunt-reply-none-cure = No curar nada
hunters-moon-hunt-reply-none-mvp = Sin MVP
hunters-moon-hunt-reply-none-convert = No convertir nada
hunters-moon-hunt-convert = Convertir { $what }
hunters-moon-hunt-convert-about = La capacidad que se convierte se cambia por una habilidad nueva.
hunters-moon-hunt-learn-skill = Elige la habilidad que aprende a cambio
hunters-moon-hunt-learn-none = No aprender ninguna
hunters-moon-hunt-dice-pool = { $count }d6
hunters-moon-hunt-needs = Necesita { $target }
hunters-moon-hunt-force = Éxito forzado
hunters-moon-hunt-pick-skill = Presiona otra habilidad para indicarla.
hunters-moon-hunt-pick-start = Presiona una habilidad aprendida para partir de ella.
hunters-moon-hunt-draw-about = El primer dado da la columna y los otros dos, la fila.
hunters-moon-hunt-roll-about = Presiona «Tirar» o escribe abajo lo que salió en tus dados.
hunters-moon-hunt-type-dice = Dados reales: { $example } ⏎
hunters-moon-hunt-bad-dice =
    { $count ->
        [one] Escribe un número del 1 al 6.
       *[other] Escribe { $count } números, cada uno del 1 al 6.
    }
hunters-moon-hunt-will-take = { $who } recibirá { $amount } de daño
hunters-moon-hunt-sublimation = Sublimación
hunters-moon-hunt-sublimate-avenger = Gasta 1 de pasión para duplicar el daño de un ataque propio.
hunters-moon-hunt-sublimate-manhunter = Gasta 1 de pasión: los cazadores hacen más daño en este asalto.
hunters-moon-hunt-sublimate-entered = Gasta 1 de pasión y anota el efecto que indica tu libro.
hunters-moon-hunt-passion-about = { $who } gasta 1 de pasión para girar este dado.†
hunters-moon-hunt-object = Objetar
hunters-moon-hunt-object-about = Vuelve a antes del daño para que alguien pueda sublimar.

## Secrets

hunters-moon-hunt-hand-over = Pasar la computadora
hunters-moon-hunt-hand-over-about = Tu vista se cierra y la cortina llama a { $who }, que lee lo que encontró y decide si lo comparte.
hunters-moon-hunt-keep = Guardar el secreto
hunters-moon-hunt-share = Compartir con todos
hunters-moon-hunt-share-which = Si compartes, será esto
hunters-moon-hunt-what-you-know = Lo que descubriste
hunters-moon-hunt-know-nothing = Nada todavía.

## The aftermath

hunters-moon-hunt-carve = Una pieza de { $what } ({ $who }) es para
hunters-moon-hunt-piece-each = Una pieza a cada uno
hunters-moon-hunt-holds-meat = Tienen carne fresca por usar
hunters-moon-hunt-no-meat = No tiene carne.
hunters-moon-hunt-no-weapon = No hay arma que mejorar.
hunters-moon-hunt-eat = Comer la carne
hunters-moon-hunt-eat-aberrant = Comer: capacidad aberrante
hunters-moon-hunt-eat-learn = Comer: elegir una capacidad
hunters-moon-hunt-store = Guardar
hunters-moon-hunt-stored = En reserva: { $what } × { $count }
hunters-moon-hunt-upgrade = Mejorar un arma
hunters-moon-hunt-upgrade-ability = Elige la capacidad que lleva
hunters-moon-hunt-upgrade-carries = Con una capacidad
hunters-moon-hunt-upgrade-own = O el nombre de otra mejora de tu libro
hunters-moon-hunt-upgrade-unnamed = Primero escribe el nombre de la mejora.
hunters-moon-hunt-mvp-is = { $who } es MVP.
hunters-moon-hunt-mvp-none = Ningún ataque dio el título de MVP. Puedes otorgarlo.
hunters-moon-hunt-mvp-name = Nombrar MVP
hunters-moon-hunt-mvp-hand-over = Recibir el título de MVP
hunters-moon-hunt-mvp-title = El título pasa a { $who }
hunters-moon-hunt-mvp-reason = El motivo de la cesión
hunters-moon-hunt-mvp-fair = El motivo es justo
hunters-moon-hunt-price-about = Solo se calcula el 5. Aplica los demás resultados según tu libro.
hunters-moon-hunt-finish = Guardar en la campaña
hunters-moon-hunt-carry-nothing = Ninguna ficha cambió. La campaña conserva el registro.
hunters-moon-hunt-carry-missing = Falta la campaña de esta cacería. Al guardar se recupera de su última copia de seguridad o, si no hay, de esta cacería.
hunters-moon-hunt-carry-practice = Esto es solo una práctica, así que no se guarda nada.
hunters-moon-hunt-carry-unsaved = No se pudo guardar la campaña, así que la cacería sigue abierta. Inténtalo de nuevo.
hunters-moon-hunt-end = Fin de la cacería
hunters-moon-hunt-end-hunters = La bestia cayó
hunters-moon-hunt-end-beast = La bestia sigue viva
hunters-moon-hunt-survived = Sobrevivió
hunters-moon-hunt-to-campaign = Volver a la campaña

## Overrides

hunters-moon-hunt-set-phase = Fijar la fase
hunters-moon-hunt-add-foe = Agregar un enemigo
hunters-moon-hunt-set-place = Editar un lugar
hunters-moon-hunt-set-table = Lugares de combate
hunters-moon-hunt-set-ability = Editar una capacidad
hunters-moon-hunt-set-rules = Reglas de la casa
hunters-moon-hunt-set-book = Valores del libro
hunters-moon-hunt-call-off = Terminar antes la cacería
hunters-moon-hunt-call-off-about = Pasa al desenlace.
hunters-moon-hunt-time = Momento de la noche
hunters-moon-hunt-foes-known = Una copia de
hunters-moon-hunt-foes-blank = Una ficha en blanco
hunters-moon-hunt-table-about = Las casillas se llenan desde la primera. El azar completa el resto.
hunters-moon-hunt-skills = Habilidades
hunters-moon-hunt-gaps = Huecos
hunters-moon-hunt-name = Nombre
hunters-moon-hunt-mutated = Mutación
hunters-moon-hunt-berserk-count = Descontroles

## Small words

hunters-moon-hunt-picked-part = (elige quien ataca)
hunters-moon-hunt-wound-test = † El umbral de herida es provisional. Cámbialo en «Improvisar», «Valores del libro».
hunters-moon-hunt-put-out = Habilidades inutilizables: { $skills }
hunters-moon-hunt-drag-to-place = Arrastra la fila de cada cazador a un lugar

## Improvising

hunters-moon-hunt-improvise = Improvisar
hunters-moon-hunt-improvise-waits = La acción en curso espera y continúa después.
hunters-moon-hunt-the-hunt = Toda la cacería
hunters-moon-hunt-free-check = Hacer una prueba
hunters-moon-hunt-exact = Solo corregir: no se aplican reglas
hunters-moon-hunt-bonus = Bonificar o penalizar
hunters-moon-hunt-bonus-about = Se suma sola a la próxima tirada de su tipo y se gasta.
hunters-moon-hunt-bonus-check = Próxima prueba
hunters-moon-hunt-bonus-damage = Próximo daño
hunters-moon-hunt-bonus-check-due = Próxima prueba { $amount }
hunters-moon-hunt-bonus-damage-due = Próximo daño { $amount }
hunters-moon-hunt-note = Una nota en el registro
hunters-moon-hunt-note-secret = Solo para mí
hunters-moon-hunt-join = Se une un cazador
hunters-moon-hunt-join-known = De la campaña
hunters-moon-hunt-join-like = Alguien nuevo que pelea como
hunters-moon-hunt-join-new = Desde cero
hunters-moon-hunt-set-things = Objetos y tablas
hunters-moon-hunt-item-unknown = Anota lo que hace.
hunters-moon-hunt-use-order = Usar como orden
hunters-moon-hunt-use-order-about = Quienes la superaron actúan antes que los enemigos; los demás, después.
hunters-moon-hunt-go-back = Volver aquí
hunters-moon-hunt-go-back-about = Se deshace todo esto. «Rehacer» lo recupera mientras no hagas nada nuevo.
hunters-moon-hunt-save-log = Guardar como texto
hunters-moon-hunt-substitute = Partir de otra habilidad
hunters-moon-hunt-will-wound = Causará una herida.
hunters-moon-hunt-no-wound = No causará herida.
hunters-moon-hunt-wound-takes = Para herir hace falta llegar a { $amount }.
hunters-moon-hunt-carved = { $what }: ya es de { $who }
hunters-moon-hunt-carry-joined = { $who } se unió esta noche y se queda en la campaña.
hunters-moon-hunt-ask-item = { $who } tira el daño de { $what }
hunters-moon-hunt-aberrant-die-1 = El primero de tres dados da la tabla: impar, la básica; par, Slaughter Cycle.
hunters-moon-hunt-aberrant-die-2 = El segundo de tres dados da la categoría dentro de esa tabla.
hunters-moon-hunt-aberrant-die-3 = El último dado da la capacidad dentro de esa categoría.
hunters-moon-hunt-aberrant-face = Este { $face } da: { $what }

## Dice and tables

hunters-moon-hunt-dice-line = Tirar: 2d6+1>=8 ⏎
hunters-moon-hunt-secret-line = En secreto: 2d6 ⏎
hunters-moon-hunt-rolls-open = Tiradas a la vista. Presiona para tirar en secreto
hunters-moon-hunt-rolls-secret = Tiradas secretas. Presiona para tirar a la vista
hunters-moon-hunt-in-secret = En secreto
hunters-moon-hunt-tables = Tablas
hunters-moon-hunt-tables-about = Presiona una tabla para tirar en ella.
hunters-moon-hunt-no-tables = Aún no hay tablas. Agrega una y pega sus entradas, una por línea.
hunters-moon-hunt-table-faces = Con dados reales, escribe antes aquí lo que salió

## The story

hunters-moon-hunt-read-aloud = Lee en voz alta
hunters-moon-hunt-notes = Mis notas
hunters-moon-hunt-recall = Dónde se quedaron
hunters-moon-hunt-carry-on = Continuar

## The stage

hunters-moon-hunt-press-a-hunter = Presiona a un cazador para leer su ficha.
hunters-moon-hunt-clues = Pistas compartidas
hunters-moon-hunt-no-clues = Lo que compartan quedará aquí.
hunters-moon-hunt-show-moment = Mostrar a la mesa
hunters-moon-hunt-clings-on = Aún resiste
hunters-moon-hunt-slain = ¡Cayó!
hunters-moon-hunt-moment-slain = ¡{ $who } cayó!
hunters-moon-hunt-moment-slain-about = No volverá a cazar.
hunters-moon-hunt-moment-last-blow = { $who } dio el golpe final.
hunters-moon-hunt-moment-dead = { $who } murió
hunters-moon-hunt-moment-dead-about = Escuchen sus últimas palabras.
hunters-moon-hunt-moment-incapacitated = ¡{ $who } se desploma!
hunters-moon-hunt-moment-incapacitated-about = Los demás tendrán que acabar este combate.
hunters-moon-hunt-moment-wound = ¡{ $who } sufre una herida: { $part }!
hunters-moon-hunt-moment-wound-about = Esa no cerrará antes del amanecer.
hunters-moon-hunt-moment-frenzy = ¡{ $who } entra en frenesí!
hunters-moon-hunt-moment-frenzy-about = Un dado más de daño, al darlo y al recibirlo.
hunters-moon-hunt-moment-atrophy = ¡El terror atrapa a { $who }!
hunters-moon-hunt-moment-atrophy-about = Retraimiento: tiemblan las manos y cuesta más atacar.
hunters-moon-hunt-moment-appears = { $who }
hunters-moon-hunt-moment-appears-about = Algo sale a la luz de la luna.
hunters-moon-hunt-moment-arrives = ¡{ $who } se une a la cacería!
hunters-moon-hunt-moment-arrives-about = Justo a tiempo.
hunters-moon-hunt-reveal-beast = Revelar a la bestia
