"""The window's half of Mafia's secrecy tests. The engine's half is in `tests/mafia/test_secrecy.py`."""

import re
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import Qt

from gui.kit.area import Drawing
from gui.kit.layout import Box
from gui.kit.theme import BODY, WOLF
from gui.mafia.book import rule_pages
from gui.mafia.day.news import DawnMoment
from gui.mafia.sombra.console import Console
from gui.mafia.sombra.script import line_to_say
from gui.mafia.visit import MafiaVisit
from gui.table.secrets.curtain import Curtain
from gui.text import Text
from tests.gui.mafia.playing import (
    ESCAPE,
    EVERY_ROLE,
    POET,
    console_step,
    deal,
    go_home,
)
from tests.gui.playing import NAMES, take_turn, take_turns, words_in
from tests.gui.secrecy import (
    MOST_GLOW,
    carry_the_pointer,
    glow_spread,
    glows_of,
    public_face,
    same_random_focus,
    trace_of,
    watched_laps,
)
from tests.long import long, seeds
from tests.mafia.tables import random_setup

# In each pair, the last seat goes home first: a role dies out in one deal and not in the other.
FIVE = ["mafioso doctor civilian warlock detective", "detective warlock mafioso doctor civilian"]
TWENTY = [" ".join(sorted(EVERY_ROLE.split())), " ".join(reversed(EVERY_ROLE.split()))]
LARGE = {"house_cards": [POET], "kills": 2}


def watched_night(launch, cards, seed, **settings):
    """The onlooker's trace, the public faces and the glow of each private screen."""
    app, glows = deal(launch(motion=True), cards, **settings), []
    go_home(app, len(cards.split()) - 1)
    app.wait(30)

    def look_once_a_role():
        if cards.split().index(cards.split()[app.screen.seat]) == app.screen.seat:
            glows.extend(glows_of(app))

    trace, faces = watched_laps(app, seed, look_once_a_role)
    return trace, [*faces, public_face(app)], glows


@pytest.mark.parametrize(
    ("deals", "settings", "visit"), [(FIVE, {}, (3, 6, [])), long(TWENTY, LARGE, (4, 7, []))], ids=["5", "20"]
)
def test_no_tell_no_leak_and_no_glow_in_a_night_after_a_role_is_gone(launch, deals, settings, visit):
    (trace, faces, glows), (other_trace, other_faces, other_glows) = (
        watched_night(launch, cards, seed, **settings) for seed, cards in enumerate(deals)
    )

    assert [turn[1:] for turn in trace] == [visit] * (len(deals[0].split()) - 1)
    assert other_trace == trace
    assert other_faces == faces
    assert glow_spread(glows + other_glows) < MOST_GLOW


@pytest.mark.parametrize("seed", seeds(2, quick=1))
def test_no_tell_no_leak_and_no_glow_with_random_roles_and_house_cards(launch, seed):
    rng = Random(seed)
    setup, nights = random_setup(rng, 7, way={}), []
    for _ in range(2):
        app = deal(launch(motion=True), rng.sample(setup.deck, setup.players), house_cards=setup.house_cards)
        glows = []
        nights.append(
            (watched_laps(app, rng.random(), look=lambda app=app, glows=glows: glows.extend(glows_of(app))), glows)
        )

    assert setup.house_cards_dealt
    assert nights[0][0] == nights[1][0]
    assert glow_spread(nights[0][1] + nights[1][1]) < MOST_GLOW


def test_planted_leaks_are_caught(launch, monkeypatch):
    build_secrets, build_display, mafiosi = MafiaVisit.build_secrets, Curtain.build_display, []

    def loud_and_red(screen, area):
        build_secrets(screen, area)
        if screen.seat == mafiosi[-1]:
            screen.host.play_sound("tick")
            area.place(Drawing(lambda painter, box: painter.fillRect(box, WOLF)), area.room.left_part(400))

    def marked(screen, area):
        build_display(screen, area)
        area.label(".", BODY, Box(20 * mafiosi[-1], 0, 20, 30))

    monkeypatch.setattr(MafiaVisit, "build_secrets", loud_and_red)
    monkeypatch.setattr(Curtain, "build_display", marked)
    nights = []
    for cards in FIVE:
        mafiosi.append(cards.split().index("mafioso"))
        nights.append(watched_night(launch, cards, 0))
    (trace, faces, glows), (other_trace, other_faces, _) = nights

    assert other_trace != trace
    assert other_faces != faces
    assert glow_spread(glows) > MOST_GLOW


def test_a_day_looks_the_same_whatever_role_died_and_so_does_the_next_night(launch):
    games = []
    for cards in (
        "mafioso doctor civilian civilian civilian detective",
        "mafioso doctor detective civilian civilian civilian",
    ):
        app = deal(launch(), cards, announce=False)
        take_turns(app, lambda options, app=app: "pick-5" if app.screen.seat == 0 else options[0])
        faces = []
        for button in ("onward", "onward", "onward", "onward", "nobody-votes", "onward"):
            app.click(button)
            faces.append(public_face(app))
        games.append((faces, watched_laps(app, 1)))

    assert len(games[0][1][0]) == 5
    assert games[0] == games[1]


@pytest.mark.parametrize(("deals", "settings"), [(FIVE, {}), long(TWENTY, LARGE)], ids=["5", "20"])
def test_the_table_hears_and_sees_the_same_of_a_sombra_whichever_role_is_gone(launch, deals, settings):
    nights = []
    for cards in deals:
        app = deal(launch(motion=True), cards, way="human-sombra", **settings)
        take_turns(app)
        go_home(app, len(cards.split()) - 1)
        app.wait(30)
        app.click("onward")
        steps, rng = [public_face(app)], Random(cards)
        app.hold()
        while isinstance(app.screen, Console):
            view = app.screen.view
            line = line_to_say(view.setup, view.state.console, app.host.text)
            steps.append((line, public_face(app), console_step(app, rng.choice)))
        assert isinstance(app.screen, DawnMoment)
        nights.append((steps, app.sounds))

    assert nights[0] == nights[1]


def lines_read_in_a_turn(app):
    """Every line that the next player is shown, but for those about a player."""
    lines = set()

    def look():
        if isinstance(app.screen, MafiaVisit):
            lines.update(re.sub(r"^\d/\d · ", "", label).strip() for label in words_in(app.screen).splitlines())

    def choose(options):
        look()
        return min(options)

    take_turn(app, choose, look)
    return {line for line in lines if not any(name in line for name in NAMES)}


def test_every_role_can_quote_whatever_a_civilian_in_its_seat_reads(launch):
    """A line is either on that role's own screens, or is the same in every game and stands in the rule book."""
    deck, text = EVERY_ROLE.replace("house-1", "civilian").split()[:10], Text("en")
    book = "\n".join(paragraph for page in rule_pages(text) for paragraph in page.paragraphs)
    read = {}
    for role in dict.fromkeys(deck):
        cards = list(deck)
        cards.insert(0, cards.pop(cards.index(role)))
        app = deal(launch(), cards, kills=2)
        read[role] = lines_read_in_a_turn(app)
    hunches = {line for line in read["civilian"] if line.endswith("?") and "Civilian" not in line}

    assert len(hunches) == 3
    for role, lines in read.items():
        own = "\n".join(lines)
        assert all(hunch in own for hunch in hunches), role
        assert {line for line in read["civilian"] - lines if line not in book and "Civilian" not in line} == set(), role


def resumed(launch):
    app = launch(motion=True)
    app.click("continue")
    return app


def test_no_trace_at_the_next_curtain_or_behind_it(launch):
    traces = []
    for cards, pick, by_key in (("mafioso civilian doctor", 2, False), ("doctor civilian mafioso", 4, True)):
        with same_random_focus():
            app = carry_the_pointer(deal(launch(motion=True), f"{cards} civilian civilian"))
            app.hold()
            app.click(f"pick-{pick}")
            app.key(Qt.Key.Key_Space) if by_key else app.click("confirm")
            app.wait(10)
            app.key(Qt.Key.Key_Space) if by_key else app.click("done")
            found = [trace_of(app)]
            app.hold()
            traces.append([*found, trace_of(app), trace_of(resumed(launch))])
        assert "only Diego may look" in traces[-1][1]["words"]

    assert traces[0] == traces[1]


def until_the_call_of(app, role):
    while app.screen.called.call != role or not app.has("peek"):
        app.wait(0.5)


@pytest.mark.parametrize("killed", [False, True])
def test_no_trace_of_a_call_whether_its_role_picked_dithered_or_is_gone(launch, killed):
    traces = []
    for cards, picks, confirms in ((FIVE[1], 1, True), (FIVE[1], 2, False), (FIVE[0], None, False)):
        app = carry_the_pointer(deal(launch(motion=True), cards, way="eyes-closed"))
        take_turns(app)
        go_home(app, 4)
        app.wait(30)
        app.click("onward")
        until_the_call_of(app, "detective")
        began = app.clock.now()
        if picks is not None:
            app.click(f"pick-{picks}")
        if confirms:
            app.hold(0.1)
        app.wait(began + 4 - app.clock.now())
        found = []
        if killed:
            app = resumed(launch)
            found.append(trace_of(app))
            began = app.clock.now()
            app.click("onward")
        until_the_call_of(app, "doctor")
        traces.append([*found, trace_of(app), round(app.clock.now() - began)])

    assert traces[1] == traces[0]
    assert traces[2] == traces[0]


def test_no_trace_of_the_console_on_the_public_view(launch):
    traces = []
    for cards, seat in zip(FIVE, (1, 4), strict=True):
        app = carry_the_pointer(deal(launch(motion=True), cards, way="human-sombra"))
        take_turns(app)
        app.click("onward")
        app.hold()
        app.click(f"pick-{seat}", "confirm", "pick-2")
        app.key(ESCAPE)
        traces.append([trace_of(app), trace_of(resumed(launch))])

    assert traces[0] == traces[1]


def test_the_consoles_focus_starts_anywhere(launch, monkeypatch):
    app, starts = deal(launch(), FIVE[0], way="human-sombra", real_cards=True), set()
    for seed in range(6):
        monkeypatch.setattr("gui.table.secrets.screen.Random", partial(Random, seed))
        app.hold()
        starts.add(app.window.focusWidget().objectName())
        app.key(ESCAPE)

    assert len(starts) > 2
    assert all(name.startswith("pick-") for name in starts)
