"""What a screen reader is told of our own widgets, which Qt would otherwise call fillers and enabled buttons."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget

from gui.kit.area import Piece
from gui.kit.pressable import Pressable


class _AccessiblePressable(QAccessibleWidget):
    """A button that reports a refusal as disabled. Qt's own disabled widgets cannot take the focus to say why."""

    def state(self) -> QAccessible.State:
        state, button = super().state(), self.object()
        if isinstance(button, Pressable):
            state.disabled = bool(button.refusal)
            state.checkable, state.checked = button.isCheckable(), button.isChecked()
        return state

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction(), QAccessibleActionInterface.setFocusAction()]

    def doAction(self, name: str) -> None:
        if name == QAccessibleActionInterface.pressAction() and isinstance(button := self.object(), Pressable):
            button.press()
        else:
            super().doAction(name)


def _interface_of(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, Pressable):
        return _AccessiblePressable(
            widget, QAccessible.Role.CheckBox if widget.isCheckable() else QAccessible.Role.Button
        )
    return QAccessibleWidget(widget, QAccessible.Role.StaticText) if isinstance(widget, Piece) else None


@cache
def describe_widgets_to_screen_readers() -> None:
    QAccessible.installFactory(_interface_of)
