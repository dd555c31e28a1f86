"""A hunt in words: names, sums and the log."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.core.events import Event
from engine.core.game import View
from engine.core.messages import Message
from engine.hunters_moon.events import Checked, Damaged, Did, Entered, Rolled, Saved, Term
from engine.hunters_moon.fields import Words, name_of
from engine.hunters_moon.log import LogMessages
from engine.hunters_moon.play.hunt import Plan
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.sheets import Sheet
from engine.hunters_moon.views import HuntView, Pending
from gui.hunters_moon.art import STAND_IN, say
from gui.hunters_moon.sheet.words import ability_about, signed, weapon_words
from gui.kit.forms.fitting import dotted
from gui.kit.theme import GOLD, GOOD, TEXT, WARNING
from gui.table.actions import Actions
from gui.text import Argument, Text

WholeView = View[HuntSetup, HuntView]
_OUTCOMES = {"special": GOLD, "success": GOOD, "failure": WARNING, "fumble": WARNING}


class Result(NamedTuple):
    """A roll that was made, ready to draw."""

    about: str
    dice: tuple[int, ...]
    sum: str
    verdict: str = ""
    colour: str = TEXT

    @property
    def spoken(self) -> str:
        return dotted((self.about, self.sum or ", ".join(map(str, self.dice)), self.verdict))


def _added_up(roll: Rolled) -> str:
    """One die speaks for itself. Of three for a random skill, the first gives the column."""
    column, dice = ("", roll.dice)
    if roll.purpose == "draw" and len(dice) == 3:
        column, dice = str(dice[0]), dice[1:]
    return dotted((column, f"{' + '.join(map(str, dice))} = {sum(dice)}")) if len(dice) > 1 else ""


class Sentences:
    """A view of a hunt in words. Called with the end of an id, it gives one of the hunt's own messages."""

    def __init__(self, text: Text, state: HuntView, animals: Mapping[str, str] | None = None) -> None:
        self.text, self.state, self.animals = text, state, animals or {}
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
            f" {'−' if term.amount < 0 else '+'} {abs(term.amount)}\u00a0({self.term(term)})" for term in terms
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
        elif kind in ("damage", "save", "action", "convert"):
            what = self.name({"damage": "sheet", "action": "place", "convert": "ability"}.get(kind, kind), subject)
        asked = "curtain" if kind == "secrets" else kind
        return self(f"ask-{asked}", who=self.who(pending.who), what=what, number=pending.number + 1)

    def location(self) -> str:
        if self.state.location is None or self.state.phase not in ("tracking", "battle"):
            return ""
        handout = self.state.handout(self.state.location)
        effect = self.say(handout.reading("effect")) if "effect" in handout.known else ""
        return dotted((self.say(handout.title), effect))

    def last_result(self) -> Result | None:
        event = self.state.last_roll
        return event and self._result(event)

    def _purpose(self, purpose: str) -> str:
        return self.name("roll" if self.text.has(name_of("roll", purpose).id) else "act", purpose)

    def _result(self, event: Checked | Damaged | Rolled | Saved) -> Result:
        if isinstance(event, Damaged):
            return Result(self.line(event), event.dice, self.damage(event), signed(-event.amount), WARNING)
        who, added = self.who(event.who), " + ".join(map(str, event.dice))
        if isinstance(event, Rolled):
            return Result(dotted((who, self.name("roll", event.purpose))), event.dice, _added_up(event))
        if isinstance(event, Checked):
            about = dotted((who, self._purpose(event.purpose), self.name("skill", event.skill)))
            target, outcome = event.target, event.outcome
        else:
            about = dotted((who, self.name("save", event.kind)))
            target, outcome = event.target, "success" if event.passed else "failure"
        total = "" if event.total is None else f"{added}{self.terms(event.terms)} = {event.total}"
        total = added if added == str(event.total) else total
        worked = dotted((total, self("needs", target=target or "∞")))
        return Result(about, event.dice, worked, self.name("outcome", outcome), _OUTCOMES[outcome])


def sentences_of(text: Text, view: WholeView, actions: Actions) -> Sentences:
    animals = {who: player.animal for who, player in zip(view.setup.seats, actions.players(), strict=True)}
    return Sentences(text, view.state, animals)
