"""A player who has to leave calls the game off."""

from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.game import Outcome
from engine.core.hunches import HunchScored
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.expedition.events import CalledOff, Revealed
from engine.expedition.game import GAME
from engine.expedition.table import Phase
from engine.storage.saves import SavedGame
from tests.expedition.tables import dealt
from tests.tables import fresh_chance, saved

SIX = ("seer", "witch", "werewolf", "moonlight-wolf", "wanderer", "villager")


def up_to_the_reveal(match):
    """Yields before each answer of a game in which the third failure comes last, and a secret Red Moon rises."""
    rng = Random(0)
    while (state := match.view(PUBLIC).state).phase is not Phase.REVEAL:
        yield state.phase
        question = match.question
        if question.topic == "team":
            match.answer({"team": [0, 1, 2, 3][: question.count], "token": 0})
        elif question.topic == "card":
            match.answer(question.options[-1 if state.expedition > 2 else 0])
        elif question.topic == "silence":
            match.answer("nobody")
        elif question.topic == "hands":
            match.answer(question.random_answer(rng))
        else:
            match.answer("raise" if "raise" in question.options else question.random_answer(rng))


@pytest.mark.parametrize(
    ("finale", "unseen"),
    [("secret", {Phase.SILENCE, Phase.HANDS}), ("open", {Phase.FINALE, Phase.MOONRISE, Phase.RED_MOON})],
)
def test_leaving_at_any_question_turns_every_card_and_nobody_wins(finale, unseen):
    match, phases = dealt(SIX, finale=finale), set()
    for phase in up_to_the_reveal(match):
        phases.add(phase)
        left = Match(GAME, match.setup, fresh_chance(), match.steps)

        left.answer("goes-home/4")

        view = SavedGame.model_validate_json(saved(left).model_dump_json()).finished_view()
        assert view.outcome == Outcome((), ())
        assert view.all(CalledOff) == [CalledOff(4)]
        assert view.all(Revealed) == [Revealed(SIX, None, "called-off")]
        assert view.all(HunchScored) == []
        assert all(standing.called_off for standing in GAME.standings(view))
    assert phases == set(Phase) - {Phase.REVEAL, Phase.OVER, Phase.SUSPICION, Phase.PLEDGES} - unseen


def test_a_game_that_is_decided_cannot_be_called_off():
    match = dealt(SIX)
    list(up_to_the_reveal(match))

    with pytest.raises(RefusedError):
        match.answer("goes-home/4")
