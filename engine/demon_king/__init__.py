"""Demon King: one King with two decks against one to three knights."""
