lesson-guided = Jugar una partida guiada
lesson-guided-about = Cinco minutos, a solas contra bots, con una pista en cada paso.
lesson-guided-left = Saliste de la partida guiada.
lesson-guest = Visitante
lesson-skip = Saltar
lesson-finish = ¡A jugar!
lesson-practice = Probar un turno
