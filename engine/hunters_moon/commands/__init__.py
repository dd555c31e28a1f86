"""Every answer to the open question. As JSON it is an object whose `do` names the command; the names are stored."""

import re
from unicodedata import normalize

from engine.core.messages import RefusedError
from engine.core.questions import not_offered
from engine.core.reading import fold, parse
from engine.hunters_moon.commands.any_time import AllCheck as AllCheck
from engine.hunters_moon.commands.any_time import Apply as Apply
from engine.hunters_moon.commands.any_time import Bonus as Bonus
from engine.hunters_moon.commands.any_time import Check as Check
from engine.hunters_moon.commands.any_time import Equip as Equip
from engine.hunters_moon.commands.any_time import Give as Give
from engine.hunters_moon.commands.any_time import Harm as Harm
from engine.hunters_moon.commands.any_time import Join as Join
from engine.hunters_moon.commands.any_time import Note as Note
from engine.hunters_moon.commands.any_time import PickItem as PickItem
from engine.hunters_moon.commands.any_time import Roll as Roll
from engine.hunters_moon.commands.any_time import RollTable as RollTable
from engine.hunters_moon.commands.any_time import Share as Share
from engine.hunters_moon.commands.any_time import Use as Use
from engine.hunters_moon.commands.any_time import UseItem as UseItem
from engine.hunters_moon.commands.base import Command as Command
from engine.hunters_moon.commands.base import Finish as Finish
from engine.hunters_moon.commands.base import Next as Next
from engine.hunters_moon.commands.base import Passion as Passion
from engine.hunters_moon.commands.base import Redo as Redo
from engine.hunters_moon.commands.base import Reply as Reply
from engine.hunters_moon.commands.base import Undo as Undo
from engine.hunters_moon.commands.edits import AddFoe as AddFoe
from engine.hunters_moon.commands.edits import CallOff as CallOff
from engine.hunters_moon.commands.edits import Leave as Leave
from engine.hunters_moon.commands.edits import Prefer as Prefer
from engine.hunters_moon.commands.edits import Reveal as Reveal
from engine.hunters_moon.commands.edits import Set as Set
from engine.hunters_moon.commands.edits import SetAbility as SetAbility
from engine.hunters_moon.commands.edits import SetPhase as SetPhase
from engine.hunters_moon.commands.edits import SetPlace as SetPlace
from engine.hunters_moon.commands.edits import SetRules as SetRules
from engine.hunters_moon.commands.edits import SetTable as SetTable
from engine.hunters_moon.commands.phases import TRACKING_ACTS as TRACKING_ACTS
from engine.hunters_moon.commands.phases import Attack as Attack
from engine.hunters_moon.commands.phases import BeastAction as BeastAction
from engine.hunters_moon.commands.phases import Carve as Carve
from engine.hunters_moon.commands.phases import Eat as Eat
from engine.hunters_moon.commands.phases import EndRound as EndRound
from engine.hunters_moon.commands.phases import Flee as Flee
from engine.hunters_moon.commands.phases import Go as Go
from engine.hunters_moon.commands.phases import Joined as Joined
from engine.hunters_moon.commands.phases import MarkActed as MarkActed
from engine.hunters_moon.commands.phases import Mutate as Mutate
from engine.hunters_moon.commands.phases import NameMvp as NameMvp
from engine.hunters_moon.commands.phases import Order as Order
from engine.hunters_moon.commands.phases import Persuade as Persuade
from engine.hunters_moon.commands.phases import Price as Price
from engine.hunters_moon.commands.phases import Rewind as Rewind
from engine.hunters_moon.commands.phases import StoreMeat as StoreMeat
from engine.hunters_moon.commands.phases import Sublimate as Sublimate
from engine.hunters_moon.commands.phases import Track as Track
from engine.hunters_moon.commands.phases import UpgradeWeapon as UpgradeWeapon
from engine.hunters_moon.commands.phases import VisitPlace as VisitPlace

IMPROVISED = (
    Roll,
    RollTable,
    Note,
    Bonus,
    Check,
    AllCheck,
    Apply,
    Harm,
    UseItem,
    Give,
    Join,
    Leave,
    Order,
    Set,
    SetAbility,
    SetRules,
)
"""What may come in the middle of another command, which then goes on where it stood."""
COMMANDS = {kind.do: kind for kind in Command.__subclasses__()}


def read_command(answer: object) -> Command:
    fields = {fold(key): value for key, value in answer.items()} if isinstance(answer, dict) else {}
    do = fold(fields.pop("do", None))
    if not isinstance(do, str) or do not in COMMANDS:
        raise RefusedError(not_offered(answer if do is None else do))
    return parse(COMMANDS[do], fields)


def typed_dice(typed: str) -> tuple[int, ...] | None:
    """The faces in "3 5", "3,5", "3+5" or "35", or `None` if that is not what was typed."""
    faces = re.sub(r"[\s,+]", "", normalize("NFKC", typed))
    return tuple(map(int, faces)) if re.fullmatch("[1-6]+", faces) else None
