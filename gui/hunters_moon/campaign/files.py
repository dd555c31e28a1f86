"""Export, import, backups and printing, each with its answer on the screen."""

import re
from functools import partial
from itertools import count
from pathlib import Path

from babel.dates import format_date

from engine.core.messages import Message, RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import LONGEST_NAME, Words, words
from engine.hunters_moon.sheets import Sheet
from engine.storage.campaigns import Backup
from engine.storage.files import cause_of, write_whole
from gui.hunters_moon.art import GAME_ID, say
from gui.hunters_moon.campaign.desk import Desk, DeskPage, phrase, title_of
from gui.hunters_moon.campaign.form import Form, place_form
from gui.hunters_moon.campaign.printing import sheet_pdf
from gui.hunters_moon.campaign.widgets import ProseBox, Row
from gui.hunters_moon.shelf import campaign_store
from gui.kit.file_choice import FileRequest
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
            campaign = _named_apart(Desk(host, campaign))
            host.notify(phrase("imported", name=title_of(campaign)))
            return campaign
    return None


def _named_apart(desk: Desk) -> Campaign:
    """A number tells it from a campaign of the same name."""
    text = desk.host.text
    taken = {say(text, title_of(each)) for each in desk.store.campaigns() if each.id != desk.campaign.id}
    if (name := say(text, title_of(desk.campaign))) in taken:
        numbered = (f"{name[: LONGEST_NAME - 8]} ({number})" for number in count(2))
        desk.change(lambda campaign: campaign.edited(name=next(each for each in numbered if each not in taken)))
    return desk.campaign


def export_campaign(desk: Desk) -> None:
    if path := _ask(desk.host, "export", "json", title_of(desk.campaign)):
        try:
            desk.store.export(desk.campaign, path)
        except RefusedError as error:
            desk.host.warn(error.message)
        else:
            desk.host.notify(Message("picture-saved", file=str(path)))


def print_sheet(desk: Desk, sheet: Sheet) -> None:
    text = desk.host.text
    if path := _ask(desk.host, "pdf", "pdf", sheet.title):
        try:
            write_whole(path, sheet_pdf(text, desk.rules, sheet, say(text, title_of(desk.campaign))))
        except OSError as error:
            desk.host.warn(Message("hunters-moon-file-not-written", file=path.name, why=cause_of(error)))
        else:
            desk.host.notify(Message("picture-saved", file=str(path)))


def build_files(page: DeskPage, top: float, height: float) -> None:
    desk = page.desk

    def fill_file(form: Form) -> None:
        form.heading(page.say("export"))
        form.note(page.say("export-about"))
        form.button("export", page.say("export"), partial(export_campaign, desk), "export")
        form.heading(page.say("notes"))
        notes = page.shown(words(desk.campaign.notes))
        form.add(
            ProseBox("notes", page.say("notes"), notes, lambda new: desk.change(lambda now: now.edited(notes=new))), 190
        )
        form.y += 8
        form.button("delete", page.say("delete-campaign"), partial(_delete, desk), "trash-can-outline")

    def fill_backups(form: Form) -> None:
        form.heading(page.say("backups"))
        form.note(page.say("backups-about"))
        for backup in desk.store.backups(desk.campaign.id):
            day, restore = format_date(backup.day, "full", page.text.language), partial(_restore, page, backup)
            form.add(Row(f"backup-{backup.day}", day, page.say("restore"), restore, "history"), 60)

    place_form(page, "file", fill_file, 40, top, 594, height)
    place_form(page, "backups", fill_backups, 646, top, 594, height)


def _restore(page: DeskPage, backup: Backup) -> None:
    desk, before = page.desk, page.desk.campaign
    try:
        desk.campaign = desk.store.restore(before.id, backup, desk.today)
    except RefusedError as error:
        desk.host.warn(error.message)
        return
    page.changed_under_the_pointer()
    page.rebuild()
    desk.offer_undo(phrase("restored", day=format_date(backup.day, "long", page.text.language)), lambda _: before)


def _delete(desk: Desk) -> None:
    campaign = desk.campaign
    desk.store.discard(campaign.id)
    desk.host.open_setup(GAME_ID)
    desk.offer_undo(phrase("deleted", name=title_of(campaign)), lambda _: campaign)
