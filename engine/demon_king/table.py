"""The truth: where every card lies. Nothing here is given to a screen or a bot."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.core.audience import PUBLIC, Audience, Seat
from engine.core.chance import Chance
from engine.core.game import Tell
from engine.core.questions import Answer, Flow
from engine.demon_king.card import ABILITIES, HIT_POINTS, LEFT, LOOTER, ONLY, REBATES, RIGHT, RUINS, Ref, When, ref_of
from engine.demon_king.events import Discarded, Gained, Left, Saw, Shuffled, Trashed
from engine.demon_king.moves import LEAVE, MOVES, Move
from engine.demon_king.patches import Sizes
from engine.demon_king.questions import Choice
from engine.demon_king.sets import CARDS, OTHER_TREASURES, REACTION_CARDS
from engine.demon_king.setup import BOTS, PERSON, DemonKingSetup

HAND_SIZE = 5
RUINS_PER_RIVAL = 10
_OUTSIDE = {card.id: card.copies for card in CARDS.values() if card.outside}


class Deck:
    """A knight's cards, or one side of the King's. `draw` has its top first, and `discard` its top last.

    `aside` and `mat` lie face down, and only the owner sees what they are `looking` at. `swaps` has each card given
    and received in secret, and `changes` counts every card that came or went.
    """

    __slots__ = ("aside", "audience", "changes", "discard", "draw", "hand", "looking", "mat", "play", "revealed",
                 "seat", "shuffle_key", "side", "size", "swaps")  # fmt: skip

    def __init__(self, seat: Seat, side: str, audience: Audience) -> None:
        self.seat = seat
        self.side = side
        self.audience = audience
        self.shuffle_key = f"shuffle/{seat}/{side}" if side else f"shuffle/{seat}"
        self.draw: list[str] = []
        self.hand: list[str] = []
        self.discard: list[str] = []
        self.play: list[str] = []
        self.revealed: list[str] = []
        self.looking: list[str] = []
        self.aside: list[str] = []
        self.mat: list[str] = []
        self.swaps: list[tuple[str, str]] = []
        self.size = self.changes = 0

    def cards(self) -> list[str]:
        return sorted(self.face_down() + self.discard[-1:] + self.play + self.revealed)

    def face_down(self) -> list[str]:
        return self.hand + self.draw + self.discard[:-1] + self.looking + self.aside + self.mat

    def refs(self, cards: list[str]) -> list[Ref]:
        """Sorted, so that their order tells nothing."""
        return [ref_of(self.side, card) for card in sorted(cards)] if self.side else sorted(cards)


@dataclass(slots=True, eq=False)
class Copy:
    """One physical card, and the `place` where it was last put, or nothing once it has moved on.

    A replay shares it, and so knows if it has left play. One played from the Supply has a `stand_in` in play.
    """

    deck: Deck
    card: str
    place: str = "play"
    stand_in: "Copy | None" = None

    @property
    def ref(self) -> Ref:
        return ref_of(self.deck.side, self.card)


class Pending(NamedTuple):
    """What a play of `copy` leaves for its owner's next turn. Until then, the copies that it `keeps` stay in play."""

    copy: Copy
    keeps: tuple[Copy, ...]
    deck: Deck
    cards: int
    actions: int
    buys: int
    coins: int
    returning: str


class Player:
    """One seat's decks, hit points and tokens.

    `gained` lists the gains of their own latest turn. While `guarded`, they are immune. `orders` are the Reactions
    that are used for them without asking.
    """

    __slots__ = ("audience", "deck_at", "decks", "gained", "gained_in_round", "guarded", "hit_points", "is_king",
                 "is_person", "orders", "out", "pending", "pirate_tokens", "seat", "turns", "watched")  # fmt: skip

    def __init__(self, setup: DemonKingSetup, seat: Seat) -> None:
        dials, viewers = setup.settings, setup.hand_viewers(seat)
        self.seat = seat
        self.is_king = seat == setup.king and not dials.classic
        self.is_person = setup.seats[seat] == PERSON
        self.audience: Audience = PUBLIC if setup.hands == "open" else viewers
        # Somebody who may not see this hand could learn from whether its owner is asked.
        self.watched = setup.is_watched(seat)
        self.deck_at = {side: Deck(seat, side, self.audience) for side in ((LEFT, RIGHT) if self.is_king else (ONLY,))}
        self.decks = tuple(self.deck_at.values())
        counts = dials.hit_points(setup.players, of_king=self.is_king)
        self.hit_points = {} if dials.classic else dict(zip(HIT_POINTS, counts, strict=True))
        self.out = False
        self.orders = set(REACTION_CARDS) if setup.gathered else {"moat"}
        self.gained_in_round = 0
        self.turns = 0
        self.gained: list[str] = []
        self.pending: list[Pending] = []
        self.guarded = False
        self.pirate_tokens = 0

    def staying(self, deck: Deck) -> list[str]:
        """The cards in play that Clean-up leaves there."""
        kept = dict.fromkeys(copy for pending in self.pending for copy in pending.keeps)
        return [copy.card for copy in kept if copy.deck is deck and copy.place == "play"]

    def sizes(self) -> Sizes:
        return {deck.side: deck.size for deck in self.decks}

    def score(self) -> int:
        return sum([CARDS[card].points for deck in self.decks for card in deck.cards()])


def basic_supply(setup: DemonKingSetup) -> dict[str, int]:
    players = setup.players
    if setup.settings.classic:
        decks, curses = players, 10 * (players - 1)
        estates = others = 8 if players == 2 else 12
    else:
        decks, curses = players + 1, {2: 10, 3: 18, 4: 15}[players]
        estates, others = 3 if players == 4 else 5, 5
    return {"copper": 60 - 7 * decks, "silver": 40, "gold": 30, "curse": curses} | dict(
        zip(HIT_POINTS, (estates, others, others), strict=True)
    )


def _leave_answers(setup: DemonKingSetup) -> tuple[str, ...]:
    """The last person cannot hand over: they end the game instead."""
    return tuple(Move(LEAVE, target=seat).answer for seat in setup.people) if len(setup.people) > 1 else ()


class Table:
    """Every card and token of one game, secrets included.

    `undoable` counts the latest answers that showed nothing new and left the other players' cards alone.

    A game `is_solo` if one person began it among bots. `put_to_people` counts the questions since the deal.

    `holder` is the last person who was asked something in private. With `asks_all`, which is for the referee, a
    pick is asked even if it has one outcome. `setup` has a bot in the seat of each person who has left.

    `supply` counts each pile, and `mixed` has the cards of a mixed one, top first. `in_game` names every card that can
    turn up, so that the rules look only for the `moments` and `rebates` of those.
    """

    def __init__(self, setup: DemonKingSetup, chance: Chance, tell: Tell) -> None:
        self.setup = setup
        self.chance = chance
        self.tell = tell
        self.classic = setup.settings.classic
        self.players = [Player(setup, seat) for seat in range(setup.players)]
        self.supply = basic_supply(setup)
        self.mixed: dict[str, list[str]] = {}
        self.outside = dict(_OUTSIDE)
        self.embargoes: dict[str, int] = {}
        self.trade_tokens: list[str] = []
        self.trade_route = 0
        self.in_game: set[str] = set()
        self.moments: set[When] = set()
        self.rebates: list[str] = []
        self.has_other_treasures = False
        self.kingdom: list[str] = []
        self.banned: list[str] = []
        self.trash: list[str] = []
        self.round = 1
        self.waiting: Choice | None = None
        self.holder: Seat | None = None
        self.undoable = 0
        self.asks_all = False
        self.is_solo = len(setup.people) == 1
        self.put_to_people = 0
        self.leave_answers = _leave_answers(setup)

    def others(self, player: Player) -> list[Player]:
        """Everybody else who is still in the game, from the left."""
        return [other for other in self.players[player.seat + 1 :] + self.players[: player.seat] if not other.out]

    def orderable(self) -> list[str]:
        """The Reactions whose standing order can be changed."""
        return [card for card in REACTION_CARDS if card in self.supply and (self.setup.gathered or card == "moat")]

    def is_at_hand(self, player: Player) -> bool:
        """Whether `player` can be asked in private with no hand-over."""
        return self.holder is None or self.holder in self.setup.hand_viewers(player.seat)

    def ask(self, choice: Choice, *, undoable: bool) -> Flow[Answer]:
        if choice.asked != PUBLIC and self.players[choice.seat].is_person:
            self.holder = choice.seat
        self.put_to_people += bool(choice.card) and self.players[choice.seat].is_person
        if not undoable:
            self.undoable = 0
        while True:
            self.waiting = replace(choice, instead=self.leave_answers) if self.leave_answers else choice
            answer = yield self.waiting
            if answer not in self.leave_answers:
                break
            self.hand_to_bot(MOVES[answer].target)
        self.waiting = None
        self.undoable += undoable
        return answer

    def hand_to_bot(self, seat: Seat) -> None:
        """The default bot takes over from a person who has to leave."""
        self.setup = self.setup.with_bot(seat, BOTS[0])
        self.leave_answers = _leave_answers(self.setup)
        self.players[seat].is_person = False
        for player in self.players:
            player.watched = self.setup.is_watched(player.seat)
        if self.holder == seat:
            self.holder = None
        self.undoable = 0
        self.tell(PUBLIC, Left(seat, BOTS[0]))

    def add_pile(self, card: str) -> None:
        self.kingdom.append(card)
        self.supply[card] = CARDS[card].copies

    def finish_supply(self) -> None:
        """What the kingdom brings with it."""
        if any(LOOTER in CARDS[pile].types for pile in self.kingdom):
            self.supply[RUINS] = RUINS_PER_RIVAL * (len(self.players) - 1)
        for pile, left in self.supply.items():
            if mix := CARDS[pile].mix:
                cards = [card for card in mix for _ in range(CARDS[card].copies)]
                self.mixed[pile] = self.chance.shuffle(f"pile/{pile}", cards)[:left]
        if "trade-route" in self.kingdom:
            self.trade_tokens = list(HIT_POINTS)

    def take_stock(self) -> None:
        """Once the cards are dealt. A written position may hold cards that have no pile."""
        cards = {card for pile in self.supply for card in CARDS[pile].mix or (pile,)}
        cards.update(self.trash, *(deck.cards() for player in self.players for deck in player.decks))
        self.in_game = cards | {CARDS[card].brings for card in cards} - {""}
        self.moments = {moment for moment, owners in ABILITIES.items() if not self.in_game.isdisjoint(owners)}
        self.has_other_treasures = not self.in_game.isdisjoint(OTHER_TREASURES)
        self.rebates = [card for card in REBATES if card in self.in_game]

    def census(self) -> Counter[str]:
        """Every card, wherever it is. Only a strike changes this."""
        cards = Counter({pile: left for pile, left in self.supply.items() if pile not in self.mixed})
        for more in (self.outside, self.trash, *self.mixed.values(), *(player.hit_points for player in self.players)):
            cards.update(more)
        return cards + Counter(card for player in self.players for deck in player.decks for card in deck.cards())

    def top(self, pile: str) -> str:
        """The card that lies on a pile. An empty one goes by its own id."""
        return cards[0] if (cards := self.mixed.get(pile)) else pile

    def tops(self) -> list[str]:
        return [self.top(pile) for pile in self.supply] if self.mixed else list(self.supply)

    def offers(self, card: str) -> bool:
        """Whether `card` can be taken from the Supply."""
        pile = CARDS[card].pile
        return bool(self.supply.get(pile)) and (pile not in self.mixed or self.mixed[pile][0] == card)

    def take_from_supply(self, card: str) -> None:
        pile = CARDS[card].pile
        self.supply[pile] -= 1
        if pile in self.mixed:
            del self.mixed[pile][0]
            self.undoable = 0  # The next card was a secret.

    def put_on_pile(self, card: str) -> None:
        pile = CARDS[card].pile
        (self.outside if CARDS[card].outside else self.supply)[pile] += 1
        if pile in self.mixed:
            self.mixed[pile].insert(0, card)

    def deal(self, deck: Deck) -> None:
        deck.draw = self.chance.shuffle(deck.shuffle_key, ["copper"] * 7 + ["estate" if self.classic else "curse"] * 3)
        deck.size = len(deck.draw)
        self.draw(deck, HAND_SIZE)

    def take(self, deck: Deck, number: int) -> list[str]:
        """Up to `number` cards off the draw pile. The discards are shuffled only when a card is missing."""
        cards = deck.draw[:number]
        missing = number - len(cards)
        if missing and deck.discard:
            shuffled = self.chance.shuffle(deck.shuffle_key, deck.discard)
            self.tell(PUBLIC, Shuffled(deck.seat, deck.side))
            cards += shuffled[:missing]
            deck.draw, deck.discard = shuffled[missing:], []
        else:
            del deck.draw[:number]
        if cards:
            self.undoable = 0
        return cards

    def draw(self, deck: Deck, number: int) -> list[str]:
        cards = self.take(deck, number)
        if cards:
            deck.hand += cards
            self.tell(deck.audience, Saw(deck.seat, deck.side, tuple(cards)))
        return cards

    def discard(self, deck: Deck, source: str, cards: list[str]) -> None:
        """Of cards discarded together, the one whose id sorts first ends on top."""
        if cards := sorted(cards, reverse=True):
            pile: list[str] = getattr(deck, source)
            for card in cards:
                pile.remove(card)
            deck.discard += cards
            self.tell(PUBLIC, Discarded(deck.seat, deck.side, source, len(cards), cards[-1]))

    def clean_up(self, deck: Deck, staying: list[str], new_hand: int) -> None:
        for card in staying:
            deck.play.remove(card)
        deck.hand.sort(reverse=True)
        deck.play.sort(reverse=True)
        deck.discard += deck.hand + deck.play
        deck.hand, deck.play = [], staying
        self.draw(deck, new_hand)

    def receive(self, deck: Deck, card: str, to: str) -> None:
        """`card`, just taken from the Supply or the trash, is gained."""
        if to == "draw":
            deck.draw.insert(0, card)
        else:
            getattr(deck, to).append(card)
        deck.size += 1
        deck.changes += 1
        self.tell(PUBLIC, Gained(deck.seat, deck.side, card, to))

    def remove(self, deck: Deck, source: str, card: str) -> None:
        getattr(deck, source).remove(card)
        deck.size -= 1
        deck.changes += 1

    def put_in_trash(self, deck: Deck, source: str, card: str) -> None:
        self.remove(deck, source, card)
        self.trash.append(card)
        self.tell(PUBLIC, Trashed(deck.seat, deck.side, card))
