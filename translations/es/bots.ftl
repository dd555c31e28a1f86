bots-count = Cuántos bots
bots-offer =
    { $count ->
        [one] ¿Falta gente? Agrega un bot
       *[other] ¿Falta gente? Agrega { $count } bots
    }
bots-about = Los bots actúan, hablan, mienten y votan. Solo saben lo que sabría una persona en su lugar.
bots-move = Presiona el asiento de una persona para sentar ahí a un bot. Los demás se mueven.
bots-names = Chispa, Píxel, Nova, Tuerca, Eco, Juno, Turbo, Mochi, Radar, Zigzag
bots-sharp = Astutos
bots-sharp-about = Sopesan todo lo que se dice, y sus lobos mienten bien.
bots-naive = Ingenuos
bots-naive-about = También razonan, pero sus lobos se delatan antes.
bots-random = Al azar
bots-random-about = Hacen cualquier jugada válida y no dan razones.
