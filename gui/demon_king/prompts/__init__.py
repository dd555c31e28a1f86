"""How each kind of question is put at the table."""

from engine.demon_king.questions import PickCards, PickMove, PickWord
from gui.demon_king.prompts.base import Prompt, Tray, skip_button
from gui.demon_king.prompts.cards import CardsPrompt
from gui.demon_king.prompts.move import MovePrompt
from gui.demon_king.prompts.word import NamePrompt, WordPrompt
from gui.demon_king.seats import DemonKingScreen

__all__ = ["Prompt", "Tray", "prompt_for", "skip_button"]


def prompt_for(screen: DemonKingScreen) -> Prompt:
    match None if screen.view.state.bot_decides else screen.view.question:
        case PickMove() as question:
            return MovePrompt(screen, question)
        case PickWord() as question:
            return (NamePrompt if question.topic == "name" else WordPrompt)(screen, question)
        case PickCards() as question:
            return CardsPrompt(screen, question)
    return Prompt(screen)
