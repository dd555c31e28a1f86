"""The tab of the next hunt's story: what is read aloud, the game master's notes, and the scenario as a file."""

from functools import partial

from engine.hunters_moon.fields import words
from engine.hunters_moon.setup import Story
from gui.hunters_moon.campaign.files import export_scenario, import_scenario
from gui.hunters_moon.campaign.screens import OpenCampaignScreen, place_forms
from gui.kit.area import Area
from gui.kit.forms.entry import ProseBox
from gui.kit.forms.flow import Flow
from gui.kit.layout import BAR, Box

_PASSAGES = [part for part in Story.model_fields if part != "guided"]


def build_story(page: OpenCampaignScreen, area: Area, room: Box) -> None:
    opened, text = page.opened, page.text

    def write(part: str, value: object) -> None:
        opened.change(lambda now: now.edited(story=now.story.edited(**{part: value})))

    def guide(on: bool) -> None:
        write("guided", on)
        page.rebuild()

    def take() -> None:
        import_scenario(opened)
        page.rebuild()

    def fill_passages(form: Flow) -> None:
        for part in _PASSAGES:
            label, passage = text(f"hunters-moon-prep-read-{part}"), getattr(opened.campaign.story, part)
            form.heading(label)
            box = ProseBox(f"read-{part}", label, page.shown(words(passage)), partial(write, part))
            form.add(box, BAR * (3 if part == "opening" else 2))

    def fill_notes(form: Flow) -> None:
        notes = page.shown(words(opened.campaign.notes))
        form.heading(page.say("notes"))
        form.add(
            ProseBox("notes", page.say("notes"), notes, lambda new: opened.change(lambda now: now.edited(notes=new))),
            3 * BAR,
        )
        form.switch("guided", text("hunters-moon-prep-guided"), opened.campaign.story.guided, guide)
        form.note(text("hunters-moon-prep-scenario-about"))
        form.button(
            "export-scenario", text("hunters-moon-prep-export-scenario"), partial(export_scenario, opened), "export"
        )
        form.button("import-scenario", text("hunters-moon-prep-import-scenario"), take, "import")

    place_forms(area, room, passages=(1, fill_passages), rest=(1, fill_notes))
