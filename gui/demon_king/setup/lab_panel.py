"""The dials in a few lines, with the buttons that turn them and the lab's verdict on them."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.demon_king.kingdoms import Dials, even_dials, fair_settings, level_of, name_of
from engine.demon_king.lab import as_written
from engine.demon_king.lab_run import LabRun
from engine.demon_king.setup import DRAFT, PERSON, DemonKingSetup, Settings
from gui.demon_king.cards.art import KING_COLOUR
from gui.demon_king.setup.dials import DialsScreen, dials_summary
from gui.kit.area import Drawing
from gui.kit.controls import Button
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import (
    FINE_PRINT,
    GOLD,
    GOOD,
    HEADING,
    INK,
    LEFT,
    LINE,
    NAME,
    NOTE,
    TOP_LEFT,
    VILLAGE,
    WARNING,
)
from gui.table.screen import Screen
from gui.text import Text

_POLL_SECONDS = 0.1
_AFTER_THE_DRAFT = Message("demon-king-lab-about-draft")
"""Strategists plan for seconds, so they cannot play hundreds of different drafts."""
_WORDS = NOTE.but(align=TOP_LEFT, least=FINE_PRINT)


class LabPanel:
    """The panel of the dials and the lab.

    It outlives the rebuilds of its `screen`. `to_judge` gives the table when the lab is asked. Until they
    are turned, `fair` dials follow the kingdom, the number of players and the bots' level.
    """

    def __init__(
        self, screen: Screen, dials: Settings, to_judge: Callable[[], DemonKingSetup], *, offers_classic: bool
    ) -> None:
        self.dials, self.fair = dials, False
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

    def follow(self, piles: Collection[str], players: int, level: str) -> None:
        if self.fair and not self.dials.classic:
            self.dials = fair_settings(piles, players, self.dials.round_limit, level)

    def place(self, players: int, table: DemonKingSetup | Message, room: Box) -> None:
        """`table` is the present one, or why there is none. A verdict on any other is dropped."""
        screen, text, dials = self._screen, self._screen.text, self.dials
        if self._run and self._run.setup != table:
            self._stop()
        top, summary, verdict, foot = screen.panel(room).rows(CONTROL, FILL, FILL * 1.1, CONTROL, gap=GAP / 2)
        screen.label(dials_summary(text, dials, players), _WORDS, summary)
        turn = Button("dials", text("demon-king-setup-dials"), partial(self._open_dials, players), icon="tune")
        if dials.classic:
            screen.label(text("demon-king-setup-classic"), HEADING.but(align=LEFT), top)
            screen.place(turn, foot)
            return
        if isinstance(table, DemonKingSetup) and table.kingdom == DRAFT:
            table = _AFTER_THE_DRAFT
        run, refusal = self._run, text(table) if isinstance(table, Message) else ""
        measured = None if isinstance(table, Message) else _measured_for(table)
        even = bool(run and run.even and (self._busy or run.result)) or bool(measured and self.fair)
        written = dials == as_written(dials) and not even
        back = Button("rules-as-written", text("demon-king-setup-as-written"), self._turn_back, picked=written)
        find = partial(self._take_measured, measured, players) if measured else partial(self._ask, even=True)
        fair = Button("even-fight", text("demon-king-lab-even"), find, refusal=refusal, picked=even)
        if self._busy:
            lab = Button("lab", text("demon-king-lab-cancel"), self._cancel, icon="close")
        else:
            lab = Button("lab", text("demon-king-lab-test"), self._ask, icon="flask", refusal=refusal)
        cells = [cell for row in (top, foot) for cell in row.inset(-GAP / 2, 0).across(2)]
        for button, cell in zip((back, fair, lab, turn), cells, strict=True):
            screen.place(button, cell)
        if run:
            self._progress = screen.place(
                Drawing(partial(_draw_run, text, run), " ".join(_words_of(text, run))), verdict
            )
        elif measured and self.fair:
            words = text("demon-king-lab-measured", count=players, rounds=measured.rounds)
            screen.label(words, _WORDS.but(colour=GOOD, bold=True), verdict)
        elif table == _AFTER_THE_DRAFT:
            screen.label(refusal, _WORDS, verdict)
        elif advice := DemonKingSetup(seats=(PERSON,) * players, settings=dials).advice():
            screen.label(f"{text(advice)} {text('demon-king-setup-advice')}", _WORDS.but(colour=GOLD), verdict)
        else:
            screen.label(text("demon-king-lab-about"), _WORDS, verdict)

    def _open_dials(self, players: int) -> None:
        host = self._screen.host
        host.open_overlay(DialsScreen(host, self.dials, players, self._turn_to, offers_classic=self._offers_classic))

    def _turn_to(self, dials: Settings) -> None:
        self.fair &= self.dials == dials.model_copy(update={"round_limit": self.dials.round_limit})
        self.dials = dials
        self._screen.rebuild()

    def _take_measured(self, measured: Dials, players: int) -> None:
        self._stop()
        self.dials, self.fair = measured.settings(players, self.dials.round_limit), True
        self._screen.rebuild()

    def _turn_back(self) -> None:
        self._stop()
        self.fair = False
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


def _measured_for(table: DemonKingSetup) -> Dials | None:
    name = name_of(table.kingdom)
    return even_dials(name, table.players, level_of(table.seats)) if name else None


def _words_of(text: Text, run: LabRun) -> tuple[str, str]:
    """A headline, and the line below it."""
    if run.running:
        progress = text("demon-king-lab-progress", games=run.latest.estimate.games, most=run.most_games)
        if not run.latest.estimate.games:
            return text("demon-king-lab-planning"), ""
        if not run.even:
            return text("demon-king-lab-playing"), progress
        return text("demon-king-lab-searching", number=run.trials), f"{progress}\n{text('demon-king-lab-patience')}"
    if run.result is None:
        return "", text("demon-king-lab-failed" if run.failed else "demon-king-lab-none")
    estimate = run.result.estimate
    return (
        text(f"demon-king-lab-verdict-{estimate.verdict}"),
        text("demon-king-lab-length", tenths=round(10 * estimate.chance), rounds=round(estimate.rounds)),
    )


def _draw_run(text: Text, run: LabRun, painter: QPainter, box: Box) -> None:
    """The bar shows the progress, and then the King's share."""
    title, detail = _words_of(text, run)
    if not title:
        draw_text(painter, box, detail, _WORDS.but(colour=WARNING))
        return
    head, bar, rest = box.rows(NAME.height(), 2 * GAP, FILL, gap=GAP)
    draw_text(painter, head, title, NAME.but(colour=GOLD, align=LEFT))
    result = None if run.running else run.result
    share = result.estimate.chance if result else run.latest.estimate.games / run.most_games
    draw_box(painter, bar, GAP, VILLAGE if result else INK, LINE, 1)
    if share:
        draw_box(painter, bar.left_part(max(bar.height(), bar.width() * share)), GAP, KING_COLOUR if result else GOLD)
    draw_text(painter, rest, detail, _WORDS.but(bold=True))
