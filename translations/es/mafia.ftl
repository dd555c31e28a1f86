## Roles

mafia-role-mafioso = Mafioso/a
mafia-role-detective = Detective
mafia-role-doctor = Médico/a
mafia-role-civilian = Civil
mafia-role-warlock = Brujo/a
mafia-role-lover = Novio/a
mafia-role-accomplice = Cómplice
mafia-role-godfather = Padrino
mafia-role-vigilante = Justiciero/a
mafia-role-bodyguard = Guardaespaldas
mafia-role-hunter = Cazador/a
mafia-role-mayor = Alcalde/sa
mafia-role-jester = Bufón/a
mafia-side-town = Pueblo
mafia-side-mafia = Mafia
mafia-side-jester = En solitario

## Setup

mafia-deck-no-mafioso = El mazo necesita al menos un mafioso.
mafia-deck-won-already = Los mafiosos tienen que ser menos que el resto: como máximo { $most } de { $players }.
mafia-deck-exactly =
    { $count ->
        [1] El mazo lleva como máximo una carta de «{ $role }».
       *[other] El mazo lleva { $count } cartas de «{ $role }» o ninguna.
    }
mafia-speaking-range = La defensa y las últimas palabras duran como máximo { $most } segundos, o 0 si no las hay.
mafia-house-no-name = Ponle un nombre al rol.
mafia-house-weight-range = Un voto vale de { $least } a { $most }.
mafia-picks-range = Se mata y se salva a una persona por noche, o a dos con { $least } jugadores o más.
mafia-debate-range = El tiempo de debate va de { $least } a { $most } minutos, o es sin límite.
mafia-real-cards-need-sombra = Para usar cartas reales hace falta una Sombra humana.
mafia-house-empty = Dale al rol algún poder, o un texto que la mesa respete.
mafia-house-text-too-long = El texto de «{ $name }» tiene más de { $most } caracteres.
mafia-house-name-taken = Hay dos roles inventados que se llaman «{ $name }».
mafia-house-too-many = Puede haber como máximo { $most } roles inventados.
mafia-advice-no-laps = Con { $least } jugadores o más, pasar la computadora alarga las noches. Recomendamos «Ojos cerrados».

## Why a player or a potion cannot be picked

mafia-barred-dead = Esta persona ya no está en juego.
mafia-barred-own-team = Hay que elegir a alguien que tenga otro rol.
mafia-barred-yourself = Tienes que elegir a otra persona.
mafia-barred-spent = Esto ya se usó.
mafia-barred-power-self = Esto solo se puede usar en otra persona.
mafia-barred-asleep = Esta persona no despertó en este llamado.
mafia-barred-not-accused = Solo se puede votar por las personas acusadas.
mafia-barred-no-vote = Esta persona hoy no vota.
mafia-barred-forward = Esta persona ya se dio a conocer.
mafia-barred-cannot-seal = Solo apuestan quienes murieron, y una sola vez.
mafia-barred-woken = Esta persona ya despertó en un llamado anterior.
mafia-barred-not-tied = En el desempate solo se puede votar por quienes empataron.
mafia-going-home-already-out = Esta persona ya se fue.

## Written cases

mafia-case-round = Ronda { $round }: { $why }
mafia-case-not-due = No toca el paso «{ $step }»: la partida espera «{ $due }».
mafia-case-not-a-member = El asiento { $seat } no está en juego con el rol de { $role }, así que no hace esa elección.
mafia-case-no-warlock = No hay ningún brujo en juego que pueda usar una poción.
mafia-case-no-vote = El asiento { $seat } no está en juego y no puede votar.
mafia-case-no-action = El asiento { $seat } no está en juego con una acción nocturna propia.
mafia-case-no-shot = El asiento { $seat } no tiene un último disparo en esta ronda.
mafia-case-cannot-come-forward = El asiento { $seat } no puede darse a conocer.

## What each role does, and a tip

mafia-goal-town = Ganas con el pueblo cuando no quede ningún mafioso.
mafia-goal-mafia = Ganas con la mafia cuando los mafiosos sean tantos como el resto.
mafia-goal-jester = Ganas en solitario, y solo si el pueblo te elimina en la votación.
mafia-rule-mafioso =
    { $count ->
        [1] Cada noche eliges a quién matar. De día, hazte pasar por civil.
       *[other] Conoces a los otros mafiosos. Cada noche eligen juntos a quién matar, y no puede ser de los suyos.
    }
mafia-rule-detective =
    { $count ->
        [1] Cada noche acusas a una persona y averiguas si tiene la carta de mafioso.
       *[other] Conoces a los otros detectives. Cada noche tu equipo acusa a una persona y averigua si tiene la carta de mafioso.
    }
mafia-rule-doctor =
    { $count ->
        [1] Cada noche eliges a quién salvar de la mafia. Puedes ser tú.
       *[other] Conoces a los otros médicos. Cada noche tu equipo elige a quién salvar de la mafia. Puedes ser tú.
    }
mafia-rule-civilian = No actúas de noche. De día, escucha bien y vota con cuidado.
mafia-rule-warlock = Tienes una poción protectora y un veneno para toda la partida, y puedes usar uno por noche. La poción salva a cualquiera; el veneno mata a otra persona.
mafia-rule-lover = Conoces a tu pareja. Si muere una de las dos personas, la otra muere también.
mafia-rule-accomplice = Conoces a los mafiosos, pero ellos a ti no. No cuentas como mafioso: ni para los detectives ni en el recuento final.
mafia-rule-godfather =
    { $count ->
        [1] La mafia eres tú, y cada noche eliges a quién matar. A los detectives se les dice que no eres de la mafia.
       *[other] Eres de la mafia, y cada noche matas con los demás mafiosos. A los detectives se les dice que no lo eres.
    }
mafia-part-mafia = Conoces a los mafiosos y ganas con ellos, pero no cuentas como mafioso y ellos no te conocen.
mafia-part-jester = Si el pueblo te elimina en la votación, ganas en solitario y se acaba la partida.
mafia-part-nightly-kill = Cada noche le disparas a otra persona. Si alguien la salva, no muere.
mafia-part-once-kill = Una vez por partida puedes dispararle de noche a otra persona. Si alguien la salva, no muere.
mafia-part-nightly-protect = Cada noche eliges a quién salvar. Puedes ser tú.
mafia-part-once-protect = Una vez por partida puedes salvar a alguien de noche. Puedes ser tú.
mafia-part-nightly-guard = Cada noche escoltas a otra persona. Si la mafia fuera a matarla, mueres tú en su lugar.
mafia-part-once-guard = Una vez por partida puedes escoltar de noche a otra persona. Si la mafia fuera a matarla, mueres tú en su lugar.
mafia-part-nightly-inspect = Cada noche averiguas si otra persona tiene la carta de mafioso.
mafia-part-once-inspect = Una vez por partida puedes averiguar de noche si otra persona tiene la carta de mafioso.
mafia-part-nightly-silence = Cada noche silencias a otra persona, que al día siguiente no puede hablar ni votar.
mafia-part-once-silence = Una vez por partida puedes silenciar de noche a otra persona, que al día siguiente no puede hablar ni votar.
mafia-part-seems-mafioso = A los detectives se les dice que tienes la carta de mafioso.
mafia-part-last-shot = Al morir, muestras tu carta y nombras a alguien, que muere también.
mafia-part-weight =
    { $count ->
        [2] De día puedes darte a conocer. Desde entonces tu voto vale doble.
       *[other] De día puedes darte a conocer. Desde entonces tu voto vale por { $count }.
    }
mafia-tip-mafioso = Consejo: habla y vota como un civil. Un grupo que siempre vota igual se nota enseguida.
mafia-tip-detective = Consejo: si hablas, la mafia querrá matarte, y los médicos, salvarte. Elige el día en que valga la pena.
mafia-tip-doctor = Consejo: piensa a quién teme más la mafia. Puedes repetir persona, y nunca se te dice si sirvió de algo.
mafia-tip-civilian = Consejo: recuerda quién votó con quién. Las manos dicen más que las palabras.
mafia-tip-warlock = Consejo: no sabes a quién quiso matar la mafia, nada detiene el veneno y una poción se gasta aunque no cambie nada. Espera a tener buenas razones.
mafia-tip-lover = Consejo: conoces a alguien que seguro es del pueblo. Pero si la mafia los descubre, mata a dos de una vez.
mafia-tip-accomplice = Consejo: desvía las sospechas de los mafiosos, aunque caigan sobre ti. Pueden matarte por error.
mafia-tip-godfather = Consejo: deja que los detectives te acusen. Cuando respondan por ti, el pueblo te hará caso.
mafia-tip-vigilante = Consejo: tienes un solo disparo, y casi todos son del pueblo. Guárdalo hasta que las votaciones te digan algo.
mafia-tip-bodyguard = Consejo: escolta a quien le haga más falta al pueblo que tú. Si los médicos salvan a esa persona, no muere nadie; pero si te interpones, nada te salva.
mafia-tip-hunter = Consejo: ten siempre a alguien en la mira. Nada detiene tu disparo, y cuenta antes de que nadie gane.
mafia-tip-mayor = Consejo: al darte a conocer, el pueblo confía en ti y la mafia te busca. Elige la votación en que valga la pena.
mafia-tip-jester = Consejo: actúa como un mafioso que intenta disimular. Si mueres de noche, no ganas nada.

## The setup page

mafia-deck-default = El mazo habitual para { $count }
mafia-deck-own = Un mazo propio para { $count }
mafia-deck-reset = Mazo habitual
mafia-deck-the-rest = el resto
mafia-deck-hint = El resto se completa con civiles. El mazo es público.
mafia-deck-too-many =
    { $count ->
        [one] Hay una carta más que jugadores. Quita una.
       *[other] Hay { $count } cartas más que jugadores. Quita algunas.
    }
mafia-deck-none = El mazo no lleva ninguna de estas.
mafia-deck-full = No caben más en el mazo.
mafia-more-roles = Más roles
mafia-classic-roles = Roles clásicos
mafia-town-name = Nombre del pueblo
mafia-chance-playing = Probando este mazo al azar…
mafia-chance = Jugando al azar, el pueblo gana cerca del { $own } %.
mafia-chance-against = Jugando al azar, el pueblo gana cerca del { $own } % (con el mazo habitual, { $usual } %).
mafia-advice-over-a-third = Conviene que la mafia no pase de un tercio de la mesa: { $most } de { $players }.
mafia-advice-no-detective = Sin detective, el pueblo no tiene más pistas que lo que se diga.
mafia-advice-few-mafiosi = Con tan pocos mafiosos la partida se alarga. Una mesa así suele tener { $count }.
mafia-setting-kills = Matar por noche
mafia-setting-saves = Salvar por noche
mafia-setting-debate = Tiempo de debate
mafia-no-limit = Sin límite
mafia-setting-announce = Informe de los detectives
mafia-setting-announce-about = Al amanecer se dice si descubrieron a un mafioso, sin dar nombres.
mafia-setting-runoff = Desempate
mafia-setting-runoff-about = Si se desactiva, un empate no elimina a nadie.
mafia-day-options = El día
mafia-day-steps = Pasos del día
mafia-day-rules = Reglas de la votación
mafia-setting-accusations = Acusaciones
mafia-setting-accusations-about = Tras el debate la mesa nombra a sus sospechosos, y solo se puede votar por ellos.
mafia-setting-defence = Defensa tras un empate
mafia-setting-defence-about = Quienes empataron hablan por turno, contra reloj, antes del desempate.
mafia-setting-last-words = Últimas palabras
mafia-setting-last-words-about = Quien muere puede hablar una vez más, si la partida sigue.
mafia-speaking-time =
    { $count ->
        [0] No
       *[other] { $count } s
    }
mafia-setting-majority = Hace falta mayoría
mafia-setting-majority-about = Nadie sale sin más de la mitad de todos los votos posibles.
mafia-setting-secret-ballot = Voto secreto
mafia-setting-secret-ballot-about = La computadora da una vuelta. Hasta el final, la mesa solo ve los totales.
mafia-setting-show-roles = Mostrar el rol al morir
mafia-setting-show-roles-about = La carta de quien muere se muestra a todos.
mafia-setting-real-cards = Cartas reales
mafia-setting-real-cards-about = Repartan las suyas. La Sombra anota quién despierta la primera noche.
mafia-way = Forma de jugar
mafia-way-pass-the-laptop = Pasar la computadora
mafia-way-pass-the-laptop-about = La aplicación es la Sombra, quien narra, así que juegan todos.
mafia-way-human-sombra = Sombra humana
mafia-way-human-sombra-about = Una persona narra desde una consola privada y los demás cierran los ojos de noche.
mafia-sombra-has-no-seat = La Sombra no es parte de los { $count } jugadores. Si está en la lista, desmárcala en «Jugadores».
mafia-night-length = Una vuelta por noche · aprox. { $minutes } min

## House cards

mafia-house-cards = Roles inventados
mafia-house-name = Nombre del rol
mafia-house-text = Una regla que la mesa respeta (opcional)
mafia-house-about = La aplicación se encarga de los poderes que elijas. Lo que escribas lo respeta la mesa.
mafia-house-example = Inventen un rol, y quedará guardado para otras partidas. Por ejemplo, Poeta: «Solo puedes hablar en verso». O Chantajista, que va con la mafia y silencia a alguien cada noche.
mafia-house-edit = Cambiar el rol
mafia-house-delete = Borrar este rol
mafia-house-restore = Recuperar «{ $name }»
mafia-house-new = Nuevo rol
mafia-house-keep = Guardar el rol
mafia-house-plain = Sin poderes, juega como un civil.
mafia-house-part-side = Bando
mafia-house-part-action = De noche
mafia-house-part-once = Cuántas veces
mafia-house-part-seems-mafioso = Parece mafioso
mafia-house-part-last-shot = Último disparo
mafia-house-part-weight = Su voto vale
mafia-house-part-emblem = Emblema
mafia-house-emblem =
    { $number ->
        [0] El retrato del desconocido
       *[other] Emblema { $number }
    }
mafia-house-yes = Sí
mafia-house-no = No
mafia-house-no-action = Dormir
mafia-house-no-action-about = De un rol que actúa de noche hay una sola carta en el mazo.
mafia-house-nightly = Cada noche
mafia-house-once = Una sola vez
mafia-house-read-out = Léanlos en voz alta para que todos sepan qué hay en el mazo.

## A private turn

mafia-visit-night = Noche
mafia-visit-deal = El reparto
mafia-visit-ballot = Voto secreto
mafia-ballot = ¿A quién quieres eliminar?
mafia-ballot-cast = Tu voto ya está en la urna
mafia-ballot-about = Hasta el final, la mesa solo ve los totales.
mafia-ballot-abstain = Abstenerse
mafia-barred-real-cards = Con cartas reales la aplicación no mostró nada. Mira tu propia carta.
mafia-pick-attack = Elige a quién matar
mafia-pick-attack-2 = Elige a una segunda persona para matar
mafia-pick-attack-about =
    { $team ->
        [1] La decisión es solo tuya.
       *[other] Tu equipo ataca a la persona más votada. Si hay empate, vale la última elección.
    }
mafia-pick-protect = Elige a quién salvar
mafia-pick-protect-2 = Elige a una segunda persona para salvar
mafia-pick-protect-about =
    { $team ->
        [1] La decisión es solo tuya, y puedes elegirte a ti.
       *[other] Tu equipo salva a la persona más votada. Si hay empate, vale la última elección.
    }
mafia-pick-accuse = Elige a quién acusar
mafia-pick-accuse-about = Se te dirá si tiene la carta de mafioso.
mafia-pick-suggest = Sugiere a quién acusar después
mafia-pick-suggest-about = La acusación de hoy ya está hecha y verás la respuesta. Tu equipo verá esto la próxima noche.
mafia-pick-potion-target = Elige a alguien para una poción
mafia-pick-potion-target-about = La poción se elige después, y puedes no usar ninguna.
mafia-pick-potion = Elige una poción, o ninguna
mafia-pick-potion-about = La poción se gasta aunque no cambie nada.
mafia-pick-power-target = Elige a alguien para tu poder
mafia-pick-power-target-about = Después decides si lo usas esta noche.
mafia-pick-power = Úsalo esta noche, o guárdalo
mafia-pick-power-about = Se gasta aunque no cambie nada.
mafia-pick-kill = Elige a quién disparar
mafia-pick-kill-about = Esa persona muere al amanecer, a menos que alguien la salve.
mafia-pick-guard = Elige a quién escoltar
mafia-pick-guard-about = Si esta noche la mafia va por esa persona, mueres tú en su lugar.
mafia-pick-inspect = Elige a quién investigar
mafia-pick-inspect-about = Se te dirá si tiene la carta de mafioso.
mafia-pick-silence = Elige a quién silenciar
mafia-pick-silence-about = Mañana no podrá hablar ni votar.
mafia-potion-none = Ninguna
mafia-power-none = Esta noche no
mafia-power-for = Para { $names }
mafia-use-shield = Poción protectora
mafia-use-poison = Veneno
mafia-use-kill = Disparar
mafia-use-protect = Salvar
mafia-use-guard = Escoltar
mafia-use-inspect = Investigar
mafia-use-silence = Silenciar
mafia-potions-left =
    { $count ->
        [0] No te queda ninguna poción.
       *[other] Sin usar: { $left }.
    }
mafia-powers-left =
    { $count ->
        [0] Ya usaste tu poder.
       *[other] Sin usar: { $left }.
    }
mafia-hunch-guilty = ¿Quién tiene la carta de mafioso?
mafia-hunch-trust = ¿Quién está del lado del pueblo?
mafia-hunch-victim = ¿Quién morirá esta noche?
mafia-hunch-survivor = ¿Quién seguirá en juego al final?
mafia-hunch-toll = ¿Cuántas personas morirán esta noche?
mafia-hunch-sealed = La apuesta sellada
mafia-toll-nobody = Ninguna
mafia-toll-one = Una
mafia-toll-several = Varias
mafia-night-done = Tu noche terminó
mafia-night-done-about = Lee esto en silencio, presiona «Listo» y pasa la computadora.
mafia-deal-done = Recuerda tu carta
mafia-deal-done-about = De noche, abre los ojos solo cuando la Sombra llame a tu rol.
mafia-closing =
    { $count ->
        [one] La corazonada de esta noche para un civil en tu lugar:
       *[other] Las corazonadas de esta noche para un civil en tu lugar:
    }
mafia-is-mafioso = { $names } tiene la carta de mafioso.
mafia-is-no-mafioso = { $names } no tiene la carta de mafioso.
mafia-knows-nobody = No conoces la carta secreta de nadie más.
mafia-knows-mafioso =
    { $count ->
        [0] La mafia eres solo tú.
       *[other] Contigo en la mafia: { $names }.
    }
mafia-knows-detective =
    { $count ->
        [0] Solo tú eres detective.
        [one] También es detective { $names }.
       *[other] También son detectives { $names }.
    }
mafia-knows-doctor =
    { $count ->
        [0] El equipo médico eres solo tú.
       *[other] Contigo en el equipo médico: { $names }.
    }
mafia-knows-lover = Tu pareja es { $names }.
mafia-knows-accomplice =
    { $count ->
        [one] La carta de mafioso la tiene { $names }.
       *[other] Las cartas de mafioso las tienen { $names }.
    }
mafia-on-night = Noche { $night }: { $what }
mafia-on-day = Día { $day }: { $what }
mafia-named = { $who } eligió a { $names }.
mafia-suggested = { $who } sugirió a { $names }.
mafia-team-chose = Al final se eligió a { $names }.
mafia-you-named = Elegiste a { $names }.
mafia-you-suggested = Sugeriste a { $names }.
mafia-drawn = Se acabó el tiempo y el azar eligió a { $names }.
mafia-lapsed = Se acabó el tiempo y no se usó nada.
mafia-you-used-shield = Elegiste salvar a { $names }.
mafia-you-used-poison = Envenenaste a { $names }.
mafia-you-used-kill = Le disparaste a { $names }.
mafia-you-used-protect = Elegiste salvar a { $names }.
mafia-you-used-guard = Escoltaste a { $names }.
mafia-you-used-inspect = Investigaste a { $names }.
mafia-you-used-silence = Silenciaste a { $names }.
mafia-last-night = Anoche se eligió a { $names }.
mafia-so-far = Esta noche tu equipo ya nombró a { $names }.
mafia-accused-tonight = Esta noche tu equipo acusa a { $names }.

## The Sombra's console

mafia-gate = Solo para la Sombra
mafia-gate-hint =
    { $way ->
        [hold] Cuando solo la Sombra vea la pantalla, mantén presionada la barra espaciadora o el mouse
       *[press] Cuando solo la Sombra vea la pantalla, presiona la luna
    }
mafia-gate-real-cards = Primero barajen estas cartas y den una a cada persona, boca abajo:
mafia-town-sleeps = Noche { $number }. El pueblo duerme.
mafia-town-sleeps-named = Noche { $number }. { $town } duerme.
mafia-console = Consola de la Sombra
mafia-console-title = Mafia · solo puede mirar la Sombra
mafia-console-hide = Mostrar la vista pública
mafia-console-escape = Esc muestra la vista pública
mafia-console-say = Di en voz alta
mafia-console-announce = Anunciar el amanecer
mafia-console-no-entries = Lo que anotes esta noche aparece aquí y se puede corregir hasta el amanecer.
mafia-console-correct = Hasta el amanecer, presiona una anotación para corregirla.
mafia-console-woke =
    { $count ->
        [one] Marca a la persona que responde al llamado.
       *[other] Marca a las { $count } personas que responden al llamado.
    }
mafia-console-woke-gone = Quien se fue cuenta según la carta que dejó.
mafia-console-chosen =
    { $count ->
        [one] Marca a la persona señalada.
       *[other] Marca a las { $count } personas señaladas.
    }
mafia-console-meet = Dales unos segundos.
mafia-console-choice = Marca lo que indique la seña.
mafia-console-idle-choice = Nada que anotar. Espera lo de siempre y marca cualquiera.
mafia-console-mask = Tapar los roles
mafia-console-earlier = Hasta ahora
mafia-console-log-masked = Con los roles tapados no se muestra lo que pasó.
mafia-mend-hint = Para corregir algo, marca a una persona, o a dos para intercambiar sus cartas. No cambia nada más.
mafia-mend-not-now = Todos los roles, solo para ti.
mafia-mend-press =
    { $count ->
        [1] Marca primero a una sola persona.
       *[other] Marca primero a dos personas.
    }
mafia-mend-kill = Matar
mafia-mend-revive = Revivir
mafia-mend-swap = Intercambiar cartas
mafia-mend-vote = Corregir la votación
mafia-mend-undo = Deshacer la corrección
mafia-mend-undo-dawn = Deshacer el amanecer
mafia-mended-kill = La Sombra sacó del juego a { $names }.
mafia-mended-revive = La Sombra revivió a { $names }.
mafia-mended-swap = La Sombra intercambió las cartas de { $names }.
mafia-mended-recount =
    { $count ->
        [0] La Sombra mandó corregir la votación.
       *[other] La Sombra mandó corregir la votación que había sacado a { $names }.
    }
mafia-mended-dawn =
    { $count ->
        [0] La Sombra deshizo un amanecer.
       *[other] La Sombra deshizo un amanecer que había sacado a { $names }.
    }
mafia-mended-undone = Deshecho: { $what }
mafia-console-thumb-up = Pulgar arriba
mafia-console-thumb-down = Pulgar abajo
mafia-console-sign-mafioso = Pulgar ARRIBA: { $names } tiene la carta de mafioso.
mafia-console-sign-not-mafioso = Pulgar ABAJO: { $names } no tiene la carta de mafioso.
mafia-console-idle-seats =
    { $count ->
        [one] No hay nada que anotar, pero espera lo de siempre y marca a cualquiera: la mesa escucha.
       *[other] No hay nada que anotar, pero espera lo de siempre y marca a { $count } personas cualesquiera: la mesa escucha.
    }
mafia-console-idle-answer = Nadie espera la seña. Tarda lo de siempre.
mafia-console-outlook =
    { $count ->
        [0] Esta noche no muere nadie. Revisa lo anotado y anúncialo.
        [one] Muere { $names }. Revisa lo anotado y anúncialo.
       *[other] Mueren { $names }. Revisa lo anotado y anúncialo.
    }
mafia-entry-attack = Matar
mafia-entry-accuse = Acusar
mafia-entry-protect = Salvar
mafia-say-nightfall = Cae la noche. Todos cierren los ojos.
mafia-say-open-lover = Novios, abran los ojos.
mafia-say-meet-lover = Mírense bien, y no lo olviden.
mafia-say-close-lover = Novios, cierren los ojos.
mafia-say-open-accomplice = Cómplice, abre los ojos.
mafia-say-open-accomplices = Cómplices, levanten la mano sin abrir los ojos.
mafia-say-meet-accomplice = Mafiosos, levanten la mano sin abrir los ojos.
mafia-say-meet-in-turn = Bajen la mano. Mafiosos, levanten la mano sin mirar. Solo mira quien sienta mi mano en el hombro.
mafia-say-close-accomplice = Bajen las manos, y todos con los ojos cerrados.
mafia-say-open-mafioso =
    { $team ->
        [1] Mafioso, abre los ojos.
       *[other] Mafiosos, abran los ojos.
    }
mafia-say-attack =
    { $team ->
        [1] ¿A quién vas a matar? Señala a { $count ->
                [1] una persona
               *[other] dos personas
            }.
       *[other] ¿A quién van a matar? Señalen a { $count ->
                [1] una persona
               *[other] dos personas
            }.
    }
mafia-say-close-mafioso =
    { $team ->
        [1] Mafioso, cierra los ojos.
       *[other] Mafiosos, cierren los ojos.
    }
mafia-say-open-detective =
    { $team ->
        [1] Detective, abre los ojos.
       *[other] Detectives, abran los ojos.
    }
mafia-say-accuse =
    { $team ->
        [1] ¿A quién vas a acusar? Señala a una persona.
       *[other] ¿A quién van a acusar? Señalen a una persona.
    }
mafia-say-answer = Esta es la respuesta: pulgar arriba si es mafioso, pulgar abajo si no.
mafia-say-close-detective =
    { $team ->
        [1] Detective, cierra los ojos.
       *[other] Detectives, cierren los ojos.
    }
mafia-say-open-doctor =
    { $team ->
        [1] Médico, abre los ojos.
       *[other] Médicos, abran los ojos.
    }
mafia-say-protect =
    { $team ->
        [1] ¿A quién vas a salvar? Señala a { $count ->
                [1] una persona
               *[other] dos personas
            }.
       *[other] ¿A quién van a salvar? Señalen a { $count ->
                [1] una persona
               *[other] dos personas
            }.
    }
mafia-say-close-doctor =
    { $team ->
        [1] Médico, cierra los ojos.
       *[other] Médicos, cierren los ojos.
    }
mafia-say-open-warlock = Brujo, abre los ojos.
mafia-say-potion = Pulgar arriba para salvar, abajo para envenenar, puño para no usar nada.
mafia-say-potion-target = Si usas una poción, señala para quién es.
mafia-say-close-warlock = Brujo, cierra los ojos.
mafia-say-open-vigilante = Justiciero, abre los ojos.
mafia-say-close-vigilante = Justiciero, cierra los ojos.
mafia-say-open-card = { $name }, abre los ojos.
mafia-say-close-card = { $name }, cierra los ojos.
mafia-say-power = ¿Vas a usar tu poder esta noche? Pulgar arriba si lo usas, puño si no.
mafia-say-power-target = Si lo usas, señala a una persona.
mafia-say-kill = ¿A quién le vas a disparar? Señala a una persona.
mafia-say-guard = ¿A quién vas a escoltar? Señala a una persona.
mafia-say-inspect = ¿A quién vas a investigar? Señala a una persona.
mafia-say-silence = ¿A quién vas a silenciar? Señala a una persona.
mafia-say-raise-a-hand = Quien tenga la carta «{ $name }», levante la mano sin abrir los ojos.
mafia-say-single-out = { $name }, levanta la mano.
mafia-say-hands-down = Bajen las manos.
mafia-say-dawn = La noche está por terminar.
mafia-say-wake-up = Di «Todos abran los ojos» y cuenta la historia. El final lo oyen primero de ti: «{ $rest }»

## The dawn. No wording may hint at a role, a cause of death or a save.

mafia-dawn-1 = La campana da las seis y los postigos se abren uno a uno.
mafia-dawn-1-dead = No todos: para { $names } ya no habrá mañana.
mafia-dawn-1-nobody = Hay una cara en cada ventana.
mafia-dawn-2 = La niebla se levanta del río y el pueblo se reúne en la plaza a pasar lista.
mafia-dawn-2-dead = La pasan dos veces, pero nadie responde por { $names }.
mafia-dawn-2-nobody = No falta nadie desde ayer.
mafia-dawn-3 = El olor a pan caliente baja por la calle, y empieza el reparto de la mañana.
mafia-dawn-3-dead = El pan de { $names } se enfría en el umbral.
mafia-dawn-3-nobody = En cada puerta alguien recoge el suyo.
mafia-dawn-4 = Llovió hasta el alba. Ahora empieza a salir humo de las chimeneas.
mafia-dawn-4-dead = Nadie volverá a encender el fuego de { $names }.
mafia-dawn-4-nobody = Pronto hierve el café en todas las casas.
mafia-dawn-5 = El primer tren silba en el valle y el periódico cae frente a la puerta.
mafia-dawn-5-dead = La portada, con marco negro, despide a { $names }.
mafia-dawn-5-nobody = La portada solo habla del precio de la cebolla.
mafia-dawn-6 = Canta un gallo, se apagan las estrellas y el café saca sus sillas.
mafia-dawn-6-dead = Desde hoy, nadie le guardará lugar a { $names }.
mafia-dawn-6-nobody = Cada quien ocupa su lugar de siempre.
mafia-dawn-7 = El carro de la leche traquetea por el empedrado y las puertas se van abriendo.
mafia-dawn-7-dead = Las botellas de { $names } se quedan al sol.
mafia-dawn-7-nobody = No queda ni una botella en los umbrales.
mafia-dawn-8 = Nevó toda la noche, y a las siete las calles ya están llenas de huellas.
mafia-dawn-8-dead = Ninguna es de { $names }.
mafia-dawn-8-nobody = Van de todas las puertas a la plaza.
mafia-dawn-9 = El cartero se echa la bolsa al hombro y empieza a subir la cuesta.
mafia-dawn-9-dead = Las cartas para { $names } volverán sin abrir.
mafia-dawn-9-nobody = En cada portón hay alguien esperando la suya.
mafia-dawn-10 = Es día de mercado. Se alzan los toldos y tintinean las balanzas.
mafia-dawn-10-dead = A mediodía no queda ni una flor: todas son para { $names }.
mafia-dawn-10-nobody = La única discusión es por el último melón.
mafia-dawn-11 = El farolero apaga el último farol y bosteza.
mafia-dawn-11-dead = Se quita la gorra al pasar por la casa de { $names }.
mafia-dawn-11-nobody = No tiene nada que contar, y se va a dormir.
mafia-dawn-12 = El coro se reúne temprano y se aclara la garganta para el primer canto.
mafia-dawn-12-dead = Hoy canta despacio, y canta por { $names }.
mafia-dawn-12-nobody = Están todas las voces, hasta las desafinadas.
mafia-dawn-13 = El transbordador toca la sirena y espera en el muelle, a punto de soltar amarras.
mafia-dawn-13-dead = Al final zarpa sin { $names }.
mafia-dawn-13-nobody = Zarpa a su hora, y tan lleno como siempre.
mafia-dawn-14 = Abre la oficina del registro, y alguien saca el libro grande.
mafia-dawn-14-dead = La pluma tacha despacio a { $names }.
mafia-dawn-14-nobody = Hoy la tinta puede quedarse en el tintero.
mafia-dawn-15 = Se levanta un viento tibio y la ropa ondea de balcón a balcón.
mafia-dawn-15-dead = Nadie recogerá las camisas de { $names }.
mafia-dawn-15-nobody = Falta un calcetín, y nada más.
mafia-dawn-16 = El barbero barre la entrada y le cuenta las novedades al primer cliente.
mafia-dawn-16-dead = Baja la voz cuando llega a lo de { $names }.
mafia-dawn-16-nobody = Son las mismas novedades de ayer.
mafia-dawn-17 = Las golondrinas rodean la torre cuando el sol llega al reloj.
mafia-dawn-17-dead = Para { $names }, el reloj se ha detenido.
mafia-dawn-17-nobody = Atrasa cuatro minutos, como toda la vida.
mafia-dawn-18 = La gata vieja hace su ronda por las cocinas.
mafia-dawn-18-dead = Espera mucho rato a { $names }, y luego sigue su camino.
mafia-dawn-18-nobody = Le dan de comer en todas, y ella lo niega.
mafia-dawn-19 = Suenan los baldes en el pozo, donde todo el pueblo hace fila cada mañana.
mafia-dawn-19-dead = En la fila queda vacío el lugar de { $names }.
mafia-dawn-19-nobody = La fila es tan larga como siempre.
mafia-dawn-20 = La radio despierta entre chasquidos, con el tiempo y las noticias locales.
mafia-dawn-20-dead = Luego guarda un minuto de silencio por { $names }.
mafia-dawn-20-nobody = Luego pone un tango.
mafia-dawn-21 = Pasó la tormenta, y los vecinos se llaman por encima de las cercas.
mafia-dawn-21-dead = Llaman a { $names }, y solo se oye gotear el alero.
mafia-dawn-21-nobody = Todos los llamados tienen respuesta.
mafia-dawn-22 = Bajo el árbol de la plaza ya están las fichas para el dominó de la mañana.
mafia-dawn-22-dead = Nadie volverá a repartirle fichas a { $names }.
mafia-dawn-22-nobody = Vienen todos, y todos hacen un poco de trampa.
mafia-dawn-23 = El fotógrafo se instala en la plaza para el retrato anual del pueblo.
mafia-dawn-23-dead = Este año se tomará sin { $names }.
mafia-dawn-23-nobody = Salen todos, y alguien parpadea.
mafia-dawn-24 = La rueda del molino cruje y echa a andar con la primera luz.
mafia-dawn-24-dead = El molinero la detiene otra vez, por respeto a { $names }.
mafia-dawn-24-nobody = Gira toda la mañana sin que nada la interrumpa.
mafia-toll =
    { $count ->
        [0] Anoche no murió nadie
        [one] Anoche murió { $names }
       *[other] Anoche murieron { $names }
    }
mafia-daybreak = Amanece en el pueblo
mafia-daybreak-named = Amanece en { $town }
mafia-silenced = Hoy no hay voz ni voto para { $names }.
mafia-cards-turn =
    { $count ->
        [1] { $card }
       *[other] Se muestran las cartas
    }
mafia-report-found =
    { $team ->
        [1] Informe del detective: descubrió a un mafioso.
       *[other] Informe de los detectives: descubrieron a un mafioso.
    }
mafia-report-not-found =
    { $team ->
        [1] Informe del detective: no descubrió a ningún mafioso.
       *[other] Informe de los detectives: no descubrieron a ningún mafioso.
    }

## The day

mafia-phase-night = Noche { $number }
mafia-phase-dawn = Amanecer { $number }
mafia-phase-day = Día { $number }
mafia-phase-vote = Votación
mafia-phase-runoff = Desempate
mafia-alive = { $count } de { $players } en juego
mafia-so-many = { $count } personas
mafia-dealt = Ya se repartió. Pasen la computadora a la Sombra.
mafia-lap-over = Terminó la noche. Pongan la computadora a la vista.
mafia-to-night = Que caiga la noche
mafia-to-dawn = Que amanezca
mafia-to-debate = Empezar el debate
mafia-to-vote = Pasar a la votación
mafia-debate = Debate
mafia-debate-title = Debatan: ¿quién es de la mafia?
mafia-record = La crónica del pueblo
mafia-record-found =
    { $team ->
        [1] El detective acertó.
       *[other] Los detectives acertaron.
    }
mafia-record-not-found =
    { $team ->
        [1] El detective no acertó.
       *[other] Los detectives no acertaron.
    }
mafia-record-no-votes = Todavía no se ha votado.
mafia-record-first = No hay votaciones anteriores.
mafia-record-last = No hay más votaciones.
mafia-forward = Darse a conocer
mafia-forward-who = ¿Quién se da a conocer?
mafia-forward-about = Si su carta da un voto que vale más, la Sombra se la muestra a todos. Si miente, solo se sabrá que mintió.
mafia-forward-title = { $names } se da a conocer
mafia-forward-true = ¡{ $role }! Desde ahora su voto vale por { $weight }.
mafia-came-forward = { $names } se da a conocer: ¡{ $role }! Su voto vale ahora por { $weight }.
mafia-came-forward-falsely = { $names } da un paso al frente, pero la Sombra lo desmiente.
mafia-seal = Apuesta sellada
mafia-seal-who = ¿Quién apuesta desde la tumba?
mafia-seal-about = Quien murió puede sellar una apuesta sobre los mafiosos, que se abre al final. Aparta la computadora: el debate sigue.
mafia-seal-title = { $name }, ¿quién es de la mafia?
mafia-seal-count =
    { $count ->
        [1] Elige a una persona en juego.
       *[other] Elige hasta { $count } personas en juego.
    }
mafia-seal-it = Sellar
mafia-sealed = { $names } selló su apuesta.
mafia-seals-broken = ¿Y qué apostaron desde la tumba?
mafia-seal-score = { $name }: { $right } de { $of }
mafia-to-accusations = Oír acusaciones
mafia-accusations-title = ¿A quién acusa el pueblo?
mafia-accusations-about = Solo se podrá votar por las personas acusadas.
mafia-accusations-press = Marquen a cada persona acusada. Solo se podrá votar por ellas.
mafia-accuse-nobody = No se acusa a nadie
mafia-accused =
    { $count ->
        [0] No se acusó a nadie.
       *[other] El pueblo acusó a { $names }.
    }
mafia-to-defence = Oír la defensa
mafia-speech-defence = { $name }, defiéndete
mafia-speech-last-words = { $name }, ¿tus últimas palabras?
mafia-speech-time = Habla
mafia-spoken = Ya terminó
mafia-shot-title = ¡Un momento! A { $name } le queda un disparo
mafia-shot-about = { $role }: nombra a alguien en juego, que morirá también.
mafia-shoot = Disparar
mafia-shot = El último disparo de { $who } alcanza a { $names }.
mafia-vote-name-a-suspect = ¿De quién sospechan?
mafia-vote-runoff-suspect = Desempate: ¿de quién sospechan más?
mafia-vote-hands = ¿Quién vota para eliminar a { $name }?
mafia-vote-runoff-hands = Desempate: ¿quién vota para eliminar a { $name }?
mafia-vote-press-hands = Marquen a quienes levantaron la mano.
mafia-vote-ask = Presionen el primer nombre y cuenten las manos en su contra. Cada quien vota una vez o se abstiene.
mafia-vote-correct = Presionen el siguiente nombre, o uno ya contado para corregir sus votos.
mafia-vote-the-rest = Todos los que faltan
mafia-vote-all-in = Todos los demás ya votaron.
mafia-vote-next = Siguiente nombre
mafia-vote-abstaining =
    { $count ->
        [0] Ya votaron todos
        [one] 1 persona sin votar
       *[other] { $count } personas sin votar
    }
mafia-vote-leads = Con más votos: { $names }
mafia-vote-short = Sin mayoría: hacen falta { $count } votos
mafia-vote-level-runoff = Empate: habría desempate
mafia-vote-level = Empate: no saldría nadie
mafia-vote-confirm = Confirmar la votación
mafia-vote-no-hands-yet = Todavía no hay manos anotadas.
mafia-vote-nobody = Todos se abstienen
mafia-vote-check = ¿Ya contaron todas las manos?
mafia-vote-uncounted = No se contó ninguna mano contra { $names }.
mafia-vote-most-down = { $count } de { $voters } personas no votaron y contarían como abstención.
mafia-vote-keep = Seguir contando
mafia-vote-anyway = Confirmar así
mafia-votes-land = El pueblo ha hablado
mafia-votes-land-named = { $town } ha hablado
mafia-tie = ¡Empate entre { $names }!
mafia-tie-about = Se vota otra vez, solo entre quienes empataron.
mafia-to-runoff = Pasar al desempate
mafia-tag-night = Noche { $number }
mafia-tag-day = Día { $number }
mafia-tag-vote = → { $name }
mafia-eliminated = El pueblo elimina a { $names }
mafia-eliminated-named = { $town } elimina a { $names }
mafia-nobody-eliminated = No se elimina a nadie
mafia-dies-too = En el mismo instante muere también { $names }.
mafia-card-unseen = Su carta queda oculta hasta el final de la partida.
mafia-tied = La votación quedó empatada.
mafia-day-over = Se pone el sol
mafia-no-hands = Nadie alzó la mano.

## The end

mafia-decided = La partida está decidida. ¡Muestren las cartas!
mafia-unmask-dead = Primero, a quienes se llevó la noche
mafia-unmask-living = ¿Y quién sigue en la mesa?
mafia-unmask-mafia =
    { $count ->
        [one] ¡La mafia era { $names }!
       *[other] ¡La mafia eran { $names }!
    }
mafia-to-result = ¿Quién gana?
mafia-wins-town = ¡Gana el pueblo!
mafia-wins-town-named = ¡{ $town } se salva: gana el pueblo!
mafia-wins-jester = ¡Quien ríe último es { $name }!
mafia-wins-mafia = ¡Gana la mafia!
mafia-why-town = No queda ningún mafioso, y esta noche todos duermen tranquilos.
mafia-why-jester = Salir en la votación era justo su plan. Pierden el pueblo y la mafia.
mafia-why-mafia = Los mafiosos ya no son minoría: { $count } contra { $others }.
mafia-page-result = Resultado
mafia-page-recap = Resumen
mafia-page-hunches = Corazonadas
mafia-recap = Lo que pasó de verdad
mafia-recap-play = Reproducir
mafia-recap-stop = Detener
mafia-recap-suggested = { $who } sugirió a { $names } para la noche siguiente.
mafia-recap-first = Aquí empezó la partida.
mafia-recap-last = Aquí terminó la partida.
mafia-recap-mafioso = La mafia eligió matar a { $names }.
mafia-recap-detective =
    { $team ->
        [1] El detective acusó a { $names }.
       *[other] Los detectives acusaron a { $names }.
    }
mafia-recap-right = La respuesta: ¡es de la mafia!
mafia-recap-wrong = La respuesta: no es de la mafia.
mafia-recap-doctor =
    { $team ->
        [1] El médico eligió salvar a { $names }.
       *[other] Los médicos eligieron salvar a { $names }.
    }
mafia-recap-drawn-mafioso = A la mafia se le acabó el tiempo, y el azar eligió matar a { $names }.
mafia-recap-drawn-detective = A los detectives se les acabó el tiempo, y el azar eligió acusar a { $names }.
mafia-recap-drawn-doctor = A los médicos se les acabó el tiempo, y el azar eligió salvar a { $names }.
mafia-recap-lapsed = { $role }: se acabó el tiempo y no se usó nada.
mafia-recap-outvoted =
    { $count ->
        [one] { $names } prefería a otra persona.
       *[other] { $names } preferían a otra persona.
    }
mafia-recap-used-shield = { $who } le dio la poción protectora a { $names }.
mafia-recap-used-poison = { $who } envenenó a { $names }.
mafia-recap-used-kill = { $who } le disparó a { $names }.
mafia-recap-used-protect = { $who } eligió salvar a { $names }.
mafia-recap-used-guard = { $who } escoltó a { $names }.
mafia-recap-used-inspect = { $who } investigó a { $names }.
mafia-recap-used-silence = { $who } silenció a { $names }.
mafia-recap-died-instead = { $names } se interpuso y recibió el ataque.
mafia-recap-saved =
    { $count ->
        [one] { $names } se salvó.
       *[other] { $names } se salvaron.
    }
mafia-recap-heartbroken = { $names } murió de amor.
mafia-recap-dead =
    { $count ->
        [0] No murió nadie.
        [one] Murió { $names }.
       *[other] Murieron { $names }.
    }
mafia-recap-no-dawn = La partida terminó antes del amanecer.
mafia-recap-votes =
    { $count ->
        [one] { $name }: 1 voto
       *[other] { $name }: { $count } votos
    }
mafia-recap-votes-each =
    { $count ->
        [one] { $name }: 1 voto cada quien
       *[other] { $name }: { $count } votos cada quien
    }
mafia-recap-eliminated =
    { $count ->
        [0] No se eliminó a nadie.
       *[other] El pueblo eliminó a { $names }.
    }
mafia-recap-went-home =
    { $count ->
        [one] { $names } se fue a casa.
       *[other] { $names } se fueron a casa.
    }
mafia-no-hunches = A esta persona no le tocó ninguna corazonada.
mafia-hunch-right = { $pick }: acertó
mafia-hunch-wrong = { $pick }: falló
mafia-hunch-score = Acertó { $right } de { $of }
mafia-hunches-hint = Presiona un nombre para ver sus corazonadas.
mafia-sharpest = El mejor olfato: { $names }
mafia-nobody-was-right = Nadie acertó ni una.

## The lesson

mafia-lesson-deal = Algunos de ustedes son la mafia
mafia-lesson-deal-about = Cada quien recibe una carta secreta. Los mafiosos se conocen entre sí. El pueblo es más numeroso, pero no sabe en quién confiar.
mafia-lesson-night = Cada noche actúan tres equipos
mafia-lesson-night-about = La mafia mata a alguien. Los detectives averiguan si alguien tiene la carta de mafioso. Los médicos intentan salvar a la víctima.
mafia-lesson-curtain = La computadora da una vuelta por noche
mafia-lesson-curtain-about = Mantén presionado para abrir tu turno, elige y confirma. Si no actúas, das una corazonada: todos los turnos se ven igual. O alguien narra, como la Sombra.
mafia-lesson-vote = Cada día, el pueblo vota
mafia-lesson-vote-about = Al amanecer se dice quién murió, pero no su rol. Debatan, afirmen lo que quieran y alcen la mano. Sale quien tenga más votos.
mafia-lesson-winning = Hasta que gane un bando
mafia-lesson-winning-about = El pueblo gana si no queda ningún mafioso. La mafia gana cuando los mafiosos son tantos como el resto. Quienes murieron ganan con su bando.

## The rule book

mafia-book-game = El juego
mafia-book-game-1 = Mafia admite de 5 a 20 jugadores. Cada quien recibe una carta secreta. El pueblo intenta descubrir a los mafiosos, y la mafia, acabar con el pueblo sin levantar sospechas. Se alternan noches y días, empezando por una noche.
mafia-book-game-2 = El mazo es público. Necesita al menos un mafioso, y menos mafiosos que el resto; aconsejamos que no pasen de un tercio de la mesa. Puede llevar dos novios, una carta de cada rol especial y roles inventados.
mafia-book-game-3 = La Sombra, que narra, es la aplicación o una persona sin asiento. La Sombra conoce todos los secretos, nunca miente y nunca juega.
mafia-book-night = La noche
mafia-book-night-1 = Todos guardan silencio. Los mafiosos matan, los detectives acusan, los médicos salvan y luego van los roles que actúan solos. La primera noche ya se mata de verdad.
mafia-book-night-2 = Nadie muere antes del amanecer: la víctima todavía actúa esa noche. Con 10 jugadores o más se puede matar o salvar a dos por noche.
mafia-book-night-3 = La computadora da una vuelta entre quienes siguen en juego. Todos los turnos tienen las mismas elecciones y acaban con las corazonadas que se le piden a un civil en ese lugar, para que cualquier rol pueda citarlas. Los detectives ven además su respuesta.
mafia-book-teams = Cómo decide un equipo
mafia-book-teams-1 = Mafiosos, detectives y médicos son equipos, y cada equipo toma una decisión por noche. Al pasar la computadora, cada integrante elige por turno y ve las elecciones anteriores.
mafia-book-teams-2 = Mafiosos y médicos: se elige a quien nombren más integrantes. Si hay empate, decide el último integrante que nombró a alguien del empate, y vale el nombre que dio primero. La noche siguiente todo el equipo ve la decisión final.
mafia-book-teams-3 = Detectives: acusa quien va primero en la vuelta. Los demás ven la misma respuesta, y sus elecciones son sugerencias para la noche siguiente.
mafia-book-day = El día y la votación
mafia-book-day-1 = Al amanecer se nombra a quienes murieron, sin rol ni causa, y nunca se habla de salvados. Con el informe activado, se dice si los detectives descubrieron a un mafioso, sin dar nombres.
mafia-book-day-2 = En el debate se puede decir cualquier cosa, cierta o falsa, pero nadie puede mostrar su carta. Quienes murieron ya no participan.
mafia-book-day-3 = Cada persona en juego alza la mano por otra o se abstiene. Sale quien tenga más votos; no hace falta más de la mitad. Tras un empate hay un desempate, salvo que esté desactivado. Con otro empate, o sin votos, no sale nadie.
mafia-book-shape = Opciones del día
mafia-book-shape-1 = En «El día», al preparar la partida, la mesa puede agregar acusaciones, una defensa contra reloj tras un empate y últimas palabras, y pedir mayoría, voto secreto o que se muestren las cartas de quienes mueren. Todo viene desactivado.
mafia-book-shape-2 = La crónica del pueblo guarda cada muerte, informe y mano alzada. Durante el debate, quien murió puede sellar una apuesta sobre los mafiosos. Se abre al final, y no puntúa para quienes ya los conocían.
mafia-book-winning = Quién gana
mafia-book-winning-1 = El final se comprueba tras el amanecer y tras la votación. Si no queda ningún mafioso, gana el pueblo. Si los mafiosos en juego son al menos tantos como todos los demás, gana la mafia.
mafia-book-winning-2 = Gana todo el bando, incluso quienes murieron. El último disparo va antes de la comprobación. Si la votación elimina al bufón, gana en solitario y en el acto.
mafia-book-sombra = Sombra humana
mafia-book-sombra-1 = La Sombra no tiene asiento ni carta. La computadora mira hacia ella y muestra todos los roles, la frase que sigue y la seña que debe hacer. Esc pasa a la vista pública, y se vuelve manteniendo presionado.
mafia-book-sombra-2 = Cada equipo se pone de acuerdo por señas y la Sombra anota su elección. Todo se puede corregir hasta anunciar el amanecer. Se llama a un rol aunque ya no quede nadie con él: hay que esperar lo de siempre.
mafia-book-sombra-3 = La aplicación reparte en una vuelta, o ustedes reparten cartas reales. En ese caso la Sombra anota quién responde a cada llamado de la primera noche, con los roles inventados al final, y el resto son civiles.
mafia-book-mending = La autoridad de la Sombra
mafia-book-mending-1 = De día, el botón del ojo lleva a la consola, donde la Sombra humana puede matar o revivir a alguien, intercambiar dos cartas y deshacer cualquiera de esas cosas. No pasa nada más: no muere la pareja ni dispara nadie. El final se comprueba cuando la Sombra termina.
mafia-book-mending-2 = Un amanecer se puede deshacer hasta la votación, y una votación se puede corregir hasta el amanecer siguiente, aunque haya decidido la partida. El resumen cuenta cada corrección.
mafia-book-hunches = Corazonadas
mafia-book-hunches-1 = A quien tiene menos elecciones reales de las que pide la noche se le piden corazonadas. No cambian nada y se puntúan al final. Estas son todas las preguntas, para que nadie se delate al decir cuál le tocó:
mafia-book-house-cards = Roles inventados
mafia-book-house-cards-1 = El grupo puede armar sus propios roles por piezas: un bando, una acción nocturna, lo que se les dice a los detectives, un último disparo y un voto que vale más. La aplicación redacta la regla y la aplica. Se leen en voz alta antes del reparto y quedan guardados.
mafia-book-house-cards-2 = Un rol también puede llevar un texto, que la mesa respeta por su cuenta. Consejo: que sea algo que todos puedan ver y que no toque las reglas básicas.
mafia-book-rulings = Nuestras decisiones
mafia-book-rulings-1 = Mafia se juega de muchas maneras. Estas decisiones son nuestras, igual que los poderes de todos los roles salvo mafioso, detective y médico.
mafia-book-rulings-2 = Un equipo con alguien en juego debe elegir, y puede repetir. Los mafiosos no matan a un mafioso ni los detectives acusan a un detective. Al matar o salvar a dos, siempre son dos personas distintas.
mafia-book-rulings-3 = El informe dice que descubrieron a un mafioso aunque ya lo conocieran. Sin detectives en juego dice que no, con las palabras de siempre. Si muere el último mafioso, gana el pueblo aunque no quede nadie.
mafia-book-rulings-4 = Quien tenga que irse sale desde el menú de pausa, de día o de noche. Queda fuera al instante, sin mostrar su carta, y gana o pierde con su bando. Su pareja sigue jugando. El final se comprueba de inmediato.
mafia-book-credit = Créditos
mafia-book-credit-1 = Dimitry Davidoff inventó Mafia. Moontable es un asistente no oficial, con textos e imágenes propios.
mafia-way-eyes-closed = Ojos cerrados
mafia-way-eyes-closed-about = La computadora queda en el centro y su voz llama a los roles. Juegan todos.
mafia-book-night-4 = Con los ojos cerrados, una vuelta reparte las cartas y luego una voz llama a cada rol por un tiempo fijo, siga o no en juego. El equipo se pone de acuerdo por señas y alguien marca la elección. Si se acaba el tiempo, la del equipo se sortea y el brujo no usa nada.

## What the badge on a seat means, read after the player's name

mafia-badge-dead = fuera de juego
mafia-badge-died = acaba de morir
mafia-badge-gone-home = se fue a casa
mafia-badge-picked = tu elección
mafia-badge-found = resultó tener la carta de mafioso
mafia-badge-cleared = resultó no tener la carta de mafioso
mafia-badge-attack = blanco de la mafia
mafia-badge-accuse = recibe la acusación
mafia-badge-protect = bajo protección
mafia-badge-shield = recibe la poción protectora
mafia-badge-poison = recibe el veneno
mafia-badge-kill = en la mira
mafia-badge-guard = con escolta
mafia-badge-inspect = bajo investigación
mafia-badge-silence = sin voz ni voto
mafia-badge-forward = se dio a conocer
mafia-badge-sealed = selló su apuesta
mafia-badge-mended = corrección de la Sombra
mafia-badge-sharpest = el mejor olfato
mafia-badge-suspect = bajo sospecha
mafia-badge-awake = con los ojos abiertos
mafia-badge-hand = con la mano alzada
mafia-badge-named =
    { $count ->
        [one] elección de 1 persona del equipo
       *[other] elección de { $count } personas del equipo
    }
