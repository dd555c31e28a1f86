"""Who has yet to act, who comes late, and who is passed over because their player has left."""

from engine.hunters_moon.commands import Join, Leave
from engine.hunters_moon.play.aftermath import price_due
from engine.hunters_moon.play.hunt import Hunt, Transaction
from engine.hunters_moon.play.phases import hand_out_picks
from engine.hunters_moon.refusals import AgainstTheRulesError, need
from engine.hunters_moon.setup import HUNTERS
from engine.hunters_moon.sheets import with_portraits


def join(hunt: Hunt, command: Join) -> Transaction:
    """The newcomer follows the last hunter in the order, and is told what the others have shared."""
    state, sheet = hunt.state, command.sheet
    need(sheet.is_hunter, "hunters-only")
    need(sheet.id not in state.sheets, "same-id", id=sheet.id)
    need(len(hunt.hunters()) < HUNTERS[-1], "hunter-count", least=HUNTERS[0], most=HUNTERS[-1])
    state.rules.need_abilities(sheet.named_abilities())
    if (problem := state.rules.problem_of(sheet)) and not hunt.anyway:
        raise AgainstTheRulesError(problem)
    yield None
    order = list(dict.fromkeys((*state.order, *state.sheets)))
    order.insert(max(order.index(hunter.id) for hunter in hunt.hunters()) + 1, sheet.id)
    sheet = state.sheets[sheet.id] = with_portraits((*state.sheets.values(), sheet))[-1]
    state.order, state.joined = tuple(order), (*state.joined, sheet)
    state.known |= {(sheet.id, *shared) for shared in state.shared}
    hand_out_picks(hunt, [sheet] * (state.phase not in ("prep", "aftermath", "done")))
    hunt.did("arrive", sheet.id)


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
