import pytest

from engine.languages import LANGUAGES
from engine.storage.roster import Roster
from gui.table.bot_seats import BotSeats, seated_with_bots
from gui.text import Text


def drawn(bots):
    return "".join("b" if bot else "P" for bot in bots)


@pytest.mark.parametrize(("people", "table"), [(0, ""), (1, "Pbbbb"), (2, "bPbPb"), (3, "PPPbb"), (5, ""), (7, "")])
def test_whoever_comes_takes_a_bots_seat(people, table):
    assert drawn(BotSeats("sharp", 5, (0, 2, 4)).beside(people)) == table


def test_a_full_table_of_people_does_not_inherit_the_bots_of_a_lone_player():
    assert BotSeats("sharp", 10, tuple(range(1, 10))).beside(6) == ()
    assert drawn(BotSeats("sharp", 8, (6, 7)).beside(6)) == "PPPPPPbb"


def test_a_bot_can_be_put_in_any_seat():
    seats = BotSeats("naive").with_count(3, 2)
    assert drawn(seats.beside(3)) == "PPPbb"
    seats = seats.with_a_bot_in(3, 1)
    assert drawn(seats.beside(3)) == "PbPPb"
    assert seats.with_a_bot_in(3, 0).beside(3) == ("naive", None, None, None, "naive")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_bot_has_the_name_or_the_animal_of_a_person(language):
    text = Text(language)
    people = Roster().welcome(text("bots-names").split(", ")[0].upper()).tonight
    table = seated_with_bots(text, people, ("sharp",) * 4 + (None,) + ("sharp",) * 5)
    assert [player.is_bot for player in table] == [True] * 4 + [False] + [True] * 5
    assert len({player.name.casefold() for player in table}) == len({player.animal for player in table}) == 10
