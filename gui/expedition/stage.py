"""Wolf Expedition's laps: the table display keeps the track, and a practice visit has a card to play."""

from collections.abc import Sequence

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Visit
from engine.core.visits import DONE, OPEN
from engine.expedition.story import Expedition, track
from engine.expedition.table import Phase
from gui.expedition.art import mark
from gui.expedition.board import DISPLAY_SCENE, DISPLAY_TITLE_BOX, ExpeditionView, explain_on_display
from gui.expedition.seats import SeatLook, amulet_badges, place_display_seats, round_legend
from gui.expedition.track import Track
from gui.kit.area import Area
from gui.kit.pressable import Action
from gui.kit.theme import DISPLAY_BODY, DISPLAY_TITLE, GOLD
from gui.table.game_ui import AnyGameUi
from gui.table.host import Host
from gui.table.screen import headline
from gui.table.secrets.curtain import Curtain, lap_badges, visit_title
from gui.table.sitting import Sitting
from gui.table.stage import Stage
from gui.table.widgets.tokens import Badge

PRACTICE_DEAL = ("werewolf", "seer", "witch", "wanderer", "moonlight-wolf")
"""The Werewolf goes first. At a table of five it has the most to read, and without the token a real choice."""
_PRACTICE_TEAM = {"team": [0, 1, 2], "token": 1}


class TrackCurtain(Curtain):
    """A curtain whose table display keeps the track. `view` is the public one."""

    def __init__(self, stage: Stage, view: ExpeditionView, visit: Visit, on_open: Action) -> None:
        super().__init__(stage.host, stage.game_id, visit, stage.players, on_open, stage.pause, stage.take_notices())
        self._stage, self._view = stage, view
        self._rows = track(view.setup, view.events)

    def build_display(self, area: Area) -> None:
        text, players, visit, box = self.host.text, self._stage.players(), self._visit, DISPLAY_SCENE
        headline(area, text, Message("curtain-turn", name=self.player.name), DISPLAY_TITLE_BOX, DISPLAY_TITLE)
        under_way = self._under_way()
        current = under_way.stage.number if under_way else None
        area.place(Track(text, players, self._rows, current), box.x(), box.y(), box.width(), box.height())
        looks = [
            SeatLook(player, self._badges(seat), picked=seat == visit.seat, faded=seat not in visit.order)
            for seat, player in enumerate(players)
        ]
        shown = {badge for look in looks for badge in look.badges}
        place_display_seats(
            area, text, looks, [badge for badge in round_legend(text, self._view.setup) if badge in shown]
        )
        if self.public_notices:
            area.label(" ".join(map(text, self.public_notices)), DISPLAY_BODY.but(colour=GOLD), 60, 540, 1160, 122)
        else:
            explain_on_display(area, text(visit_title(self._stage.game_id, visit)))

    def _under_way(self) -> Expedition | None:
        state = self._view.state
        return self._rows[state.expedition - 1] if state.phase is Phase.CARDS else None

    def _badges(self, seat: Seat) -> list[Badge]:
        text, state = self.host.text, self._view.state
        leads = seat == state.leader and state.phase is not Phase.FINALE
        marks = [mark(text, "leader")] * leads + [mark(text, "token")] * (seat == state.token)
        # A seat has room for three.
        return [
            *(mark(text, "been") for _ in lap_badges(self._visit, seat)),
            *marks,
            *amulet_badges(text, self._rows, seat),
        ][:3]


class ExpeditionStage(Stage):
    """The controller of a game, which also takes a practice game to its first card."""

    def __init__(self, host: Host, ui: AnyGameUi, sitting: Sitting, notices: Sequence[Message]) -> None:
        super().__init__(host, ui, sitting, notices)
        if sitting.practice:
            for answer in (*(OPEN, DONE) * len(PRACTICE_DEAL), _PRACTICE_TEAM):
                sitting.answer(answer)

    def curtain_for(self, public: ExpeditionView, visit: Visit, on_open: Action) -> Curtain:
        return TrackCurtain(self, public, visit, on_open)
