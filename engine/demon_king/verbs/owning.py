"""Verbs that bring cards into a deck or out of it, under the patches, and the abilities that this sets off."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, cast

from engine.core.audience import PUBLIC
from engine.core.messages import Message
from engine.core.questions import Flow
from engine.demon_king.card import ABILITIES, ACTION, VICTORY, Ref, When, card_name, card_of, has_type, ref_of, side_of
from engine.demon_king.events import Blocked, Moved, Reacted, Returned, Triggered
from engine.demon_king.patches import GAP, NO_FREE_HIT_POINTS, ONE_GAIN, forbidden_by, has_room, lock_on
from engine.demon_king.sets import CARDS
from engine.demon_king.table import Copy, Deck, Player
from engine.demon_king.verbs.asking import AskingVerbs, Only, fits
from engine.demon_king.verbs.moving import MovingVerbs

if TYPE_CHECKING:
    from engine.demon_king.play import Play


class OwningVerbs(MovingVerbs):
    """The verbs that gain, trash and return cards."""

    # Trashing

    def trash_from_hand(
        self, *, least: int = 1, most: int = 1, only: Only = None, or_none: bool = False
    ) -> Flow[list[str]]:
        return self._trash("hand", self.hand, least, most, only, self.player, or_none)

    def trash_revealed(
        self, only: Only = None, *, least: int = 1, decider: AskingVerbs | None = None
    ) -> Flow[list[str]]:
        place, refs = self._lifted
        return self._trash(place, refs, least, 1, only, (decider or self).player)

    def trash_from_discards(self, refs: list[Ref], only: Only) -> Flow[list[str]]:
        return self._trash("discard", refs, 0, 1, only, self.player)

    def trash_all_in_play(self, only: str) -> Flow[list[str]]:
        refs = [ref for ref in self._refs("play") if fits(card_of(ref), only)]
        return self._trash("play", refs, len(refs), len(refs), None, self.player)

    def _trash(
        self, source: str, refs: list[Ref], least: int, most: int, only: Only, decider: Player, or_none: bool = False
    ) -> Flow[list[str]]:
        picked = yield from self._pick("trash", source, refs, least, most, only=only, decider=decider, or_none=or_none)
        trashed = [Copy(*self._locate(ref), "trash") for ref in picked]
        for copy in trashed:
            self.table.put_in_trash(copy.deck, source, copy.card)
            if source == "play":
                for played in [one for one in self.turn.copies if one.place == "play" and one.ref == copy.ref][:1]:
                    played.place = ""
        locks = [] if picked else [self._lock_on(side_of(ref)) for ref in refs if fits(card_of(ref), only)]
        if locks and all(locks):
            audience = PUBLIC if source in ("revealed", "play") else self.player.audience
            self.table.tell(audience, Blocked(self.player.seat, self.card, str(locks[0])))
        yield from self._after_trashing(trashed)
        return [copy.card for copy in trashed]

    def lock_of(self, copy: Copy) -> str | None:
        return self._lock_on(copy.deck.side)

    def can_leave(self, copy: Copy) -> bool:
        """Whether it is still where it was put, and not locked. The table hears of a lock."""
        if copy.place in ("", "supply"):
            return False
        if patch := self.lock_of(copy):
            self.tell_blocked(patch)
        return patch is None

    def trash_copy(self, copy: Copy) -> Flow[bool]:
        if not self.can_leave(copy):
            return False
        if copy is self.about:
            self._bring_to_front()
        self.table.put_in_trash(copy.deck, copy.place, copy.card)
        copy.place = ""
        yield from self._after_trashing([Copy(copy.deck, copy.card, "trash")])
        return True

    def trash_this(self) -> Flow[bool]:
        return self.trash_copy(self.copy)

    def tell_blocked(self, patch: str) -> None:
        self.table.tell(PUBLIC, Blocked(self.player.seat, self.card, patch))

    def _lock_on(self, side: str) -> str | None:
        return None if self.table.classic else lock_on(self.player.sizes(), side)

    # Returning

    def return_this(self) -> bool:
        if not self.can_leave(self.copy):
            return False
        self.copy.place = ""
        self._return(self.copy.deck, "play", self.card)
        return True

    def return_from_hand(self, card: str, *, most: int) -> Flow[None]:
        if CARDS[card].pile in self.table.supply:
            for ref in (yield from self._pick("pick", "hand", self.hand, 0, most, only=card, purpose="return")):
                self._return(self._locate(ref)[0], "hand", card)

    def _return(self, deck: Deck, source: str, card: str) -> None:
        self.table.remove(deck, source, card)
        self.table.put_on_pile(card)
        self.table.tell(PUBLIC, Returned(deck.seat, deck.side, card))

    def leave_trash_for_hand(self) -> None:
        """Not a gain. A card never changes side, so it stays in the trash if its return would break the gap."""
        deck = self.copy.deck
        if not has_room(self.player.sizes(), deck.side):
            self.tell_blocked(GAP)
            return
        self.table.trash.remove(self.card)
        deck.hand.append(self.card)
        deck.size += 1
        deck.changes += 1
        self.table.tell(PUBLIC, Moved(deck.seat, deck.side, (self.card,), "hand"))

    # Gaining

    def gain(
        self,
        *,
        up_to: int | None = None,
        exactly: int | None = None,
        only: Only = None,
        least: int = 1,
        to: str = "discard",
        decider: AskingVerbs | None = None,
    ) -> Flow[list[str]]:
        """One card from the Supply, if any fits."""
        reasons = {card: self._why_not_gain(card, up_to, exactly, only) for card in self.table.tops()}
        return self._gain("supply", list(reasons), reasons, least, 1, to, decider)

    def gain_card(self, card: str, *, times: int = 1, to: str = "discard") -> Flow[None]:
        """From the Supply. A card that names one from outside the Supply takes it from its own pile."""
        outside = CARDS[self.card].brings == card
        for _ in range(times):
            left = self.table.outside[card] if outside else self.table.offers(card)
            if not left or not (yield from self._gain("outside" if outside else "supply", [card], {}, 1, 1, to)):
                return

    def gain_from_trash(self, cards: list[str], *, least: int = 1, most: int = 1, to: str = "discard") -> Flow[None]:
        if cards:
            yield from self._gain("trash", sorted(cards if most > 1 else set(cards)), {}, least, most, to)

    def suffer_gain(self, card: str, to: str = "discard") -> Flow[None]:
        """A gain that an Attack forces. `card` may be a mixed pile, for whatever lies on top."""
        card = self.table.top(card)
        if self.table.offers(card):
            deck = yield from self._side_that_suffers()
            self.table.take_from_supply(card)
            yield from self._receive(deck, card, to)

    def _side_that_suffers(self) -> Flow[Deck]:
        """The attacked side, or the other where that would break the gap."""
        sizes = self.player.sizes()
        roomy = [deck for deck in self.player.decks if has_room(sizes, deck.side)]
        deck = yield from self.side(matters=len(roomy) > 1)
        return deck if deck in roomy else roomy[0]

    def _why_not_gain(self, card: str, up_to: int | None, exactly: int | None, only: Only) -> Message | None:
        if not fits(card, only):
            return self._unfit(card)
        if has_type(card, VICTORY) and not self.table.classic:
            return forbidden_by(NO_FREE_HIT_POINTS)
        if up_to is not None and self.cost(card) > up_to:
            return Message("demon-king-too-dear", card=card_name(card), most=up_to)
        if exactly is not None and self.cost(card) != exactly:
            return Message("demon-king-other-cost", card=card_name(card), cost=exactly)
        return None if self.table.offers(card) else Message("demon-king-pile-empty", card=card_name(card))

    def _gain(
        self,
        source: str,
        cards: list[str],
        reasons: dict[str, Message | None],
        least: int,
        most: int,
        to: str,
        decider: AskingVerbs | None = None,
    ) -> Flow[list[str]]:
        table, player, sizes = self.table, self.player, self.player.sizes()
        own_play = self.turn.seat == player.seat and not self._is_ability
        limited = player.is_king and own_play and has_type(self.card, ACTION)
        spent = limited and player.gained_in_round == table.round
        refs, barred = [], {}
        for side in [(yield from self._side_that_suffers()).side] if self._attacker else sizes:
            patch = ONE_GAIN if spent else None if has_room(sizes, side) else GAP
            for card in cards:
                if why := reasons.get(card) or (forbidden_by(patch) if patch else None):
                    barred[ref_of(side, card)] = why
                else:
                    refs.append(ref_of(side, card))
        if spent:
            self.tell_blocked(ONE_GAIN)
        most = 1 if limited else most
        picked = yield from self._pick(
            "gain", source, refs, least, most, barred=barred, decider=(decider or self).player
        )
        if picked and limited:
            player.gained_in_round = table.round
        for deck, card in map(self._locate, picked):
            if source == "supply":
                table.take_from_supply(card)
            elif source == "trash":
                table.trash.remove(card)
            else:
                table.outside[card] -= 1
            yield from self._receive(deck, card, to)
        return [card_of(ref) for ref in picked]

    def _receive(self, deck: Deck, card: str, to: str) -> Flow[None]:
        self.table.receive(deck, card, to)
        if self.turn.seat == self.player.seat:
            self.player.gained.append(card)
        yield from self._after_gaining(Copy(deck, card, to))

    # Abilities

    def _after_gaining(self, gained: Copy) -> Flow[None]:
        moments = self.table.moments
        if gained.card in ABILITIES[When.THIS_IS_GAINED]:
            yield from self._own_ability(When.THIS_IS_GAINED, gained, gained.ref)
        if When.HELD_AT_A_GAIN in moments:
            yield from self._ability_from_hand(When.HELD_AT_A_GAIN, [gained])
        if When.IN_PLAY_AT_A_GAIN in moments:
            yield from self._abilities_in_play(When.IN_PLAY_AT_A_GAIN, gained)

    def _after_trashing(self, trashed: list[Copy]) -> Flow[None]:
        for copy in trashed:
            if copy.card in ABILITIES[When.THIS_IS_TRASHED]:
                yield from self._own_ability(When.THIS_IS_TRASHED, copy, copy.ref)
        if trashed and When.HELD_AT_A_TRASHING in self.table.moments:
            while (yield from self._ability_from_hand(When.HELD_AT_A_TRASHING, trashed)):
                pass

    def _use_of(self, copy: Copy, about: Copy) -> Play:
        """Each use picks its own side. One that it sets off is listed beside it in a written case."""
        use = type(self)(self.table, self.turn, self.player, copy, (*self._abilities_path, "triggers", copy.card))
        use.about, use._abilities_path, use._is_ability, use._alone = about, self._abilities_path, True, self._alone
        return cast("Play", use)

    def _own_ability(self, moment: When, copy: Copy, ref: Ref, about: Copy | None = None) -> Flow[None]:
        use = self._use_of(copy, about or copy)
        yield from use._pick("triggers", "play", [ref], 1, 1, on=[use.about.ref])
        self.table.tell(PUBLIC, Triggered(self.player.seat, side_of(ref), copy.card))
        yield from ABILITIES[moment][copy.card].use(use) or ()

    def _abilities_in_play(self, moment: When, about: Copy | None) -> Flow[None]:
        """Without a card to be `about`, each is about itself."""
        if self.turn.seat != self.player.seat:
            return
        for card, ability in ABILITIES[moment].items():
            uses = [self._use_of(copy, about or copy) for copy in self.turn.copies if copy.card == card]
            while uses := [use for use in uses if use.copy.place == "play" and ability.only_if(use)]:
                refs, on = [use.copy.ref for use in uses], [about.ref] if about else []
                if ability.optional or self.table.asks_all:
                    least = 0 if ability.optional else 1
                    picked = yield from uses[0]._pick("triggers", "play", refs, least, 1, purpose=card, on=on)
                    if not picked:
                        break
                    uses.insert(0, uses.pop(refs.index(picked[0])))
                use = uses.pop(0)
                self.table.tell(PUBLIC, Triggered(self.player.seat, use.copy.deck.side, card))
                yield from ability.use(use) or ()

    def _ability_from_hand(self, moment: When, about: Sequence[Copy]) -> Flow[bool]:
        """One use, if the player wants it. A standing order speaks for them in other players' turns."""
        for card, ability in ABILITIES[moment].items():
            if self._may_hold((card,)):
                asking = self._use_of(Copy(about[0].deck, card, "hand"), about[0])
                held, on = [ref for ref in asking.hand if card_of(ref) == card], [copy.ref for copy in about]
                if card not in self.player.orders or self.turn.seat == self.player.seat:
                    held = yield from asking._pick("triggers", "hand", held, 0, 1, purpose=card, on=on)
                for ref in held:
                    self.table.undoable = 0
                    self.table.tell(PUBLIC, Reacted(self.player.seat, side_of(ref), card))
                    yield from ability.use(self._use_of(Copy(*self._locate(ref), "hand"), about[0])) or ()
                    return True
        return False

    def _may_hold(self, cards: Collection[str]) -> bool:
        """Whether the public facts allow it. What a deck holds is public, until cards are passed in secret."""
        sought = self.table.in_game.intersection(cards)
        decks = self.player.decks if sought else ()
        return any(deck.hand and (deck.swaps or not sought.isdisjoint(deck.face_down())) for deck in decks)
