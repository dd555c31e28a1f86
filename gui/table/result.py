"""A game's last screen: the result at dawn, and further pages on what happened."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from engine.core.audience import Seat
from engine.core.game import SetupT, StateT, View
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look, chips
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, FILL, GAP, MARGIN, Box
from gui.kit.motion import Flip
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_NAME, DISPLAY_TITLE, FINE_PRINT, GOLD, LEFT, MUTED, NOTE, TITLE
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, Saying, headline
from gui.table.widgets.cards import CardButton
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge

RESULT, RECAP, HUNCHES = "result", "recap", "hunches"
_FLIP_STAGGER = 0.06
_TAB = 150
_MOST_IN_A_ROW = 10
_WIDEST_CARD, _HOLDER = 170, 108
_LARGEST_SEAT = 250, 304


@dataclass(frozen=True)
class Fate:
    """How the game ended for one player. `names` is their role, in each language; `notes` lie beneath it.

    The trophy is added to `badges`. `tip` says why they won or lost.
    """

    face: CardFace
    names: Sequence[str]
    rule_page: str
    badges: Sequence[Badge] = ()
    notes: Sequence[str] = ()
    tip: str = ""
    faded: bool = False
    note_colour: str = MUTED


@dataclass(frozen=True)
class ResultContent:
    """A game's result page: a fate for each seat, a sentence on why, and the cards that nobody held."""

    fates: Sequence[Fate]
    about: str = ""
    spare_cards: Sequence[Fate] = ()
    spare_title: str = ""


class ResultScreen(GameScreen[SetupT, StateT]):
    """The pages of a finished game. It is drawn from the view's events alone, so that it also opens from the history.

    A page's label is the message `<game>-page-<page>`, and that of the button to the recap `<game>-recap`.
    """

    scene = Scene.DAWN
    sound = "reveal"
    pages: Sequence[str] = (RESULT, RECAP)

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(view, actions)
        self.page = RESULT

    def title(self) -> Saying:
        """That of the page that is open."""
        raise NotImplementedError

    def content(self) -> ResultContent:
        """A game whose players end with no card overrides `build_result` instead."""
        return ResultContent(())

    def build_page(self, area: Area, room: Box) -> None:
        """A page other than the result. `area` is the screen itself, or else the table display."""
        raise NotImplementedError

    def page_buttons(self) -> list[Button]:
        """What the open page adds at the left of the foot."""
        return []

    def page_is_read(self) -> bool:
        """Whether Play again is the gold button of a page other than the result."""
        return True

    def closing_buttons(self, look: Look) -> list[Button]:
        text = self.text
        again = Button("play-again", text("play-again"), self.do.play_again, look)
        return [Button("change-setup", text("change-setup"), self.do.open_setup), again]

    def trophy(self, seat: Seat) -> list[Badge]:
        assert self.view.outcome is not None
        return [Badge("trophy", GOLD, self.text("badge-won"))] if seat in self.view.outcome.winners else []

    def go_to(self, page: str) -> None:
        self.page, self.scene = page, Scene.DAWN if page == RESULT else Scene.NIGHT
        self.turn_page()
        self.window().update()

    def arrived(self) -> None:
        cards = [name for name in self.named() if name.startswith("card-")]
        self.play(*(Flip(name, order * _FLIP_STAGGER) for order, name in enumerate(cards)))

    def announcement(self) -> str:
        """The recap lists every look."""
        counts = Counter(self.do.looks()) if self.page == RECAP else {}
        names = [self.text.names([self.players[seat].name]) + f" ×{n}" * (n > 1) for seat, n in counts.items()]
        return self.text("looked-again", names=self.text.listed(names)) if names else ""

    def build(self) -> None:
        text, (bar, body, foot) = self.text, self.frame()
        self._place_bar(bar.moved(0, GAP / 2))
        body = body.bottom_part(body.height() - GAP)
        if self.page != RESULT:
            if looks := self.announcement():
                body, line = body.rows(FILL, NOTE.height())
                self.label(abridged(looks, NOTE, line.width(), line.height()), NOTE.but(colour=GOLD), line)
            self.build_page(self, body)
            rest = self.place_buttons(foot, *self.closing_buttons(Look.GOLD if self.page_is_read() else Look.PLAIN))
            self.place_buttons(rest, *self.page_buttons(), from_left=True)
            return
        title, body = body.rows(HEADLINE + GAP, FILL)
        headline(self, text, self.title(), title)
        buttons = self.closing_buttons(Look.PLAIN if RECAP in self.pages else Look.GOLD)
        if RECAP in self.pages:
            buttons.append(Button("to-recap", text(f"{self.game_id}-recap"), partial(self.go_to, RECAP), Look.GOLD))
        self.build_result(self, body)
        self.place_buttons(self.place_buttons(foot, *buttons), *self.page_buttons(), from_left=True)

    def build_display(self, area: Area) -> None:
        title, body = area.room.inset(MARGIN, GAP).rows(DISPLAY_HEADLINE, FILL)
        headline(area, self.text, self.title(), title, DISPLAY_TITLE)
        (self.build_result if self.page == RESULT else self.build_page)(area, body)

    def build_result(self, area: Area, room: Box) -> None:
        content, on_display = self.content(), area is not self
        if content.about:
            style = DISPLAY_BODY if on_display else BODY
            about, room = room.rows(style.but(size=style.least).height(2) + GAP, FILL)
            area.label(content.about, style, about)
        if content.spare_cards and not on_display:
            room, spare = room.rows(FILL, BAR * 1.6)
            self._place_spare_cards(content, spare)
        if on_display or len(content.fates) > _MOST_IN_A_ROW:
            self._place_compactly(area, content.fates, room)
        else:
            self._place_in_a_row(content.fates, room)

    def _place_bar(self, bar: Box) -> None:
        text = self.text
        camera = IconButton("picture", text("save-picture"), self.host.save_picture, "camera")
        bar = self.place_buttons(bar, IconButton("pause", text("pause"), self.escape, "pause"), camera, from_left=True)
        title, tabs = bar.inset(GAP, 0).columns(FILL, _TAB * len(self.pages) * (len(self.pages) > 1))
        if len(self.pages) > 1:
            labels = [(page, text(f"{self.game_id}-page-{page}")) for page in self.pages]
            self.place(chips("page", labels, self.page, self.go_to), tabs)
        if self.page != RESULT:
            headline(self, text, self.title(), title.inset(0, -GAP / 2), TITLE.but(align=LEFT, least=FINE_PRINT))

    def _seat_of(self, seat: Seat, fate: Fate) -> SeatView:
        return SeatView(self.players[seat], badges=[*self.trophy(seat), *fate.badges], faded=fate.faded)

    def _card(self, name: str, fate: Fate, whose: str) -> CardButton:
        on_rule = partial(self.open_rules, fate.rule_page)
        return CardButton(name, fate.face, on_rule, on_rule=on_rule, tip=fate.tip, whose=whose)

    def _place_in_a_row(self, fates: Sequence[Fate], room: Box) -> None:
        lines = max((len(fate.notes) for fate in fates), default=0)
        for seat, (fate, cell) in enumerate(zip(fates, room.across(len(fates), _WIDEST_CARD), strict=True)):
            name, foot = self.players[seat].name, NOTE.height(lines)
            tall = min(cell.width() * CARD_RATIO * 1.1, cell.height() - _HOLDER - foot)
            holder, card, notes = cell.centred(height=_HOLDER + tall + foot).rows(_HOLDER, tall, foot)
            self.place(seat_widget(self._seat_of(seat, fate)), holder)
            self.place(self._card(f"card-{seat}", fate, name), card)
            for words, line in zip(fate.notes, notes.inset(GAP / 2, 0).down(lines), strict=False):
                style = NOTE.but(colour=fate.note_colour, least=FINE_PRINT)
                self.label(abridged(words, style, line.width(), line.height()), style, line).tell(f"{name}: {words}")

    def _place_compactly(self, area: Area, fates: Sequence[Fate], room: Box) -> None:
        """A card's own words would be too small here, so its name stands beneath the player's."""
        lines = max((len(fate.names) + len(fate.notes) for fate in fates), default=0)
        for seat, (fate, cell) in enumerate(zip(fates, room.grid(len(fates), _LARGEST_SEAT), strict=True)):
            notes = [*fate.names, *fate.notes, *[""] * lines][:lines]
            face = CardFace(fate.face.emblem, fate.face.colour)
            shown = replace(self._seat_of(seat, fate), has_card=True, face=face, notes=notes, colour=face.colour)
            if area is self:
                on_rule = partial(self.open_rules, fate.rule_page)
                area.place(seat_widget(shown, f"card-{seat}", on_rule, on_rule=on_rule, tip=fate.tip), cell)
            else:
                area.place(seat_widget(shown, f"card-{seat}", style=DISPLAY_NAME), cell)

    def _place_spare_cards(self, content: ResultContent, room: Box) -> None:
        cells = room.across(len(content.spare_cards), _WIDEST_CARD)
        caption = room.left_part(cells[0].left() - room.left() - GAP)
        self.label(content.spare_title, NOTE.but(bold=True), caption.right_part(_WIDEST_CARD))
        for index, (fate, cell) in enumerate(zip(content.spare_cards, cells, strict=True)):
            on_rule, face = partial(self.open_rules, fate.rule_page), CardFace(fate.face.emblem, fate.face.colour)
            shown = SeatView(label=fate.names[0], has_card=True, face=face, said=content.spare_title, colour=MUTED)
            self.place(seat_widget(shown, f"card-spare-{index}", on_rule, on_rule=on_rule, tip=fate.tip), cell)
