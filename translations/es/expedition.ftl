## Roles

expedition-role-villager = Aldeano
expedition-role-seer = Vidente
expedition-role-wanderer = Vagabundo
expedition-role-greenhorn = Novato
expedition-role-werewolf = Hombre lobo
expedition-role-moonlight-wolf = Lobo de luna
expedition-role-witch = Bruja
expedition-side-village = Bando de la aldea
expedition-side-wolves = Bando de los lobos
expedition-on-side-village = del bando de la aldea
expedition-on-side-wolves = del bando de los lobos

## Why a setup is refused

expedition-deck-exactly = Con { $players } jugadores, el número de cartas de { $role } debe ser { $needed }, no { $count }.
expedition-deck-at-most-one = El mazo lleva como máximo una carta de { $role }.
expedition-order-needs-four = El orden de las expediciones solo se elige con cuatro jugadores.
expedition-discussion-range = El tiempo de debate va de { $least } a { $most } segundos, de { $step } en { $step }.
expedition-decision-range = El tiempo de decisión va de { $least } a { $most } segundos, de { $step } en { $step }.

## Why a player or a card cannot be picked

expedition-barred-led = Esta persona ya recibió el cargo de líder.
expedition-barred-amulet = Esta persona ya recibió un amuleto.
expedition-barred-inspected = Esta persona ya pasó por una inspección.
expedition-barred-yourself = Tienes que elegir a otra persona.
expedition-barred-not-in-deck = En este mazo no hay carta de { $role }.
expedition-barred-village = Tu rol debe jugar la carta de éxito.
expedition-barred-token-fail = La ficha mágica te obliga a jugar la carta de éxito.
expedition-barred-token-success = La ficha mágica te obliga a jugar la carta de fracaso.
expedition-barred-late = Se agotó el tiempo y ya no se puede elegir esto.
expedition-barred-false = Esta persona ya dio un paso al frente, y no es el Lobo de luna.
expedition-barred-bot = Un bot decide por su cuenta, y lo dice al terminar el silencio.

## Written cases

expedition-case-not-due = No toca el paso «{ $step }»: la partida espera «{ $due }».
expedition-case-wrong-round = El paso «{ $step }» toca en la ronda { $round }, pero está escrito en otra.
expedition-case-illegal = «{ $step }»: { $why }
expedition-case-not-a-member = El asiento { $seat } no está en el equipo y no juega carta.
expedition-case-two-cards = El asiento { $seat } aparece dos veces entre «fails» y «late».
expedition-case-hands = «judgment» necesita { $count } elementos, cada uno con dos asientos o «timeout».

## What each role does

expedition-rule-villager = Siempre juegas Éxito. No sabes nada al empezar, así que fíjate en quién va a cada expedición.
expedition-rule-seer = Siempre juegas Éxito. Al empezar ves el bando aparente de quien lidera primero. Es tu única visión.
expedition-rule-wanderer = Siempre juegas Éxito. Eres de la aldea, pero ante el Vidente y los amuletos pareces del bando de los lobos.
expedition-rule-greenhorn = Juegas Éxito, salvo si tienes la ficha mágica: entonces debes jugar Fracaso.
expedition-rule-werewolf = Juegas cualquier carta, pero solo Éxito con la ficha mágica. Conoces a la manada: la Bruja y los demás Hombres lobo.
expedition-rule-moonlight-wolf = Juegas cualquier carta, pero solo Éxito con la ficha mágica. No conoces a nadie. En la Expedición final puedes alzar la Luna Roja.
expedition-rule-witch = Juegas cualquier carta, incluso con la ficha mágica. Conoces a la manada: los Hombres lobo que haya.
expedition-goal-village = La aldea gana con tres expediciones logradas, o si supera la Expedición final.
expedition-goal-wolves = Los lobos ganan si hacen fracasar expediciones hasta llegar a la final, y vencen en ella.
expedition-tip-villager = Consejo: no anuncies tu rol exacto. La Luna Roja necesita un rol de la aldea además del Vidente.
expedition-tip-seer = Consejo: orienta a la mesa sin mostrar certeza. El Lobo de luna te está buscando.
expedition-tip-wanderer = Consejo: quien te llame lobo puede decir la verdad. Si explicas por qué, el Lobo de luna también sabrá tu rol.
expedition-tip-greenhorn = Consejo: haz que la ficha vaya a otra persona, sin que se note por qué.
expedition-tip-werewolf = Consejo: dos Fracasos en un equipo pequeño delatan a dos lobos. Con 4 o 5 jugadores, la manada también conoce al Lobo de luna.
expedition-tip-moonlight-wolf = Consejo: alza la Luna Roja si puedes nombrar dos roles, o si la aldea ya descubrió a todos los lobos.
expedition-tip-witch = Consejo: pide la ficha y culparán a otra persona de tu Fracaso. Con 4 o 5 jugadores también conoces al Lobo de luna.
expedition-card-success = Éxito
expedition-card-fail = Fracaso
expedition-card-raise = Luna Roja
expedition-card-hold = Sin Luna Roja

## Setup

expedition-setup-in = Con
expedition-setup-out = Sin
expedition-setup-fixed = Las demás cartas dependen del número de jugadores.
expedition-setup-track = Tamaño de los equipos
expedition-setup-finale = Con 3 éxitos gana la aldea; con { $limit } fracasos llega la final. Señalamientos errados permitidos en el Juicio: { $count }.
expedition-setup-sides = Aldea { $village } · Lobos { $wolves }
expedition-setup-length = Entre { $least } y { $most } minutos
expedition-setup-timers = Relojes
expedition-setup-solo = Individual, para nombrar a alguien: { $time }
expedition-setup-finale-way = Final
expedition-finale-open = Abierta
expedition-finale-secret = Secreta
expedition-finale-about-open = Un breve silencio para la Luna Roja, y a señalar con las manos a la de tres.
expedition-finale-about-secret = La computadora da otra vuelta, y cada quien señala en secreto.
expedition-timers-off = No
expedition-timers-chime = Aviso
expedition-timers-strict = Estrictos
expedition-timers-about-off = Sin relojes. La mesa avanza cuando quiere.
expedition-timers-about-chime = Suenan al terminar, pero no obligan a nada. Los privados no suenan.
expedition-timers-about-strict = Al agotarse el tiempo, la aplicación hace una elección fija y el juego sigue.
expedition-discussion = Tiempo de debate
expedition-decision = Tiempo de decisión
expedition-advice-with-wanderer = Con el Vagabundo, quien parece lobo puede ser inocente.
expedition-advice-without-wanderer = Sin el Vagabundo, nadie aparenta otro bando, y eso ayuda a la aldea.
expedition-advice-with-greenhorn = Con el Novato, un Fracaso puede venir de la aldea: la ficha es un riesgo.
expedition-advice-without-greenhorn = Sin el Novato, todo Fracaso viene de un lobo: ideal para la primera partida.
expedition-advice-many-wolves = Los lobos son muchos porque lo tienen difícil: la ficha los frena, uno no conoce a la manada y hacer fracasar expediciones solo lleva a la final.
expedition-sun-discussion = Debate
expedition-sun-solo = Decide
expedition-sun-silence = Silencio

## The track

expedition-number = Expedición { $number }
expedition-stage = Expedición { $number }, equipo de { $count }
expedition-team-was = Equipo: { $names }. Ficha mágica: { $name }.
expedition-needs-two = Fracasa con 2
expedition-succeeded-with =
    { $count ->
        [0] Éxito
       *[other] Éxito · { $count } Fracaso
    }
expedition-failed-with =
    { $count ->
        [one] 1 Fracaso
       *[other] { $count } Fracasos
    }
expedition-score = Logradas { $won }/{ $needed } · Fracasadas { $lost }/{ $limit }
expedition-key-leader = Líder
expedition-key-token = Ficha mágica
expedition-key-may-lead = Aún puede ser líder
expedition-key-amulet = Amuleto
expedition-key-inspected = Tuvo inspección
expedition-key-seen-village = Amuleto: aldea
expedition-key-seen-wolves = Amuleto: lobos
expedition-key-late = Tiempo agotado
expedition-key-your-hand = Señalas aquí
expedition-key-member = En el equipo
expedition-key-said-village = Dicen que es de la aldea
expedition-key-said-wolves = Dicen que es lobo
expedition-key-lie = Mintió
expedition-note-looked = Lo sabe { $name }
expedition-note-village = Aldea, dice { $name }
expedition-note-wolves = Lobo, dice { $name }
expedition-note-suspects = Acusa a { $name }
expedition-note-named = ¿{ $role }?
expedition-amulet-village = { $name } dice que, según el amuleto, { $other } es de la aldea
expedition-amulet-wolves = { $name } dice que, según el amuleto, { $other } es de los lobos
expedition-record = Registro
expedition-says = { $name } dice
expedition-claim-village = Aldea
expedition-claim-wolves = Lobo
expedition-claim-nothing = Nada
expedition-under-way = En curso
expedition-led-by = Líder: { $name }
expedition-amulet-follows = Después hay un amuleto
expedition-amulet-held = { $name } tiene el amuleto
expedition-amulet-used = { $name } inspeccionó a { $other }
expedition-pile-card = Carta { $number }
expedition-face-down = boca abajo
expedition-in-your-pack = De tu manada
expedition-appears = Parece { $side }

## A round

expedition-title-team = { $name } elige a { $count } para la expedición
expedition-title-token = { $name } da la ficha mágica a alguien del equipo
expedition-step-team = Equipo { $picked }/{ $count }
expedition-step-token = Ficha mágica
expedition-team-full = El equipo está completo. Presiona a alguien del equipo para que no vaya.
expedition-give-token-first = Presiona a quien recibirá la ficha mágica.
expedition-set-out = En marcha
expedition-about-token = Quien la lleva debe jugar Éxito. Pero la Bruja la ignora.
expedition-about-token-greenhorn = Quien la lleva debe jugar Éxito. Pero la Bruja la ignora, y el Novato debe jugar Fracaso.
expedition-title-walk = La expedición { $number } emprende el camino
expedition-title-claim = { $name }, ¿qué dijo el amuleto sobre { $other }?
expedition-about-claim = Anoten lo que diga, sea verdad o no. Se puede cambiar en el Registro.
expedition-title-turn = ¡Ya volvieron! ¿Qué dicen las cartas?
expedition-pile-about =
    { $count ->
        [one] Las cartas están barajadas. Un Fracaso arruina la expedición.
       *[other] Las cartas están barajadas. Hacen falta { $count } Fracasos para arruinar la expedición.
    }
expedition-turn-cards = Voltear las cartas
expedition-title-success =
    { $count ->
        [0] ¡Expedición lograda!
       *[other] ¡Expedición lograda, a pesar de { $count } Fracaso!
    }
expedition-title-failure =
    { $count ->
        [one] La expedición fracasó por 1 carta
       *[other] La expedición fracasó por { $count } cartas
    }
expedition-then-next-leader = Ahora toca elegir quién lidera la siguiente.
expedition-then-talk =
    { $count ->
        [2] Fracasaron dos expediciones. Empieza la final.
       *[other] Fracasaron tres expediciones. Empieza la final.
    }
expedition-then-reveal = Es la tercera expedición lograda: la partida terminó.
expedition-title-next-leader = { $name } elige quién lidera ahora
expedition-about-next-leader = Presiona a alguien que nunca haya sido líder ni haya recibido un amuleto.
expedition-title-amulet = { $name } entrega el amuleto a alguien
expedition-about-amulet = Quien lo reciba inspecciona enseguida a una persona, y ya no podrá ser líder.
expedition-title-inspect = { $name } elige a quién inspeccionar
expedition-about-inspect = La respuesta aparece tras la cortina, solo para quien porta el amuleto.
expedition-late-team = Tiempo agotado: quien lidera va con los siguientes asientos en sentido horario y lleva la ficha.
expedition-late-next-leader = Tiempo agotado: lidera la primera persona elegible en sentido horario.
expedition-late-amulet = Tiempo agotado: recibe el amuleto la primera persona elegible en sentido horario.
expedition-late-inspect = Tiempo agotado: se inspecciona a la primera persona posible en sentido horario.
expedition-late-talk = Tiempo agotado: terminó el debate.

## The Finale

expedition-red-moon = Luna Roja
expedition-judgment = Juicio
expedition-title-talk = Expedición final: a debatir. ¿Quiénes son los lobos?
expedition-about-talk = No digan su rol exacto: el Lobo de luna puede alzar la Luna Roja, y gana si acierta al Vidente y un rol más.
expedition-tolerance =
    { $count ->
        [0] Ninguna mano puede errar y señalar a la aldea.
        [one] Solo una mano puede errar y señalar a la aldea.
       *[other] Hasta { $count } manos pueden errar y señalar a la aldea.
    }
expedition-end-talk = Terminar el debate
expedition-title-silence = Silencio en la mesa. Lobo de luna, ¿das un paso al frente?
expedition-about-silence = Para alzar la Luna Roja, dilo ahora y presiona tu asiento. La aplicación lo comprueba.
expedition-title-false = { $name } no es el Lobo de luna. Silencio otra vez…
expedition-not-the-wolf = No es Lobo de luna
expedition-steps-forward = Alzar la Luna Roja
expedition-nobody-steps = Nadie da el paso
expedition-title-count = No hay Luna Roja. A la de tres, señalen a dos personas
expedition-count =
    { $count ->
        [1] Una…
        [2] Dos…
       *[other] ¡Tres! Señalen y no se muevan
    }
expedition-title-hands = Presiona a las dos personas que señala { $name }
expedition-title-hands-in = ¿Así quedaron las manos?
expedition-about-hands = No bajen las manos hasta anotarlas todas.
expedition-about-hands-in = Presiona a alguien para volver a anotar sus manos.
expedition-hands-missing = Cada quien señala a dos personas.
expedition-undo-hand = Borrar una mano
expedition-judgment-rule = Juicio: señalen a cada lobo. Errores permitidos: { $count }
expedition-red-moon-rule = Dos roles exactos, o gana la aldea
expedition-enter-hands = Anotar las manos
expedition-title-red-sky = El cielo se tiñe de rojo…
expedition-title-wolf-stands = ¡Se alza la Luna Roja! { $name } es el Lobo de luna
expedition-title-moonrise = La mesa ya eligió. ¿Se alzará la Luna Roja?
expedition-about-moonrise = Pongan la computadora a la vista de toda la mesa.
expedition-look-up = Mirar al cielo
expedition-title-name-seer = { $name } señala al Vidente
expedition-about-name-seer = El Lobo de luna decide a solas: nadie puede aconsejar.
expedition-title-name-other = { $name } señala a otra persona de la aldea
expedition-about-name-other = Después habrá que decir su rol exacto.
expedition-title-name-role = { $name } dice el rol de { $other }
expedition-about-name-role = Elige el rol que tiene esa persona.
expedition-title-judgment = No hay Luna Roja. Que empiece el Juicio
expedition-about-judgment = Solo cuentan las manos de la aldea, y deben señalar a cada lobo.
expedition-pointed-at =
    { $count ->
        [0] { $name } no señala a nadie.
       *[other] { $name } señala a { $names }.
    }

## Behind the curtain

expedition-visit-deal = El reparto
expedition-visit-cards = En la expedición
expedition-visit-amulet = Inspección
expedition-visit-finale = Expedición final
expedition-prompt-deal = Recuerda tu carta y lo que sabes
expedition-detail-deal = { $name } lidera la primera expedición.
expedition-detail-look-again = Aquí no hay nada nuevo.
expedition-prompt-card = Juega una carta
expedition-detail-own-token = Tú tienes la ficha mágica.
expedition-detail-token = { $name } tiene la ficha mágica.
expedition-prompt-amulet = Puedes contarle la verdad a la mesa, o no
expedition-detail-amulet-wanderer = El Vagabundo también parece lobo.
expedition-detail-amulet-sure = Sin Vagabundo en el mazo, el amuleto nunca se equivoca.
expedition-prompt-first-hand = Señala a un lobo con la primera mano
expedition-prompt-second-hand = Señala a otro lobo con la segunda mano
expedition-detail-hands = En el Juicio se ven todas las manos, pero solo cuentan las de la aldea.
expedition-prompt-raise-or-hold = ¿Alzas la Luna Roja?
expedition-detail-raise = Si lo haces, debes acertar quién es Vidente y otro rol exacto de la aldea.
expedition-prompt-will-it-rise = ¿Se alzará la Luna Roja?
expedition-detail-late-cards = Se agotó el tiempo y tu carta ya está fijada. Presiónala como siempre: nadie lo sabrá.
expedition-detail-late-finale = Se agotó el tiempo y tus elecciones ya no cuentan. Hazlas como siempre para terminar tu turno.
expedition-prompt-done-cards = Tu carta está en la pila
expedition-prompt-done-finale = Ya elegiste
expedition-detail-done = No se muestra nada hasta que termine el último turno.
expedition-know-pack = Tu manada: { $names }.
expedition-know-moonlight-wolf = { $name } tiene la carta de Lobo de luna.
expedition-know-leader = { $name }, que lidera primero, parece { $side }.
expedition-know-amulet = Según tu amuleto, { $name } parece { $side }.
expedition-know-card =
    { $count ->
        [one] En la expedición { $numbers } jugaste { $card }.
       *[other] En las expediciones { $numbers } jugaste { $card }.
    }
expedition-know-hands =
    { $count ->
        [0] No señalaste a nadie.
       *[other] Señalaste a { $names }.
    }
expedition-know-raised = Elegiste alzar la Luna Roja.
expedition-know-held = No alzas la Luna Roja.
expedition-know-guess = Tu corazonada: { $guess }.

## The end

expedition-gate = ¿Quién era quién?
expedition-gate-named = ¿Acertó el Lobo de luna?
expedition-beat-wolves = Los lobos que caminaban entre ustedes eran…
expedition-beat-rest = ¡Muestren todas las cartas!
expedition-beat-is-it = ¿Tiene { $name } la carta de { $role }?
expedition-beat-right = ¡Sí! Es la de { $role }
expedition-beat-wrong = ¡No! Es la de { $role }
expedition-beat-lower = Todas las manos arriba. Y ahora, lobos…
expedition-beat-lowered = …¡bajen las manos!
expedition-beat-count = Solo quedan las manos de la aldea
expedition-to-verdict = El veredicto
expedition-replay = Verla de nuevo
expedition-replay-success = La expedición { $number } volvió a salvo
expedition-replay-failure = La expedición { $number } fracasó
expedition-replay-fails =
    { $count ->
        [0] Nadie jugó Fracaso.
        [one] { $names } jugó Fracaso.
       *[other] { $names } jugaron Fracaso.
    }
expedition-replay-true = { $name } dijo la verdad sobre el amuleto
expedition-replay-lie = ¡{ $name } mintió sobre el amuleto!
expedition-replay-silent = Lo que { $name } vio en el amuleto
expedition-going-home-about = La partida se anula y se muestran todas las cartas. Nadie gana ni pierde.
expedition-going-home-who = ¿Quién tiene que irse? La partida se anula, y esto no se puede deshacer.
expedition-going-home-gone = { $name } se fue a casa. Esta partida no cuenta.
expedition-going-home-not-now = La partida ya está decidida, así que cualquiera puede irse. Vuelvan y revelen el resultado.
expedition-verdict-called-off = Partida anulada: { $name } tuvo que irse
expedition-verdict-expeditions-village = Gana la aldea: logró tres expediciones
expedition-verdict-red-moon-wolves = Ganan los lobos: el Lobo de luna acertó los dos roles
expedition-verdict-red-moon-village = Gana la aldea: el Lobo de luna se equivocó
expedition-verdict-judgment-village = Gana la aldea: señaló a todos los lobos
expedition-verdict-missed =
    { $count ->
        [one] Ganan los lobos: quedó un lobo sin señalar
       *[other] Ganan los lobos: quedaron { $count } lobos sin señalar
    }
expedition-verdict-strays =
    { $count ->
        [one] Ganan los lobos: 1 señalamiento errado, con margen de { $most }
       *[other] Ganan los lobos: { $count } señalamientos errados, con margen de { $most }
    }
expedition-fate-named = Acierto
expedition-fate-misnamed = No era { $role }
expedition-fate-found = Lobo señalado
expedition-fate-missed = Lobo sin señalar
expedition-fate-strays =
    { $count ->
        [one] 1 mano errada
       *[other] { $count } manos erradas
    }
expedition-page-result = Resultado
expedition-page-recap = Resumen
expedition-page-hunches = Corazonadas
expedition-recap = Quién jugó qué
expedition-column = Expedición
expedition-hands = Señaló a
expedition-amulet-showed = Según el amuleto de { $name }, { $other } parecía { $side }.

## Bots

expedition-suspect-alone = ¿Sospechas de alguien? Presiona su asiento y los bots te oirán.
expedition-suspect-who = Para que los bots oigan tu sospecha, presiona tu asiento y luego el de esa persona.
expedition-suspect-whom = ¿De quién sospecha { $name }?
expedition-tell-bots = Decírselo a los bots
expedition-bots-suspicion = ¿De quién sospechan los bots?
expedition-bots-cards = Los bots juegan sus cartas
expedition-bots-pledges = Los bots anuncian a quién señalarán
expedition-bots-red-moon = { $name } nombra dos roles bajo la Luna Roja
expedition-bot-keeps-secrets = Un bot no muestra su carta.
expedition-page-bots = Bots
expedition-why = Por qué jugaron así los bots
expedition-why-thinking = Déjenme hacer memoria…
expedition-why-chance = No tenía plan: lo dejé todo al azar.
expedition-why-pointed = Elegí a { $name } (lobo al { $first }%, por lo que sabía) y a { $other } ({ $second }%), contando con las manos ya anunciadas.
expedition-why-suspected = Por lo que sabía, lo más probable era que fueran lobos { $name } ({ $first }%) y { $other } ({ $second }%).
expedition-why-bluffed =
    { $count ->
        [0] Nunca jugué Fracaso, y hablé como lo haría un Aldeano en mi lugar.
        [one] Colé un Fracaso, y hablé como lo haría un Aldeano en mi lugar.
       *[other] Colé { $count } Fracasos, y hablé como lo haría un Aldeano en mi lugar.
    }
expedition-why-blamed = Jugué Fracaso siempre que pude, y culpé a cualquiera que no supiera que era lobo.
expedition-why-show = Señalé a { $name } y a { $other } solo por disimular.
expedition-why-raised = Alcé la Luna Roja: nos daba un { $first }%, y el Juicio solo un { $second }%.
expedition-why-held = Guardé silencio: la Luna Roja nos daba un { $first }%, y el Juicio un { $second }%.

## The lesson

expedition-lesson-sides = Una aldea con lobos infiltrados
expedition-lesson-sides-about = Cada quien recibe un rol secreto y nadie queda fuera. La aldea necesita lograr tres expediciones. Los lobos quieren que fracasen.
expedition-lesson-team = Quien lidera elige el equipo
expedition-lesson-team-about = Se debate, pero no se vota. El camino indica cuántas personas van. Después se elige quién lidera y, en mesas grandes, se entrega un amuleto que muestra el bando de alguien.
expedition-lesson-cards = Cada integrante juega una carta en secreto
expedition-lesson-cards-about = La aldea juega Éxito; un lobo puede jugar cualquiera. Las cartas se barajan y se voltean, y casi siempre basta un Fracaso para arruinar la expedición.
expedition-lesson-token = La ficha mágica obliga a jugar Éxito, casi siempre
expedition-lesson-token-about = La recibe alguien del equipo. Pero la Bruja la ignora, y al Novato lo obliga a jugar Fracaso. Ojo también con el Vagabundo, que solo parece lobo.
expedition-lesson-curtain = Los secretos quedan tras la cortina
expedition-lesson-curtain-about = Cuando la computadora te nombre, gírala hacia ti y mantén presionada la barra espaciadora. Presionas las mismas veces, sea cual sea tu rol.
expedition-lesson-finale = Demasiados fracasos llevan a la Expedición final
expedition-lesson-finale-about = El Lobo de luna puede alzar la Luna Roja, y gana si acierta el Vidente y otro rol de la aldea. Si no la alza, la aldea gana señalando a todos los lobos.

## The rule book

expedition-book-game = El juego
expedition-book-game-1 = De cuatro a diez jugadores reciben un rol secreto, de la aldea o de los lobos. El mazo es público y se sortea quién lidera primero. Nadie queda fuera y los equipos no se votan.
expedition-book-game-2 = La aldea gana en cuanto logra la tercera expedición. Con tres fracasos, o dos si juegan cuatro, empieza la Expedición final, que puede ganar cualquier bando. Cada bando gana o pierde en conjunto.
expedition-book-game-3 = «Lobo» es cualquier rol del bando de los lobos, incluida la Bruja. Puedes decir lo que quieras, cierto o falso, pero nunca mostrar tu pantalla.
expedition-book-round = La ronda y la ficha mágica
expedition-book-round-1 = La mesa debate. Quien lidera elige a tantas personas como indique el camino, y puede no incluirse. Da la ficha mágica a alguien del equipo, solo por esta expedición.
expedition-book-round-2 = Cada integrante juega en secreto Éxito o Fracaso. Las cartas se barajan y se voltean. Un Fracaso basta para que la expedición fracase, salvo donde el camino pide dos.
expedition-book-round-3 = Un Fracaso viene de un lobo sin la ficha, de la Bruja con ella o del Novato con ella. La ficha sirve para llevar a alguien de quien se sospecha, y el Novato debe evitarla.
expedition-book-round-4 = Si quedan expediciones, quien lidera nombra después a una persona elegible: alguien que nunca haya sido líder ni haya recibido un amuleto.
expedition-book-amulets = Los amuletos
expedition-book-amulets-1 = Con seis o más jugadores, el camino muestra un amuleto tras algunas expediciones. Tras nombrar a quien lidera después, quien deja el cargo lo entrega a otra persona elegible.
expedition-book-amulets-2 = Quien lo recibe inspecciona enseguida a alguien que no haya tenido amuleto ni inspección, y ve en secreto su bando aparente. El Vagabundo parece lobo. Una inspección no impide ser líder.
expedition-book-finale = La Expedición final
expedition-book-finale-1 = La mesa debate, y sigue una sola de las dos pruebas. En la final abierta hay un breve silencio en el que el Lobo de luna puede dar un paso al frente; si lo da otra persona, solo se sabe que era falso. Si nadie lo da, cada quien señala a otras dos personas a la de tres. En la final secreta la computadora da una vuelta para elegir lo mismo.
expedition-book-finale-2 = Luna Roja: el Lobo de luna se revela y, sin consejos, señala al Vidente y a otra persona con su rol exacto: Aldeano, Vagabundo o Novato. Si acierta ambos, ganan los lobos. Con cualquier fallo gana la aldea.
expedition-book-finale-3 = Juicio, si no se alza la Luna Roja: se muestran todas las manos y se ignoran las de los lobos. La aldea gana si señaló a cada lobo y sus señalamientos errados no superan el margen de error. Si no, ganan los lobos.
expedition-book-tables = Según el número de jugadores
expedition-book-tables-1 = El asterisco (*) marca una expedición que requiere 2 Fracasos, y ◆ un amuleto tras ella. Con cuatro también se puede jugar 3, 2, 2, 3.
expedition-table-row = { $players } jugadores · { $wolves } lobos · margen { $most } · equipos { $teams }
expedition-book-timers = Los relojes
expedition-book-timers-1 = El tiempo de debate es para formar el equipo y para el debate final. El de decisión, para cada carta y cada turno de la Expedición final. El individual, tres cuartos de ese, para elegir líder, el amuleto y la inspección.
expedition-book-timers-2 = Solo los estrictos obligan. Al agotarse, el equipo es quien lidera, con la ficha, y los siguientes asientos en sentido horario; un nombramiento recae en la primera persona válida en ese sentido. La carta es Éxito, o Fracaso para el Novato con la ficha. En el turno final no se señala a nadie ni se alza la Luna Roja.
expedition-book-timers-3 = Un reloj privado solo corre con la cortina abierta, y no suena. El menú de pausa los detiene todos.
expedition-book-hunches = Corazonadas
expedition-book-hunches-1 = En la final secreta, quien no es el Lobo de luna responde una corazonada, para que todos los turnos se vean iguales. No cambia nada, y un acierto da un punto al final. Solo hay una pregunta:
expedition-book-rulings = Nuestras decisiones y créditos
expedition-book-rulings-1 = La aplicación responde por la persona inspeccionada, que no elige ni se entera de nada. Un amuleto no se puede rechazar.
expedition-book-rulings-2 = La Luna Roja puede señalar cualquier otro asiento, incluso el de un lobo, pero solo un rol que esté en el mazo. En el Juicio, dos manos sobre una persona de la aldea son dos errores, y el margen nunca perdona un lobo sin señalar.
expedition-book-rulings-3 = Los equipos y los lobos dependen del número de jugadores, así que no se puede seguir si falta alguien. Si alguien tiene que irse, indíquenlo en el menú de pausa: la partida se anula, se muestran todas las cartas y nadie gana ni pierde.
expedition-book-rulings-4 = Los mazos habituales, los márgenes de error y los efectos de agotar el tiempo son decisiones nuestras.
expedition-book-rulings-5 = Expedición de los Lobos se basa en Quest, de Don Eskridge. Moontable es un asistente no oficial, con textos e imágenes propios.
