from random import Random

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.hunters_moon import views
from engine.hunters_moon.commands import COMMANDS
from engine.hunters_moon.events import ABOUT_A_PLACE
from engine.hunters_moon.game import GAME
from engine.hunters_moon.log import LogMessages
from engine.hunters_moon.offers import candidates
from engine.hunters_moon.setup import Story
from engine.hunters_moon.sheets import Place
from gui.text import Text
from tests.hunters_moon.tables import random_setup
from tests.long import seeds
from tests.tables import random_match


def truth(match):
    run = match.rules.history.run
    return run.hunt.state.copy(), match.question.key, run.hunt.last_roll


def check_what_is_struck(history, opening):
    """A command's lines stand as its last position has them, and no other command's line does."""
    standing = set().union(*{id(position.before): position.lines for position in history.done}.values())
    for index, (event, struck) in enumerate(history.log):
        always = index < opening or getattr(event, "what", None) in ("undo", "redo")
        assert struck == (index not in standing and not always)


def check_the_public_view_names_only_what_it_holds(view):
    events = [event for event, struck in view.log if not struck]
    named = {getattr(event, "who", None) for event in (*events, view.pending)}
    assert named <= {None, *(row.sheet.id for row in view.rows)}
    places = {event.subject for event in events if getattr(event, "what", None) in ABOUT_A_PLACE}
    assert places <= {handout.id for handout in view.handouts}


@pytest.mark.parametrize("seed", seeds(12, quick=4))
def test_undo_and_redo_are_exact_and_everything_has_words(seed, caplog):
    match, rng, text = random_match("hunters-moon", seed), Random(seed), Text(("en", "ko", "es")[seed % 3])
    opening = len(match.rules.history.log)
    for step in range(100):
        before, answer = truth(match), match.question.random_answer(rng)
        if answer["do"] == "finish":
            break
        back = {"do": "undo", "to": rng.randrange(len(match.rules.history.log))}
        if step % 20 == 19 and match.question.refusal(back) is None:
            match.answer(back)
            check_what_is_struck(match.rules.history, opening)
            match.answer({"do": "redo"})
            assert truth(match) == before
        match.answer(answer)
        if answer["do"] not in ("undo", "redo"):
            after = truth(match)
            match.answer({"do": "undo"})
            assert truth(match) == before
            check_what_is_struck(match.rules.history, opening)
            match.answer({"do": "redo"})
            assert truth(match) == after
        check_what_is_struck(match.rules.history, opening)
        check_the_public_view_names_only_what_it_holds(match.view(PUBLIC).state)
        if step % 10 == 0:
            question, history = match.view(MODERATOR).question, match.rules.history
            offered = [offer for kind in COMMANDS.values() for _, offer in question.offers(kind)]
            assert len(offered) == len(list(candidates(history)))
            assert all(text(offer.why_not) for offer in offered if offer.why_not)
    view = match.view(PUBLIC).state
    assert all(text(LogMessages.of(view).line(line.event)) for line in view.log)
    assert caplog.text == ""


def leaks(seed):
    """Every secret is a marked text, and each viewer may see only the marks that they have earned."""
    rng = Random(seed)
    setup = random_setup(rng, 3)
    places = {
        p: Place(prize=f"<{p}/prize>", clue=f"<{p}/clue>", effect={"text": f"<{p}/effect>"}) for p in setup.places
    }
    unused = {"trump": {"type": "passive", "name": "<gm>"}}
    foe = setup.sheets[-1].edited(habit="<habit>", abilities=["trump"], state="fled")
    sheets = tuple(sheet.edited(notes="<gm>") for sheet in (*setup.sheets[:-1], foe))
    rules = setup.rules.edited(abilities=setup.rules.abilities | unused)
    rules = rules.edited(items={"unmet": {"text": "<gm>"}})
    secrets = {"places": places, "sheets": sheets, "rules": rules, "story": Story(dawn="<gm>")}
    setup = setup.model_copy(update={**secrets, "phase": "drama"})
    match, found, parted = Match(GAME, setup, RandomChance(rng)), [], set()
    for step in range(90):
        answer = match.question.random_answer(rng)
        if answer["do"] == "finish":
            break
        if step < 50 and answer["do"] in ("next", "share"):
            continue  # Stay in the drama for a while, with secrets kept.
        match.answer(answer | {"force": True} if match.question.key == "check" and answer["do"] == "reply" else answer)
        if step % 30 == 0:
            match.answer({"do": "note", "text": "<gm>", "secret": True})
        parted.add(answer.get("item"))
        state = match.rules.history.run.hunt.state
        for viewer in (PUBLIC, 0, 1, 2) if step % 3 == 0 else ():
            view = match.view(viewer)
            seen, who = repr(view), f"h{viewer}"
            marks = ["<gm>", "<habit>"] + [
                f"<{place}/{secret}>"
                for place in places
                for secret in ("prize", "effect", "clue")
                if (who, place, secret) not in state.known and (place, secret) not in state.shared
            ]
            found += [mark for mark in marks if mark in seen and mark not in parted]
            for beast in (row.sheet for row in view.state.rows if row.sheet.id == "beast"):
                found += [*beast.skills, *beast.links]
                found += [beast.weak_point] if beast.weak_point and ("beast", "weakness") not in state.exposed else []
            found += [place for place in view.state.table if place and state.phase == "drama"]
    return found


@pytest.mark.parametrize("seed", seeds(6, quick=2))
def test_no_secret_reaches_the_public_or_another_hunter(seed):
    assert leaks(seed) == []


def test_a_planted_leak_is_found(monkeypatch):
    honest = views._handout
    monkeypatch.setattr(views, "_handout", lambda history, place, hunter, master: honest(history, place, "h0", master))

    assert any(leaks(seed) for seed in range(6))
