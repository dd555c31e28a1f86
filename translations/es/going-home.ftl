## A player who has to leave in the middle of a game

going-home-menu = Alguien tiene que irse
going-home-about = Sale sin mostrar su carta y los demás siguen jugando.
going-home-not-now = Ahora nadie puede salir. Sigan un poco más o terminen la partida aquí.
going-home-who = ¿Quién tiene que irse? Esto no se puede deshacer.
going-home-bot = En este asiento juega un bot.
going-home-already-out = Esta persona ya no está en juego.
going-home-gone = { $name } se fue a casa. Su carta sigue oculta.
going-home-end = Terminar la partida aquí
going-home-end-about = Sin resultado y sin mostrar las cartas.
