"""What the game master can do at any moment, also in the middle of an attack or a visit."""

from functools import partial

from engine.core.reading import parse
from engine.hunters_moon import commands as c
from engine.hunters_moon.campaign import ENTERED, Campaign
from engine.hunters_moon.exchange import pack_hunter
from engine.hunters_moon.fields import LONGEST_TEXT
from engine.hunters_moon.setup import HUNTERS
from engine.hunters_moon.sheets import Sheet, with_portraits
from gui.hunters_moon.campaign.opened import new_key, phrase
from gui.hunters_moon.campaign.sheet_editor import SheetEditor
from gui.hunters_moon.master.any_time import item_choices
from gui.hunters_moon.master.changes import apply_button, change_page
from gui.hunters_moon.master.overrides import hunt_tools
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.sheet_page import all_check_link, sheet_page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.words import subtitle
from gui.hunters_moon.store import campaign_of
from gui.kit.forms.flow import Draft, Flow, ticked
from gui.kit.forms.rows import Choice


def improvise_page(master: GameMasterState, draft: Draft) -> Page:
    tell, state = master.tell, master.state
    asked = state.pending.who if state.pending else None
    who = draft.setdefault("who", asked or master.picked or state.rows[0].sheet.id)
    row = state.row(who)
    of_a_sheet = [
        master.link("check", tell("free-check"), partial(sheet_page, who), "grid"),
        master.link("change", tell("change"), partial(change_page, who, ""), "plus-minus-variant"),
        master.link("bonus", tell("bonus"), partial(_bonus_page, who), "star-four-points"),
        *item_choices(master, who),
    ]
    if row.sheet.is_hunter:
        leave = partial(master.send, c.Leave(who=who, back=row.absent))
        of_a_sheet.append(ticked("absent", tell("absent"), leave, row.absent))
    of_the_table = [
        master.link("note", tell("note"), _note_page, "note-edit"),
        all_check_link(master),
        master.link("join", tell("join"), _join_page, "account-plus"),
    ]

    def fill(flow: Flow) -> None:
        flow.note(tell("improvise-waits") * bool(state.pending))
        flow.one_of(draft, "who", [(each.sheet.id, tell.who(each.sheet.id)) for each in state.rows])
        flow.chips(of_a_sheet, tell.who(who))
        flow.chips(of_the_table, tell("at-the-table"))
        flow.chips(hunt_tools(master), tell("the-hunt"))

    return Page(tell("improvise"), fill, wide=True)


def _bonus_page(who: str, master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell

    def fill(flow: Flow) -> None:
        flow.note(tell("bonus-about"))
        flow.numbers(draft, {"check": tell("bonus-check"), "damage": tell("bonus-damage")})

    gold = apply_button(master, lambda: parse(c.Bonus, {"who": who, **draft}))
    return Page(f"{tell('bonus')}: {tell.who(who)}", fill, gold)


def _note_page(master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell
    gold = apply_button(master, lambda: parse(c.Note, {"text": "", **draft}))

    def fill(flow: Flow) -> None:
        flow.field(
            draft, "text", tell("note"), on_enter=partial(master.enter, gold, "text", draft), longest=LONGEST_TEXT
        )
        flow.chips([flow.toggle(draft, "secret", tell("note-secret"))])

    return Page(tell("note"), fill, gold, field="text")


def _join_page(master: GameMasterState, _: Draft) -> Page:
    tell, campaign = master.tell, campaign_of(master.host, master.view.setup)
    present = [row.sheet for row in master.state.rows if row.sheet.is_hunter]
    full = tell.text("hunters-moon-no-hunter-count", least=HUNTERS[0], most=HUNTERS[-1]) * (len(present) == HUNTERS[-1])

    def choice(name: str, sheet: Sheet, press: partial[None], icon: str) -> Choice:
        return Choice(f"{name}-{sheet.id}", tell.say(sheet.title), press, subtitle(tell.text, sheet), icon, full)

    def fill(flow: Flow) -> None:
        if campaign is not None:
            here = {sheet.id for sheet in present}
            at_home = (each for each in campaign.sheets if each.is_hunter and each.living and each.id not in here)
            ways = (choice("join", each, partial(_bring, master, campaign, each.id), "account") for each in at_home)
            flow.tiles(ways, tell("join-known"), lines=1)
        patterns = (sheet for sheet in master.view.setup.sheets if sheet.is_hunter)
        twins = (choice("like", each, partial(_make, master, each), "content-copy") for each in patterns)
        flow.tiles(twins, tell("join-like"), lines=1)
        blank = Choice(
            "join-new", tell("foes-blank"), partial(_make, master, Sheet(id="new")), icon="plus", refusal=full
        )
        flow.tiles([blank], tell("join-new"), lines=1)

    return Page(tell("join"), fill, wide=True)


def _bring(master: GameMasterState, campaign: Campaign, who: str) -> None:
    """With whatever the campaign has entered for them since the hunt began."""
    before, packed = master.copy().campaign, pack_hunter(campaign, who)
    rules = before.rules.edited(**{part: getattr(packed.rules, part) | getattr(before.rules, part) for part in ENTERED})
    master.send_edits(before, before.edited(rules=rules, sheets=(*before.sheets, campaign.find(who))))


def _make(master: GameMasterState, like: Sheet) -> None:
    """They join when the editor is left."""
    copy, who = master.copy(), new_key("hunter")
    name = master.tell.text(phrase("new-hunter", number=sum(each.is_hunter for each in copy.campaign.sheets) + 1))
    sheet = like.edited(id=who, name=name, player="", portrait=None, story="", notes="", items=(), stored={})
    copy.campaign = copy.campaign.edited(sheets=with_portraits((*copy.campaign.sheets, sheet)))
    master.edit(lambda copy: SheetEditor(copy, who), copy).begin_with_name()
