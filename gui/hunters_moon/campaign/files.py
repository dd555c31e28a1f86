"""Export, import, backups and printing, each with its answer on the screen."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from pathlib import Path

from babel.dates import format_date

from engine.core.messages import Message, RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.exchange import pack_hunter, pack_scenario, with_hunter, with_scenario
from engine.hunters_moon.fields import LONGEST_NAME, Words, words
from engine.hunters_moon.sheets import Sheet
from engine.storage.campaigns import Backup, HunterFile, ScenarioFile, export_bytes, export_document, import_document
from gui.hunters_moon.art import GAME_ID, say
from gui.hunters_moon.campaign.opened import OpenCampaign, new_key, phrase, title_of
from gui.hunters_moon.campaign.printing import sheet_pdf
from gui.hunters_moon.campaign.screens import OpenCampaignScreen, place_forms
from gui.hunters_moon.store import campaign_store
from gui.kit.area import Area
from gui.kit.file_choice import FileRequest
from gui.kit.forms.flow import Flow
from gui.kit.forms.rows import ListRow
from gui.kit.layout import GAP, Box
from gui.table.host import Host


def _ask(host: Host, title: str, suffix: str, name: Words | None = None) -> Path | None:
    text = host.text
    stem = "" if name is None else re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", say(text, name)).strip(" .") or "moontable"
    return host.choose_file(
        FileRequest(text(phrase(title)), text(phrase(f"kind-{suffix}")), suffix, text.language, stem)
    )


def import_campaign(host: Host) -> Campaign | None:
    if path := _ask(host, "import", "json"):
        try:
            campaign = campaign_store(host).import_file(path, host.clock.date().date())
        except RefusedError as error:
            host.warn(error.message)
        else:
            campaign = _named_apart(OpenCampaign(host, campaign))
            host.notify(phrase("imported", name=title_of(campaign)))
            return campaign
    return None


def _named_apart(opened: OpenCampaign) -> Campaign:
    """A number tells it from a campaign of the same name."""
    text = opened.host.text
    taken = {say(text, title_of(each)) for each in opened.store.campaigns() if each.id != opened.campaign.id}
    if (name := say(text, title_of(opened.campaign))) in taken:
        numbered = (f"{name[: LONGEST_NAME - 8]} ({number})" for number in count(2))
        opened.change(lambda campaign: campaign.edited(name=next(each for each in numbered if each not in taken)))
    return opened.campaign


def _export(host: Host, path: Path | None, write: Callable[[Path], None]) -> None:
    if path is not None:
        try:
            write(path)
        except RefusedError as error:
            host.warn(error.message)
        else:
            host.notify(Message("picture-saved", file=str(path)))


def export_campaign(opened: OpenCampaign) -> None:
    path = _ask(opened.host, "export", "json", title_of(opened.campaign))
    _export(opened.host, path, partial(opened.store.export, opened.campaign))


def export_hunter(opened: OpenCampaign, who: str) -> None:
    file, path = (
        HunterFile(hunter=pack_hunter(opened.campaign, who)),
        _ask(opened.host, "export", "json", opened.sheet(who).title),
    )
    _export(opened.host, path, partial(export_document, file))


def export_scenario(opened: OpenCampaign) -> None:
    path = _ask(opened.host, "export", "json", phrase("scenario-file", name=title_of(opened.campaign)))
    _export(opened.host, path, partial(export_document, ScenarioFile(scenario=pack_scenario(opened.campaign))))


def print_sheet(opened: OpenCampaign, sheet: Sheet) -> None:
    text, path = opened.host.text, _ask(opened.host, "pdf", "pdf", sheet.title)
    pdf = partial(sheet_pdf, text, opened.rules, sheet, say(text, title_of(opened.campaign)))
    _export(opened.host, path, lambda path: export_bytes(pdf(), path))


def save_log(host: Host, title: str, sentences: Iterable[str]) -> None:
    content = "".join(f"{line}\n" for line in (title, "", *sentences)).encode()
    _export(host, _ask(host, "save-log", "txt", title), partial(export_bytes, content))


def _import_part(opened: OpenCampaign, title: str, take: Callable[[Path], tuple[Campaign, Words]]) -> None:
    if path := _ask(opened.host, title, "json"):
        before = opened.campaign
        try:
            after, name = take(path)
        except RefusedError as error:
            opened.host.warn(error.message)
        else:
            opened.change(lambda _: after)
            opened.offer_going_back(phrase("part-imported", name=name), before)


def import_hunter(opened: OpenCampaign) -> None:
    def take(path: Path) -> tuple[Campaign, Words]:
        packed = import_document(path, HunterFile).hunter
        return with_hunter(opened.campaign, packed, new_key), packed.sheet.title

    _import_part(opened, "import-hunter", take)


def import_scenario(opened: OpenCampaign) -> None:
    def take(path: Path) -> tuple[Campaign, Words]:
        packed, ours = import_document(path, ScenarioFile).scenario, opened.campaign.notes
        notes = ours or packed.notes
        if ours and packed.notes and ours != packed.notes:
            notes = "\n\n".join(say(opened.host.text, words(each)) for each in (packed.notes, ours))
        return with_scenario(opened.campaign, packed, notes, new_key), words(packed.name) or path.stem

    _import_part(opened, "import-scenario", take)


def build_files(page: OpenCampaignScreen, area: Area, room: Box) -> None:
    opened = page.opened

    def fill_file(form: Flow) -> None:
        form.heading(page.say("export"))
        form.note(page.say("export-about"))
        form.button("export", page.say("export"), partial(export_campaign, opened), "export")
        form.take(GAP)
        form.button("delete", page.say("delete-campaign"), partial(_delete, opened), "trash-can-outline")

    def fill_backups(form: Flow) -> None:
        form.heading(page.say("backups"))
        form.note(page.say("backups-about"))
        for backup in opened.store.backups(opened.campaign.id):
            day, restore = format_date(backup.day, "full", page.text.language), partial(_restore, page, backup)
            form.list_row(ListRow(f"backup-{backup.day}", day, page.say("restore"), restore, "history"))

    place_forms(area, room, file=(1, fill_file), backups=(1, fill_backups))


def _restore(page: OpenCampaignScreen, backup: Backup) -> None:
    opened, before = page.opened, page.opened.campaign
    try:
        opened.campaign = opened.store.restore(before.id, backup, opened.today)
    except RefusedError as error:
        opened.host.warn(error.message)
        return
    page.ignore_presses_briefly()
    page.rebuild()
    opened.offer_going_back(phrase("restored", day=format_date(backup.day, "long", page.text.language)), before)


def _delete(opened: OpenCampaign) -> None:
    campaign = opened.campaign
    opened.store.discard(campaign.id)
    opened.host.open_setup(GAME_ID)
    opened.offer_undo(phrase("deleted", name=title_of(campaign)), lambda _: campaign)
