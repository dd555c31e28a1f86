"""Every role by id: those that wake in wake order, then those that sleep."""

from engine.one_night.roles.base import BASE_BOX

_NEVER_WAKES = 1000

ROLES = {
    role.id: role for role in sorted(BASE_BOX, key=lambda role: role.steps[0].wake if role.steps else _NEVER_WAKES)
}
