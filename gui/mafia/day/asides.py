"""What one player may do while the day goes on: come forward, or, once dead, seal a guess."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.mafia.day import Debate, seals
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.vote import comes_forward
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look, place_buttons
from gui.kit.layout import FILL
from gui.kit.theme import BODY, FINE_PRINT, TITLE
from gui.mafia.art import MafiaView
from gui.mafia.seats import table_of, toggled, town_seats
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.round_table.table import Press, place_table
from gui.table.screen import HEADLINE, Overlay, frame_of
from gui.table.secrets.screen import SecretOverlay


class _Aside(Overlay):
    """An overlay on which seats are picked. The table display stays with the day."""

    game_id = "mafia"

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(actions.host)
        self.view, self.do = view, actions
        self.picked: tuple[Seat, ...] = ()

    def place_page(
        self,
        area: Area,
        title: Message,
        about: str,
        among: Container[Seat],
        why_not: Callable[[Seat], str],
        confirm: Button,
        on_pick: Callable[[Seat], None],
    ) -> None:
        text, (_, body, foot) = self.text, frame_of(area)
        head, hint, room = body.rows(HEADLINE - 16, BODY.height(2), FILL)
        seats = [
            replace(shown, picked=seat in self.picked, faded=seat not in among)
            for seat, shown in enumerate(town_seats(text, self.do.players(), self.view.state))
        ]
        presses = {
            seat: Press(partial(on_pick, seat), "" if seat in among else text(why_not(seat)), harmless=True)
            for seat in range(len(seats))
        }
        place_table(area, room, table_of(seats, presses))
        area.label(text(title), TITLE, head)
        area.label(about, BODY.but(least=FINE_PRINT), hint)
        place_buttons(area, foot, confirm)

    def pick(self, seat: Seat, most: int = 1) -> None:
        self.picked = toggled(self.picked, seat, most)
        self.rebuild()

    def confirm(self, label: str, on_press: Callable[[], None]) -> Button:
        refusal = "" if self.picked else self.text("choose-first")
        return Button("confirm", self.text(label), on_press, Look.GOLD, refusal=refusal)


def _may_come_forward(view: MafiaView) -> list[Seat]:
    question = view.question
    return [seat for seat in view.state.alive if question and question.refusal(comes_forward(seat)) is None]


def forward_buttons(screen: GameScreen[MafiaSetup, MafiaState], *, worded: bool = True) -> Sequence[Button]:
    """There is one for as long as the deck has such a card that has not come forward, alive or not."""
    view, label = screen.view, screen.text("mafia-forward")
    hidden = sum(view.setup.roles[card].weight > 1 for card in view.setup.deck) - len(view.state.forward)

    def ask() -> None:
        screen.host.open_overlay(ForwardScreen(view, screen.do))

    if not hidden or not _may_come_forward(view):
        return []
    icon = "town-hall"
    return [Button("forward", label, ask, icon=icon) if worded else IconButton("forward", label, ask, icon, Look.PLAIN)]


class ForwardScreen(_Aside):
    """The overlay on which somebody claims a hand that counts more."""

    def build(self) -> None:
        text = self.text
        self.top_bar(IconButton("back", text("back"), self.escape, "arrow-left"), text("mafia-forward"))
        title, about = Message("mafia-forward-who"), text("mafia-forward-about")
        confirm = self.confirm("mafia-forward", self._claim)
        self.place_page(self, title, about, _may_come_forward(self.view), self._why_not, confirm, self.pick)

    def _why_not(self, seat: Seat) -> str:
        return "mafia-barred-forward" if seat in dict(self.view.state.forward) else "mafia-barred-no-vote"

    def _claim(self) -> None:
        self.close_overlay()
        self.do.answer(comes_forward(self.picked[0]))


class SealScreen(_Aside, SecretOverlay):
    """The overlay on which a dead player guesses at the mafiosi. It is the same whatever their card was."""

    _guesser: Seat | None = None

    def title(self) -> str:
        return self.text("mafia-seal")

    def clear_secrets(self) -> None:
        self.picked = ()
        super().clear_secrets()

    def build_secrets(self, area: Area) -> None:
        text, debate = self.text, self.view.question
        assert isinstance(debate, Debate)
        if self._guesser is None:
            title, about, confirm = (
                Message("mafia-seal-who"),
                text("mafia-seal-about"),
                self.confirm("next", self._begin),
            )
            self.place_page(
                area, title, about, debate.may_seal, lambda _: "mafia-barred-cannot-seal", confirm, self.pick
            )
            return
        title = Message("mafia-seal-title", name=self.do.players()[self._guesser].name)
        about, confirm = text("mafia-seal-count", count=debate.most), self.confirm("mafia-seal-it", self._seal)
        pick = partial(self.pick, most=debate.most)
        self.place_page(area, title, about, debate.alive, lambda _: "mafia-barred-dead", confirm, pick)

    def _begin(self) -> None:
        self._guesser, self.picked = self.picked[0], ()
        self.turn_page()

    def _seal(self) -> None:
        assert self._guesser is not None
        answer = seals(self._guesser, self.picked)
        self.close_overlay()
        self.do.answer(answer)
