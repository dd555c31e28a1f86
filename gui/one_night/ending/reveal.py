"""The reveal, in beats: the votes land, the card of each who dies turns, and then the rest. The verdict follows it."""

from collections.abc import Iterator, Sequence

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.one_night.day.result import Twist, seat_results
from engine.one_night.events import Revealed
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.drawing.scenes import Scene
from gui.kit.motion import Flip
from gui.kit.theme import GOLD, MUTED, WOLF
from gui.one_night.art import died_badge, role_face
from gui.one_night.ending.accounts import ended_as, known_places, protection_sentence, turn_over
from gui.one_night.table import Village, card_widget
from gui.one_night.words import OneNightView, spoken_role
from gui.table.actions import Actions
from gui.table.round_table.moment import Beat, Moment
from gui.table.widgets.tokens import Badge

REVEALED = "revealed"
"""A key of the table's drafts."""
_SECONDS_TO_READ, _SECONDS_A_CARD = 2.6, 0.14


class Reveal(Moment[OneNightSetup, Phase]):
    """The moment between the hold and the result."""

    scene = Scene.VILLAGE_DAY

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions)
        (self._end,), self._results = view.all(Revealed), seat_results(view.events)

    def phase(self) -> Message:
        return Message("phase-reveal")

    def last_label(self) -> str:
        return self.text("one-night-show-who-won")

    def over(self) -> None:
        self.do.drafts[REVEALED] = True
        self.do.move_on()

    def beats(self) -> Sequence[Beat]:
        results, turned = self._results, list[Seat]()
        order = (None, Twist.SHOT, Twist.HEARTBROKEN, Twist.PROTECTED)
        dead = sorted(self._end.dead, key=lambda seat: (order.index(results[seat].twist), -results[seat].votes))
        beats = [self._votes_land(), *self._escapes(dead)]
        for seat in dead:
            beats.append(self._accusation(seat, turned))
            turned = [*turned, seat]
            beats.append(self._card_turns(seat, turned))
        if not dead:
            about = self.text("one-night-show-no-two-votes") * all(each.votes < 2 for each in results)
            title = Message("one-night-show-nobody-dies")
            beats.append(Beat(title=title, about=about, table=self._village(()).laid(), sound="tie", seconds=2.2))
        return [*beats, self._the_rest(dead)]

    def _village(self, turned: Sequence[Seat], *, votes: bool = True) -> Village:
        village = Village(self)
        village.at_dawn()
        for seat, result in enumerate(self._results):
            if votes and result.voted_for is not None:
                village.point(seat, result.voted_for)
        for seat in turned:
            turn_over(village, self, seat)
            village.badge(seat, died_badge(self.text))
        return village

    def _lit(self, seat: Seat, turned: Sequence[Seat]) -> Village:
        """Only the arrows that matter to `seat` stay."""
        village, shot = self._village(turned), self._results[seat].twist is Twist.SHOT
        village.arrows = [
            arrow for arrow in village.arrows if arrow.target == seat and (not shot or arrow.source in turned)
        ]
        for other, result in enumerate(self._results):
            if other not in turned:
                village.change(other, colour=WOLF if result.voted_for == seat else MUTED)
        return village

    def _tally(self, seat: Seat) -> str:
        return self.text("vote-total", count=self._results[seat].votes)

    def _votes_land(self) -> Beat:
        village = self._village(())
        for seat, result in enumerate(self._results):
            village.badge(seat, *[Badge(result.votes, GOLD, self._tally(seat))] * bool(result.votes))
        return Beat(title=Message("one-night-show-votes"), table=village.laid(), sound="vote", seconds=_SECONDS_TO_READ)

    def _escapes(self, dead: Sequence[Seat]) -> Iterator[Beat]:
        """Those whom the votes would have killed."""
        enough = max(2, min((self._results[seat].votes for seat in dead if not self._results[seat].twist), default=0))
        for seat, result in enumerate(self._results):
            if result.twist is Twist.PROTECTED and result.votes >= enough and seat not in dead:
                yield Beat(
                    title=Message("one-night-show-protected", name=self.players[seat].name),
                    about=protection_sentence(self.text, self.view, seat),
                    table=self._lit(seat, ()).laid(spotlight=seat, spotlight_words=self._tally(seat)),
                    sound="tie",
                    seconds=_SECONDS_TO_READ + 1,
                )

    def _accusation(self, seat: Seat, turned: Sequence[Seat]) -> Beat:
        twist = self._results[seat].twist
        cause = twist or ("accused-too" if turned else "accused")
        return Beat(
            title=Message(f"one-night-show-{cause}", name=self.players[seat].name),
            table=self._lit(seat, turned).laid(spotlight=seat, spotlight_words="" if twist else self._tally(seat)),
            sound="death",
            seconds=2.2,
        )

    def _card_turns(self, seat: Seat, turned: Sequence[Seat]) -> Beat:
        end, village, name = self._end, self._lit(seat, turned), self.players[seat].name
        village.change(seat, face=role_face(self.text, end.cards[seat]))
        card, role = spoken_role(end.cards[seat]), spoken_role(ended_as(end, seat))
        title = Message("one-night-show-card", name=name, role=role)
        if card != role:
            title = Message("one-night-show-card-changed", name=name, card=card, role=role)
        table, cues = village.laid(spotlight=seat), [Flip(card_widget(seat))]
        return Beat(title=title, table=table, cues=cues, sound="flip", seconds=_SECONDS_TO_READ)

    def _the_rest(self, dead: Sequence[Seat]) -> Beat:
        village = self._village(dead, votes=False)
        rest = [place for place in known_places(self.view) if place not in dead]
        for place in rest:
            if self.host.settings.motion:  # A name would show before its card had turned.
                village.turn_up(place, self._end.cards[self.view.setup.places.index(place)])
            else:
                turn_over(village, self, place)
        return Beat(
            title=Message("one-night-show-the-rest" if dead else "one-night-show-all-cards"),
            table=village.laid(),
            cues=[Flip(card_widget(place), order * _SECONDS_A_CARD) for order, place in enumerate(rest)],
            sound="reveal",
            seconds=_SECONDS_TO_READ + len(rest) * _SECONDS_A_CARD,
        )
