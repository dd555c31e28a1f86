"""The dials that change the balance, and the switch to the classic rules."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.demon_king.setup import (
    KING_BUYS,
    KING_HP_SETS,
    KNIGHT_HP_SETS,
    MOST_PENALTY,
    MOST_ROUNDS,
    Settings,
    falling_penalty,
)
from gui.kit.controls import Button, Look, Switch, stepper
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import CAPTION, TOP_LEFT
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.text import Text

_WIDTH = 860
_PENALTIES = [falling_penalty(first) for first in range(MOST_PENALTY + 1)]
_ROUND_LIMITS = (1, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, MOST_ROUNDS)


def _penalty(penalty: Sequence[int]) -> str:
    return f"{penalty[0]}, {penalty[1]} … {penalty[-1]}" if len(penalty) > 3 else ", ".join(map(str, penalty)) or "0"


def dials_summary(text: Text, dials: Settings, players: int) -> str:
    limit = text("demon-king-setup-sum-limit", count=dials.round_limit)
    if dials.classic:
        return f"{text('demon-king-setup-classic-about')}\n{limit}"
    king, knight = (sum(dials.hit_points(players, of_king=of_king)) for of_king in (True, False))
    return "\n".join(
        (
            text("demon-king-setup-sum-king", count=king),
            text("demon-king-setup-sum-knights", count=knight),
            text("demon-king-setup-sum-buys", count=dials.king_buys),
            text("demon-king-setup-sum-penalty", penalty=_penalty(dials.king_penalty)),
            limit,
        )
    )


class DialsScreen(Overlay):
    """The page on which the dials are turned."""

    def __init__(
        self, host: Host, dials: Settings, players: int, on_change: Callable[[Settings], None], *, offers_classic: bool
    ) -> None:
        super().__init__(host)
        self.game_id = "demon-king"
        self._dials, self._players, self._on_change = dials, players, on_change
        self._offers_classic = offers_classic

    def build(self) -> None:
        text, dials = self.text, self._dials
        _, body, foot = self.heading(text("demon-king-setup-dials"))
        body, foot = (row.centred(_WIDTH) for row in (body, foot))
        cells = self.panel(body).down(5 + self._offers_classic)
        if self._offers_classic:
            label, about = text("demon-king-setup-classic"), text("demon-king-setup-classic-about")
            self.place(Switch("classic", label, dials.classic, lambda on: self._set(classic=on), about), cells.pop(0))
        rows: list[tuple[str, Sequence[Any], Any]] = [
            ("knight_hp_sets", KNIGHT_HP_SETS, dials.knight_hp_sets),
            ("king_hp_sets", KING_HP_SETS, dials.king_sets(self._players)),
            ("king_buys", KING_BUYS, dials.king_buys),
            ("king_penalty", _PENALTIES, dials.king_penalty),
            ("round_limit", _ROUND_LIMITS, dials.round_limit),
        ]
        for row, cell in zip(rows[-1:] if dials.classic else rows, cells, strict=False):
            self._place_dial(*row, cell)
        reset = Button("as-written", text("demon-king-setup-as-written"), lambda: self._set(**dict(Settings())))
        self.place_buttons(
            self.place_buttons(foot, reset, from_left=True), Button("done", text("done"), self.escape, Look.GOLD)
        )

    def _place_dial(self, field: str, values: Sequence[Any], value: Any, room: Box) -> None:
        name, (row, note) = field.replace("_", "-"), room.rows(CONTROL - GAP, FILL)
        worded: Callable[[Any], str] = _penalty if field == "king_penalty" else str
        label, about = self.text(f"demon-king-setup-dial-{name}"), self.text(f"demon-king-setup-dial-{name}-about")
        self.place(stepper(name, label, values, value, worded, lambda new: self._set(**{field: new})), row)
        self.label(about, CAPTION.but(bold=False, align=TOP_LEFT), note.inset(GAP * 1.5, 0))

    def _set(self, **changes: Any) -> None:
        if changes.get("king_hp_sets") == self._players:
            changes["king_hp_sets"] = None  # As written, which goes on following the number of players.
        self._dials = self._dials.model_copy(update=changes)
        self._on_change(self._dials)
        self.rebuild()
