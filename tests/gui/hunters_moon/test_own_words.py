"""What a group types is shown as it is. A missing message fails any test, so none of it may become a message id."""

from datetime import date

import pytest

from engine.hunters_moon import commands as c
from engine.hunters_moon.campaign import PastHunt, _packed
from engine.hunters_moon.events import Changed, Did, Rolled
from engine.hunters_moon.history import Line
from engine.hunters_moon.log import LogMessages
from engine.hunters_moon.setup import HouseRules
from gui.hunters_moon.campaign.pickers import labelled
from tests.gui.hunters_moon.playing import begin, changed, open_campaign
from tests.gui.playing import words_in

OWN = {
    "name": "Own name",
    "player": "Own player",
    "notes": "Own notes",
    "background": "Own background",
    "family": "Own family",
    "items": ["Own item"],
    "weapons": [{"family": "Own weapon", "upgrades": [{"id": "Own upgrade", "ability": "heavy"}]}],
}


@pytest.mark.parametrize("kind", ["item", "family", "background", "upgrade", "ability", "sheet", "place"])
def test_a_name_of_the_groups_own_is_never_a_message(kind):
    assert LogMessages(HouseRules(), {}, {}).name(kind, "Whip") == "Whip"


def test_the_carry_over_has_words_for_every_change_to_a_hunter(launch):
    app = begin(launch(), phase="done")
    numbers = dict.fromkeys(("base", "emotion", "berserk_count", "passion", "extra", "picks"), 1)
    rest = {"gaps": [5], "prices": [2], "fresh": [{"grade": "upper", "ability": "rake"}], "stored": {"upper": 1}}
    rest |= {"mutated": True, "berserk": "frenzy", "wounds": ["main-arm"], "statuses": ["serious-wound"]}

    app.screen.master.send(c.Set(who="sera", values=OWN | numbers | rest))
    app.settle()

    shown = words_in(app.screen)
    assert [own for own in ("family", "background", "item", "weapon", "upgrade") if f"Own {own}" not in shown] == []
    assert "grade=" not in shown


def test_an_own_word_that_is_spelled_like_one_of_our_ids_borrows_nothing(launch):
    opened = open_campaign(launch(), changed(sera={"family": "base", "items": ["magus"]}))

    assert [labelled(opened, kind)[-1].about for kind in ("family", "item")] == ["", ""]


def test_a_past_log_leaves_out_what_the_game_has_no_words_for(launch):
    events = [Did("juggle", "sera"), Rolled("sera", "luck", (1,)), Changed("sera", "mood", "anger", "glee")]
    log = _packed(Line(event, False) for event in [*events, Did("mutate", "sera")])
    app = launch()
    open_campaign(app, changed().edited(hunts=[PastHunt(id="a", day=date(2026, 9, 30), log=log)]))

    app.click("tab-past", "hunt-1")

    assert words_in(app.screen).count("…") == len(events)
