"""The moments of a game in play: the party sets out, the count to three, and the Red Moon."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core.messages import Message
from engine.expedition.events import RedMoonRose, TeamFormed
from engine.expedition.roles import MOONLIGHT_WOLF
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import track
from engine.expedition.table import ExpeditionState
from gui.expedition.art import role_face
from gui.expedition.news import mark_as_read
from gui.expedition.seats import ExpeditionView, public_seats, table_of
from gui.expedition.talk import bubbles
from gui.expedition.widgets.track import Track, words_style
from gui.expedition.widgets.trail import WALK_SECONDS, Party, place_trail
from gui.kit.area import Area
from gui.kit.drawing.scenes import Scene
from gui.kit.motion import Flip
from gui.kit.theme import GIANT, MOON
from gui.table.actions import Actions
from gui.table.round_table.moment import BEAT_SECONDS, Beat, Moment
from gui.table.round_table.table import Extra, Place, TableParts

_COUNT_SECONDS = 1


class NewsMoment(Moment[ExpeditionSetup, ExpeditionState]):
    """A moment that comes before the next question."""

    def over(self) -> None:
        mark_as_read(self.view, self.do)

    def public_places(self) -> list[Place]:
        return [Place(seat) for seat in public_seats(self.text, self.players, self.view)]


class SettingOut(NewsMoment):
    """The party on the trail. A team that a bot picked is news, so that one waits for a press."""

    scene = Scene.TRAIL_DAY

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._began = self.host.clock.now() if self.host.settings.motion else None

    def phase(self) -> Message:
        return Message("expedition-number", number=self.view.state.expedition)

    def beats(self) -> Sequence[Beat]:
        text, players, view = self.text, self.players, self.view
        (number, team, _), is_news = view.all(TeamFormed)[-1], view.state.leader in view.setup.bot_seats
        speech = bubbles(text, players, view, most=int(is_news))
        places = [
            Place(replace(place.seat, picked=seat in team, shaded=seat not in team), bubble=speech.get(seat, ""))
            for seat, place in enumerate(self.public_places())
        ]

        def walk(area: Area, parts: TableParts) -> None:
            rows, animals = track(view.setup, view.events), [players[seat].animal for seat in team]
            place_trail(area, parts.middle, text, rows, number, partial(Party, animals, self.host.clock, self._began))

        title, seconds = Message("expedition-title-walk", number=number), None if is_news else WALK_SECONDS + 0.6
        return [Beat(title=title, table=table_of(places), sound="footsteps", seconds=seconds, extra=walk)]


class CountToThree(NewsMoment):
    """The count on which real hands go up."""

    scene = Scene.TRAIL_NIGHT

    def phase(self) -> Message:
        return Message("expedition-judgment")

    def last_label(self) -> str:
        return self.text("expedition-enter-hands")

    def beats(self) -> Sequence[Beat]:
        def large(count: int) -> Extra:
            def place(area: Area, parts: TableParts) -> None:
                area.label(f"{count}", GIANT.but(colour=MOON).filling(parts.middle.height() * 0.8), parts.middle)

            return place

        def keep_the_track(area: Area, parts: TableParts) -> None:
            rows, style = track(self.view.setup, self.view.events), words_style(on_display=area is not self)
            area.place(Track(text, self.players, rows, None, style), parts.middle)

        text, table = self.text, table_of(self.public_places())
        rule = f"{text('expedition-about-judgment')} {text('expedition-tolerance', count=self.view.setup.tolerance)}"
        counts = (
            Beat(
                title=Message("expedition-count", count=count),
                table=table,
                sound="vote" if count == 3 else "tick",
                seconds=_COUNT_SECONDS * (2 if count == 3 else 1),
                extra=large(count),
            )
            for count in (1, 2, 3)
        )
        return [
            Beat(title=Message("expedition-title-count"), table=table, about=rule, seconds=None, extra=keep_the_track),
            *counts,
        ]


class RedMoonRises(NewsMoment):
    """The sky goes red, and then the Moonlight Wolf's card turns."""

    scene = Scene.TRAIL_RED

    def phase(self) -> Message:
        return Message("expedition-red-moon")

    def beats(self) -> Sequence[Beat]:
        (wolf,), places = self.view.all(RedMoonRose)[-1], self.public_places()
        hidden = [Place(replace(place.seat, notes=(), badges=())) for place in places]
        places[wolf] = Place(replace(places[wolf].seat, has_card=True, face=role_face(self.text, MOONLIGHT_WOLF.id)))
        return [
            Beat(title=Message("expedition-title-red-sky"), table=table_of(hidden), sound="red-moon"),
            Beat(
                title=Message("expedition-title-wolf-stands", name=self.players[wolf].name),
                table=table_of(places, spotlight=wolf),
                cues=[Flip(f"card-{wolf}")],
                sound="flip",
                seconds=2 * BEAT_SECONDS,
            ),
        ]
