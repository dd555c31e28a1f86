from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.chance import WrittenChance
from engine.core.match import Match
from engine.languages import LANGUAGES
from engine.one_night.game import GAME
from engine.one_night.night.draws import variant_options
from engine.one_night.night.laps import COPY_SUFFIX
from engine.one_night.night.ripples import RIPPLES
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from gui.one_night.night.lines import script_of
from gui.table.narration.call import CallScreen
from gui.table.secrets.curtain import Curtain
from gui.text import Text
from tests.gui.mafia.playing import vote_out
from tests.gui.playing import NAMES, words_in
from tests.gui.secrecy import MOST_GLOW, glow, glow_spread, public_face
from tests.gui.table.narration import nights
from tests.gui.table.narration.nights import (
    ESCAPE,
    end_call,
    holding,
    mafia_night,
    one_night,
    pick,
    play_calls,
    skip_to,
)

TOWN = "mafioso detective doctor warlock civilian civilian civilian civilian"


def listen(app, rng):
    """Every line and sound of the calls with its time, and what each call's screen shows before it is touched."""
    start, first, sounds, faces = app.clock.now(), len(app.voice.heard) - 1, len(app.sounds), []

    def look(name):
        if not name.endswith("-held"):
            faces.append(public_face(app))

    play_calls(app, rng, look)
    lines = [(round(at - start, 1), line) for at, line in app.voice.heard[first:]]
    return lines, app.sounds[sounds:], faces


def test_one_night_sounds_and_looks_the_same_for_every_deal_and_choice(launch):
    app, heard = launch(), []
    for seed, cards in enumerate(
        ["doppelganger seer robber werewolf minion drunk", "werewolf minion drunk doppelganger seer robber"]
    ):
        nights.past_the_laps(one_night(app, cards))
        heard.append(listen(app, Random(seed)))

    assert len(heard[0][0]) == 16
    assert heard[0] == heard[1]


def test_mafia_sounds_and_looks_the_same_whichever_roles_have_died(launch):
    app, heard = launch(), []
    for cards in (TOWN, "mafioso civilian civilian civilian civilian detective doctor warlock"):
        mafia_night(app, cards)
        skip_to(app, "mafioso")
        pick(app, 1)
        skip_to(app, "doctor")
        pick(app, 0)
        play_calls(app)
        app.click("onward", "onward", "onward")
        vote_out(app, 2)
        app.click("onward")
        lines, sounds, faces = listen(app, Random(3))
        *night, (dawn, _story) = lines  # The story is drawn, and may differ.
        heard.append((night, dawn, sounds[:4], faces))

    assert len(heard[0][0]) == 10
    assert heard[0] == heard[1]


def test_a_secret_shows_only_while_it_is_held_and_lights_the_room_no_more(launch):
    app = mafia_night(launch(), TOWN)
    skip_to(app, "detective")
    glows = [glow(app.picture())]
    app.click("pick-0")
    with holding(app):
        assert "Mina is a mafioso" in words_in(app.window)
        glows.append(glow(app.picture()))
        app.window.interrupt()
        assert "is a mafioso" not in words_in(app.window)
    with holding(app):
        assert "Mina is a mafioso" in words_in(app.window)

    assert "is a mafioso" not in words_in(app.window)
    assert glow_spread(glows) < MOST_GLOW


def test_a_seers_two_cards_are_as_bright_as_an_empty_call(launch):
    app, glows = launch(), []
    for cards, picks in (
        ("seer robber drunk werewolf tanner minion", ["c0", "c1"]),
        ("werewolf tanner minion seer robber drunk", []),
    ):
        nights.past_the_laps(one_night(app, cards))
        skip_to(app, "seer")
        glows.append(glow(app.picture()))
        pick(app, *picks)
        with holding(app):
            assert ("Tanner" in words_in(app.window)) == bool(picks)
            glows.append(glow(app.picture()))

    assert glow_spread(glows) < MOST_GLOW


def test_teammates_are_not_shown_what_one_of_them_saw_earlier(launch):
    app = one_night(launch(), "doppelganger werewolf villager seer robber tanner")
    nights.past_the_laps(app)
    skip_to(app, "doppelganger")
    pick(app, 1)
    skip_to(app, "werewolf")
    with holding(app):
        assert "Diego" in words_in(app.window)
        assert "Diego: Werewolf" not in words_in(app.window)


def test_without_holding_a_press_opens_for_five_seconds(launch):
    app = mafia_night(launch(), TOWN)
    app.host.change_settings(hold_to_open=False)
    skip_to(app, "detective")
    app.click("pick-0", "peek")
    assert "is a mafioso" in words_in(app.window)
    app.wait(5)
    assert "is a mafioso" not in words_in(app.window)


def open_seconds(app):
    screen, seconds = app.screen, 0
    while app.screen is screen:
        seconds += app.has("peek")
        app.wait(1)
    return seconds


def test_a_pause_or_a_restart_wakes_the_role_again_and_buys_no_time(launch):
    app = mafia_night(launch(), TOWN)
    skip_to(app, "detective")
    app.wait(app.screen.timeline.open_seconds - 4)
    app.key(ESCAPE)
    app.wait(600)
    assert (app.voice.night_volume, app.has("peek")) == (0, False)

    left = app.host.store.unfinished_games()[0].timer.seconds_left
    app = launch()
    app.click("continue")
    app.wait(600)
    assert app.voice.heard == []
    app.click("onward")

    assert app.voice.night_volume == 1
    assert open_seconds(app) == left <= 4
    assert [line.words for _, line in app.voice.heard[:3]] == [
        "The night goes on. Everybody, close your eyes.",
        "Detective, open your eyes.",
        "Detective, close your eyes.",
    ]


def test_a_voice_that_fails_stops_the_night_once_and_it_goes_on_in_captions(launch):
    app = mafia_night(launch(), TOWN)
    skip_to(app, "mafioso")
    app.voice.fault = "failed"
    app.voice.changed.emit()
    app.wait(600)
    assert "The voice has stopped working." in words_in(app.window)

    app.click("onward")
    app.wait(8)
    assert "Mafioso, open your eyes." in words_in(app.window)
    play_calls(app)
    assert app.sounds[-1] == "dawn"


def test_mafias_dawn_is_spoken_as_it_is_shown(launch):
    app = mafia_night(launch(), TOWN)
    play_calls(app)

    assert app.voice.heard[-1][1].words in words_in(app.screen)
    app.click("onward")

    ending = app.voice.heard[-1][1].words
    assert ending in words_in(app.screen)
    assert ending.endswith("Detective’s report: no mafioso was found.")


@pytest.mark.parametrize(("way_out", "way"), [("pass-instead", "pass-the-laptop"), ("read-aloud", "eyes-closed")])
@pytest.mark.parametrize("game", ["mafia", "one-night"])
def test_with_no_voice_setup_says_how_to_get_one_and_offers_two_other_ways(launch, game, way_out, way):
    app = launch("ko")
    app.seat(NAMES[:5])
    del app.voice.voices["ko"]
    app.open_setup(game)
    app.click("way-eyes-closed", "start", *["deal"] * (game == "one-night"))
    assert "한국어 목소리가 없습니다" in words_in(app.screen)
    app.click(way_out)

    assert isinstance(app.screen, Curtain)
    assert app.host.store.unfinished_games()[0].setup["way"] == way


@pytest.mark.parametrize("way_out", ["read-aloud", "use-voice"])
def test_espeaks_korean_is_said_to_be_hard_to_follow_and_a_person_may_read_instead(launch, way_out):
    app = launch("ko")
    app.voice.voices["ko"] = ["Korean"]
    app.open_setup("one-night")
    app.click("way-narrator-only", "start", "deal")
    assert "한국어 목소리는 알아듣기 어렵습니다" in words_in(app.screen)
    app.click(way_out, "onward")

    assert "모두 눈을 감으세요" in words_in(app.screen)
    assert [line.voice for _, line in app.voice.heard] == ["Korean"] * (way_out == "use-voice")


def test_an_unclear_voice_can_be_tried_and_given_up_in_the_settings(launch):
    app = launch("ko")
    app.voice.voices["ko"] = ["Korean"]
    app.click("settings", "narrator", "use-voice", "hear", "read-aloud")

    assert (len(app.voice.heard), app.offered("hear-ko"), app.has("use-voice")) == (1, [], True)


def test_the_one_mute_silences_the_narrator_and_setup_offers_to_undo_it(launch):
    app = launch()
    app.seat(NAMES[:5])
    app.host.change_settings(sound=False)
    app.open_setup("mafia")
    app.click("way-eyes-closed", "start", "unmute")
    app.wait(0.1)

    assert isinstance(app.screen, Curtain)


def test_the_settings_choose_the_voice_and_are_heard(launch):
    app = launch()
    app.click("settings", "narrator", "voice-speed-minus", "voice-volume-minus", "voice-es-right")
    line = app.voice.heard[-1][1]

    assert (line.language, line.voice, line.speed, line.volume) == ("es", "Second", 0.85, 0.8)
    assert launch().host.settings.voices == {"es": "Second"}


def test_narrator_only_needs_no_names_and_leaves_no_record(launch):
    app = launch()
    app.open_setup("one-night")
    app.click("way-narrator-only", "headcount-plus", "start", "deal", "onward")
    assert ("Narrator only" in words_in(app.screen), "Eyes closed" in words_in(app.screen)) == (True, False)
    play_calls(app)
    assert "Seer, open your eyes. You may look" in " ".join(line.words for _, line in app.voice.heard)
    assert len(app.host.store.unfinished_games()) == 1
    app.wait(300)
    app.click("point")
    app.wait(3)

    assert app.sounds[-6:] == ["dawn", "chime", "tick", "tick", "tick", "chime"]
    assert not app.host.roster.tonight
    (first,) = app.host.store.unfinished_games()
    app.click("play-again", "onward")
    assert isinstance(app.screen, CallScreen)
    assert [game.id == first.id for game in app.host.store.unfinished_games()] == [False]


def test_with_real_cards_the_oracles_answer_is_entered_and_announced(launch):
    outcomes = {"variant/oracle": "even-odd", "stand-in/oracle": "no"}
    app = one_night(launch(), "oracle seer robber werewolf minion drunk", way="narrator-only", **outcomes)
    app.click("onward")
    end_call(app)
    pick(app, "yes")
    play_calls(app)

    assert "The Oracle says that her number is even." in words_in(app.screen)
    assert app.voice.heard[-1][1].words == "The Oracle says that her number is even."


def test_the_ripple_and_what_dawn_shows_are_spoken_once(launch):
    outcomes = {"variant/alien": "stare", "ripple/happens": "yes", "ripple/id": "mute", "ripple/seat": 1}
    app = one_night(launch(), "sentinel revealer curator hunter villager alien prince tanner cursed", **outcomes)
    nights.past_the_laps(app)
    for call, target in (("sentinel", 4), ("revealer", 3), ("curator", 1)):
        skip_to(app, call)
        pick(app, target)
    play_calls(app)
    before = len(app.voice.heard)
    nights.past_the_laps(app)
    app.click("role-hunter", "seat-0")

    assert [line.words for _, line in app.voice.heard[before:]] == [
        "A ripple runs through the night.",
        "Diego may not speak until the vote.",
        "Face up, Lucía’s card shows: Hunter.",
        "Sam is under a shield.",
        "With an artifact: Diego.",
    ]
    app = launch()
    app.click("continue")
    assert (app.has("point"), app.voice.heard) == (True, [])


def test_a_late_space_does_not_pause_the_night(launch):
    app = mafia_night(launch(), TOWN)
    skip_to(app, "detective")
    while app.has("peek"):
        app.wait(1)

    app.key(nights.SPACE)

    assert app.window.focusWidget().accessibleName() == "Detective, close your eyes."
    assert not app.has("onward")


def test_a_screen_readers_press_confirms_a_pick_and_opens_the_secret(launch):
    app = mafia_night(launch(), TOWN)
    app.host.change_settings(hold_to_open=False)
    skip_to(app, "detective")
    app.click("pick-0")

    app.find("peek").click()

    assert "Mina is a mafioso" in words_in(app.window)


@pytest.mark.parametrize("way", ["eyes-closed", "narrator-only"])
def test_every_call_of_every_role_and_variant_has_its_lines(way):
    said = set()
    for role in ROLES:
        company = ["doppelganger", "vampire", "werewolf", "alien", "villager", "hunter", "tanner", "prince", "cupid"]
        setup = OneNightSetup(deck=list(dict.fromkeys([role, *company])), way=way)
        variants = [
            {f"variant/{key}": each} for key, ids in variant_options(setup).items() if key == role for each in ids
        ]
        ripples = [{"ripple/happens": "yes", "ripple/id": each} for each in RIPPLES if role == "alien"]
        for outcomes in [*variants, *ripples] or [{}]:
            match = Match(GAME, setup, WrittenChance(outcomes))
            while match.view(PUBLIC).state == "night":
                match.answer(next(iter(match.question.offered())))
            view = match.view(PUBLIC)
            for called in (event for event in view.events if getattr(event, "of", 0) or event[:1] == ("ripple",)):
                said.add(called[0].removesuffix(COPY_SUFFIX))
                for language in LANGUAGES:
                    script = script_of(Text(language), view, called[0])
                    assert script.wake
                    assert script.task, (called, outcomes)

    assert said >= {step.id for role in ROLES.values() for step in role.steps}
