"""What the game master, one hunter or the public may see. A view starts empty and is given only what is allowed."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.core.messages import Message
from engine.hunters_moon import offers
from engine.hunters_moon.commands import Undo
from engine.hunters_moon.data import NIGHTS
from engine.hunters_moon.events import Checked, Damaged, Did, Entered, Ranked, Rolled, Saved, Thrown, is_secret
from engine.hunters_moon.fields import SECRETS, Words, label_of, name_of, words
from engine.hunters_moon.history import History, Line
from engine.hunters_moon.play import aftermath, attack, phases, tracking, turns
from engine.hunters_moon.play.hunt import Hunt, Plan, without
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import Place, Sheet

AnyRoll = Checked | Damaged | Ranked | Rolled | Saved | Thrown
_NEW_ACTIONS = (
    *("attack", "use", "visit", "item", "persuade"),
    *("roll-secret", "suffer", "beast-action", "obstructed", "location"),
)
_SHARINGS = tuple(f"share-{secret}" for secret in SECRETS)
PUBLIC_OF_A_FOE = (
    *("id", "name", "portrait", "kind", "state", "base", "morale", "emotion", "mood", "berserk", "passion", "extra"),
    *("wounds", "statuses", "mutated"),
)


class Row(NamedTuple):
    """A sheet as a viewer sees it.

    `secret_prizes` counts the items left out of `sheet`. `exposed` holds `weakness` or `habit` once public.
    """

    sheet: Sheet
    seat: int | None
    acted: bool
    at: str | None
    secret_prizes: int
    exposed: tuple[str, ...]
    price_due: bool
    absent: bool
    hidden: bool
    """Only the game master's view has such a row."""
    bonuses: tuple[tuple[str, int], ...] = ()


class Handout(NamedTuple):
    """A place as a viewer sees it.

    `place` holds only the `known` secrets, so a known one that is `None` is "nothing here".
    """

    id: str
    place: Place
    known: tuple[str, ...]
    shared: tuple[str, ...]
    knowers: tuple[tuple[str, str], ...]
    nullified: bool
    included: bool
    hidden: bool

    @property
    def title(self) -> Words:
        return words(self.place.name or self.id)

    def reading(self, secret: str) -> Words:
        """A known secret, as it is read out."""
        place = self.place
        if secret == "prize" and place.prize:
            return label_of("item", place.prize)
        if secret == "effect" and place.effect and not self.nullified:
            return words(place.effect.text)
        return words(place.clue) if secret == "clue" and place.clue else name_of("nothing", secret)


class Pending(NamedTuple):
    """The prompt that a command waits on. `plan` is the roll of its default reply."""

    kind: str
    who: str
    subject: str | None
    number: int
    free_skill: bool
    secrets: tuple[str, ...]
    plan: Plan | None


class AttackView(NamedTuple):
    """The attack in progress. `damage` has an entry for each of `victims`: what Apply would deal now, or `None`."""

    who: str
    parts: tuple[tuple[str, str], ...]
    targets: tuple[str, ...]
    recoil: tuple[tuple[str, int], ...]
    victims: tuple[str, ...]
    damage: tuple[Damaged | None, ...]
    wounds_from: tuple[int | None, ...]
    """The least damage that would wound each, if any would."""


@dataclass(frozen=True, slots=True)
class HuntView:
    """A hunt as one viewer sees it."""

    phase: str
    night: str
    number: int
    upcoming: Entered | None
    rules: HouseRules
    rows: tuple[Row, ...]
    waiting: tuple[str, ...]
    """Those who have yet to act, the next first."""
    decided: bool
    """Whether one side is out of the battle."""
    handouts: tuple[Handout, ...]
    table: tuple[str | None, ...]
    location: str | None
    obstructed: bool
    manhunter: int
    mvp: str | None
    attack: AttackView | None
    pending: Pending | None
    log: tuple[Line, ...]
    warnings: tuple[tuple[str, Message], ...]
    """What to say before the command of that name: `next`, `undo`, or `undo-whole`."""
    is_fresh_sample: bool
    """It is the sample as it came, with nothing played, so it holds no secret of the group's."""
    joined: tuple[Sheet, ...]
    """For the game master, the hunters who came late, as they came."""
    has_news: bool
    """For the game master, whether more has happened than a change of phase."""

    @property
    def beast_lives(self) -> bool:
        return any(row.sheet.is_beast and row.sheet.state != "dead" for row in self.rows)

    @property
    def last_roll(self) -> AnyRoll | None:
        """The latest of this action that still stands, unless a secret has been told since."""
        return self._roll_since((*_NEW_ACTIONS, *_SHARINGS))

    @property
    def roll_of_this_action(self) -> AnyRoll | None:
        """Passion can still change a roll whose find was shared at once."""
        return self._roll_since(_NEW_ACTIONS)

    def is_public(self, secret: str) -> bool:
        """Whether the `weakness` or the `habit` is known of every foe that can be tracked."""
        foes = [row for row in self.rows if not row.sheet.is_hunter and row.sheet.active]
        return bool(foes) and all(secret in row.exposed for row in foes)

    def _roll_since(self, deeds: tuple[str, ...]) -> AnyRoll | None:
        """A rewind takes back all after the damage dice."""
        rewound = False
        for event in (line.event for line in reversed(self.log) if not line.struck):
            rewound = rewound or (isinstance(event, Did) and event.what == "rewind")
            before_last_call = isinstance(event, Checked) or (isinstance(event, Rolled) and event.purpose == "damage")
            if isinstance(event, Entered) or (isinstance(event, Did) and event.what in deeds):
                break
            if isinstance(event, AnyRoll) and (before_last_call or not rewound):
                return event
        return None

    def row(self, who: str) -> Row:
        return next(row for row in self.rows if row.sheet.id == who)

    def sheet(self, who: str) -> Sheet:
        return self.row(who).sheet

    def handout(self, place: str) -> Handout:
        return next(handout for handout in self.handouts if handout.id == place)


def view_of(history: History, seats: tuple[str, ...], hunter: str | None, master: bool, sample: bool) -> HuntView:
    hunt = history.run.hunt
    state = hunt.state
    order = [who for who in dict.fromkeys((*state.order, *state.sheets)) if master or not hunt.is_hidden(who)]
    places = (place for place in state.places if master or place in state.revealed_places)
    rows = tuple(_row(hunt, state.sheets[who], seats, hunter, master) for who in order)
    return HuntView(
        phase=state.phase,
        night=state.night,
        number=state.number,
        upcoming=phases.upcoming(hunt),
        rules=state.rules if master else _public_rules(history, rows),
        rows=rows,
        waiting=tuple(who for who in turns.waiting(hunt) if who in order),
        decided=turns.is_decided(hunt),
        handouts=tuple(_handout(history, place, hunter, master) for place in places),
        table=tuple(
            state.table[slot] if slot < len(state.table) and (master or night in state.revealed_nights) else None
            for slot, night in enumerate(NIGHTS)
        ),
        location=state.location,
        obstructed=state.obstructed,
        manhunter=state.manhunter,
        mvp=state.mvp if hunt.on("mvp") else None,
        attack=_attack(hunt),
        pending=_pending(history, master),
        log=tuple(line for line in history.log if not is_secret(line.event))
        if history.has_secret_lines and not master
        else tuple(history.log),
        warnings=_warnings(history) if master else (),
        is_fresh_sample=sample and len(history.log) == len(history.done) == 1,
        joined=state.joined if master else (),
        has_news=master and len(history.done) > 1 and any(not isinstance(line.event, Entered) for line in history.log),
    )


def _row(hunt: Hunt, sheet: Sheet, seats: tuple[str, ...], hunter: str | None, master: bool) -> Row:
    state, who, hidden = hunt.state, sheet.id, 0
    exposed = tuple(secret for secret in ("weakness", "habit") if (who, secret) in state.exposed)
    if not master and sheet.is_hunter:
        items = sheet.items
        for holder, _, item in state.hidden_prizes:
            items = without(items, item) if holder == who != hunter else items
        # Sorted, or the gap that a prize leaves would tell whether it matches another item.
        hidden = len(sheet.items) - len(items)
        sheet = sheet.model_copy(update={"notes": "", "items": tuple(sorted(items))})
    elif not master:
        sheet = Sheet(
            **{field: getattr(sheet, field) for field in PUBLIC_OF_A_FOE},
            abilities=tuple(each for each in dict.fromkeys(sheet.abilities) if (who, each) in state.shown),
            weak_point=sheet.weak_point if "weakness" in exposed else None,
            habit=sheet.habit if "habit" in exposed else "",
        )
    at = tracking.where(hunt, who) if state.phase == "tracking" else state.at.get(who)
    seat = seats.index(who) if who in seats else None
    due = aftermath.price_due(hunt, sheet)
    bonuses = tuple((roll, amount) for holder, roll, amount in state.bonuses if holder == who)
    return Row(
        sheet, seat, who in state.acted, at, hidden, exposed, due, who in state.absent, hunt.is_hidden(who), bonuses
    )


def _public_rules(history: History, rows: tuple[Row, ...]) -> HouseRules:
    """Without the group's tables, and the abilities and items that the table has yet to meet."""
    state = history.run.hunt.state
    seen = {ability for row in rows for ability in row.sheet.named_abilities()} | {each for _, each in state.shown}
    entered = {key: fields for key, fields in state.rules.abilities.items() if key in seen or key in history.subjects}
    carried = {item for row in rows for item in row.sheet.items} | history.subjects
    items = {item: trait for item, trait in state.rules.items.items() if item in carried}
    return state.rules.model_copy(update={"abilities": entered, "items": items, "tables": {}, "aberrants": ()})


def _handout(history: History, place: str, hunter: str | None, master: bool) -> Handout:
    state = history.run.hunt.state
    whole = state.places[place]
    shared = tuple(secret for secret in SECRETS if (place, secret) in state.shared)
    known = tuple(each for each in SECRETS if master or each in shared or (hunter, place, each) in state.known)
    knowers = tuple(sorted((who, secret) for who, where, secret in state.known if where == place))
    return Handout(
        place,
        Place(name=whole.name, about=whole.about, **{secret: getattr(whole, secret) for secret in known}),
        known,
        shared,
        knowers,
        place in state.nullified,
        place in state.included,
        place not in state.revealed_places,
    )


def _attack(hunt: Hunt) -> AttackView | None:
    assault = hunt.state.assault
    if assault is None:
        return None
    victims = tuple(hit.victim for hit in assault.hits)
    damage = tuple(attack.damage_of(hunt, hit) for hit in assault.hits)
    wounds = tuple(attack.wounds_from(hunt, victim) for victim in victims)
    return AttackView(assault.who, assault.parts, assault.targets, assault.recoil, victims, damage, wounds)


def _pending(history: History, master: bool) -> Pending | None:
    prompt = history.run.prompt
    if prompt is None:
        return None
    plan = offers.judge(history, prompt.options[0]).plan
    if plan and plan.skill and not master and not history.run.hunt.sheet(plan.who).is_hunter:
        plan = None  # It would tell the foe's skills.
    free_skill = prompt.kind == "check" and bool(prompt.index)
    return Pending(prompt.kind, prompt.who, prompt.subject, prompt.index, free_skill, prompt.secrets, plan)


def _warnings(history: History) -> tuple[tuple[str, Message], ...]:
    hunt, found = history.run.hunt, []
    if hunt.state.phase == "aftermath" and (pieces := sum(len(hunter.fresh) for hunter in hunt.hunters())):
        found.append(("next", Message("hunters-moon-log-warn-meat", count=pieces)))
    for name, undo in (("undo", Undo()), ("undo-whole", Undo(whole=True))):
        if any(position.showed_secret for position in history.undone_by(undo)):
            found.append((name, Message("hunters-moon-log-warn-secret")))
    return tuple(found)
