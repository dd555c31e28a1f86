"""The dials in a few lines, with the buttons that turn them and the lab's verdict on them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.demon_king.lab import as_written
from engine.demon_king.setup import DRAFT, PERSON, DemonKingSetup, Settings
from gui.demon_king.cards.art import KING_COLOUR
from gui.demon_king.setup.dials import DialsScreen, dials_summary
from gui.demon_king.setup.lab_run import LabRun
from gui.kit.area import Drawing, Panel
from gui.kit.controls import Button
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import BODY, CAPTION, GOLD, HEADING, INK, LEFT, LINE, MOON, NOTE, TOP_LEFT, VILLAGE, WARNING
from gui.table.screen import Screen
from gui.table.setup_screen import SIDE_WIDTH, SIDE_X
from gui.text import Text

_POLL_SECONDS = 0.1
_X, _WIDTH = SIDE_X + 18, SIDE_WIDTH - 36
_HALF = _WIDTH / 2 + 4
_VERDICT = (_X, 414, _WIDTH, 140)


class LabPanel:
    """The panel of the dials and the lab.

    It outlives the rebuilds of its `screen`. `to_judge` gives the table when the lab is asked.
    """

    def __init__(
        self, screen: Screen, dials: Settings, to_judge: Callable[[], DemonKingSetup], *, offers_classic: bool
    ) -> None:
        self.dials = dials
        self._screen, self._to_judge, self._offers_classic = screen, to_judge, offers_classic
        self._run: LabRun | None = None
        self._busy = False
        self._progress: Drawing | None = None
        self._alarm = screen.host.clock.alarm(screen, self._poll)

    @property
    def searching(self) -> bool:
        """Whether the dials are about to change."""
        return self._run is not None and self._run.even and self._busy

    def _stop(self) -> None:
        if self._run:
            self._run.cancel()
        self._run, self._busy = None, False

    def interrupt(self) -> None:
        """Stop a run, but keep a verdict."""
        if self._busy:
            self._stop()

    def place(self, players: int, table: DemonKingSetup | Message) -> None:
        """`table` is the present one, or why there is none. A verdict on any other is dropped."""
        screen, text, dials = self._screen, self._screen.text, self.dials
        if self._run and self._run.setup != table:
            self._stop()
        screen.place(Panel(), SIDE_X, 220, SIDE_WIDTH, 404)
        screen.label(dials_summary(text, dials, players), NOTE.but(align=TOP_LEFT), _X, 282, _WIDTH, 128)
        turn = Button("dials", text("demon-king-setup-dials"), partial(self._open_dials, players), icon="tune")
        if dials.classic:
            screen.label(text("demon-king-setup-classic"), HEADING.but(align=LEFT), _X, 230, _WIDTH, 42)
            screen.place(turn, _X - 4, 556, 2 * _HALF, 56)
            return
        run, refusal = self._run, text(table) if isinstance(table, Message) else ""
        even = bool(run and run.even and (self._busy or run.result))
        written = dials == as_written(dials) and not even
        back = Button("rules-as-written", text("demon-king-setup-as-written"), self._turn_back, picked=written)
        search = partial(self._ask, even=True)
        screen.place(back, _X - 4, 228, _HALF, 50)
        fair = Button("even-fight", text("demon-king-lab-even"), search, refusal=refusal, picked=even)
        screen.place(fair, _X - 4 + _HALF, 228, _HALF, 50)
        self._place_verdict(players, drafted=isinstance(table, DemonKingSetup) and table.kingdom == DRAFT)
        if self._busy:
            lab = Button("lab", text("demon-king-lab-cancel"), self._cancel, icon="close")
        else:
            lab = Button("lab", text("demon-king-lab-test"), self._ask, icon="flask", refusal=refusal)
        screen.place(lab, _X - 4, 556, _HALF, 56)
        screen.place(turn, _X - 4 + _HALF, 556, _HALF, 56)

    def _place_verdict(self, players: int, *, drafted: bool) -> None:
        screen, text = self._screen, self._screen.text
        if self._run:
            picture = Drawing(partial(_draw_run, text, self._run), " ".join(_words_of(text, self._run)))
            self._progress = screen.place(picture, *_VERDICT)
        elif advice := DemonKingSetup(seats=(PERSON,) * players, settings=self.dials).advice():
            words = f"{text(advice)} {text('demon-king-setup-advice')}"
            screen.label(words, BODY.but(size=18, colour=GOLD, align=TOP_LEFT), *_VERDICT)
        else:
            about = text("demon-king-lab-about-draft" if drafted else "demon-king-lab-about")
            screen.label(about, NOTE.but(align=TOP_LEFT), *_VERDICT)

    def _open_dials(self, players: int) -> None:
        host = self._screen.host
        host.open_overlay(DialsScreen(host, self.dials, players, self._turn_to, offers_classic=self._offers_classic))

    def _turn_to(self, dials: Settings) -> None:
        self.dials = dials
        self._screen.rebuild()

    def _turn_back(self) -> None:
        self._stop()
        self._turn_to(as_written(self.dials))

    def _cancel(self) -> None:
        self._stop()
        self._screen.rebuild()

    def _ask(self, *, even: bool = False) -> None:
        self._stop()
        self._run, self._busy = LabRun(self._to_judge(), even=even), True
        self._screen.destroyed.connect(lambda _=None, cancel=self._run.cancel: cancel())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._run.cancel)
        self._alarm.set(_POLL_SECONDS)
        self._screen.rebuild()

    def _poll(self) -> None:
        run = self._run
        if run is None or self._progress is None:
            return
        if run.running:
            self._alarm.set(_POLL_SECONDS)
            self._progress.setAccessibleName(" ".join(_words_of(self._screen.text, run)))
            self._progress.update()
            return
        self._busy = False
        dials = run.result.settings if run.result else self.dials
        run.setup = run.setup.model_copy(update={"settings": dials})
        self._turn_to(dials)


def _words_of(text: Text, run: LabRun) -> tuple[str, str]:
    """A headline, and the line below it."""
    if run.running:
        progress = text("demon-king-lab-progress", games=run.latest.estimate.games, most=run.most_games)
        if not run.even:
            return text("demon-king-lab-playing"), progress
        return text("demon-king-lab-searching", number=run.trials), f"{progress}\n{text('demon-king-lab-patience')}"
    if run.result is None:
        return "", text("demon-king-lab-failed" if run.failed else "demon-king-lab-none")
    estimate = run.result.estimate
    low, high = (round(100 * end) for end in estimate.interval)
    length = "demon-king-lab-length-draft" if run.setup.kingdom == DRAFT else "demon-king-lab-length"
    return (
        text("demon-king-lab-chance", chance=round(100 * estimate.chance), low=low, high=high),
        text(length, rounds=round(estimate.rounds), games=estimate.games),
    )


def _draw_run(text: Text, run: LabRun, painter: QPainter, box: QRectF) -> None:
    """The bar shows the progress, and then the King's share with its interval."""
    (title, detail), width = _words_of(text, run), box.width()
    if not title:
        draw_text(painter, box, detail, BODY.but(size=18, colour=WARNING, align=TOP_LEFT))
        return
    draw_text(painter, QRectF(0, 0, width, 34), title, BODY.but(size=22, bold=True, colour=GOLD, align=LEFT, least=14))
    result = None if run.running else run.result
    share = result.estimate.chance if result else run.latest.estimate.games / run.most_games
    draw_box(painter, QRectF(0, 40, width, 14), 7, VILLAGE if result else INK, LINE, 1)
    if share:
        draw_box(painter, QRectF(0, 40, max(14, width * share), 14), 7, KING_COLOUR if result else GOLD, None)
    if result:
        low, high = result.estimate.interval
        draw_box(painter, QRectF(width * low, 36, width * (high - low), 22), 3, None, MOON, 2)
    draw_text(painter, QRectF(0, 64, width, box.height() - 64), detail, CAPTION.but(size=17, align=TOP_LEFT))
