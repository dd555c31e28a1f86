"""How each kind of question is put at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.demon_king.questions import PickCards, PickMove, PickWord
from gui.demon_king.asking.base import Asking, Tray
from gui.demon_king.asking.cards import AskingCards
from gui.demon_king.asking.move import AskingMove
from gui.demon_king.asking.word import AskingName, AskingWord
from gui.demon_king.live import bot_decides

if TYPE_CHECKING:
    from gui.demon_king.table import TableScreen


__all__ = ["Asking", "Tray", "asking_for"]


def asking_for(screen: TableScreen) -> Asking:
    match None if bot_decides(screen.view) else screen.view.question:
        case PickMove() as question:
            return AskingMove(screen, question)
        case PickWord() as question:
            return (AskingName if question.topic == "name" else AskingWord)(screen, question)
        case PickCards() as question:
            return AskingCards(screen, question)
    return Asking(screen)
