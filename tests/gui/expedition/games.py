"""Wolf Expedition at the window: deals written out by name, and a tour of every screen."""

from itertools import count

from PySide6.QtCore import Qt

from engine.core.chance import WrittenChance
from engine.expedition.setup import ExpeditionSetup, in_role_order
from gui.table.curtain import Curtain
from tests.gui.playing import NAMES, take_turn, take_turns

ESCAPE = Qt.Key.Key_Escape
FOUR = "seer witch wanderer moonlight-wolf"
TEN = "seer witch wanderer moonlight-wolf greenhorn werewolf villager werewolf villager werewolf"


def deal(table, roles, names=NAMES, draws=None, **settings):
    """Start a game with `roles` dealt in order, in which seat 0 leads first."""
    roles = roles.split()
    table.seat(names[: len(roles)])
    table.chance = WrittenChance({"deal": roles, "first-leader": 0, **(draws or {})})
    table.app.start_game("expedition", ExpeditionSetup(deck=in_role_order(roles), **settings))
    return table


def skip_visits(table, choose=lambda question: question.options[0]):
    """Answer the visits ahead without the window, for tests that are about what comes after them."""
    stage = table.app.sittings.stage
    match = stage._sitting._match
    while match.question is not None and match.question.visit is not None:
        match.answer(choose(match.question))
    stage._sitting.save()
    stage.present()
    table.settle()


def events(table, kind):
    return [event for _, event in table.app.sittings.current._match.told if isinstance(event, kind)]


def send(table, team, token):
    table.click(*(f"seat-{seat}" for seat in (*team, token)), "confirm")


def turn_cards(table):
    while table.has("turn"):
        table.click("turn")
    table.click("continue")


def expedition(table, team, token, next_leader=None, *, fail=True):
    """Whoever may play Fail does, or else nobody who need not."""
    send(table, team, token)
    skip_visits(table, lambda question: question.options[-1 if fail else 0])
    turn_cards(table)
    if next_leader is not None:
        table.click(f"seat-{next_leader}", "confirm")


def to_the_finale_of_four(table, names=NAMES, roles=FOUR, **settings):
    skip_visits(deal(table, roles, names, **settings))
    expedition(table, (0, 1, 3), 0, 2)
    expedition(table, (1, 3), 1)


def finale_lap(table, hands, moon):
    """Everybody points as in `hands`, and answers `moon`."""
    table.click("end-talk")
    picks = iter(pick for pair in hands for pick in (*pair, moon))
    skip_visits(table, lambda question: question.topic if len(question.options) == 1 else next(picks))


def tour_expedition(table, names, look):
    """Ten players to the Judgment, then four to a Red Moon and to three successes."""
    numbers = count(1)

    def looking(name):
        return lambda: look(f"{name}-{next(numbers)}")

    def ending(name):
        look(f"gate-{name}")
        table.hold()
        for page in ("result", "recap", "hunches"):
            if table.has(f"page-{page}"):
                table.click(f"page-{page}")
                look(f"{page}-{name}")

    table.seat(names[:4])
    table.click("game-expedition")
    while table.has("next"):
        looking("lesson")()
        table.click("next")
    look("lesson-last")
    table.click("finish", "timers-off", "role-greenhorn")
    look("setup-four")
    table.seat(names)
    table.click("timers-strict")
    look("setup")

    deal(table, TEN, names, timers="strict", decision_seconds=20)
    look("curtain-deal")
    for _ in range(7):
        take_turn(table, look=lambda: isinstance(table.screen, Curtain) or looking("deal")())
    skip_visits(table)
    look("team-empty")
    table.click("seat-0", "seat-2", "seat-4", "seat-5", "seat-5")
    look("team")
    table.click("confirm")
    look("curtain-cards")
    table.hold()
    table.click("pick-success")
    look("card")
    table.wait(20)
    look("card-late")
    table.click("confirm")
    look("card-played")
    table.finish_visit()
    skip_visits(table)
    table.click("turn", "turn")
    look("turning")
    table.click("turn", "turn")
    look("succeeded")
    table.click("continue", "seat-1")
    look("next-leader")
    table.click("confirm")
    rounds = (((1, 3, 5), 1, 2, 6, 2), ((0, 1, 2, 6), 0, 3, 7, 0), ((1, 3, 4, 5, 7), 4, 4, 8, 9))
    for team, token, leader, holder, target in rounds:
        expedition(table, team, token, leader)
        table.click(f"seat-{holder}")
        looking("amulet")()
        table.click("confirm", f"seat-{target}")
        looking("inspect")()
        table.click("confirm")
        take_turns(table, look=looking("answer"))
    look("team-last")
    send(table, (1, 3, 5, 7), 1)
    skip_visits(table, lambda question: question.options[-1])
    table.click("turn", "turn", "turn", "turn")
    look("failed")
    table.click("continue")
    look("talk")
    table.key(ESCAPE)
    table.click("look-again", "seat-7")
    table.hold()
    look("look-again")
    table.finish_visit()
    table.click("resume", "end-talk")
    for _ in range(4):
        take_turn(table, lambda options: options[-1], looking("finale"))
    skip_visits(table)
    look("moonrise")
    table.click("moonrise")
    look("judgment")
    table.click("continue")
    ending("judgment")

    to_the_finale_of_four(table, names, timers="off")
    look("talk-four")
    finale_lap(table, [(1, 3), (0, 2), (1, 3), (0, 2)], "raise")
    table.click("moonrise")
    for pick in ("seat-0", "seat-1", "pick-wanderer"):
        table.click(pick)
        look(f"red-moon-{pick}")
        table.click("confirm")
    ending("red-moon")

    skip_visits(deal(table, FOUR, names))
    look("team-four")
    expedition(table, (0, 1, 2), 0, 1, fail=False)
    expedition(table, (0, 1), 0, 2, fail=False)
    expedition(table, (0, 1, 2), 0, fail=False)
    ending("expeditions")
