"""The Base cards, where the cases leave them thin. Each plays through the referee, as a case does."""

import pytest

from engine.core.messages import RefusedError
from engine.demon_king.game import GAME
from gui.text import Text
from tests.demon_king.tables import deck


def played(seats, card, *, seat=1, setup=None, **choices):
    case = {"players": len(seats), "seats": seats, "round": 4, "turn": seat} | (setup or {})
    return GAME.referee(case, [{"seat": seat, "do": "play", "card": card, **choices}])


def knight_plays(card, hand="", draw="copper*12", discard="", **rest):
    result = played([{}, deck(f"{card} {hand}", draw, discard)], card, **rest)
    return result | result["seats"][1]


def king_plays(card, left, right, **rest):
    result = played([{"left": left, "right": right}, {}], f"left:{card}", seat=0, **rest)
    return result | result["seats"][0]


def reason(play, *args, **keywords):
    with pytest.raises(RefusedError) as refused:
        play(*args, **keywords)
    return Text("en")(refused.value.message)


CLASSIC = {"settings": {"classic": True}}


@pytest.mark.parametrize(
    ("card", "cards", "actions", "buys", "coins"),
    [
        ("moat", 2, 0, 1, 0),
        ("village", 1, 2, 1, 0),
        ("woodcutter", 0, 0, 2, 2),
        ("smithy", 3, 0, 1, 0),
        ("festival", 0, 2, 2, 2),
        ("laboratory", 2, 1, 1, 0),
        ("market", 1, 1, 2, 1),
        ("chancellor", 0, 0, 1, 2),
        ("cellar", 0, 1, 1, 0),
    ],
)
def test_a_card_gives_its_numbers(card, cards, actions, buys, coins):
    after = knight_plays(card)

    assert (len(after["hand"]), after["actions"], after["buys"], after["coins"]) == (cards, actions, buys, coins)


def test_cellar_discards_before_it_draws_so_a_shuffle_takes_those_cards():
    after = played([{}, deck("cellar curse curse", "", "silver")], "cellar", discard=["curse", "curse"])["seats"][1]

    assert (after["hand"], after["draw"]) == (["curse", "curse"], ["silver"])


def test_chapel_takes_four_at_most():
    assert knight_plays("chapel", "curse*5", trash=["curse"] * 4)["hand"] == ["curse"]
    assert "At most 4" in reason(knight_plays, "chapel", "curse*5", trash=["curse"] * 5)


def test_chapel_checks_the_gap_before_each_card():
    decks = deck("chapel curse", "copper*10"), deck("curse", "copper*15")

    assert king_plays("chapel", *decks, trash=["right:curse", "left:curse"])["trash"] == ["curse", "curse"]
    assert "Patch 2" in reason(king_plays, "chapel", *decks, trash=["left:curse", "right:curse"])


def test_workshop_must_gain_and_no_dearer_than_four():
    assert "must be picked" in reason(knight_plays, "workshop")
    assert "costs more than 4" in reason(knight_plays, "workshop", gain=["gold"])
    assert "Patch 5" in reason(knight_plays, "workshop", gain=["estate"])
    assert "empty" in reason(knight_plays, "workshop", gain=["silver"], setup={"supply": {"silver": 0}})
    assert knight_plays("workshop", gain=["estate"], setup=CLASSIC)["discard"] == ["estate"]


def test_the_kings_bureaucrat_needs_a_side_unless_the_gap_leaves_one():
    even, uneven = (deck("bureaucrat"), deck("copper")), (deck("bureaucrat"), deck("copper*5"))

    assert "must be picked" in reason(king_plays, "bureaucrat", *even)
    assert king_plays("bureaucrat", *even, gain=["right:silver"])["right"]["draw"][0] == "silver"
    assert king_plays("bureaucrat", *uneven)["left"]["draw"][0] == "silver"


def test_bureaucrat_in_classic_puts_a_victory_card_back():
    seats = [deck("duchy estate copper"), deck("bureaucrat")]

    after = played(seats, "bureaucrat", setup=CLASSIC, others={"0": {"top": ["duchy"]}})["seats"][0]

    assert (after["hand"], after["draw"][0]) == (["copper", "estate"], "duchy")
    assert "must be picked" in reason(played, seats, "bureaucrat", setup=CLASSIC)


def test_feast_trashes_itself_once_but_gains_for_each_play():
    plays = [{"card": "feast", "gain": ["silver"]}] * 2

    after = knight_plays("throne-room", "feast feast", plays=plays)

    assert (after["trash"], after["discard"], after["hand"]) == (["feast"], ["silver", "silver"], ["feast"])


def test_a_feast_that_was_locked_goes_on_its_second_play():
    after = knight_plays("throne-room", "feast", "copper*9", plays=[{"card": "feast", "gain": ["silver"]}] * 2)

    assert (after["trash"], after["size"]) == (["feast"], 12)


def test_militia_needs_no_side_when_neither_hand_is_large():
    king = {"left": deck("gold*3"), "right": deck("gold*2")}

    assert played([king, deck("militia")], "militia")["coins"] == 2
    assert "side" in reason(knight_plays, "militia")


def test_moneylender_pays_only_for_a_copper_that_goes():
    assert knight_plays("moneylender", "copper")["coins"] == 0
    assert knight_plays("moneylender", "copper", trash=["copper"])["coins"] == 3
    assert "cannot be used on Silver" in reason(knight_plays, "moneylender", "silver", trash=["silver"])
    assert "patch 1" in reason(knight_plays, "moneylender", "copper", "copper*9", trash=["copper"])


def test_remodel_must_trash_if_it_can_and_gains_nothing_if_it_cannot():
    assert "must be picked" in reason(knight_plays, "remodel", "curse gold", gain=["copper"])
    assert knight_plays("remodel", "curse", gain=["copper"])["trash"] == ["curse"]
    assert "costs more than 2" in reason(knight_plays, "remodel", "curse", gain=["silver"])
    assert knight_plays("remodel", "curse", "copper*9")["size"] == 11


def test_mine_gains_only_a_treasure_and_the_kings_second_mine_only_trashes():
    kingdom = {"kingdom": ["village"]}
    assert "used on Village" in reason(
        knight_plays, "mine", "copper", trash=["copper"], gain=["village"], setup=kingdom
    )
    plays = [{"card": "left:mine", "trash": ["left:copper"], "gain": ["left:silver"]}]
    plays.append({"card": "left:mine", "trash": ["left:silver"]})

    after = king_plays("throne-room", deck("throne-room mine copper", "copper*10"), deck("", "copper*12"), plays=plays)

    assert (after["trash"], after["left"]["hand"]) == (["copper", "silver"], [])


def test_the_kings_spy_reveals_from_the_side_that_he_drew_from():
    after = king_plays("spy", deck("spy"), deck("", "gold curse copper*7"), side="right", option=["discard"])

    assert (after["right"]["hand"], after["right"]["discard"]) == (["gold"], ["curse"])
    assert len(after["seats"][1]["draw"]) == 5


def test_the_king_keeps_only_one_of_the_thiefs_treasures():
    seats = [{"left": deck("thief"), "right": deck("copper")}, *[deck("", "gold curse copper*10")] * 2]

    after = played(seats, "left:thief", seat=0, gain=["right:gold"])

    assert (after["trash"], after["seats"][0]["right"]["discard"]) == (["gold"], ["gold"])
    assert "Only one card" in reason(played, seats, "left:thief", seat=0, gain=["right:gold", "left:gold"])


def test_throne_room_on_throne_room_plays_two_cards_twice_each():
    def twice(card):
        return {"card": "throne-room", "plays": [{"card": card}] * 2}

    after = knight_plays("throne-room", "throne-room woodcutter smithy", plays=[twice("woodcutter"), twice("smithy")])

    assert (after["coins"], after["buys"], len(after["hand"]), after["actions"]) == (4, 3, 6, 0)


@pytest.mark.parametrize("plays", [["smithy"] * 3, ["smithy", "village"], ["copper"] * 2])
def test_throne_room_plays_one_action_card_twice_and_no_more(plays):
    assert "plays" in reason(knight_plays, "throne-room", "smithy village copper", plays=[{"card": c} for c in plays])


def test_library_keeps_what_it_sets_aside_out_of_the_shuffle():
    after = knight_plays("library", "gold*4", "village smithy", "copper", pick=["smithy", "village"])

    assert (after["hand"], after["discard"]) == (["copper", *["gold"] * 4], ["smithy", "village"])


def test_library_needs_no_side_when_the_king_holds_seven():
    assert king_plays("library", deck("library copper*3"), deck("copper*4"))["actions"] == 1


def test_adventurer_stops_when_the_cards_run_out():
    after = knight_plays("adventurer", "", "curse silver", "village")

    assert (after["hand"], after["discard"], after["draw"]) == (["silver"], ["curse", "village"], [])


def test_a_moat_is_shown_anew_for_each_play_of_an_attack():
    seats = [{"left": deck("moat"), "right": deck("copper")}, deck("throne-room witch")]
    plays = [{"card": "witch", "others": {"0": {"triggers": [{"card": "left:moat"}]}}}]
    plays.append({"card": "witch", "others": {"0": {"side": "right"}}})

    after = played(seats, "throne-room", plays=plays)

    assert (after["supply"]["curse"], after["seats"][0]["right"]["discard"]) == (9, ["curse"])


def test_council_room_passes_over_a_knight_who_is_out():
    seats = [{}, deck("council-room"), deck("gold") | {"hp": [0, 0, 0]}]

    assert played(seats, "council-room", others={"0": {"side": "left"}})["seats"][2]["hand"] == ["gold"]
