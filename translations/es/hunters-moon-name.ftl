## Columns

hunters-moon-name-column-society = Sociedad
hunters-moon-name-column-head = Cabeza
hunters-moon-name-column-arms = Brazos
hunters-moon-name-column-torso = Torso
hunters-moon-name-column-legs = Piernas
hunters-moon-name-column-environment = Entorno

## Skills

hunters-moon-name-skill-cower = Asustarse
hunters-moon-name-skill-not-think = No pensar
hunters-moon-name-skill-talk = Hablar
hunters-moon-name-skill-keep-silent = Callar
hunters-moon-name-skill-sell = Vender
hunters-moon-name-skill-convey = Comunicar
hunters-moon-name-skill-make = Fabricar
hunters-moon-name-skill-remember = Recordar
hunters-moon-name-skill-threaten = Amenazar
hunters-moon-name-skill-deceive = Engañar
hunters-moon-name-skill-rage = Enfadarse
hunters-moon-name-skill-listen = Escuchar
hunters-moon-name-skill-senses = Sentidos
hunters-moon-name-skill-find = Encontrar
hunters-moon-name-skill-react = Reaccionar
hunters-moon-name-skill-insight = Ocurrencia
hunters-moon-name-skill-brain = Cerebro
hunters-moon-name-skill-think = Pensar
hunters-moon-name-skill-foresee = Presentir
hunters-moon-name-skill-shout = Gritar
hunters-moon-name-skill-mouth = Boca
hunters-moon-name-skill-bite = Morder
hunters-moon-name-skill-operate = Manejar
hunters-moon-name-skill-punch = Golpear
hunters-moon-name-skill-slash = Cortar
hunters-moon-name-skill-main-arm = Brazo hábil
hunters-moon-name-skill-shoot = Disparar
hunters-moon-name-skill-grab = Agarrar
hunters-moon-name-skill-throw = Lanzar
hunters-moon-name-skill-off-arm = Brazo torpe
hunters-moon-name-skill-stab = Apuñalar
hunters-moon-name-skill-swing = Blandir
hunters-moon-name-skill-choke = Estrangular
hunters-moon-name-skill-bar = Tapar
hunters-moon-name-skill-lungs = Pulmones
hunters-moon-name-skill-stop = Detener
hunters-moon-name-skill-keep-still = No moverse
hunters-moon-name-skill-receive = Encajar
hunters-moon-name-skill-heart = Corazón
hunters-moon-name-skill-deflect = Desviar
hunters-moon-name-skill-evade = Eludir
hunters-moon-name-skill-fall = Caer
hunters-moon-name-skill-gut = Tripas
hunters-moon-name-skill-endure = Aguantar
hunters-moon-name-skill-close-in = Acercarse
hunters-moon-name-skill-run = Correr
hunters-moon-name-skill-kick = Patear
hunters-moon-name-skill-main-leg = Pierna hábil
hunters-moon-name-skill-jump = Saltar
hunters-moon-name-skill-set-trap = Tender trampas
hunters-moon-name-skill-crouch = Agacharse
hunters-moon-name-skill-off-leg = Pierna torpe
hunters-moon-name-skill-slide = Deslizarse
hunters-moon-name-skill-stomp = Pisar
hunters-moon-name-skill-walk = Caminar
hunters-moon-name-skill-bear-heat = Resistir el calor
hunters-moon-name-skill-rest = Descansar
hunters-moon-name-skill-wait = Esperar
hunters-moon-name-skill-capture = Capturar
hunters-moon-name-skill-hide = Esconderse
hunters-moon-name-skill-chase = Perseguir
hunters-moon-name-skill-balance = Equilibrio
hunters-moon-name-skill-appear = Aparecer
hunters-moon-name-skill-corner = Acorralar
hunters-moon-name-skill-not-rest = No descansar
hunters-moon-name-skill-bear-cold = Resistir el frío

## Abilities

hunters-moon-name-ability-basic-attack = Ataque básico
hunters-moon-name-ability-paper-thin = Por un pelo
hunters-moon-name-ability-flurry = Ráfaga de golpes
hunters-moon-name-ability-blaze = Fuego voraz
hunters-moon-name-ability-hot-wind = Viento abrasador
hunters-moon-name-ability-feint = Finta
hunters-moon-name-ability-focus = Concentración
hunters-moon-name-ability-buddy = Camarada
hunters-moon-name-ability-pincushion = Alfiletero
hunters-moon-name-ability-great-shears = Gran tenaza
hunters-moon-name-ability-endemic = Mal endémico
hunters-moon-name-ability-extra-limbs = Miembros adicionales
hunters-moon-name-ability-smokescreen = Cortina de humo
hunters-moon-name-ability-lump = Bulto
hunters-moon-name-ability-strange-tongue = Lengua extraña
hunters-moon-name-ability-flash = Destello
hunters-moon-name-ability-chill = Aire gélido
hunters-moon-name-ability-stench = Hedor
hunters-moon-name-ability-festering-teeth = Dientes purulentos
hunters-moon-name-ability-air-sac = Saco de aire
hunters-moon-name-ability-transform = Transformación
hunters-moon-name-ability-evolution = Evolución
hunters-moon-name-ability-homeostasis = Homeostasis
hunters-moon-name-ability-grace = Gracilidad
hunters-moon-name-ability-reconstruction = Reconstrucción
hunters-moon-name-ability-neural-link = Enlace neural
hunters-moon-name-ability-did-we-get-it = ¿Lo logramos?
hunters-moon-name-ability-brute-strength = Fuerza bruta
hunters-moon-name-ability-adamant-strength = Fuerza adamantina
hunters-moon-name-ability-deft-hand = Mano diestra
hunters-moon-name-ability-rich = Adinerado
hunters-moon-name-ability-awakening-organ = Órgano del despertar
hunters-moon-name-ability-space-warp = Distorsión espacial
hunters-moon-name-ability-grasping-limb = Miembro prensil
hunters-moon-name-ability-venom-claw = Garra venenosa
hunters-moon-name-ability-crushing-blow = Golpe demoledor

## Items

hunters-moon-name-item-medical-kit = Botiquín
hunters-moon-name-item-charm = Amuleto
hunters-moon-name-item-grenade = Granada

## Upgrades

hunters-moon-name-upgrade-pursuit = Persecución
hunters-moon-name-upgrade-plain = Sencillez
hunters-moon-name-upgrade-spirit = Espíritu
hunters-moon-name-upgrade-uncanny = Anomalía

## Families

hunters-moon-name-family-fire = Fuego
hunters-moon-name-family-spear = Lanza
hunters-moon-name-family-knife = Cuchillo
hunters-moon-name-family-luck = Suerte
hunters-moon-name-family-gun = Arma de tiro

## Backgrounds

hunters-moon-name-background-avenger = Vengador
hunters-moon-name-background-manhunter = Cazador de hombres
hunters-moon-name-background-magus = Mago

## Statuses

hunters-moon-name-status-bleeding = Sangrado
hunters-moon-name-status-burning = En llamas
hunters-moon-name-status-hindered = Entorpecido
hunters-moon-name-status-bound = Atrapado
hunters-moon-name-status-serious-wound = Herida grave
hunters-moon-name-status-shaken = Aturdido

## Terms

hunters-moon-name-kind-hunter = Cazador
hunters-moon-name-kind-monobeast = Monobestia
hunters-moon-name-kind-upper = Especie superior
hunters-moon-name-kind-killer = Asesino de cazadores
hunters-moon-name-kind-device = Dispositivo
hunters-moon-name-state-active = Activo
hunters-moon-name-state-incapacitated = Incapacitado
hunters-moon-name-state-fled = Huido
hunters-moon-name-state-dead = Muerto
hunters-moon-name-state-retired = Retirado
hunters-moon-name-mood-anger = Ira
hunters-moon-name-mood-fear = Miedo
hunters-moon-name-berserk-frenzy = Frenesí
hunters-moon-name-berserk-atrophy = Retraimiento
hunters-moon-name-phase-prep = Preparación
hunters-moon-name-phase-encounter = Fase de encuentro
hunters-moon-name-phase-drama = Fase de drama
hunters-moon-name-phase-tracking = Fase de rastreo
hunters-moon-name-phase-battle = Fase de combate
hunters-moon-name-phase-aftermath = Desenlace
hunters-moon-name-night-sundown = Anochecer
hunters-moon-name-night-midnight = Medianoche
hunters-moon-name-night-dawn = Amanecer
hunters-moon-name-outcome-special = Especial
hunters-moon-name-outcome-success = Éxito
hunters-moon-name-outcome-fumble = Pifia
hunters-moon-name-outcome-failure = Fallo
hunters-moon-name-save-incapacitation = Prueba de incapacitación
hunters-moon-name-save-death = Prueba de muerte
hunters-moon-name-secret-prize = Premio oculto
hunters-moon-name-secret-effect = Efecto del lugar
hunters-moon-name-secret-clue = Pista
hunters-moon-name-act-search = Registrar
hunters-moon-name-act-survey = Explorar
hunters-moon-name-act-inquire = Indagar
hunters-moon-name-act-include = Incluir
hunters-moon-name-act-nullify = Anular
hunters-moon-name-act-obstruct = Obstaculizar
hunters-moon-name-act-relocate = Cambiar de lugar
hunters-moon-name-act-weakness = Punto débil
hunters-moon-name-act-habit = Hábito
hunters-moon-name-act-practice = Práctica
hunters-moon-name-act-location = Efecto del lugar
hunters-moon-name-type-attack = Ataque
hunters-moon-name-type-support = Apoyo
hunters-moon-name-type-auxiliary = Auxiliar
hunters-moon-name-type-passive = Pasiva
hunters-moon-name-group-general = Capacidad general
hunters-moon-name-group-aberrant = Capacidad aberrante
hunters-moon-name-group-upper = Capacidad superior
hunters-moon-name-grade-normal = Carne (normal)
hunters-moon-name-grade-upper = Carne (superior)
hunters-moon-name-table-basic = Tabla básica
hunters-moon-name-table-slaughter = Slaughter Cycle
hunters-moon-name-table-mutation = Tabla de mutación
hunters-moon-name-table-battle = Tabla de lugares de combate
hunters-moon-name-field-base = Moral base
hunters-moon-name-field-morale = Moral
hunters-moon-name-field-emotion = Emoción
hunters-moon-name-field-mood = Ánimo
hunters-moon-name-field-berserk = Descontrol
hunters-moon-name-field-passion = Pasión
hunters-moon-name-field-extra = Acción adicional
hunters-moon-name-field-background = Trasfondo
hunters-moon-name-field-family = Familia de armas
hunters-moon-name-term-modifier = Modificador
hunters-moon-name-term-mutation = Mutación
hunters-moon-name-blank = { $table } { $category }-{ $entry }
hunters-moon-name-phase-done = Cierre de la cacería
hunters-moon-name-field-state = Estado
hunters-moon-name-nothing-prize = Aquí no hay nada oculto.
hunters-moon-name-nothing-effect = Este lugar no tiene efecto.
hunters-moon-name-nothing-clue = Aquí no hay ninguna pista.
hunters-moon-name-term-special = Especial
hunters-moon-name-term-own-frenzy = Frenesí de quien ataca
hunters-moon-name-term-victim-frenzy = Frenesí de la víctima
hunters-moon-name-roll-attack = Prueba de ataque
hunters-moon-name-roll-dodge = Esquiva
hunters-moon-name-roll-block = Bloqueo
hunters-moon-name-roll-check = Prueba
hunters-moon-name-roll-use = Prueba de capacidad
hunters-moon-name-roll-persuade = Persuadir
hunters-moon-name-roll-draw = Habilidad al azar
hunters-moon-name-roll-damage = Daño
hunters-moon-name-roll-wound = Tabla de partes del cuerpo
hunters-moon-name-roll-mutation = Tabla de mutación
hunters-moon-name-roll-aberrant = Tabla de capacidades aberrantes
hunters-moon-name-roll-reroll = Tirada repetida
hunters-moon-name-roll-price = Penalización por huida

## Sums, the log and portraits

hunters-moon-name-family-combustible = Combustible
hunters-moon-name-field-portrait = Retrato
hunters-moon-name-term-bonus = Bonificación
hunters-moon-name-term-unseen = Algo oculto
hunters-moon-name-roll-item = Objeto
hunters-moon-name-amount-base = moral base
hunters-moon-name-amount-morale = moral
hunters-moon-name-amount-emotion = emoción
hunters-moon-name-amount-passion = pasión
hunters-moon-name-amount-extra = reserva de acciones adicionales
hunters-moon-name-portrait-blade = Filo
hunters-moon-name-portrait-torch = Antorcha
hunters-moon-name-portrait-spear = Lanza
hunters-moon-name-portrait-gambler = Tahúr
hunters-moon-name-portrait-nurse = Enfermera
hunters-moon-name-portrait-boxer = Púgil
hunters-moon-name-portrait-student = Estudiante
hunters-moon-name-portrait-veteran = Veterano
hunters-moon-name-portrait-lamplicker = Lamefaroles
hunters-moon-name-portrait-moth = Polilla
hunters-moon-name-portrait-hound = Sabueso
hunters-moon-name-portrait-spider = Araña
hunters-moon-name-portrait-angler = Pez abisal
hunters-moon-name-portrait-stag = Ciervo
