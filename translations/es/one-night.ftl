## Roles, teams and boxes

one-night-role-doppelganger = Doppelgänger
one-night-role-werewolf = Hombre lobo
one-night-role-minion = Esbirro
one-night-role-mason = Masón
one-night-role-seer = Vidente
one-night-role-robber = Ladrón
one-night-role-troublemaker = Alborotadora
one-night-role-drunk = Borracho
one-night-role-insomniac = Insomne
one-night-role-villager = Aldeano
one-night-role-hunter = Cazador
one-night-role-tanner = Curtidor
one-night-role-oracle = Oráculo
one-night-role-copycat = Imitador
one-night-role-vampire = Vampiro
one-night-role-master = El Maestro
one-night-role-count = El Conde
one-night-role-renfield = Renfield
one-night-role-diseased = Enferma
one-night-role-cupid = Cupido
one-night-role-instigator = Instigadora
one-night-role-priest = Sacerdote
one-night-role-assassin = Asesino
one-night-role-apprentice-assassin = Aprendiz de asesino
one-night-role-sentinel = Centinela
one-night-role-alien = Alienígena
one-night-role-synthetic-alien = Alienígena sintético
one-night-role-groob = Groob
one-night-role-zerb = Zerb
one-night-role-body-snatcher = Ladrona de cuerpos
one-night-role-cow = Vaca
one-night-role-alpha-wolf = Lobo alfa
one-night-role-mystic-wolf = Lobo místico
one-night-role-apprentice-tanner = Aprendiz de curtidor
one-night-role-leader = Líder
one-night-role-thing = La Cosa
one-night-role-apprentice-seer = Aprendiz de vidente
one-night-role-paranormal-investigator = Investigador paranormal
one-night-role-marksman = Tirador
one-night-role-nostradamus = Nostradamus
one-night-role-psychic = Mentalista
one-night-role-witch = Bruja
one-night-role-pickpocket = Carterista
one-night-role-village-idiot = Tonto del pueblo
one-night-role-aura-seer = Vidente de auras
one-night-role-gremlin = Gremlin
one-night-role-rascal = Granuja
one-night-role-squire = Escudero
one-night-role-beholder = Observador
one-night-role-revealer = Revelador
one-night-role-exposer = Delator
one-night-role-empath = Empática
one-night-role-curator = Conservador
one-night-role-mortician = Enterrador
one-night-role-dream-wolf = Lobo durmiente
one-night-role-bodyguard = Guardaespaldas
one-night-role-blob = La Masa
one-night-role-prince = Príncipe
one-night-role-cursed = Maldito
one-night-team-village = Equipo de la aldea
one-night-team-werewolf = Equipo de los lobos
one-night-team-own = Equipo propio
one-night-team-vampire = Equipo de los vampiros
one-night-team-alien = Equipo alienígena
one-night-side-village = Aldea
one-night-side-werewolf = Hombres lobo
one-night-side-tanner = Curtidor
one-night-side-assassin = Asesino
one-night-side-apprentice-assassin = Aprendiz de asesino
one-night-side-synthetic-alien = Alienígena sintético
one-night-side-apprentice-tanner = Aprendiz de curtidor
one-night-side-mortician = Enterrador
one-night-side-blob = La Masa
one-night-side-vampire = Vampiros
one-night-side-alien = Alienígenas
one-night-box-base = Caja básica
one-night-box-daybreak = Amanecer
one-night-box-vampire = Vampiro
one-night-box-alien = Alienígena
one-night-box-bonus = Extras

## The lesson

one-night-lesson-deal = Cada quien recibe una carta secreta
one-night-lesson-deal-about = Casi todos son de la aldea; uno o dos pueden ser hombres lobo. Otras tres cartas quedan boca abajo en el centro, así que nadie sabe qué roles están en juego.
one-night-lesson-night = De noche se miran y se cambian cartas
one-night-lesson-night-about = Actúas según la carta que recibiste, pero ganas o pierdes con la que tengas al alba. Podrías haberte vuelto hombre lobo sin saberlo.
one-night-lesson-curtain = La computadora da la vuelta
one-night-lesson-curtain-about = Cuando te nombre, gírala hacia ti y mantén presionada la barra espaciadora. Todos eligen el mismo número de veces: si tu rol no tiene nada que hacer, respondes una corazonada.
one-night-lesson-vote = De día se debate y se vota una sola vez
one-night-lesson-vote-about = Digan lo que quieran, sea verdad o mentira. Luego todos votan a la vez por otra persona. Muere quien tenga más votos, si son al menos dos.
one-night-lesson-winning = Basta con atrapar a un hombre lobo
one-night-lesson-winning-about = La aldea gana si muere un hombre lobo. Los hombres lobo ganan si no muere ninguno. El Curtidor, si está en el mazo, solo gana muriendo.

## Setup

one-night-preset-first-game = Primera partida
one-night-preset-suspects = Sospechosos
one-night-preset-double-take = Doble cara
one-night-preset-brotherhood = Hermandad
one-night-preset-about-first-game = Los roles más sencillos, para una mesa que empieza.
one-night-preset-about-suspects = El Curtidor quiere morir, así que parecer culpable no prueba nada.
one-night-preset-about-double-take = Con la Doppelgänger, dos personas pueden haber tenido de verdad el mismo rol.
one-night-preset-about-brotherhood = Dos masones pueden responder uno por el otro, y dos mentirosos también.
one-night-preset-about-own = Un mazo propio.
one-night-preset-first-light = Primera luz
one-night-preset-the-pack = La manada
one-night-preset-relics = Reliquias
one-night-preset-first-bite = Primer mordisco
one-night-preset-daggers = Dagas
one-night-preset-epic-battle = Batalla épica
one-night-preset-first-contact = Primer contacto
one-night-preset-rivals = Rivales
one-night-preset-about-first-light = Un inicio suave con Amanecer: una Bruja, un lobo que espía y una carta boca arriba.
one-night-preset-about-the-pack = El Lobo alfa crea otro hombre lobo, que no lo sabe.
one-night-preset-about-relics = Un escudo guarda una carta, y un artefacto puede cambiar el rol de alguien.
one-night-preset-about-first-bite = Los primeros vampiros. Cada quien tiene una marca además de su carta.
one-night-preset-about-daggers = El Asesino va tras su marca, y su aprendiz va tras él.
one-night-preset-about-epic-battle = Hombres lobo, vampiros y aldea. Si quedan jugadores de los tres bandos, la votación mata a dos.
one-night-preset-about-first-contact = Los primeros alienígenas. Los roles reciben otras instrucciones en cada partida.
one-night-preset-about-rivals = Groob y Zerb se desean la muerte, y el Líder los necesita vivos.
one-night-deck-short =
    { $count ->
        [one] Agrega una carta más.
       *[other] Agrega { $count } cartas más.
    }
one-night-deck-long =
    { $count ->
        [one] Quita una carta.
       *[other] Quita { $count } cartas.
    }
one-night-deck-size = { $count } de { $needed } cartas
one-night-deck-costs =
    { $laps ->
        [one] +1 vuelta
       *[other] +{ $laps } vueltas
    }
one-night-deck-tab-decks = Mazos
one-night-deck-tab-cards = Cartas
one-night-deck-random = Mazo al azar
one-night-deck-save = Guardar este mazo
one-night-deck-name = Nombre del mazo
one-night-deck-name-needed = Primero escribe un nombre para el mazo.
one-night-deck-saved-for = Mazo propio, guardado para { $count } jugadores. Hoy: { $laps }.
one-night-deck-delete = Borrar este mazo
one-night-deck-deleted = Se borró el mazo «{ $name }».
one-night-deck-replaced = Se reemplazó el mazo «{ $name }».
one-night-deck-search = Buscar un rol
one-night-deck-clear = Vaciar mazo
one-night-deck-take-out = Quitar: { $role }
one-night-deck-hide-box = Oculta las cartas y los mazos de esta caja.
one-night-deck-show-box = Muestra las cartas y los mazos de esta caja.
one-night-deck-last-box = Al menos una caja debe quedar a la vista.
one-night-deck-no-presets = Ningún mazo preparado usa solo estas cajas. Muestra otra caja o pide un mazo al azar.
one-night-deck-nothing-found = Ningún rol se llama así.
one-night-too-many-copies =
    { $most ->
        [one] La caja solo trae una carta de { $role }.
       *[other] La caja solo trae { $most } cartas de { $role }.
    }
one-night-centre-size = En el centro van 3 cartas, no { $count }.
one-night-advice-few-monsters =
    { $count ->
        [0] Sin monstruos no hay a quién cazar.
       *[other] Un solo monstruo suele quedar en el centro. Con dos se juega mejor.
    }
one-night-advice-lone-mason = Un solo masón no tiene a quién conocer. Usa los dos o ninguno.
one-night-advice-long-night = Una noche de { $laps } vueltas se hace larga. Quita una carta que sume vueltas.
one-night-advice-small-epic = Dos clases de monstruo dan una batalla épica, que va mejor con 6 o más.
one-night-laps =
    { $laps ->
        [one] 1 vuelta
       *[other] { $laps } vueltas
    }
one-night-laps-between = { $least }–{ $most } vueltas
one-night-length = { $laps } · unos { $minutes } minutos
one-night-night-length = Noche: { $minutes } min
one-night-night-length-half = Noche: { $minutes }½ min
one-night-recommended = Recomendado: lo más rápido para este mazo y esta mesa.
one-night-drawn = Para que basten dos vueltas, la aplicación elige: { $picks }.
one-night-drawn-whole = por el rol { $role }
one-night-drawn-later = lo que mira el rol { $role } tras la primera carta
one-night-drawn-doppelganger-copy = a quién copia la Doppelgänger
one-night-drawn-doppelganger-borrowed = la acción que toma prestada
one-night-drawn-copycat-whole = qué carta copia el rol { one-night-role-copycat }
one-night-drawn-alpha-wolf-whole = quién recibe la carta del { one-night-role-alpha-wolf }
one-night-drawn-sentinel-whole = quién recibe el escudo
one-night-drawn-curator-whole = quién recibe el artefacto
one-night-drawn-witch-later = con quién cambia la Bruja
one-night-drawn-vampire-whole = a quién muerden los vampiros
one-night-drawn-alien-whole = qué carta ven los alienígenas
one-night-drawn-werewolf-whole = qué carta del centro ve un lobo solitario
one-night-drawn-double = { $pick } (solo si es la Doppelgänger)
one-night-drawn-sometimes = { $pick } (algunas noches)
one-night-refit = El mazo cambió para { $count } jugadores.
one-night-refit-added = Entra: { $roles }.
one-night-refit-dropped = Sale: { $roles }.
one-night-in-wake-order = En el orden en que despiertan
one-night-new = Nuevo
one-night-new-to = Nuevo para { $count }
one-night-setting-lone-wolf = Lobo solitario
one-night-setting-lone-wolf-about = Un hombre lobo sin compañía puede mirar una carta del centro.
one-night-setting-bonus-artifacts = Artefactos extra
one-night-setting-bonus-artifacts-about = El Conservador tiene seis artefactos más.
one-night-setting-ripples = Perturbaciones
one-night-setting-ripples-about = Algo raro puede pasar justo antes del alba.
one-night-discussion = Debate

## The night

one-night-visit-night = Noche
one-night-visit-vote = Votación
one-night-visit-ripple = Perturbación
one-night-visit-deal = El reparto
one-night-visit-mark-check = Consulta de marcas
one-night-visit-last-look = Último vistazo
one-night-step-point = Señalar
one-night-step-mark-check = Consulta de marcas
one-night-step-rivals = Rivales
one-night-step-last-look = Último vistazo
one-night-step-ripple = Perturbación
one-night-centre = Centro { $letter }
one-night-word-yes = Sí
one-night-word-no = No
one-night-word-left = Izquierda
one-night-word-right = Derecha
one-night-word-cards = Cartas
one-night-word-marks = Marcas
one-night-hunch-werewolf = ¿Quién será hombre lobo al alba?
one-night-hunch-trust = ¿Quién terminará en el equipo de la aldea?
one-night-hunch-dies = ¿Quién morirá en la votación?
one-night-hunch-keeps = ¿Quién conservará su carta hasta el alba?
one-night-hunch-centre-werewolf = ¿Qué carta del centro será un hombre lobo al alba?
one-night-hunch-centre-village = ¿Qué carta del centro será de la aldea al alba?
one-night-hunch-vampire = ¿Quién será vampiro al alba?
one-night-hunch-alien = ¿Quién será alienígena al alba?
one-night-hunch-survives = ¿Sobrevivirás a la votación?
one-night-choose-below = Elige abajo y confirma.
one-night-remember = Recuerda lo que sabes
one-night-shows-later = Verás el resultado en la vuelta { $lap }.
one-night-nothing-new = Nada nuevo para ti en esta vuelta.
one-night-you-were-dealt = Te tocó: { $role }.
one-night-acts-later = A tu rol le toca en la vuelta { $lap }.
one-night-more-laps = La computadora dará otra vuelta. Si te falta ver algo, lo verás entonces.
one-night-last-lap = Solo ves lo que sabes. Alguien pudo haber movido las cartas.

## Why a card cannot be picked

one-night-barred-own = No puedes elegir tu propia carta.
one-night-barred-centre = Aquí se elige a una persona, no una carta del centro.
one-night-barred-player = Aquí se elige una carta del centro, no a una persona.
one-night-barred-picked = Ya elegiste esta carta.
one-night-barred-decline = Esta elección no se puede omitir.
one-night-barred-shield = Esta carta tiene un escudo.
one-night-barred-face-up = Esta carta ya está boca arriba.
one-night-barred-artifact = Esta persona ya tiene un artefacto.
one-night-barred-teammate = Esta persona es de tu equipo.
one-night-barred-bitten = A esta persona ya la mordieron.
one-night-barred-reach = Tu acción no alcanza a esta persona.
one-night-barred-word = Esta vez se elige uno de los botones bajo la mesa.

## The day and the vote

one-night-phase-day = Día
one-night-day-title =
    { $kind ->
        [werewolf] Amanece. ¿Quién es hombre lobo ahora?
        [vampire] Amanece. ¿Quién es vampiro ahora?
        [alien] Amanece. ¿Quién es alienígena ahora?
       *[any] Amanece. ¿Quiénes son ahora los monstruos?
    }
one-night-to-talk = debate
one-night-face-up = Boca arriba: { $role }.
one-night-point-together = Votar señalando
one-night-point-now = ¡Señalen!
one-night-vote-in-secret = Votar en secreto
one-night-vote-secret = Vota por quien debe morir
one-night-vote-cast = Tu voto está registrado
one-night-vote-cast-about = Nadie lo verá hasta que se volteen las cartas.
one-night-votes-in = Ya están los votos. ¡Volteen las cartas!
one-night-back-to-talk = Volver al debate
one-night-count-title = Prepárense para señalar a otra persona
one-night-entry-title = ¡Sigan señalando! ¿A quién señala { $name }?
one-night-entry-complete = ¿Son estos los votos?
one-night-entry-check = Para corregir un voto, presionen el nombre de quien votó.
one-night-entry-previous = Voto anterior
one-night-entry-alone = { $name }, ¿quién debe morir?
one-night-confirm-votes = Confirmar los votos
one-night-more = Más
one-night-going-home-who = ¿Quién tiene que irse? Su carta sigue en juego y puede recibir votos. Esto no se puede deshacer.
one-night-going-home-not-now = Una persona tiene que quedarse para terminar la partida.

## Who won, and why

one-night-verdict = { $winners }, porque { $reason }.
one-night-verdict-alone = { $winners }.
one-night-verdict-of-one-team = { $winners }: { $why }.
one-night-wins-village = Gana la aldea
one-night-wins-werewolf = Gana el equipo de los hombres lobo
one-night-wins-tanner = Gana el Curtidor en solitario
one-night-wins-village-tanner = Ganan la aldea y el Curtidor
one-night-wins-nobody = No gana nadie
one-night-wins-vampire = Gana el equipo de los vampiros
one-night-wins-alien = Gana el equipo de los alienígenas
one-night-winners = Victoria para: { $winners }.
one-night-because-wolf-died = murió un hombre lobo
one-night-because-wolf-and-tanner-died = murieron un hombre lobo y el Curtidor
one-night-because-tanner-died =
    { $kind ->
        [werewolf] murió el Curtidor, pero ningún hombre lobo
        [vampire] murió el Curtidor, pero ningún vampiro
        [alien] murió el Curtidor, pero ningún alienígena
       *[any] murió el Curtidor, pero ningún monstruo
    }
one-night-because-wolves-lived = no murió ningún hombre lobo
one-night-because-minion-died = no había hombres lobo y murió el Esbirro
one-night-because-minion-and-tanner-died = no había hombres lobo y murieron el Esbirro y el Curtidor
one-night-because-minion-lived = no había hombres lobo, murió un inocente y el Esbirro vive
one-night-because-peace =
    { $kind ->
        [werewolf] no había hombres lobo y no murió nadie
        [vampire] no había vampiros y no murió nadie
        [alien] no había alienígenas y no murió nadie
       *[any] no había monstruos y no murió nadie
    }
one-night-because-innocent-died =
    { $kind ->
        [werewolf] no había hombres lobo y aun así alguien murió
        [vampire] no había vampiros y aun así alguien murió
        [alien] no había alienígenas y aun así alguien murió
       *[any] no había monstruos y aun así alguien murió
    }
one-night-shot = De un disparo
one-night-heartbroken = Murió de amor
one-night-protected = Con protección
one-night-snatched = Carta suplantada
one-night-voted-for = votó por { $name }
one-night-in-the-centre = En el centro

## The pages after the result

one-night-page-result = Resultado
one-night-page-recap = La noche
one-night-page-hunches = Corazonadas
one-night-page-why = Por qué
one-night-page-claims = Declaraciones
one-night-page-odds = Probabilidad
one-night-recap = Lo que pasó de verdad
one-night-recap-truth = Toda la verdad
one-night-recap-as = Como lo vio { $name }
one-night-recap-first = Aquí empezó la noche.
one-night-recap-last = Aquí terminó la noche.
one-night-recap-dealt = Estas cartas se repartieron. Recorran la noche paso a paso, o presionen a alguien para verla con sus ojos.
one-night-recap-dealt-to = { $name } recibió: { $role }.
one-night-recap-fooled =
    { $count ->
        [0] Al alba, todos sabían de qué equipo eran.
        [one] { $names } despertó en otro equipo sin saberlo.
       *[other] { $names } despertaron en otro equipo sin saberlo.
    }
one-night-recap-right = Al alba, { $name } sabía bien su rol: { $role }.
one-night-recap-wrong = Al alba { $name } creía ser: { $belief }. En realidad: { $role }.
one-night-recap-unsure = Al alba { $name } no podía saber su rol. Era: { $role }.
one-night-recap-stand-in = El azar, y no una persona, respondió por: { $roles }.
one-night-recap-play = Reproducir
one-night-recap-stop = Detener
one-night-recap-table = Ver la noche en la mesa
one-night-recap-chart = Ver la noche como diagrama
one-night-dealt = Reparto
one-night-dawn = Alba
one-night-lane = { $place }: recibió { $dealt }, al alba { $dawn }
one-night-lane-unknown = no se sabe
one-night-claim-whose = ¿Quién dice que le tocó { $role }?
one-night-claim-title = ¿Quién dijo la verdad?
one-night-claim-none = No se anotó nada. La próxima vez, presionen a alguien durante el día para anotar lo que dice.
one-night-claim-true = Verdad
one-night-claim-mistaken = Error de buena fe
one-night-claim-lie = Mentira
one-night-claim-said = Dijo: { $role }
one-night-claim-believed = Creía: { $role }
one-night-claim-was = Terminó como: { $role }
one-night-claim-dealt = Recibió: { $role }
one-night-guess-werewolf = es lobo
one-night-guess-trust = es de la aldea
one-night-guess-dies = muere
one-night-guess-keeps = no cambia
one-night-guess-centre-werewolf = es lobo
one-night-guess-centre-village = es de la aldea
one-night-guess-vampire = es vampiro
one-night-guess-alien = es alienígena
one-night-guess-survives =
    { $answer ->
        [no] muere
       *[yes] sobrevive
    }

## What a badge on a seat says

one-night-badge-died = murió
one-night-badge-went-home = Se fue a casa
one-night-badge-picked = ya elegida
one-night-badge-number = número { $number }
one-night-badge-shield = bajo un escudo
one-night-badge-artifact = tiene un artefacto
one-night-badge-fourth = carta central de hombre lobo
one-night-badge-drawn = eligió la aplicación
one-night-badge-suspects = sospecha de { $name }
one-night-badge-conflict = lo dicho no cuadra
one-night-badge-will-vote = dice que votará por { $name }
one-night-badge-points-at = señala a { $name }

## Answers that are refused, which only a written case or an edited file can give

one-night-real-too-many = En el mazo solo hay { $most } de esta carta: { $role }.
one-night-real-artifact-twice = Dos personas no pueden tener el mismo artefacto.
one-night-bots-need-laps = Los bots solo juegan cuando se pasa la computadora.
one-night-bot-speaks-for-itself = Un bot hace sus propias declaraciones.
one-night-call-the-vote-first = Primero abre la votación, para que voten los bots.
one-night-statement-places = El número de lugares de este tipo de declaración debe ser { $count }.
one-night-never-said = Esa declaración no está sobre la mesa.
one-night-entry-twice = El asiento { $seat } tiene dos entradas para «{ $act }».
one-night-entry-illegal = Asiento { $seat }, «{ $act }»: { $why }
one-night-entry-unasked = Al asiento { $seat } nunca se le pide la elección { $pick } de «{ $act }».
