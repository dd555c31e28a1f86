"""The marks on Mafia's seats. Each has its icon and its words under one name, so that the two cannot disagree."""

from engine.core.audience import Seat
from engine.mafia.events import Answered
from engine.mafia.rules import MafiaState
from engine.mafia.story import standing
from gui.kit.theme import GOLD, GOOD, MOON, MUTED, VAMPIRE, VILLAGE, WOLF
from gui.mafia.art import ROLE_EMBLEMS, MafiaView
from gui.table.widgets.tokens import Badge
from gui.text import Text

_LOOKS = {
    "dead": ("skull", MUTED),
    "died": ("skull", WOLF),
    "gone-home": ("exit-run", MUTED),
    "picked": ("check-bold", GOLD),
    "found": (ROLE_EMBLEMS["mafioso"], MOON),
    "cleared": ("incognito-off", MOON),
    "attack": ("knife", WOLF),
    "accuse": (ROLE_EMBLEMS["detective"], VILLAGE),
    "protect": (ROLE_EMBLEMS["doctor"], GOOD),
    "shield": ("shield", VAMPIRE),
    "poison": ("bottle-tonic-skull", VAMPIRE),
    "kill": ("target", WOLF),
    "guard": (ROLE_EMBLEMS["bodyguard"], GOOD),
    "inspect": ("eye-circle", VILLAGE),
    "silence": ("volume-off", VAMPIRE),
    "forward": (ROLE_EMBLEMS["mayor"], GOLD),
    "sealed": ("email-seal", MOON),
    "suspect": ("gavel", WOLF),
    "mended": ("wrench", GOLD),
    "hand": ("hand-back-right", GOLD),
    "awake": ("eye", GOLD),
    "sharpest": ("star", GOLD),
}


def badge(text: Text, name: str) -> Badge:
    return Badge(*_LOOKS[name], text(f"mafia-badge-{name}"))


def votes_badge(text: Text, votes: int) -> Badge:
    return Badge(votes, MOON, text("vote-total", count=votes))


def fate_badges(text: Text, state: MafiaState, seat: Seat) -> list[Badge]:
    if seat not in state.alive:
        return [badge(text, "gone-home" if seat in state.gone_home else "dead")]
    return [badge(text, "silence")] * (seat in state.silenced) + [badge(text, "forward")] * (
        seat in dict(state.forward)
    )


def answer_badges(text: Text, view: MafiaView) -> dict[Seat, Badge]:
    """What the viewer has been told of each seat."""
    return {
        answer.accused: badge(text, "found" if answer.mafioso else "cleared")
        for answer in standing(view.events)
        if isinstance(answer, Answered)
    }
