"""The table's preferences."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, GetPydanticSchema
from pydantic_core.core_schema import literal_schema

from engine.core.reading import Id, fold
from engine.languages import LANGUAGES
from engine.storage.files import Document

LanguageCode = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(list(LANGUAGES))), BeforeValidator(fold)]
PACES = (50, 75, 100, 150, 200)
VOICE_SPEEDS = range(-2, 3)
VOICE_VOLUMES = range(20, 101, 20)
CALL_SECONDS = (6, 8, 10, 12, 15, 20, 30)


class Settings(Document):
    format: Id = "moontable-settings"
    version: int = 1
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
    call_seconds: int = Field(default=10, ge=CALL_SECONDS[0], le=CALL_SECONDS[-1])
    """The time for a call with one pick."""
    last_setups: dict[Id, dict[str, Any]] = Field(default_factory=dict)
    last_seated: dict[Id, dict[Id, tuple[Id, ...]]] = Field(default_factory=dict)
    """By game, for one that seats only some: the ids of those `seated`, and of all who were there `tonight`."""
    saved_setups: dict[Id, dict[str, dict[str, Any]]] = Field(default_factory=dict)
    """By game, the setups that the group has kept, by the names that it gave them."""
    hidden_boxes: dict[Id, tuple[Id, ...]] = Field(default_factory=dict)
    """By game, the boxes that its setup page leaves out."""
    lessons_offered: tuple[Id, ...] = ()
