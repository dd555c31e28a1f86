"""A message for each event and each term of a sum."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.events import Event
from engine.core.messages import Message
from engine.hunters_moon import data
from engine.hunters_moon.events import (
    ABOUT_A_PLACE,
    Changed,
    Checked,
    Concluded,
    Damaged,
    Did,
    Entered,
    Noted,
    Overrode,
    Ranked,
    Rolled,
    Saved,
    Term,
    Thrown,
)
from engine.hunters_moon.fields import Words, label_of, name_of, words
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.views import HuntView

_DEEDS = ("attack", "dodge", "block", "check", "use", "persuade")
_SUBJECTS = {
    **dict.fromkeys(("attack", "join", "use", "lose", "carve", "eat", "convert"), "ability"),
    **dict.fromkeys(ABOUT_A_PLACE, "place"),
    **dict.fromkeys(("wound", "heal", "learn"), "skill"),
    **dict.fromkeys(("status", "cured", "suffer"), "status"),
    "item": "item",
    "pick": "item",
    "sublimate": "background",
    "upgrade": "upgrade",
}


@dataclass(frozen=True)
class LogMessages:
    """The maker of a message for each event of the log.

    `sheets` and `places` hold names by id. An id that they lack stands for itself.
    """

    rules: HouseRules
    sheets: Mapping[str, Words]
    places: Mapping[str, Words]

    @classmethod
    def of(cls, view: HuntView) -> "LogMessages":
        sheets = {row.sheet.id: row.sheet.title for row in view.rows}
        return cls(view.rules, sheets, {handout.id: handout.title for handout in view.handouts})

    def name(self, kind: str, thing: str | None) -> Words:
        if thing is None or kind == "text":
            return thing or ""
        if kind in ("sheet", "place"):
            return (self.sheets if kind == "sheet" else self.places).get(thing, thing)
        if kind == "ability":
            return self.rules.ability_name(thing)
        return label_of(kind, thing)

    def term(self, term: Term) -> Words:
        return self.name(term.kind, term.source)

    def is_stand_in(self, term: Term) -> bool:
        """Whether this line of a sum rests on our guess at the book."""
        if term.kind == "ability":
            return self.rules.ability(term.source).defined == "stand-in"
        return f"{term.source}_mod" in data.STAND_INS

    def line(self, event: Event) -> Message:
        who = self.name("sheet", getattr(event, "who", None))
        dice = ",\u00a0".join(map(str, getattr(event, "dice", ())))
        if isinstance(event, Did) and event.what == "passion" and event.who == event.target:
            return Message("hunters-moon-log-own-passion", who=who)
        if isinstance(event, Did):
            subject = self.name(_SUBJECTS.get(event.what, "text"), event.subject)
            return Message(
                f"hunters-moon-log-did-{event.what}", who=who, target=self.name("sheet", event.target), what=subject
            )
        if isinstance(event, Thrown | Noted):
            line = Message("hunters-moon-log-noted", text=event.text) if isinstance(event, Noted) else _thrown(event)
            return Message("hunters-moon-log-secret", line=line) if event.secret else line
        if isinstance(event, Ranked):
            counts = {"passed": len(event.passed), "count": len(event.passed) + len(event.failed)}
            return Message("hunters-moon-log-ranked", skill=name_of("skill", event.skill), **counts)
        if isinstance(event, Concluded):
            return Message("hunters-moon-log-did-finish")
        if isinstance(event, Overrode):
            return Message(f"hunters-moon-log-override-{event.what}", who=who)
        if isinstance(event, Entered):
            phase, night = name_of("phase", event.phase), name_of("night", event.night)
            has_cycles = event.phase == "drama" and max(event.number, self.rules.book.drama_cycles) > 1
            shape = event.phase if has_cycles or event.phase in ("tracking", "battle") else "other"
            return Message(f"hunters-moon-log-entered-{shape}", phase=phase, night=night, number=event.number)
        if isinstance(event, Rolled):
            return Message("hunters-moon-log-rolled", who=who, what=name_of("roll", event.purpose), dice=dice)
        if isinstance(event, Checked):
            deed = event.purpose if event.purpose in _DEEDS else "other"
            tried = Message(
                f"hunters-moon-log-try-{deed}-{'passed' if event.passed else 'failed'}",
                who=who,
                skill=name_of("skill", event.skill),
                what=name_of("act", event.purpose) if deed == "other" else "",
            )
            shape = event.outcome if event.outcome in ("special", "fumble") else "plain"
            return Message(
                f"hunters-moon-log-checked-{shape}", line=tried, total=event.total, target=event.target or "∞"
            )
        if isinstance(event, Damaged):
            return Message("hunters-moon-log-damaged", who=who, amount=event.amount)
        if isinstance(event, Saved):
            total, outcome = "–" if event.total is None else event.total, "passed" if event.passed else "failed"
            saved = Message(f"hunters-moon-log-saved-{event.kind}-{outcome}", who=who)
            return Message("hunters-moon-log-checked-plain", line=saved, total=total, target=event.target)
        assert isinstance(event, Changed)
        if isinstance(event.before, int) and isinstance(event.after, int):
            way, what = "rose" if event.after > event.before else "fell", name_of("amount", event.field)
            return Message(f"hunters-moon-log-{way}", who=who, what=what, before=event.before, after=event.after)
        return Message(f"hunters-moon-log-now-{event.after or 'calm'}", who=who)


def _thrown(event: Thrown) -> Message:
    line, dice = event.line.replace(">=", " ≥ ").replace("-", "−"), ", ".join(map(str, event.dice))
    if event.table:
        return Message("hunters-moon-log-table", table=words(event.table), total=event.total, text=words(event.entry))
    return Message(f"hunters-moon-log-thrown-{event.outcome or 'plain'}", line=line, dice=dice, total=event.total)
