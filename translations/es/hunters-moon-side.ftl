hunters-moon-side-hunters = Cazadores
hunters-moon-side-beast = La bestia
