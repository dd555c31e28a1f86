"""The one table, for every number of players and every shape of window."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QPointF, QSize, Qt

from engine.core.audience import PUBLIC
from engine.core.messages import Message
from engine.storage.roster import ANIMALS, Player, Roster
from gui.kit.area import Label
from gui.kit.drawing.card_art import CardFace
from gui.kit.layout import Box
from gui.kit.theme import WOLF
from gui.table.display import DisplayWindow
from gui.table.round_table.moment import BEAT_SECONDS, Beat, Moment, place_beat
from gui.table.round_table.sky import SunFace, place_sun
from gui.table.round_table.speech import Bubble
from gui.table.round_table.table import Arrow, Place, TableView
from gui.table.screen import Screen
from gui.table.widgets.countdown import Countdown
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import colour_of
from tests.gui.playing import LONG_NAMES, NAMES, SHAPES, deal, layout_faults, type_sizes, words_in

FACE = CardFace("wolf", WOLF, "Werewolf", portrait="one-night/werewolf")
WINDOWS = [QSize(1280, 720), *SHAPES]
COUNTS = range(3, 21)


def table_of(count, names=NAMES, *, lines=1, cards=True, **options):
    players = [Player(name=(names * 2)[seat], animal=ANIMALS[seat]) for seat in range(count)]
    notes = ["Investigador paranormal", "초자연 현상 조사관"][:lines]
    places = [Place(SeatView(player, has_card=cards, face=FACE if cards else None, notes=notes)) for player in players]
    centre = {letter: Place(SeatView(label=letter, has_card=True)) for letter in "ABC" * (cards and count <= 10)}
    return TableView(places=places, centre=centre, lines=lines, **options)


class Page(Screen):
    def __init__(self, host):
        super().__init__(host)
        self.beat, self.parts = None, {}

    def build(self):
        self.build_display(self)

    def build_display(self, area):
        if self.beat is not None:
            self.parts[area] = place_beat(self, area, self.beat)


@pytest.fixture
def show(launch):
    """Gives the laptop's page and the table display, each with the boxes of its table."""
    opened = {}

    def show(size, table, **options):
        if not opened:
            app = launch("es", size)
            app.host.change_settings(larger_text=True, second_language="ko")
            opened.update(page=Page(app.host), display=DisplayWindow(size.width(), size.height()))
            app.host.show(opened["page"])
        page, display = opened.values()
        page.beat = Beat(title=Message("lobby-welcome"), table=table, **options)
        page.rebuild()
        display.follow(page)
        return [(area, page.parts[area]) for area in (page, display)]

    yield show
    opened["display"].deleteLater()


def boxes_of(area, prefix=""):
    return {each.objectName(): box for each, box in area.places.items() if each.objectName().startswith(prefix)}


def overlaps(one, other):
    return Box(one).inset(2).intersects(other)


def words_at(parts):
    """Each seat's ribbon and tags, which begin a head's height beneath its head."""
    pairs = zip(parts.seats, parts.heads, strict=True)
    return [seat.bottom_part(seat.bottom() - head.bottom() - head.height() * 0.84) for seat, head in pairs]


@pytest.mark.parametrize("size", WINDOWS, ids=str)
@pytest.mark.parametrize("lines", [1, 2])
def test_no_seat_or_card_lies_on_another(show, size, lines):
    for count in COUNTS:
        for area, parts in show(size, table_of(count, lines=lines)):
            seats, cards = boxes_of(area, "seat-"), boxes_of(area, "card-")
            pairs = combinations((seats | cards).items(), 2)
            hidden = [(a, b) for (a, one), (b, other) in pairs if a[5:] != b[5:] and overlaps(one, other)]
            assert hidden == [], count
            assert len(cards) == count
            assert all(area.room.contains(box) for box in (seats | cards).values()), count
            assert min(head.width() for head in parts.heads) >= (30 if count <= 10 else 20), count
            if count <= 10:
                assert min(card.width() for card in cards.values()) >= 56, count


def test_ten_to_sixteen_have_large_figures_and_cards(show):
    for count in range(10, 17):
        for (area, parts), least in zip(show(WINDOWS[0], replace(table_of(count), centre={})), (43, 46), strict=True):
            seats, cards = boxes_of(area, "seat-"), boxes_of(area, "card-")
            on_the_cloth = [seat for seat in range(count) if not overlaps(cards[f"card-{seat}"], seats[f"seat-{seat}"])]
            assert min(head.width() for head in parts.heads) >= least, count
            assert min(card.width() for card in cards.values()) >= 60, count
            assert len(on_the_cloth) >= 5, count
            assert count == 10 or parts.middle.width() >= 700, count


def test_the_cards_of_an_oval_leave_room_for_a_whole_dawn(show):
    dawn = (
        "A mediodía no queda ni una flor: todas son para María del Carmen. "
        "Informe de los detectives: no descubrieron a ningún mafioso."
    )
    for count in (11, 14, 16):
        _, (display, _) = show(WINDOWS[0], table_of(count), about=dawn)

        assert dawn in type_sizes(display.grab), count


def test_nobody_moves_for_cards_a_centre_or_a_spotlight(show):
    for count in (3, 8, 10, 20):
        states = table_of(count, cards=False), table_of(count), table_of(count, spotlight=1, middle=(300, 40))
        seats = [[parts.seats for _, parts in show(WINDOWS[0], table)] for table in states]
        assert seats[0] == seats[1] == seats[2]


@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_the_sun_a_caption_and_bubbles_keep_off_all_words(show, size):
    def add_the_sun(area, parts):
        page = area if isinstance(area, Page) else area._source
        place_sun(area, parts, Countdown(page.host.clock, 300), "hablar", page.text, buttons=area is page)

    for count in (*range(3, 11), 13, 20):
        table = table_of(count)
        places = [replace(each, bubble="Cambié a Sam y Noor" * (at % 4 == 1)) for at, each in enumerate(table.places)]
        for area, parts in show(size, replace(table, places=places), about="¿Quién miente?", extra=add_the_sun):
            words = [*words_at(parts), *(box for each, box in area.places.items() if isinstance(each, Label))]
            (sun,) = (
                Box(box).inset(box.width() * 0.1) for each, box in area.places.items() if isinstance(each, SunFace)
            )
            bubbles = [
                each.body.translated(box.topLeft()) for each, box in area.places.items() if isinstance(each, Bubble)
            ]
            assert len(bubbles) == (count + 2) // 4
            assert not any(overlaps(one, other) for one in (sun, *bubbles) for other in words), count
            assert not any(overlaps(one, other) for one, other in combinations([sun, *bubbles], 2)), count
            assert count > 10 or not any(overlaps(bubble, head) for bubble in bubbles for head in parts.heads), count
            assert layout_faults(area) == [], count


def test_the_card_in_the_spotlight_hides_nobody(show):
    for count in (3, 8, 10, 20):
        for lit in range(min(count, 12)):
            for area, parts in show(WINDOWS[0], table_of(count, spotlight=lit)):
                card = boxes_of(area)[f"card-{lit}"]
                assert card.width() >= 110, (count, lit)
                assert not any(overlaps(card, seat) for seat in parts.seats), (count, lit)


def test_between_two_rows_the_spotlit_card_is_large_before_its_owner_and_on_no_other_card(show):
    for lit in (0, 1, 3, 11):
        for area, parts in show(WINDOWS[0], table_of(12, spotlight=lit)):
            cards = boxes_of(area, "card-")
            card = cards.pop(f"card-{lit}")
            aside = abs(card.center().x() - parts.seats[lit].center().x())
            assert card.width() >= 110, lit
            assert not any(overlaps(card, other) for other in cards.values()), lit
            assert aside < parts.seats[lit].width() * (0.5 if lit else 2), lit


def test_no_tail_crosses_another_bubble(show):
    table, said = table_of(7, cards=False, lines=2), ["Caught you, Pixel! On trip 2 the Success was mine."]
    said += ["I’m village, Juan Sebastián, and I think you know it."]
    for first in range(6):
        words = dict(zip((first, first + 1), said, strict=True))
        places = [replace(each, bubble=words.get(at, "")) for at, each in enumerate(table.places)]
        for area, _ in show(WINDOWS[0], replace(table, places=places)):
            bubbles = [(each, box.topLeft()) for each, box in area.places.items() if isinstance(each, Bubble)]
            for (one, at), (other, other_at) in (bubbles, bubbles[::-1]):
                body, mouth = one.body.translated(at), one.mouth + at
                x, y = max(body.left(), min(mouth.x(), body.right())), max(body.top(), min(mouth.y(), body.bottom()))
                tail = (QLineF(QPointF(x, y), mouth).pointAt(step / 20) for step in range(21))
                assert not any(map(other.body.translated(other_at).contains, tail)), first


def test_arrows_leave_every_name_and_tag_as_it_was(show):
    for count in (8, 20):
        arrows = [Arrow(seat, (seat + 3) % count) for seat in range(count)]
        pictures = []
        for table in (table_of(count), table_of(count, arrows=arrows)):
            _, (display, parts) = show(WINDOWS[0], table)
            pictures.append(display.grab().toImage())
        plain, pointed = pictures
        assert plain != pointed
        for words in words_at(parts):
            middle = words.top_part(words.height() / 2).centred(80, 16).toRect()
            assert plain.copy(middle) == pointed.copy(middle)


@pytest.mark.parametrize("count", [3, 10, 20])
def test_the_display_sets_nothing_under_24_px(show, count):
    _, (display, _) = show(WINDOWS[0], table_of(count, LONG_NAMES, lines=2), about="¿Quién miente?")

    sizes = type_sizes(display.grab)

    assert len(sizes) > 4
    assert {words: size for words, size in sizes.items() if size < 24} == {}


def test_no_two_players_of_a_table_share_a_colour():
    twins = Roster(players=tuple(Player(name=f"Player {seat}", animal="owl") for seat in range(20)))

    seated = twins.as_known_now(twins.tonight)

    assert seated[0].animal == "owl"
    assert len({colour_of(player.animal) for player in seated}) == 20


class ThreeBeats(Moment):
    is_over = False

    def phase(self):
        return Message("phase-reveal")

    def beats(self):
        table = table_of(3)
        return [
            Beat(title=lambda _: "First", table=table, sound="vote"),
            Beat(title=lambda _: "Second", table=table, sound="flip"),
            Beat(title=lambda _: "Last", table=table, sound="win", seconds=None),
        ]

    def over(self):
        self.is_over = True


def moment_in(app):
    deal(app, "seer werewolf robber werewolf troublemaker villager")
    app.sounds.clear()
    moment = ThreeBeats(app.host.game.session.view(PUBLIC), app.screen.do)
    app.host.show(moment)
    moment.arrived()
    return moment


def test_a_moment_plays_by_itself_and_waits_while_it_is_covered(launch):
    app = launch(motion=True)
    moment = moment_in(app)
    app.host.open_settings()
    app.wait(10 * BEAT_SECONDS)
    assert app.sounds == ["vote"]

    app.key(Qt.Key.Key_Escape)
    app.wait(10 * BEAT_SECONDS)

    assert app.sounds == ["vote", "flip", "win"]
    assert "Last" in words_in(moment)
    assert not moment.is_over


def test_with_motion_off_any_key_goes_on_but_only_its_button_ends_a_moment(launch):
    app = launch()
    moment = moment_in(app)
    app.wait(10 * BEAT_SECONDS)
    assert "First" in words_in(moment)

    app.key(Qt.Key.Key_A, Qt.Key.Key_B, Qt.Key.Key_C)
    assert "Last" in words_in(moment)
    assert not moment.is_over

    app.click("onward")
    assert moment.is_over
