"""The page on which a house card is put together from parts. It words the rule as they are chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.core.messages import Message, RefusedError
from engine.mafia.draft import SetupDraft
from engine.mafia.house import EMBLEMS, LONGEST_NAME, WEIGHTS, HouseCard, Parts, house_card_id
from engine.mafia.roles import EFFECTS, SIDES
from gui.kit.area import Area
from gui.kit.controls import Button, Look, chips
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.field import Field
from gui.kit.layout import CONTROL, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, FINE_PRINT, LEFT, NOTE, TEXT, TOP_LEFT, WARNING
from gui.mafia.art import house_face, parts_in_words
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.cards import card_picture

_LABEL = 190


class _EmblemButton(Button):
    """An emblem that can be picked."""

    def words(self) -> str:
        return ""


class CardBuilder(Overlay):
    """The overlay that makes a new house card, or changes the one at `index`."""

    game_id = "mafia"

    def __init__(self, host: Host, draft: SetupDraft, index: int | None, on_kept: Callable[[], None]) -> None:
        super().__init__(host)
        self._draft, self._index, self._on_kept = draft, index, on_kept
        card = None if index is None else draft.house[index].card
        self._parts: dict[str, Any] = (card or Parts()).model_dump(include=set(Parts.model_fields))
        self._emblem = card.emblem if card else None
        self._words = (card.name, card.text) if card else ("", "")
        self._refusal: Message | None = None
        self._let_go = self._chosen(*self._words)
        """What may be left behind: it is as it was, or the screen has said what is the matter with it."""

    def first_focus(self) -> QWidget | None:
        return self._name

    def open_rules(self, page: str = "") -> None:
        super().open_rules(page or "house-cards")

    def escape(self) -> None:
        """What is chosen is kept if it makes a card. If it does not, the first try to leave says why."""
        if self._chosen(*self._typed()) == self._let_go:
            self.close_overlay()
        else:
            self._keep()

    def build(self) -> None:
        text = self.text
        _, body, foot = self.heading(text("mafia-house-new" if self._index is None else "mafia-house-edit"))
        side, room = body.columns(SIDE - 3 * GAP, FILL, gap=GAP)
        *rows, emblems = self.panel(room).rows(*[FILL] * 7, 2 * CONTROL - GAP, gap=GAP / 4)
        name, words = rows[0].centred(height=CONTROL).columns(FILL, FILL * 2, gap=GAP)
        self._name = self.place(Field("house-name", text("mafia-house-name"), self._words[0]), name)
        self._text = self.place(Field("house-text", text("mafia-house-text"), self._words[1]), words)
        self._name.returnPressed.connect(self._text.setFocus)
        self._text.returnPressed.connect(self._keep)
        yes_or_no = [(False, text("mafia-house-no")), (True, text("mafia-house-yes"))]
        actions = [(None, text("mafia-house-no-action")), *((each, text(f"mafia-use-{each}")) for each in EFFECTS)]
        choices: dict[str, Sequence[tuple[Any, str]]] = {
            "side": [(each, text(f"mafia-side-{each}")) for each in SIDES],
            "action": actions,
            "once": [(False, text("mafia-house-nightly")), (True, text("mafia-house-once"))],
            "seems_mafioso": yes_or_no,
            "last_shot": yes_or_no,
            "weight": [(weight, f"×{weight}") for weight in WEIGHTS],
        }
        for (part, options), row in zip(choices.items(), rows[1:], strict=True):
            self._place_part(part, options, row.centred(height=CONTROL))
        self._place_emblems(emblems)
        preview = self.place(Area(self._build_preview, side.size()), side)
        self._name.textChanged.connect(preview.rebuild)
        foot = self.place_buttons(foot, Button("house-keep", text("mafia-house-keep"), self._keep, Look.GOLD))
        style = BODY.but(colour=WARNING) if self._refusal else NOTE
        self.label(text(self._refusal or "mafia-house-about"), style.but(align=LEFT, least=FINE_PRINT), foot)

    def _place_part(self, part: str, options: Sequence[tuple[Any, str]], row: Box) -> None:
        name, (label, room) = part.replace("_", "-"), row.columns(_LABEL, FILL, gap=GAP)
        if part == "once" and self._parts["action"] is None:
            self.label(self.text("mafia-house-no-action-about"), NOTE.but(align=LEFT, least=FINE_PRINT), room)
            return
        self.label(self.text(f"mafia-house-part-{name}"), BODY.but(align=LEFT, least=FINE_PRINT), label)
        room = room.left_part(min(room.width(), _LABEL * len(options)))
        self.place(chips(name, options, self._parts[part], partial(self._choose, part)), room)

    def _place_emblems(self, room: Box) -> None:
        label, room = room.columns(_LABEL, FILL, gap=GAP)
        self.label(self.text("mafia-house-part-emblem"), BODY.but(align=LEFT, least=FINE_PRINT), label)
        emblems = (None, *EMBLEMS)
        for number, (emblem, cell) in enumerate(zip(emblems, room.cells(len(emblems) // 2, 2), strict=True)):
            said, pick = self.text("mafia-house-emblem", number=number), partial(self._pick_emblem, emblem)
            button = _EmblemButton(
                f"emblem-{number}", said, pick, icon=emblem or "account", picked=emblem == self._emblem
            )
            self.place(button.as_harmless(), cell.fitted())

    def _build_preview(self, area: Area) -> None:
        text, parts, name = self.text, Parts(**self._parts), self._name.text().strip()[:LONGEST_NAME]
        picture, rule = area.room.rows(FILL, FILL * 1.1, gap=GAP)
        card_id = house_card_id(min(len(self._draft.house), len(EMBLEMS) - 1) if self._index is None else self._index)
        face = house_face(card_id, name or "?", parts.side, self._emblem, text(f"mafia-side-{parts.side}"))
        area.place(card_picture(face), picture.fitted(CARD_RATIO))
        words = parts_in_words(text, parts.role) or text("mafia-house-plain")
        area.label(words, NOTE.but(colour=TEXT, align=TOP_LEFT, least=FINE_PRINT - 1), area.panel(rule))

    def _typed(self) -> tuple[str, str]:
        return self._name.typed(), self._text.typed()

    def _chosen(self, name: str, words: str) -> dict[str, Any]:
        return {**self._parts, "emblem": self._emblem, "name": name, "text": words}

    def _choose(self, part: str, value: object) -> None:
        self._parts[part], self._words, self._refusal = value, self._typed(), None
        self.rebuild()

    def _pick_emblem(self, emblem: str | None) -> None:
        self._emblem, self._words = emblem, self._typed()
        self.rebuild()

    def _keep(self) -> None:
        self._words = self._typed()
        try:
            self._draft.keep_house_card(HouseCard(**self._chosen(*self._words)), self._index)
        except RefusedError as error:
            self._refusal, self._let_go = error.message, self._chosen(*self._words)
            self.rebuild()
            return
        self._on_kept()
        self.close_overlay()
