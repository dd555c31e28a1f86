import unicodedata

import pytest

from engine.core.messages import RefusedError
from engine.storage.roster import MOST_PLAYERS, Roster, clean_name, split_names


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
    ("typed", "why"), [("", "empty"), (" \u200b ", "empty"), ("x" * 21, "too-long"), ("STRASSE", "taken")]
)
def test_a_name_is_one_to_twenty_characters_and_unique_whatever_its_case(typed, why):
    with pytest.raises(RefusedError, match=f"name-{why}"):
        Roster().welcome("Straße").welcome(typed)


def test_a_list_is_split_at_lines_commas_and_tabs():
    assert split_names("Ana María,Bo\r\n\r\nCy\t민준，") == ["Ana María", "Bo", "Cy", "민준"]


def test_typing_an_absentees_name_ticks_them_back_in():
    roster = Roster().welcome("Mina")

    assert roster.change(roster.players[0].id, playing=False).welcome("mina") == roster


def test_the_roster_has_a_limit():
    roster = Roster()
    for number in range(MOST_PLAYERS):
        roster = roster.welcome(str(number))

    with pytest.raises(RefusedError, match="roster-full"):
        roster.welcome("One more")
