"""Times every frame of every moment of a game at the largest table, beside a plain copy of the window."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random
from statistics import median
from typing import NamedTuple

from engine.core.audience import MODERATOR
from engine.games import load_game
from engine.session import Session
from gui.driver import AppDriver
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import MARGIN
from gui.kit.motion import FRAME_SECONDS, Flip
from gui.kit.presses import SECOND_PRESS_SECONDS
from gui.one_night.art import plain_face
from gui.table.round_table.moment import Moment
from gui.table.screen import Screen
from gui.table.secrets.hold import Gate
from gui.table.widgets.cards import card_picture
from scripts.timing import FULL_HD, LARGEST_TABLES, ULTRA_HD, against, app_with, milliseconds, plain_copy, typical

_AIMS = (FULL_HD, 20), (ULTRA_HD, 6)
_MOST_OF_A_KIND = 3
_CARD_NAMES = [f"card-{number}" for number in range(12)]


class _Timed(NamedTuple):
    """One beat: the 90th percentile of its frames, and the time to its first picture, which draws all anew."""

    frame: float
    first: float
    name: str


def _pass_the_visits(session: Session, rng: Random) -> None:
    """The window is not told of these answers, since a visit is no moment."""
    route, session.on_change = session.on_change, lambda: None
    while (question := session.view(MODERATOR).question) is not None and question.visit is not None:
        session.answer(question.random_answer(rng))
    session.on_change = route


def _beats(app: AppDriver, game_id: str) -> Iterator[_Timed]:
    """Plays a game at random, and lets the first few beats of each kind run to their end."""
    rng, timed = Random(0), Counter[str]()
    app.host.start_game(game_id, load_game(game_id).default_setup(LARGEST_TABLES[game_id]))
    session, first = app.host.game.session, 0.0
    assert session is not None
    while True:
        screen = app.screen
        name = type(screen).__name__ + (f", beat {screen.at + 1}" if isinstance(screen, Moment) else "")
        if (isinstance(screen, Moment) or app.window.motion.is_moving) and timed[name] < _MOST_OF_A_KIND:
            timed[name] += 1
            first, frames = first + milliseconds(app.settle), [0.0]
            while app.window.motion.is_moving and app.screen is screen:
                frames.append(milliseconds(partial(app.wait, FRAME_SECONDS)))
            yield _Timed(sorted(frames)[len(frames) * 9 // 10], first, name)
        if isinstance(app.screen, Moment):
            first = milliseconds(partial(app.screen.go_to_beat, 1))
        elif face_down := app.offered("turn-"):  # An expedition's pile turns the card that is pressed.
            app.wait(2 * SECOND_PRESS_SECONDS)
            first = milliseconds(partial(app.click_at_once, face_down[0]))
        elif (question := session.view(MODERATOR).question) is not None and question.visit is not None:
            _pass_the_visits(session, rng)
            first = milliseconds(session.on_change)
        elif question is not None:
            first = milliseconds(partial(session.answer, question.random_answer(rng)))
        elif isinstance(app.screen, Gate):
            first = milliseconds(app.screen.opened)
        else:
            return


def moments() -> None:
    """A frame runs from the clock's tick to its painted result. Plain copies are timed between the beats."""
    for size, aim in _AIMS:
        for game_id in ("one-night", "expedition", "mafia"):
            with plain_copy(size) as copy, app_with(LARGEST_TABLES[game_id], size) as app:
                app.host.change_settings(motion=True)
                beats, copies = zip(*((beat, typical(copy.repaint, 5)) for beat in _beats(app, game_id)), strict=True)
            busiest, plain, firsts = max(beats), median(copies), [beat.first for beat in beats]
            frame = f"{busiest.frame:.1f} ms a frame, {against(busiest.frame / plain, aim)}"
            print(f"the busiest of {len(beats)} beats of {game_id} at {size.height()} lines ({busiest.name}): {frame}")
            first = f"median {median(firsts):.0f} ms, at most {max(firsts):.0f} ms"
            print(f"  a plain copy: {plain:.2f} ms; a beat's first picture: {first}")


class _TwelveCards(Screen):
    """A page filled by twelve cards."""

    def build(self) -> None:
        faces = cycle(map(plain_face, ("werewolf", "seer", "robber", "troublemaker", "villager")))
        for name, cell in zip(_CARD_NAMES, self.room.inset(MARGIN).cells(6, 2), strict=True):
            self.place(card_picture(next(faces), name=name), cell.fitted(CARD_RATIO))


def cards() -> None:
    """Twelve turn at once, forty times. Plain copies are timed between the turns."""
    with plain_copy(FULL_HD) as copy, app_with(5) as app:
        app.host.change_settings(motion=True)
        app.host.show(_TwelveCards(app.host))
        app.settle()
        frames, copies = list[float](), list[float]()
        for _ in range(40):
            app.screen.play(*map(Flip, _CARD_NAMES))
            app.settle()
            while app.window.motion.is_moving:
                frames.append(milliseconds(partial(app.wait, FRAME_SECONDS)))
            copies.append(typical(copy.repaint))
    frame, plain = median(frames), median(copies)
    print(f"twelve cards turn at once at 1080p: {frame:.1f} ms a frame, {against(frame / plain, 20)}")
    print(f"  a plain copy: {plain:.2f} ms")
