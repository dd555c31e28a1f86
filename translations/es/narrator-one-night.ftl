## Spoken: waking and sleeping. An id that ends in "-cards" is for a table with real cards.

narrator-one-night-open = { $role }, abre los ojos.
narrator-one-night-open-copy = Doppelgänger, si ahora tu rol es { $role }, abre los ojos.
narrator-one-night-close = { $role }, cierra los ojos.
narrator-one-night-close-all = Todos con los ojos cerrados.
narrator-one-night-hands-down = Bajen las manos.
narrator-one-night-wake-werewolf = Hombres lobo, abran los ojos.
narrator-one-night-sleep-werewolf = Hombres lobo, cierren los ojos.
narrator-one-night-wake-mason = Masones, abran los ojos.
narrator-one-night-sleep-mason = Masones, cierren los ojos.
narrator-one-night-wake-vampire = Todos los vampiros, abran los ojos.
narrator-one-night-sleep-vampire = Vampiros, cierren los ojos.
narrator-one-night-wake-alien = Todos los alienígenas, abran los ojos.
narrator-one-night-sleep-alien = Alienígenas, cierren los ojos.
narrator-one-night-wake-rivals = Groob y Zerb, abran los ojos.
narrator-one-night-sleep-rivals = Groob y Zerb, cierren los ojos.
narrator-one-night-wake-cow-cards = Vaca, extiende un puño sin abrir los ojos.
narrator-one-night-wake-cow-copy-cards = Doppelgänger, si ahora eres Vaca, extiende un puño sin abrir los ojos.
narrator-one-night-wake-mark-check = Todos abran los ojos.
narrator-one-night-sleep-mark-check = Todos cierren los ojos.
narrator-one-night-wake-lovers = Si tienes la Marca del amor, abre los ojos.
narrator-one-night-sleep-lovers = Enamorados, cierren los ojos.

## Spoken: what to do

narrator-one-night-task-doppelganger = Mira la carta de otra persona. Ese es tu rol ahora. Despierta cuando te llamen con ese rol, o con su grupo.
narrator-one-night-at-once = Si es uno de estos, haz su acción ahora mismo: { $roles }.
narrator-one-night-task-werewolf = Búsquense con la mirada.
narrator-one-night-task-dream-wolf = Lobo durmiente, sigue durmiendo y levanta un pulgar.
narrator-one-night-task-dreamer = La pantalla muestra si hay un Lobo durmiente.
narrator-one-night-task-lone-wolf = Si eres el único lobo, puedes mirar una carta del centro.
narrator-one-night-task-minion = Mira en la pantalla quiénes son los hombres lobo.
narrator-one-night-task-minion-cards = Todos los lobos, levanten un pulgar sin abrir los ojos.
narrator-one-night-task-mason = Búsquense con la mirada.
narrator-one-night-task-seer = Puedes mirar la carta de otra persona, o dos cartas del centro.
narrator-one-night-task-robber = Puedes cambiar tu carta por la de otra persona, y mirar tu nueva carta.
narrator-one-night-task-troublemaker = Puedes intercambiar las cartas de otras dos personas, sin mirarlas.
narrator-one-night-task-drunk = Cambia tu carta por una del centro, sin mirarla.
narrator-one-night-task-insomniac = Mira tu propia carta.
narrator-one-night-task-sentinel = Puedes poner un escudo en la carta de otra persona. Nadie podrá verla ni moverla.
narrator-one-night-task-alpha-wolf = Cambia la carta extra del centro por la de alguien que no sea lobo.
narrator-one-night-task-mystic-wolf = Puedes mirar la carta de otra persona.
narrator-one-night-task-apprentice-seer = Puedes mirar una carta del centro.
narrator-one-night-task-paranormal-investigator = Puedes mirar hasta dos cartas ajenas, una por una. Si ves un monstruo o un Curtidor, detente. Te conviertes en lo mismo.
narrator-one-night-task-witch = Puedes mirar una carta del centro. Si lo haces, cámbiala por la de cualquier persona.
narrator-one-night-task-village-idiot = Puedes mover un lugar las cartas de todos los demás, a la izquierda o a la derecha.
narrator-one-night-task-revealer = Puedes mirar la carta de otra persona. Queda boca arriba, salvo que sea un monstruo o un Curtidor.
narrator-one-night-task-curator = Puedes dar un artefacto, sin mirarlo, a cualquiera que no tenga uno.
narrator-one-night-task-aura-seer = Mira en la pantalla quiénes vieron o movieron una carta.
narrator-one-night-task-aura-seer-cards = Quien haya visto o movido una carta esta noche, levante un pulgar sin abrir los ojos.
narrator-one-night-task-copycat = Mira una carta del centro. Ese es tu rol ahora. Despierta cuando lo llamen.
narrator-one-night-task-vampire = Elijan juntos a alguien que no sea vampiro, y denle la Marca del vampiro.
narrator-one-night-task-count = Da la Marca del miedo a alguien que no sea vampiro ni haya recibido el mordisco.
narrator-one-night-task-renfield = Mira en la pantalla a los vampiros y a su víctima. Recibes la Marca del murciélago.
narrator-one-night-task-renfield-cards = Toma la Marca del murciélago. Vampiros, señalen a quien mordieron, sin abrir los ojos.
narrator-one-night-task-diseased = Da la Marca de la enfermedad a alguien que esté a tu lado.
narrator-one-night-task-cupid = Puedes dar la Marca del amor a las dos personas que quieras.
narrator-one-night-task-instigator = Puedes dar la Marca del traidor a cualquier persona.
narrator-one-night-task-priest = Tomas una Marca de claridad, y puedes dar otra a alguien más.
narrator-one-night-task-assassin = Da la Marca del asesino a cualquier persona.
narrator-one-night-task-apprentice-assassin = Asesino, abre los ojos también. Aprendiz, si no hay Asesino, da la Marca del asesino a cualquier persona.
narrator-one-night-task-mark-check = Miren su propia marca, en secreto.
narrator-one-night-task-fear = Si es la Marca del miedo, tu rol duerme el resto de la noche.
narrator-one-night-task-lovers = Búsquense con la mirada. Si alguien de ustedes muere, mueren todos.
narrator-one-night-task-marksman = Puedes mirar la carta de otra persona, y después la marca de una persona distinta.
narrator-one-night-task-pickpocket = Puedes cambiar tu marca por la de otra persona, y mirar tu nueva marca.
narrator-one-night-task-gremlin = Elige cartas o marcas. Puedes intercambiar, sin mirarlas, las de las dos personas que quieras.
narrator-one-night-task-apprentice-tanner = Mira en la pantalla quién es el Curtidor.
narrator-one-night-task-apprentice-tanner-cards = Curtidor, levanta un pulgar sin abrir los ojos.
narrator-one-night-task-thing = Puedes elegir en la pantalla a alguien que esté a tu lado, para darle un toque.
narrator-one-night-task-thing-cards = Puedes tocar a alguien que esté a tu lado, en el hombro más cercano.
narrator-one-night-task-squire = Mira en la pantalla a los lobos, y las cartas que tienen ahora.
narrator-one-night-task-squire-cards = Todos los lobos, levanten un pulgar sin abrir los ojos. Escudero, mira sus cartas.
narrator-one-night-task-beholder = Mira en la pantalla a los videntes, y las cartas que tienen ahora.
narrator-one-night-task-beholder-cards = Vidente y Aprendiz de vidente, levanten un pulgar sin abrir los ojos. Observador, mira sus cartas.
narrator-one-night-task-oracle-join-werewolves = ¿Quieres unirte a los hombres lobo?
narrator-one-night-task-oracle-join-vampires = ¿Quieres unirte a los vampiros?
narrator-one-night-task-oracle-join-aliens = ¿Quieres unirte a los alienígenas?
narrator-one-night-task-oracle-view-centre = ¿Quieres mirar una carta del centro? Si dices que sí, mira una.
narrator-one-night-task-oracle-even-odd = ¿Tu número es par? Puedes mentir.
narrator-one-night-enter-oracle = Responde en la pantalla.
narrator-one-night-task-alien = Búsquense con la mirada.
narrator-one-night-task-alien-view-each = Por turnos, desde el número más bajo, cada uno puede mirar la carta de alguien que duerme. Los demás no miren.
narrator-one-night-task-alien-view-together = Elijan a alguien que duerme, y miren juntos su carta.
narrator-one-night-task-alien-show = Por turnos, márquense en la pantalla para ver las cartas de los demás alienígenas.
narrator-one-night-task-alien-show-cards = Muéstrense sus cartas.
narrator-one-night-task-alien-pass-left = Cada una de sus cartas pasa, sin que la miren, al siguiente alienígena de la izquierda.
narrator-one-night-task-alien-pass-right = Cada una de sus cartas pasa, sin que la miren, al siguiente alienígena de la derecha.
narrator-one-night-task-cow = Mira en la pantalla si hay un alienígena a tu lado.
narrator-one-night-task-cow-cards = Alienígenas, abran los ojos. Si el puño es de alguien que está a su lado, tóquenlo.
narrator-one-night-task-rivals = Si están los dos, cada uno debe sobrevivir al otro.
narrator-one-night-task-leader = Mira en la pantalla quiénes son los alienígenas.
narrator-one-night-task-leader-cards = Todos los alienígenas, levanten un pulgar sin abrir los ojos.
narrator-one-night-task-leader-rivals-cards = Groob y Zerb, si se vieron, levanten los dos pulgares.
narrator-one-night-task-psychic-even = Puedes mirar la carta de otra persona con número par.
narrator-one-night-task-psychic-odd = Puedes mirar la carta de otra persona con número impar.
narrator-one-night-task-psychic-neighbour = Puedes mirar la carta de alguien que esté a tu lado.
narrator-one-night-task-psychic-centre = Puedes mirar una carta del centro.
narrator-one-night-task-psychic-two = Puedes mirar las cartas de otras dos personas.
narrator-one-night-task-exposer-one = Puedes poner boca arriba una carta del centro.
narrator-one-night-task-exposer-two = Puedes poner boca arriba exactamente dos cartas del centro.
narrator-one-night-task-exposer-three = Puedes poner boca arriba exactamente tres cartas del centro.
narrator-one-night-task-mortician-self = Mira tu propia carta.
narrator-one-night-task-mortician-left = Mira la carta de quien está a tu izquierda.
narrator-one-night-task-mortician-right = Mira la carta de quien está a tu derecha.
narrator-one-night-task-mortician-both = Mira las cartas de quienes están a tus dos lados.
narrator-one-night-task-body-snatcher-any = Cambia tu carta por la de alguien que no sea alienígena, y mira tu nueva carta.
narrator-one-night-task-body-snatcher-even = Cambia tu carta por la de alguien con número par que no sea alienígena, y mira tu nueva carta.
narrator-one-night-task-body-snatcher-odd = Cambia tu carta por la de alguien con número impar que no sea alienígena, y mira tu nueva carta.
narrator-one-night-task-body-snatcher-neighbour = Cambia tu carta por la de alguien a tu lado que no sea alienígena, y mira tu nueva carta.
narrator-one-night-task-nostradamus = Puedes mirar hasta tres cartas ajenas, una por una. Detente si una no es de la aldea. Apoyas al equipo de la última.
narrator-one-night-enter-nostradamus = Elige ese equipo en la pantalla.
narrator-one-night-task-empath = Mira en la pantalla quién señaló a quién.
narrator-one-night-task-empath-cards = Observa la mesa.
narrator-one-night-task-empath-odd-suspect = Números impares, sin abrir los ojos, señalen a alguien de quien sospechen.
narrator-one-night-task-empath-even-trust = Números pares, sin abrir los ojos, señalen a alguien en quien confíen.
narrator-one-night-task-empath-all-empath = Los demás, sin abrir los ojos, señalen a quien crean que es la Empática.

## Spoken: a ripple, with real cards

narrator-one-night-ripple = Una perturbación recorre la noche.
narrator-one-night-ripple-wake = Número { $number }, abre los ojos.
narrator-one-night-ripple-sleep = Número { $number }, cierra los ojos.
narrator-one-night-ripple-mute = El número { $number } no puede hablar hasta la votación.
narrator-one-night-ripple-face-away = El número { $number } debe dar la espalda hasta la votación.
narrator-one-night-ripple-double-vote = El voto del número { $number } vale doble.
narrator-one-night-ripple-one-minute = El debate durará solo un minuto.

## Spoken: at dawn

narrator-one-night-face-up = Está boca arriba { $card }: { $role }.
narrator-one-night-with-artifacts = Con artefacto: { $names }.

## On the screen

narrator-one-night-way-pass-the-laptop = Pasar la computadora
narrator-one-night-way-pass-the-laptop-about = La aplicación reparte, la computadora da la vuelta y ustedes lo eligen todo. No hace falta sonido.
narrator-one-night-way-quick = Noche rápida
narrator-one-night-way-quick-about = La computadora da solo dos vueltas: la aplicación hace algunas elecciones y le cuenta a cada quien lo que hizo.
narrator-one-night-with-names = Los jugadores de hoy, en orden de asiento, para que el resultado puntúe.
narrator-one-night-way-eyes-closed = Ojos cerrados
narrator-one-night-way-eyes-closed-about = La aplicación reparte en una vuelta. Luego la computadora queda en el centro y una voz llama a los roles.
narrator-one-night-way-eyes-closed-short = Una voz llama a los roles
narrator-one-night-way-narrator-only = Solo narrador
narrator-one-night-way-narrator-only-about = Ustedes tienen las cartas. La aplicación narra la noche y mide el día. No hacen falta nombres.
narrator-one-night-way-narrator-only-short = Con sus propias cartas
narrator-one-night-no-names = No hacen falta nombres. Con esta cantidad de jugadores marcados, el resultado también puntúa.
narrator-one-night-no-secrets = Las cartas están en la mesa, así que la aplicación no guarda secretos.
narrator-one-night-called-later = Actuarás después, con los ojos de todos cerrados, cuando la voz llame a tu rol.
narrator-one-night-for = Para { $name }:
narrator-one-night-lovers = Enamorados
narrator-one-night-player = Número { $number }
narrator-one-night-lay-out = Barajen estas cartas y repartan
narrator-one-night-lay-out-about = Una para cada persona, que la mira, y tres boca abajo en el centro. { $more }
narrator-one-night-need-centre-wolf = Pongan un Hombre lobo extra junto al centro.
narrator-one-night-need-marks = Den a todos una Marca de claridad.
narrator-one-night-need-artifacts = Barajen los artefactos.
narrator-one-night-need-shield = Saquen el escudo.
narrator-one-night-need-numbers = Numérense en sentido horario, con { $name } como el 1.
narrator-one-night-talk = Debatan, sin tocar las cartas
narrator-one-night-artifacts = Si tienes un artefacto, míralo en secreto.
narrator-one-night-turn-over = Sigan señalando si quieren que la aplicación diga quién ganó.
narrator-one-night-referee = Árbitro
narrator-one-night-who-won = ¿Quién ganó?
narrator-one-night-ask-vote = ¡Sigan señalando! ¿A quién señala { $name }?
narrator-one-night-ask-card = ¡A voltear! ¿Qué carta tiene { $name }?
narrator-one-night-ask-counts-as = ¿En qué se convirtió de noche la carta de { $name }?
narrator-one-night-ask-backs = ¿A qué equipo apoya la carta de { $name }?
narrator-one-night-ask-mark = ¿Qué marca tiene { $name }?
narrator-one-night-ask-artifact = ¿Qué artefacto tiene { $name }?
narrator-one-night-ask-who-artifact = ¿Quién tiene un artefacto?
narrator-one-night-ask-who-snatched = ¿Quién tiene una carta suplantada?
narrator-one-night-ask-all = ¿Así quedó la mesa?
narrator-one-night-how-vote = Presiona a la persona señalada.
narrator-one-night-how-correct = Para corregir algo, presiona a esa persona.
narrator-one-night-unchanged = No cambió
narrator-one-night-nobody =
    { $count ->
        [0] Nadie
       *[other] Nadie más
    }
