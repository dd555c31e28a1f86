"""Behind the curtain: what one hunter has found out. It is given only that hunter's view."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSizeF

from engine.hunters_moon.commands import Reply
from engine.hunters_moon.views import HuntView
from engine.storage.roster import Player
from gui.hunters_moon.art import GAME_ID, PLACE_EMBLEM
from gui.hunters_moon.forms.column import toggled
from gui.hunters_moon.forms.fitting import shortened
from gui.hunters_moon.forms.flow import Choice, Flow
from gui.hunters_moon.hunt.art import SECRET_ICONS
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.sheet.words import dotted
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.shapes import draw_badge
from gui.kit.scroller import Scroller
from gui.kit.theme import HEIGHT, LEFT, MOON, MUTED, TEXT, TITLE, WIDTH
from gui.table.host import Host
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Overlay
from gui.table.secrets.curtain import text_for
from gui.table.secrets.visit import IDLE_SECONDS
from gui.text import Text

_CLOSE_QUARTERS = 0.62


class SecretsScreen(Overlay):
    """The screen on which one hunter reads their secrets.

    With no `fresh` secrets the player is looking again at all that they know, and `on_done` is given `None`.
    """

    secret = True
    game_id = GAME_ID

    def __init__(
        self, host: Host, player: Player, state: HuntView, fresh: Sequence[str], on_done: Callable[[Reply | None], None]
    ) -> None:
        super().__init__(host)
        self._player, self._fresh, self._on_done = player, fresh, on_done
        self._state: HuntView | None = state
        self._withheld: tuple[str, ...] = ()
        self._idle = host.clock.alarm(self, self.close_overlay)
        self.touched()

    @property
    def text(self) -> Text:
        return text_for(self.host, self._player)

    def touched(self) -> None:
        self._idle.set(IDLE_SECONDS)

    def interrupted(self) -> None:
        self.close_overlay()

    def clear_secrets(self) -> None:
        self._state = None
        self._idle.cancel()

    def build(self) -> None:
        text = self.text
        title = text("visit-title", game=text(f"game-{GAME_ID}"), name=self._player.name)
        self.top_bar(
            IconButton("hide", text("visit-escape"), self.close_overlay, "eye-off"), title, text("visit-escape")
        )
        scale = _CLOSE_QUARTERS if self.host.settings.close_quarters else 1
        margin = QSizeF(WIDTH, HEIGHT) * (1 - scale) / 2
        secrets = Area(self._build_secrets, QSizeF(WIDTH, HEIGHT))
        self.place(secrets, margin.width(), margin.height(), WIDTH * scale, HEIGHT * scale).lower()

    def _build_secrets(self, area: Area) -> None:
        assert self._state is not None
        tell, pending = Sentences(self.text, self._state), self._state.pending
        place = pending.subject if pending and self._fresh else None
        title, style = tell.name("place", place) or tell("what-you-know"), TITLE.but(size=42, colour=MOON, align=LEFT)
        area.place(Panel(), 200, 70, 880, 550)
        area.place(Drawing(lambda painter, box: draw_badge(painter, PLACE_EMBLEM, box.center(), 76)), 230, 92, 80, 80)
        area.label(shortened(title, style, 724, 90), style, 328, 86, 724, 90)
        area.place(Scroller("secrets", 830, partial(self._fill, tell, place), readable=title), 226, 186, 830, 420)
        if place is None:
            area.place(
                Button("done", self.text("done"), partial(self._on_done, None), Look.GOLD),
                820,
                FOOT_Y,
                260,
                FOOT_HEIGHT,
            )
            return
        shared = tuple(each for each in self._fresh if each not in self._withheld)
        share = partial(self._on_done, Reply(choice="share", share=shared))
        refusal = "" if shared else self.text("choose-first")
        area.place(
            Button("share", tell("share"), share, icon="bullhorn", refusal=refusal), 454, FOOT_Y, 310, FOOT_HEIGHT
        )
        keep = partial(self._on_done, Reply(choice="keep"))
        area.place(Button("keep", tell("keep"), keep, Look.GOLD, icon="lock"), 770, FOOT_Y, 310, FOOT_HEIGHT)

    def _fill(self, tell: Sentences, place: str | None, area: Area) -> None:
        flow = Flow(area, self.rebuild)
        if place is None:
            known = [(handout, secret) for handout in tell.state.handouts for secret in handout.known]
            flow.note(tell("know-nothing") * (not known), MUTED, 24)
        else:
            known = [(tell.state.handout(place), secret) for secret in self._fresh]
        for handout, secret in known:
            flow.note(dotted((tell.say(handout.title) * (place is None), tell.name("secret", secret))), MUTED, 20)
            flow.note(tell.say(handout.reading(secret)), TEXT, 30 if place else 22)
            flow.y += 18
        ticks = (
            Choice(
                f"tick-{secret}",
                tell.name("secret", secret),
                partial(self._tick, secret),
                icon=SECRET_ICONS[secret],
                picked=secret not in self._withheld,
            )
            for secret in self._fresh
            if len(self._fresh) > 1
        )
        flow.chips(ticks, tell("share-which"))

    def _tick(self, secret: str) -> None:
        self._withheld = toggled(self._withheld, secret)
        self.rebuild()
