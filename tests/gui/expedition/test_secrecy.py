"""The window's half of the secrecy tests. The engine's half is in `tests/expedition/test_secrecy.py`."""

import pytest
from PySide6.QtCore import Qt

from engine.expedition.events import CardPlayed
from gui.expedition.curtain import TrackCurtain
from gui.expedition.visit import ExpeditionVisit
from gui.kit.area import Drawing
from gui.kit.theme import BODY, WOLF
from tests.gui.expedition.playing import FOUR, TEN, deal, events, notes_of, send, skip_visits, turn_cards
from tests.gui.playing import words_in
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

# In each pair, the teams below can come back with the same number of Fails.
DEALS = {
    4: (FOUR, "witch moonlight-wolf seer wanderer"),
    10: (TEN, "werewolf werewolf moonlight-wolf witch werewolf seer greenhorn villager wanderer villager"),
}


def lap_then_team(app, roles, seed, look=lambda: None):
    """The deal and the first expedition's cards, as an onlooker gets them."""
    trace, faces = watched_laps(deal(app, roles, timers="strict"), seed, look)
    faces.append(public_face(app))
    send(app, range(3 if len(roles.split()) == 4 else 4), 1)
    cards, more = watched_laps(app, seed, look)
    return trace + cards, [*faces, *more, public_face(app)]


def exactly(fails):
    """Picks cards so that the first `fails` members who may play Fail do."""
    left = [fails]

    def choose(question):
        if "fail" in question.options and left[0]:
            left[0] -= 1
            return "fail"
        return question.options[0]

    return choose


def amulet_and_finale(app, roles, seed, look=lambda: None):
    """From a table where the same expeditions failed, whoever failed them."""
    skip_visits(deal(app, roles))
    four, trace, faces = len(roles.split()) == 4, [], []
    teams = [((0, 1, 2), 2), ((0, 1), 0)] if four else [((0, 1, 2, 3), 0), ((1, 2, 3), 2), ((1, 2, 3, 5), 5)]
    for number, (team, token) in enumerate(teams, start=1):
        send(app, team, token)
        skip_visits(app, exactly(2 if number == 3 else 1))
        app.click("turn")
        app.wait(6)
        faces.append(public_face(app))
        app.click("continue")
        while app.has("confirm") and not app.has("step-team"):
            app.click(app.offered("seat-")[0], "confirm")
        lap, more = watched_laps(app, seed, look)
        trace, faces = trace + lap, faces + more
        if app.has("claim-nothing"):
            app.click("claim-nothing")
    app.click("end-talk")
    lap, more = watched_laps(app, seed, look)
    return trace + lap, [*faces, *more, public_face(app)]


def watch(launch, players, part):
    """What an onlooker gets from each deal, and the glows of the private screens, by what they ask."""
    games, glows = [], {}
    for seed, roles in enumerate(DEALS[players]):
        app = launch(motion=True)

        def look(app=app):
            visit, choice = app.screen.turn.visit, app.screen.choice
            step = choice and choice.key.rpartition("/")[2]
            glows.setdefault((visit.purpose, step), []).extend(glows_of(app))

        games.append(part(app, roles, seed, look))
    (trace, faces), (other_trace, other_faces) = games
    return trace, {
        "tell": trace != other_trace,
        "leak": faces != other_faces,
        "glow": max(map(glow_spread, glows.values())) >= MOST_GLOW,
    }


TIGHT = {"tell": False, "leak": False, "glow": False}


@pytest.mark.parametrize(("players", "members"), [(4, 3), (10, 4)])
def test_the_deal_and_the_cards_give_an_onlooker_nothing(launch, players, members):
    trace, found = watch(launch, players, lap_then_team)

    assert [turn[1:] for turn in trace] == [(0, 3, [])] * players + [(1, 4, [])] * members
    assert found == TIGHT


@pytest.mark.parametrize(("players", "amulets"), [(4, 0), (10, 1)])
def test_the_amulet_and_the_finale_give_an_onlooker_nothing(launch, players, amulets):
    trace, found = watch(launch, players, amulet_and_finale)

    assert [turn[1:] for turn in trace] == [(0, 3, [])] * amulets + [(6, 7, [])] * players
    assert found == TIGHT


def test_planted_leaks_are_found(launch, monkeypatch):
    build_secrets, build_display = ExpeditionVisit.build_secrets, TrackCurtain.build_display

    def loud_and_red(screen, area):
        build_secrets(screen, area)
        if "Witch" in area.named()["own-card"].accessibleName():
            screen.host.play_sound("tick")
            area.place(Drawing(lambda painter, box: painter.fillRect(box, WOLF)), area.room.centred(500, 500))

    def with_the_role(curtain, area):
        build_display(curtain, area)
        area.label(curtain.host.game.session._match.rules._table.roles[0].id, BODY, area.room)

    monkeypatch.setattr(ExpeditionVisit, "build_secrets", loud_and_red)
    monkeypatch.setattr(TrackCurtain, "build_display", with_the_role)

    assert watch(launch, 4, lap_then_team)[1] == dict.fromkeys(TIGHT, True)


def test_the_knowledge_panel_has_one_size_and_holds_only_what_the_role_learns(launch):
    app, sizes, notes = deal(launch(), FOUR), set(), []

    def look():
        sizes.add(notes_of(app).geometry().getRect())
        notes.append(words_in(notes_of(app).content).strip())

    watched_laps(app, 0, look)

    assert len(sizes) == 1
    assert notes == [
        "The first leader, Mina, appears to be on the village side.",
        "Lucía is the Moonlight Wolf.",
        "Nothing more so far.",
        "Nothing more so far.",
    ]


@pytest.mark.parametrize("sides", [["success", "fail"], ["fail", "success"]])
def test_both_cards_lie_as_drawn_and_an_illegal_one_is_refused_in_silence(launch, sides):
    app = deal(launch(), FOUR, draws={"expedition-1/0/sides": sides})
    skip_visits(app)
    send(app, (0, 1, 2), 1)
    app.hold()

    app.click("pick-fail")

    assert sorted(sides, key=lambda card: app.find(f"pick-{card}").x()) == sides
    assert "Your role must play Success." in words_in(app.screen)
    app.wait(5)
    assert events(app, CardPlayed) == []
    assert app.sounds == ["footsteps"]


def to_the_cards(app, roles):
    skip_visits(deal(app, roles, timers="strict"))
    send(app, (0, 1, 2), 2)


def to_the_finale_lap(app, roles):
    skip_visits(deal(app, roles, timers="strict"))
    for team, token, leader in (((0, 1, 2), 2, 1), ((0, 1), 1, None)):
        send(app, team, token)
        skip_visits(app, exactly(1))
        turn_cards(app)
        if leader is not None:
            app.click(f"seat-{leader}", "confirm")
    app.click("end-talk")


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize(
    ("reach", "picks", "other_picks"),
    [(to_the_cards, ["fail"], ["success"]), (to_the_finale_lap, [1, 2, "raise"], [3, 1, "hold"])],
)
def test_the_next_player_finds_no_trace_of_the_last(launch, reach, picks, other_picks, killed):
    def found(roles, picks, by_keys):
        app = carry_the_pointer(launch(motion=True))
        reach(app, roles)
        app.hold()
        for pick in picks:
            app.click(f"pick-{pick}")
            if app.has("confirm"):
                app.key(Qt.Key.Key_Space) if by_keys else app.click("confirm")
        app.wait(10)
        if app.has("done"):
            app.key(Qt.Key.Key_Space) if by_keys else app.click("done")
        if killed:
            app = carry_the_pointer(launch(motion=True))
            app.click("continue")
        at_the_curtain = trace_of(app)
        with same_random_focus():
            app.hold()
        return at_the_curtain, trace_of(app)

    one = found("moonlight-wolf witch seer wanderer", picks, by_keys=True)
    other = found("moonlight-wolf witch wanderer seer", other_picks, by_keys=False)

    assert one == other
