"""The seats, cards, lists and timers that the games' screens are made of."""
