"""What happens after an error that nobody foresaw: a closed curtain, plain words and a log."""

import traceback
from contextlib import closing
from datetime import datetime
from importlib.metadata import version
from logging import LogRecord, makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from engine.core.messages import Message
from gui.kit.controls import Button, Look
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, FILL, GAP, MARGIN, SIDE
from gui.kit.pressable import Action
from gui.kit.theme import BANNER, LEAD, NOTE
from gui.table.host import Host
from gui.table.screen import DISPLAY_HEADLINE, Screen, headline
from gui.table.secrets.hold import MOON_SIDE, place_moon

_LARGEST_LOG = 2**20


class _ErrorLog(RotatingFileHandler):
    """A log file whose failure is raised, so that the screen does not point to a log that was not written."""

    def handleError(self, record: LogRecord) -> None:
        raise


def write_log(path: Path, error: BaseException, now: datetime) -> bool:
    """Note the error's kind and where it arose. Its own words are left out, since they may name somebody's card."""
    frames = traceback.extract_tb(error.__traceback__)
    places = "".join(f"\n  {'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno}" for frame in frames)
    entry = f"{now:%Y-%m-%d %H:%M:%S} moontable {version('moontable')}: {type(error).__name__}{places}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_ErrorLog(path, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8")) as log:
            log.emit(makeLogRecord({"msg": entry}))
    except OSError:
        return False
    return True


class TroubleScreen(Screen):
    """The screen after an unforeseen error. It offers to go on from the last save."""

    def __init__(self, host: Host, log: Path | None, on_continue: Action | None) -> None:
        super().__init__(host)
        self._log, self._on_continue = log, on_continue

    def escape(self) -> None:
        self.host.go_home()

    def build(self) -> None:
        text = self.text
        page = self.room.centred(width=3 * SIDE).inset(0, 2 * MARGIN)
        sky, title, about, log, foot = page.rows(FILL, DISPLAY_HEADLINE, LEAD.height(3), NOTE.height(3), BAR, gap=GAP)
        place_moon(self, sky.centred(height=MOON_SIDE), "weather-cloudy")
        headline(self, text, Message("trouble-title"), title, BANNER)
        self.label(text("trouble-in-game" if self._on_continue else "trouble-outside"), LEAD, about)
        if self._log is not None:
            words = text("trouble-log", file=str(self._log))
            self.label(abridged(words, NOTE, log.width(), log.height()), NOTE, log)
        buttons = [Button("home", text("pause-leave"), self.escape, Look.PLAIN if self._on_continue else Look.GOLD)]
        if self._on_continue is not None:
            buttons.append(Button("continue", text("continue"), self._on_continue, Look.GOLD))
        for button, cell in zip(buttons, foot.across(len(buttons), SIDE), strict=True):
            self.place(button, cell)
