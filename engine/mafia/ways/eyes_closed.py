"""A night that a voice calls. Each team agrees by signs, and one of its members enters the answer."""

from engine.core.audience import Seat
from engine.core.calls import CLOSE_EYES, DAYBREAK, Called, OpenCall, tell_everybody
from engine.core.chance import Chance
from engine.core.messages import Message
from engine.core.questions import Flow, PickOne
from engine.mafia.events import Picked, RanOut
from engine.mafia.night import Night, spent_powers, target_topic
from engine.mafia.roles import calls_of, count_of
from engine.mafia.setup import MafiaSetup
from engine.mafia.table import Table
from engine.mafia.ways.laps import TeamPick, team_pick

_PICK_A_PLAYER = Message("narrator-mafia-pick-a-player")


def _beats(setup: MafiaSetup, call: str) -> int:
    """One to wake, one for each choice, and one to agree if the deck has several who must."""
    role = setup.roles[call]
    return 1 + setup.picks_of(call) + role.once + (count_of(call, setup.deck) > 1) if role.powers else 1


def called_night(table: Table, chance: Chance) -> Flow[Night]:
    night, key = Night(table.round), f"night-{table.round}"
    calls = calls_of(table.setup.deck, table.round, table.roles)
    yield from table.allow_leaving(tell_everybody(key, CLOSE_EYES, chance, table.tell))
    for number, name in enumerate(calls, start=1):
        awake, role = tuple(table.living(name)), table.roles[name]
        call = OpenCall(key, Called(name, number, len(calls), _beats(table.setup, name)), awake, chance, table.tell)
        if awake and table.powers_left(name):
            turn = _team if role.team else _optional_power if role.once else _nightly_power
            yield from table.allow_leaving(turn(table, night, call, name), awake)
        yield from table.allow_leaving(call.close())
    yield from table.allow_leaving(tell_everybody(key, DAYBREAK, chance, table.tell))
    return night


def _team(table: Table, night: Night, call: OpenCall, team: str) -> Flow[None]:
    (power,) = table.roles[team].powers
    named: tuple[Seat, ...] = ()
    drawn: tuple[Seat, ...] = ()

    def next_pick() -> TeamPick:
        asked, barred = table.living(team)[0], table.barred_to(team, power)
        return team_pick(call.key, power.id, night.number, team, asked, table.alive, barred, named)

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
        night.tell_the_answer(seat, table)


def _nightly_power(table: Table, night: Night, call: OpenCall, card: str) -> Flow[None]:
    (power,), (seat,) = table.roles[card].powers, table.living(card)

    def pick() -> PickOne:
        barred = table.barred_to(card, power)
        options = table.living_but(barred)
        return PickOne(key=f"{call.key}/{power.id}", topic=power.id, options=options, barred=barred, asked=seat)

    target = yield from call.ask(pick())
    if call.over:
        target = call.draw(pick())
    assert isinstance(target, int)
    if call.over:
        table.tell(seat, RanOut(night.number, card, (target,), seat))
    table.tell(seat, night.use(seat, power.id, target))
    night.tell_the_answer(seat, table)


def _optional_power(table: Table, night: Night, call: OpenCall, card: str) -> Flow[None]:
    role, (seat,) = table.roles[card], table.living(card)
    left = [power.id for power in table.powers_left(card)]
    barred = spent_powers(table, card)
    barred.update(dict.fromkeys(table.alive, Message(f"narrator-mafia-{role.kit}-first")))
    key = f"{call.key}/{role.kit}"
    power = yield from call.ask(PickOne(key=key, topic=role.kit, options=(*left, None), barred=barred, asked=seat))
    if isinstance(power, str):
        barred = {**table.barred_to(card, role.power(power)), **dict.fromkeys(left, _PICK_A_PLAYER)}
        key, options = f"{call.key}/{target_topic(role.kit)}", (*table.living_but(barred), None)
        target = yield from call.ask(PickOne(key=key, topic=power, options=options, barred=barred, asked=seat))
        if isinstance(target, int):
            table.tell(seat, night.use(seat, power, target))
            night.tell_the_answer(seat, table)
    if call.over:
        table.tell(seat, RanOut(night.number, card, ()))
