## A role's name inside a sentence

one-night-say-role =
    { $id ->
        [master] el Maestro
        [count] el Conde
       *[other] { $role }
    }

## Statements. People's are in wording 0; a bot uses all three.

one-night-say-quoted = «{ $words }»
one-night-say-withdrawn = «{ $words }» (lo retiró)
one-night-say-dealt =
    { $n ->
       *[0] Me tocó { $role }.
        [1] Empecé como { $role }.
        [2] ¿Yo? Era { $role }.
    }
one-night-say-saw-players =
    { $n ->
       *[0] { $first } era { $role }.
        [1] Miré, y { $first } era { $role }.
        [2] Vi que { $first } era { $role }.
    }
one-night-say-saw =
    { $n ->
       *[0] Vi { $first }: { $role }.
        [1] Miré { $first } y era { $role }.
        [2] Espié { $first }: { $role }.
    }
one-night-say-saw-own =
    { $n ->
       *[0] Revisé mi carta: { $role }.
        [1] La última vez que vi mi carta, era { $role }.
        [2] Cuando volví a mirar, yo era { $role }.
    }
one-night-say-swapped-players =
    { $n ->
       *[0] Intercambié a { $first } con { $second }.
        [1] Cambié la carta de { $first } por la de { $second }.
        [2] { $first }, { $second }: les cambié las cartas.
    }
one-night-say-swapped =
    { $n ->
       *[0] Intercambié { $first } y { $second }.
        [1] Cambié { $first } por { $second }.
        [2] Puse { $first } donde estaba { $second }.
    }
one-night-say-swapped-own =
    { $n ->
       *[0] Cambié mi carta por { $first }.
        [1] Tomé { $first }.
        [2] Me quedé con { $first }.
    }
one-night-say-took =
    { $n ->
       *[0] Tomé { $first }: { $role }.
        [1] Me llevé { $first }, y era { $role }.
        [2] Me quedé con { $first } y salió { $role }.
    }
one-night-say-now =
    { $n ->
       *[0] Ahora soy { $role }.
        [1] Así que ahora soy { $role }.
        [2] O sea que ahora soy { $role }.
    }
one-night-say-saw-mark-own = Yo tenía la { $mark }.
one-night-say-saw-mark-players = { $first } tenía la { $mark }.
one-night-say-gave-mark-own = Me puse la { $mark }.
one-night-say-gave-mark-players = Le di a { $first } la { $mark }.
one-night-say-swapped-marks-own = Cambié mi marca por la de { $first }.
one-night-say-swapped-marks-players = Intercambié las marcas de { $first } y { $second }.

## A bot's other words

one-night-say-slept =
    { $n ->
       *[0] Dormí toda la noche.
        [1] No vi nada.
        [2] No tengo nada que contar.
    }
one-night-say-nothing =
    { $n ->
       *[0] No puedo decir ni una palabra.
        [1] Mis labios están sellados.
        [2] Sin comentarios.
    }
one-night-say-changes =
    { $n ->
       *[0] Esperen, eso cambia las cosas.
        [1] Está bien, ahora sí digo la verdad.
        [2] Olviden lo que dije.
    }
one-night-say-keeps =
    { $n ->
       *[0] Ya lo dije.
        [1] Mi historia no cambia.
        [2] Lo repito.
    }
one-night-say-suspects =
    { $n ->
       *[0] Sospecho de { $name }.
        [1] Para mí que es { $name }.
        [2] No me fío de { $name }.
    }
one-night-say-suspects-nobody =
    { $n ->
       *[0] Creo que todos somos inocentes.
        [1] Yo hoy no mataría a nadie.
        [2] Repartamos los votos, para que nadie muera.
    }
one-night-say-votes-kill =
    { $n ->
       *[0] Voy a votar por { $name }.
        [1] Mi voto es para { $name }.
        [2] Tiene que ser { $name }.
    }
one-night-say-votes-tie =
    { $n ->
       *[0] Votaré por { $name }, para que caiga también.
        [1] Que caiga también { $name }.
        [2] Un voto más para { $name }, por si acaso.
    }
one-night-say-votes-spare =
    { $n ->
       *[0] Dejo mi voto en { $name }, donde no hace daño.
        [1] No me sumo a eso. El mío va para { $name }.
        [2] Yo me aparto: mi voto es para { $name }.
    }
one-night-say-votes-peace =
    { $n ->
       *[0] Nadie debería morir. Señalo a { $name }; no me sigan.
        [1] Repartamos los votos. Yo me encargo de { $name }.
        [2] Un voto para cada quien. El mío es para { $name }.
    }
one-night-say-votes-guard =
    { $n ->
       *[0] Mi voto es un escudo, y va para { $name }.
        [1] Yo protejo a { $name }. No gasten votos ahí.
        [2] Confío en { $name }, así que le cubro la espalda.
    }
one-night-say-second-thought =
    { $n ->
       *[0] Pensándolo bien…
        [1] Un momento, cambié de idea.
        [2] Ahora que los oí a todos…
    }
one-night-say-grounds-handed = Si { $source } dice la verdad, ahí fue a parar una carta peligrosa.
one-night-say-grounds-handed-mine = Mi cambio dejó ahí una carta peligrosa.
one-night-say-grounds-seen = { $source } vio un monstruo ahí.
one-night-say-grounds-seen-mine = Vi un monstruo ahí con mis propios ojos.
one-night-say-grounds-same-claim = { $source } dice tener la misma carta.
one-night-say-grounds-same-claim-mine = ¡Esa carta me tocó a mí!
one-night-say-grounds-contradicted = { $source } vio otra carta ahí.
one-night-say-grounds-contradicted-mine = Yo vi otra carta ahí.
one-night-say-grounds-confessed = Prácticamente ya confesó.
one-night-say-grounds-disputed = Su historia no cuadra con la de { $source }.
one-night-say-grounds-disputed-mine = ¡Esa nunca fue mi carta!
one-night-say-grounds-in-centre = { $source } vio esa carta en el centro.
one-night-say-grounds-in-centre-mine = Yo vi esa carta en el centro.
one-night-say-grounds-crowded = Demasiada gente dice tener esa carta.
one-night-say-grounds-changed = Ya cambió de historia una vez.
one-night-say-grounds-moved = El cambio de { $source } pudo dejar ahí una carta peligrosa.
one-night-say-grounds-moved-mine = Mi cambio pudo dejar ahí una carta peligrosa.
one-night-say-grounds-unbacked = Nadie respalda esa historia.
one-night-say-grounds-silent = ¿Por qué no dice qué carta le tocó?
one-night-say-grounds-followed = { $source } tiene razón.
one-night-say-grounds-easy-claim = Eso lo puede decir cualquiera.
one-night-say-grounds-hunch = Es una corazonada.

## Why a bot voted as it did

one-night-say-reasons-ask = Preguntar a los bots
one-night-say-reasons-title = Por qué votaron así los bots
one-night-say-aim-catch = Voté por { $name }, de quien más sospechaba.
one-night-say-aim-tie = No me bastaba una sola sospecha, así que intenté que cayera también { $name }.
one-night-say-aim-spare = Los votos de los demás me servían, así que dejé el mío en { $name }, sin estorbar.
one-night-say-aim-peace = Creí que nadie debía morir, así que dejé mi voto en { $name }.
one-night-say-aim-guard = Creí que era Guardaespaldas, así que protegí a { $name }.
one-night-say-aim-deflect = Creí que estaba en el { $team }, así que le eché la culpa a { $name }.
one-night-say-aim-own-goal = Jugaba por mi cuenta, y lo que más me convenía era votar por { $name }.
one-night-say-aim-at-random = No tenía ni idea, así que elegí a { $name } al azar.
one-night-say-chance = Calculé que tenía un { $percent } % de probabilidad de ganar.

## Putting statements on the table

one-night-say-hint = Para anotar lo que alguien dice, presionen su lugar.
one-night-say-hint-bots = Presiona tu lugar para contar tu historia, o a un bot para preguntarle.
one-night-say-kind-dealt = Me tocó…
one-night-say-kind-saw = Vi…
one-night-say-kind-swapped = Intercambié…
one-night-say-kind-now = Ahora soy…
one-night-say-kind-marks = Marcas ›
one-night-say-kind-saw-mark = Tuve o vi una marca…
one-night-say-kind-gave-mark = Di una marca…
one-night-say-kind-swapped-marks = Cambié marcas…
one-night-say-kind-cards = ‹ Cartas
one-night-say-prompt-any = Presiona abajo el rol que le tocó a { $name }, o una carta que vio o cambió.
one-night-say-prompt-any-then = Ahora presiona el rol visto en { $card }, o la carta por la que se cambió.
one-night-say-prompt-dealt = Presiona abajo el rol que le tocó a { $name }.
one-night-say-prompt-now = Presiona abajo el rol que { $name } tiene ahora.
one-night-say-prompt-saw = Presiona la carta que vio { $name }.
one-night-say-prompt-saw-then = Ahora presiona abajo el rol visto en { $card }.
one-night-say-prompt-swapped = Presiona las dos cartas que intercambió { $name }.
one-night-say-prompt-swapped-then = Ahora presiona la carta por la que se cambió { $card }.
one-night-say-prompt-saw-mark = Presiona abajo la marca que tenía { $name }, o a la persona cuya marca vio.
one-night-say-prompt-saw-mark-then = Ahora presiona abajo la marca que tenía { $card }.
one-night-say-prompt-gave-mark = Presiona a quien recibió una marca de { $name }.
one-night-say-prompt-gave-mark-then = Ahora presiona abajo la marca que recibió { $card }.
one-night-say-prompt-swapped-marks = Presiona a las dos personas cuyas marcas cambió { $name }.
one-night-say-prompt-swapped-marks-then = Ahora presiona a quien recibió la marca de { $card }.
one-night-say-prompt-bot = ¿Qué le preguntas a { $name }?
one-night-say-people-only = Presiona a una persona, no a un bot ni una carta del centro.
one-night-say-cards-only = Para un intercambio se presionan dos cartas de la mesa.
one-night-say-players-only = Para cambiar marcas se presiona a dos personas.
one-night-say-no-mark-there = Las cartas del centro no tienen marca.
one-night-say-never-dealt = Esta carta no se reparte hoy, pero puede verse.
one-night-say-withdraw = Retirar
one-night-say-trace-it = Seguir la carta
one-night-say-trace = Según { $names }, { $card } hizo este recorrido: { $way }.
one-night-say-trace-none = Nadie dice haber movido { $card }.
one-night-say-conflict =
    { $count ->
        [one] ¡Lo que dice { $names } no cuadra!
       *[other] ¡{ $names } se contradicen!
    }
one-night-say-notes = Notas
one-night-say-notes-none = Todavía no hay nada anotado.

## A table with bots

one-night-say-ask-story = ¿Qué hiciste anoche?
one-night-say-ask-suspect = ¿De quién sospechas?
one-night-say-hear-bots = Oír a todos
one-night-say-call-the-vote = A votar
one-night-say-last-words = Últimas palabras antes de votar
one-night-say-bots-voted = Los bots ya decidieron. ¡Ahora ustedes!
one-night-say-making-up = Los bots se están decidiendo…
one-night-say-never-mind = Cancelar
