## Seats

demon-king-setup-who-sits = ¿Quién se sienta aquí?
demon-king-setup-people = Quienes juegan hoy
demon-king-setup-bots = Bots
demon-king-setup-nobody = Nadie: dejar el asiento vacío
demon-king-setup-free-seat = Agregar persona o bot
demon-king-setup-make-king = Coronar
demon-king-setup-seats-about = Presiona un asiento para cambiar quién lo ocupa. Empieza el caballero que sigue al Rey.
demon-king-setup-seats-classic = Presiona un asiento para cambiar quién lo ocupa. Empieza el primer asiento.
demon-king-setup-needs-a-person = Hace falta una persona en al menos un asiento.
demon-king-setup-needs-two = Hacen falta dos: agrega una persona o un bot.
demon-king-setup-bot-veteran = Veterano
demon-king-setup-bot-big-money = Ricachón
demon-king-setup-bot-random = Aleatorio
demon-king-setup-bot-strategist = Estratega
demon-king-setup-about-veteran-bot = Junta Tesoros y algunas Acciones y, como caballero, cuida a su equipo.
demon-king-setup-about-big-money-bot = Compra Tesoros y golpea. Nunca juega Acciones.
demon-king-setup-about-random-bot = Hace cualquier jugada válida. Un primer rival amable.
demon-king-setup-about-strategist-bot = Planea según el Reino y su asiento, y arma cadenas largas si conviene.

## The kingdom

demon-king-setup-kingdom = Reino
demon-king-setup-kingdom-random = Al azar
demon-king-setup-kingdom-picked = Elegir diez
demon-king-setup-kingdom-draft = Veto y elección
demon-king-setup-kingdom-random-about = Se sortean diez cartas de Reino para el Suministro. «Probar» y «Lucha pareja» las sortean de inmediato, para evaluar las diez que se van a jugar.
demon-king-setup-kingdom-draft-about = Antes de repartir, cada bando veta una carta, o hasta tres con expansiones. Luego, por turnos, los caballeros eligen seis y el Rey cuatro.
demon-king-setup-needs-ten = Un Reino necesita { $needed } cartas y llevas { $count }. Presiona «Elegir diez» para seguir.
demon-king-setup-picked-so-far = { $count } de { $needed } elegidas
demon-king-setup-kingdom-full = El Reino está completo. Quita antes una carta.
demon-king-setup-clear = Vaciar
demon-king-setup-fill = Completar al azar
demon-king-setup-ban-for-king = { $name } veta una carta, como Rey
demon-king-setup-ban-for-knights = { $name } veta una carta por los caballeros
demon-king-setup-pick-for-king = { $name } elige una carta, como Rey
demon-king-setup-pick-for-knights = { $name } elige una carta por los caballeros
demon-king-setup-ban-this = Vetarla
demon-king-setup-pick-this = Elegirla
demon-king-setup-step-ban = Veta
demon-king-setup-step-pick = Elige
demon-king-setup-said-ban = Paso { $number }: veta { $name }
demon-king-setup-said-pick = Paso { $number }: elige { $name }
demon-king-setup-said-banned = vetada
demon-king-setup-said-picked = en el Reino
demon-king-setup-drafted = El Reino está elegido
demon-king-setup-drafted-about = Estas diez cartas pueden inclinar la lucha. Pruébenlas con los bots, busquen una lucha pareja o repartan ya.

## Hands

demon-king-setup-hands = Quién ve las manos
demon-king-setup-hands-team = Entre caballeros
demon-king-setup-hands-secret = Secretas
demon-king-setup-hands-open = A la vista
demon-king-setup-hands-team-about = Los caballeros ven sus manos entre sí. La computadora solo pasa entre ellos y el Rey.
demon-king-setup-hands-secret-about = Cada quien ve solo su mano, así que la cortina baja cada vez que cambia la persona.
demon-king-setup-hands-open-about = Todas las manos están a la vista y la cortina nunca baja.
demon-king-setup-hands-alone-about = Si juegas únicamente con bots, nunca hay cortina. Esto solo decide qué manos de los bots puedes ver.

## Dials

demon-king-setup-as-written = Reglas originales
demon-king-setup-classic = Reglas clásicas
demon-king-setup-classic-about = Sin Rey, equipos, puntos de vida ni parches: gana el mazo con más puntos.
demon-king-setup-advice = «Lucha pareja» busca ajustes justos.
demon-king-setup-dials = Equilibrio
demon-king-setup-sum-king = El Rey: { $count } puntos de vida
demon-king-setup-sum-knights = Cada caballero: { $count } puntos de vida
demon-king-setup-sum-buys = Compras del Rey: { $count }
demon-king-setup-sum-penalty = Su penalización inicial: { $penalty }
demon-king-setup-sum-limit = Límite de rondas: { $count }
demon-king-setup-dial-knight-hp-sets = Lotes de puntos de vida por caballero
demon-king-setup-dial-knight-hp-sets-about = Un lote son 3 Fincas, un Ducado y una Provincia. En el original: 1.
demon-king-setup-dial-king-hp-sets = Lotes de puntos de vida del Rey
demon-king-setup-dial-king-hp-sets-about = En el original: uno por participante, contando al Rey.
demon-king-setup-dial-king-buys = Compras del Rey
demon-king-setup-dial-king-buys-about = Con cuántas empieza cada turno. En el original: 2.
demon-king-setup-dial-king-penalty = Penalización inicial del Rey
demon-king-setup-dial-king-penalty-about = Monedas que no puede gastar, una menos cada ronda. En el original: 3, 2, 1.
demon-king-setup-dial-round-limit = Límite de rondas
demon-king-setup-dial-round-limit-about = Tras esta ronda hay empate o, con las reglas clásicas, se cuentan los puntos.
demon-king-setup-sets = Expansiones
demon-king-setup-set-base = Básico
demon-king-setup-set-intrigue = Intriga
demon-king-setup-set-seaside = Terramar
demon-king-setup-set-prosperity = Prosperidad
demon-king-setup-set-dark-ages = Edad Oscura
