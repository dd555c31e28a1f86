"""Plays a written case through the same questions that the window gets. It knows no card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, RootModel, StrictInt

from engine.core.chance import ItemT
from engine.core.messages import Message, RefusedError, quoted
from engine.core.questions import Answer
from engine.core.reading import Id, Model, fold
from engine.demon_king.card import card_name, card_of
from engine.demon_king.draft import BAN, PICK
from engine.demon_king.laptop import DemonKingMatch
from engine.demon_king.moves import HEAL, STRIKE
from engine.demon_king.questions import Choice, Path, PickCards, PickWord
from engine.demon_king.rules import DemonKingRules
from engine.demon_king.setup import card_refusal
from engine.demon_king.table import Deck, Player
from engine.demon_king.turn import Turn

_LISTS = ("option", "discard", "trash", "gain", "top", "pick")
_NESTED = ("plays", "triggers")


class SortingChance:
    """The chance of a case, in which every shuffle sorts the cards."""

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]:
        return sorted(items)

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT:
        return min(options)


class Choices(Model):
    """The choices that a case writes for one play."""

    side: Annotated[Literal["left", "right"] | None, BeforeValidator(fold)] = None
    option: tuple[Id, ...] = ()
    discard: tuple[Id, ...] = ()
    trash: tuple[Id, ...] = ()
    gain: tuple[Id, ...] = ()
    top: tuple[Id, ...] = ()
    pick: tuple[Id, ...] = ()
    name: Id | None = None
    plays: tuple[CardChoices, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    others: dict[Literal["0", "1", "2", "3"], Choices] = Field(default_factory=dict)

    def each_play(self, path: Path = ()) -> Iterator[tuple[Path, Choices]]:
        yield path, self
        for key in _NESTED:
            for index, inner in enumerate(getattr(self, key)):
                yield from inner.each_play((*path, key, index))
        for seat, theirs in self.others.items():
            yield from theirs.each_play((*path, "others", int(seat)))


class CardChoices(Choices):
    """The choices for a card that another card plays."""

    card: Id


class Trigger(CardChoices):
    """The choices for one use of an ability."""

    on: Id | None = None


class CaseMove(Choices):
    """One move of a case."""

    seat: StrictInt
    do: Annotated[Literal["ban", "pick", "play", "money", "buy", "strike", "heal", "end"], BeforeValidator(fold)]
    card: Id | None = None
    target: StrictInt | None = None


class CasePlay(RootModel[tuple[CaseMove, ...]]):
    """All the moves of a case."""


class _Script:
    """The choices written for one move, by the play and the key that a question carries.

    A question names a use of an ability by its card. The case lists the uses in order, and may leave some out.
    """

    def __init__(self, move: CaseMove) -> None:
        self._written = dict(move.each_play())
        self._unused: dict[tuple[Path, str], list[str]] = {}
        self._reasons: dict[tuple[Path, str, str], Message] = {}
        self._uses: dict[Path, Path] = {}
        for path, choices in self._written.items():
            self._unused |= {(path, key): list(getattr(choices, key)) for key in _LISTS}
            self._unused |= {(path, key): [inner.card for inner in getattr(choices, key)] for key in _NESTED}
            self._unused[path, "name"] = [choices.name] if choices.name else []

    def answer(self, question: Choice) -> Answer:
        path = self._uses.get(question.path, question.path)
        written = self._unused.get((path, question.topic), [])
        answer: Answer
        if isinstance(question, PickCards):
            answer = (self._trigger if question.topic == "triggers" else self._cards)(question, path, written)
        elif question.topic == "side":
            answer = self._written[path].side if path in self._written else None
        else:
            answer = written.pop(0) if written else None
        if why := question.refusal(answer):
            raise RefusedError(Message("demon-king-choice", card=card_name(question.card), key=question.topic, why=why))
        return answer

    def _trigger(self, question: PickCards, path: Path, written: list[str]) -> list[str]:
        """The next use that is written, if this is its chance."""
        if written:
            triggers = self._written[path].triggers
            index = len(triggers) - len(written)
            if why := question.why_not(written[0]):
                self._reasons.setdefault((path, "triggers", written[0]), why)
            elif triggers[index].on in (None, *question.on, *map(card_of, question.on)):
                self._uses[*path, "triggers", card_of(written[0])] = (*path, "triggers", index)
                return [written.pop(0)]
        picked = question.completed([])
        for ref in picked:
            self._uses.pop((*path, "triggers", card_of(ref)), None)
        return picked

    def _cards(self, question: PickCards, path: Path, written: list[str]) -> list[str]:
        """What does not fit this question may be meant for a later one of the same play."""
        if not written:
            return question.only_answer() or []
        picked: list[str] = []
        for ref in written[:]:
            if why := question.why_not(ref, picked):
                self._reasons.setdefault((path, question.topic, ref), why)
                if len(picked) < question.least and question.open_after(picked):
                    return [*picked, ref]
                if question.topic in _NESTED:
                    break
            else:
                picked.append(ref)
                written.remove(ref)
        return picked

    def refuse_unused(self) -> None:
        for (path, key), items in self._unused.items():
            for item in items:
                why = self._reasons.get((path, key, item), Message("demon-king-does-not-happen"))
                raise RefusedError(Message("demon-king-choice-unused", key=key, item=quoted(item), why=why))


def _first_answer(move: CaseMove, question: Turn | PickWord, king: int) -> str:
    if move.seat != question.seat:
        raise RefusedError(Message("demon-king-wrong-seat", seat=question.seat))
    step = question.topic if isinstance(question, PickWord) else None
    if step != (move.do if move.do in (BAN, PICK) else None):
        raise RefusedError(Message("demon-king-draft-step", step=step) if step else Message("demon-king-no-draft"))
    if move.target is not None and move.do not in (STRIKE, HEAL):
        raise RefusedError(Message("field-unknown", field="target"))
    if (move.card is None) != (move.do in ("money", "end")):
        raise RefusedError(Message("field-missing" if move.card is None else "field-unknown", field="card"))
    if move.card is None:
        return move.do
    if refusal := card_refusal(card_of(move.card)):
        raise RefusedError(refusal)
    if move.do not in (STRIKE, HEAL):
        return move.card if step else f"{move.do}/{move.card}"
    if move.target is not None:
        return f"{move.do}/{move.card}/{move.target}"
    if move.do == STRIKE and move.seat == king:
        raise RefusedError(Message("field-missing", field="target"))
    return f"{move.do}/{move.card}/{king if move.do == STRIKE else move.seat}"


def _play_move(match: DemonKingMatch, move: CaseMove) -> None:
    if not isinstance(match.question, Turn | PickWord):
        raise RefusedError(Message("game-over"))
    script = _Script(move)
    match.answer(_first_answer(move, match.question, match.setup.king))
    while isinstance(match.question, Choice) and match.question.card:
        match.answer(script.answer(match.question))
    script.refuse_unused()


def play_case(match: DemonKingMatch, play: CasePlay) -> dict[str, Any]:
    assert isinstance(match.rules, DemonKingRules)
    table = match.rules.table
    table.asks_all, table.leave_answers = True, ()
    for player in table.players:
        player.orders.clear()
    for number, move in enumerate(play.root, start=1):
        try:
            _play_move(match, move)
        except RefusedError as error:
            raise RefusedError(Message("demon-king-move", number=number, why=error.message)) from error
    state = match.rules.state("moderator")
    turn = state.turn
    return {
        "over": match.outcome is not None,
        "winners": match.outcome.winners if match.outcome else (),
        "round": state.round,
        "turn": turn.seat if turn else state.deciding,
        "actions": turn.actions if turn else 0,
        "buys": turn.buys if turn else 0,
        "coins": turn.coins if turn else 0,
        "kingdom": sorted(state.kingdom),
        "banned": sorted(state.banned),
        "supply": table.supply,
        "trash": sorted(state.trash),
        "seats": [_seat(player, classic=table.classic) for player in table.players],
    }


def _seat(player: Player, *, classic: bool) -> dict[str, Any]:
    cards = {deck.side: _side(deck) for deck in player.decks} if player.is_king else _side(player.decks[0])
    return cards | ({"score": player.score()} if classic else {"hp": [*player.hit_points.values()], "out": player.out})


def _side(deck: Deck) -> dict[str, Any]:
    return {
        "hand": sorted(deck.hand),
        "draw": deck.draw,
        "discard": sorted(deck.discard),
        "play": sorted(deck.play),
        "aside": sorted(deck.aside + deck.mat),
        "size": deck.size,
    }
