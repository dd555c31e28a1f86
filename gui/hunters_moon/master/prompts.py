"""The page of a command that waits for a reply: a roll with its chance, a defence, the last call, a choice."""

from dataclasses import replace
from functools import partial
from typing import cast

from engine.core.audience import PUBLIC
from engine.hunters_moon import commands as c
from engine.hunters_moon.data import PART_TABLE
from engine.hunters_moon.offers import Offer
from engine.hunters_moon.play.drama import SECRET_OF
from engine.hunters_moon.play.hunt import Plan
from engine.hunters_moon.views import HuntView, Pending
from gui.hunters_moon.art import STAND_IN
from gui.hunters_moon.hunt.art import draw_odds
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.changes import sublimations
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.sheet_page import skill_page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.master.story import write_aloud
from gui.hunters_moon.sheet.grid import skill_grid
from gui.hunters_moon.sheet.words import ability_rule, stand_in_note
from gui.kit.area import Drawing
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import TILE, Draft, Flow
from gui.kit.forms.rows import Choice
from gui.kit.layout import BAR, FILL, GAP, SIDE
from gui.kit.theme import GOLD, MUTED, TEXT, WARNING, Size
from gui.table.secrets.curtain import Curtain

_ICONS = {
    "dodge": "run-fast",
    "block": "shield",
    "break": "sword",
    "roll": "dice-multiple",
    "reroll": "dice-multiple",
    "search": "treasure-chest",
    "survey": "weather-windy",
    "inquire": "magnify",
    "read": "eye",
    "end": "check-bold",
    "include": "map-marker-plus",
    "nullify": "cancel",
    "apply": "sword-cross",
    "name": "trophy",
}
_NAMED_BY = {"cure": "status", "part": "skill"}


def prompt_page(master: GameMasterState, draft: Draft) -> Page:
    tell, pending = master.tell, master.state.pending
    assert pending is not None
    undo = c.Undo(whole=True)
    cancel = Choice("cancel", tell("cancel"), partial(master.send_warned, undo, "undo-whole", tell("cancel")))
    title = tell.question(pending)
    if pending.secrets:
        hand_over = Choice("hand-over", tell("hand-over"), partial(_hand_over, master), icon="eye")
        about = tell("hand-over-about", who=tell.who(pending.who))
        return Page(title, lambda flow: flow.note(about, TEXT, Size.BODY), hand_over, cancel=cancel)
    if pending.kind == "check":
        return replace(_check_page(master, draft, pending), title=title, cancel=cancel)
    replies = [(reply, _with_draft(master, draft, reply, offer)) for reply, offer in master.question.offers(c.Reply)]
    choices = [_reply_choice(master, pending, reply, offer) for reply, offer in replies]
    gold = next((choice for choice in choices if not choice.refusal), None)
    plans = [offer.plan for _, offer in replies if offer.plan]

    def fill(flow: Flow) -> None:
        _write_attack(flow, tell)
        if pending.kind == "last-call":
            _write_damage(flow, tell)
        elif plans and pending.kind != "defence":
            _write_plan(flow, tell, plans[0])
        if pending.kind == "wound":
            _write_parts(flow, tell, pending.who)
        if pending.kind == "save" and (lost := master.state.sheet(pending.who).unusable):
            flow.note(
                tell("put-out", skills=", ".join(tell.name("skill", skill) for skill in lost)), WARNING, Size.BODY
            )
        if pending.kind == "action" and pending.number == 0:
            write_aloud(flow, master, master.state.handout(str(pending.subject)).place.about)
        if pending.kind in ("aberrant", "reroll"):
            flow.note(_meaning_of_the_die(tell, pending), TEXT, Size.BODY)
        if pending.kind == "price":
            flow.note(tell("price-about"))
        if pending.kind == "convert":
            flow.note(tell.about_ability(str(pending.subject)), TEXT)
            flow.note(tell("convert-about"))
        if pending.kind == "draw" and pending.plan and pending.plan.dice == 3:
            flow.note(tell("draw-about"))
        if len(choices) == 1 and plans:
            flow.note(tell("roll-about"))
        if len(choices) > 1:
            brief = pending.kind == "part"
            flow.tiles(choices, least=TILE / (1.5 if brief else 1), lines=1 if brief else 2)
        if pending.kind == "defence" and plans:
            flow.note(dotted((tell.name("skill", plans[0].skill), tell.formula(plans[0]))))
            flow.modifier(draft, "mod", tell.name("term", "modifier"))
            if any(len(plan.starts) > 1 for plan in plans):
                flow.chips([master.link("substitute", tell("substitute"), _substitute_page, "swap-horizontal")])
        flow.chips(sublimations(master, only_open=pending.kind != "last-call"), tell("sublimation"))

    if pending.kind in ("part", "action"):  # No answer is the usual one.
        gold = None
    on_dice = next((choice for choice, (_, offer) in zip(choices, replies, strict=True) if offer.plan), None)
    rolls = max((plan.dice for plan in plans), default=0)
    return Page(title, fill, gold and replace(gold, name="confirm"), cancel=cancel, rolls=rolls, on_dice=on_dice)


def _hand_over(master: GameMasterState) -> None:
    """Call the hunter who has secrets to read. Esc leads from their curtain to the public view."""
    host, view = master.host, master.view
    public = replace(view, viewer=PUBLIC, setup=view.setup.public(), state=cast(HuntView, None), question=None)
    master.do.close_secret()
    curtain = Curtain(public, replace(master.do, drafts={}, pause=host.close_overlays))
    host.open_overlay(curtain)
    curtain.arrived()


def _with_draft(master: GameMasterState, draft: Draft, reply: c.Reply, offer: Offer) -> Offer:
    entered = {"mod": draft.get("mod"), "using": offer.plan and draft.get(f"using-{offer.plan.who}")}
    if any(entered.values()) and reply.choice in ("dodge", "block"):
        return master.question.judge(reply.model_copy(update={key: value for key, value in entered.items() if value}))
    return offer


def _substitute_page(master: GameMasterState, _: Draft) -> Page:
    """The skills that each defender could start from."""
    tell = master.tell

    def choice(reply: c.Reply, who: str, skill: str) -> Choice:
        def pick() -> None:
            master.draft[f"using-{who}"] = skill
            master.back()

        plan = master.question.judge(reply.model_copy(update={"using": skill})).plan
        return Choice(f"using-{who}-{skill}", tell.name("skill", skill), pick, tell.odds(plan), whose=tell.who(who))

    def fill(flow: Flow) -> None:
        for reply, offer in master.question.offers(c.Reply):
            if plan := offer.plan:
                starts = (choice(reply, plan.who, skill) for skill in plan.starts)
                flow.tiles(starts, tell.who(plan.who), least=TILE / 1.3, lines=1)

    return Page(tell("substitute"), fill, wide=True)


def _about_part(tell: Sentences, who: str, part: str) -> str:
    sheet = tell.state.sheet(who)
    linked = tell.name("ability", sheet.links.get(part))
    return dotted((tell.name("act", "weakness") * (part == sheet.weak_point), linked))


def _meaning_of_the_die(tell: Sentences, pending: Pending) -> str:
    """What each face would give. After the roll, what this one does."""
    face, aberrants = int(pending.subject or 0), tell.state.rules.aberrants
    if aberrants:
        table = dotted(f"{number}\u00a0{tell.ability(ability)}" for number, ability in enumerate(aberrants, 1))
        meaning = dotted((tell.ability(aberrants[face - 1]), tell.about_ability(aberrants[face - 1])))
    else:
        table = tell(f"aberrant-die-{pending.number + 1}")
        meaning = "" if pending.number else tell.name("table", "basic" if face % 2 else "slaughter")
    return f"{table}\n{tell('aberrant-face', face=face, what=meaning)}" if face and meaning else table


def _reply_choice(master: GameMasterState, pending: Pending, reply: c.Reply, offer: Offer) -> Choice:
    tell, kind, choice = master.tell, pending.kind, reply.choice or "roll"
    about, press = tell.odds(offer.plan), partial(_send, master, offer)
    if kind == "defence" and offer.plan:
        about = dotted((tell.name("skill", offer.plan.using), about))
    if kind == "convert" and choice != "none":
        label = tell("convert", what=tell.name("ability", pending.subject if choice == "new" else choice))
        learn = partial(skill_page, pending.who, tell("learn-skill"), tell("learn-none"), partial(_learning, reply))
        press = partial(master.open, learn)
    elif kind in _NAMED_BY and choice != "none":
        label = tell.name(_NAMED_BY[kind], choice)
        about = _about_part(tell, pending.who, choice) if kind == "part" else about
    elif kind == "action" and choice not in ("end", "read"):
        is_known = (pending.who, SECRET_OF.get(choice)) in master.state.handout(str(pending.subject)).knowers
        label = tell.name("act", choice)
        about = tell("act-known", who=tell.who(pending.who)) if is_known else tell(f"act-{choice}")
    elif choice == "none":
        label = tell(f"reply-none-{kind}")
    elif choice == "apply" and not (master.state.attack and any(master.state.attack.damage)):
        label = tell("reply-finish-attack")
    else:
        label = tell(f"reply-{choice}", who=tell.who(reply.by))
    about = tell("break-about") if choice == "break" else about
    name = "-".join(filter(None, ("reply", choice, reply.by)))
    return master.choice(name, label, offer, about, _ICONS.get(choice, ""), press)


def _learning(reply: c.Reply, skill: str | None) -> c.Reply:
    return reply.model_copy(update={"skill": skill})


def _send(master: GameMasterState, offer: Offer) -> None:
    """With the dice that were typed, if any. The roller's way of rolling is remembered."""
    reply, typed = offer.command, master.draft.get("dice", "").strip()
    plan = offer.plan or master.question.judge(reply.model_copy(update={"anyway": True})).plan
    if plan is not None and typed:
        dice = c.typed_dice(typed)
        if dice is None or len(dice) != plan.dice:
            master.host.notify(master.tell.message("bad-dice", count=plan.dice))
            return
        reply = reply.model_copy(update={"dice": dice})
    if offer.plan is not None and master.state.sheet(offer.plan.who).real_dice != bool(typed):
        master.do.answer(c.Prefer(who=offer.plan.who, real_dice=bool(typed)).answer())
    master.send(reply)


def _write_attack(flow: Flow, tell: Sentences) -> None:
    if attack := tell.state.attack:
        parts = " + ".join(tell.ability(ability) for _, ability in attack.parts)
        targets = ", ".join(map(tell.who, attack.targets))
        recoil = (f"{tell.who(who)}: {tell('recoil', amount=amount)}" for who, amount in attack.recoil if amount)
        flow.note(dotted((f"{tell.who(attack.who)} → {targets}", parts, *recoil)), MUTED, Size.CAPTION)
        for _, ability in attack.parts:
            if rule := ability_rule(tell.text, tell.state.rules, ability):
                flow.note(f"{tell.ability(ability)}: {rule}", TEXT, Size.CAPTION)


def _write_damage(flow: Flow, tell: Sentences) -> None:
    for takes, worked, wounds in tell.blows():
        flow.note(takes, WARNING, Size.HEADING)
        flow.note(worked, TEXT, Size.BODY)
        flow.note(wounds, GOLD, Size.BODY)


def _write_parts(flow: Flow, tell: Sentences, who: str) -> None:
    wounds = tell.state.sheet(who).wounds
    entries = (
        f"{total}\u00a0{tell.name('skill', part) if part not in (None, *wounds) else tell('picked-part')}"
        for total, part in PART_TABLE.items()
    )
    flow.note(tell("wound-test"), size=Size.CAPTION)
    flow.heading(tell.name("roll", "wound"))
    flow.note(dotted(entries), TEXT)
    flow.take(GAP)


def _write_plan(flow: Flow, tell: Sentences, plan: Plan) -> None:
    if plan.chance is not None:
        needs = tell("needs", target=plan.target or "∞")
        flow.add(Drawing(partial(draw_odds, plan.chance, tell.chance(plan), needs), tell.odds(plan)), BAR * 1.5)
    formula = tell.formula(plan)
    flow.note(formula, TEXT, Size.LEAD if plan.chance is None else Size.BODY)
    flow.note(stand_in_note(tell.text) * (STAND_IN in formula), MUTED, Size.CAPTION)


def _check_page(master: GameMasterState, draft: Draft, pending: Pending) -> Page:
    tell, sheet = master.tell, master.state.sheet(pending.who)
    reply = c.Reply(**{key: draft[key] for key in ("skill", "using", "mod", "force") if draft.get(key)})
    offer = master.question.judge(reply)
    plan = offer.plan or pending.plan
    assert plan is not None

    def pick(skill: str) -> None:
        if pending.free_skill:
            draft.update(skill=skill, using=None)
        elif skill in plan.starts:
            draft["using"] = skill
        master.redraw()

    def side(flow: Flow) -> None:
        route = (plan.using, plan.skill) if plan.using not in (None, plan.skill) else (plan.skill,)
        flow.note(" → ".join(tell.name("skill", skill) for skill in route), TEXT, Size.BODY)
        _write_plan(flow, tell, plan)
        flow.modifier(draft, "mod", tell.name("term", "modifier"))
        flow.chips([flow.toggle(draft, "force", tell("force"))])
        flow.note(
            tell("pick-skill") if pending.free_skill else tell("pick-start") * (len(plan.starts) > 1), size=Size.CAPTION
        )
        _write_attack(flow, tell)
        flow.chips(sublimations(master, only_open=True), tell("sublimation"))

    def fill(flow: Flow) -> None:
        grid, rest = flow.room.columns(FILL, SIDE, gap=2 * GAP)
        flow.area.place(skill_grid(tell.text, sheet, on_pick=pick, path=plan.path), grid)
        side(Flow(flow.area, rest, flow.redraw))

    roll = master.choice(
        "confirm", tell("reply-roll"), offer, icon="dice-multiple", press=partial(_send, master, offer)
    )
    return Page("", fill, roll, full=True, rolls=plan.dice)
