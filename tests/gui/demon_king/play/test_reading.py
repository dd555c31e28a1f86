"""What the table, its pages and the table display tell."""

from unittest.mock import patch

import pytest

from gui.demon_king.play.curtain import TurnCurtain
from gui.kit.motion import Pop
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import ESCAPE, fast_forward, king, open_curtain, sit_at, start
from tests.gui.playing import display_of, words_in


def test_hit_points_have_a_total_and_a_danger_state(launch):
    app = sit_at(launch(), {"hp": [2, 1, 1]}, {"hp": [1, 1, 0]}, {"hp": [2, 0, 1]}, hands="open")

    for words in map(words_in, (app.screen, display_of(app))):
        assert "Mina is in danger: 4 hit points" in words
        assert "Diego is in danger: 2 hit points" in words
        assert ": 3 hit points" in words
        assert words.count("in danger") == 2


def test_the_king_dwarfs_a_knight_on_the_curtain_the_table_and_the_display(launch):
    app = sit_at(launch(), {}, {}, {}, {})

    def times_as_large(root):
        king, knight = (root.named()[f"seat-{seat}"] for seat in (0, 1))
        return king.width() * king.height() / (knight.width() * knight.height())

    assert min(times_as_large(app.screen), times_as_large(display_of(app))) > 6
    app.hold()
    assert times_as_large(app.screen) > 6


def test_a_bot_that_wears_the_crown_is_called_the_demon_king(launch):
    app = sit_at(launch(), {}, deck("gold"), {}, occupants=["veteran", "person", "veteran"])

    app.click("heart-0-estate")

    assert "Mina strikes Demon King’s Estate." in words_in(app.screen)
    assert "King: Veteran 1" in words_in(app.screen)


def test_the_king_sees_what_each_deck_holds_and_a_knight_only_its_size(launch):
    app = sit_at(launch(), {"left": deck("witch", "copper*9"), "right": deck("gold", "gold*9")}, {}, turn=0)
    app.hold()
    app.click("deck-left")
    assert "Witch ×1, costs 5, Left deck (10)" in words_in(app.screen)
    assert "Gold ×10, costs 6, Right deck (10)" in words_in(app.screen)
    app.window.interrupt()
    assert isinstance(app.screen, TurnCurtain)

    app.click("seat-0")

    assert "Left deck (10)" in words_in(app.screen)
    assert "Witch" not in words_in(app.screen)


def test_the_log_has_a_line_for_each_turn_that_opens_into_its_detail(launch):
    app = sit_at(launch(), {}, deck("market gold*2"), hands="open")
    app.click("hand-market-0", "pile-silver", "heart-0-duchy", "end", "whole-log")
    assert app.find("turn-1").accessibleName() == "Diego: Market · buys Silver · strikes Mina"
    assert "draws a card" not in words_in(app.screen)

    app.click("turn-1")

    assert "Diego draws a card." in words_in(app.screen)


@pytest.mark.parametrize(
    ("pressed", "line"), [("heart-1-estate", "Diego: heals"), ("heart-2-estate", "Diego: heals 지호")]
)
def test_the_log_names_who_was_healed_unless_it_is_the_healer(launch, pressed, line):
    app = sit_at(launch(), {}, deck("silver"), {}, hands="open")

    app.click(pressed, "end", "whole-log")

    assert app.find("turn-1").accessibleName() == line


def test_the_log_reaches_back_to_the_first_turn(launch):
    app = start(launch(), "person person person person", hands="open")
    fast_forward(app, until=lambda match: match.rules.table.round == 12)

    app.click("whole-log", "earlier")

    assert len(app.offered("turn-")) == 5
    assert app.offered("earlier") == []


@pytest.mark.parametrize("hands", ["open", "secret"])
@pytest.mark.parametrize(
    ("pressed", "sound", "pops"),
    [("heart-0-estate", "strike", 2), ("heart-1-estate", "heal", 2), ("hand-witch-0", "attack", 3)],
)
def test_a_moment_moves_on_both_screens_and_sounds_once(launch, hands, pressed, sound, pops):
    app = sit_at(launch(motion=True), {}, deck("witch gold"), {}, hands=hands)
    if hands == "secret":
        app.hold()
    app.wait(2)

    with patch.object(app.host, "play_sound") as play, patch.object(app.host.display, "window") as display:
        app.click_at_once(pressed)

    assert [call.args for call in play.call_args_list] == [(sound,)]
    assert sum(isinstance(movement.cue, Pop) for movement in app.window.motion._movements) == pops
    assert sum(isinstance(cue, Pop) for call in display.play.call_args_list for cue in call.args[0]) == pops


@pytest.mark.parametrize("hands", ["open", "team"])
def test_an_attack_has_its_banner_though_a_teammate_must_answer_it(launch, hands):
    app = sit_at(launch(motion=True), {}, deck("militia"), deck("gold*3 copper*2"), hands=hands, turn=1)
    open_curtain(app)
    app.wait(2)

    app.click_at_once("hand-militia-0")

    assert app.screen.view.viewer == 2
    assert "stage" in {movement.cue.target for movement in app.window.motion._movements}


def test_skipped_turns_show_their_blows_and_no_banner(launch):
    seats = king("gold*5", "gold*5"), {"hp": [1, 0, 0]}, {}, deck("gold*5")
    app = sit_at(launch(motion=True), *seats, occupants=["big-money", "big-money", "person", "big-money"], turn=3)
    app.wait(0.4)

    app.click_at_once("skip-bots")

    targets = {movement.cue.target for movement in app.window.motion._movements if isinstance(movement.cue, Pop)}
    assert targets
    assert all(target.startswith("seat-") for target in targets)


def test_the_display_shows_hand_sizes_and_a_question_that_is_asked_aloud(launch):
    app = sit_at(launch(), king("gold*4", "gold*5"), deck("militia copper*2"))
    app.hold()

    app.click("hand-militia-0")

    assert app.find("side-left").accessibleName() == "Left hand (4)"
    words = words_in(display_of(app))
    assert "Diego · Militia: which of the King’s sides is attacked?" in words
    assert "Left hand (4)\nRight hand (5)" in words
    assert "Diego, has the turn, holds 2 cards" in words


def test_the_curtain_and_the_display_say_who_reacts_and_who_is_swindled(launch):
    app = sit_at(
        launch(), king("swindler"), deck("secret-chamber gold*2", "copper*12"), turn=0, kingdom=["secret-chamber"]
    )
    app.hold()
    app.click("hand-left:swindler-0")
    assert "Diego uses Secret Chamber" in words_in(app.screen)

    app.hold()
    app.click("hand-copper-0", "hand-copper-1", "confirm")

    assert "pick the card that Diego gains" in words_in(display_of(app))


def test_the_curtain_tells_a_new_turn_from_one_that_goes_on(launch):
    app = sit_at(launch(), {}, deck("village"))
    assert "A new turn" in words_in(app.screen)
    app.hold()
    app.click("hand-village-0")

    app.key(ESCAPE)

    assert "The turn goes on" in words_in(app.screen)


@pytest.mark.parametrize("card", ["counting-house", "hermit"])
def test_a_search_of_the_discards_shows_every_copy(launch, card):
    app = sit_at(launch(), {}, deck(card, "copper*9", "gold*3 curse*2"), hands="open")

    app.click(f"hand-{card}-0", *["option-from-discard"] * (card == "hermit"))

    assert "Gold ×3" in app.find("tray-gold-0").accessibleName()


def test_a_players_tip_names_durations_and_masquerade_names_who_receives(launch):
    app = sit_at(launch(), {}, deck("caravan masquerade gold"), deck("gold"), hands="open")

    app.click("hand-caravan-0", "hand-masquerade-0")

    assert "Lasts into the next turn: Caravan" in app.find("seat-1").accessibleDescription()
    assert f"pick a card to pass to {app.screen.players[2].name}" in words_in(app.screen)


def test_a_fresh_deal_speaks_of_hands(launch):
    app = start(launch(), "person person")

    app.click("pause", "redeal")

    assert "The game starts again, with new hands." in words_in(app.screen)
