"""Playing with bots at the window, and the guided game."""

import re
from unittest.mock import patch

import pytest
from PySide6.QtCore import QSizeF

from engine.core.audience import MODERATOR
from engine.expedition.events import Pledged, Suspected, TeamFormed
from engine.expedition.roles import role_name
from engine.languages import LANGUAGES
from engine.storage.roster import Player
from gui.expedition.boards.waiting import BotsScreen
from gui.expedition.seats import short_name
from gui.kit.area import Area
from gui.kit.layout import Box
from gui.kit.theme import DISPLAY_SMALL
from gui.resources import TRANSLATIONS
from gui.table.round_table.speech import Speaker, place_speech
from gui.table.secrets.curtain import Curtain
from tests.gui.expedition.playing import ESCAPE, deal, events, play_to_the_end, send, skip_visits, take_a_step
from tests.gui.playing import NAMES, display_of, type_sizes, words_in
from tests.gui.secrecy import public_face

FIVE = "villager seer werewolf moonlight-wolf witch"
THREE_BOTS = (None, None, "sharp", "sharp", "sharp")


def test_two_people_are_offered_three_bots_that_take_no_hand_over_and_tell_why(launch):
    app, holders = launch(), set()
    app.seat(NAMES[:2])
    app.open_setup("expedition")
    app.click("add-bots")
    assert (app.screen.chosen().bots, app.screen.chosen().finale) == (THREE_BOTS, "open")
    app.click("start")

    play_to_the_end(app, lambda: isinstance(app.screen, Curtain) and holders.add(app.screen.player.name))

    assert holders == {"Mina", "Diego"}
    app.click("page-bots")
    assert "Let me think back…" in words_in(app.screen)
    app.wait(0.1)
    assert words_in(app.screen).count("\nI ") + words_in(app.screen).count("\nBy what I knew") == 3
    app.click("play-again")
    assert [player.name for player in app.screen.players] == ["Mina", "Diego", "Bolt", "Pixel", "Nova"]


def test_bots_wait_for_the_table_speak_in_bubbles_and_say_the_same_after_a_restart(launch):
    app = launch()
    skip_visits(deal(app, FIVE, bots=THREE_BOTS))
    send(app, (0, 1, 2), 2)
    app.wait(1)
    skip_visits(app)
    app.click("turn")
    app.wait(60)
    assert events(app, Suspected) == []

    app.click("continue")
    app.wait(6)

    said = events(app, Suspected)
    assert [each.seat for each in said] == [2, 3, 4]
    bubbles = [line for line in words_in(display_of(app)).splitlines() if line.startswith(("Bolt:", "Pixel:", "Nova:"))]
    assert [app.screen.name_of(each.suspect) in line for each, line in zip(said, bubbles, strict=True)] == [True] * 3
    app = launch()
    app.click("continue")
    assert all(line in words_in(display_of(app)) for line in bubbles)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bubble_on_the_table_display_holds_every_saying_whole(launch, language):
    text, display = launch(language).host.text, Area(design=QSizeF(1280, 720))
    words = {"name": "Guadalupe", "other": "Francisco", "number": "1", "role": role_name("wanderer")}
    kinds = re.findall(r"^[a-z-]+", (TRANSLATIONS / "en" / "expedition-say.ftl").read_text("utf-8"), re.MULTILINE)
    seat = Box(600, 300, 100, 100)
    for said in (text(kind, wording=wording, **words) for kind in kinds for wording in range(3)):
        place_speech(display, [Speaker("Bolt", said, seat, seat, False)], display.room, DISPLAY_SMALL)
        bubble = list(display.places)[-1]

        assert list(type_sizes(bubble.grab)) == [said]
        display.remove(bubble)


def test_the_talk_warns_of_the_red_moon_once_the_bots_have_pledged(launch):
    app = deal(launch(), FIVE, bots=(None, *["naive"] * 4), finale="open")
    while "The bots say where they will point" not in words_in(app.screen) or not app.has("continue"):
        assert not app.has("to-recap")
        take_a_step(app)
    first, second = (app.screen.name_of(seat) for seat in events(app, Pledged)[0].hands)

    app.click("continue")

    assert "the Moonlight Wolf may raise the Red Moon" in words_in(display_of(app))
    assert app.find("seat-1").accessibleName().endswith(f"→ {first}, → {second}")


def test_behind_the_curtain_of_a_secret_finale_the_bots_pledges_can_be_read(launch):
    app = deal(launch(), FIVE, bots=(None, *["naive"] * 4), finale="secret")
    with patch.object(session := app.host.game.session, "on_change"):
        while (view := session.view(MODERATOR)).state.phase != "finale":
            if view.state.phase == "team":  # All wolves but the Seer, who has the token.
                session.answer({"team": list(range(1, 1 + view.question.count)), "token": 1})
            elif session.waits_for_a_bot:
                session.step_bots()
            else:
                session.answer(view.question.options[0])
    session.on_change()
    first, second = (app.screen.players[seat].name for seat in events(app, Pledged)[0].hands)

    app.hold()

    assert f"Bolt points at {first} and {second}." in words_in(app.screen)


def test_nobody_can_look_at_a_bots_card(launch):
    app = deal(launch(), FIVE, bots=THREE_BOTS)
    app.key(ESCAPE)

    app.click("look-again")

    assert app.offered("seat-") == ["seat-0", "seat-1"]


def test_a_bots_card_takes_the_same_time_and_shows_the_same_whatever_its_role(launch):
    def watched(roles):
        app, faces = launch(motion=True), []
        skip_visits(deal(app, roles, bots=THREE_BOTS))
        send(app, (0, 2, 3), 0)
        while isinstance(app.screen, BotsScreen):
            faces.append(public_face(app))
            app.wait(0.25)
        return [*faces, public_face(app)], app.sounds

    faces, sounds = watched(FIVE)

    assert len(faces) > 2
    assert (faces, sounds) == watched("witch werewolf villager seer moonlight-wolf")


def test_a_team_that_a_bot_picked_cannot_be_taken_back(launch):
    app = deal(launch(), FIVE, draws={"first-leader": 2}, bots=THREE_BOTS)
    while not events(app, TeamFormed):
        take_a_step(app)
    app.wait(60)

    assert "takes to the trail" in words_in(app.screen)
    assert not app.has("take-back")


def test_the_guided_game_has_a_prompt_at_each_step_and_leaves_no_save(launch):
    app, prompts = launch(), []
    app.seat(NAMES[:1])
    app.host.start_guided_game("expedition")

    play_to_the_end(app, lambda: prompts.append(app.window.guide.words))

    assert all(prompts)
    told = [words[:12] for words in dict.fromkeys(prompts)]
    assert told[:5] == ["You are play", "You are a Vi", "You lead fir", "Now press a ", "Each member "]
    assert {"The Finale! ", "Press two wo", "That is the "} <= set(told)
    assert not launch().has("continue")


def to_the_first_result(app, bots):
    skip_visits(deal(app, FIVE, bots=bots))
    send(app, (0, 1, 2), 0)
    while not app.has("continue"):
        take_a_step(app)
    return app


def test_somebody_alone_accuses_with_one_press_and_is_answered(launch):
    app = to_the_first_result(launch(), (None, *["sharp"] * 4))
    assert "Suspect somebody?" in words_in(display_of(app))

    app.click("seat-3", "seat-2")
    assert "Suspects Pixel" in app.find("seat-0").accessibleName()
    assert events(app, Suspected) == []
    app.click("continue")
    app.wait(8)

    assert events(app, Suspected)[0] == Suspected(1, 0, 2)
    assert any(line.startswith("Pixel:") and "Mina" in line for line in words_in(display_of(app)).splitlines())


def test_of_several_people_each_presses_their_own_seat_first_and_may_withdraw(launch):
    app = to_the_first_result(launch(), (None, None, None, "sharp", "sharp"))
    assert app.offered("seat-") == ["seat-0", "seat-1", "seat-2"]

    app.click("seat-1")
    assert "Whom does Diego suspect?" in words_in(app.screen)
    app.click("seat-0", "seat-0", "seat-4", "seat-2", "seat-3", "seat-2", "seat-2", "continue")

    assert events(app, Suspected) == [Suspected(1, 1, 0), Suspected(1, 0, 4)]


def test_the_first_bot_to_share_a_persons_suspicion_says_so_and_an_accused_one_denies_it(launch):
    app = to_the_first_result(launch(), (None, *["sharp"] * 4))
    app.click("seat-4", "continue")

    for suspect in (4, 4, 1, 1):
        app.host.game.session.answer(suspect)

    said = words_in(display_of(app))
    assert "Bolt: Good eye, Mina. I doubt Gizmo too." in said
    assert "Gizmo: Me, Mina? I’d say Bolt." in said
    assert [line[:5] for line in said.splitlines() if line.startswith(("Pixel:", "Nova:")) and "Mina" in line] == []


def test_enter_skips_the_bots_talk_and_does_not_pause_the_game(launch):
    app = launch()
    skip_visits(deal(app, FIVE, bots=THREE_BOTS))
    send(app, (0, 1, 2), 2)
    app.wait(1)
    skip_visits(app)
    app.click("turn")
    app.wait(60)

    app.click("continue")

    assert app.screen.focusWidget().objectName() == "skip-bots"


def test_a_tag_has_the_first_word_of_a_long_name_unless_that_could_be_another_player():
    names = "Juan Sebastián", "María José", "María Elena", "Ana Luz", "Maximiliano", "El Capitán Garfio"
    players = [Player(name=name, animal="cat") for name in names]

    assert [short_name(players, seat) for seat in range(len(names))] == ["Juan", *names[1:]]
