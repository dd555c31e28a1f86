"""What moves and sounds when something happens: cards that fly, and strikes, heals and Attacks under a banner."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.events import Event
from engine.demon_king import events as told
from engine.demon_king.card import ATTACK, card_name
from engine.demon_king.sets import CARDS
from gui.demon_king.cards.art import EMBLEMS, HEAL_EMBLEM, HEART, colour_of
from gui.demon_king.seats import DemonKingScreen, draw_fighter, portrait_of, shown_players
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_glow, draw_icon
from gui.kit.drawing.typeset import abridged, draw_text
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.motion import MOTION_SECONDS, Cue, Fly, Pop
from gui.kit.theme import FINE_PRINT, GOOD, HEADING, INK, VILLAGE, blend

STAGE = "stage"
"""The name of the widget over which a banner appears."""
_BANNER, _BURST, _KINGS_BURST = (620, 124), (104, 104), (200, 200)
_BANNER_SECONDS, _BURST_SECONDS = 1.3, 0.7
_CHANGES = {"strike": "\N{MINUS SIGN}1", "heal": "+1", "gift": "+1"}
_WORDS = HEADING.but(serif=True, least=FINE_PRINT)


class Moment(NamedTuple):
    """Something that makes the table look up. `seat` did it to `targets`, and `kind` ends its message's id."""

    kind: str
    icon: str
    colour: str
    sound: str
    seat: int
    targets: tuple[int, ...]
    card: str = ""


def _moment_of(screen: DemonKingScreen, event: Event) -> Moment | None:
    match event:
        case told.Struck(seat=seat, target=target):
            return Moment("strike", "heart-broken", HEART, "strike", seat, (target,))
        case told.Healed(seat=seat, target=target):
            return Moment("heal" if seat == target else "gift", HEAL_EMBLEM, GOOD, "heal", seat, (target,))
        case told.WentOut(seat=seat):
            return Moment("out", "skull", HEART, "death", seat, (seat,))
        case told.Reacted(seat=seat, card=card):
            return Moment("reaction", EMBLEMS[card], VILLAGE, "chime", seat, (seat,), card)
        case told.Played(seat=seat, cards=(card,)) | told.Replayed(seat=seat, card=card) if ATTACK in CARDS[card].types:
            victims = tuple(other.seat for other in screen.view.state.seats if other.seat != seat and not other.out)
            return Moment("attack", EMBLEMS[card], HEART, "attack", seat, victims, card)
    return None


def sound_of(screen: DemonKingScreen, news: Sequence[Event]) -> str:
    """One for all of `news`: a fall if there is one, or else its first moment."""
    sounds = [moment.sound for event in news if (moment := _moment_of(screen, event))]
    bought = any(isinstance(event, told.Bought) for event in news)
    return "death" if "death" in sounds else sounds[0] if sounds else "coins" * bought


def cues_of(screen: DemonKingScreen, news: Sequence[Event]) -> Iterator[Cue]:
    """Moments follow one another. Turns that were skipped only show their blows, or banners would hide the Supply."""
    start, this_turn = 0.0, max((at for at, event in enumerate(news) if isinstance(event, told.TurnBegan)), default=0)
    for index, event in enumerate(news):
        skipped = index < this_turn
        if not skipped:
            yield from _flights(screen, event)
        if moment := _moment_of(screen, event):
            if not skipped:
                yield _banner(screen, moment, start)
            yield from _blows(screen, moment, start)
            start += _BURST_SECONDS / 2 if skipped else _BANNER_SECONDS * 0.75


def _flights(screen: DemonKingScreen, event: Event) -> Iterator[Cue]:
    match event:
        case told.Bought(seat=seat, card=card) | told.Gained(seat=seat, card=card):
            # A mixed pile bears the name of its top card, which is no longer the one that was taken.
            top = next((pile.card for pile in screen.view.state.supply if pile.pile == CARDS[card].pile), card)
            yield _flight(EMBLEMS[card], colour_of(card), f"pile-{top}", f"seat-{seat}")
        case told.Trashed(seat=seat, card=card):
            yield _flight(EMBLEMS[card], colour_of(card), f"seat-{seat}", "trash")
        case told.Healed(target=target, card=card):
            yield _flight(HEAL_EMBLEM, GOOD, f"pile-{card}", f"heart-{target}-{card}")
        case told.Struck(seat=seat, target=target, card=card):
            yield _flight("sword", HEART, f"seat-{seat}", f"heart-{target}-{card}")


def _flight(icon: str, colour: str, source: str, target: str, delay: float = 0) -> Fly:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_badge(painter, icon, box.center(), box.width(), colour)

    return Fly(draw, (CONTROL, CONTROL), source, target, delay)


def _banner(screen: DemonKingScreen, moment: Moment, start: float) -> Cue:
    text, setup = screen.text, screen.view.setup
    players, ends = shown_players(text, setup, screen.players), [moment.seat, *moment.targets[:1]]
    card = card_name(moment.card) if moment.card else ""
    words = text(
        f"demon-king-log-moment-{moment.kind}", name=players[ends[0]].name, target=players[ends[-1]].name, card=card
    )
    faces = [(portrait_of(setup, seat), players[seat].animal) for seat in dict.fromkeys(ends[: 1 if card else 2])]
    return Pop(partial(_draw_banner, moment, words, faces), _BANNER, STAGE, start, _BANNER_SECONDS)


def _blows(screen: DemonKingScreen, moment: Moment, start: float) -> Iterator[Cue]:
    for target in moment.targets:
        if moment.kind == "attack":
            yield _flight(moment.icon, moment.colour, f"seat-{moment.seat}", f"seat-{target}", start)
        size = _KINGS_BURST if screen.view.state.seats[target].is_king else _BURST
        yield Pop(partial(_draw_burst, moment), size, f"seat-{target}", start + MOTION_SECONDS, _BURST_SECONDS)


def _draw_burst(moment: Moment, painter: QPainter, box: QRectF) -> None:
    draw_glow(painter, box.center(), box.width(), 0.9, moment.colour)
    if change := _CHANGES.get(moment.kind):
        draw_icon(painter, "heart", box.center(), box.width() * 0.84, INK)
        draw_icon(painter, "heart", box.center(), box.width() * 0.76, moment.colour)
        number = Box(box).centred(height=box.height() * 0.42).moved(0, -box.height() * 0.03)
        draw_text(painter, number, change, HEADING.but(colour=INK).filling(number.height()))
    else:
        draw_badge(painter, moment.icon, box.center(), box.width() * 0.58, moment.colour)


def _draw_banner(moment: Moment, words: str, faces: Sequence[tuple[str, str]], painter: QPainter, box: QRectF) -> None:
    draw_box(painter, box, 14, blend(INK, moment.colour, 0.2), moment.colour, 3)
    room = Box(box).inset(GAP)
    first, middle, last = room.columns(room.height(), FILL, room.height(), gap=GAP)
    draw_fighter(painter, first, *faces[0])
    draw_text(painter, middle, abridged(words, _WORDS, middle.width(), middle.height()), _WORDS)
    if len(faces) > 1:
        draw_fighter(painter, last, *faces[1])
    else:
        draw_badge(painter, moment.icon, last.center(), last.width(), moment.colour)
