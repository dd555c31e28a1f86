"""Wolf Expedition at the window: deals written out by name, and the moves of a game."""

from unittest.mock import patch

from PySide6.QtCore import Qt

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import WrittenChance
from engine.expedition.setup import ExpeditionSetup, in_role_order
from tests.gui.playing import NAMES

ESCAPE = Qt.Key.Key_Escape
FOUR = "seer witch wanderer moonlight-wolf"
TEN = "seer witch wanderer moonlight-wolf greenhorn werewolf villager werewolf villager werewolf"


def deal(app, roles, names=NAMES, draws=None, **settings):
    """Start a game with `roles` dealt in order, in which seat 0 leads first."""
    roles = roles.split()
    app.seat(names[: len(roles)])
    app.chance = WrittenChance({"deal": roles, "first-leader": 0, **(draws or {})})
    app.host.start_game("expedition", ExpeditionSetup(deck=in_role_order(roles), **settings))
    return app


def skip_visits(app, choose=lambda question: question.options[0]):
    """Answer the visits ahead without the window, for tests that are about what comes after them."""
    app.host.close_overlays()
    session = app.host.game.session
    with patch.object(session, "on_change"):
        while (visit := session.view(PUBLIC).visit) is not None:
            session.answer(choose(session.view(visit.seat).question))
    session.on_change()
    app.settle()


def events(app, kind):
    return app.host.game.session.view(MODERATOR).all(kind)


def send(app, team, token):
    app.click(*(f"seat-{seat}" for seat in (*team, token)), "confirm")


def turn_cards(app):
    while app.has("turn"):
        app.click("turn")
    app.click("continue")


def expedition(app, team, token, next_leader=None, *, fail=True):
    """Whoever may play Fail does, or else nobody who need not."""
    send(app, team, token)
    skip_visits(app, lambda question: question.options[-1 if fail else 0])
    turn_cards(app)
    if next_leader is not None:
        app.click(f"seat-{next_leader}", "confirm")


def to_the_finale_of_four(app, names=NAMES, roles=FOUR, **settings):
    skip_visits(deal(app, roles, names, **settings))
    expedition(app, (0, 1, 3), 0, 2)
    expedition(app, (1, 3), 1)


def finale_lap(app, hands, moon):
    """Everybody points as in `hands`, and answers `moon`."""
    app.click("end-talk")
    picks = iter(pick for pair in hands for pick in (*pair, moon))
    skip_visits(app, lambda question: question.topic if len(question.options) == 1 else next(picks))


def leave(app, seat):
    app.key(ESCAPE)
    app.click("go-home", f"seat-{seat}", "confirm")


def notes_of(app):
    return next(widget for name, widget in app.screen.named().items() if name.startswith("notes"))
