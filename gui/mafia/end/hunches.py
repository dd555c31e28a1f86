"""The page of the hunches: every score at its seat, and one player's guesses as arrows and in words."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.mafia.events import Revealed
from engine.mafia.hunches import SEALED
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import CONTROL, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, GOLD, GOOD, HEADING, LEFT, MUTED, NOTE, TEXT
from gui.mafia.art import MafiaView, card_names
from gui.mafia.badges import badge
from gui.mafia.seats import table_of, unmasked
from gui.mafia.words import Sentences
from gui.table.round_table.table import Arrow, Press, TableView, place_table, sky_share
from gui.table.widgets.hunch_scores import ScoredHunch, sharpest
from gui.table.widgets.names import name_label
from gui.table.widgets.notes import Note, place_notes
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge
from gui.text import Text


def best_guessers(view: MafiaView) -> list[Seat]:
    """Those with the most right and, of them, the fewest wrong: the dead were asked less often."""
    hunches = view.all(HunchScored)
    most_right = sharpest([ScoredHunch(hunch.seat, "", "", hunch.right) for hunch in hunches])
    asked = Counter(hunch.seat for hunch in hunches if hunch.seat in most_right)
    return [seat for seat in most_right if asked[seat] == min(asked.values())]


def hunch_arrows(hunches: Sequence[HunchScored]) -> list[Arrow]:
    """The right ones lie on top."""
    in_order = sorted(hunches, key=lambda hunch: hunch.right)
    return [Arrow(h.seat, h.pick, GOOD if h.right else MUTED) for h in in_order if isinstance(h.pick, int)]


class HunchesPage:
    """What the laptop and the table display show while the hunches of `guesser` are open."""

    def __init__(self, text: Text, players: Sequence[Player], view: MafiaView, guesser: Seat) -> None:
        self._text, self._players, self._setup, self._guesser = text, players, view.setup, guesser
        self._cards, self._best = view.all(Revealed)[-1].cards, best_guessers(view)
        hunches = view.all(HunchScored)
        self._of = [[hunch for hunch in hunches if hunch.seat == seat] for seat in range(len(players))]

    def caption(self) -> str:
        words = Sentences(self._text, self._players)
        return words.say("mafia-sharpest", self._best) if self._best else self._text("mafia-nobody-was-right")

    def table(self, on_pick: Callable[[Seat], None]) -> TableView:
        seats = [self._seat(seat) for seat in range(len(self._players))]
        presses = {seat: Press(partial(on_pick, seat), harmless=True) for seat in range(len(seats))}
        return table_of(seats, presses, arrows=hunch_arrows(self._of[self._guesser]))

    def place(self, area: Area, room: Box, on_pick: Callable[[Seat], None]) -> None:
        text, player = self._text, self._players[self._guesser]
        town, side = room.columns(FILL, SIDE, gap=2 * GAP)
        sky = FILL * sky_share(len(self._players), on_display=True)
        caption, _, seats = town.rows(HEADING.height(), sky, FILL)
        place_table(area, seats, self.table(on_pick))
        style = HEADING.but(colour=GOLD, serif=True)
        area.label(abridged(self.caption(), style, caption.width(), caption.height()), style, caption)
        name, box, hint = area.panel(side).rows(CONTROL, FILL, NOTE.height(2))
        area.place(name_label(player, HEADING.but(align=LEFT)), name)
        notes = list(map(self._note, self._of[self._guesser])) or [Note(text("mafia-no-hunches"), colour=MUTED)]
        place_notes(area, box, f"hunches-{self._guesser}", player.name, notes, BODY)
        area.label(text("mafia-hunches-hint"), NOTE, hint)

    def _seat(self, seat: Seat) -> SeatView:
        text, own, is_best = self._text, self._of[seat], seat in self._best
        shown = unmasked(text, self._setup, SeatView(self._players[seat]), self._cards[seat])
        if own:  # Otherwise the tag keeps the role's name.
            score = text("mafia-hunch-score", right=sum(hunch.right for hunch in own), of=len(own))
            shown = replace(shown, said=shown.notes[0], notes=[score], colour=GOLD if is_best else TEXT)
        return replace(shown, badges=[badge(text, "sharpest")] * is_best, picked=seat == self._guesser)

    def _note(self, hunch: HunchScored) -> Note:
        text, pick = self._text, hunch.pick
        if isinstance(pick, int):
            pick = f"{self._players[pick].name} ({card_names(text, self._setup, self._cards[pick])[0]})"
        else:
            pick = text(f"mafia-toll-{pick}")
        marked = text("mafia-hunch-right" if hunch.right else "mafia-hunch-wrong", pick=pick)
        what = f"{text(f'mafia-hunch-{hunch.hunch}')}\n→ {marked}"
        when = "mafia-on-day" if hunch.hunch == SEALED else "mafia-on-night"
        words = text(when, night=hunch.round, day=hunch.round, what=what)
        return Note(words, Badge("check-bold", GOOD) if hunch.right else Badge("close-thick", MUTED))
