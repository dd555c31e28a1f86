"""What every game at the table shares: the curtain, visits, seats, cards, timers and the table display."""
