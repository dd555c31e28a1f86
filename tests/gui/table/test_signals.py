"""PySide misses a signal of a second base class, adds it late, and then calls one slot in place of another."""

from PySide6.QtCore import Signal

from engine.games import GAME_IDS
from gui.shell.games import load_ui
from gui.table.screen import Screen


def family_of(kind):
    return {kind}.union(*map(family_of, kind.__subclasses__()))


def test_qt_knows_every_signal_of_every_screen_from_the_start():
    for game_id in GAME_IDS:
        load_ui(game_id)
    unknown = []
    for kind in family_of(Screen):
        meta = kind.staticMetaObject
        known = {meta.method(index).name().data().decode() for index in range(meta.methodCount())}
        signals = {name for base in kind.__mro__ for name, value in vars(base).items() if isinstance(value, Signal)}
        unknown += [f"{kind.__name__}.{name}" for name in signals - known]

    assert unknown == []
