"""The game master's own words on their screen: what to read aloud, their notes, and what happened last."""

from engine.hunters_moon.events import Checked, Entered
from engine.hunters_moon.fields import Prose, words
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.hunt.guide import next_step, yet_to_act
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.stage.clues import exposed_clues
from gui.hunters_moon.store import campaign_of
from gui.kit.forms.entry import ProseBox
from gui.kit.forms.flow import Draft, Flow
from gui.kit.forms.rows import Choice
from gui.kit.layout import GAP
from gui.kit.theme import GOLD, MOON, MUTED, TEXT, Size

_LINES_RECALLED = 8


def _passage(master: GameMasterState) -> Prose:
    state, story = master.state, master.view.setup.story
    if state.phase == "encounter":
        return "" if story.guided and next_step(master.view) == "moods" else story.opening
    last = state.last_roll
    if isinstance(last, Checked) and last.passed and (found := exposed_clues(master.tell, [last.purpose])):
        return "\n".join(map(str, found))
    if state.phase == "tracking" and state.location:
        return state.handout(state.location).place.about
    if state.phase == "battle" and state.number == 1 and not any(row.acted for row in state.rows):
        passage: Prose = getattr(story, state.night)
        return passage
    if state.phase == "aftermath":
        return story.escaped if state.beast_lives else story.slain
    return ""


def write_aloud(flow: Flow, master: GameMasterState, passage: Prose) -> None:
    flow.heading(master.tell("read-aloud") * bool(passage))
    flow.note(master.tell.say(words(passage)), MOON, Size.BODY)
    flow.take(GAP * bool(passage))


def write_story(flow: Flow, master: GameMasterState) -> None:
    """What to read aloud now and, in a guided hunt, what to do then."""
    write_aloud(flow, master, _passage(master))
    if master.view.setup.story.guided:
        flow.note(master.tell.text(f"hunters-moon-guide-do-{next_step(master.view)}"), GOLD)
        if master.state.phase == "prep" and not master.host.has_table_display:
            flow.note(master.tell.text("hunters-moon-guide-do-turn-round"), GOLD)


def notes_page(master: GameMasterState, _: Draft) -> Page:
    """They are the campaign's own, and are saved there as they are typed."""
    tell, campaign = master.tell, campaign_of(master.host, master.view.setup)

    def write(typed: str) -> None:
        master.notes = typed
        if campaign is not None:
            OpenCampaign(master.host, campaign).change(lambda now: now.edited(notes=typed))

    def fill(flow: Flow) -> None:
        flow.add(ProseBox("notes-text", tell("notes"), tell.say(words(master.notes)), write), flow.room.height() - GAP)

    return Page(tell("notes"), fill, wide=True, field="notes-text")


def recall_page(master: GameMasterState, _: Draft) -> Page:
    tell, state = master.tell, master.state
    standing = [line.event for line in state.log if not line.struck and not isinstance(line.event, Entered)]

    def fill(flow: Flow) -> None:
        for age, event in reversed(list(enumerate(standing[: -_LINES_RECALLED - 1 : -1]))):
            flow.note(tell.line(event), MUTED if age else TEXT, Size.BODY)
        flow.heading(tell.text(tell.phase()))  # The lines above may be of an earlier phase.
        upcoming = next((tell("next-turn", who=tell.who(who)) for who in yet_to_act(master.view)), "")
        flow.note(tell.question(state.pending) if state.pending else upcoming, GOLD, Size.LEAD)

    return Page(tell("recall"), fill, Choice("carry-on", tell("carry-on"), master.back), wide=True)
