hunters-moon-side-hunters = Hunters
hunters-moon-side-beast = The beast
