"""What a Mafia table does at the window, and walks through every screen that call `look(name)` on each."""

from itertools import count

from PySide6.QtCore import Qt

from engine.core.chance import WrittenChance
from engine.mafia.setup import MafiaSetup
from gui.mafia.console import Console
from gui.table.curtain import Curtain
from tests.gui.playing import LONG_NAMES, NAMES, take_turn, take_turns

ESCAPE = Qt.Key.Key_Escape
TWENTY = [*NAMES, "Elena", "서연", "Omar", "Valentina", "Kai", "민준", "Priya", "Joaquín", "Zoe", "Bruno"]
TWENTY_LONG = [*LONG_NAMES, *(f"{name[:-1]}{index}" for index, name in enumerate(LONG_NAMES))]
EVERY_ROLE = (
    "mafioso detective doctor warlock lover lover house-1 civilian accomplice civilian "
    "detective mafioso doctor civilian mafioso civilian detective accomplice civilian mafioso"
)
POET = {"name": "Poet", "text": "You may only speak in rhyme."}
LONGEST_CARD = {"name": "W" * 24, "text": "뷁뷁뷁뷁뷁뷁뷁뷁뷁 " * 19 + "뷁" * 10}


def deal(table, cards, names=TWENTY, **settings):
    cards = cards.split() if isinstance(cards, str) else cards
    table.seat(names[: len(cards)])
    table.chance = WrittenChance({"deal": cards})
    table.app.start_game("mafia", MafiaSetup(deck=sorted(cards), **settings))
    return table


def night(table, picks, look=lambda: None):
    """One lap. `picks` has the options that each seat takes, by the seat's name; after them it takes the first."""
    while isinstance(table.screen, Curtain):
        wanted = [f"pick-{pick}" for pick in picks.get(table.screen.player.name, ())]
        take_turn(table, lambda options, wanted=wanted: wanted.pop(0) if wanted else options[0], look)


def vote_out(table, seat):
    table.click(f"seat-{seat}", "the-rest", "confirm")


def go_home(table, seat):
    table.key(ESCAPE)
    table.click("go-home", f"seat-{seat}", "confirm")


def console_step(table, choose=lambda options: options[0]):
    """Press what the step needs, and confirm it. Gives the number of presses."""
    presses = 1
    while not table.offered("confirm"):
        table.click(choose([name for name in table.offered("pick-") if not table.find(name).picked]))
        presses += 1
    table.click("confirm")
    return presses


def _game_for(names):
    house = LONGEST_CARD if names[0] in LONG_NAMES else POET
    if len(names) < 20:
        return ("mafioso detective doctor warlock house-1" + " civilian" * (len(names) - 5)).split(), {
            "house_cards": [house]
        }
    return EVERY_ROLE.split(), {"house_cards": [house], "kills": 2, "saves": 2}


def tour_mafia(table, names, look):
    tour_setup(table, names, look)
    tour_laps(table, names, look)
    tour_a_mafia_win(table, names, look)
    tour_sombra(table, names, look)
    tour_a_call(table, names, look)


def tour_mafia_of_twenty(table, names, look):
    tour_mafia(table, TWENTY_LONG if names[0] in LONG_NAMES else TWENTY, look)


def tour_setup(table, names, look):
    numbers, house = count(1), _game_for(names)[1]["house_cards"][0]
    table.seat(names[:2])
    table.click("game-mafia")
    while table.has("next"):
        look(f"lesson-{next(numbers)}")
        table.click("next")
    look("lesson-last")
    table.click("finish")
    look("setup-too-few")
    table.seat(names)
    look("setup")
    table.click("way-eyes-closed")
    look("setup-eyes-closed")
    table.click("way-human-sombra", "accomplice-plus", "warlock-plus", *["debate-plus"] * 13)
    look("setup-sombra")
    table.click("accomplice-minus", "house-cards")
    look("house-empty")
    table.find("house-name").setText(house["name"])
    table.find("house-text").setText(house["text"])
    table.click("house-add", "house-add")
    look("house-cards")
    table.click("done", "start")
    look("read-out")
    table.click("start")
    table.hold()
    look("deal")


def tour_laps(table, names, look):
    numbers, (cards, settings) = count(1), _game_for(names)
    deal(table, cards, names, **settings)
    if len(names) == 20:
        picks = {0: (4, 7), 3: (9, 0, "poison"), 11: (13, 15), 14: (16, 18), 19: (4, 7)}
    else:
        picks = {0: (4,), 2: (4,)}
    night(table, {names[seat]: pick for seat, pick in picks.items()}, lambda: look(f"night-{next(numbers)}"))
    look("lap-over")
    table.click("onward")
    look("dawn")
    table.click("onward")
    look("debate")
    table.key(ESCAPE)
    look("pause")
    table.click("look-again")
    look("who-looks")
    table.click("seat-1")
    table.hold()
    look("look-again")
    table.key(ESCAPE, ESCAPE)
    table.click("go-home", "seat-2")
    look("who-goes-home")
    table.click("confirm")
    table.wait(30)
    table.click("onward")
    look("vote")
    table.click("seat-1", "seat-0", "next-suspect")
    look("vote-between")
    table.click("seat-0", "seat-1")
    look("vote-tied")
    table.click("confirm", "seat-1", "next-suspect", "the-rest")
    look("runoff")
    table.click("suspect-0", "seat-3", "confirm")
    look("verdict")
    for seat in [seat for seat, card in enumerate(cards) if card == "mafioso"][1:]:
        go_home(table, seat)
    table.click("onward")
    take_turn(table, look=lambda: look(f"second-night-{next(numbers)}"))
    go_home(table, 0)
    table.wait(30)
    look("gate")
    table.hold()
    look("result")
    table.click("to-recap")
    look("recap-1")
    while table.offered("next"):
        table.click("next")
        look(f"recap-{next(numbers)}")
    table.click("page-hunches")
    look("hunches")


def tour_a_mafia_win(table, names, look):
    cards = "mafioso lover lover house-1 house-2 house-3 house-4"
    house = _game_for(names)[1]["house_cards"][0]
    invented = [{**house, "name": f"{house['name'][:22]} {number}"} for number in range(1, 5)]
    night(deal(table, cards, names, house_cards=invented, tie="nobody"), {names[0]: [3]})
    table.click("onward", "onward", "role-house")
    look("read-out-list")
    table.click("start", "onward", "seat-0")
    look("vote-no-hands-yet")
    table.click("seat-1", "next-suspect", "seat-1", "seat-0", "confirm")
    look("verdict-tied")
    table.click("onward")
    night(table, {names[0]: [4]})
    table.click("onward", "onward", "onward")
    vote_out(table, 1)
    look("verdict-lovers")
    go_home(table, 5)
    table.wait(30)
    table.hold()
    look("result-mafia")
    table.click("to-recap", "next")
    look("recap-tied")
    table.click("next", "next")
    look("recap-lovers")


def tour_sombra(table, names, look):
    numbers, (cards, settings) = count(1), _game_for(names)
    deal(table, cards, names, **settings, way="human-sombra", real_cards=True, debate_minutes=None)
    look("sombra-gate")
    table.hold()
    while isinstance(table.screen, Console):
        look(f"console-{next(numbers)}")
        console_step(table, lambda options: options[-1] if "pick-none" in options else options[len(options) // 2])
    look("sombra-dawn")
    table.click("console")
    look("sombra-gate-by-day")
    table.hold()
    look("console-by-day")
    table.click("done")
    deal(table, "mafioso detective doctor civilian civilian", names, way="human-sombra", debate_minutes=None)
    take_turns(table)
    look("dealt")
    go_home(table, 1)
    table.wait(30)
    table.click("onward")
    table.hold()
    table.click("pick-2", "confirm")
    look("console-dead-role")
    table.click("pick-0", "confirm")
    look("console-dead-sign")
    table.click("confirm", "pick-2", "confirm", "confirm")
    look("dawn-nobody")
    table.click("onward")
    look("debate-no-limit")
    table.click("onward", "nobody-votes")
    look("verdict-nobody")


def tour_a_call(table, names, look):
    deal(table, "mafioso detective doctor civilian civilian", names, way="eyes-closed")
    take_turns(table)
    look("dusk")
    table.click("onward")
    while not table.has("pick-2"):
        table.wait(1)
    table.click("pick-2")
    look("call")
