"""A tour of every screen of Wolf Expedition."""

from itertools import count

from gui.table.secrets.curtain import Curtain
from tests.gui.expedition.playing import (
    ESCAPE,
    FOUR,
    TEN,
    deal,
    enter_hands,
    expedition,
    finale_lap,
    leave,
    play_card,
    play_to_the_end,
    send,
    skip_visits,
    to_the_finale_of_four,
)
from tests.gui.playing import take_turn, take_turns


class _Tour:
    def __init__(self, app, names, look):
        self.app, self.names, self.look, self._numbers = app, names, look, count(1)

    def looking(self, name):
        return lambda: self.look(f"{name}-{next(self._numbers)}")

    def moment(self, name):
        while self.app.has("onward"):
            self.looking(name)()
            self.app.click("onward")

    def ending(self, name):
        self.look(f"gate-{name}")
        self.app.hold()
        self.moment(f"reveal-{name}")
        self.last_pages(name)

    def last_pages(self, name):
        for page in ("result", "recap", "hunches", "bots"):
            if self.app.has(f"page-{page}"):
                self.app.click(f"page-{page}")
                self.app.wait(0.1)
                self.look(f"{page}-{name}")

    def lesson_and_setup(self):
        app, look = self.app, self.look
        app.seat(self.names[:4])
        app.click("game-expedition")
        while app.has("next"):
            self.looking("lesson")()
            app.click("next")
        look("lesson-last")
        app.click("finish", "timers-off", "greenhorn-in", "finale-secret")
        look("setup-four")
        app.seat(self.names)
        app.click("timers-strict", "finale-open")
        look("setup")

    def first_round_of_ten(self):
        app, look = self.app, self.look
        deal(app, TEN, self.names, timers="strict", decision_seconds=20, finale="open")
        look("curtain-deal")
        for _ in range(7):
            take_turn(app, look=lambda: isinstance(app.screen, Curtain) or self.looking("deal")())
        skip_visits(app)
        look("team-empty")
        app.click("seat-0", "seat-2", "seat-4", "seat-5", "seat-5")
        look("team")
        app.click("confirm")
        self.moment("walk")
        look("curtain-cards")
        app.hold()
        look("card")
        app.wait(20)
        look("card-late")
        play_card(app, "success")
        skip_visits(app)
        app.click("turn-2", "turn-0")
        look("turning")
        app.click("turn")
        look("succeeded")
        app.click("continue", "seat-1")
        look("next-leader")
        app.click("confirm")

    def amulets_of_ten(self):
        app, look = self.app, self.look
        rounds = (((1, 3, 5), 1, 2, 6, 2), ((0, 1, 2, 6), 0, 3, 7, 0), ((1, 3, 4, 5, 7), 4, 4, 8, 9))
        for (team, token, leader, holder, target), says in zip(rounds, ("wolves", "nothing", "village"), strict=True):
            expedition(app, team, token, leader)
            app.click(f"seat-{holder}")
            self.looking("amulet")()
            app.click("confirm", f"seat-{target}")
            self.looking("inspect")()
            app.click("confirm")
            take_turns(app, look=self.looking("answer"))
            self.looking("claim")()
            app.click(f"claim-{says}")
        look("team-last")
        app.click("record")
        look("record")
        app.key(ESCAPE)
        send(app, (1, 3, 5, 7), 1)
        skip_visits(app, lambda question: question.options[-1])
        app.click("turn")
        look("failed")
        app.click("continue")

    def open_judgment_of_ten(self):
        app, look = self.app, self.look
        look("talk")
        app.key(ESCAPE)
        app.click("look-again", "seat-7")
        app.hold()
        look("look-again")
        app.finish_visit()
        app.click("resume", "end-talk")
        look("silence")
        app.click("seat-1")
        look("stepping-forward")
        app.click("confirm")
        look("false-claim")
        app.click("nobody")
        self.moment("count")
        hands = [((seat + 1) % 10, (seat + 3) % 10) for seat in range(10)]
        enter_hands(app, hands[:2])
        look("hands")
        enter_hands(app, hands[2:])
        look("hands-in")
        app.click("confirm")
        self.ending("judgment")
        app.click("replay")
        self.moment("replay")

    def secret_finales_of_four(self):
        app, look = self.app, self.look
        to_the_finale_of_four(app, self.names, timers="off")
        look("talk-four")
        app.click("end-talk")
        take_turn(app, lambda options: options[-1], self.looking("finale"))
        skip_visits(app, lambda question: question.options[-1 if question.topic == "raise-or-hold" else 0])
        look("moonrise")
        app.click("moonrise")
        look("judgment")

        to_the_finale_of_four(app, self.names, timers="off")
        finale_lap(app, [(1, 3), (0, 2), (1, 3), (0, 2)], "raise")
        app.click("moonrise")
        self.moment("red-sky")
        for pick in ("seat-0", "seat-1", "pick-wanderer"):
            app.click(pick)
            look(f"red-moon-{pick}")
            app.click("confirm")
        self.ending("red-moon")

    def short_games_of_four(self):
        app, names = self.app, self.names
        skip_visits(deal(app, FOUR, names))
        self.look("team-four")
        expedition(app, (0, 1, 2), 0, 1, fail=False)
        expedition(app, (0, 1), 0, 2, fail=False)
        expedition(app, (0, 1, 2), 0, fail=False)
        self.ending("expeditions")

        skip_visits(deal(app, FOUR, names))
        expedition(app, (0, 1, 2), 0, 1)
        send(app, (1, 2), 2)
        app.hold()
        play_card(app, "success")
        leave(app, 2)
        self.last_pages("called-off")

        leave(deal(app, FOUR, names), 0)
        self.last_pages("called-off-at-once")


def tour_bots(app, names, look):
    """The offer of bots, and one person among nine. Each kind of screen is looked at once."""
    tour, seen = _Tour(app, names, look), set()

    def look_if_new():
        state = app.screen.view.state
        if (kind := (type(app.screen), state.phase, state.decider == 9)) not in seen:
            seen.add(kind)
            tour.looking(state.phase)()
            if state.phase == "suspicion" and app.offered("seat-1"):
                app.click("seat-1")
                look("own-suspicion")

    app.seat(names[:1])
    app.open_setup("expedition")
    look("short-table")
    app.click("add-bots")
    look("setup-with-bots")
    play_to_the_end(deal(app, TEN, names, finale="open", bots=[None, *["sharp"] * 9]), look_if_new)
    tour.last_pages("bots")


def tour_expedition(app, names, look):
    """Ten players to an open Judgment, then four through secret Finales and to three successes. Two are called off."""
    tour = _Tour(app, names, look)
    tour.lesson_and_setup()
    tour.first_round_of_ten()
    tour.amulets_of_ten()
    tour.open_judgment_of_ten()
    tour.secret_finales_of_four()
    tour.short_games_of_four()
