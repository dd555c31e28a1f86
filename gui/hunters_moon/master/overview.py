"""The page of a phase while no sheet is picked."""

from dataclasses import replace
from functools import partial

from engine.hunters_moon import commands as c
from engine.hunters_moon.data import NIGHTS
from engine.hunters_moon.fields import SECRETS, words
from engine.hunters_moon.setup import LEAST_PLACES
from engine.hunters_moon.views import Handout
from gui.hunters_moon.art import PLACE_EMBLEM
from gui.hunters_moon.hunt.guide import is_time_to_withdraw, yet_to_act
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.carry_over import carry_over_page
from gui.hunters_moon.master.dragging import place_destinations
from gui.hunters_moon.master.meat import a_piece_for_each, place_carving, price_choices
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.sheet_page import all_check_link
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.master.story import write_story
from gui.hunters_moon.master.turns import item_picks, mood_choices
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Draft, Flow
from gui.kit.forms.rows import Choice
from gui.kit.theme import GOLD, TEXT, Size


def phase_page(master: GameMasterState, draft: Draft) -> Page:
    tell, state = master.tell, master.state
    if state.phase == "done":
        return carry_over_page(master, draft)
    hunters, waiting = [row for row in state.rows if row.sheet.is_hunter], yet_to_act(master.view)
    task = "escaped" if state.phase == "aftermath" and state.beast_lives else state.phase

    def fill(flow: Flow) -> None:
        write_story(flow, master)
        flow.note(tell(f"about-{task}") * (not master.view.setup.story.guided))
        if state.phase == "tracking":
            place_destinations(flow, master)
        for row in hunters if state.phase == "encounter" else ():
            flow.chips(mood_choices(master, row.sheet.id), tell.who(row.sheet.id))
        for row in hunters if state.phase in ("encounter", "drama") else ():
            picks = f"{tell.who(row.sheet.id)}: {tell('picks', count=row.sheet.picks)}"
            flow.chips(item_picks(master, row.sheet.id), picks)
        if state.phase != "aftermath":
            flow.chips((_turn(master, who) for who in waiting), tell("yet-to-act"))
        if state.phase == "battle" and not state.decided:
            spare = (row.sheet.id for row in state.rows if row.sheet.extra and row.sheet.active and not row.absent)
            flow.chips((replace(_turn(master, who), name=f"extra-{who}") for who in spare), tell("extra-left"))
        flow.chips(_reveals(master), tell("reveal-to-table"))
        if state.phase == "aftermath":
            _place_aftermath(flow, master)
        flow.note(tell("obstructed") * state.obstructed, GOLD)
        flow.note(tell("manhunter", amount=state.manhunter) * bool(state.manhunter), GOLD)
        flow.chips([all_check_link(master)], tell("any-time"))
        flow.heading(tell("notes") * bool(master.notes))
        flow.note(tell.say(words(master.notes)), TEXT)
        if state.phase != "aftermath":
            _write_foes(flow, tell)
        if state.phase in ("prep", "drama", "tracking"):
            _write_places(flow, tell)

    assert state.upcoming is not None
    label = tell.line(state.upcoming) if state.upcoming.phase == "drama" else tell.name("phase", state.upcoming.phase)
    if state.phase == "battle":
        label = tell("end-battle")
    move_on = Choice("next", label, partial(master.send_warned, c.Next(), "next", label), icon="arrow-right")
    ways_on = [move_on]
    if state.phase == "battle":
        ways_on.insert(state.decided, master.choice("end-round", tell("end-round"), c.EndRound()))
    if (state.phase, state.upcoming.phase) == ("encounter", "drama") and len(state.handouts) < LEAST_PLACES:
        skip = c.SetPhase(phase="tracking")
        ways_on.insert(0, master.choice("skip-drama", tell.name("phase", "tracking"), skip, icon="skip-next"))
    if is_time_to_withdraw(master.view):
        return Page(label, fill, move_on)
    if state.phase == "encounter" and master.view.setup.story.guided:
        for foe in (row.sheet for row in state.rows if row.hidden and row.sheet.is_beast):
            reveal = master.choice("reveal-beast", tell("reveal-beast"), c.Reveal(foes=(foe.id,)), icon="eye")
            return Page(tell("task-encounter"), fill, reveal, ways_on)
    title = tell("task-battle-over" if state.decided else f"task-{task}")
    if shares := a_piece_for_each(master):
        return Page(title, fill, shares, ways_on)
    if waiting:  # The gold button never skips anybody.
        who = waiting[0]
        return Page(
            title,
            fill,
            Choice("next-turn", tell("next-turn", who=tell.who(who)), partial(master.call_on, who)),
            ways_on,
        )
    if state.phase in ("drama", "tracking", "battle") and not state.decided:
        title = tell("task-all-acted")
    return Page(title, fill, ways_on[0], ways_on[1:])


def _turn(master: GameMasterState, who: str) -> Choice:
    return Choice(f"turn-{who}", master.tell.who(who), partial(master.call_on, who))


def _reveals(master: GameMasterState) -> list[Choice]:
    tell, offered = master.tell, [command for command, _ in master.question.offers(c.Reveal)]
    places = tuple(place for each in offered for place in each.places)
    every = [master.choice("reveal-places", tell("every-place"), c.Reveal(places=places), icon="eye")] * (
        len(places) > 1
    )
    return [
        *(master.choice(f"reveal-foe-{who}", tell.who(who), each, icon="eye") for each in offered for who in each.foes),
        *every,
        *(
            master.choice(f"reveal-place-{place}", tell.name("place", place), each, icon=PLACE_EMBLEM)
            for each in offered
            for place in each.places
        ),
    ]


def _write_foes(flow: Flow, tell: Sentences) -> None:
    for row in tell.state.rows:
        sheet, known = row.sheet, f" ({tell('public')})"
        facts = {"weakness": tell.name("skill", sheet.weak_point), "habit": tell.say(words(sheet.habit))}
        if not sheet.is_hunter and (any(facts.values()) or sheet.notes):
            flow.heading(tell.who(sheet.id))
            for secret, fact in facts.items():
                flow.note(
                    fact and f"{tell.name('act', secret)}{known * (secret in row.exposed)}: {fact}", TEXT, Size.CAPTION
                )
            flow.note(tell.say(words(sheet.notes)), TEXT, Size.CAPTION)


def _write_places(flow: Flow, tell: Sentences) -> None:
    state = tell.state
    if state.handouts:
        flow.heading(tell.name("table", "battle"))
        slots = zip(NIGHTS, state.table, strict=True)
        flow.note(
            dotted(
                f"{tell.name('night', night)}: {tell.name('place', place) or tell('by-chance')}"
                for night, place in slots
            ),
            TEXT,
            Size.CAPTION,
        )
    for handout in state.handouts:
        flow.heading(
            dotted(
                (tell.say(handout.title), tell("included") * handout.included, tell("nullified") * handout.nullified)
            )
        )
        for secret in SECRETS:
            if getattr(handout.place, secret):
                flow.note(_secret_line(tell, handout, secret), TEXT, Size.CAPTION)


def _secret_line(tell: Sentences, handout: Handout, secret: str) -> str:
    knowers = ", ".join(tell.who(who) for who, known in handout.knowers if known == secret)
    known = tell("public") if secret in handout.shared else knowers and tell("known-to", who=knowers)
    return f"{tell.name('secret', secret)}{known and f' ({known})'}: {tell.say(handout.reading(secret))}"


def _place_aftermath(flow: Flow, master: GameMasterState) -> None:
    tell, state = master.tell, master.state
    if state.rules.on("mvp") and (state.mvp or not state.beast_lives):
        flow.note(tell("mvp-is", who=tell.who(state.mvp)) if state.mvp else tell("mvp-none"), GOLD, Size.BODY)
    for row in state.rows:
        if row.sheet.state == "dead":
            place_carving(flow, master, row.sheet.id)
    fed = (row.sheet.id for row in state.rows if row.sheet.fresh)
    flow.chips((_turn(master, who) for who in fed), tell("holds-meat"))
    for row in state.rows:
        if row.price_due:
            flow.chips(price_choices(master, row.sheet.id), tell.who(row.sheet.id))
