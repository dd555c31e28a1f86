import unicodedata

import pytest

from engine.core.messages import RefusedError
from engine.storage.names import clean_name
from engine.storage.roster import MOST_PLAYERS, Player, Roster
from gui.text import Text
from tests.tables import random_match, saved


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana   María\u00a0", "Ana María"),
        (unicodedata.normalize("NFD", "민준 Lucía"), "민준 Lucía"),
        (unicodedata.normalize("NFD", "한" * 20), "한" * 20),
        ("\ufeffA\u202eb\x00", "Ab"),
        ("<b>R&D</b>", "<b>R&D</b>"),
    ],
)
def test_a_name_is_trimmed_and_normalised_but_stays_as_written(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "why"), [("", "empty"), (" \u200b ", "invisible"), ("x" * 21, "too-long"), ("STRASSE", "taken")]
)
def test_a_name_is_one_to_twenty_characters_and_unique_whatever_its_case(typed, why):
    with pytest.raises(RefusedError, match=f"name-{why}"):
        Roster().welcome("Straße").welcome(typed)


def test_typing_an_absentees_name_ticks_them_back_in():
    roster = Roster().welcome("Mina")

    assert roster.change(roster.players[0].id, playing=False).welcome("mina") == roster


def test_the_roster_has_a_limit():
    roster = Roster()
    for number in range(MOST_PLAYERS):
        roster = roster.welcome(str(number))

    with pytest.raises(RefusedError, match="roster-full"):
        roster.welcome("One more")


@pytest.mark.parametrize("unseen", ["\u3164", "\u200d", "\u2800", "\u00ad", "\ufe0f", "\u115f\u1160", "\U000e0041"])
def test_a_name_of_unseen_characters_or_one_that_looks_like_another_is_refused_with_the_reason(unseen):
    roster = Roster().welcome("Ana").welcome("Ben")
    alike = "That would look the same as “Ana”, who is already on the list."

    for enter in (roster.welcome, lambda name: roster.change(roster.players[1].id, name=name)):
        for typed, why in ((unseen, "That name has only characters that cannot be seen."), (f"Ana{unseen}", alike)):
            with pytest.raises(RefusedError) as refused:
                enter(typed)
            assert Text("en")(refused.value.message) == why


@pytest.mark.parametrize("name", ["👩\u200d🚀", "❤️", "علی\u200cرضا", "ㅎㅎ", "7", "?"])
def test_joiners_inside_a_name_and_names_without_letters_stay(name):
    assert Roster().welcome(name).players[0].name == name


def test_a_player_can_change_the_case_of_their_own_name():
    roster = Roster().welcome("ana")

    assert roster.change(roster.players[0].id, name="Ana").players[0].name == "Ana"


def test_names_that_an_earlier_release_let_in_still_open_and_are_told_apart():
    roster = Roster(players=[Player(name=name, animal="cat") for name in ("Ana", "Ana\u200d", "\u3164")])

    assert [player.name for player in roster.as_known_now(roster.players)] == ["Ana", "Ana\u200d (2)", "\u3164"]


@pytest.mark.parametrize(("name", "numbered"), [("Mina", "Mina (2)"), ("x" * 20, "x" * 16 + " (2)")])
def test_whoever_left_the_roster_gives_way_to_a_namesake_at_the_table(name, numbered):
    game = saved(random_match("one-night", 0))
    gone, *others = (seated.player() for seated in game.players)
    game = game.model_copy(update={"players": (game.players[0].model_copy(update={"name": name}), *game.players[1:])})

    table = game.seated(Roster(players=others).change("p1", name=name, animal=gone.animal))

    assert [(player.name, player.animal) for player in table] == [
        (numbered, "owl"),
        (name, "cat"),
        ("Player 2", "rabbit"),
    ]


def test_undoing_arrivals_keeps_what_changed_since():
    start = Roster().welcome("Mina").welcome("Diego")
    mina, diego = (player.id for player in start.players)
    before = start.change(mina, playing=False)
    after = before.welcome("Ana").welcome("mina")

    undone = after.change(diego, name="Di").without_arrivals(before, after)

    assert [(player.name, player.playing) for player in undone.players] == [("Mina", False), ("Di", True)]


def test_a_list_longer_than_the_roster_gives_back_the_rest():
    roster, refused, why = Roster().welcome("Mina").welcome_all([str(number) for number in range(102)])

    assert (len(roster.players), refused, why.id) == (MOST_PLAYERS, ["99", "100", "101"], "roster-full")
