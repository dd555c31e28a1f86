"""Offers cards, and watching them move."""

from unittest.mock import patch

import pytest
from PySide6.QtGui import QImage, QPainter

from engine.demon_king.sets import CARDS, EXPANSIONS
from gui.demon_king.cards import faces
from gui.demon_king.cards.close_up import CloseUp
from gui.demon_king.cards.maker import CardMaker
from gui.demon_king.play.board import Offers
from gui.demon_king.play.display import DISPLAY_SCALE
from gui.demon_king.play.hands import Hands
from gui.kit.layout import Box
from gui.kit.motion import Fly
from gui.table.widgets.cards import CardButton
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import ESCAPE, king, match_of, point_at, sit_at, start
from tests.gui.playing import display_of, type_sizes, words_in


def painted_words(face, width, height):
    picture = QImage(1, 1, QImage.Format.Format_ARGB32)
    with QPainter(picture) as painter, patch.object(faces, "draw_text", wraps=faces.draw_text) as draw_text:
        faces._paint(painter, Box(0, 0, width, height), face, False)
    return {call.args[2]: call.args[3] for call in draw_text.call_args_list}


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("language", ["en", "ko", "es"])
def test_every_pile_shows_its_whole_gist_as_body_text(launch, language, larger):
    app = sit_at(launch(language), {}, {}, hands="open")
    app.host.change_settings(larger_text=larger)
    tile, cards = app.find("pile-market").card()[0], CardMaker(app.host.text)

    for card in (card.id for card in CARDS.values() if card.in_kingdom or card.pile == "knights"):
        face = cards.face(card)
        words = painted_words(face, tile.width(), tile.height())

        assert not face.gist or words[face.gist].least == 16
        assert all(words[f"+{bonus.number}"].least == 16 for bonus in face.bonuses)


@pytest.mark.parametrize("language", ["en", "ko", "es"])
def test_every_card_in_a_usual_hand_shows_its_whole_gist_in_larger_text(launch, language):
    app = sit_at(launch(language), king("copper*5"), {}, turn=0, hands="open")
    app.host.change_settings(larger_text=True)
    size = app.find("hand-left:copper-0").card()[0].size().toTuple()
    hands = Hands("", CardMaker(app.host.text), Offers(), print, hidden=False, plain=False)
    held = [hands._tile("", card.id, range(1), "").face for card in CARDS.values() if not card.mix]

    assert [face.name for face in held if face.gist not in "".join(painted_words(face, *size))] == []


@pytest.mark.parametrize("name", ["base", "seaside", "dark-ages"])
def test_the_display_shows_the_drafts_candidates_whole(launch, name):
    app = start(launch("es"), "person person", kingdom="draft", expansions=EXPANSIONS)
    app.click(f"tab-{name}")
    display = display_of(app)
    tiles = [tile for name, tile in display.named().items() if name.startswith("pile-")]

    words = [words for tile in tiles for words in painted_words(tile.face, *tile.card()[0].size().toTuple())]

    assert len(tiles) > 20
    assert [cut for cut in words if cut.endswith("…")] == []


def smallest_type(face, width, height):
    return min(type_sizes(lambda: painted_words(face, width, height)).values())


@pytest.mark.parametrize(("language", "second"), [("en", "es"), ("ko", None), ("es", "ko")])
def test_no_pile_has_type_that_is_too_small(launch, language, second):
    app = sit_at(launch(language), {}, {}, {}, {}, hands="open")
    app.host.change_settings(second_language=second)
    cards, display = CardMaker(app.host.text), display_of(app)
    near, far = (root.named()["pile-market"].card()[0].size() for root in (app.screen, display))

    for card in (card.id for card in CARDS.values() if card.in_kingdom or card.pile == "knights"):
        assert smallest_type(cards.face(card), *near.toTuple()) >= 16, card
        assert smallest_type(cards.distant_face(card), *far.toTuple()) * DISPLAY_SCALE >= 24, card


def test_a_gist_that_has_no_room_is_cut_short_and_says_so(launch):
    assert "Trade a Treasure…" in painted_words(CardMaker(launch().host.text).face("mine"), 80, 92)


def test_a_card_that_is_pointed_at_shows_its_rule_and_covers_no_control(launch):
    app = sit_at(launch(), king("gold"), {}, turn=0, hands="open")
    app.click("hand-right:curse-0")

    (close_up,), places = app.screen.findChildren(CloseUp), app.screen.places
    assert "Curse cannot be played." in close_up.accessibleName()
    assert "It takes no hit point away." in close_up.accessibleName()
    assert not any(places[close_up].intersects(places[app.find(name)]) for name in ("money", "pile-militia"))

    point_at(app, "end")
    assert app.screen.findChildren(CloseUp) == []


def test_a_close_up_goes_with_a_hidden_hand(launch):
    app = sit_at(launch(), {}, deck("witch"))
    app.hold()
    point_at(app, "hand-witch-0")
    assert app.screen.findChildren(CloseUp)

    app.key(ESCAPE)

    assert "Witch" not in words_in(app.window)


@pytest.fixture
def lively(launch):
    app = sit_at(launch(motion=True), {}, deck("market gold*2", "silver copper*7"), hands="open")
    app.wait(1)
    return app


def test_only_the_cards_that_are_new_slide_in(lively):
    lively.click("hand-market-0")

    moving = {card.objectName() for card in lively.screen.findChildren(CardButton) if card.moving}
    assert moving == {"played-market", "hand-silver-0"}


@pytest.mark.parametrize(
    ("pressed", "flight"),
    [("pile-silver", ("pile-silver", "seat-1")), ("heart-0-estate", ("seat-1", "heart-0-estate"))],
)
def test_a_purchase_flies_on_both_screens_and_leaves_no_trace(lively, pressed, flight):
    lively.click("money")
    lively.wait(1)
    flights = []
    for screen in lively.window.screens:
        screen.cued.connect(flights.extend)

    lively.click(pressed)

    assert [(cue.source, cue.target) for cue in flights if isinstance(cue, Fly)] == [flight] * 2
    assert lively.window.motion.is_moving
    lively.wait(2)
    assert not lively.window.motion.is_moving


def test_a_card_takes_a_press_while_it_slides_in(lively):
    lively.click("hand-market-0")
    with patch.object(lively.host.presses, "takes", return_value=True):
        assert lively.find("hand-silver-0").moving
        lively.click_at_once("hand-silver-0")

    assert match_of(lively).steps[-1][2] == "play/silver"
