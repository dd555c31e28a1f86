"""What every screen of a tour says, kept as text under `tests/gui/transcripts/`, so that a change is a diff.

`REWRITE_TRANSCRIPTS=1` writes the files anew. Read the diff before committing it.
"""

import os
from pathlib import Path

from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from gui.table.display import DisplayWindow
from gui.table.secrets.screen import SecretScreen
from tests.gui.playing import NAMES, on_the_display

FOLDER = Path(__file__).parent / "transcripts"


def line_of(widget):
    words = " / ".join(widget.accessibleName().split("\n"))
    if isinstance(widget, QLineEdit):
        return f"[{words}: {widget.text()}]"
    if not isinstance(widget, QAbstractButton):
        return words
    return f"[{words}]" + " picked" * widget.isChecked() + f" refused: {widget.refusal}" * bool(widget.refusal)


def said_by(root):
    """Sorted, so that moving a widget changes nothing. A line must therefore say whose mark it is."""
    shown = (widget for widget in root.findChildren(QWidget) if widget.isVisibleTo(root))
    return sorted(line_of(widget) for widget in shown if widget.accessibleName())


def transcript_of(app, tour, names=NAMES, *, every_display=False):
    lines, display = [], DisplayWindow()

    def look(name):
        app.screen.put_tip_away()
        lines.extend([f"# {name}", *said_by(app.screen)])
        if app.screen is on_the_display(app) or (every_display and isinstance(app.screen, SecretScreen)):
            display.follow(on_the_display(app))
            lines.extend(f"display: {line}" for line in said_by(display))
        lines.append("")

    tour(app, names, look)
    display.deleteLater()
    return "\n".join(lines)


def check_transcript(app, tour, name, names=NAMES, *, every_display=False):
    path, transcript = FOLDER / f"{name}.txt", transcript_of(app, tour, names, every_display=every_display)
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        FOLDER.mkdir(exist_ok=True)
        path.write_text(transcript, encoding="utf-8")
    kept = path.read_text(encoding="utf-8")
    assert transcript.splitlines() == kept.splitlines()
