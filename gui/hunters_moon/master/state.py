"""What the game master is in the middle of. It outlasts the screen, which closes whenever somebody else might look."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon import commands as c
from engine.hunters_moon.campaign import Campaign, as_campaign, edits_between
from engine.hunters_moon.offers import Offer
from engine.hunters_moon.rules import WhatNext
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.campaign.pickers import Picker, ability_option
from gui.hunters_moon.campaign.screens import OpenCampaignScreen
from gui.hunters_moon.hunt.guide import yet_to_act
from gui.hunters_moon.hunt.words import Sentences, WholeView
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.store import campaign_of
from gui.kit.forms.flow import Draft, Flow
from gui.kit.forms.rows import Choice
from gui.kit.pressable import Action
from gui.kit.theme import TEXT, Size
from gui.table.actions import Actions

PageMaker = Callable[["GameMasterState", Draft], Page]
EditorMaker = Callable[[OpenCampaign], OpenCampaignScreen]
_ENDS_A_TURN = (c.Attack, c.VisitPlace, c.Track, c.BeastAction, c.Flee, c.Next, c.EndRound, c.SetPhase, c.CallOff)
_SPOILS = (c.Eat, c.StoreMeat, c.UpgradeWeapon, c.Price, c.Reply)
_TICKS = (c.Apply, c.PickItem, c.Carve, c.Go)
"""One of a list of presses, so the page stays where it was scrolled to."""


class GameMasterState:
    """The game master's picked sheet, open pages and drafts.

    `pages` lie over the page of the prompt, the picked sheet or the phase, whose own draft is `draft`.
    """

    def __init__(self, view: WholeView, actions: Actions) -> None:
        self.view, self.do, self.host = view, actions, actions.host
        self.picked: str | None = None
        self.pages: list[tuple[PageMaker, Draft]] = []
        self.draft: Draft = {}
        self.turns = 0
        """Counts the pages shown, so that a new one starts at its top."""
        self.on_change: Callable[[bool], None] | None = None
        self._afterwards: PageMaker | None = None
        self._editing: tuple[OpenCampaign, EditorMaker, Campaign] | None = None
        self._sentences = Sentences(self.host.text, view.state)
        self.line: Draft = {}
        """What is typed in the dice line, and whether it rolls in secret."""
        campaign = campaign_of(self.host, view.setup)
        self.notes = campaign.notes if campaign else ""

    @property
    def state(self) -> HuntView:
        return self.view.state

    @property
    def tell(self) -> Sentences:
        if self._sentences.state is not self.state or self._sentences.text != self.host.text:
            self._sentences = Sentences(self.host.text, self.state)
        return self._sentences

    @property
    def question(self) -> WhatNext:
        assert isinstance(self.view.question, WhatNext)
        return self.view.question

    @property
    def can_go_back(self) -> bool:
        return bool(self.pages or (self.picked and not self.state.pending))

    def redraw(self) -> None:
        if self.on_change is not None:
            self.on_change(False)

    def open(self, page: PageMaker) -> None:
        self.pages.append((page, {}))
        self._turn()

    def show(self, page: PageMaker) -> None:
        """As `open`, from a button that is always there, so that pressing it again piles nothing up."""
        self.pages = [each for each in self.pages if each[0] is not page]
        self.open(page)

    def back(self) -> None:
        if self.pages:
            self.pages.pop()
        else:
            self.picked, self.draft = None, {}
        self._turn()

    def pick(self, who: str) -> None:
        self.picked, self.pages, self.draft = None if who == self.picked and not self.pages else who, [], {}
        self.turns += 1
        self.redraw()

    def call_on(self, who: str) -> None:
        """As `pick`, from a button that another then replaces."""
        self.picked, self.draft = who, {}
        self._turn()

    def send(self, command: c.Command, afterwards: PageMaker | None = None) -> None:
        """A refusal opens a page that says why. `afterwards` opens once the command has had all its replies."""
        offer = self.question.judge(command)
        if offer.why_not is not None:
            self.open(partial(_refused, offer, afterwards))
            return
        asked, keeps_its_page = self._asked(), isinstance(command, _TICKS) and not self.pages
        is_spoils = self.state.phase == "aftermath" and isinstance(command, _SPOILS)
        had_spoils = is_spoils and self.picked in yet_to_act(self.view)
        self.do.answer(command.answer())
        is_served = had_spoils and self.picked not in yet_to_act(self.view)
        goes_on = isinstance(command, c.IMPROVISED) and asked == self._asked()
        self.pages, self.draft = [], self.draft if goes_on else {}
        if (
            isinstance(command, _ENDS_A_TURN)
            or is_served
            or all(row.sheet.id != self.picked for row in self.state.rows)
        ):
            self.picked = None
        if afterwards is not None or isinstance(command, c.Undo):
            self._afterwards = afterwards
        if self._afterwards is not None and (self.state.pending is None or (goes_on and afterwards is not None)):
            self.pages, self._afterwards = [(self._afterwards, {})], None
        self._turn(from_the_top=not keeps_its_page)

    def send_aside(self, command: c.Roll | c.RollTable) -> None:
        """Whatever page is open stays as it is."""
        if why_not := self.question.judge(command).why_not:
            self.host.notify(why_not)
            return
        self.do.answer(command.answer())
        self._turn(from_the_top=False)

    def _asked(self) -> tuple[object, ...] | None:
        return self.state.pending and self.state.pending[:4]

    def enter(self, choice: Choice | None, key: str, draft: Draft) -> None:
        """Enter in a field, which counts once something is typed and while its page is still open."""
        in_hand = self.pages[-1][1] if self.pages else self.draft
        if choice is not None and draft is in_hand and draft.get(key, "").strip():
            choice.on_press()

    def copy(self) -> OpenCampaign:
        return OpenCampaign(self.host, as_campaign(self.state), in_hunt=True)

    def edit(self, make: EditorMaker, copy: OpenCampaign | None = None) -> OpenCampaignScreen:
        """Open one of the campaign's editors over the game master's screen."""
        self._editing = (copy or self.copy(), make, as_campaign(self.state))
        editor = make(self._editing[0])
        self.host.open_overlay(editor)
        return editor

    def resume_editing(self) -> None:
        """An editor that closed with the game master's screen opens with it again."""
        if self._editing is not None:
            self.edit(self._editing[1], self._editing[0])

    def finish_editing(self) -> None:
        editing, self._editing = self._editing, None
        if editing is not None:
            self.send_edits(editing[2], editing[0].campaign)

    def send_edits(self, before: Campaign, after: Campaign) -> None:
        for command in edits_between(before, after):
            self.send(command)

    def pick_ability(self, title: str, abilities: Iterable[str], make: Callable[[str], c.Command]) -> None:
        host, rules = self.host, self.state.rules
        options = [ability_option(host.text, rules, each) for each in abilities]
        host.open_overlay(Picker(self.copy(), title, options, lambda each: self.send(make(each))))

    def send_made(self, make: Callable[[], c.Command]) -> None:
        """For a command that is made of what was typed, which may not be sound."""
        try:
            command = make()
        except RefusedError as error:
            self.host.notify(error.message)
        else:
            self.send(command)

    def send_warned(self, command: c.Command, warning: str, label: str) -> None:
        message = dict(self.state.warnings).get(warning)
        if message is None:
            self.send(command)
            return
        go_on = Choice("confirm", label, partial(self.send, command))
        self.open(
            lambda master, _: Page(
                master.tell("sure"), lambda flow: flow.note(master.tell.say(message), TEXT, Size.LEAD), go_on
            )
        )

    def choice(
        self,
        name: str,
        label: str,
        offer: Offer | c.Command,
        about: str = "",
        icon: str = "",
        press: Action | None = None,
    ) -> Choice:
        """`press` is for a command that needs more before it is sent."""
        judged = offer if isinstance(offer, Offer) else self.question.judge(offer)
        refusal = self.host.text(judged.why_not) if judged.why_not else ""
        press = press or partial(self.send, judged.command)
        return Choice(name, label, press, about, icon, refusal, judged.overridable)

    def link(self, name: str, label: str, page: PageMaker, icon: str = "", about: str = "") -> Choice:
        return Choice(name, label, partial(self.open, page), about, icon)

    def menu(self, name: str, label: str, choices: Callable[[], list[Choice]], icon: str = "") -> Choice:
        """A link to a page that is only a list."""
        return self.link(name, label, lambda *_: Page(label, lambda flow: flow.tiles(choices())), icon)

    def _turn(self, from_the_top: bool = True) -> None:
        self.turns += from_the_top
        if self.on_change is not None:
            self.on_change(True)


def _refused(offer: Offer, afterwards: PageMaker | None, master: GameMasterState, _: Draft) -> Page:
    tell = master.tell

    def fill(flow: Flow) -> None:
        flow.note(tell.say(offer.why_not or ""), TEXT, Size.LEAD)
        flow.note(tell("anyway-about") * offer.overridable)

    anyway = partial(master.send, offer.command.model_copy(update={"anyway": True}), afterwards)
    return Page(tell("refused"), fill, Choice("anyway", tell("anyway"), anyway) if offer.overridable else None)
