"""One Night as the core sees it."""

from typing import Any

from engine.core.audience import PUBLIC, Viewer
from engine.core.chance import Chance
from engine.core.game import Game, Rules, Standing, Tell, View
from engine.core.hunches import standing_of
from engine.core.questions import Answer
from engine.core.reading import parse
from engine.one_night.day.claims import IN_SECRET, Honesty, honesty_of, standing_claims
from engine.one_night.day.verdict import SIDES
from engine.one_night.decks import PRESETS, preset_deck
from engine.one_night.events import EVENTS, Revealed
from engine.one_night.night.draws import artifact_pile
from engine.one_night.referee import CasePlay, CaseSetup, play_case
from engine.one_night.roles import ROLES
from engine.one_night.rules import OneNightRules, Phase
from engine.one_night.setup import PLAYERS, OneNightSetup
from engine.one_night.tokens import ARTIFACTS


class OneNight(Game[OneNightSetup, Phase]):
    """The game as the core loads it."""

    id = "one-night"
    setup_type = OneNightSetup
    events = EVENTS
    sides = SIDES
    player_range = PLAYERS
    usual_players = 5

    def rules(self, setup: OneNightSetup, chance: Chance, tell: Tell) -> OneNightRules:
        return OneNightRules(setup, chance, tell)

    def default_setup(self, players: int) -> OneNightSetup:
        return OneNightSetup(deck=preset_deck(PRESETS[0], players))

    def can_take_back(self, rules: Rules[Phase], viewer: Viewer, key: str, answer: Answer) -> bool:
        """The table's vote or its choice to vote in secret, and a secret vote by its voter. None has shown anything."""
        if key == "vote":
            return viewer == PUBLIC and (isinstance(answer, list) or answer == IN_SECRET)
        return key == f"vote/{viewer}" and isinstance(answer, int)

    def standings(self, view: View[OneNightSetup, None]) -> tuple[Standing, ...]:
        teams = view.all(Revealed)[-1].teams
        claims = standing_claims(view.events).items()
        liars = {seat for seat, role in claims if honesty_of(view.events, seat, role) is Honesty.LIE}
        return tuple(
            standing_of(view, seat, team, bluffed=team != "village" or seat in liars) for seat, team in enumerate(teams)
        )

    def sides_of(self, setup: OneNightSetup) -> tuple[str, ...]:
        given = [role for artifact in artifact_pile(setup) if (role := ARTIFACTS[artifact].role)]
        roles = [ROLES[card] for card in ("villager", *setup.deck, *given)]
        return tuple(side for side in SIDES if any(side in (role.team, role.kind) for role in roles))

    def setup_of_case(self, case_setup: object) -> OneNightSetup:
        return parse(CaseSetup, case_setup, "setup").setup()

    def referee(self, case_setup: object, case_play: object) -> dict[str, Any]:
        case = parse(CaseSetup, case_setup, "setup")
        return play_case(case.match(self), case, parse(CasePlay, case_play, "play"))


GAME = OneNight()
