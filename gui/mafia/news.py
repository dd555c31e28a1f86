"""What the Sombra tells the table: that the night is over, who died in it, and what came of the vote."""

from collections.abc import Sequence

from engine.core.audience import Seat
from engine.core.calls import NIGHTFALL
from engine.core.messages import Message
from engine.mafia.day import BEGIN_DEBATE, STANDS
from engine.mafia.events import Dawned, DayEnded, Voted
from engine.mafia.night import DAWN
from engine.mafia.setup import HUMAN_SOMBRA
from engine.mafia.table import Phase
from gui.kit.area import Area
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import BANNER, BODY, DISPLAY_BODY, DISPLAY_NAME, GOLD, HEADING, LEAD, MOON, NAME, TITLE, Size
from gui.mafia.badges import badge
from gui.mafia.seats import LARGEST_SEAT
from gui.mafia.town import TownScreen
from gui.mafia.words import Sentences
from gui.table.narration.speaking import announce
from gui.table.screen import DISPLAY_HEADLINE, headline
from gui.table.secrets.hold import place_moon
from gui.table.widgets.seats import SeatView, seat_widget

_MOST_IN_A_TALLY = 6


class _NewsScreen(TownScreen):
    """A screen that the table display shows as it is, in larger type."""

    def tell(self, area: Area, room: Box) -> None:
        raise NotImplementedError

    def build_display(self, area: Area) -> None:
        self.tell(area, self.room_in(area))

    def place_dead(self, area: Area, dead: Sequence[Seat], room: Box, otherwise: str) -> None:
        if not dead:
            place_moon(area, room.centred(height=LARGEST_SEAT[1]), otherwise)
        for seat, cell in zip(dead, room.grid(len(dead), (SIDE, LARGEST_SEAT[1])), strict=True):
            shown = SeatView(self.players[seat], badges=[badge(self.text, "died")])
            area.place(seat_widget(shown, style=DISPLAY_NAME), cell)


class LapOverScreen(_NewsScreen):
    """The screen after the last visit of a lap, before anything is told."""

    scene = Scene.NIGHT

    def build(self) -> None:
        dusk = self.view.state.phase is Phase.DUSK
        step = ("mafia-to-night", "weather-night", NIGHTFALL) if dusk else ("mafia-to-dawn", "weather-sunset-up", DAWN)
        self.tell(self, self.room_in(self))
        self.place_frame("night", self.onward(*step))

    def tell(self, area: Area, room: Box) -> None:
        title, town = room.rows(DISPLAY_HEADLINE + MARGIN, FILL)
        words = Message("mafia-dealt" if self.view.state.phase is Phase.DUSK else "mafia-lap-over")
        headline(area, self.text, words, title, TITLE if area is self else BANNER)
        self.place_seats(area, self.town, town)


class DawnScreen(_NewsScreen):
    """The story of who died in the night."""

    sound = "dawn"

    @property
    def _dawn(self) -> Dawned:
        return self.view.all(Dawned)[-1]

    def arrived(self) -> None:
        reports = [self.text(f"mafia-report-{self._dawn.report}")] if self._dawn.report else []
        announce(self.do, [self.sentences.dawn_story(self._dawn), *reports])

    def build(self) -> None:
        self.tell(self, self.room_in(self))
        hint = self.place_frame("dawn", self.onward("mafia-to-debate", "forum", BEGIN_DEBATE))
        if self.view.setup.way == HUMAN_SOMBRA:
            self.label(self.text("mafia-say-wake-up"), BODY, hint)

    def tell(self, area: Area, room: Box) -> None:
        dawn, text, large = self._dawn, self.text, area is not self
        story, dead, toll, report = room.rows(FILL * 2.2, FILL * 2, FILL * 1.2, FILL * 1.1, gap=GAP)
        style = (DISPLAY_BODY.but(size=Size.TITLE) if large else HEADING).but(colour=MOON, serif=True, bold=False)
        area.label(self.sentences.dawn_story(dawn), style, story.inset(2 * MARGIN, 0))
        self.place_dead(area, dawn.dead, dead, "weather-sunset-up")
        headline(area, text, Message("mafia-toll", count=len(dawn.dead)), toll, BANNER if large else TITLE)
        if dawn.report:
            style = HEADING.but(size=Size.TITLE if large else Size.HEADING, colour=GOLD)
            headline(area, text, Message(f"mafia-report-{dawn.report}"), report, style)


class VerdictScreen(_NewsScreen):
    """What came of the vote, with its tally. It comes a second time, once that stands, if a Lover dies too."""

    def build(self) -> None:
        answer = STANDS if self.view.state.phase is Phase.VERDICT else NIGHTFALL
        self.tell(self, self.room_in(self))
        self.place_frame("day", self.onward("mafia-to-night", "weather-night", answer))

    def tell(self, area: Area, room: Box) -> None:
        state, players, large = self.view.state, self.players, area is not self
        vote = next((vote for vote in reversed(self.view.all(Voted)) if vote.day == state.round), None)
        too = next((ended.heartbroken for ended in self.view.all(DayEnded) if ended.day == state.round), ())
        hands = list(vote.hands.items())[:_MOST_IN_A_TALLY] if vote else []
        title, dead, remark, tally = room.rows(FILL * 1.3, FILL * 2, FILL * 0.9, FILL * (2 if hands else 1), gap=GAP)
        out = [] if state.voted_out is None else [state.voted_out]
        headline(area, self.text, lambda text: Sentences(text, players).verdict(out), title, BANNER)
        self.place_dead(area, sorted((*out, *too)), dead, "scale-balance")
        words = "dies-too" if too else "card-unseen" if out else "tied" if hands else "no-hands"
        style = (DISPLAY_BODY if large else LEAD).but(colour=GOLD)
        area.label(self.sentences.say(f"mafia-{words}", too), style, remark)
        for (seat, voters), cell in zip(hands, tally.grid(len(hands), LARGEST_SEAT), strict=True):
            shown = SeatView(players[seat], notes=[self.text("vote-total", count=len(voters))], framed=True)
            tip = self.sentences.names(voters)
            area.place(seat_widget(shown, f"tally-{seat}", style=DISPLAY_NAME if large else NAME, tip=tip), cell)
