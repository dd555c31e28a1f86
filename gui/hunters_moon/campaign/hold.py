"""The hold that comes before a campaign's secrets."""

from engine.hunters_moon.fields import Words
from gui.hunters_moon.art import GAME_ID, say
from gui.hunters_moon.campaign.opened import phrase
from gui.kit.controls import IconButton
from gui.kit.drawing.typeset import elided
from gui.kit.pressable import Action
from gui.kit.theme import BODY, MUTED, TITLE
from gui.table.host import Host
from gui.table.secrets.hold import HoldScreen


class CampaignHold(HoldScreen):
    """A public screen that names a campaign, and opens it for the game master by the hold."""

    game_id = GAME_ID

    def __init__(self, host: Host, title: Words, on_open: Action) -> None:
        super().__init__(host)
        self._title, self._on_open = title, on_open

    def opened(self) -> None:
        self._on_open()

    def escape(self) -> None:
        self.host.open_setup(GAME_ID)

    def build(self) -> None:
        text = self.text
        self.top_bar(IconButton("back", text("back"), self.escape, "arrow-left"), text(f"game-{GAME_ID}"))
        self.label(elided(say(text, self._title), TITLE, 1100), TITLE, 90, 90, 1100, 70)
        self.label(text(phrase("holds-secrets")), BODY.but(colour=MUTED), 140, 164, 1000, 60)
        self.place_hold("eye", "hunters-moon-hunt-hold", text("curtain-open"), 270, 560)
