"""Asking for a file: the system's own dialog or, on a desktop that has none, Qt's in the app's colours."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QStandardPaths, QTranslator
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QFileDialog

from gui.kit.drawing.fonts import font
from gui.kit.theme import DUSK, GOLD, INK, LINE, MUTED, PANEL, RAISED, TEXT

_STYLE = f"""
QWidget {{ background: {DUSK}; color: {TEXT}; selection-background-color: {GOLD}; selection-color: {INK} }}
QAbstractItemView, QLineEdit, QComboBox {{
    background: {INK}; border: 1px solid {LINE}; border-radius: 8px; padding: 6px }}
QHeaderView {{ border: none; padding: 0 }}
QHeaderView::section {{ background: {INK}; color: {MUTED}; border: none; padding: 4px }}
QComboBox::drop-down {{ border: none }}
QPushButton {{ background: {PANEL}; border: 1px solid {LINE}; border-radius: 16px; padding: 8px 26px }}
QPushButton:default {{ background: {GOLD}; color: {INK} }}
QPushButton:disabled {{ background: {PANEL}; color: {MUTED} }}
QToolButton {{ background: {RAISED}; border: none; border-radius: 6px; padding: 6px }}
"""


@dataclass(frozen=True)
class FileRequest:
    """A request for a file: one to write if it has a `name` to suggest, else one to read. `kind` is in `language`."""

    title: str
    kind: str
    suffix: str
    language: str
    name: str = ""


def choose_file(request: FileRequest) -> Path | None:
    translator = QTranslator()
    if translator.load(f"qtbase_{request.language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QApplication.installTranslator(translator)
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    folder = documents if documents.is_dir() else Path.home()
    dialog = QFileDialog(
        QApplication.activeWindow(), request.title, str(folder), f"{request.kind} (*.{request.suffix})"
    )
    dialog.setFont(font(16))
    dialog.setPalette(QPalette(QColor(PANEL), QColor(DUSK)))
    dialog.setStyleSheet(_STYLE)
    for label in (QFileDialog.DialogLabel.LookIn, QFileDialog.DialogLabel.FileType):
        dialog.setLabelText(label, " ")  # Qt has no Korean for these, and they say nothing needed.
    dialog.resize(860, 520)
    if request.name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(request.suffix)
        dialog.selectFile(f"{request.name}.{request.suffix}")
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    QApplication.removeTranslator(translator)
    return Path(chosen[0]) if chosen else None
