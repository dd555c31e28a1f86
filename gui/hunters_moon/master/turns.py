"""The page of a picked sheet: what it can do in this phase, and then what it can do at any time."""

from dataclasses import replace
from functools import partial

from engine.hunters_moon import commands as c
from engine.hunters_moon.data import BASIC_ATTACK
from engine.hunters_moon.fields import words
from engine.hunters_moon.offers import Offer
from engine.hunters_moon.sheets import Change, Modifiers
from gui.hunters_moon.art import FOE_EMBLEMS, PLACE_EMBLEM
from gui.hunters_moon.campaign.opened import phrase
from gui.hunters_moon.hunt.art import MOOD_ICONS
from gui.hunters_moon.hunt.guide import advised_attacks
from gui.hunters_moon.master.any_time import belongings, housekeeping, uses
from gui.hunters_moon.master.changes import apply_button, beast_page, change_page, field_page, sublimations
from gui.hunters_moon.master.meat import place_meat, price_choices
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.sheet_page import sheet_page, skill_page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.change_form import item_named
from gui.hunters_moon.sheet.words import MOODS, term
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Draft, Flow, toggled
from gui.kit.forms.rows import Choice
from gui.kit.layout import GAP
from gui.kit.theme import Size

_TRACKING_ICONS = {
    "obstruct": "hand-back-left",
    "relocate": "map-marker-path",
    "weakness": "target",
    "habit": "paw",
    "practice": "dumbbell",
    "location": "weather-windy",
}


def turn_page(who: str, master: GameMasterState, draft: Draft) -> Page:
    tell, phase, sheet = master.tell, master.state.phase, master.state.sheet(who)
    attacks = _attacks(master, who, draft)

    def fill(flow: Flow) -> None:
        if phase == "battle":
            _place_battle(flow, master, who, draft, attacks)
        elif phase == "drama":
            visits = master.question.offers(c.VisitPlace, who=who)
            flow.tiles((_place_choice(master, "visit", each.place, offer) for each, offer in visits))
        elif phase == "tracking":
            _place_tracking(flow, master, who)
        elif phase in ("prep", "aftermath"):
            place_meat(flow, master, who)
        elif phase == "encounter":
            flow.chips(mood_choices(master, who), tell.name("field", "mood"))
        flow.chips(item_picks(master, who), tell("picks", count=sheet.picks))
        flow.chips(uses(master, who, draft), term(tell.text, "abilities"))
        flow.chips(belongings(master, who), tell("belongings"))
        flow.chips(housekeeping(master, who), tell("at-the-table"))

    task = phase if phase == "battle" or (phase in ("drama", "tracking") and sheet.is_hunter) else "any"
    legal = [each for each in (*attacks, *_usual_deeds(master, who)) if not each.refusal]
    gold = replace(legal[0], name="confirm", icon="sword" if attacks else legal[0].icon) if len(legal) == 1 else None
    others = [
        master.link("change", tell("change"), partial(change_page, who, ""), "plus-minus-variant"),
        master.link("sheet", tell("sheet"), partial(sheet_page, who), "grid"),
    ]
    return Page(tell(f"turn-{task}", who=tell.who(who)), fill, gold, others, aside=tell.say(words(sheet.notes)))


def _usual_deeds(master: GameMasterState, who: str) -> list[Choice]:
    """Outside a battle: a foe's action in tracking, a guided hunter's meal, or else a flight penalty."""
    guided, row = master.view.setup.story.guided, master.state.row(who)
    if row.price_due and not (guided or row.sheet.fresh):
        return price_choices(master, who)
    meals = master.question.offers(c.Eat, who=who, piece=0) if guided else []
    eat = (master.choice("eat", master.tell("eat"), offer, icon="dice-multiple") for _, offer in meals)
    return [*_beast_actions(master, who), *eat]


def _beast_actions(master: GameMasterState, who: str) -> list[Choice]:
    tell, enter = master.tell, partial(master.open, partial(beast_page, who))
    return [
        master.choice("beast-action", tell("beast-action"), offer, tell("beast-about"), "paw", enter)
        for _, offer in master.question.offers(c.BeastAction, who=who)
    ]


def mood_choices(master: GameMasterState, who: str) -> list[Choice]:
    return [
        Choice(
            f"mood-{who}-{mood}",
            master.tell.name("mood", mood),
            partial(master.send, c.Apply(who=who, change=Change.model_validate({"mood": mood}))),
            icon=MOOD_ICONS[mood],
            picked=master.state.sheet(who).mood == mood,
            whose=master.tell.who(who),
        )
        for mood in MOODS
    ]


def item_picks(master: GameMasterState, who: str) -> list[Choice]:
    tell, offered = master.tell, master.question.offers(c.PickItem, who=who)
    ours = [master.choice(f"take-{who}-{each.item}", tell.name("item", each.item), offer) for each, offer in offered]
    return ours and [*ours, master.link(f"take-{who}-other", term(tell.text, "other-item"), partial(_other_item, who))]


def _other_item(who: str, master: GameMasterState, draft: Draft) -> Page:
    text = master.tell.text

    def command() -> c.Command:
        return c.read_command({"do": "pick", "who": who, "item": item_named(text, draft.get("item", ""))})

    gold = apply_button(master, command)
    return field_page(master, draft, term(text, "other-item"), "item", master.tell("name"), gold)


def _place_choice(master: GameMasterState, name: str, place: str, offer: Offer) -> Choice:
    tell, handout = master.tell, master.state.handout(place)
    found = dict.fromkeys(secret for _, secret in handout.knowers)
    about = tell("found", what=", ".join(tell.name("secret", secret) for secret in found)) if found else ""
    return master.choice(f"{name}-{place}", tell.name("place", place), offer, about, PLACE_EMBLEM)


def _usual_attack(master: GameMasterState, who: str) -> str:
    for ability in advised_attacks(master.view, who)[:1]:
        offered = master.question.offers(c.Attack, who=who, ability=ability)
        return ability if any(offer.why_not is None for _, offer in offered) else BASIC_ATTACK
    return master.question.usual_attack(who, master.view.setup.story.guided)


def _composed(master: GameMasterState, who: str, draft: Draft) -> list[c.Attack]:
    """The attack that the draft describes, once for each target."""
    more = {key: draft[key] for key in ("joined", "bonus", "extra") if draft.get(key)}
    return master.question.attacks(who, draft.get("ability") or _usual_attack(master, who), **more)


def _attacks(master: GameMasterState, who: str, draft: Draft) -> list[Choice]:
    tell, choices = master.tell, []
    for attack in _composed(master, who, draft):
        offer = master.question.judge(attack)
        target = master.state.sheet(attack.targets[0]) if attack.targets else None
        label = tell("attack", who=tell.who(target.id)) if target else tell("attack-all")
        recoil = (tell("recoil", amount=amount) for payer, amount in offer.recoil if amount and payer == who)
        morale = f"{tell.name('field', 'morale')} {target.morale}/{target.base}" if target else ""
        icon = FOE_EMBLEMS.get(target.kind, "sword") if target else "sword-cross"
        choices.append(
            master.choice(f"attack-{target.id if target else 'all'}", label, offer, dotted((morale, *recoil)), icon)
        )
    return choices


def _place_battle(flow: Flow, master: GameMasterState, who: str, draft: Draft, attacks: list[Choice]) -> None:
    tell, state = master.tell, master.state
    draft.setdefault("ability", _usual_attack(master, who))
    flow.chips(
        Choice(
            f"ability-{ability}",
            tell.ability(ability),
            flow.setter(draft, "ability", ability),
            tell.about_ability(ability),
            "sword",
            picked=ability == draft["ability"],
        )
        for ability in dict.fromkeys(each.ability for each, _ in master.question.offers(c.Attack, who=who))
    )
    flow.note(tell.about_ability(draft["ability"]), size=Size.CAPTION)
    flow.tiles(attacks)
    flow.chips(_auxiliaries(flow, master, who, draft), tell("auxiliaries"))
    flow.modifier(draft, "bonus", tell.text(phrase("damage-bonus")))
    others = [flow.toggle(draft, "extra", tell("spend-extra"))] * bool(state.sheet(who).extra)
    others += sublimations(master, by=who)
    others += [
        master.choice("mutate", tell("mutate"), offer, icon="dna")
        for _, offer in master.question.offers(c.Mutate, who=who)
    ]
    others += [
        master.choice("flee", tell("flee"), offer, icon="exit-run")
        for _, offer in master.question.offers(c.Flee, who=who)
    ]
    for persuade, offer in master.question.offers(c.Persuade, who=who):
        label = f"{tell.name('roll', 'persuade')}: {tell.who(persuade.target)}"
        others.append(master.choice(f"persuade-{persuade.target}", label, offer, icon="message-text"))
    flow.chips(others)


def _auxiliaries(flow: Flow, master: GameMasterState, who: str, draft: Draft) -> list[Choice]:
    tell, joined, choices = master.tell, draft.get("joined", ()), []
    for attack in _composed(master, who, draft)[:1]:
        for offer in master.question.joinable(attack.model_copy(update={"joined": ()})):
            assert isinstance(offer.command, c.Attack)
            each = offer.command.joined[-1]
            label = tell.ability(each.ability) + ("" if each.by == who else f" ({tell.who(each.by)})")
            tried = toggled(joined, each)
            command = _composed(master, who, draft | {"joined": tried})[0]
            press, about = flow.setter(draft, "joined", tried), tell.about_ability(each.ability)
            choice = master.choice(f"join-{each.by}-{each.ability}", label, command, about, "plus-circle", press)
            choices.append(replace(choice, picked=True, refusal="") if each in joined else choice)
    return choices


def _why_needless(master: GameMasterState, who: str, act: str) -> str | None:
    """The rules allow an action that would gain nothing, so its tile says so."""
    state, here = master.state, master.state.row(who).at
    effect = state.handout(here).place.effect if here and here == state.location else None
    if act == "location" and effect and effect.modifiers != Modifiers() and not (effect.change or effect.skill):
        return "lasting"
    if act == "obstruct" and state.obstructed:
        return "obstructed"
    return "public" if state.is_public(act) else None


def _place_tracking(flow: Flow, master: GameMasterState, who: str) -> None:
    tell, state = master.tell, master.state
    flow.tiles(_beast_actions(master, who), least=flow.width)
    acts = []
    for act in c.TRACKING_ACTS if state.sheet(who).is_hunter else ():
        offered = master.question.offers(c.Track, who=who, act=act)
        for track, offer in [pair for pair in offered if pair[1].why_not is None][:1] or offered[:1]:
            press = None if act == "location" else partial(master.open, partial(_track_page, track))
            about = tell(f"act-{_why_needless(master, who, act) or act}")
            acts.append(master.choice(f"track-{act}", tell.name("act", act), offer, about, _TRACKING_ICONS[act], press))
    places = (
        replace(
            master.choice(f"go-{go.place}", tell.name("place", go.place), offer), picked=state.row(who).at == go.place
        )
        for go, offer in master.question.offers(c.Go, who=who)
    )
    flow.chips(places, tell("go"))
    flow.take(GAP)
    flow.tiles(acts)


def _track_page(track: c.Track, master: GameMasterState, draft: Draft) -> Page:
    tell, state = master.tell, master.state
    foes = [row.sheet.id for row in state.rows if not row.sheet.is_hunter and row.sheet.active]
    key, options = (
        "target",
        [(foe, tell.who(foe)) for foe in foes if len(foes) > 1 and track.act in ("weakness", "habit")],
    )
    if track.act == "relocate":
        key, options = "to", [(each.id, tell.say(each.title)) for each in state.handouts if each.id != state.location]
    if options:
        draft.setdefault(key, options[0][0])
    title = tell("name-skill", what=tell.name("act", track.act))
    page = skill_page(
        track.who,
        title,
        tell("random-skill"),
        lambda skill: track.model_copy(update={**draft, "skill": skill}),
        master,
        draft,
    )

    def fill(flow: Flow) -> None:
        flow.one_of(draft, key, options)
        page.fill(flow)

    return replace(page, fill=fill)
