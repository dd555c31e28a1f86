"""Wolf Expedition at the window: deals written out by name, and a tour of every screen."""

from itertools import count

from PySide6.QtCore import Qt

from engine.core.chance import WrittenChance
from engine.expedition.setup import ExpeditionSetup, in_role_order
from gui.table.secrets.curtain import Curtain
from tests.gui.playing import NAMES, take_turn, take_turns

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
    stage = app.host.sittings.stage
    match = stage._sitting._match
    while match.question is not None and match.question.visit is not None:
        match.answer(choose(match.question))
    stage._sitting.save()
    stage.present()
    app.settle()


def events(app, kind):
    return [event for _, event in app.host.sittings.current._match.told if isinstance(event, kind)]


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


def tour_expedition(app, names, look):
    """Ten players to the Judgment, then four to a Red Moon and to three successes."""
    numbers = count(1)

    def looking(name):
        return lambda: look(f"{name}-{next(numbers)}")

    def ending(name):
        look(f"gate-{name}")
        app.hold()
        for page in ("result", "recap", "hunches"):
            if app.has(f"page-{page}"):
                app.click(f"page-{page}")
                look(f"{page}-{name}")

    app.seat(names[:4])
    app.click("game-expedition")
    while app.has("next"):
        looking("lesson")()
        app.click("next")
    look("lesson-last")
    app.click("finish", "timers-off", "role-greenhorn")
    look("setup-four")
    app.seat(names)
    app.click("timers-strict")
    look("setup")

    deal(app, TEN, names, timers="strict", decision_seconds=20)
    look("curtain-deal")
    for _ in range(7):
        take_turn(app, look=lambda: isinstance(app.screen, Curtain) or looking("deal")())
    skip_visits(app)
    look("team-empty")
    app.click("seat-0", "seat-2", "seat-4", "seat-5", "seat-5")
    look("team")
    app.click("confirm")
    look("curtain-cards")
    app.hold()
    app.click("pick-success")
    look("card")
    app.wait(20)
    look("card-late")
    app.click("confirm")
    look("card-played")
    app.finish_visit()
    skip_visits(app)
    app.click("turn", "turn")
    look("turning")
    app.click("turn", "turn")
    look("succeeded")
    app.click("continue", "seat-1")
    look("next-leader")
    app.click("confirm")
    rounds = (((1, 3, 5), 1, 2, 6, 2), ((0, 1, 2, 6), 0, 3, 7, 0), ((1, 3, 4, 5, 7), 4, 4, 8, 9))
    for team, token, leader, holder, target in rounds:
        expedition(app, team, token, leader)
        app.click(f"seat-{holder}")
        looking("amulet")()
        app.click("confirm", f"seat-{target}")
        looking("inspect")()
        app.click("confirm")
        take_turns(app, look=looking("answer"))
    look("team-last")
    send(app, (1, 3, 5, 7), 1)
    skip_visits(app, lambda question: question.options[-1])
    app.click("turn", "turn", "turn", "turn")
    look("failed")
    app.click("continue")
    look("talk")
    app.key(ESCAPE)
    app.click("look-again", "seat-7")
    app.hold()
    look("look-again")
    app.finish_visit()
    app.click("resume", "end-talk")
    for _ in range(4):
        take_turn(app, lambda options: options[-1], looking("finale"))
    skip_visits(app)
    look("moonrise")
    app.click("moonrise")
    look("judgment")
    app.click("continue")
    ending("judgment")

    to_the_finale_of_four(app, names, timers="off")
    look("talk-four")
    finale_lap(app, [(1, 3), (0, 2), (1, 3), (0, 2)], "raise")
    app.click("moonrise")
    for pick in ("seat-0", "seat-1", "pick-wanderer"):
        app.click(pick)
        look(f"red-moon-{pick}")
        app.click("confirm")
    ending("red-moon")

    skip_visits(deal(app, FOUR, names))
    look("team-four")
    expedition(app, (0, 1, 2), 0, 1, fail=False)
    expedition(app, (0, 1), 0, 2, fail=False)
    expedition(app, (0, 1, 2), 0, fail=False)
    ending("expeditions")
