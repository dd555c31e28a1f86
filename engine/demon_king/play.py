"""One play of a card, and the verbs that cards are written in."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.audience import PUBLIC, Viewer
from engine.core.messages import Message
from engine.core.questions import Flow, Option
from engine.demon_king.card import ACTION, ATTACK, VICTORY, Ref, card_name, card_of, ref_of, side_of
from engine.demon_king.events import Blocked, Drew, Moved, Played, Reacted, Replayed, Revealed, SidePicked
from engine.demon_king.patches import GAP, NO_FREE_HIT_POINTS, ONE_GAIN, forbidden_by, has_room, lock_on
from engine.demon_king.questions import Path, PickCards, PickWord
from engine.demon_king.sets import CARDS
from engine.demon_king.table import Deck, Player, Table
from engine.demon_king.turn import MOST_PLAYS, Turn

REACTIONS = frozenset(card.id for card in CARDS.values() if card.reaction)


@dataclass(slots=True)
class Copy:
    """The piece of cardboard that is played. A replay shares it, and so knows if it has left play."""

    deck: Deck
    card: str
    in_play: bool = True


def put_in_play(table: Table, deck: Deck, card: str) -> Copy:
    deck.hand.remove(card)
    deck.play.append(card)
    table.tell(PUBLIC, Played(deck.seat, deck.side, (card,)))
    return Copy(deck, card)


def _fits(card: str, only: str | None) -> bool:
    """`only` is a card's id or a type."""
    return only is None or only == card or only in CARDS[card].types


class Play:
    """A play as it touches the cards of one `player`: whoever plays it, a victim, or another player."""

    def __init__(
        self, table: Table, turn: Turn, player: Player, copy: Copy, path: Path = (), attacker: Player | None = None
    ) -> None:
        self.table = table
        self.turn = turn
        self.player = player
        self.card = copy.card
        self.victims: list[Play] = []
        self._copy = copy
        self._path = path
        self._attacker = attacker
        self._deck = None if player.is_king else player.decks[0]
        self._immune = False
        # Once a play has reached another player, none of its answers can be undone.
        self._alone = player.seat == turn.seat

    def resolve(self) -> Flow[None]:
        card, turn = CARDS[self.card], self.turn
        turn.plays += ACTION in card.types
        if ATTACK in card.types:
            targets = self.others(attacker=self.player)
            for target in targets:
                yield from target._react()
            self.victims = [target for target in targets if not target._immune]
        if card.cards:
            yield from self.draw(card.cards)
        turn.actions += card.actions
        turn.buys += card.buys
        turn.coins += card.coins
        if card.effect:
            yield from card.effect(self)

    # Other players

    def others(self, attacker: Player | None = None) -> list[Play]:
        self.table.undoable, self._alone = 0, False
        return [
            Play(self.table, self.turn, other, self._copy, (*self._path, "others", other.seat), attacker)
            for other in self.table.others(self.player)
        ]

    def become_immune(self) -> None:
        self._immune = True

    def _react(self) -> Flow[None]:
        """This player's chance in the attack window."""
        used: list[str] = []
        while ref := (yield from self._next_reaction(used)):
            deck, card = self._locate(ref)
            self.table.tell(PUBLIC, Reacted(deck.seat, deck.side, card))
            used.append(card)
            reaction = CARDS[card].reaction
            assert reaction is not None
            use = Play(
                self.table, self.turn, self.player, Copy(deck, card, False), (*self._path, "triggers", len(used) - 1)
            )
            yield from reaction(use) or ()
            self._immune |= use._immune

    def _next_reaction(self, used: list[str]) -> Flow[Ref | None]:
        decks, unused = self.player.decks, REACTIONS.difference(used)
        if self.player.shows_moat and "moat" in unused:
            unused -= {"moat"}
            for deck in decks:
                if "moat" in deck.hand and not self._immune:
                    return ref_of(deck.side, "moat")
        # What a deck holds is public, and so is all that is left out here, so this test gives nothing away.
        if not any(deck.hand and not unused.isdisjoint(deck.hand + deck.draw + deck.discard[:-1]) for deck in decks):
            return None
        held = [ref for deck in decks for ref in deck.refs(deck.hand) if card_of(ref) in unused]
        picked = yield from self._pick("triggers", "hand", held, 0, 1)
        return picked[0] if picked else None

    # Sides

    def side(self, *, matters: bool) -> Flow[Deck]:
        """The deck that this play works on. The King's is asked once, and only if the answer `matters`."""
        if self._deck is None and matters:
            decider = self._attacker or self.player
            side = yield from self._word("side", tuple(self.player.deck_at), decider)
            self.table.tell(PUBLIC, SidePicked(decider.seat, str(side), self.card))
            self._deck = self.player.deck_at[str(side)]
        return self._deck or self.player.decks[0]

    def _side_to_draw_from(self) -> Flow[Deck]:
        return self.side(matters=any(deck.draw or deck.discard for deck in self.player.decks))

    @property
    def _hands(self) -> tuple[Deck, ...]:
        """The King's two hands count as one, except against an Attack."""
        return (self._deck,) if self._attacker and self._deck else self.player.decks

    def _locate(self, ref: Ref) -> tuple[Deck, str]:
        return self.player.deck_at[side_of(ref)], card_of(ref)

    # The hand

    @property
    def hand(self) -> list[Ref]:
        return [ref for deck in self._hands for ref in deck.refs(deck.hand)]

    @property
    def hand_size(self) -> int:
        return sum(len(deck.hand) for deck in self._hands)

    def holds(self, only: str) -> bool:
        return any(_fits(card, only) for deck in self._hands for card in deck.hand)

    def draw(self, number: int) -> Flow[list[Ref]]:
        if not number:
            return []
        deck = self._deck or (yield from self._side_to_draw_from())
        if cards := self.table.draw(deck, number):
            self.table.tell(PUBLIC, Drew(deck.seat, deck.side, len(cards)))
        return deck.refs(cards)

    def show_hand(self) -> None:
        for deck in self._hands:
            if deck.hand:
                self.table.tell(PUBLIC, Revealed(deck.seat, deck.side, "hand", tuple(sorted(deck.hand))))

    def discard_from_hand(self, *, least: int, most: int) -> Flow[list[Ref]]:
        picked = yield from self._pick("discard", "hand", self.hand, least, most)
        for deck in self._hands:
            self.table.discard(deck, "hand", [card_of(ref) for ref in picked if side_of(ref) == deck.side])
        return picked

    def discard_down_to(self, number: int) -> Flow[None]:
        deck = yield from self.side(matters=any(len(deck.hand) > number for deck in self.player.decks))
        if (excess := len(deck.hand) - number) > 0:
            yield from self.discard_from_hand(least=excess, most=excess)

    def show_and_put_back(self, only: str) -> Flow[None]:
        for ref in (yield from self._pick("top", "hand", self.hand, 1, 1, only=only)):
            deck, card = self._locate(ref)
            deck.hand.remove(card)
            deck.draw.insert(0, card)
            self.table.tell(PUBLIC, Moved(deck.seat, deck.side, (card,), "draw"))

    def set_aside(self, drawn: list[Ref], only: str) -> Flow[None]:
        """Any of these hand cards may be laid face up with the revealed ones."""
        for ref in (yield from self._pick("pick", "hand", drawn, 0, len(drawn), only=only)):
            deck, card = self._locate(ref)
            deck.hand.remove(card)
            deck.revealed.append(card)
            self.table.tell(PUBLIC, Moved(deck.seat, deck.side, (card,), "aside"))

    def play_from_hand(self, only: str, *, times: int) -> Flow[None]:
        """Optional, and it spends no Action."""
        if self.turn.plays >= MOST_PLAYS:
            return
        for ref in (yield from self._pick("plays", "hand", self.hand, 0, 1, only=only)):
            copy = put_in_play(self.table, *self._locate(ref))
            for index in range(times):
                if self.turn.plays >= MOST_PLAYS:
                    return
                if index:
                    yield from self._pick("plays", "play", [ref], 1, 1)
                    self.table.tell(PUBLIC, Replayed(self.player.seat, copy.deck.side, copy.card))
                yield from Play(self.table, self.turn, self.player, copy, (*self._path, "plays", index)).resolve()

    # The draw pile

    def reveal(self, number: int) -> Flow[list[Ref]]:
        deck = yield from self._side_to_draw_from()
        if cards := self.table.take(deck, number):
            deck.revealed += cards
            self.table.tell(PUBLIC, Revealed(deck.seat, deck.side, "draw", tuple(cards)))
        return deck.refs(cards)

    @property
    def _revealed(self) -> list[Ref]:
        return [ref for deck in self.player.decks for ref in deck.refs(deck.revealed)]

    def discard_revealed(self) -> None:
        for deck in self.player.decks:
            self.table.discard(deck, "revealed", deck.revealed)

    def put_revealed_back(self) -> None:
        for deck in self.player.decks:
            if deck.revealed:
                self.table.tell(PUBLIC, Moved(deck.seat, deck.side, tuple(deck.revealed), "draw"))
                deck.draw, deck.revealed = deck.revealed + deck.draw, []

    def take_revealed(self, refs: list[Ref]) -> None:
        for deck in self.player.decks:
            if cards := tuple(card_of(ref) for ref in refs if side_of(ref) == deck.side):
                for card in cards:
                    deck.revealed.remove(card)
                deck.hand += cards
                self.table.tell(PUBLIC, Moved(deck.seat, deck.side, cards, "hand"))

    def discard_draw_pile(self) -> Flow[None]:
        deck = yield from self.side(matters=any(deck.draw for deck in self.player.decks))
        if deck.draw:
            self.table.undoable = 0  # The new top of the discards was a secret.
            self.table.discard(deck, "draw", deck.draw)

    # Trashing

    def trash_from_hand(self, *, least: int = 1, most: int = 1, only: str | None = None) -> Flow[list[str]]:
        return self._trash("hand", self.hand, least, most, only, self.player)

    def trash_revealed(self, only: str, *, decider: Play) -> Flow[list[str]]:
        return self._trash("revealed", self._revealed, 1, 1, only, decider.player)

    def _trash(
        self, source: str, refs: list[Ref], least: int, most: int, only: str | None, decider: Player
    ) -> Flow[list[str]]:
        picked = yield from self._pick("trash", source, refs, least, most, only=only, decider=decider)
        for ref in picked:
            deck, card = self._locate(ref)
            self.table.put_in_trash(deck, source, card)
        locks = [self._lock_on(side_of(ref)) for ref in refs if _fits(card_of(ref), only)]
        if not picked and locks and all(locks):
            audience = self.player.audience if source == "hand" else PUBLIC
            self.table.tell(audience, Blocked(self.player.seat, self.card, str(locks[0])))
        return [card_of(ref) for ref in picked]

    def trash_this(self) -> None:
        copy = self._copy
        if not copy.in_play:
            return
        if patch := self._lock_on(copy.deck.side):
            self.table.tell(PUBLIC, Blocked(self.player.seat, self.card, patch))
        else:
            copy.in_play = False
            self.table.put_in_trash(copy.deck, "play", copy.card)

    def _lock_on(self, side: str) -> str | None:
        return None if self.table.classic else lock_on(self.player.sizes(), side)

    # Gaining

    def gain(self, *, up_to: int | None = None, only: str | None = None, to: str = "discard") -> Flow[None]:
        """One card from the Supply, if any fits."""
        reasons = {card: self._why_not_gain(card, up_to, only) for card in self.table.supply}
        for deck, card in (yield from self._pick_gains("supply", list(reasons), reasons, 1, 1)):
            self.table.supply[card] -= 1
            self.table.receive(deck, card, to)

    def gain_from_trash(self, cards: list[str]) -> Flow[None]:
        """Any of these, or none."""
        if cards:
            for deck, card in (yield from self._pick_gains("trash", sorted(cards), {}, 0, len(cards))):
                self.table.trash.remove(card)
                self.table.receive(deck, card, "discard")

    def suffer_gain(self, card: str, to: str = "discard") -> Flow[None]:
        """A gain that an Attack forces. Where it would break the gap, it goes to the other side."""
        if self.table.supply.get(card):
            sizes = self.player.sizes()
            roomy = [deck for deck in self.player.decks if has_room(sizes, deck.side)]
            deck = yield from self.side(matters=len(roomy) > 1)
            self.table.supply[card] -= 1
            self.table.receive(deck if deck in roomy else roomy[0], card, to)

    def _why_not_gain(self, card: str, up_to: int | None, only: str | None) -> Message | None:
        if not _fits(card, only):
            return self._unfit(card)
        if VICTORY in CARDS[card].types and not self.table.classic:
            return forbidden_by(NO_FREE_HIT_POINTS)
        if up_to is not None and self.turn.cost(card) > up_to:
            return Message("demon-king-too-dear", card=card_name(card), most=up_to)
        return None if self.table.supply[card] else Message("demon-king-pile-empty", card=card_name(card))

    def _pick_gains(
        self, source: str, cards: list[str], reasons: dict[str, Message | None], least: int, most: int
    ) -> Flow[list[tuple[Deck, str]]]:
        player, sizes = self.player, self.player.sizes()
        limited = player.is_king and self.turn.seat == player.seat and ACTION in CARDS[self.card].types
        spent = limited and player.gained_in_round == self.table.round
        refs, barred = [], {}
        for side in sizes:
            patch = ONE_GAIN if spent else None if has_room(sizes, side) else GAP
            for card in cards:
                if why := reasons.get(card) or (forbidden_by(patch) if patch else None):
                    barred[ref_of(side, card)] = why
                else:
                    refs.append(ref_of(side, card))
        if spent:
            self.table.tell(PUBLIC, Blocked(player.seat, self.card, ONE_GAIN))
        picked = yield from self._pick("gain", source, refs, least, 1 if limited else most, barred=barred)
        if picked and limited:
            player.gained_in_round = self.table.round
        return [self._locate(ref) for ref in picked]

    # Asking

    def agrees(self, word: str, decider: Play | None = None) -> Flow[bool]:
        return (yield from self._word("option", (word, None), (decider or self).player)) is not None

    def _asked(self, decider: Player, *, secret: bool) -> Viewer:
        """A choice that needs no secret is made aloud, unless it is a player's own in their own turn."""
        return decider.seat if secret or self.turn.seat == decider.seat == self.player.seat else PUBLIC

    def _word(self, topic: str, words: tuple[Option, ...], decider: Player) -> Flow[Option]:
        question = PickWord(
            key=f"{self.card}/{self.player.seat}/{topic}",
            topic=topic,
            options=words,
            asked=self._asked(decider, secret=False),
            seat=decider.seat,
            owner=self.player.seat,
            card=self.card,
            path=self._path,
            shown=tuple(self._revealed),
        )
        return self.table.ask(question, undoable=self._alone)

    def _pick(
        self,
        topic: str,
        source: str,
        refs: list[Ref],
        least: int,
        most: int,
        *,
        only: str | None = None,
        barred: dict[Ref, Message] | None = None,
        decider: Player | None = None,
    ) -> Flow[list[Ref]]:
        """A pick with one outcome is made without asking, unless that would tell somebody what a hand holds."""
        decider, secret = decider or self.player, source == "hand"
        unfit = {ref: self._unfit(card_of(ref)) for ref in refs if not _fits(card_of(ref), only)}
        cards = tuple(ref for ref in refs if ref not in unfit)
        question = PickCards(
            key=f"{self.card}/{self.player.seat}/{topic}",
            topic=topic,
            seat=decider.seat,
            owner=self.player.seat,
            card=self.card,
            path=self._path,
            source=source,
            cards=cards,
            least=min(least, len(cards)),
            most=min(most, len(cards)),
            barred=barred or unfit,
            sizes=self.player.sizes() if topic == "trash" and not self.table.classic else None,
            asked=self._asked(decider, secret=secret),
        )
        telling = secret and self.player.watched and any(deck.hand for deck in self.player.decks)
        if not telling and not self.table.asks_all and (answer := question.only_answer()) is not None:
            return answer
        return list((yield from self.table.ask(question, undoable=self._alone)))

    def _unfit(self, card: str) -> Message:
        return Message("demon-king-unfit", card=card_name(card), source=card_name(self.card))
