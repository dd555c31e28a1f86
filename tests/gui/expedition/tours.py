"""A tour of every screen of Wolf Expedition."""

from itertools import count

from gui.table.secrets.curtain import Curtain
from tests.gui.expedition.playing import (
    ESCAPE,
    FOUR,
    TEN,
    deal,
    expedition,
    finale_lap,
    leave,
    send,
    skip_visits,
    to_the_finale_of_four,
)
from tests.gui.playing import take_turn, take_turns


def tour_expedition(app, names, look):
    """Ten players to the Judgment, then four to a Red Moon and to three successes. Two more are called off."""
    numbers = count(1)

    def looking(name):
        return lambda: look(f"{name}-{next(numbers)}")

    def ending(name):
        look(f"gate-{name}")
        app.hold()
        last_pages(name)

    def last_pages(name):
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

    skip_visits(deal(app, FOUR, names))
    expedition(app, (0, 1, 2), 0, 1)
    send(app, (1, 2), 2)
    take_turn(app)
    leave(app, 2)
    last_pages("called-off")

    leave(deal(app, FOUR, names), 0)
    last_pages("called-off-at-once")
