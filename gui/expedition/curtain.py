"""The curtain of Wolf Expedition's laps."""

from collections.abc import Sequence

from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import track
from engine.expedition.table import ExpeditionState, Phase
from gui.expedition.art import deck_faces
from gui.expedition.seats import public_seats, table_of
from gui.expedition.widgets.track import Track
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.kit.layout import Box
from gui.kit.theme import DISPLAY_SMALL
from gui.table.round_table.table import Place, TableView
from gui.table.secrets.curtain import Curtain
from gui.text import Text


class TrackCurtain(Curtain[ExpeditionSetup, ExpeditionState]):
    """A curtain whose table display shows the roles during the deal, and from then on keeps the track."""

    def table(self) -> TableView:
        return table_of([Place(seat) for seat in public_seats(self.host.text, self.players, self.view)])

    def deck(self, text: Text) -> Sequence[CardFace]:
        return deck_faces(text, self.view.setup.deck)

    def place_on_the_cloth(self, area: Area, room: Box) -> None:
        state, rows = self.view.state, track(self.view.setup, self.view.events)
        if state.phase is Phase.DEAL:
            super().place_on_the_cloth(area, room)
        else:
            current = state.expedition if state.phase is Phase.CARDS else None
            area.place(Track(self.host.text, self.players, rows, current, DISPLAY_SMALL), room)
