"""What is said by day: putting it on the table, its conflicts, a traced card, and how the ending judges it."""

import pytest
from PySide6.QtCore import Qt

from engine.one_night.day.statements import standing_statements
from engine.one_night.deduction.odds import TOO_FEW_WORLDS, odds_for
from tests.gui.one_night.playing import deal, play_the_night, vote_and_reveal
from tests.gui.one_night.tours import CROWDED
from tests.gui.playing import LONG_NAMES, display_of, type_sizes, words_in


@pytest.fixture
def app(launch):
    """Dawn: Mina, the Seer, saw Diego's Werewolf. Then 지호, the Troublemaker, swapped those two."""
    return play_the_night(deal(launch(), "seer werewolf troublemaker robber villager werewolf"))


@pytest.mark.parametrize(
    ("presses", "words"),
    [
        ("seat-0 role-seer", "Mina, “Seer”"),
        ("role-seer seat-0", "Mina, “Seer”"),
        ("seat-0 seat-1 role-werewolf", "Mina: Diego was a Werewolf."),
        ("seat-0 seat-c1 role-robber", "Mina: I saw the Robber on centre card B."),
        ("seat-2 seat-0 seat-1", "지호: I swapped Mina and Diego."),
        ("seat-1 seat-1 seat-2", "Diego: I swapped my card for 지호’s card."),
        ("seat-1 kind-now role-seer", "Diego: I am now the Seer."),
    ],
)
def test_a_statement_takes_at_most_three_presses_and_shows_at_its_seat_on_both_screens(app, presses, words):
    app.click(*presses.split())

    assert words in words_in(app.screen)
    assert words in words_in(display_of(app))
    assert len(standing_statements(app.screen.view.events)) == 1


def test_a_double_click_on_the_speaker_does_not_turn_a_claim_into_a_look(app):
    app.click("seat-0")
    app.click_at_once("seat-0")
    app.click("role-seer")

    assert [each.kind for each in standing_statements(app.screen.view.events)] == ["dealt"]


def test_the_role_tokens_stay_where_they_are_while_a_statement_is_made(launch):
    app = play_the_night(deal(launch(), "seer robber drunk mason tanner hunter minion werewolf villager prince"))
    spot = app.spot_of("role-villager")

    app.click("seat-0")

    assert app.spot_of("role-villager") == spot


def test_escape_drops_a_half_made_statement_and_does_not_pause(app):
    app.click("seat-0", "seat-1")
    app.key(Qt.Key.Key_Escape)

    assert app.offered("point")
    assert standing_statements(app.screen.view.events) == []


def test_statements_that_cannot_all_be_true_are_flagged_until_one_is_taken_back(app):
    app.click("seat-0", "role-seer", "seat-2", "role-troublemaker", "seat-1", "role-seer")
    app.wait(1)

    assert "Mina and Diego cannot both be right!" in words_in(display_of(app))
    assert ["cannot all be true" in app.find(f"seat-{seat}").accessibleName() for seat in range(3)] == [
        True,
        True,
        False,
    ]
    app.click("notes")
    assert words_in(app.screen).count("I was dealt the Seer.") == 4
    app.click("back-to-table", "seat-1", "withdraw")
    assert "be right" not in words_in(app.screen)


def test_a_card_is_traced_through_the_stated_swaps_in_wake_order(app):
    app.click("seat-2", "role-troublemaker", "seat-2", "seat-0", "seat-1")
    app.click("seat-1", "role-robber", "seat-1", "seat-1", "seat-2")

    app.click("seat-2", "trace")

    assert "If we believe Diego and 지호, 지호’s card went: 지호 → Diego → Mina." in words_in(display_of(app))
    app.click("seat-c0")
    assert "Nobody says that they moved centre card A." in words_in(app.screen)


def test_the_ending_judges_each_statement_by_what_its_speaker_had_seen(app):
    app.click("seat-0", "seat-1", "role-werewolf", "seat-0", "kind-now", "role-seer", "seat-1", "role-villager")
    vote_and_reveal(app)

    app.click("page-claims")

    said = words_in(display_of(app))
    assert "Mina: “Diego was a Werewolf.” True" in said
    assert "Mina: “I am now the Seer.” Honestly mistaken" in said
    assert "Diego: “I was dealt a Villager.” A lie" in said
    assert "Diego: Was dealt: Werewolf" in said


def test_a_seer_and_a_doppelganger_who_name_their_dealt_cards_are_judged_alike_after_a_swap(launch):
    app = play_the_night(deal(launch(), "doppelganger seer troublemaker werewolf villager werewolf"))
    app.click("seat-0", "role-doppelganger", "seat-1", "role-seer")
    vote_and_reveal(app)
    assert "Doppelgänger → Seer" in words_in(display_of(app))

    app.click("page-claims")

    assert words_in(app.screen).count("” True") == 2


def test_the_odds_are_worked_out_in_the_background_for_the_village_and_for_each_player(app):
    vote_and_reveal(app)

    app.click("page-odds")
    assert "Going through the ways" in words_in(app.screen)
    app.wait(1)
    assert "From all that the village saw, it was certain that Mina held a werewolf card." in words_in(display_of(app))

    app.click("odds-0")
    app.wait(1)
    assert "From what Mina saw, the signs pointed to Diego: 63%." in words_in(app.screen).replace("62%", "63%")
    assert "estimate" not in words_in(app.screen)


@pytest.mark.parametrize(
    ("worlds", "said", "has_figures"), [(TOO_FEW_WORLDS, "estimate", True), (TOO_FEW_WORLDS - 1, "Too few", False)]
)
def test_sampled_odds_say_so_and_too_few_worlds_give_no_figure(app, monkeypatch, worlds, said, has_figures):
    def sampled(*night):
        return odds_for(*night)._replace(exact=False, worlds=worlds)

    monkeypatch.setattr("gui.one_night.ending.odds.odds_for", sampled)
    vote_and_reveal(app)

    app.click("page-odds")
    app.wait(1)

    assert said in words_in(app.screen)
    assert ("%" in words_in(app.screen)) == has_figures


@pytest.mark.parametrize(
    ("presses", "words"),
    [
        ("mark-love", "I had the Mark of Love."),
        ("seat-1 mark-vampire", "Diego had the Mark of the Vampire."),
        ("kind-gave-mark seat-2 mark-love", "I gave 지호 the Mark of Love."),
        ("kind-swapped-marks seat-0 seat-1", "I swapped marks with Diego."),
        ("kind-swapped-marks seat-1 seat-2", "I swapped the marks of Diego and 지호."),
        ("seat-1 kind-cards seat-1 role-cupid", "Diego was Cupid."),
    ],
)
def test_a_deck_with_marks_has_statements_about_them(launch, presses, words):
    app = play_the_night(deal(launch(), "cupid vampire pickpocket gremlin villager priest"))

    app.click("seat-0", "kind-marks")
    assert app.offered("mark-") == ["mark-clarity", "mark-vampire", "mark-love"]
    assert not app.offered("seat-c")
    app.click(*presses.split())

    assert f"Mina: {words}" in words_in(display_of(app))
    assert "Who is a vampire now?" in words_in(app.screen)


def test_a_deck_without_marks_offers_none(app):
    app.click("seat-0")

    assert app.offered("kind-") == ["kind-dealt", "kind-saw", "kind-swapped", "kind-now"]


def test_every_role_token_of_the_largest_deck_has_its_name(launch):
    app = play_the_night(deal(launch(), CROWDED, LONG_NAMES))
    names = [app.find(token).accessibleName() for token in app.offered("role-")]
    assert len(names) == 13

    app.window.resize(app.window.size() * 1.1)  # So that no token is drawn from the cache.
    drawn = type_sizes(app.window.grab)

    assert set(" ".join(names).split()) <= set(" ".join(drawn).split())
