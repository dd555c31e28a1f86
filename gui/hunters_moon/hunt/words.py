"""A hunt in words: names, sums and the log."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.events import Event
from engine.core.game import View
from engine.core.messages import Message
from engine.hunters_moon.data import COLUMNS
from engine.hunters_moon.events import Checked, Damaged, Did, Entered, Ranked, Rolled, Saved, Term, Thrown
from engine.hunters_moon.fields import Words, name_of, words
from engine.hunters_moon.log import LogMessages
from engine.hunters_moon.play.hunt import Plan
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.sheets import Sheet
from engine.hunters_moon.views import AnyRoll, HuntView, Pending
from gui.hunters_moon.art import STAND_IN, say
from gui.hunters_moon.sheet.words import ability_about, modifier_words, signed, weapon_words
from gui.kit.forms.fitting import dotted
from gui.kit.theme import GOLD, GOOD, TEXT, WARNING
from gui.text import Argument, Text

WholeView = View[HuntSetup, HuntView]
_MOST_SEEN = 6
_SUBJECTS = {
    "damage": "sheet",
    "part": "sheet",
    "action": "place",
    "convert": "ability",
    "save": "save",
    "item": "item",
}
"""The kind of thing that each prompt is about."""
_OUTCOMES = {"special": GOLD, "success": GOOD, "failure": WARNING, "fumble": WARNING}


class Result(NamedTuple):
    """A roll that was made, ready to draw."""

    about: str
    dice: tuple[int, ...]
    sum: str
    verdict: str = ""
    colour: str = TEXT
    sides: tuple[int, ...] = ()
    """Those of each die, unless all have six."""

    @property
    def spoken(self) -> str:
        return dotted((self.about, self.sum or ", ".join(map(str, self.dice)), self.verdict))


class Sentences:
    """A view of a hunt in words. Called with the end of an id, it gives one of the hunt's own messages."""

    def __init__(self, text: Text, state: HuntView) -> None:
        self.text, self.state = text, state
        self._messages = LogMessages.of(state)

    def __call__(self, key: str, /, **args: Argument) -> str:
        return self.text(self.message(key, **args))

    @staticmethod
    def message(key: str, /, **args: Argument) -> Message:
        return Message(f"hunters-moon-hunt-{key}", **args)

    def say(self, what: Words) -> str:
        return say(self.text, what)

    def name(self, kind: str, thing: str | None) -> str:
        return self.say(self._messages.name(kind, thing))

    def who(self, who: str | None) -> str:
        return self.name("sheet", who)

    def ability(self, ability: str) -> str:
        mark = STAND_IN * (self.state.rules.ability(ability).defined == "stand-in")
        return self.name("ability", ability) + mark

    def about_ability(self, ability: str) -> str:
        return ability_about(self.text, self.state.rules, ability)

    def weapon(self, sheet: Sheet, index: int) -> str:
        return weapon_words(self.text, self.state.rules, sheet.weapons[index])

    def line(self, event: Event, *, with_secret: bool = False) -> str:
        """`with_secret` reads a shared secret out, if this view holds it."""
        sentence = self.text(self._messages.line(event))
        if with_secret and isinstance(event, Did) and event.what.startswith("share-"):
            handout, secret = self.state.handout(str(event.subject)), event.what.removeprefix("share-")
            if secret in handout.shared:
                return self("shared", line=sentence, secret=handout.reading(secret))
        return sentence

    def phase(self) -> Message:
        return self._messages.line(Entered(self.state.phase, self.state.night, self.state.number))

    def term(self, term: Term) -> str:
        return self.say(self._messages.term(term)) + STAND_IN * self._messages.is_stand_in(term)

    def terms(self, terms: Sequence[Term]) -> str:
        return "".join(
            f" {'−' if term.amount < 0 else '+'}\u00a0{abs(term.amount)}\u00a0({self.term(term)})" for term in terms
        )

    def formula(self, plan: Plan) -> str:
        pool = " + ".join(f"{self('dice-pool', count=term.amount)} ({self.term(term)})" for term in plan.pool)
        return (pool or self("dice-pool", count=plan.dice)) + self.terms(plan.terms)

    def odds(self, plan: Plan | None) -> str:
        if plan is None or plan.chance is None:
            return ""
        return dotted((self("needs", target=plan.target or "∞"), self.chance(plan)))

    def chance(self, plan: Plan) -> str:
        return self.text("per-cent", number=round(100 * (plan.chance or 0)))

    def damage(self, damage: Damaged) -> str:
        added = (" + ".join(map(str, damage.dice)) + self.terms(damage.terms)).removeprefix(" + ")
        if added == str(damage.amount) and damage.times == 1:
            return ""
        return f"({added}) × {damage.times} = {damage.amount}" if damage.times > 1 else f"{added} = {damage.amount}"

    def question(self, pending: Pending) -> str:
        """What the table waits for, in one sentence."""
        kind, subject = pending.kind, pending.subject or ""
        what = ""
        if kind == "check":
            what = self._purpose(subject)
        elif kind in _SUBJECTS:
            what = self.name(_SUBJECTS[kind], subject)
        asked = "curtain" if kind == "secrets" else "any-part" if kind == "part" and not subject else kind
        if kind == "last-call" and self.state.attack and not self.state.attack.victims:
            asked = "no-victim"
        return self(f"ask-{asked}", who=self.who(pending.who), what=what, number=pending.number + 1)

    def location(self) -> str:
        if self.state.location is None or self.state.phase not in ("tracking", "battle"):
            return ""
        handout = self.state.handout(self.state.location)
        effect = self.say(handout.reading("effect")) if "effect" in handout.known else ""
        if not effect and handout.place.effect:
            effect = modifier_words(self.text, handout.place.effect.modifiers)
        return dotted((self.say(handout.title), effect))

    def last_result(self) -> Result | None:
        event = self.state.last_roll
        return event and self._result(event)

    def result_of_this_action(self) -> Result | None:
        event = self.state.roll_of_this_action
        return event and self._result(event)

    def fresh_result(self) -> Result | None:
        """The last, unless it would be taken for that of a roll still to come. A drawn skill is named."""
        event, pending = self.state.last_roll, self.state.pending
        if pending is None or pending.kind not in ("check", "draw", "save") or isinstance(event, Thrown):
            return self.last_result()
        if isinstance(event, Rolled) and event.purpose == "draw" and pending.plan and pending.plan.skill:
            return self._result(event)._replace(verdict=self.name("skill", pending.plan.skill), colour=GOLD)
        return None

    def blows(self) -> list[tuple[str, str, str]]:
        """For each victim at the last call: what they will take, the sum, and whether that wounds."""
        attack, found = self.state.attack, []
        blows = zip(attack.victims, attack.damage, attack.wounds_from, strict=True) if attack else ()
        for victim, damage, least in blows:
            takes = self("will-take", who=self.who(victim), amount=damage.amount if damage else 0)
            if damage is None or least is None:
                wounds = self("no-wound")
            else:
                wounds = self("will-wound") if damage.amount >= least else self("wound-takes", amount=least)
            found.append((takes, self.damage(damage) if damage else "", wounds))
        return found

    def _added_up(self, roll: Rolled) -> str:
        """One die speaks for itself. Of three for a random skill, the first gives the column."""
        column, dice = ("", roll.dice)
        if roll.purpose == "draw" and len(dice) == 3:
            column, dice = f"{dice[0]} {self.name('column', COLUMNS[dice[0] - 1])}", dice[1:]
        return dotted((column, f"{' + '.join(map(str, dice))} = {sum(dice)}")) if len(dice) > 1 else ""

    def _thrown(self, event: Thrown) -> Result:
        secret, line = self("in-secret") * event.secret, event.line.replace(">=", " ≥ ").replace("-", "−")
        about, worked = dotted((secret, line)), ", ".join(map(str, event.dice)) * (len(event.dice) > _MOST_SEEN)
        if event.table:
            about, worked = dotted((secret, self.say(words(event.table)))), self.say(words(event.entry))
        verdict = dotted((str(event.total).replace("-", "−"), self.name("outcome", event.outcome)))
        return Result(about, event.dice, worked, verdict, _OUTCOMES.get(str(event.outcome), GOLD), event.sides)

    def _ranked(self, event: Ranked) -> Result:
        ways = {"success": event.passed, "failure": event.failed}
        names = (f"{self.name('outcome', way)}: {', '.join(map(self.who, ids))}" for way, ids in ways.items() if ids)
        about, count = dotted((self("all-check"), self.name("skill", event.skill))), len(event.passed + event.failed)
        return Result(about, (), dotted(names), f"{len(event.passed)} / {count}", GOLD)

    def _purpose(self, purpose: str) -> str:
        return self.name("roll" if self.text.has(name_of("roll", purpose).id) else "act", purpose)

    def _result(self, event: AnyRoll) -> Result:
        if isinstance(event, Thrown):
            return self._thrown(event)
        if isinstance(event, Ranked):
            return self._ranked(event)
        if isinstance(event, Damaged):
            return Result(self.line(event), event.dice, self.damage(event), signed(-event.amount), WARNING)
        who, added = self.who(event.who), " + ".join(map(str, event.dice))
        if isinstance(event, Rolled):
            return Result(dotted((who, self.name("roll", event.purpose))), event.dice, self._added_up(event))
        if isinstance(event, Checked):
            about = dotted((who, self._purpose(event.purpose), self.name("skill", event.skill)))
            target, outcome = event.target, event.outcome
        else:
            about = dotted((who, self.name("save", event.kind)))
            target, outcome = event.target, "success" if event.passed else "failure"
        total = "" if event.total is None else f"{added}{self.terms(event.terms)} = {event.total}"
        total = added if added == str(event.total) else total
        worked = dotted((total, self("needs", target=target or "∞")))
        verdict, colour = self.name("outcome", outcome), _OUTCOMES[outcome]
        if not self.state.sheet(event.who).is_hunter:  # The table is on the other side.
            colour = WARNING if event.passed else GOOD
            if isinstance(event, Saved):
                verdict, colour = (self("clings-on"), WARNING) if event.passed else (self("slain"), GOLD)
        return Result(about, event.dice, worked, verdict, colour)
