"""Walks through every screen of Mafia, which call `look(name)` on each."""

from itertools import count

from gui.mafia.sombra.console import Console
from tests.gui.mafia.playing import (
    ESCAPE,
    EVERY_ROLE,
    LONGEST_CARD,
    POET,
    confirm_the_vote,
    console_step,
    deal,
    go_home,
    go_on,
    hear_out,
    night,
    reveal,
    vote_out,
)
from tests.gui.playing import LONG_NAMES, take_turn


def _game_for(names):
    house = LONGEST_CARD if names[0] in LONG_NAMES else POET
    if len(names) < 20:
        return ("mafioso detective doctor warlock house-1" + " civilian" * (len(names) - 5)).split(), {
            "house_cards": [house]
        }
    return EVERY_ROLE.split(), {"house_cards": [house], "kills": 2, "saves": 2}


def tour_setup(app, names, look):
    numbers, house = count(1), _game_for(names)[1]["house_cards"][0]
    app.seat(names[:2])
    app.click("game-mafia")
    while app.has("next"):
        look(f"lesson-{next(numbers)}")
        app.click("next")
    look("lesson-last")
    app.click("finish")
    look("setup-too-few")
    app.seat(names)
    look("setup")
    app.click("way-eyes-closed")
    look("setup-eyes-closed")
    app.click("way-human-sombra", "accomplice-plus", "warlock-plus", *["debate-plus"] * 13)
    look("setup-sombra")
    app.click("accomplice-minus", "more-roles", "day-options", "defence-plus", "secret-ballot")
    look("day-options")
    app.click("done")
    app.find("town").setText(house["name"])
    look("setup-more-roles")
    app.click("house-cards")
    look("house-empty")
    app.click("house-new", "house-keep")
    look("builder-empty")
    app.find("house-name").setText(house["name"])
    app.find("house-text").setText(house["text"])
    app.click("side-mafia", "action-guard", "once-True", "seems-mafioso-True", "last-shot-True", "weight-3", "emblem-2")
    look("builder")
    app.click("house-keep")
    look("house-cards")
    app.click("done", "start")
    look("read-out")
    app.click("start")
    app.hold()
    look("deal")


def tour_laps(app, names, look):
    numbers, (cards, settings) = count(1), _game_for(names)
    deal(app, cards, names, **settings)
    if len(names) == 20:
        picks = {0: (4, 7), 3: (9, 0, "poison"), 11: (13, 15), 14: (16, 18), 19: (4, 7)}
    else:
        picks = {0: (4,), 2: (4,)}
    picks, firsts = {names[seat]: pick for seat, pick in picks.items()}, {*map(cards.index, cards), len(cards) - 1}
    night(app, picks, lambda: look(f"night-{next(numbers)}"), firsts.__contains__)
    look("lap-over")
    app.click("onward")
    look("dawn-story")
    app.click("onward")
    look("dawn")
    app.click("onward")
    look("debate")
    app.key(ESCAPE)
    look("pause")
    app.click("look-again")
    look("who-looks")
    app.click("seat-1")
    app.hold()
    look("look-again")
    app.key(ESCAPE, ESCAPE)
    app.click("go-home", "seat-2")
    look("who-goes-home")
    app.click("confirm")
    app.wait(30)
    app.click("onward")
    look("vote")
    app.click("seat-1", "seat-0", "next-suspect")
    look("vote-between")
    app.click("seat-0", "seat-1")
    look("vote-tied")
    app.click("confirm")
    look("vote-check")
    app.click("confirm-anyway")
    look("votes-land")
    app.click("onward")
    look("tie")
    app.click("onward")
    look("runoff-begins")
    app.click("seat-0", "seat-1", "next-suspect", "seat-1", "the-rest")
    look("runoff")
    app.click("next-suspect", "seat-0", "seat-3", "confirm", "onward")
    look("verdict")
    for seat in [seat for seat, card in enumerate(cards) if card == "mafioso"][1:]:
        go_home(app, seat)
    go_on(app)
    take_turn(app, look=lambda: look(f"second-night-{next(numbers)}"))
    go_home(app, 0)
    app.wait(30)
    look("gate")
    app.hold()
    hear_out(app, lambda: look(f"unmasking-{next(numbers)}"))
    look("unmasked")
    app.click("onward")
    look("result")
    app.click("to-recap")
    look("recap-1")
    while app.offered("next"):
        app.click("next")
        look(f"recap-{next(numbers)}")
    app.click("page-hunches")
    look("hunches")


def tour_a_mafia_win(app, names, look):
    cards = "mafioso lover lover house-1 house-2 house-3 house-4"
    house = _game_for(names)[1]["house_cards"][0]
    invented = [{**house, "name": f"{house['name'][:22]} {number}"} for number in range(1, 5)]
    night(deal(app, cards, names, house_cards=invented, tie="nobody"), {names[0]: [3]})
    go_on(app, 2)
    app.click("deck")
    look("deck")
    app.key(ESCAPE)
    app.click("onward", "seat-0")
    look("vote-no-hands-yet")
    app.click("seat-1", "next-suspect", "seat-1", "seat-0", "confirm", "confirm-anyway", "onward")
    look("verdict-tied")
    app.click("onward")
    night(app, {names[0]: [4]})
    go_on(app, 3)
    vote_out(app, 1)
    look("verdict-open")
    app.click("onward")
    look("verdict-lovers")
    go_home(app, 5)
    app.wait(30)
    reveal(app)
    look("result-mafia")
    app.click("to-recap", "next", "next")
    look("recap-tied")
    while app.offered("next"):
        app.click("next")
    look("recap-lovers")


def tour_sombra(app, names, look):
    numbers, (cards, settings) = count(1), _game_for(names)
    deal(app, cards, names, **settings, way="human-sombra", real_cards=True, debate_minutes=None)
    look("sombra-gate")
    app.hold()
    while isinstance(app.screen, Console):
        look(f"console-{next(numbers)}")
        console_step(app, lambda options: options[-1] if "pick-none" in options else options[len(options) // 2])
    look("sombra-story")
    app.click("onward")
    look("sombra-dawn")
    app.click("console")
    look("sombra-gate-by-day")
    app.hold()
    look("console-by-day")
    app.click("done")
    deal(app, "mafioso detective doctor civilian civilian", names, way="human-sombra", debate_minutes=None)
    night(app, {})
    look("dealt")
    go_home(app, 1)
    app.wait(30)
    app.click("onward")
    app.hold()
    app.click("pick-2", "confirm")
    look("console-dead-role")
    app.click("pick-0", "confirm")
    look("console-dead-sign")
    app.click("confirm", "pick-2", "confirm", "confirm", "onward")
    look("dawn-nobody")
    app.click("onward")
    look("debate-no-limit")
    app.click("onward", "nobody-votes")
    look("verdict-nobody")


def tour_a_call(app, names, look):
    deal(app, "mafioso detective doctor civilian civilian", names, way="eyes-closed")
    night(app, {})
    look("dusk")
    app.click("onward")
    while not app.has("pick-2"):
        app.wait(1)
    app.click("pick-2")
    look("call")


def _padded(cards, names):
    return cards.split() + ["civilian"] * (len(names) - len(cards.split()))


def tour_a_full_day(app, names, look):
    """Every optional step, with a Hunter, a Mayor, a Jester and a card that silences."""
    name = _game_for(names)[1]["house_cards"][0]["name"]
    settings = {"accusations": True, "defence_seconds": 30, "last_words_seconds": 15, "show_roles": True}
    cards = _padded("mafioso hunter mayor jester house-1 civilian civilian", names)
    deal(app, cards, names, house_cards=[{"name": name, "action": "silence", "once": True}], town=name, **settings)
    night(app, {names[0]: [1], names[4]: [6, "silence"]}, lambda: look("silencer"), lambda seat: seat == 4)
    app.click("onward")
    look("named-dawn")
    app.click("onward", "onward")
    look("card-shown")
    app.click("onward", "seat-5")
    look("shot")
    app.click("confirm")
    look("shot-told")
    go_on(app)
    look("last-words")
    app.click("onward", "onward", "forward", "seat-2")
    look("forward")
    app.click("confirm")
    look("came-forward")
    app.click("onward")
    look("debate-mayor")
    app.click("seal", "seat-1")
    look("seal-who")
    app.click("confirm", "seat-0")
    look("seal")
    app.click("confirm", "onward", "seat-0", "seat-3")
    look("accusations")
    app.click("onward", "seat-0", "seat-2", "next-suspect", "seat-3", "seat-0", "seat-4")
    look("vote-mayor")
    confirm_the_vote(app)
    go_on(app)
    look("defence")
    app.click("onward", "onward", "record")
    look("record")
    app.click("close")
    vote_out(app, 3)
    app.click("onward")
    app.hold()
    hear_out(app)
    look("seals-broken")
    app.click("onward")
    look("result-jester")


def tour_mending(app, names, look):
    """Real cards with a Godfather, a secret ballot that needs a majority, and a Sombra who mends."""
    numbers, cards = count(1), _padded("mafioso godfather vigilante bodyguard mayor", names)
    deal(app, cards, names, way="human-sombra", real_cards=True, secret_ballot=True, majority=True)
    app.hold()
    for picks in ((0, 1), (1,), (5,), (3,), (2,), (2,), ("none",), (6,), (4,), ()):
        app.click(*(f"pick-{pick}" for pick in picks))
        look(f"entry-{next(numbers)}")
        app.click("confirm")
    go_on(app)
    app.click("console")
    app.hold()
    app.click("pick-5", "mend-revive", "pick-4", "pick-6")
    look("mending")
    app.click("mend-swap", "mend-undo", "mask", "pick-1")
    look("masked")
    app.click("mask", "done")
    look("debate-mended")
    app.click("onward")
    take_turn(app, lambda options: "pick-2", lambda: look(f"ballot-{next(numbers)}"))
    night(app, dict.fromkeys(names, (None,)))
    app.click("onward")
    look("no-majority")
    app.click("onward")
    app.hold()
    app.click("side-earlier")
    look("earlier")
    app.click("mend-vote")
    look("ballot-again")


TOURS = {
    "setup": tour_setup,
    "laps": tour_laps,
    "mafia-win": tour_a_mafia_win,
    "sombra": tour_sombra,
    "call": tour_a_call,
    "full-day": tour_a_full_day,
    "mending": tour_mending,
}
