"""Runs one command, with the replies to its prompts, on a copy of the state."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from engine.core.chance import Chance
from engine.core.messages import RefusedError
from engine.core.questions import not_offered
from engine.hunters_moon import commands as c
from engine.hunters_moon.events import Changed, Overrode
from engine.hunters_moon.play import (
    actions,
    aftermath,
    attack,
    battle,
    drama,
    edits,
    improvising,
    phases,
    reveals,
    tracking,
    turns,
)
from engine.hunters_moon.play.checks import vet_dice
from engine.hunters_moon.play.hunt import Hunt, Plan, Prompt, Transaction
from engine.hunters_moon.play.state import State
from engine.hunters_moon.refusals import need
from engine.hunters_moon.sheets import Sheet

HANDLERS: dict[type[c.Command], Callable[[Hunt, Any], Transaction]] = {
    c.Check: actions.free_check,
    c.AllCheck: actions.all_check,
    c.Roll: improvising.roll_line,
    c.RollTable: improvising.roll_table,
    c.Note: improvising.note,
    c.Bonus: improvising.bonus,
    c.Join: turns.join,
    c.Apply: actions.apply,
    c.Harm: actions.harm,
    c.Use: actions.use,
    c.UseItem: actions.use_item,
    c.PickItem: actions.pick_item,
    c.Equip: actions.equip,
    c.Give: actions.give,
    c.Attack: attack.attack,
    c.Sublimate: attack.sublimate,
    c.Rewind: attack.rewind,
    c.Mutate: battle.mutate,
    c.Flee: battle.flee,
    c.Persuade: battle.persuade,
    c.EndRound: battle.end_round,
    c.Order: battle.order,
    c.MarkActed: battle.mark_acted,
    c.VisitPlace: drama.visit,
    c.Share: drama.share,
    c.Go: tracking.go,
    c.Track: tracking.track,
    c.BeastAction: tracking.beast_action,
    c.Next: phases.move_on,
    c.SetPhase: phases.set_phase,
    c.CallOff: phases.call_off,
    c.Reveal: reveals.reveal,
    c.Leave: turns.leave,
    c.Finish: phases.finish,
    c.NameMvp: aftermath.name_mvp,
    c.Carve: aftermath.carve,
    c.Eat: aftermath.eat,
    c.StoreMeat: aftermath.store,
    c.UpgradeWeapon: aftermath.upgrade,
    c.Price: aftermath.price,
    c.Set: edits.set_fields,
    c.Prefer: edits.prefer,
    c.AddFoe: edits.add_foe,
    c.SetPlace: edits.set_place,
    c.SetTable: edits.set_table,
    c.SetAbility: edits.set_ability,
    c.SetRules: edits.set_rules,
}
_ASIDES = (c.Prefer, c.Roll, c.RollTable, c.Note)
"""These change nothing in the hunt, so an objection is still in time after them."""
LOGGED_FIELDS = ("state", "base", "morale", "emotion", "mood", "berserk", "passion", "extra")


class Move(NamedTuple):
    """One answer, with what chance gave for it."""

    command: c.Command
    draws: tuple[Any, ...]


class Run:
    """The transaction that is open, or the last one that closed."""

    def __init__(self, before: State, chance: Chance, moves: Sequence[Move] = ()) -> None:
        self.before = before
        self.prompt: Prompt | None = None
        self.moves: tuple[Move, ...] = ()
        self._chance = _MoveChance(chance)
        self.hunt = Hunt(before.copy(), self._chance)
        self._flow: Transaction | None = None
        self.set_aside: list[tuple[Transaction | None, Prompt]] = []
        """The commands that wait, each at its prompt, for something improvised to be over."""
        for move in moves:
            self.play(move.command, move.draws)

    @contextmanager
    def _allowing(self, anyway: bool) -> Iterator[None]:
        self.hunt.anyway = anyway
        try:
            yield
        finally:
            self.hunt.anyway = False

    def vet(self, command: c.Command) -> tuple[c.Command, Plan | None]:
        """The command with its defaults filled in, and the roll that it would make. Raises `RefusedError`."""
        with self._allowing(command.anyway):
            if isinstance(command, c.Reply):
                return self._vet_reply(command)
            need(self.prompt is None or self.may_interrupt(command), "pending")
            next(HANDLERS[type(command)](self.hunt, command))
            return command, None

    def may_interrupt(self, command: c.Command) -> bool:
        assault = self.hunt.state.assault
        if isinstance(command, c.Sublimate | c.Rewind):
            return not self.set_aside and assault is not None and assault.open == isinstance(command, c.Sublimate)
        return isinstance(command, (c.Prefer, *c.IMPROVISED))

    def _vet_reply(self, reply: c.Reply) -> tuple[c.Reply, Plan | None]:
        prompt = self.prompt
        need(prompt, "nothing-pending")
        assert prompt is not None
        if reply.choice is None and prompt.options[0].choice is not None:
            default = next((option for option in prompt.options if _passes(prompt, option)), prompt.options[0])
            reply = reply.model_copy(update={"choice": default.choice, "by": default.by})
        if not any((option.choice, option.by) == (reply.choice, reply.by) for option in prompt.options):
            raise RefusedError(not_offered(reply.by or reply.choice))
        plan = prompt.vet(reply)
        vet_dice(self.hunt, plan, reply)
        return reply, plan

    def play(self, command: c.Command, draws: Sequence[Any] = ()) -> None:
        """`command` is vetted. `draws` are those that it had when it was first played."""
        hunt, sheets = self.hunt, dict(self.hunt.state.sheets)
        self._chance.begin(draws)
        hunt.showed_secret, hunt.last_roll = False, None
        if command.anyway:
            hunt.tell(Overrode("anyway"))
        # The rules plan a roll again when they make it, and must not refuse then what was allowed.
        with self._allowing(True):
            if isinstance(command, c.Reply):
                self._advance(command)
            else:
                self._start(command)
        reveals.reveal_for_the_phase(hunt)
        hunt.reveal(foes=[self.prompt.who] if self.prompt else ())
        for who, sheet in hunt.state.sheets.items():
            if sheets.get(who, sheet) is not sheet and not hunt.is_hidden(who):
                self._log_changes(sheets[who], sheet)
        self.moves += (Move(command, tuple(self._chance.drawn)),)

    def _start(self, command: c.Command) -> None:
        flow = HANDLERS[type(command)](self.hunt, command)
        next(flow)
        if not isinstance(command, _ASIDES):
            self.hunt.state.objection = None
        if self.prompt is not None and isinstance(command, c.Sublimate):
            next(flow, None)
        else:
            if self.prompt is not None and not isinstance(command, c.Rewind):
                self.set_aside.append((self._flow, self.prompt))
            self._flow = flow
        self._advance(None)

    def _advance(self, reply: c.Reply | None) -> None:
        assert self._flow is not None
        self.prompt = None
        with suppress(StopIteration):
            self.prompt = self._flow.send(reply)
        if self.prompt is None and self.set_aside:
            self._flow, self.prompt = self.set_aside.pop()

    def _log_changes(self, before: Sheet, after: Sheet) -> None:
        for field in LOGGED_FIELDS:
            if getattr(before, field) != getattr(after, field):
                self.hunt.tell(Changed(after.id, field, getattr(before, field), getattr(after, field)))
        for status in dict.fromkeys((*before.statuses, *after.statuses)):
            if (status in before.statuses) != (status in after.statuses):
                self.hunt.did("status" if status in after.statuses else "cured", after.id, subject=status)


def _passes(prompt: Prompt, reply: c.Reply) -> bool:
    try:
        prompt.vet(reply)
    except RefusedError:
        return False
    return True


class _MoveChance:
    """Chance for one move. A move that is played again, for an undo or a redo, gets what it got before."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.begin(())

    def begin(self, earlier: Sequence[Any]) -> None:
        self._earlier = deque(earlier)
        self.drawn: list[Any] = []

    def __call__(self, key: str, options: Sequence[Any]) -> Any:
        self.drawn.append(self._earlier.popleft() if self._earlier else self._chance.choose(key, options))
        return self.drawn[-1]
