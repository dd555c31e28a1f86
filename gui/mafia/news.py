"""What the Sombra tells the table: that the night is over, who died in it, and what came of the vote."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.core.calls import NIGHTFALL
from engine.core.messages import Message
from engine.mafia.day import BEGIN_DEBATE, STANDS
from engine.mafia.events import Dawned, DayEnded, Voted
from engine.mafia.night import DAWN
from engine.mafia.setup import HUMAN_SOMBRA
from engine.mafia.table import Phase
from gui.kit.controls import Button
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import GAP, SIDE
from gui.kit.theme import BODY, FINE_PRINT, GOLD, LEFT
from gui.mafia.badges import badge
from gui.mafia.seats import arrows_of, table_of, with_votes
from gui.mafia.town import TownMoment, TownScreen
from gui.table.narration.speaking import announce
from gui.table.round_table.moment import Beat
from gui.table.round_table.table import TableView
from gui.table.widgets.seats import SeatView

_STORY_SECONDS = 5
_COUNT_SECONDS = 2.5


class LapOverScreen(TownScreen):
    """The screen after the last visit of a lap, before anything is told."""

    scene = Scene.TOWN_NIGHT

    def phase(self) -> str:
        return "night"

    def beat(self, *, on_display: bool) -> Beat:
        title = Message("mafia-dealt" if self.view.state.phase is Phase.DUSK else "mafia-lap-over")
        return Beat(title=title, table=table_of(self.town))

    def buttons(self) -> Sequence[Button]:
        if self.view.state.phase is Phase.DUSK:
            return [self.onward("mafia-to-night", "weather-night", NIGHTFALL)]
        return [self.onward("mafia-to-dawn", "weather-sunset-up", DAWN)]


class _News(TownMoment):
    """A moment in which somebody may die."""

    def phase(self) -> Message:
        return Message("mafia-phase-day", number=self.view.state.round)

    def next_step(self) -> tuple[str, str] | None:
        return {
            Phase.DAWN: ("mafia-to-debate", BEGIN_DEBATE),
            Phase.VERDICT: ("mafia-to-night", STANDS),
            Phase.DUSK: ("mafia-to-night", NIGHTFALL),
        }.get(self.view.state.phase)

    def before(self, dead: Sequence[Seat]) -> list[SeatView]:
        """The town as it was while these still lived."""
        return [
            SeatView(shown.player, has_card=True) if seat in dead else shown for seat, shown in enumerate(self.town)
        ]

    def mourning(self, seats: Sequence[SeatView], dead: Sequence[Seat]) -> TableView:
        died = [badge(self.text, "died")]
        marked = [
            replace(shown, badges=died, faded=False, picked=True) if seat in dead else shown
            for seat, shown in enumerate(seats)
        ]
        return table_of(marked, spotlight=dead[0] if len(dead) == 1 else None)


class DawnMoment(_News):
    """The story of a dawn, and only then who died. A human Sombra tells it, and so sets its pace."""

    @property
    def _dawn(self) -> Dawned:
        return self.view.all(Dawned)[-1]

    @property
    def _ending(self) -> str:
        report = self.text(f"mafia-report-{self._dawn.report}") if self._dawn.report else ""
        return f"{self.sentences.dawn_story(self._dawn)[1]} {report}".strip()

    def phase(self) -> Message:
        return Message("mafia-phase-dawn", number=self.view.state.round)

    def beats(self) -> Sequence[Beat]:
        dead, sentences = self._dawn.dead, self.sentences
        return [
            Beat(
                title=Message("mafia-daybreak"),
                table=table_of(self.before(dead)),
                about=sentences.dawn_story(self._dawn)[0],
                sound="dawn",
                seconds=None if self.view.setup.way == HUMAN_SOMBRA else _STORY_SECONDS,
            ),
            Beat(
                title=sentences.headline("mafia-toll", dead),
                table=self.mourning(self.town, dead),
                about=self._ending,
                sound="death" if dead else "success",
                seconds=None,
            ),
        ]

    def arrived(self) -> None:
        super().arrived()
        announce(self.do, [self.sentences.dawn_story(self._dawn)[0]])

    def go_to_beat(self, by: int) -> None:
        if self.at == 0:
            announce(self.do, [self._ending])
        super().go_to_beat(by)

    def build(self) -> None:
        super().build()
        if self.at == 0 and self.view.setup.way == HUMAN_SOMBRA:
            foot, rest = self.frame().foot, self.sentences.dawn_story(self._dawn)[1]
            style, box = BODY.but(colour=GOLD, align=LEFT, least=FINE_PRINT), foot.left_part(foot.width() - SIDE)
            line = self.panel(box).inset(0, -GAP)
            words = self.text("mafia-say-wake-up", rest=rest)
            self.label(abridged(words, style, line.width(), line.height()), style, line).tell(words)


class VoteMoment(_News):
    """The votes land, and then comes a tie that needs a runoff, or the verdict. It can still be taken back."""

    def last_label(self) -> str:
        return self.text("mafia-to-runoff") if self.view.state.phase is Phase.RUNOFF else super().last_label()

    def beats(self) -> Sequence[Beat]:
        state, sentences, town = self.view.state, self.sentences, self.town
        vote = next((vote for vote in reversed(self.view.all(Voted)) if vote.day == state.round), None)
        if vote is None or not vote.counts:
            title, about = Message("mafia-nobody-eliminated"), self.text("mafia-no-hands")
            return [Beat(title=title, table=table_of(town), about=about, is_verdict=True, seconds=None)]
        town = with_votes(self.text, town, vote.votes, vote.counts)
        landing = Beat(
            title=Message("mafia-votes-land"),
            table=table_of(town, arrows=arrows_of(vote.votes)),
            about=" · ".join(sentences.totals(vote)),
            sound="vote",
            seconds=_COUNT_SECONDS,
        )
        verdict = replace(landing, is_verdict=True, seconds=None, sound="tie")
        if state.voted_out is not None:
            out, about = [state.voted_out], self.text("mafia-card-unseen")
            title, table = sentences.headline("mafia-eliminated", out), self.mourning(town, out)
            return [landing, replace(verdict, title=title, table=table, about=about, sound="death")]
        level = table_of([replace(shown, picked=seat in vote.most) for seat, shown in enumerate(town)])
        if state.phase is Phase.RUNOFF:
            title = sentences.headline("mafia-tie", vote.most)
            return [landing, replace(verdict, title=title, table=level, about=self.text("mafia-tie-about"))]
        nobody = Message("mafia-nobody-eliminated")
        return [landing, replace(verdict, title=nobody, table=level, about=self.text("mafia-tied"))]


class AftermathMoment(_News):
    """What follows from a verdict once it stands: a Lover dies too."""

    def beats(self) -> Sequence[Beat]:
        too = self.view.all(DayEnded)[-1].heartbroken
        if not too:  # Somebody went home as the verdict stood.
            return [Beat(title=Message("mafia-day-over"), table=table_of(self.town), seconds=None)]
        title = self.sentences.headline("mafia-dies-too", too)
        return [Beat(title=title, table=self.mourning(self.town, too), sound="death", seconds=None)]
