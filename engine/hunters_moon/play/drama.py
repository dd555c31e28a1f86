"""The drama phase: visits to places, their secrets, and plans."""

from engine.hunters_moon.commands import Reply, Share, VisitPlace
from engine.hunters_moon.play.checks import check, random_skill, vet_roller
from engine.hunters_moon.play.hunt import Asking, Hunt, Prompt, Transaction, choices
from engine.hunters_moon.refusals import need
from engine.hunters_moon.setup import SLOTS
from engine.hunters_moon.sheets import Change

ACTIONS_IN_A_TURN = 2
SECRET_OF = {"search": "prize", "survey": "effect", "inquire": "clue"}
COLUMN_OF = {"survey": 6, "inquire": 1}
PLANS = ("include", "nullify")


def visit(hunt: Hunt, command: VisitPlace) -> Transaction:
    hunt.during("drama")
    state, who, place = hunt.state, hunt.hunter(command.who).id, command.place
    hunt.place(place)
    hunt.rule(who not in state.acted, "had-turn")
    yield None
    hunt.did("visit", who, subject=place)
    state.acted |= {who}
    state.at[who] = place
    unread: list[str] = []

    def vet(reply: Reply) -> None:
        if reply.choice not in ("end", "read"):
            vet_roller(hunt, hunt.sheet(who))
        if reply.choice in PLANS:
            vet_effect(hunt, who, place)
        if reply.choice == "include":
            hunt.rule(place in state.included or len(state.included) < SLOTS, "three-included")

    taken = 0
    while taken < ACTIONS_IN_A_TURN:
        # A player may want to read a survey's result before planning on it, at the price of a second visit.
        options = choices(*SECRET_OF, *PLANS, "end", *["read"] * bool(unread))
        act = (yield Prompt("action", who, options, vet, place, taken)).choice
        if act == "end":
            break
        if act == "read":
            yield from _read(hunt, who, place, unread)
            continue
        taken += 1
        skill = (yield from random_skill(hunt, who, COLUMN_OF[act])) if act in COLUMN_OF else None
        if not (yield from check(hunt, who, act, skill, "find" if act == "search" else None)):
            continue
        if act == "nullify":
            state.nullified |= {place}
        elif act == "include":
            _include(hunt, place)
        elif _learn(hunt, who, place, SECRET_OF[act]) and SECRET_OF[act] not in unread:
            unread.append(SECRET_OF[act])
    if unread:
        yield from _read(hunt, who, place, unread)


def vet_effect(hunt: Hunt, who: str, place: str) -> None:
    """Knowledge is asked first, so that the refusal tells a hunter nothing new."""
    hunt.rule((who, place, "effect") in hunt.state.known, "effect-unknown")
    hunt.rule(hunt.place(place).effect and place not in hunt.state.nullified, "no-effect")


def _learn(hunt: Hunt, who: str, place: str, secret: str) -> bool:
    """Whether it has to be read behind the curtain."""
    state, prize = hunt.state, hunt.place(place).prize
    state.known |= {(who, place, secret)}
    if secret == "prize" and prize and place not in state.taken:
        state.taken |= {place}
        state.hidden_prizes += ((who, place, prize),)
        hunt.change(who, Change(item=prize))
    if hunt.sheet(who).shares_all or (place, secret) in state.shared:
        _share(hunt, who, place, secret)
        return False
    return True


def _read(hunt: Hunt, who: str, place: str, unread: list[str]) -> Asking[None]:
    def vet(reply: Reply) -> None:
        need(set(reply.share) <= set(unread), "secret-unknown")

    yield Prompt("curtain", who, choices("open"), subject=place, secrets=tuple(unread))
    hunt.showed_secret = True
    reply = yield Prompt("secrets", who, choices("keep", "share"), vet, place, secrets=tuple(unread))
    for secret in (reply.share or tuple(unread)) if reply.choice == "share" else ():
        _share(hunt, who, place, secret)
    unread.clear()


def _include(hunt: Hunt, place: str) -> None:
    state = hunt.state
    if place not in state.table and len(state.table) < SLOTS:
        state.table += (place,)
    elif place not in state.table:
        out = hunt.draw("replace", [each for each in state.table if each not in state.included] or state.table)
        state.table = tuple(place if each == out else each for each in state.table)
    state.included = (state.included | {place}) & set(state.table)


def make_public(hunt: Hunt, place: str, secret: str) -> None:
    state = hunt.state
    state.shared |= {(place, secret)}
    state.known |= {(hunter.id, place, secret) for hunter in hunt.hunters()}
    hunt.showed_secret = True
    if secret == "prize":
        state.hidden_prizes = tuple(prize for prize in state.hidden_prizes if prize[1] != place)


def _share(hunt: Hunt, who: str, place: str, secret: str) -> None:
    make_public(hunt, place, secret)
    hunt.did(f"share-{secret}", who, subject=place)


def share(hunt: Hunt, command: Share) -> Transaction:
    hunt.hunter(command.who)
    hunt.place(command.place)
    hunt.rule((command.who, command.place, command.secret) in hunt.state.known, "secret-unknown")
    yield None
    _share(hunt, command.who, command.place, command.secret)
