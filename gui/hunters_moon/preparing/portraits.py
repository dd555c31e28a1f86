"""The choice of a sheet's portrait."""

from functools import partial

from engine.hunters_moon.data import BEAST_PORTRAITS, HUNTER_PORTRAITS
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.sheets import with_portraits
from gui.hunters_moon.art import sheet_face
from gui.hunters_moon.campaign.editor import EditorOfASheet
from gui.kit.area import Area
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import GAP, Box
from gui.table.widgets.cards import CardButton

_WIDEST = 260


class PortraitPicker(EditorOfASheet):
    """The eight hunters or the six beasts, to pick one from. A foe that is no beast may look like any."""

    def title(self) -> str:
        return self.text(name_of("field", "portrait"))

    def hint(self) -> str:
        return self.say("pick-one")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        sheet = self.opened.drawn(self._id)
        portraits = HUNTER_PORTRAITS * (not sheet.is_beast) + BEAST_PORTRAITS * (not sheet.is_hunter)
        cells = body.joined(foot).grid(len(portraits), (_WIDEST, _WIDEST * CARD_RATIO), keep_shape=True)
        for portrait, cell in zip(portraits, cells, strict=True):
            face = sheet_face(sheet.model_copy(update={"portrait": portrait}), self.text(name_of("portrait", portrait)))
            button = CardButton(
                f"portrait-{portrait}", face, partial(self._pick, portrait), picked=portrait == sheet.portrait
            )
            area.place(button, cell.inset(GAP / 2).fitted(CARD_RATIO))

    def _pick(self, portrait: str) -> None:
        """The others keep the portraits that they had by default."""
        self.opened.change(lambda campaign: campaign.edited(sheets=with_portraits(campaign.sheets)))
        self.write(portrait=portrait)
        self.escape()
