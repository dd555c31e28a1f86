from random import Random

import pytest

from engine.core.messages import RefusedError
from engine.hunters_moon.rolls.dice import read_line, read_roll
from engine.hunters_moon.rolls.tables import read_table
from gui.text import Text


def why_not(read, *arguments):
    with pytest.raises(RefusedError) as refused:
        read(*arguments)
    return Text("en")(refused.value.message)


@pytest.mark.parametrize(
    "typed",
    ["2d6+1>=8", " 2D6 + 1 >= 8 ", "２ｄ６＋１＞＝８", "2d+1≥8", "2 d 6+1=>8", "2ㅇ6+1>=8", "+2d6\u3000+\t1>=+8"],
)
def test_a_line_reads_as_people_type_it(typed):
    assert str(read_line(typed)) == "2d6+1>=8"


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [("d66", (5, 2), 25), ("D66", (3, 3), 33), ("2d66-1", (6, 1, 2, 4), 39), ("1d20−1d4+3", (17, 4), 16)],
)
def test_a_total(typed, faces, total):
    assert read_line(typed).total(faces) == total


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2d6+", "is not a line of dice"),
        ("2d6 1", "is not a line of dice"),
        ("7", "is not a line of dice"),
        ("2d6>8", "is not a line of dice"),
        ("1d6+" * 5000 + "1", "is not a line of dice"),
        ("101d6", "at most 100 dice"),
        ("60d6+41d8", "at most 100 dice"),
        ("51d66", "at most 100 dice"),
        ("9" * 300 + "d6", "at most 100 dice"),
        ("1d1", "from 2 to 1,000 sides"),
        ("2d6: 3", "Dice in this roll: 2"),
        ("2d6: 3 7", "6 sides cannot show 7"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(typed, cause):
    assert cause in why_not(read_roll, typed)


@pytest.mark.parametrize(
    ("typed", "faces", "secret"),
    [("2d6", None, False), ("S2d6: 34", (3, 4), True), ("2d6 (3, 4)", (3, 4), False), ("2d20:12 4", (12, 4), False)],
)
def test_a_roll_may_be_secret_or_made_with_real_dice(typed, faces, secret):
    assert read_roll(typed)[1:] == (faces, secret)


def test_any_typing_is_refused_or_read_as_a_line_that_reads_back_the_same():
    rng, read = Random(0), 0
    for _ in range(3000):
        try:
            line = read_roll("".join(rng.choices(["d", "6", "2", "0", "+", "-", ">=", " ", ":", "s", "d6"], k=5))).line
        except RefusedError:
            continue
        read += 1
        assert read_line(str(line)) == line
    assert read > 100


@pytest.mark.parametrize(
    ("pasted", "dice", "total", "entry"),
    [
        ("Rain\r\n\r\n Fog \r\n3 crows\r\n", "1d3", 3, "3 crows"),
        ("\ufeff1. Rain\n2) Fog\n3-6: Wind", "1d6", 5, "Wind"),
        ("2~6\t비\n7\t안개\n8–12\t바람", "2d6", 7, "안개"),
        ("11-26 Rain\n33-66 Fog", "d66", 33, "Fog"),
    ],
)
def test_a_pasted_table_chooses_its_dice(pasted, dice, total, entry):
    table = read_table("Weather", pasted)

    assert (table.dice, table.entry_for(total)) == (dice, entry)
    again = "\n".join(f"{totals}. {each.text}" for totals, each in zip(table.numbers(), table.entries, strict=True))
    assert read_table("Weather", again) == table


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("Rain", "from 2 to"),
        ("1 Rain\n2 Fog\nWind", "“Wind” has no number"),
        ("1 Rain\n3 Fog\n4 Wind", "“3 Fog” does not follow"),
        ("3 Rain\n4 Fog", "No dice give just 3 to 4"),
    ],
)
def test_a_wrong_line_of_a_table_is_named(pasted, cause):
    assert cause in why_not(read_table, "Weather", pasted)
