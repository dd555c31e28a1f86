"""Meat, the MVP and flight penalties."""

from dataclasses import replace
from functools import partial

from engine.hunters_moon import commands as c
from engine.hunters_moon.data import BASIC_ATTACK, UPGRADES
from engine.hunters_moon.events import Did
from engine.hunters_moon.fields import GRADES
from gui.hunters_moon.master.changes import field_page
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.words import counted
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Draft, Flow
from gui.kit.forms.rows import Choice
from gui.kit.layout import GAP

_LONGEST_REASON = 200


def place_meat(flow: Flow, master: GameMasterState, who: str) -> None:
    tell, state, sheet = master.tell, master.state, master.state.sheet(who)
    place_carving(flow, master, who)
    for piece, meat in enumerate(sheet.fresh):
        eat, rules = c.Eat(who=who, piece=piece), state.rules
        learnable = list(filter(rules.is_learnable, rules.ability_ids()))
        learn = partial(master.pick_ability, tell("eat-learn"), learnable, partial(_with, eat, "learn"))
        uses = [
            master.choice(f"eat-{piece}", tell("eat-aberrant"), eat, icon="dice-multiple"),
            Choice(f"learn-{piece}", tell("eat-learn"), learn, icon="school"),
            _upgrade_link(master, who, piece, None),
            master.choice(f"store-{piece}", tell("store"), c.StoreMeat(who=who, piece=piece), icon="fridge"),
        ]
        flow.chips(uses, dotted((tell.name("grade", meat.grade), tell.ability(meat.ability))))
    for grade in GRADES:
        if count := getattr(sheet.stored, grade):
            flow.chips(
                [_upgrade_link(master, who, 0, grade)], tell("stored", what=tell.name("grade", grade), count=count)
            )
    if sheet.is_hunter and not (sheet.fresh or sheet.stored.normal or sheet.stored.upper):
        flow.note(tell("no-meat"))
    flow.chips([*_mvp_choices(master, who), *price_choices(master, who)], tell.name("phase", "aftermath"))


def place_carving(flow: Flow, master: GameMasterState, beast: str) -> None:
    tell, offered = master.tell, master.question.offers(c.Carve, who=beast)
    cuts = [(deed.subject, deed.target) for deed in _cuts(master) if deed.who == beast]
    for ability in dict.fromkeys(each.ability for each, _ in offered):
        takers = [taker for cut, taker in cuts if cut == ability]
        hunters = (
            replace(
                master.choice(f"carve-{beast}-{ability}-{each.to}", tell.who(each.to), offer, icon="food-steak"),
                picked=each.to in takers,
            )
            for each, offer in offered
            if each.ability == ability
        )
        what, gone_to = tell.ability(ability), counted(map(tell.who, takers))
        heading = tell("carved", what=what, who=gone_to) if takers else tell("carve", who=tell.who(beast), what=what)
        flow.chips(hunters, heading)


def a_piece_for_each(master: GameMasterState) -> Choice | None:
    """In a guided hunt, until any meat has been cut."""
    state = master.state
    if not master.view.setup.story.guided or state.phase != "aftermath" or _cuts(master):
        return None
    legal = [each for each, offer in master.question.offers(c.Carve) if offer.why_not is None]
    ways = ([each for each in legal if each.to == to] for to in dict.fromkeys(each.to for each in legal))
    cuts = [own[turn % len(own)] for turn, own in enumerate(ways)]

    def share() -> None:
        for cut in cuts:
            master.send(cut)

    return Choice("piece-each", master.tell("piece-each"), share, icon="food-steak") if cuts else None


def _cuts(master: GameMasterState) -> list[Did]:
    standing = (line.event for line in master.state.log if not line.struck)
    return [event for event in standing if isinstance(event, Did) and event.what == "carve"]


def _mvp_choices(master: GameMasterState, who: str) -> list[Choice]:
    tell, handover = master.tell, master.state.mvp is not None
    press = partial(master.open, partial(_handover_page, who)) if handover else None
    label = tell("mvp-hand-over" if handover else "mvp-name")
    offered = master.question.offers(c.NameMvp, to=who) if master.state.mvp != who else []
    return [master.choice(f"mvp-{who}", label, offer, icon="trophy", press=press) for _, offer in offered]


def price_choices(master: GameMasterState, who: str) -> list[Choice]:
    label, offered = master.tell.name("roll", "price"), master.question.offers(c.Price, who=who)
    return [master.choice(f"price-{who}", label, offer, master.tell("price-about"), "exit-run") for _, offer in offered]


def _handover_page(who: str, master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell
    gold = Choice("confirm", tell("mvp-fair"), lambda: master.send(c.NameMvp(to=who, reason=draft.get("reason", ""))))
    return field_page(
        master, draft, tell("mvp-title", who=tell.who(who)), "reason", tell("mvp-reason"), gold, _LONGEST_REASON
    )


def _with(command: c.Command, field: str, value: str) -> c.Command:
    return command.model_copy(update={field: value})


def _upgrade_link(master: GameMasterState, who: str, piece: int, stored: str | None) -> Choice:
    link = master.link(
        f"upgrade-{stored or piece}", master.tell("upgrade"), partial(_upgrade_page, who, piece, stored), "anvil"
    )
    return link if master.state.sheet(who).weapons else replace(link, refusal=master.tell("no-weapon"))


def _upgrade_page(who: str, piece: int, stored: str | None, master: GameMasterState, draft: Draft) -> Page:
    tell, sheet = master.tell, master.state.sheet(who)
    draft.setdefault("weapon", sheet.equipped or 0)
    abilities = [each for each in master.state.rules.ability_ids() if each != BASIC_ATTACK]

    def pick_ability(command: c.Command) -> None:
        master.pick_ability(tell("upgrade-ability"), abilities, partial(_with, command, "ability"))

    def own(carries: bool) -> None:
        named = {"do": "upgrade", "who": who, "weapon": draft["weapon"], "piece": piece, "stored": stored}
        if not draft.get("own", "").strip():
            master.host.notify(tell.message("upgrade-unnamed"))
        else:
            (pick_ability if carries else master.send)(c.read_command(named | {"upgrade": draft["own"]}))

    def fill(flow: Flow) -> None:
        flow.one_of(draft, "weapon", [(index, tell.weapon(sheet, index)) for index in range(len(sheet.weapons))])
        flow.tiles(
            master.choice(
                f"kind-{each.upgrade}",
                tell.name("upgrade", each.upgrade),
                offer,
                tell("upgrade-carries") * UPGRADES[each.upgrade].carries_ability,
                "anvil",
                partial(pick_ability, each) if each.ability else None,
            )
            for each, offer in master.question.offers(
                c.UpgradeWeapon, who=who, weapon=draft["weapon"], piece=piece, stored=stored
            )
        )
        flow.take(GAP)
        flow.field(draft, "own", tell("upgrade-own"))
        flow.chips(
            (
                Choice("own-bare", tell("apply"), partial(own, False)),
                Choice("own-carries", tell("upgrade-carries"), partial(own, True)),
            )
        )

    return Page(f"{tell('upgrade')}: {tell.who(who)}", fill)
