"""What the Sombra tells the table: that the night is over, who died in it, and what came of the vote."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.core.calls import NIGHTFALL
from engine.core.events import Event
from engine.core.messages import Message
from engine.mafia.day import BEGIN_DEBATE, STANDS
from engine.mafia.deaths import MOURN
from engine.mafia.events import Accused, CameForward, Dawned, DayEnded, Shot, Voted
from engine.mafia.night import DAWN
from engine.mafia.roles import DETECTIVE
from engine.mafia.setup import HUMAN_SOMBRA
from engine.mafia.story import cards_shown, rounds
from engine.mafia.table import Phase
from gui.kit.controls import Button
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import GAP, SIDE
from gui.kit.motion import Flip
from gui.kit.theme import BODY, FINE_PRINT, GOLD, LEFT
from gui.mafia.art import MafiaView, card_names, in_town
from gui.mafia.badges import badge
from gui.mafia.seats import arrows_of, seated, table_of, with_votes
from gui.mafia.town import DEATHS, TownMoment, TownScreen, is_told, latest
from gui.table.actions import Actions
from gui.table.narration.speaking import announce
from gui.table.round_table.moment import Beat
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE
from gui.table.round_table.table import TableView
from gui.table.widgets.seats import SeatView
from gui.text import Text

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
        setup, state = self.view.setup, self.view.state
        more_follows = state.voted_out is not None and (
            setup.has_last_shot or setup.last_words_seconds or setup.show_roles
        )
        return {
            Phase.DAWN: ("mafia-to-debate", BEGIN_DEBATE),
            Phase.MOURNING: ("next", MOURN),
            Phase.VERDICT: ("next" if more_follows else "mafia-to-night", STANDS),
            Phase.DUSK: ("mafia-to-night", NIGHTFALL),
        }.get(state.phase)

    def before(self, dead: Sequence[Seat]) -> list[SeatView]:
        """The town as it was while these still lived, and before anybody was known to be silenced."""
        view = replace(self.view, state=replace(self.view.state, silenced=(), alive=(*self.view.state.alive, *dead)))
        return seated(self.text, self.players, view, hidden=self._unseen(dead))

    def unseen(self, dead: Sequence[Seat]) -> list[SeatView]:
        """The town with these dead, but their cards still face down."""
        return seated(self.text, self.players, self.view, hidden=self._unseen(dead))

    def _unseen(self, dead: Sequence[Seat]) -> list[Seat]:
        return [seat for seat in dead if seat not in dict(self.view.state.forward)]

    def cards_turn(self, dead: Sequence[Seat]) -> list[Beat]:
        """At a table that shows the roles of the dead."""
        text, setup, cards = self.text, self.view.setup, cards_shown(self.view.events)
        if not dead or not setup.show_roles or not cards.keys() >= set(dead):
            return []
        roles = [f"{self.players[seat].name}: {card_names(text, setup, cards[seat])[0]}" for seat in dead]
        title, cues = (
            Message("mafia-cards-turn", count=len(dead), card=roles[0]),
            [Flip(f"card-{seat}") for seat in dead],
        )
        table = self.mourning(self.town, dead, turning=True)
        about = " · ".join(roles) if len(dead) > 1 else ""
        return [Beat(title=title, table=table, about=about, cues=cues, sound="flip", seconds=None)]

    def mourning(self, seats: Sequence[SeatView], dead: Sequence[Seat], *, turning: bool = False) -> TableView:
        died = badge(self.text, "died")
        marked = [
            replace(
                shown,
                badges=[died, *(mark for mark in shown.badges if isinstance(mark.icon, int))],
                faded=False,
                picked=True,
            )
            if seat in dead
            else shown
            for seat, shown in enumerate(seats)
        ]
        if len(dead) != 1:
            return table_of(marked)
        if len(seats) > MOST_IN_A_HORSESHOE and not turning:
            # The words need the cloth, and without the card a count would be too small to read.
            marked[dead[0]] = replace(marked[dead[0]], has_card=False, badges=[died])
        return table_of(marked, spotlight=dead[0])


class DawnMoment(_News):
    """The story of a dawn, and only then who died. A human Sombra tells it, and so sets its pace."""

    @property
    def _dawn(self) -> Dawned:
        return self.view.all(Dawned)[-1]

    @property
    def _ending(self) -> str:
        detectives = self.view.setup.deck.count(DETECTIVE)
        report = self.text(f"mafia-report-{self._dawn.report}", team=detectives) if self._dawn.report else ""
        silenced = self.sentences.say("mafia-silenced", self._dawn.silenced) if self._dawn.silenced else ""
        return " ".join(filter(None, (self.sentences.dawn_story(self._dawn)[1], report, silenced)))

    def phase(self) -> Message:
        return Message("mafia-phase-dawn", number=self.view.state.round)

    def beats(self) -> Sequence[Beat]:
        dead, sentences = self._dawn.dead, self.sentences
        return [
            Beat(
                title=in_town(self.view.setup, "mafia-daybreak"),
                table=table_of(self.before(dead)),
                about=sentences.dawn_story(self._dawn)[0],
                sound="dawn",
                seconds=None if self.view.setup.way == HUMAN_SOMBRA else _STORY_SECONDS,
            ),
            Beat(
                title=sentences.headline("mafia-toll", dead),
                table=self.mourning(self.unseen(dead), dead),
                about=self._ending,
                sound="death" if dead else "success",
                seconds=None,
            ),
            *self.cards_turn(dead),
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

    tells = (Voted,)

    def last_label(self) -> str:
        labels = {Phase.RUNOFF: "mafia-to-runoff", Phase.DEFENCE: "mafia-to-defence"}
        return self.text(labels[phase]) if (phase := self.view.state.phase) in labels else super().last_label()

    def beats(self) -> Sequence[Beat]:
        state, sentences, town = self.view.state, self.sentences, self.town
        setup, today = self.view.setup, rounds(self.view.events)[-1]
        vote = today.votes[-1] if today.votes else None
        if vote is None or not vote.counts:
            title, about = Message("mafia-nobody-eliminated"), self.text("mafia-no-hands")
            if any(isinstance(event, Accused) and not event.seats for event in today.by_day):
                about = sentences.say("mafia-accused", ())
            return [Beat(title=title, table=table_of(town), about=about, is_verdict=True, seconds=None)]
        town = with_votes(self.text, town, vote.votes, vote.counts)
        landing = Beat(
            title=in_town(setup, "mafia-votes-land"),
            table=table_of(town, arrows=arrows_of(vote.votes)),
            about=" · ".join(sentences.totals(vote)),
            sound="vote",
            seconds=None if setup.secret_ballot else _COUNT_SECONDS,
        )
        verdict = replace(landing, is_verdict=True, seconds=None, sound="tie")
        if state.voted_out is not None:
            out, about = [state.voted_out], "" if setup.show_roles else self.text("mafia-card-unseen")
            said = in_town(setup, "mafia-eliminated").id
            named, table = sentences.headline(said, out, town=setup.town), self.mourning(town, out)
            return [landing, replace(verdict, title=named, table=table, about=about, sound="death")]
        level = table_of([replace(shown, picked=seat in vote.most) for seat, shown in enumerate(town)])
        if state.phase is not Phase.VERDICT:
            tied = sentences.headline("mafia-tie", vote.most)
            return [landing, replace(verdict, title=tied, table=level, about=self.text("mafia-tie-about"))]
        nobody = Message("mafia-nobody-eliminated")
        about = self.text("mafia-tied") if len(vote.most) > 1 else self.text("mafia-vote-short", count=vote.needed)
        return [landing, replace(verdict, title=nobody, table=level, about=about)]


def has_aftermath(view: MafiaView, news: Event) -> bool:
    """Whether a verdict or a shot brings more to tell than the table knew when it chose."""
    if isinstance(news, DayEnded):
        return bool(news.heartbroken or cards_shown(view.events).keys() & set(news.dead))
    return isinstance(news, Shot)


class AftermathMoment(_News):
    """A last shot, or what follows from a verdict once it stands: a Lover dies too, or cards are shown."""

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        news = latest(view, DEATHS)[1]
        self._news = news if isinstance(news, DayEnded | Shot) and not is_told(view, actions, *DEATHS) else None

    def beats(self) -> Sequence[Beat]:
        news, sentences, beats = self._news, self.sentences, []
        if news is None or not has_aftermath(self.view, news):
            return [Beat(title=Message("mafia-day-over"), table=table_of(self.town), seconds=None)]
        if isinstance(news, Shot):
            seats = self.unseen(news.dead)
            for seat in news.heartbroken:
                seats[seat] = self.before(news.dead)[seat]
            table = replace(self.mourning(seats, [news.target]), arrows=arrows_of([(news.seat, news.target)]))

            def shot(text: Text) -> str:
                words = replace(sentences, text=text)
                return words.say("mafia-shot", [news.target], who=words.names([news.seat]))

            beats.append(Beat(title=shot, table=table, sound="strike", seconds=None))
        if too := news.heartbroken:
            title, table = sentences.headline("mafia-dies-too", too), self.mourning(self.unseen(news.dead), too)
            beats.append(Beat(title=title, table=table, sound="death", seconds=None))
        return beats + self.cards_turn(news.dead)


class ForwardMoment(_News):
    """Somebody comes forward, and their card turns. The debate's clock runs on."""

    tells = (CameForward,)

    def beats(self) -> Sequence[Beat]:
        text, setup, (_, seat, card) = self.text, self.view.setup, self.view.all(CameForward)[-1]
        assert card is not None
        role, weight = card_names(text, setup, card)[0], setup.roles[card].weight
        title, table = self.sentences.headline("mafia-forward-title", [seat]), table_of(self.town, spotlight=seat)
        about = text("mafia-forward-true", role=role, weight=weight) * (len(self.players) <= MOST_IN_A_HORSESHOE)
        return [Beat(title=title, table=table, about=about, cues=[Flip(f"card-{seat}")], sound="reveal", seconds=None)]
