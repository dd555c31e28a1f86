"""Meat, the MVP and flight penalties."""

from dataclasses import replace
from functools import partial

from engine.hunters_moon import commands as c
from engine.hunters_moon.abilities import BASIC_ATTACK
from engine.hunters_moon.data import UPGRADES
from engine.hunters_moon.fields import GRADES
from gui.hunters_moon.forms.flow import Choice, Draft, Flow
from gui.hunters_moon.hunt.desk import Desk
from gui.hunters_moon.hunt.page import Page
from gui.hunters_moon.sheet.words import dotted

_LONGEST_REASON = 200


def place_meat(flow: Flow, desk: Desk, who: str) -> None:
    tell, state, sheet = desk.tell, desk.state, desk.state.sheet(who)
    place_carving(flow, desk, who)
    for piece, meat in enumerate(sheet.fresh):
        eat, rules = c.Eat(who=who, piece=piece), state.rules
        learnable = [each for each in rules.ability_ids() if rules.ability(each).group not in ("aberrant", "upper")]
        learnable.remove(BASIC_ATTACK)
        learn = partial(desk.pick_ability, tell("eat-learn"), learnable, partial(_with, eat, "learn"))
        uses = [
            desk.choice(f"eat-{piece}", tell("eat-aberrant"), eat, icon="dice-multiple"),
            Choice(f"learn-{piece}", tell("eat-learn"), learn, icon="school"),
            _upgrade_link(desk, who, piece, None),
            desk.choice(f"store-{piece}", tell("store"), c.StoreMeat(who=who, piece=piece), icon="fridge"),
        ]
        flow.chips(uses, dotted((tell.name("grade", meat.grade), tell.ability(meat.ability))))
    for grade in GRADES:
        if count := getattr(sheet.stored, grade):
            flow.chips(
                [_upgrade_link(desk, who, 0, grade)], tell("stored", what=tell.name("grade", grade), count=count)
            )
    if sheet.is_hunter and not (sheet.fresh or sheet.stored.normal or sheet.stored.upper):
        flow.note(tell("no-meat"))
    flow.chips([*_mvp_choices(desk, who), *price_choices(desk, who)], tell.name("phase", "aftermath"))


def place_carving(flow: Flow, desk: Desk, beast: str) -> None:
    tell, offered = desk.tell, desk.question.offers(c.Carve, who=beast)
    for ability in dict.fromkeys(each.ability for each, _ in offered):
        hunters = (
            desk.choice(f"carve-{beast}-{ability}-{each.to}", tell.who(each.to), offer, icon="food-steak")
            for each, offer in offered
            if each.ability == ability
        )
        flow.chips(hunters, tell("carve", who=tell.who(beast), what=tell.ability(ability)))


def _mvp_choices(desk: Desk, who: str) -> list[Choice]:
    tell, handover = desk.tell, desk.state.mvp is not None
    press = partial(desk.open, partial(_handover_page, who)) if handover else None
    label = tell("mvp-hand-over" if handover else "mvp-name")
    offered = desk.question.offers(c.NameMvp, to=who) if desk.state.mvp != who else []
    return [desk.choice(f"mvp-{who}", label, offer, icon="trophy", press=press) for _, offer in offered]


def price_choices(desk: Desk, who: str) -> list[Choice]:
    label, offered = desk.tell.name("roll", "price"), desk.question.offers(c.Price, who=who)
    return [desk.choice(f"price-{who}", label, offer, desk.tell("price-about"), "exit-run") for _, offer in offered]


def _handover_page(who: str, desk: Desk, draft: Draft) -> Page:
    tell = desk.tell
    gold = Choice("confirm", tell("mvp-fair"), lambda: desk.send(c.NameMvp(to=who, reason=draft.get("reason", ""))))
    title = tell("mvp-title", who=tell.who(who))
    return Page(title, lambda flow: flow.field(draft, "reason", tell("mvp-reason"), _LONGEST_REASON), gold)


def _with(command: c.Command, field: str, value: str) -> c.Command:
    return command.model_copy(update={field: value})


def _upgrade_link(desk: Desk, who: str, piece: int, stored: str | None) -> Choice:
    link = desk.link(
        f"upgrade-{stored or piece}", desk.tell("upgrade"), partial(_upgrade_page, who, piece, stored), "anvil"
    )
    return link if desk.state.sheet(who).weapons else replace(link, refusal=desk.tell("no-weapon"))


def _upgrade_page(who: str, piece: int, stored: str | None, desk: Desk, draft: Draft) -> Page:
    tell, sheet = desk.tell, desk.state.sheet(who)
    draft.setdefault("weapon", sheet.equipped or 0)
    abilities = [each for each in desk.state.rules.ability_ids() if each != BASIC_ATTACK]

    def pick_ability(command: c.Command) -> None:
        desk.pick_ability(tell("upgrade-ability"), abilities, partial(_with, command, "ability"))

    def own(carries: bool) -> None:
        named = {"do": "upgrade", "who": who, "weapon": draft["weapon"], "piece": piece, "stored": stored}
        if not draft.get("own", "").strip():
            desk.stage.host.notify(tell.message("upgrade-unnamed"))
        else:
            (pick_ability if carries else desk.send)(c.read_command(named | {"upgrade": draft["own"]}))

    def fill(flow: Flow) -> None:
        flow.one_of(draft, "weapon", [(index, tell.weapon(sheet, index)) for index in range(len(sheet.weapons))])
        flow.tiles(
            desk.choice(
                f"kind-{each.upgrade}",
                tell.name("upgrade", each.upgrade),
                offer,
                tell("upgrade-carries") * UPGRADES[each.upgrade].carries_ability,
                "anvil",
                partial(pick_ability, each) if each.ability else None,
            )
            for each, offer in desk.question.offers(
                c.UpgradeWeapon, who=who, weapon=draft["weapon"], piece=piece, stored=stored
            )
        )
        flow.y += 10
        flow.field(draft, "own", tell("upgrade-own"))
        flow.chips(
            (
                Choice("own-bare", tell("apply"), partial(own, False)),
                Choice("own-carries", tell("upgrade-carries"), partial(own, True)),
            )
        )

    return Page(f"{tell('upgrade')}: {tell.who(who)}", fill)
