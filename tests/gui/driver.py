"""The tests' driver. Nobody watches its window, so it paints each thing once, and not again after every press."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from gui.driver import AppDriver
from gui.kit.area import Area, Label, Scaled
from gui.kit.theme import TextSize

_PAINT_NOW = QEvent.Type.UpdateRequest
_painted = set()


class _NoRepaints(QObject):
    """Swallows a window's requests to be painted."""

    def eventFilter(self, watched, event):
        return event.type() == _PAINT_NOW


def looks_of(widget):
    """What tells one picture from another, as far as clipped text goes. A widget's name says all of its words."""
    own = vars(widget)
    style = own.get("_style") or getattr(own.get("_draw"), "__code__", None)
    return type(widget), style, widget.accessibleName(), widget.accessibleDescription(), widget.box.getRect()


class QuickDriver(AppDriver):
    """Clipped text and an error in painting still fail the first test that shows them. `picture` paints it all."""

    paints = True
    """Off in a tour whose screens `check_fit` paints whole."""
    _filter = None
    _met = frozenset()

    def settle(self):
        if self._filter is None:
            self._filter = _NoRepaints(self.window)
            self.window.installEventFilter(self._filter)
        if self.paints and self.window.isVisible():
            self._paint_what_is_new()
        super().settle()

    def close(self):
        self.window.removeEventFilter(self._filter)
        super().close()

    def _paint_what_is_new(self):
        text, widgets = self.host.text, self.window.findChildren(QWidget)
        for widget in widgets:
            if widget not in self._met and isinstance(widget, Scaled) and not isinstance(widget, Area):
                looks = text.language, text.second, TextSize.larger, looks_of(widget)
                if looks not in _painted and widget.isVisible():
                    _painted.add(looks)
                    widget.grab()
        self._met = frozenset(widget for widget in widgets if type(widget) is not Label)  # A label can `say` more.
