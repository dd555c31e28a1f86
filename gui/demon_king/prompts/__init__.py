"""How each kind of question is put at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.demon_king.questions import PickCards, PickMove, PickWord
from gui.demon_king.live import bot_decides
from gui.demon_king.prompts.base import Prompt, Tray
from gui.demon_king.prompts.cards import CardsPrompt
from gui.demon_king.prompts.move import MovePrompt
from gui.demon_king.prompts.word import NamePrompt, WordPrompt

if TYPE_CHECKING:
    from gui.demon_king.play.table import TableScreen


__all__ = ["Prompt", "Tray", "prompt_for"]


def prompt_for(screen: TableScreen) -> Prompt:
    match None if bot_decides(screen.view) else screen.view.question:
        case PickMove() as question:
            return MovePrompt(screen, question)
        case PickWord() as question:
            return (NamePrompt if question.topic == "name" else WordPrompt)(screen, question)
        case PickCards() as question:
            return CardsPrompt(screen, question)
    return Prompt(screen)
