"""The moments of a finished game: the cards turn before the verdict, and the whole game plays again if asked."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.events import HandsShown, RedMoonRose, Revealed, RoleNamed
from engine.expedition.roles import FAIL, ROLES, WOLVES, role_name
from engine.expedition.rules import REVEAL
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import Expedition, Verdict, track, verdicts
from engine.expedition.table import ExpeditionState
from gui.expedition.art import SIDE_BADGES, choice_face, mark, on_side, role_badge, role_colour, role_face
from gui.expedition.moments import NewsMoment
from gui.expedition.seats import ExpeditionView, arrows_of, hand_notes, public_seats, table_of, with_token
from gui.kit.drawing.scenes import Scene
from gui.kit.motion import Flip
from gui.kit.theme import GOOD, WARNING
from gui.table.actions import Actions
from gui.table.reveal_gate import RevealGate
from gui.table.round_table.moment import BEAT_SECONDS, Beat
from gui.table.round_table.table import Arrow, Place, TableView
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge
from gui.text import Text

REPLAY = "replay"
"""The draft that is set while the game plays again."""
_LONG_BEAT = 2 * BEAT_SECONDS
_STAGGER = 0.04
"""Short, since the names beneath the cards show at once."""


def verdict_note(text: Text, verdict: Verdict) -> tuple[str, Badge]:
    """Its words, and a tick or a cross. The words keep the side's colour, or a wolf that was found would be green."""
    role = role_name(verdict.role) if verdict.role else ""
    words = text(f"expedition-fate-{verdict.kind}", count=verdict.hands, role=role)
    return words, Badge("check-bold", GOOD) if verdict.kind in ("named", "found") else Badge("close-thick", WARNING)


def _flips(seats: Collection[Seat]) -> list[Flip]:
    return [Flip(f"card-{seat}", order * _STAGGER) for order, seat in enumerate(seats)]


class Gate(RevealGate[ExpeditionSetup, ExpeditionState]):
    """The hold before the reveal. Its sky is already that of the reveal."""

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        named = bool(view.all(RoleNamed))
        super().__init__(view, actions, Message("expedition-gate-named" if named else "expedition-gate"), REVEAL)
        self.scene = Scene.TRAIL_RED if named else Scene.TRAIL_NIGHT

    def table(self) -> TableView:
        seats = public_seats(self.text, self.players, self.view)
        return table_of([Place(replace(seat, has_card=True)) for seat in seats])


class Reveal(NewsMoment):
    """The beats between the last gate and the verdict."""

    scene = Scene.TRAIL_NIGHT

    @property
    def _roles(self) -> tuple[str, ...]:
        return self.view.all(Revealed)[-1].roles

    def phase(self) -> Message:
        return Message("phase-reveal")

    def last_label(self) -> str:
        return self.text("expedition-to-verdict")

    def beats(self) -> Sequence[Beat]:
        if shown := self.view.last(HandsShown):
            return list(self._judgment(shown.hands))
        if rose := self.view.last(RedMoonRose):
            return [replace(beat, scene=Scene.TRAIL_RED) for beat in self._red_moon(rose.moonlight_wolf)]
        wolves = self._wolves()
        return [self._turning("wolves", wolves, wolves), self._turning_the_rest(wolves)]

    def _wolves(self) -> list[Seat]:
        return [seat for seat, role in enumerate(self._roles) if ROLES[role].side == WOLVES]

    def _seats(self, face_up: Collection[Seat]) -> list[SeatView]:
        seats = [SeatView(player, has_card=True) for player in self.players]
        for seat in face_up:
            face = role_face(self.text, self._roles[seat])
            seats[seat] = replace(seats[seat], face=face, notes=[face.name], colour=face.colour)
        return seats

    def _turning(self, title: str, turned: Collection[Seat], face_up: Collection[Seat]) -> Beat:
        table, saying = table_of([*map(Place, self._seats(face_up))]), Message(f"expedition-beat-{title}")
        return Beat(title=saying, table=table, cues=_flips(turned), sound="flip", seconds=_LONG_BEAT)

    def _turning_the_rest(self, face_up: Collection[Seat]) -> Beat:
        seats = range(len(self.players))
        return self._turning("rest", [seat for seat in seats if seat not in face_up], seats)

    def _red_moon(self, wolf: Seat) -> Iterator[Beat]:
        face_up = [wolf]
        for seat, role in self.view.all(RoleNamed):
            name, held = self.players[seat].name, self._roles[seat]
            title = Message("expedition-beat-is-it", name=name, role=role_name(role))
            yield Beat(title=title, table=table_of([*map(Place, self._seats(face_up))], spotlight=seat))
            face_up.append(seat)
            yield Beat(
                title=Message(f"expedition-beat-{'right' if held == role else 'wrong'}", role=role_name(held)),
                table=table_of([*map(Place, self._seats(face_up))], spotlight=seat),
                cues=_flips([seat]),
                sound="fail" if held == role else "success",
            )
        yield self._turning_the_rest(face_up)

    def _judgment(self, hands: Sequence[Sequence[Seat]]) -> Iterator[Beat]:
        def pointing(seats: Sequence[SeatView], hands: Sequence[Sequence[Seat]]) -> list[Place]:
            pairs = zip(seats, hands, strict=True)
            return [Place(replace(seat, notes=hand_notes(self.players, pair) or seat.notes)) for seat, pair in pairs]

        wolves = self._wolves()
        counted = [() if seat in wolves else pair for seat, pair in enumerate(hands)]
        table = table_of(pointing(self._seats(()), hands), arrows=arrows_of(hands))
        yield Beat(title=Message("expedition-beat-lower"), table=table, sound="vote", seconds=_LONG_BEAT)
        table = table_of(pointing(self._seats(wolves), counted), arrows=arrows_of(counted))
        yield replace(self._turning("lowered", wolves, wolves), table=table)
        seats, last = self._seats(range(len(hands))), self._turning_the_rest(wolves)
        for seat, verdict in verdicts(self.view).items():
            note, badge = verdict_note(self.text, verdict)
            seats[seat] = replace(seats[seat], notes=[*seats[seat].notes, note], badges=[badge])
        arrows = [arrow._replace(colour=GOOD if arrow.target in wolves else WARNING) for arrow in arrows_of(counted)]
        yield replace(last, title=Message("expedition-beat-count"), table=table_of([*map(Place, seats)], arrows=arrows))


class Replay(Reveal):
    """Every expedition and amulet again with nothing hidden, and then the Finale."""

    def phase(self) -> Message:
        return Message("expedition-page-recap")

    def over(self) -> None:
        self.do.drafts[REPLAY] = False
        self.do.move_on()

    def beats(self) -> Sequence[Beat]:
        beats = []
        for row in track(self.view.setup, self.view.events):
            if row.success is not None:
                beats.append(self._expedition(row))
            if row.seen is not None:
                beats.append(self._amulet(row, row.seen))
        return [*beats, *super().beats()]

    def _unmasked(self) -> list[SeatView]:
        text = self.text
        return [
            SeatView(player, badges=[role_badge(role, "")], notes=[text(role_name(role))], colour=role_colour(role))
            for player, role in zip(self.players, self._roles, strict=True)
        ]

    def _expedition(self, row: Expedition) -> Beat:
        assert row.leader is not None
        assert row.magic is not None
        text, seats = self.text, [replace(seat, shaded=True) for seat in self._unmasked()]
        for seat, card in row.played.items():
            seats[seat] = replace(seats[seat], shaded=False, has_card=True, face=choice_face(text, card))
        seats[row.magic] = replace(with_token(text, seats[row.magic]), colour=seats[row.magic].colour)
        seats[row.leader] = replace(seats[row.leader], badges=[*seats[row.leader].badges, mark(text, "leader")])
        failed = [self.players[seat].name for seat in row.team if row.played[seat] == FAIL]
        return Beat(
            title=Message(f"expedition-replay-{'success' if row.success else 'failure'}", number=row.stage.number),
            about=text("expedition-replay-fails", names=text.names(failed), count=len(failed)),
            table=table_of([*map(Place, seats)]),
            scene=Scene.TRAIL_DAY,
            cues=_flips(row.team),
            sound="success" if row.success else "fail",
            seconds=_LONG_BEAT,
        )

    def _amulet(self, row: Expedition, seen: str) -> Beat:
        assert row.amulet_holder is not None
        assert row.inspected is not None
        text, (name, other) = self.text, (self.players[seat].name for seat in (row.amulet_holder, row.inspected))
        honesty = "silent" if row.claimed is None else "true" if row.claimed == seen else "lie"
        arrows = [Arrow(row.amulet_holder, row.inspected, SIDE_BADGES[seen].colour)]
        return Beat(
            title=Message(f"expedition-replay-{honesty}", name=name),
            about=text("expedition-amulet-showed", name=name, other=other, side=on_side(text, seen)),
            table=table_of([*map(Place, self._unmasked())], arrows=arrows),
            seconds=_LONG_BEAT,
        )
