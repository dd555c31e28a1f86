"""What the players see, on the table display and on the laptop. It is given only the public view."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSizeF

from engine.core.messages import Message
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.art import GAME_ID
from gui.hunters_moon.hunt.guide import guide_for, yet_to_act
from gui.hunters_moon.hunt.words import Sentences, WholeView
from gui.hunters_moon.sheet.view import sheet_view
from gui.hunters_moon.stage import moments
from gui.hunters_moon.stage.clues import shared_clues
from gui.hunters_moon.stage.layout import place_stage
from gui.hunters_moon.stage.party import OnSheet
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.forms.fitting import label_fitted
from gui.kit.forms.flow import Flow, place_flow
from gui.kit.layout import BAR, FILL, GAP, MARGIN, SIDE
from gui.kit.motion import Flip
from gui.kit.theme import FINE_PRINT, GOLD, HEIGHT, LEFT, NOTE, RIGHT, TEXT, Size
from gui.table.actions import Actions
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.secrets.hold import HoldScreen


class PublicHunt(HoldScreen[HuntSetup, HuntView]):
    """The public view of a hunt. The way to the game master's is the hold."""

    _notices: Sequence[Message] = ()

    def __init__(self, view: WholeView, actions: Actions) -> None:
        super().__init__(view, actions)
        self.scene = Scene.CITY_DAY if view.state.phase in ("aftermath", "done") else Scene.CITY_NIGHT
        self._moments: list[moments.StageMoment] = []
        self._sound = ""
        self._moment_over = self.host.clock.alarm(self, self._next_moment)
        self._take_news(view)

    def arrived(self) -> None:
        self._begin_moment()
        notices = self.do.take_notices()
        if self.view.state.is_fresh_sample:
            self.do.open_moderator_screen()
            for notice in notices:
                self.host.notify(notice)
        elif notices:
            self._notices = notices
            self.rebuild()

    def stays_for(self, view: WholeView) -> bool:
        """Each phase and round is a screen of its own, so that old news leaves its bar."""
        return (view.state.phase, view.state.number) == (self.view.state.phase, self.view.state.number)

    def present(self, view: WholeView) -> None:
        self._take_news(view)
        super().present(view)
        self._begin_moment()

    def come_back(self) -> None:
        """With no table display, the moments that played beneath the game master's screen play now."""
        unseen = self.do.drafts.pop("unseen", [])
        replays = bool(unseen) and not self.host.has_table_display
        if replays:
            self._moments = unseen
            self.rebuild()
        super().come_back()
        if replays:
            self._begin_moment()

    def clear_secrets(self) -> None:
        self._moment_over.cancel()

    def opened(self) -> None:
        if self._notices:
            self._notices = ()
            self.rebuild()
        self.do.open_moderator_screen()

    def build(self) -> None:
        text, tell, (_, body, foot) = self.text, Sentences(self.text, self.view.state), self.frame()
        self.game_bar(tell.message("public-view"), tell("press-a-hunter"))
        board, foot = body.joined(foot).rows(FILL, BAR + MARGIN / 2)
        # The stage keeps the room that it has on the table display, and is drawn smaller.
        design = QSizeF(board.size()) * max(1, HEIGHT / board.height())
        self.place(Area(partial(self._place_stage, on_sheet=self._open_sheet), design), board)
        rest, hint, moon = foot.columns(FILL, SIDE, foot.height(), gap=GAP)
        style = NOTE.but(colour=GOLD, bold=True, align=RIGHT)
        self.place_hold("eye", "hunters-moon-hunt-hold", text("curtain-open"), moon, hint, style)
        buttons = [Button("look-again", text("look-again"), self.do.ask_who_looks, icon="eye")]
        if shared_clues(tell):
            buttons.append(Button("clues", tell("clues"), self._open_clues, icon="magnify"))
        rest = self.place_buttons(rest.centred(height=BAR), *buttons, from_left=True)
        label_fitted(
            self, " ".join(map(text, self._notices)), NOTE.but(align=LEFT, least=FINE_PRINT), rest.inset(GAP, -GAP / 2)
        )

    def build_display(self, area: Area) -> None:
        self._place_stage(area)

    def _place_stage(self, area: Area, on_sheet: OnSheet | None = None) -> None:
        tell = Sentences(self.text, replace(self.view.state, waiting=yet_to_act(self.view)))
        moment, guide = next(iter(self._moments), None), guide_for(tell, self.view)
        place_stage(area, tell, self.view.setup.title, moment, guide, on_sheet)

    def _take_news(self, view: WholeView) -> None:
        """A hunt that was only resumed has none. Any step of the game master's ends the moments of the last."""
        drafts, tell = self.do.drafts, Sentences(self.text, view.state)
        before, drafts["told"] = drafts.get("told", view.state), view.state
        drafts["unseen"] = moments.still_unseen(tell, before, drafts.get("unseen", ()))
        news = moments.news_between(before, view.state)
        self._moments, self._sound = moments.moments_in(tell, news), moments.sound_of(news)

    def _begin_moment(self) -> None:
        self._moment_over.cancel()
        if sound := self._moments[0].sound if self._moments else self._sound:
            self.host.play_sound(sound)
        if self._moments:
            self.play(Flip(moments.CARD))
            self._moment_over.set(moments.SECONDS)

    def _next_moment(self) -> None:
        self._moments, self._sound = self._moments[1:], ""
        self.rebuild()
        self._begin_moment()

    def _open_sheet(self, who: str) -> None:
        self.host.open_overlay(PublicPage(self.host, self.view.state, who))

    def _open_clues(self) -> None:
        self.host.open_overlay(PublicPage(self.host, self.view.state, None))


class PublicPage(Overlay):
    """A hunter's sheet as everybody may see it or, with no hunter, every shared clue."""

    game_id = GAME_ID

    def __init__(self, host: Host, state: HuntView, who: str | None) -> None:
        super().__init__(host)
        self._state, self._who = state, who

    def build(self) -> None:
        tell = Sentences(self.text, self._state)
        _, body, foot = self.heading(tell.name("kind", "hunter") if self._who else tell("clues"))
        if self._who:
            self.place(sheet_view(self.text, self._state.sheet(self._who), self._state.rules), body)
        else:
            place_flow(self, body, "clues", partial(_fill_clues, tell), tell("clues"))
        self.place_buttons(foot, Button("done", self.text("done"), self.escape, Look.GOLD))


def _fill_clues(tell: Sentences, flow: Flow) -> None:
    for clue in shared_clues(tell):
        flow.heading(clue.source)
        flow.note(clue.text, TEXT, Size.LEAD)
