"""The truth: where every card lies. Nothing here is given to a screen or a bot."""

from engine.core.audience import PUBLIC, Audience, Seat
from engine.core.chance import Chance
from engine.core.game import Tell
from engine.core.questions import Answer, Flow
from engine.demon_king.card import HIT_POINTS, LEFT, ONLY, RIGHT, Ref, ref_of
from engine.demon_king.events import Discarded, Gained, Saw, Shuffled, Trashed
from engine.demon_king.patches import Sizes
from engine.demon_king.questions import Choice
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import PERSON, DemonKingSetup

HAND_SIZE = 5
ONE_SET = (3, 1, 1)


class Deck:
    """A knight's cards, or one side of the King's. `draw` has its top first, and `discard` its top last."""

    __slots__ = ("audience", "discard", "draw", "hand", "play", "revealed", "seat", "shuffle_key", "side", "size")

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
        self.size = 0

    def cards(self) -> list[str]:
        return sorted(self.draw + self.hand + self.discard + self.play + self.revealed)

    def refs(self, cards: list[str]) -> list[Ref]:
        """Sorted, so that their order tells nothing."""
        return [ref_of(self.side, card) for card in sorted(cards)] if self.side else sorted(cards)


class Player:
    __slots__ = ("audience", "deck_at", "decks", "gained_in_round", "hit_points", "is_king", "is_person", "out",
                 "seat", "shows_moat", "turns", "watched")  # fmt: skip

    def __init__(self, setup: DemonKingSetup, seat: Seat) -> None:
        dials, circle = setup.settings, setup.circle(seat)
        self.seat = seat
        self.is_king = seat == setup.king and not dials.classic
        self.is_person = setup.seats[seat] == PERSON
        self.audience: Audience = PUBLIC if setup.hands == "open" else circle
        # Somebody who may not see this hand could learn from whether its owner is asked.
        self.watched = any(person not in circle for person in setup.people)
        self.deck_at = {side: Deck(seat, side, self.audience) for side in ((LEFT, RIGHT) if self.is_king else (ONLY,))}
        self.decks = tuple(self.deck_at.values())
        sets = (dials.king_hp_sets or setup.players) if self.is_king else dials.knight_hp_sets
        self.hit_points = {} if dials.classic else {card: n * sets for card, n in zip(HIT_POINTS, ONE_SET, strict=True)}
        self.out = False
        self.shows_moat = True
        self.gained_in_round = 0
        self.turns = 0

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


class Table:
    """`undoable` counts the latest answers that showed nothing new and left the other players' cards alone.

    `holder` is the last person who was asked something in private. With `asks_all`, which is for the referee, a
    pick is asked even if it has one outcome.
    """

    def __init__(self, setup: DemonKingSetup, chance: Chance, tell: Tell) -> None:
        self.setup = setup
        self.chance = chance
        self.tell = tell
        self.classic = setup.settings.classic
        self.players = [Player(setup, seat) for seat in range(setup.players)]
        self.supply = basic_supply(setup)
        self.kingdom: list[str] = []
        self.banned: list[str] = []
        self.trash: list[str] = []
        self.round = 1
        self.waiting: Choice | None = None
        self.holder: Seat | None = None
        self.undoable = 0
        self.asks_all = False

    def others(self, player: Player) -> list[Player]:
        """Everybody else who is still in the game, from the left."""
        return [other for other in self.players[player.seat + 1 :] + self.players[: player.seat] if not other.out]

    def ask(self, choice: Choice, *, undoable: bool) -> Flow[Answer]:
        if choice.asked != PUBLIC and self.players[choice.seat].is_person:
            self.holder = choice.seat
        if not undoable:
            self.undoable = 0
        self.waiting = choice
        answer = yield choice
        self.waiting = None
        self.undoable += undoable
        return answer

    def add_pile(self, card: str) -> None:
        self.kingdom.append(card)
        self.supply[card] = CARDS[card].copies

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

    def clean_up(self, deck: Deck) -> None:
        deck.hand.sort(reverse=True)
        deck.play.sort(reverse=True)
        deck.discard += deck.hand + deck.play
        deck.hand, deck.play = [], []
        self.draw(deck, HAND_SIZE)

    def receive(self, deck: Deck, card: str, to: str) -> None:
        """`card`, just taken from the Supply or the trash, is gained."""
        if to == "draw":
            deck.draw.insert(0, card)
        else:
            getattr(deck, to).append(card)
        deck.size += 1
        self.tell(PUBLIC, Gained(deck.seat, deck.side, card, to))

    def put_in_trash(self, deck: Deck, source: str, card: str) -> None:
        getattr(deck, source).remove(card)
        deck.size -= 1
        self.trash.append(card)
        self.tell(PUBLIC, Trashed(deck.seat, deck.side, card))
