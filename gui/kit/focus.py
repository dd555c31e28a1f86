"""Arrow keys move the focus to the nearest control in their direction."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QWidget

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_BY_TAB = (Qt.FocusPolicy.StrongFocus, Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.WheelFocus)


def takes_focus(widget: QWidget, within: QWidget) -> bool:
    return bool(widget.objectName()) and widget.focusPolicy() in _BY_TAB and widget.isVisibleTo(within)


def focusable(within: QWidget) -> list[QWidget]:
    return [widget for widget in within.findChildren(QWidget) if takes_focus(widget, within)]


def neighbour(within: QWidget, start: QWidget, direction: tuple[int, int]) -> QWidget | None:
    def box(widget: QWidget) -> QRectF:
        return QRectF(widget.mapTo(within, QPointF(0, 0)), widget.size().toSizeF())

    here, (across, down) = box(start), direction

    def distance(widget: QWidget) -> float | None:
        there = box(widget)
        offset = there.center() - here.center()
        ahead = offset.x() * across + offset.y() * down
        aside = abs(offset.y() if across else offset.x())
        overlap = (here.height() + there.height() if across else here.width() + there.width()) / 2
        reach = min(here.width(), there.width()) if across else min(here.height(), there.height())
        return ahead + 2 * max(0, aside - overlap) + aside * 1.2 if ahead > reach / 3 else None

    ranked = {widget: far for widget in focusable(within) if (far := distance(widget)) is not None}
    return min(ranked, key=ranked.__getitem__, default=None)
