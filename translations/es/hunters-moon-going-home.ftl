hunters-moon-going-home-about = Su personaje queda fuera desde entonces. Quien dirige puede hacerlo volver.
hunters-moon-going-home-who = ¿De qué personaje es quien se va? Ya no tendrá turnos ni será objetivo.
hunters-moon-going-home-gone = { $name } queda fuera desde ahora.
hunters-moon-going-home-not-now = Primero, quien dirige debe terminar o cancelar la acción en curso.
hunters-moon-going-home-already-out = Ya se fue.
