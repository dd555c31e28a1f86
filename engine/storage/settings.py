"""The table's preferences."""

from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, GetPydanticSchema, ValidationError
from pydantic_core.core_schema import literal_schema

from engine.core.messages import RefusedError
from engine.core.reading import Id, decode, fold, parse_json
from engine.languages import LANGUAGES
from engine.storage.files import Document, Migrations, read_bytes

LanguageCode = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(list(LANGUAGES))), BeforeValidator(fold)]
PACES = (50, 75, 100, 150, 200)
VOICE_SPEEDS = range(-2, 3)
VOICE_VOLUMES = range(20, 101, 20)
VOLUMES = range(0, 101, 20)
BOT_SPEEDS = range(3)
CALL_SECONDS = (6, 8, 10, 12, 15, 20, 30)


class Settings(Document):
    """The file of preferences, with each game's last setup and saved decks."""

    format: Id = "moontable-settings"
    version: int = 2
    language: LanguageCode | None = None
    """`None` follows the system."""
    second_language: LanguageCode | None = None
    fullscreen: bool = False
    motion: bool = True
    larger_text: bool = False
    sound: bool = True
    hold_to_open: bool = True
    close_quarters: bool = False
    laptop_stays: bool = False
    table_display: bool = True
    pace: int = Field(default=100, ge=PACES[0], le=PACES[-1])
    """The least duration of a visit, in per cent of the usual."""
    voices: dict[Id, str] = Field(default_factory=dict)
    """By language, the name of the narrator's voice."""
    voice_speed: int = Field(default=0, ge=VOICE_SPEEDS[0], le=VOICE_SPEEDS[-1])
    voice_volume: int = Field(default=100, ge=VOICE_VOLUMES[0], le=VOICE_VOLUMES[-1])
    music_volume: int = Field(default=60, ge=VOLUMES[0], le=VOLUMES[-1])
    cue_volume: int = Field(default=100, ge=VOLUMES[0], le=VOLUMES[-1])
    call_seconds: int = Field(default=10, ge=CALL_SECONDS[0], le=CALL_SECONDS[-1])
    """The time for a call with one pick."""
    bot_speed: int = Field(default=1, ge=BOT_SPEEDS[0], le=BOT_SPEEDS[-1])
    short_calls: bool = False
    """For a group that knows the roles: calls leave out the instructions, and wait less."""
    roles_met: dict[Id, dict[Id, tuple[Id, ...]]] = Field(default_factory=dict)
    """By game and role, the ids of those who have played with it in the deck."""
    last_setups: dict[Id, dict[str, Any]] = Field(default_factory=dict)
    last_seated: dict[Id, dict[Id, tuple[Id, ...]]] = Field(default_factory=dict)
    """By game, for one that seats only some: the ids of those `seated`, and of all who were there `tonight`."""
    saved_setups: dict[Id, dict[str, dict[str, Any]]] = Field(default_factory=dict)
    """By game, the setups that the group has kept, by the names that it gave them."""
    hidden_boxes: dict[Id, tuple[Id, ...]] = Field(default_factory=dict)
    """By game, the boxes that its setup page leaves out."""
    lessons_offered: tuple[Id, ...] = ()

    migrations: ClassVar[Migrations] = {1: lambda data: data}  # Version 2 only adds optional keys.


def salvaged_settings(path: Path) -> Settings | None:
    """A damaged file's settings without its bad values, or `None` if nothing in it can be used."""
    try:
        data = parse_json(decode(read_bytes(path)))
    except RefusedError:
        return None
    values = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    values = {key: value for key, value in values.items() if key not in Document.model_fields}
    while values:
        try:
            return Settings.model_validate(values)
        except ValidationError as error:
            if not sum(_drop(values, problem["loc"]) for problem in reversed(error.errors())):
                break
    return None


def _drop(holder: Any, place: tuple[int | str, ...]) -> bool:
    """Remove the innermost value on the way to `place`, so that one bad deck leaves the others."""
    key, *further = place
    if not (key in holder if isinstance(holder, dict) else isinstance(holder, list) and key in range(len(holder))):
        return False
    if not (further and _drop(holder[key], tuple(further))):
        del holder[key]
    return True
