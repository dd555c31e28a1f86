"""Who has yet to act, and who is passed over because their player has left."""

from engine.hunters_moon.commands import Leave
from engine.hunters_moon.play.aftermath import price_due
from engine.hunters_moon.play.hunt import Hunt, Transaction
from engine.hunters_moon.refusals import need


def leave(hunt: Hunt, command: Leave) -> Transaction:
    state, sheet = hunt.state, hunt.sheet(command.who)
    need(sheet.is_hunter, "hunters-only")
    need((sheet.id in state.absent) == command.back, "present" if command.back else "absent", who=sheet.title)
    yield None
    state.absent ^= {sheet.id}
    hunt.did("come-back" if command.back else "leave", sheet.id)


def waiting(hunt: Hunt) -> list[str]:
    """Those whom the end of this phase or round would skip, in the order of their turns."""
    state = hunt.state
    if state.phase == "aftermath":
        return [each.id for each in hunt.present_hunters() if price_due(hunt, each) or (each.fresh and each.living)]
    if state.phase not in ("drama", "tracking", "battle") or is_decided(hunt):
        return []
    due = {sheet.id for sheet in hunt.active() if sheet.is_hunter or state.phase != "drama"} - state.acted
    ordered = [who for who in dict.fromkeys((*state.order, *state.sheets)) if who in due]
    return sorted(ordered, key=lambda who: not hunt.sheet(who).is_hunter) if state.phase == "tracking" else ordered


def is_decided(hunt: Hunt) -> bool:
    """Whether one side is out of the battle."""
    return hunt.state.phase == "battle" and len({sheet.is_hunter for sheet in hunt.active()}) < 2
