"""How a hunt ended. It is drawn from the events alone, so the history can open it too."""

from itertools import zip_longest

from engine.core.messages import Message
from engine.hunters_moon.data import BEAST_PORTRAITS, HUNTER_PORTRAITS
from engine.hunters_moon.events import Concluded, Fate
from engine.hunters_moon.fields import name_of, words
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.art import COLOUR, emblem_of, portrait_file, say
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.campaign.tabs import open_campaign
from gui.hunters_moon.store import campaign_of
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.layout import Box
from gui.kit.theme import DISPLAY_NAME, GOLD, GOOD, MUTED, WARNING
from gui.table.result import RESULT, ResultScreen
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge

_MOST_FOES = 4
_MINOR = ("killer", "device")
_LARGEST_SEAT = 240, 400


class HuntEnding(ResultScreen[HuntSetup, HuntView]):
    """The result of a hunt, with each sheet's fate."""

    pages = (RESULT,)

    def title(self) -> Message:
        assert self.view.outcome is not None
        return Message(f"hunters-moon-hunt-end-{self.view.outcome.sides[0]}")

    def closing_buttons(self, look: Look) -> list[Button]:
        return [Button("campaign", self.text("hunters-moon-hunt-to-campaign"), self._back_to_the_campaign, look)]

    def build_result(self, area: Area, room: Box) -> None:
        for ending in self.view.all(Concluded)[-1:]:
            cast = list(zip_longest(ending.fates, ending.portraits[: len(ending.fates)]))
            foes = sorted((each for each in cast if each[0].kind != "hunter"), key=lambda each: each[0].kind in _MINOR)
            shown = [*(each for each in cast if each[0].kind == "hunter"), *foes[:_MOST_FOES]]
            for (fate, portrait), cell in zip(shown, room.grid(len(shown), _LARGEST_SEAT), strict=True):
                area.place(seat_widget(self._seat(fate, portrait, ending.mvp), style=DISPLAY_NAME), cell)

    def _seat(self, fate: Fate, portrait: str | None, mvp: str | None) -> SeatView:
        text, gone, is_foe = self.text, fate.state in ("dead", "retired"), fate.kind != "hunter"
        state = text(name_of("state", fate.state) if gone else "hunters-moon-hunt-survived")
        drawn = portrait if portrait in (*HUNTER_PORTRAITS, *BEAST_PORTRAITS) else None
        return SeatView(
            label=say(text, words(fate.name or fate.who)),
            has_card=True,
            face=CardFace(emblem_of(fate.kind), WARNING if is_foe else COLOUR, portrait=portrait_file(drawn)),
            notes=[state],
            colour=MUTED if gone else WARNING if is_foe else GOOD,
            badges=[Badge("trophy", GOLD, "MVP")] * (fate.who == mvp) + [Badge("skull")] * gone,
            framed=True,
            ringed=fate.who == mvp,
        )

    def _back_to_the_campaign(self) -> None:
        """Or to the list, if it has none."""
        host, campaign = self.host, campaign_of(self.host, self.view.setup)
        if campaign is None:
            self.do.open_setup()
        else:
            host.go_home()  # This leaves the hunt.
            open_campaign(OpenCampaign(host, campaign))
