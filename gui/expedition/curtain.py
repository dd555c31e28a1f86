"""The curtain of Wolf Expedition's laps."""

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import track
from engine.expedition.table import ExpeditionState, Phase
from gui.expedition.art import mark
from gui.expedition.board import DISPLAY_SMALL, display_rows, place_display_seats
from gui.expedition.seats import amulet_badges, round_legend
from gui.expedition.track import Track
from gui.kit.area import Area
from gui.kit.theme import DISPLAY_BODY, DISPLAY_TITLE, GOLD
from gui.table.screen import headline
from gui.table.secrets.curtain import Curtain, lap_badges, visit_title
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge


class TrackCurtain(Curtain[ExpeditionSetup, ExpeditionState]):
    """A curtain whose table display keeps the track."""

    def build_display(self, area: Area) -> None:
        text, state, visit, rows = self.host.text, self.view.state, self.visit, display_rows(area)
        expeditions = track(self.view.setup, self.view.events)

        def badges_of(seat: Seat) -> list[Badge]:
            leads = seat == state.leader and state.phase is not Phase.FINALE
            marks = [mark(text, "leader")] * leads + [mark(text, "token")] * (seat == state.token)
            return [*lap_badges(text, visit, seat), *marks, *amulet_badges(text, expeditions, seat)]

        headline(area, text, Message("curtain-turn", name=self.player.name), rows.title, DISPLAY_TITLE)
        current = state.expedition if state.phase is Phase.CARDS else None
        area.place(Track(text, self.players, expeditions, current, DISPLAY_SMALL), rows.scene)
        seats = [
            SeatView(player, badges=badges_of(seat), picked=seat == visit.seat, faded=seat not in visit.order)
            for seat, player in enumerate(self.players)
        ]
        shown = {badge for seat in seats for badge in seat.badges}
        place_display_seats(
            area, rows, text, seats, [badge for badge in round_legend(text, self.view.setup) if badge in shown]
        )
        if self.public_notices:
            area.label(" ".join(map(text, self.public_notices)), DISPLAY_BODY.but(colour=GOLD), rows.about)
        else:
            area.label(text(visit_title(self.do.game_id, visit)), DISPLAY_BODY, rows.about)
