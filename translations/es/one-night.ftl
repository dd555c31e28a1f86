## Roles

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
one-night-side-village = Aldea
one-night-side-werewolf = Hombres lobo
one-night-side-tanner = Curtidor

## Decks

one-night-too-many-copies =
    { $most ->
        [one] La caja solo trae una carta de { $role }.
       *[other] La caja solo trae { $most } cartas de { $role }.
    }
one-night-deck-short =
    { $count ->
        [one] Agreguen una carta más.
       *[other] Agreguen { $count } cartas más.
    }
one-night-deck-long =
    { $count ->
        [one] Quiten una carta.
       *[other] Quiten { $count } cartas.
    }
one-night-centre-size = En el centro van 3 cartas, no { $count }.
one-night-advice-few-wolves =
    { $count ->
        [0] Sin hombres lobo no hay a quién cazar.
       *[other] Un solo hombre lobo suele quedar en el centro. Con dos es mejor.
    }
one-night-advice-lone-mason = Un solo masón no tiene a quién conocer. Usen los dos o ninguno.

## Why a card cannot be picked

one-night-barred-own = No puedes elegir tu propia carta.
one-night-barred-centre = Aquí se elige a un jugador, no una carta del centro.
one-night-barred-player = Aquí se elige una carta del centro, no a un jugador.
one-night-barred-picked = Ya elegiste esta carta.
one-night-barred-decline = Esta elección no se puede saltar.

## Written cases

one-night-entry-twice = El asiento { $seat } tiene dos entradas para «{ $act }».
one-night-entry-illegal = Asiento { $seat }, «{ $act }»: { $why }
one-night-entry-unasked = Al asiento { $seat } nunca se le pide la elección { $pick } de «{ $act }».

## Teams and goals

one-night-team-village = Equipo de la aldea
one-night-team-werewolf = Equipo de los lobos
one-night-team-tanner = Equipo propio
one-night-goal-village = Ganas si muere un hombre lobo.
one-night-goal-werewolf = Ganas si no muere ningún hombre lobo.
one-night-goal-tanner = Solo ganas si mueres.
one-night-goal-of-doppelganger = También adoptas su objetivo.

## What each role does

one-night-rule-doppelganger = Mira la carta de otro jugador y conviértete en ese rol, con su acción nocturna.
one-night-rule-werewolf = Ves a los otros hombres lobo. Si no hay más, puedes mirar una carta del centro.
one-night-rule-minion = Ves a los hombres lobo, pero ellos no te ven. Puedes morir por ellos.
one-night-rule-mason = Ves al otro masón, si algún jugador recibió esa carta.
one-night-rule-seer = Puedes mirar la carta de otro jugador o dos del centro.
one-night-rule-robber = Puedes cambiar tu carta por la de otro jugador y mirar la nueva.
one-night-rule-troublemaker = Puedes intercambiar las cartas de otros dos jugadores, sin verlas.
one-night-rule-drunk = Debes cambiar tu carta por una del centro, sin verla.
one-night-rule-insomniac = Al final de la noche ves qué carta tienes ahora.
one-night-rule-villager = Duermes toda la noche. De día, escucha con atención.
one-night-rule-hunter = Si mueres, también muere el jugador por quien votaste.
one-night-rule-tanner = No estás en ningún equipo y ya no aguantas más.

## Tips

one-night-tip-doppelganger = Como Vidente, Ladrón, Alborotadora o Borracho actúas de inmediato, antes que nadie. Lo copiado se queda en tu carta: quien termine con ella tiene ese rol. Quien la mire solo ve una Doppelgänger.
one-night-tip-werewolf = Ten listo un rol inofensivo para decir. Uno que hayas visto en el centro es el más seguro, porque nadie más lo recibió.
one-night-tip-minion = Atrae las sospechas: no eres hombre lobo, así que tu equipo gana si mueres en su lugar. Si ningún jugador es hombre lobo, debes vivir y que muera alguien más.
one-night-tip-mason = Dos masones pueden responder uno por el otro. Si no viste a nadie, el otro está en el centro y quien diga serlo miente.
one-night-tip-seer = Miras antes de que el Ladrón, la Alborotadora y el Borracho muevan cartas. Deja hablar a los demás y quizá descubras una mentira.
one-night-tip-robber = Pasas al equipo de la carta que tomaste, pero no haces su acción nocturna. Si le robaste a un hombre lobo, no lo cuentes.
one-night-tip-troublemaker = Los dos jugadores cambian de equipo con sus cartas y no lo saben. Anuncia un cambio que no hiciste y quizá un hombre lobo confiese.
one-night-tip-drunk = Ya no sabes qué eres, y podrías ser hombre lobo. Averigua qué vieron otros en el centro antes de decir qué carta tomaste.
one-night-tip-insomniac = Nadie más sabe con certeza en qué equipo está. Si tu carta cambió, también sabes que alguien la movió.
one-night-tip-villager = A los hombres lobo les gusta decir que son aldeanos: cuenta cuántos hay en el mazo y cuántos dicen serlo.
one-night-tip-hunter = El disparo es de quien tenga esta carta al final. Si sospechan de ti, vota por quien te parezca más lobo: la aldea tendrá una segunda oportunidad.
one-night-tip-tanner = Actúa como un hombre lobo que miente mal, pero no demasiado. Si mueres, los hombres lobo no pueden ganar; la aldea sí, si uno de ellos muere contigo.

## Setup

one-night-preset-first-game = Primera partida
one-night-preset-suspects = Sospechosos
one-night-preset-double-take = Doble cara
one-night-preset-brotherhood = Hermandad
one-night-preset-about-first-game = Los roles más sencillos, para una mesa que empieza.
one-night-preset-about-suspects = El Curtidor quiere morir, así que parecer culpable no prueba nada.
one-night-preset-about-double-take = Con la Doppelgänger, dos jugadores pueden haber tenido de verdad el mismo rol.
one-night-preset-about-brotherhood = Dos masones pueden responder uno por el otro, y dos mentirosos también.
one-night-preset-about-own = Un mazo a su gusto.
one-night-deck-hint = Elijan un mazo ya hecho o pulsen las cartas para ponerlas y quitarlas. El mazo lleva tres cartas más que jugadores.
one-night-deck-size = { $count } de { $needed } cartas
one-night-length =
    { $laps ->
        [one] 1 vuelta · unos { $minutes } minutos
       *[other] { $laps } vueltas · unos { $minutes } minutos
    }
one-night-lone-wolf = Lobo solitario
one-night-lone-wolf-about = Un hombre lobo sin compañía puede mirar una carta del centro.
one-night-discussion = Debate

## The night

one-night-visit-night = Noche
one-night-visit-vote = Votación
one-night-centre = Centro { $letter }
one-night-pick-doppelganger-1 = Elige al jugador cuyo rol vas a copiar
one-night-pick-werewolf-1 = No tienes compañía: elige una carta del centro para mirarla
one-night-pick-seer-1 = Elige la carta de un jugador o la primera de dos del centro
one-night-pick-seer-2 = Elige otra carta del centro
one-night-pick-robber-1 = Elige al jugador a quien le robas la carta
one-night-pick-troublemaker-1 = Elige al primero de los dos jugadores que intercambias
one-night-pick-troublemaker-2 = Elige al segundo jugador
one-night-pick-drunk-1 = Elige la carta del centro que tomas sin verla
one-night-hunch-werewolf = ¿Quién será hombre lobo al alba?
one-night-hunch-trust = ¿Quién terminará en el equipo de la aldea?
one-night-hunch-dies = ¿Quién morirá en la votación?
one-night-hunch-keeps = ¿Quién conservará su carta hasta el alba?
one-night-hunch-centre-werewolf = ¿Qué carta del centro será un hombre lobo al alba?
one-night-hunch-centre-village = ¿Qué carta del centro será de la aldea al alba?
one-night-remember = Recuerda lo que sabes
one-night-more-laps = La computadora dará otra vuelta. Si te falta ver algo, lo verás entonces.
one-night-last-lap = Las cartas están como las viste por última vez. Alguien podría moverlas.

## What a player did, told to them and told of them

one-night-card-yours = tu carta
one-night-card-of = la carta de { $name }
one-night-card-centre = la carta { $letter } del centro
one-night-you-looked = Viste { $card }: { $role }.
one-night-you-looked-own = Tu carta ahora es: { $role }.
one-night-you-swapped = Intercambiaste { $first } y { $second }.
one-night-you-swapped-own = Cambiaste tu carta por { $card }.
one-night-you-copied = Copiaste el rol: { $role }.
one-night-you-declined = Decidiste no hacer nada.
one-night-you-met-werewolves =
    { $count ->
        [0] Nadie más despertó como hombre lobo.
        [one] { $names } despertó como hombre lobo.
       *[other] { $names } despertaron como hombres lobo.
    }
one-night-you-met-masons =
    { $count ->
        [0] Nadie más despertó como masón.
        [one] { $names } despertó como masón.
       *[other] { $names } despertaron como masones.
    }
one-night-they-looked = { $name } vio { $card }: { $role }.
one-night-they-looked-own = { $name } vio la carta que ahora tenía: { $role }.
one-night-they-swapped = { $name } intercambió { $first } y { $second }.
one-night-they-swapped-own = { $name } cambió su carta por { $card }.
one-night-they-copied = { $name } copió el rol: { $role }.
one-night-they-declined = { $name } decidió no hacer nada.
one-night-they-met-werewolves =
    { $count ->
        [0] { $name } buscó hombres lobo y no vio a ninguno.
        [one] { $name } vio a { $names } despertar como hombre lobo.
       *[other] { $name } vio a { $names } despertar como hombres lobo.
    }
one-night-they-met-masons =
    { $count ->
        [0] { $name } buscó masones y no vio a ninguno.
        [one] { $name } vio a { $names } despertar como masón.
       *[other] { $name } vio a { $names } despertar como masones.
    }

## The day and the vote

one-night-phase-day = Día
one-night-day-title = Amanece. Debatan: ¿quién es hombre lobo ahora?
one-night-wake-order = Las cartas de esta partida, en orden de llamada
one-night-sleeps = duerme
one-night-point-together = Votar señalando
one-night-vote-in-secret = Votar en secreto
one-night-back-to-talk = Volver al debate
one-night-count-title = Prepárense para señalar a otro jugador
one-night-point-now = ¡Señalen!
one-night-entry-title = ¡Sigan señalando! ¿A quién señala { $name }?
one-night-entry-complete = ¿Son estos los votos?
one-night-entry-check = Para corregir un voto, pulsen a quien votó.
one-night-confirm-votes = Confirmar los votos
one-night-vote-secret = Vota por el jugador que debe morir
one-night-vote-cast = Tu voto está registrado
one-night-vote-cast-about = Nadie lo verá hasta que se revelen las cartas.
one-night-votes-in = Ya están los votos. ¡Revelen las cartas!

## Who won, and why

one-night-verdict = { $winners }, porque { $reason }.
one-night-wins-village = Gana la aldea
one-night-wins-werewolf = Gana el equipo de los hombres lobo
one-night-wins-tanner = Solo gana el Curtidor
one-night-wins-village-tanner = Ganan la aldea y el Curtidor
one-night-wins-nobody = No gana nadie
one-night-because-wolf-died = murió un hombre lobo
one-night-because-wolf-and-tanner-died = murieron un hombre lobo y el Curtidor
one-night-because-tanner-died = murió el Curtidor y ningún hombre lobo
one-night-because-wolves-lived = no murió ningún hombre lobo
one-night-because-minion-died = no había hombres lobo y murió el Esbirro
one-night-because-minion-and-tanner-died = no había hombres lobo y murieron el Esbirro y el Curtidor
one-night-because-minion-lived = no había hombres lobo, murió un inocente y el Esbirro vive
one-night-because-peace = no había hombres lobo y no murió nadie
one-night-because-innocent-died = no había hombres lobo y aun así alguien murió
one-night-shot = De un disparo
one-night-in-the-centre = ← En el centro

## The recap

one-night-page-result = Resultado
one-night-page-recap = La noche
one-night-page-hunches = Corazonadas
one-night-recap = Lo que pasó de verdad
one-night-recap-truth = Toda la verdad
one-night-recap-as = Como lo vio { $name }
one-night-recap-first = Aquí empezó la noche.
one-night-recap-last = Aquí terminó la noche.
one-night-dealt = Reparto
one-night-dawn = Alba
one-night-recap-dealt = Estas cartas se repartieron. Recorran la noche paso a paso, o elijan un animal para verla con sus ojos.
one-night-recap-dealt-to = { $name } recibió: { $role }.
one-night-recap-fooled =
    { $count ->
        [0] Al alba nadie se equivocaba de equipo.
        [one] { $names } despertó en otro equipo sin saberlo.
       *[other] { $names } despertaron en otro equipo sin saberlo.
    }
one-night-recap-right = Al alba { $name } creía lo cierto: { $role }.
one-night-recap-wrong = Al alba { $name } creía ser: { $belief }. En realidad: { $role }.
one-night-recap-unsure = Al alba { $name } no podía saber su rol. Era: { $role }.
one-night-guess-werewolf = es lobo
one-night-guess-trust = es de la aldea
one-night-guess-dies = muere
one-night-guess-keeps = no cambia
one-night-guess-centre-werewolf = es lobo
one-night-guess-centre-village = es de la aldea

## The lesson

one-night-lesson-deal = Cada quien recibe una carta secreta
one-night-lesson-deal-about = Casi todos son de la aldea; uno o dos pueden ser hombres lobo. Otras tres cartas quedan boca abajo en el centro, así que nadie sabe qué roles están en juego.
one-night-lesson-night = De noche se miran y se cambian cartas
one-night-lesson-night-about = Actúas según la carta que recibiste, pero ganas o pierdes con la que tengas al alba. Podrías haberte vuelto hombre lobo sin saberlo.
one-night-lesson-curtain = La computadora da la vuelta
one-night-lesson-curtain-about = Cuando te nombre, gírala y mantén pulsada la barra espaciadora. Todos eligen el mismo número de veces: si tu rol no tiene nada que hacer, respondes una corazonada.
one-night-lesson-vote = De día se debate y se vota una sola vez
one-night-lesson-vote-about = Digan lo que quieran, sea verdad o mentira. Luego todos votan a la vez por otro jugador. Muere quien tenga más votos, si son al menos dos.
one-night-lesson-winning = Basta con atrapar a un hombre lobo
one-night-lesson-winning-about = La aldea gana si muere un hombre lobo. Los hombres lobo ganan si no muere ninguno. El Curtidor, si está en el mazo, solo gana muriendo.

## The rule book

one-night-book-game = Cómo es una partida
one-night-book-game-1 = Una Noche es para 3 a 10 jugadores y tiene una noche, un debate y una votación. Nadie queda fuera antes del final.
one-night-book-game-2 = El mazo tiene tres cartas más que jugadores, y todos saben cuáles son. Cada quien recibe una en secreto. Las otras tres quedan boca abajo en el centro.
one-night-book-game-3 = De noche unos roles miran cartas y otros las mueven. De día nadie puede mirar una carta, y cualquiera puede mentir. Tras la votación se revelan todas.
one-night-book-night = La noche
one-night-book-night-1 = Actúas según la carta que recibiste, aunque ya te la hayan quitado. Recibir otra carta nunca te da su acción.
one-night-book-night-2 = El orden de llamada es Doppelgänger, Hombres lobo, Esbirro, Masones, Vidente, Ladrón, Alborotadora, Borracho e Insomne. Cada rol ve la mesa como está en su momento, sin importar quién reciba antes la computadora.
one-night-book-night-3 = Algunos mazos necesitan una segunda vuelta, porque lo que ve un jugador depende de lo que eligió otro. Entonces puede que elijas en la primera y veas el resultado en la segunda.
one-night-book-vote = La votación
one-night-book-vote-1 = Todos votan al mismo tiempo por otro jugador: señalando a la cuenta de tres, o en secreto mientras pasa la computadora.
one-night-book-vote-2 = Muere quien tenga más votos; si hay empate, mueren todos los empatados. Hacen falta al menos dos votos: si cada quien recibe uno, no muere nadie.
one-night-book-vote-3 = Un Cazador que muere se lleva consigo al jugador por quien votó.
one-night-book-winning = Quién gana
one-night-book-winning-1 = Tu equipo es el de la carta que tengas al final. Todo el equipo gana junto, incluso quienes murieron.
one-night-book-winning-2 = Si algún jugador es hombre lobo, la aldea gana cuando muere al menos uno. Si no, gana el equipo de los hombres lobo, salvo que haya muerto el Curtidor.
one-night-book-winning-3 = Si ningún jugador es hombre lobo, la aldea gana cuando no muere nadie o cuando muere el Esbirro. El Esbirro gana si muere alguien y no muere ningún Esbirro ni Curtidor.
one-night-book-winning-4 = El Curtidor gana si muere, gane quien gane además.
one-night-book-hunches = Corazonadas
one-night-book-hunches-1 = Una corazonada ocupa una elección que tu rol no necesita, para que todos los turnos se parezcan. No te dice nada ni cambia nada, y cada acierto da un punto al final. Estas son todas las que hay:
one-night-book-rulings = Criterios propios y créditos
one-night-book-rulings-1 = Donde las reglas dejan un hueco, Moontable decide así. El debate dura cinco minutos si no eligen otro tiempo, y su final no obliga a nada. Una carta de Doppelgänger que nunca copió es un Aldeano. Sin hombres lobo entre los jugadores, un Esbirro muerto da la victoria a la aldea, y un Curtidor muerto impide que gane el Esbirro.
one-night-book-rulings-2 = One Night Ultimate Werewolf es un diseño de Ted Alspach y Akihisa Okui, publicado por Bézier Games. Moontable es un acompañante no oficial, con textos y dibujos propios.
