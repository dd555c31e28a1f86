## What a newcomer is told in the guided game. $name is the bot who was dealt a Werewolf, and $own the newcomer.

one-night-guide-night = Cada quien tiene una carta secreta. ¿Quiénes son los hombres lobo?
one-night-guide-curtain = Juegas con cuatro bots, y entre ellos puede haber hombres lobo. Mantén presionada la barra espaciadora o el mouse para ver tu carta secreta.
one-night-guide-curtain-press = Juegas con cuatro bots, y entre ellos puede haber hombres lobo. Presiona la luna y luego el botón para ver tu carta secreta.
one-night-guide-look = Te tocó Vidente, del lado de la aldea, y puedes mirar la carta de alguien. { $name } no deja de moverse en la silla… Presiona a { $name }.
one-night-guide-second-pick = Todos eligen el mismo número de veces, para que los clics no delaten a nadie. Elige ahora lo que se te pide.
one-night-guide-confirm = Ahora presiona «Confirmar».
one-night-guide-saw-wolf = ¡{ $name } es hombre lobo! Pero el Ladrón y la Alborotadora despiertan después de ti y pueden mover esa carta. Presiona «Listo».
one-night-guide-remember = Recuerda lo que viste. El Ladrón y la Alborotadora despiertan después de ti y aún pueden mover cartas. Presiona «Listo».
one-night-guide-dawn = Ahora cada quien gana o pierde con la carta que tiene delante, aunque se la cambiaran mientras dormía. Deja que salga el sol.
one-night-guide-listen = Cada bot cuenta su historia. La aldea dice la verdad y un hombre lobo miente. Fíjate en quién movió qué cartas.
one-night-guide-claim = Te toca hablar. Presiona tu lugar ({ $own }) y luego Vidente, en la fila que hay bajo la mesa.
one-night-guide-tell = Ahora di qué viste, en tres toques: tu lugar, la carta que miraste y el rol que había en ella.
one-night-guide-trace = Alguien dice haber movido la carta de { $name }. ¿Dónde está ahora? Presiona a { $name } y luego «Seguir la carta».
one-night-guide-ask = Lo que cuenta es quién tiene ahora una carta de hombre lobo. Presiona a un bot y pregúntale de quién sospecha.
one-night-guide-answer = Un bot solo sabe lo que vio y oyó. Puede equivocarse, y puede mentir.
one-night-guide-call = Pregunta cuanto quieras; «Notas» guarda todo lo dicho. Cuando creas saber quién tiene ahora una carta de hombre lobo, presiona «A votar».
one-night-guide-last-words = Los bots dicen por quién piensan votar, y un lobo acorralado puede cambiar su historia. Muere quien reciba más votos, si son al menos dos.
one-night-guide-vote = Presiona a quien tenga ahora una carta de hombre lobo y confirma. Si muere un hombre lobo, gana toda la aldea.
one-night-guide-gate = Ya están todos los votos. Haz lo que dice bajo el ojo y se voltearán las cartas.
one-night-guide-reveal = Primero los votos, luego la carta de quien muere y después las demás. Presiona donde sea para seguir.
one-night-guide-won = ¡Ganaste tu primera partida! Presiona «Lo que pasó de verdad» para ver la noche con todas las cartas boca arriba.
one-night-guide-lost = ¡Esta vez no! Presiona «Lo que pasó de verdad» para ver adónde fue la carta de hombre lobo.
one-night-guide-recap = Presiona «Reproducir» y mira cómo se mueven las cartas.
one-night-guide-over = Eso es todo el juego. Las pestañas de arriba muestran quién mintió y qué se podía saber. «Jugar otra vez» empieza una partida de verdad.
