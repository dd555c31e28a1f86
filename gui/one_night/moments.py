"""The public screens round the night: the deal, the curtain, the dawn, and the gate before the reveal."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.messages import Message
from engine.one_night.decks import in_wake_order
from engine.one_night.rules import REVEAL, Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.scenes import Scene
from gui.kit.motion import SlideIn
from gui.one_night.art import named_face
from gui.one_night.table import Village, card_widget
from gui.one_night.words import OneNightScreen, OneNightView
from gui.table.actions import Actions
from gui.table.reveal_gate import RevealGate
from gui.table.round_table.moment import Beat, Moment, place_beat
from gui.table.round_table.table import TableView
from gui.table.secrets.curtain import Curtain
from gui.text import Text

DEALT, LAPTOP_IS_AWAY = "dealt", "laptop-is-away"
"""Keys of the table's drafts."""
_SECONDS_A_CARD = 0.12


class OneNightCurtain(Curtain[OneNightSetup, Phase]):
    """The curtain, at the village's table."""

    def table(self) -> TableView:
        village = Village(self)
        village.number_the_seats()
        return village.laid()

    def deck(self, text: Text) -> Sequence[CardFace]:
        return [named_face(text, role) for role in in_wake_order(self.view.setup.deck)]


class Deal(Moment[OneNightSetup, Phase]):
    """The cards fly from the centre to the seats. It passes by itself, and is the same for every deal."""

    scene = Scene.VILLAGE_NIGHT

    def phase(self) -> Message:
        return Message("one-night-visit-deal")

    def beats(self) -> Sequence[Beat]:
        seats, pile = range(len(self.players)), card_widget(self.view.setup.centre[1])
        cues = [SlideIn(card_widget(seat), 0.3 + seat * _SECONDS_A_CARD, pile) for seat in seats]
        title, about = Message("one-night-show-deal"), self.text("one-night-show-deal-about")
        seconds = 2 + len(seats) * _SECONDS_A_CARD
        return [Beat(title=title, about=about, table=Village(self).laid(), cues=cues, sound="deal", seconds=seconds)]

    def over(self) -> None:
        self.do.drafts[DEALT] = True
        self.do.move_on()


class BotsAtNight(OneNightScreen):
    """The night while bots pick, which takes as long whatever their cards."""

    scene = Scene.VILLAGE_NIGHT
    seen_by_all = False

    def stays_for(self, view: OneNightView) -> bool:
        return view.state is Phase.NIGHT and view.question is None and view.visit is None

    def present(self, view: OneNightView) -> None:
        """Nothing on the table changes with a bot's pick."""
        self.view = view

    def build(self) -> None:
        self.build_display(self)
        self.game_bar(Message("one-night-visit-night"))

    def build_display(self, area: Area) -> None:
        place_beat(self, area, Beat(title=Message("one-night-show-bots-at-night"), table=Village(self).laid()))


class Dawn(Moment[OneNightSetup, Phase]):
    """The end of a night of laps. Nothing of the day shows, sounds or counts until the table is ready for it."""

    scene = Scene.VILLAGE_NIGHT
    seen_by_all = False

    def phase(self) -> Message:
        return Message("one-night-dawn")

    def beats(self) -> Sequence[Beat]:
        way = "alone" if len(self.view.setup.people) == 1 else "gather" if self.host.settings.laptop_stays else "back"
        about = self.text(f"one-night-show-dawn-{way}")
        return [Beat(title=Message("one-night-show-dawn"), about=about, table=Village(self).laid(), seconds=None)]

    def last_label(self) -> str:
        return self.text("one-night-show-sunrise")

    def over(self) -> None:
        self.do.drafts[LAPTOP_IS_AWAY] = False
        self.do.move_on()


class VotesAreIn(RevealGate[OneNightSetup, Phase]):
    """The hold before the reveal, with everybody still in their seat."""

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions, Message("one-night-votes-in"), REVEAL)

    def table(self) -> TableView:
        village = Village(self)
        village.at_dawn()
        return replace(village.laid(), centre={})  # The hold takes their place.
