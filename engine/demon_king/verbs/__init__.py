"""The verbs that cards are written in. Each module's class adds to the one before: asking, moving, owning."""
