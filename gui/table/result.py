"""A game's last screen: the result at dawn, and further pages on what happened."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from engine.core.audience import Seat
from engine.core.game import SetupT, StateT, View
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look, chips
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.motion import Flip
from gui.kit.theme import DISPLAY_TITLE, FINE_PRINT, GOLD, LEFT, NOTE, TITLE
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.places import at_its_place
from gui.table.round_table.moment import Beat, place_beat
from gui.table.round_table.table import WINE, Extra, Place, Press, TableView
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, Saying, headline
from gui.table.widgets.seats import SeatView
from gui.table.widgets.standings import place_standings
from gui.table.widgets.tokens import Badge, with_badges

RESULT, RECAP, HUNCHES = "result", "recap", "hunches"
_FLIP_STAGGER = 0.06
_TAB = 150


@dataclass(frozen=True)
class Fate:
    """How the game ended for one player. `names` is their role, in each language; `notes` lie beneath it.

    A winner is crowned, and the others are dimmed. `tip` says why they won or lost.
    """

    face: CardFace
    names: Sequence[str]
    rule_page: str
    badges: Sequence[Badge] = ()
    notes: Sequence[str] = ()
    tip: str = ""
    faded: bool = False


@dataclass(frozen=True)
class ResultContent:
    """A game's result page: a fate for each seat, a sentence on why, and the centre cards that nobody held.

    `cloth`, `lines` and `middle` are those of the game's table, and `extra` adds to it. Without `lines`, a seat has
    room for all its names and notes; with fewer, the rest are in its tip.
    """

    fates: Sequence[Fate]
    about: str = ""
    spare_cards: Sequence[Fate] = ()
    spare_title: str = ""
    cloth: str = WINE
    lines: int | None = None
    middle: tuple[float, float] = 0, 0
    extra: Extra | None = None


class ResultScreen(GameScreen[SetupT, StateT]):
    """The pages of a finished game. It is drawn from the view's events alone, so that it also opens from the history.

    A page's label is the message `<game>-page-<page>`, and that of the button to the recap `<game>-recap`.
    """

    scene = Scene.DAWN
    sound = "reveal"
    pages: Sequence[str] = (RESULT, RECAP)
    turns_the_cards = True
    """Not if a moment has just turned them."""

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(view, actions)
        self.page = RESULT
        self._tonights_scores = actions.host.scores_tonight()
        self.scene = self._scene_of_the_result = at_its_place(actions.game_id, self.scene)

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
        if self.page == RESULT:
            self._scene_of_the_result = self.scene
        self.page, self.scene = page, self._scene_of_the_result if page == RESULT else at_its_place(self.do.game_id)
        self.turn_page()
        self.window().update()

    def arrived(self) -> None:
        cards = [name for name in self.named() if name.startswith("card-") and self.turns_the_cards]
        self.play(*(Flip(name, order * _FLIP_STAGGER) for order, name in enumerate(cards)))

    def announcement(self) -> str:
        """The recap lists every look."""
        counts = Counter(self.do.looks()) if self.page == RECAP else {}
        names = [self.text.names([self.players[seat].name]) + f" ×{n}" * (n > 1) for seat, n in counts.items()]
        return self.text("looked-again", names=self.text.listed(names)) if names else ""

    def build(self) -> None:
        text, (bar, body, foot) = self.text, self.frame()
        self._place_bar(bar)
        body = body.bottom_part(body.height() - GAP)
        if self.page != RESULT:
            if looks := self.announcement():
                body, line = body.rows(FILL, NOTE.height())
                self.label(abridged(looks, NOTE, line.width(), line.height()), NOTE.but(colour=GOLD), line)
            self.build_page(self, body)
            buttons = self.closing_buttons(Look.GOLD if self.page_is_read() else Look.PLAIN)
            if RECAP in self.pages:  # It takes the spot of the button that led here, so that Play again does not.
                foot, last = foot.columns(FILL, self._recap_button().natural_width(foot.height()))
                label, buttons = text(f"{self.game_id}-page-{RESULT}"), buttons[-1:]
                self.place(Button("to-result", label, partial(self.go_to, RESULT), icon="trophy"), last)
            rest = self.place_buttons(foot, *buttons)
            self.place_buttons(rest, *self.page_buttons(), from_left=True)
            return
        buttons = self.closing_buttons(Look.PLAIN if RECAP in self.pages else Look.GOLD)
        if RECAP in self.pages:
            buttons.append(self._recap_button())
        self._place_result(self, *body.rows(HEADLINE + GAP, FILL))
        rest = self.place_buttons(self.place_buttons(foot, *buttons), *self.page_buttons(), from_left=True)
        if (
            self._tonights_scores and len(self._tonights_scores[0].results) > 1
        ):  # After one game, the crowns say it all.
            place_standings(self, rest, self._tonights_scores)

    def build_display(self, area: Area) -> None:
        title, body = area.room.inset(MARGIN, GAP).rows(DISPLAY_HEADLINE, FILL)
        if self.page == RESULT:
            self._place_result(area, title, body)
        else:
            headline(area, self.text, self.title(), title, DISPLAY_TITLE)
            self.build_page(area, body)

    def build_result(self, area: Area, room: Box) -> None:
        """The table under its banner. It takes its usual place, whatever `room` is."""
        content = self.content()
        lines = content.lines or max(len(fate.names) + len(fate.notes) for fate in content.fates)
        centre = {f"spare-{at}": self._spare(fate, content.spare_title) for at, fate in enumerate(content.spare_cards)}
        places = [self._place_of(seat, fate, lines) for seat, fate in enumerate(content.fates)]
        table = TableView(places=places, centre=centre, cloth=content.cloth, lines=lines, middle=content.middle)
        place_beat(
            self, area, Beat(title=self.title(), table=table, about=content.about, is_verdict=True, extra=content.extra)
        )

    def _recap_button(self) -> Button:
        return Button("to-recap", self.text(f"{self.game_id}-recap"), partial(self.go_to, RECAP), Look.GOLD)

    def _place_result(self, area: Area, title: Box, body: Box) -> None:
        if not self.content().fates:
            headline(area, self.text, self.title(), title, TITLE if area is self else DISPLAY_TITLE)
        self.build_result(area, body)

    def _place_bar(self, bar: Box) -> None:
        text = self.text
        camera = IconButton("picture", text("save-picture"), self.host.save_picture, "camera")
        bar = self.place_buttons(bar, IconButton("pause", text("pause"), self.escape, "pause"), camera, from_left=True)
        title, tabs = bar.inset(GAP, 0).columns(FILL, _TAB * len(self.pages) * (len(self.pages) > 1))
        if len(self.pages) > 1:
            labels = [(page, text(f"{self.game_id}-page-{page}")) for page in self.pages]
            self.place(chips("page", labels, self.page, self.go_to), tabs)
        if self.page != RESULT:
            headline(
                self,
                text,
                self.title(),
                title.inset(0, -GAP / 2).moved(0, GAP / 2),
                TITLE.but(align=LEFT, least=FINE_PRINT),
            )

    def _press(self, fate: Fate, tip: str) -> Press:
        on_rule = partial(self.open_rules, fate.rule_page)
        return Press(on_rule, tip=tip, on_rule=on_rule)

    def _place_of(self, seat: Seat, fate: Fate, lines: int) -> Place:
        notes, trophy = [*fate.names, *fate.notes], self.trophy(seat)
        anybody_won = bool(self.view.outcome and self.view.outcome.winners)
        unsaid = [fate.face.name] * (fate.face.name not in notes) + notes[lines:]
        shown = SeatView(
            self.players[seat],
            has_card=True,
            face=replace(fate.face, name="", footnote=""),
            notes=notes,
            colour=fate.face.colour,
            badges=fate.badges,
            said=with_badges(", ".join(unsaid), trophy),
            faded=fate.faded or (anybody_won and not trophy),
            won=bool(trophy),
        )
        return Place(shown, self._press(fate, "\n".join(filter(None, (" · ".join(notes[lines:]), fate.tip)))))

    def _spare(self, fate: Fate, title: str) -> Place:
        face = replace(fate.face, name="", footnote="")
        return Place(SeatView(label=fate.names[0], has_card=True, face=face, said=title), self._press(fate, fate.tip))
