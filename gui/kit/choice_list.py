"""A list of any length with one row chosen. It is a single control, so the arrows walk it and Tab leaves it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.kit.area import Scaled, paint_safely
from gui.kit.controls import draw_list_item
from gui.kit.drawing.shapes import draw_box
from gui.kit.pressable import KEYBOARD_IN_USE
from gui.kit.scroller import make_bare, style_bar
from gui.kit.theme import TEXT

_ROW = 46
_ALONG_THE_LIST = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)
_Index = QModelIndex | QPersistentModelIndex


class ChoiceList(QListView, Scaled):
    """A list with one row chosen. Each row is its words and its icon. `on_choose` gets a row's number."""

    def __init__(
        self, name: str, label: str, rows: Sequence[tuple[str, str]], chosen: int, on_choose: Callable[[int], None]
    ) -> None:
        super().__init__()
        self.rows = rows
        self.setObjectName(name)
        self.setAccessibleName(label)
        make_bare(self)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_RowPainter(self))
        self._words = QStringListModel([words for words, _ in rows], self)
        self.setModel(self._words)
        self.setCurrentIndex(self._words.index(chosen))
        self.selectionModel().currentRowChanged.connect(lambda index: on_choose(index.row()))

    def rescaled(self) -> None:
        style_bar(self, self.unit)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def clear_secrets(self) -> None:
        self.selectionModel().blockSignals(True)
        self._words.setStringList([])
        self.rows = ()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ALONG_THE_LIST:
            super().keyPressEvent(event)
        else:
            event.ignore()


class _RowPainter(QStyledItemDelegate):
    """The painter of a `ChoiceList`'s rows."""

    def _list(self) -> ChoiceList:
        owner = self.parent()
        assert isinstance(owner, ChoiceList)
        return owner

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, round(_ROW * self._list().unit))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        owner, place = self._list(), option.rect
        box, picked = QRectF(0, 0, owner.box.width() - 14, _ROW), index.row() == owner.currentIndex().row()

        def draw(painter: QPainter) -> None:
            words, icon = owner.rows[index.row()]
            draw_list_item(painter, box, words, icon, picked, bool(option.state & QStyle.StateFlag.State_MouseOver))
            if picked and owner.hasFocus() and owner.window().property(KEYBOARD_IN_USE):
                draw_box(painter, box, 12, None, TEXT, 2.5)

        painter.save()
        painter.translate(place.topLeft())
        paint_safely(painter, owner.unit, draw)
        painter.restore()
