"""A night that a voice calls. Each team agrees by signs, and one of its members enters the answer."""

from engine.core.audience import Seat
from engine.core.calls import CLOSE_EYES, DAYBREAK, Called, OpenCall, tell_everybody
from engine.core.chance import Chance
from engine.core.messages import Message
from engine.core.questions import Flow, PickOne
from engine.mafia.events import Picked, PotionUsed, RanOut
from engine.mafia.laps import TeamPick, team_pick
from engine.mafia.night import NOT_ONESELF, POTION, POTION_TARGET, Night, spent_potions
from engine.mafia.roles import DETECTIVE, POISON, ROLES, WARLOCK, calls_of
from engine.mafia.setup import MafiaSetup
from engine.mafia.table import Table

_PICK_A_PLAYER = Message("narrator-mafia-pick-a-player")


def _beats(setup: MafiaSetup, role: str) -> int:
    """One to wake, one for each pick, and one to agree if the deck has several who must."""
    if role == WARLOCK:
        return 3
    return 1 + setup.picks_of(role) + (setup.deck.count(role) > 1) if ROLES[role].act else 1


def called_night(table: Table, chance: Chance) -> Flow[Night]:
    night, key = Night(table.round), f"night-{table.round}"
    roles = calls_of(table.setup.deck, table.round)
    yield from table.allow_leaving(tell_everybody(key, CLOSE_EYES, chance, table.tell))
    for number, role in enumerate(roles, start=1):
        awake = tuple(table.living(role))
        call = OpenCall(key, Called(role, number, len(roles), _beats(table.setup, role)), awake, chance, table.tell)
        if awake and ROLES[role].act:
            yield from table.allow_leaving(_team(table, night, call, role), awake)
        elif awake and role == WARLOCK and table.potions:
            yield from table.allow_leaving(_warlock(table, night, call, awake[0]))
        yield from table.allow_leaving(call.close())
    yield from table.allow_leaving(tell_everybody(key, DAYBREAK, chance, table.tell))
    return night


def _team(table: Table, night: Night, call: OpenCall, team: str) -> Flow[None]:
    named: tuple[Seat, ...] = ()
    drawn: tuple[Seat, ...] = ()

    def next_pick() -> TeamPick:
        return team_pick(table, night, team, table.living(team)[0], named, key=call.key, topic=str(ROLES[team].act))

    for _ in range(table.setup.picks_of(team)):
        target = yield from call.ask(next_pick())
        if call.over:
            target = call.draw(next_pick())  # Put anew, since somebody may have gone home meanwhile.
        assert isinstance(target, int)
        named += (target,)
        drawn += (target,) * call.over
    members = tuple(table.living(team))
    night.picks[team] = dict.fromkeys(members, named)
    if drawn:
        table.tell(members, RanOut(night.number, team, drawn))
    for seat in members:
        if chosen := named[: len(named) - len(drawn)]:
            table.tell(seat, Picked(night.number, seat, team, chosen))
        if team == DETECTIVE:
            table.tell(seat, night.answer_for(seat, table))


def _warlock(table: Table, night: Night, call: OpenCall, seat: Seat) -> Flow[None]:
    yield from _potion(table, night, call, seat)
    if call.over:
        table.tell(seat, RanOut(night.number, WARLOCK, ()))


def _potion(table: Table, night: Night, call: OpenCall, seat: Seat) -> Flow[None]:
    barred = spent_potions(table)
    barred.update(dict.fromkeys(table.alive, Message("narrator-mafia-potion-first")))
    choice = PickOne(
        key=f"{call.key}/{POTION}", topic=POTION, options=(*table.potions, None), barred=barred, asked=seat
    )
    potion = yield from call.ask(choice)
    if not isinstance(potion, str):
        return
    barred = {**table.dead, **dict.fromkeys(table.potions, _PICK_A_PLAYER)}
    if potion == POISON:
        barred[seat] = NOT_ONESELF
    options = (*table.living_but(barred), None)
    target = yield from call.ask(
        PickOne(key=f"{call.key}/{POTION_TARGET}", topic=potion, options=options, barred=barred, asked=seat)
    )
    if isinstance(target, int):
        night.potion = PotionUsed(night.number, seat, potion, target)
        table.tell(seat, night.potion)
