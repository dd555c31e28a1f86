import pytest
from PySide6.QtCore import QSizeF

from gui.kit.drawing.typeset import text_width
from gui.kit.layout import Box
from gui.kit.theme import BODY
from gui.one_night.fitting import cells_for, fits, in_parts, names_that_fit
from gui.text import Text

pytestmark = pytest.mark.usefixtures("launch")


def test_parts_hold_every_word_even_of_a_sentence_that_is_too_long():
    sentences, room = ["Mina looked.", "Diego saw " + "somebody " * 30 + "asleep.", "Ada slept."], QSizeF(300, 44)

    parts = in_parts(sentences, BODY, room)

    assert all(fits(part, BODY, room) for part in parts)
    assert " ".join(part.removesuffix(" …") for part in parts) == " ".join(sentences)


def widths_of(labels, room):
    return [cell.width() for cell in cells_for(labels, BODY, Box(0, 0, room, 50))]


def test_a_long_word_takes_room_from_short_ones():
    long, *short = widths_of(["Doppelgänger", "Cow", "Blob", "Seer"], 320)

    assert long > text_width("Doppelgänger", BODY.but(size=BODY.least)) > short[0] == short[1] == short[2]
    assert long + sum(short) == pytest.approx(320)
    assert widths_of(["Doppelgänger", "Cow"], 1000) == [160, 160]


@pytest.mark.parametrize(
    ("role", "shown"), [("witch", "Bruja\nWitch"), ("paranormal-investigator", "Investigador paranormal")]
)
def test_the_second_name_gives_way_before_a_label_gets_too_small(role, shown):
    assert names_that_fit(Text("es", "en"), role, BODY, QSizeF(120, 50)) == shown
