"""One Night as the core sees it."""

from collections.abc import Sequence
from typing import Any

from engine.core.audience import PUBLIC, Seat, Viewer
from engine.core.bot_setup import BOTS
from engine.core.chance import Chance
from engine.core.game import Bot, Game, Rules, Standing, Tell, View, random_bot
from engine.core.hunches import standing_of
from engine.core.questions import Answer
from engine.core.reading import parse
from engine.one_night.bots.players import THINKING_BOTS
from engine.one_night.day.claims import IN_SECRET, Honesty, honesty_of, standing_claims
from engine.one_night.day.statements import judged_statements
from engine.one_night.day.verdict import SIDES
from engine.one_night.decks import PRESETS, preset_deck
from engine.one_night.deduction.odds import odds_for
from engine.one_night.events import EVENTS, Revealed
from engine.one_night.night.draws import artifact_pile
from engine.one_night.referee import CasePlay, CaseSetup, play_case, played
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.rules import OneNightRules, Phase
from engine.one_night.setup import PLAYERS, OneNightSetup
from engine.one_night.tokens import ARTIFACTS

_DIGITS = 12


class OneNight(Game[OneNightSetup, Phase]):
    """The game as the core loads it."""

    id = "one-night"
    setup_type = OneNightSetup
    events = EVENTS
    sides = SIDES
    player_range = PLAYERS
    usual_players = 5
    bots = BOTS
    bots_are_optional = True

    def rules(self, setup: OneNightSetup, chance: Chance, tell: Tell) -> OneNightRules:
        return OneNightRules(setup, chance, tell)

    def default_setup(self, players: int) -> OneNightSetup:
        return OneNightSetup(deck=preset_deck(PRESETS[0], players))

    def bot_named(self, name: str) -> Bot:
        return THINKING_BOTS.get(name, random_bot)

    def with_bots(self, setup: OneNightSetup, bots: Sequence[str]) -> OneNightSetup:
        return setup.with_bots(bots)

    def wolf_seats(self, setup: OneNightSetup, rules: Rules[Phase]) -> list[Seat]:
        assert isinstance(rules, OneNightRules)
        return [seat for seat in range(setup.players) if ROLES[rules.deal[seat]].team != Team.VILLAGE]

    def can_take_back(self, rules: Rules[Phase], viewer: Viewer, key: str, answer: Answer) -> bool:
        """The table's vote or its choice to vote in secret, and a secret vote by its voter. None has shown anything."""
        if key == "vote":
            return viewer == PUBLIC and (isinstance(answer, list) or answer == IN_SECRET)
        return key == f"vote/{viewer}" and isinstance(answer, int)

    def standings(self, view: View[OneNightSetup, None]) -> tuple[Standing, ...]:
        teams = view.all(Revealed)[-1].teams
        claims = standing_claims(view.events).items()
        liars = {seat for seat, role in claims if honesty_of(view.events, seat, role) is Honesty.LIE}
        liars |= {each.statement.seat for each in judged_statements(view.events) if each.honesty is Honesty.LIE}
        return tuple(
            standing_of(view, seat, team, bluffed=team != "village" or seat in liars)._replace(
                bot=seat in view.setup.bot_seats
            )
            for seat, team in enumerate(teams)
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

    def odds(self, case_setup: object, case_play: object) -> dict[str, Any]:
        case = parse(CaseSetup, case_setup, "setup")
        view = played(case.match(self), case, parse(CasePlay, case_play, "play")).view(PUBLIC)
        by_seat = [odds_for(view.setup, view.events, [seat]) for seat in range(view.setup.players)]
        return {
            "exact": all(odds.exact for odds in by_seat),
            "odds": {
                str(seat): {
                    str(place): {role: round(chance, _DIGITS) for role, chance in chances.items()}
                    for place, chances in odds.chances.items()
                }
                for seat, odds in enumerate(by_seat)
            },
            "too_few_worlds": [seat for seat, odds in enumerate(by_seat) if odds.too_few_worlds],
            "somebody_declined": [seat for seat, odds in enumerate(by_seat) if odds.somebody_declined],
        }


GAME = OneNight()
