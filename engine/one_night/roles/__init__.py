"""Every role by id: those that wake in wake order, then those that sleep."""

from engine.one_night.roles.alien import ALIEN_BOX
from engine.one_night.roles.base import BASE_BOX
from engine.one_night.roles.bonus import BONUS_PACKS
from engine.one_night.roles.daybreak import DAYBREAK_BOX
from engine.one_night.roles.vampire import VAMPIRE_BOX

_NEVER_WAKES = [1000]
_BY_BOX = (*BASE_BOX, *DAYBREAK_BOX, *VAMPIRE_BOX, *ALIEN_BOX, *BONUS_PACKS)

BOXES = tuple(dict.fromkeys(role.box for role in _BY_BOX))
ROLES = {role.id: role for role in sorted(_BY_BOX, key=lambda role: [step.wake for step in role.steps] or _NEVER_WAKES)}
STEPS = {step.id: step for role in _BY_BOX for step in role.steps + role.brings}
