"""The table's preferences."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from engine.core.reading import Id, fold
from engine.storage.files import Document

_Code = Literal["en", "ko", "es"]
Language = Annotated[_Code, BeforeValidator(fold)]
LANGUAGES: tuple[_Code, ...] = get_args(_Code)
PACES = (50, 75, 100, 150, 200)


class Settings(Document):
    format: Id = "moontable-settings"
    version: int = 1
    language: Language | None = None
    """`None` follows the system."""
    second_language: Language | None = None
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
    last_setups: dict[Id, dict[str, Any]] = Field(default_factory=dict)
    saved_setups: dict[Id, dict[str, dict[str, Any]]] = Field(default_factory=dict)
    """By game, the setups that the group has kept, by the names that it gave them."""
    hidden_boxes: dict[Id, tuple[Id, ...]] = Field(default_factory=dict)
    """By game, the boxes that its setup page leaves out."""
    lessons_offered: tuple[Id, ...] = ()
