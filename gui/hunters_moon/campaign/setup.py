"""The campaigns, and the sample that is ready to play."""

from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.sample import sample_campaign
from engine.storage.campaigns import animals_of, new_id
from gui.hunters_moon.art import COLOUR, EMBLEM, FOE_EMBLEMS, GAME_ID, PLACE_EMBLEM, sheet_face
from gui.hunters_moon.campaign.files import import_campaign
from gui.hunters_moon.campaign.opened import CampaignScreen, OpenCampaign, title_of, unfinished_hunts
from gui.hunters_moon.campaign.tabs import CampaignTabs, open_campaign
from gui.hunters_moon.forms.form import Form, place_form
from gui.hunters_moon.forms.rows import ListRow
from gui.hunters_moon.sheet.words import dotted
from gui.hunters_moon.store import SAMPLE, campaign_store
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import CAPTION, NOTE, TITLE, TOP_CENTRE, VILLAGE, WOLF
from gui.table.host import Host
from gui.table.screen import FOOT_HEIGHT, FOOT_Y
from gui.table.widgets.cards import card_picture
from gui.table.widgets.pictures import card_row

_KINDS = {"hunter": (EMBLEM, COLOUR), "foe": (FOE_EMBLEMS["monobeast"], WOLF), "place": (PLACE_EMBLEM, VILLAGE)}


class HuntersMoonSetupScreen(CampaignScreen):
    """The list of campaigns, beside the sample."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._campaigns = campaign_store(host).latest_first()
        self._under_way = unfinished_hunts(host)

    def escape(self) -> None:
        self.host.go_home()

    def build(self) -> None:
        self.heading(self.text(f"game-{GAME_ID}"), self.say("list-hint"))
        place_form(self, "campaigns", self._fill, 40, 84, 700, 540)
        self._build_sample()
        lesson = Button("lesson", self.text("lesson"), partial(self.host.open_lesson, GAME_ID), icon="school")
        self.place(lesson, 36, FOOT_Y, 300, FOOT_HEIGHT)
        right = 1244.0
        if self._campaigns:
            latest = Button("latest", self.say("open-latest"), partial(self._open, self._campaigns[0]), Look.GOLD)
            right = self.foot_button(latest, right, 290)
        right = self.foot_button(Button("new", self.say("new"), self._new, icon="plus"), right, 290)
        self.foot_button(Button("import", self.say("import"), self._import, icon="import"), right, 290)

    def _fill(self, form: Form) -> None:
        form.heading(self.say("yours"))
        if not self._campaigns:
            form.y += 24
            faces = [CardFace(*look, self.say(f"column-{kind}")) for kind, look in _KINDS.items()]
            form.add(Area(partial(card_row, faces=faces)), 330)
            form.y += 16
            form.note(self.say("no-campaigns"), size=20)
        for campaign in self._campaigns:
            hunters = [self.shown(sheet.title) for sheet in campaign.sheets if sheet.is_hunter and sheet.living]
            facts = [self.say("under-way")] if campaign.id in self._under_way else []
            facts += [self.say("hunt-count", count=len(campaign.hunts)), ", ".join(hunters)]
            title, about = self.shown(title_of(campaign)), dotted(facts)
            form.add(
                ListRow(f"campaign-{campaign.id}", title, about, partial(self._open, campaign), EMBLEM, COLOUR), 84
            )

    def _build_sample(self) -> None:
        sample = sample_campaign(SAMPLE)
        self.place(Panel(), 752, 84, 488, 540)
        self.label(self.say("sample"), CAPTION.but(size=18, colour=COLOUR), 772, 96, 448, 28)
        self.label(self.shown(title_of(sample)), TITLE.but(size=28), 772, 124, 448, 50)
        (*hunters, beast), animals = sample.sheets, animals_of(sample.sheets)
        for index, sheet in enumerate(hunters):
            face = sheet_face(sheet, self.shown(sheet.title), animals)
            self.place(card_picture(face), 776 + index % 2 * 108, 180 + index // 2 * 146, 108, 146)
        self.place(card_picture(sheet_face(beast, self.shown(beast.title), animals)), 1000, 180, 216, 292)
        self.label(self.say("sample-about"), NOTE.but(align=TOP_CENTRE), 772, 484, 448, 56)
        label = self.say("continue" if SAMPLE in self._under_way else "play-sample")
        self.place(
            Button("sample", label, self._play_sample, Look.PLAIN if self._campaigns else Look.GOLD), 772, 546, 448, 64
        )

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
        """The sample becomes a campaign like any other, and goes on from hunt to hunt."""
        kept = next((campaign for campaign in self._campaigns if campaign.id == SAMPLE), None)
        opened = OpenCampaign(self.host, kept or sample_campaign(SAMPLE))
        opened.save()
        if SAMPLE in self._under_way:
            self.host.resume_game(self._under_way[SAMPLE])
            return
        try:
            opened.start_hunt()
        except RefusedError:
            open_campaign(opened)  # It says what is lacking.
