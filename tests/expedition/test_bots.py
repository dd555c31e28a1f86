"""The bots: what they may know, how they reason, and how well they play."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from engine.cli.simulate import setup_for, simulate
from engine.core.audience import PUBLIC
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.expedition.advice import estimated_minutes
from engine.expedition.bots.belief import Belief
from engine.expedition.bots.facts import Appeared, CameBack, chance_of_fails, mask, packs_after
from engine.expedition.bots.reasons import Grounds, accounts_of, grounds_for
from engine.expedition.events import AmuletShowed, Dealt, HandsShown, Pledged, RedMoonRose, Revealed, Suspected
from engine.expedition.game import GAME
from engine.expedition.roles import ROLES
from engine.expedition.rules import ExpeditionRules, suspects
from engine.expedition.setup import ExpeditionSetup, deck_for
from engine.expedition.story import Expedition
from tests.expedition.tables import dealt, play
from tests.tables import fresh_chance

FIVE = "villager werewolf moonlight-wolf seer witch"


def step(match, rng):
    bot = match.bot_to_move()
    answer = bot(rng) if bot else GAME.player_of(match.rules, rng)(match.question)
    match.answer(answer)
    return answer


def played_out(roles, bots, seed):
    match, rng = dealt(roles, bots=bots, finale=("open", "secret")[seed % 2]), Random(seed)
    while match.question is not None:
        step(match, rng)
    return match


def shown_to(match, seat):
    """What the rules let a seat know besides the public record."""
    own = [event for _, event in match.told if isinstance(event, Dealt) and event.seat == seat]
    seen = [event for _, event in match.told if isinstance(event, AmuletShowed) and event.holder == seat]
    return own, seen, match.view(PUBLIC).last(RedMoonRose)


def answers_in_twin_games(kind, seed):
    """Two other seats trade cards. Yields a bot's answer in both games, for as long as it could not tell them apart."""
    rng = Random(seed)
    roles, (seat, first, second) = rng.sample(deck_for(7), 7), rng.sample(range(7), 3)
    traded = list(roles)
    traded[first], traded[second] = roles[second], roles[first]
    match, twin = (dealt(deal, bots=[kind] * 7, finale="open") for deal in (roles, traded))
    while roles != traded and match.question is not None and shown_to(match, seat) == shown_to(twin, seat):
        if match.question.asked == seat:
            yield match.question.topic, match.bot_to_move()(Random(seed)), twin.bot_to_move()(Random(seed))
        key, answer = match.question.key, step(match, rng)
        if twin.question.key != key or twin.question.refusal(answer):
            return
        twin.answer(answer)


@pytest.mark.parametrize("kind", ["sharp", "naive"])
def test_changing_what_a_bot_may_not_know_leaves_its_answers_equal(kind):
    answers = [answer for seed in range(60) for answer in answers_in_twin_games(kind, seed)]

    assert [topic for topic, one, other in answers if one != other] == []
    assert {topic for topic, *_ in answers} >= {"team", "card", "suspect", "next-leader", "inspect", "claim", "pledge"}


def test_a_planted_leak_to_a_bot_is_found(monkeypatch):
    start = Belief.__init__

    def peeking(belief, setup, events, seat, pretending=False):
        start(belief, setup, events, seat, pretending)
        belief.wolf = [float(role.side == "wolves") for role in looked_at[-1].roles]

    def state(rules, viewer):
        looked_at.append(rules)
        return rules._table.state()

    looked_at = []
    monkeypatch.setattr(Belief, "__init__", peeking)
    monkeypatch.setattr(ExpeditionRules, "state", state)

    assert any(one != other for seed in range(30) for _, one, other in answers_in_twin_games("sharp", seed))


def test_every_bot_is_asked_the_same_things_in_the_finale_whatever_its_card():
    def asked(roles):
        match, rng, order = dealt(roles, bots=["sharp"] * 4, finale="open"), Random(0), []
        play(match, {"team": [0, 1, 2], "token": 0}, "success", "fail", "success")
        while (question := match.question).topic != "end-talk":
            order.append((question.asked, question.topic, match.view(PUBLIC).state))
            given = {"next-leader": 2, "team": {"team": [0, 1], "token": 0}, "turn-card": "turn-card"}
            if question.topic == "card":
                match.answer("fail" if question.asked == 1 else "success")
            else:
                match.answer(given[question.topic]) if question.topic in given else step(match, rng)
        return order

    assert asked("seer witch wanderer moonlight-wolf") == asked("moonlight-wolf witch seer wanderer")


@pytest.mark.parametrize("seat", range(5))
def test_the_odds_after_the_deal_are_those_of_all_the_deals_that_fit(seat):
    def told(roles):
        return dealt(roles, bots=["sharp"] * 5).view(seat)

    view = told(FIVE)
    deals = [deal for deal in permutations(FIVE.split()) if told(deal).all(Dealt) == view.all(Dealt)]
    wolves = Counter(each for deal in deals for each, role in enumerate(deal) if ROLES[role].side == "wolves")

    assert Belief(view.setup, view.events, seat).wolf == pytest.approx([wolves[each] / len(deals) for each in range(5)])


def test_two_fails_beside_its_own_success_prove_both_companions_to_a_bot():
    match = dealt(FIVE, bots=["sharp"] * 5)
    play(match, {"team": [0, 1, 2], "token": 0}, "success", "fail", "fail")

    view = match.view(0)

    assert Belief(view.setup, view.events, 0).wolf == pytest.approx([0, 1, 1, 0.5, 0.5])


def test_a_bot_names_the_partner_whom_it_has_just_caught_before_an_older_suspect():
    match = dealt("villager seer werewolf moonlight-wolf witch", bots=["sharp", *[None] * 4])
    play(match, {"team": [0, 2, 3], "token": 0}, "success", "fail", "fail", 2, 1)
    play(match, {"team": [0, 4], "token": 0}, "success", "fail")

    assert {match.bot_to_move()(Random(seed)) for seed in range(10)} == {4}


@pytest.mark.parametrize("leader", ["villager", "moonlight-wolf"])
def test_a_bot_that_knows_nobody_takes_the_person_along(leader):
    others = list(deck_for(7))
    others.remove(leader)
    match = dealt([leader, *others], bots=[*["sharp"] * 6, None])
    play(match)

    assert all(6 in match.bot_to_move()(Random(seed))["team"] for seed in range(10))


@pytest.mark.parametrize("kind", GAME.bots)
def test_bots_take_no_hand_over_keep_their_word_and_give_an_account(kind):
    judgments = 0
    for seed in range(20):
        rng = Random(seed)
        roles = rng.sample(deck_for(players := 4 + seed % 4), players)
        match = played_out(roles, [None, *[kind] * (players - 1)], seed)
        view = match.view(PUBLIC)

        assert {key.split("/")[-2] for _, key, answer in match.steps if answer == "open"} <= {"0", "amulet-answer"}
        if shown := view.last(HandsShown):
            judgments += 1
            assert list(shown.hands[1:]) == [pledge.hands for pledge in view.all(Pledged)]
        assert list(accounts_of(view)) == list(range(1, players))
        assert Match(GAME, match.setup, fresh_chance(), match.steps).view(PUBLIC) == view
    assert judgments


@pytest.mark.parametrize("finale", ["open", "secret"])
def test_a_sharp_moonlight_wolf_raises_the_red_moon_in_some_games_and_holds_in_others(finale):
    endings = set()
    for seed in range(finale == "secret", 60, 2):
        roles = Random(seed).sample(deck_for(5), 5)
        endings.add(played_out(roles, ["sharp"] * 5, seed).view(PUBLIC).last(Revealed).ending)

    assert endings >= {"red-moon", "judgment"}


def test_sharp_bots_beat_naive_wolves_and_sharp_wolves_do_better():
    def village_wins(wolves):
        setup = setup_for(GAME, 7, None, ["sharp"], wolves)
        return simulate(GAME, setup, 40, 0, lambda played: None, wolf_bot=wolves).wins["village"] / 40

    naive, sharp = village_wins("naive"), village_wins("sharp")

    assert naive >= 0.55
    assert sharp <= naive - 0.05


def test_a_suspicion_cites_only_what_is_on_the_record():
    stages = ExpeditionSetup(deck=deck_for(8)).stages
    rows = [
        Expedition(stages[0], leader=4, team=(0, 1, 2, 3), magic=3, fail_cards=1),
        Expedition(stages[1], leader=0, team=(0, 5, 7), fail_cards=0, amulet_holder=6, inspected=5, claimed="wolves"),
        Expedition(stages[2], leader=1, team=(0, 1), fail_cards=1),
    ]
    for after, speaker, suspect, grounds in (
        (1, 0, 1, Grounds("with-me", 1)),
        (1, 5, 1, Grounds("failed", 1)),
        (1, 0, 3, Grounds("witch", 1)),
        (1, 0, 4, Grounds("led", 1)),
        (1, 0, 5, Grounds("untried")),
        (2, 0, 5, Grounds("hunch")),
        (3, 0, 5, Grounds("amulet")),
        (3, 5, 6, Grounds("slander")),
        (3, 5, 1, Grounds("twice", 3)),
        (3, 0, 1, Grounds("proof", 3)),
        (1, 2, 6, Grounds("retort", 1)),
        (1, 6, 2, Grounds("failed", 1)),
    ):
        assert grounds_for(Suspected(after, speaker, suspect), rows, [Suspected(1, 6, 2)]) == grounds


@pytest.mark.parametrize(("bots", "why"), [(["sharp"], "field-wrong"), (["sly"] * 4, "cli-unknown-bot")])
def test_bots_that_do_not_fit_the_table_are_refused(bots, why):
    with pytest.raises(RefusedError) as refused:
        GAME.with_bots(GAME.default_setup(4), bots)

    assert refused.value.message.id == why


@pytest.mark.parametrize("seed", range(3))
def test_weighing_packs_equals_weighing_every_deal(seed):
    rng, deck = Random(seed), deck_for(6, ["wanderer", "greenhorn"])
    facts = (
        CameBack(0, mask((0, 1, 2)), rng.randrange(3), 1),
        Appeared(rng.randrange(6), wolf=True),
        CameBack(3, mask((2, 3, 4)), rng.randrange(2, 5), rng.randrange(3)),
    )

    def weight(deal):
        roles, chance = [ROLES[role] for role in deal], 1
        for trip in facts[::2]:
            members = [seat for seat in range(6) if trip.team >> seat & 1]
            hands = [roles[seat].cards_with_token if seat == trip.token else roles[seat].cards for seat in members]
            able, forced = sum(len(hand) == 2 for hand in hands), hands.count(("fail",))
            chance *= chance_of_fails(able, trip.fails - forced)
            chance *= 0.5 if not able and roles[trip.leader].side == "wolves" else 1
        return chance * (roles[facts[1].target].appears_as == "wolves")

    expected = Counter()
    for deal in permutations(deck):
        expected[mask(seat for seat, role in enumerate(deal) if ROLES[role].side == "wolves")] += weight(deal)

    # Each deal of a pack comes twice, as the Werewolf and the Moonlight Wolf are alike.
    assert {pack.wolves: 2 * pack.total() for pack in packs_after(deck, facts)} == pytest.approx(dict(expected))


def at_the_first_suspicions(bots):
    match, rng = dealt(FIVE, bots=bots), Random(0)
    while match.question.topic not in ("suspect", "next-leader"):
        step(match, rng)
    return match


def test_a_person_may_tell_the_bots_one_suspicion_of_somebody_else_and_it_counts():
    match = at_the_first_suspicions([None, *["sharp"] * 4])
    before, asked = Belief(match.setup, match.view(2).events, 2).wolf, match.question.key
    assert all(match.question.refusal(suspects(*pair)) for pair in [(0, 0), (1, 2), (0, 5)])

    match.answer(suspects(0, 3))

    assert (match.question.key, match.view(PUBLIC).all(Suspected)) == (asked, [Suspected(1, 0, 3)])
    assert match.question.refusal(suspects(0, 1))
    assert Belief(match.setup, match.view(2).events, 2).wolf[3] > before[3]


def test_a_table_of_people_has_no_suspicions_to_enter():
    assert at_the_first_suspicions([]).question.refusal(suspects(0, 2))


def test_a_game_among_bots_is_said_to_be_shorter():
    alone = ExpeditionSetup(deck=deck_for(7), bots=(None, *["sharp"] * 6))

    assert (estimated_minutes(alone), estimated_minutes(ExpeditionSetup(deck=deck_for(7)))) == ((5, 10), (15, 40))
