"""The checked kinds of value that sheets, commands and files are made of."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from engine.core.messages import Message
from engine.core.reading import Model, fold
from engine.hunters_moon import data
from engine.hunters_moon.grid import CELLS

MOST = 9999
LONGEST_NAME = 60
LONGEST_TEXT = 4000
GROUPS = ("general", "aberrant", "upper")
GRADES = ("normal", "upper")
SECRETS = ("prize", "effect", "clue")
SAMPLE_PHRASES = frozenset(
    """
    campaign sera tomas jun odile beast habit rake wail heavy mend depot glasshouse baths reservoir belfry market
    depot-effect glasshouse-effect baths-effect belfry-effect depot-clue reservoir-clue
    opening sundown midnight dawn slain escaped notes advice sera-story tomas-story jun-story odile-story
    depot-about glasshouse-about baths-about reservoir-about belfry-about market-about
    reservoir-effect market-effect glasshouse-clue baths-clue belfry-clue market-clue
    cut flare thrust card ward snuff ember-eye glass-skin long-tongue fog-lung wick-heart moth-wings
    omens omen-1 omen-2 omen-3 omen-4 omen-5 omen-6
    """.split()  # noqa: SIM905
)
_OPEN_KINDS: dict[str, Collection[str]] = {
    "item": data.ITEMS,
    "family": data.FAMILIES,
    "background": data.BACKGROUNDS,
    "upgrade": data.UPGRADES,
}


def among(known: Collection[str]) -> BeforeValidator:
    def check(value: Any) -> Any:
        if not isinstance(value, str) or fold(value) not in known:
            raise ValueError(value)
        return fold(value)

    return BeforeValidator(check)


def _label(value: Any) -> Any:
    """One of our ids in any letter case is that id; the group's own words stay as they were typed."""
    ours = (*data.ITEMS, *data.FAMILIES, *data.BACKGROUNDS, *data.UPGRADES, *GROUPS)
    if not isinstance(value, str):
        return value
    return fold(value) if fold(value) in ours else value.strip()


ONCE_EACH = AfterValidator(lambda values: tuple(dict.fromkeys(values)))
FOLDED = BeforeValidator(fold)

Key = Annotated[str, Field(min_length=1, max_length=64), FOLDED]
Label = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), BeforeValidator(_label)]
Skill = Annotated[str, among(CELLS)]
Part = Annotated[str, among(data.PARTS)]
Status = Annotated[str, among(data.STATUSES)]
Switch = Annotated[str, among(data.SWITCHES)]
Phase = Annotated[str, among(data.PHASES)]
Night = Annotated[str, among(data.NIGHTS)]
Grade = Annotated[str, among(GRADES)]
Secret = Annotated[str, among(SECRETS)]
Portrait = Annotated[str, among((*data.HUNTER_PORTRAITS, *data.BEAST_PORTRAITS))]
Mood = Annotated[Literal["anger", "fear"], FOLDED]
Count = Annotated[int, Field(strict=True, ge=0, le=MOST)]
Amount = Annotated[int, Field(strict=True, ge=-MOST, le=MOST)]
Face = Annotated[int, Field(strict=True, ge=1, le=6)]
PartCount = Annotated[int, Field(strict=True, ge=1, le=len(data.PARTS))]
Typed = Annotated[str, Field(max_length=LONGEST_TEXT)]


class Phrase(Model):
    """A text of the sample campaign. It follows the language until somebody types over it."""

    sample: Annotated[str, among(SAMPLE_PHRASES)]


Name = Annotated[str, Field(max_length=LONGEST_NAME)] | Phrase
Prose = Typed | Phrase
Words = str | Message
"""A string is the group's own text, to be shown as it is; a message is to be translated."""


def words(text: str | Phrase) -> Words:
    return text if isinstance(text, str) else Message(f"hunters-moon-sample-{text.sample}")


def name_of(kind: str, thing: str) -> Message:
    """The name of one of the game's own things, such as `name_of("skill", "slash")`."""
    return Message(f"hunters-moon-name-{kind}-{thing.replace('_', '-')}")


def label_of(kind: str, thing: str) -> Words:
    """The same for a thing of any kind: an item, family, background or upgrade may be the group's own."""
    return thing if kind in _OPEN_KINDS and thing not in _OPEN_KINDS[kind] else name_of(kind, thing)


def rule_name(switch: str) -> Message:
    return Message(f"hunters-moon-rule-{switch}")
