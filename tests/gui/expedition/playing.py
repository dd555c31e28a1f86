"""Wolf Expedition at the window: deals written out by name, and the moves of a game."""

from unittest.mock import patch

from PySide6.QtCore import Qt

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import WrittenChance
from engine.expedition.setup import ExpeditionSetup, in_role_order
from engine.expedition.table import Phase
from gui.table.bot_seats import seated_with_bots
from gui.table.secrets.hold import HoldScreen
from tests.gui.playing import NAMES

ESCAPE = Qt.Key.Key_Escape
FOUR = "seer witch wanderer moonlight-wolf"
TEN = "seer witch wanderer moonlight-wolf greenhorn werewolf villager werewolf villager werewolf"


def deal(app, roles, names=NAMES, draws=None, **settings):
    """Start a game with `roles` dealt in order, in which seat 0 leads first."""
    roles = roles.split()
    setup = ExpeditionSetup(deck=in_role_order(roles), **settings)
    app.seat(names[: len(setup.people)])
    app.chance = WrittenChance({"deal": roles, "first-leader": 0, **(draws or {})})
    app.host.start_game("expedition", setup, seated_with_bots(app.host.text, app.host.roster.tonight, setup.bots))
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


def pass_moments(app):
    while app.has("onward"):
        app.click("onward")


def reveal(app):
    app.hold()
    pass_moments(app)


def play_card(app, card):
    """Behind the curtain: one press, and the least time."""
    screen = app.screen
    app.click(f"pick-{card}")
    for _ in range(10):
        if app.screen is not screen:
            return
        app.wait(0.5)
    raise AssertionError("the visit did not end")


def enter_hands(app, hands):
    app.click(*(f"seat-{seat}" for pair in hands for seat in pair))


def events(app, kind):
    return app.host.game.session.view(MODERATOR).all(kind)


def send(app, team, token):
    app.click(*(f"seat-{seat}" for seat in (*team, token)), "confirm", "onward")


def turn_cards(app):
    app.click("turn")
    while not app.has("continue"):
        app.wait(1)
    app.click("continue")


def expedition(app, team, token, next_leader=None, *, fail=True):
    """Played without the window, up to its result. Whoever may play Fail does, or else nobody who need not."""
    session = app.host.game.session
    with patch.object(session, "on_change"):
        session.answer({"team": list(team), "token": token})
        while (view := session.view(MODERATOR)).state.phase in (Phase.CARDS, Phase.RESULT):
            session.answer(view.question.options[-1 if fail else 0])
    session.on_change()
    app.click("continue")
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


def take_a_step(app):
    """Whatever moves the game on, with the first choice on offer."""
    onward = ("onward", "continue", "turn", "claim-village", "end-talk", "nobody", "moonrise", "confirm")
    if app.has("done"):
        app.wait(3)
        if app.has("done"):  # A lone player's glance has ended with the hold.
            app.finish_visit()
    elif isinstance(app.screen, HoldScreen):
        app.hold()
    elif app.offered("pick-success"):
        play_card(app, "success")
    elif name := next((name for name in onward if name in app.offered(name)), None):
        app.click(name)
    elif app.has("skip-bots"):
        app.wait(1.6 * len(app.screen.players) / 3)
    else:
        offered = app.offered("pick-") or app.offered("seat-")
        app.click(min(offered, key=lambda name: app.find(name).isChecked()))


def play_to_the_end(app, look=lambda: None):
    for _ in range(400):
        look()
        if app.has("to-recap"):
            return
        take_a_step(app)
    raise AssertionError("the game did not end")


def leave(app, seat):
    app.key(ESCAPE)
    app.click("go-home", f"seat-{seat}", "confirm")


def notes_of(app):
    return next(widget for name, widget in app.screen.named().items() if name.startswith("notes"))
