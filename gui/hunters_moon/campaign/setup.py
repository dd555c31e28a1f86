"""The campaigns, and the scenario that is ready to play."""

from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.scenario import SCENARIO, scenario_campaign
from engine.storage.campaigns import new_id
from gui.hunters_moon.art import COLOUR, EMBLEM, FOE_EMBLEMS, GAME_ID, PLACE_EMBLEM, sheet_face
from gui.hunters_moon.campaign.files import import_campaign
from gui.hunters_moon.campaign.opened import OpenCampaign, title_of, unfinished_hunts
from gui.hunters_moon.campaign.screens import CampaignScreen
from gui.hunters_moon.campaign.tabs import CampaignTabs, open_campaign
from gui.hunters_moon.store import campaign_store
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Flow, place_flow
from gui.kit.forms.rows import ListRow
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.theme import HEADING, NOTE, VILLAGE, WOLF, Size
from gui.table.host import Host
from gui.table.widgets.cards import card_picture
from gui.table.widgets.pictures import card_row

_KINDS = {"hunter": (EMBLEM, COLOUR), "foe": (FOE_EMBLEMS["monobeast"], WOLF), "place": (PLACE_EMBLEM, VILLAGE)}


class HuntersMoonSetupScreen(CampaignScreen):
    """The list of campaigns, beside the scenario."""

    on_display = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._campaigns = campaign_store(host).latest_first()
        self._under_way = unfinished_hunts(host)

    def escape(self) -> None:
        self.host.go_home()

    def build(self) -> None:
        self.place_bar(self.text(f"game-{GAME_ID}"), self.say("list-hint"))
        _, body, foot = self.frame()
        campaigns, sample = body.bottom_part(body.height() - GAP).columns(FILL * 3, FILL * 2, gap=GAP)
        place_flow(self, campaigns, "campaigns", self._fill)
        self._build_sample(self.panel(sample))
        lesson = Button("lesson", self.text("lesson"), partial(self.host.open_lesson, GAME_ID), icon="school")
        self.place_buttons(
            self.place_buttons(foot, lesson, from_left=True),
            Button("import", self.say("import"), self._import, icon="import"),
            Button("new", self.say("new"), self._new, icon="plus"),
            *(
                Button("latest", self.say("open-latest"), partial(self._open, each), Look.GOLD)
                for each in self._campaigns[:1]
            ),
        )

    def build_display(self, area: Area) -> None:
        self.show_the_party(area, None)

    def _fill(self, form: Flow) -> None:
        form.heading(self.say("yours"))
        if not self._campaigns:
            faces = [CardFace(*look, self.say(f"column-{kind}")) for kind, look in _KINDS.items()]
            form.add(Area(partial(card_row, faces=faces)), form.room.height() * 0.66, GAP)
            form.note(self.say("no-campaigns"), size=Size.BODY)
        for campaign in self._campaigns:
            hunters = [self.shown(sheet.title) for sheet in campaign.sheets if sheet.is_hunter and sheet.living]
            facts = [self.say("under-way")] if campaign.id in self._under_way else []
            facts += [self.say("hunt-count", count=len(campaign.hunts)), ", ".join(hunters)]
            title, about = self.shown(title_of(campaign)), dotted(facts)
            form.add(
                ListRow(f"campaign-{campaign.id}", title, about, partial(self._open, campaign), EMBLEM, COLOUR),
                BAR + MARGIN,
            )

    def _build_sample(self, room: Box) -> None:
        sample = scenario_campaign()
        caption, title, cards, about, foot = room.rows(NOTE.height(), CONTROL, FILL, BAR, BAR)
        self.label(self.say("sample"), NOTE.but(colour=COLOUR, bold=True), caption)
        self.label(self.shown(title_of(sample)), HEADING.but(serif=True), title)
        party, beast = cards.fitted(CARD_RATIO / 2).across(2)
        for sheet, cell in zip(sample.sheets, (*party.cells(2, 2), beast), strict=True):
            self.place(card_picture(sheet_face(sheet, self.shown(sheet.title))), cell)
        self.label(self.say("sample-about"), NOTE, about)
        label = self.say("continue" if SCENARIO in self._under_way else "play-sample")
        self.place(Button("sample", label, self._play_sample, Look.PLAIN if self._campaigns else Look.GOLD), foot)

    def _open(self, campaign: Campaign) -> None:
        open_campaign(OpenCampaign(self.host, campaign))

    def _new(self) -> None:
        opened = OpenCampaign(self.host, Campaign(id=new_id()))
        opened.save()
        tabs = CampaignTabs(opened)
        self.host.show(tabs)
        tabs.begin_with_name()

    def _import(self) -> None:
        if campaign := import_campaign(self.host):
            self._open(campaign)

    def _play_sample(self) -> None:
        """The scenario becomes a campaign like any other, and goes on from hunt to hunt."""
        kept = next((campaign for campaign in self._campaigns if campaign.id == SCENARIO), None)
        opened = OpenCampaign(self.host, kept or scenario_campaign())
        opened.save()
        if SCENARIO in self._under_way:
            self.host.resume_game(self._under_way[SCENARIO])
            return
        try:
            opened.start_hunt()
        except RefusedError:
            open_campaign(opened)  # It says what is lacking.
