import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.core.visits import OPEN
from engine.one_night.events import Dealt, Stated, Targeted, VariantDrawn
from engine.one_night.night.draws import variants_of
from engine.one_night.night.ripples import RIPPLES
from engine.one_night.roles import ROLES
from engine.one_night.rules import NightPick
from gui.one_night.art import EMBLEMS
from gui.one_night.setup.catalogue import roles_to_show
from gui.one_night.setup.screen import OneNightSetupScreen
from gui.one_night.words import variant_sentence
from gui.resources import TRANSLATIONS
from tests.gui.access import check_access
from tests.gui.one_night.playing import acting, deal, play_the_night, vote_and_reveal
from tests.gui.one_night.tours import (
    CROWDED,
    tour_every_box,
    tour_one_night,
    tour_the_base_box,
    tour_the_setup,
    tour_with_bots,
)
from tests.gui.playing import LONG_NAMES, NAMES, SHAPES, WINDOWS, check_fit, display_of, type_sizes, words_in
from tests.gui.slips import check_slips
from tests.gui.transcripts import check_transcript
from tests.long import long

FILLERS = ["villager", "hunter", "villager", "prince", "villager", "bodyguard", "cursed", "tanner", "werewolf"]


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_every_screen_fits(launch, window):
    assert check_fit(window.opened(launch), tour_one_night, NAMES if window.size else LONG_NAMES) == []


@pytest.mark.parametrize(
    ("name", "tour", "players"),
    [
        ("setup", tour_the_setup, 4),
        ("base-box", tour_the_base_box, 4),
        ("every-box", tour_every_box, 7),
        ("bots", tour_with_bots, 2),
    ],
)
def test_every_screen_says_what_its_transcript_has(launch, name, tour, players):
    check_transcript(launch("en"), tour, f"one-night-{name}", NAMES[:players])


def test_no_second_press_at_the_same_spot_does_anything_final(launch):
    assert check_slips(launch(), tour_one_night, NAMES[:7]) == []


@pytest.mark.parametrize("players", [7, long(10)])
def test_every_screen_works_by_keys_alone_with_larger_text(launch, players):
    app = launch("es")
    app.host.change_settings(second_language="en")

    assert check_access(app, tour_one_night, LONG_NAMES[:players]) == []


@pytest.mark.parametrize(("language", "second"), [("es", "ko"), long("en", "es"), long("ko", "en")])
def test_every_roles_card_and_rule_fit_a_visit(launch, language, second):
    app = launch(language)
    app.host.change_settings(second_language=second)
    deal(app, "villager werewolf seer robber hunter tanner").hold()
    visit = app.screen

    for role in ROLES:
        visit.present(replace(visit.view, events=(*visit.view.events, Dealt(0, role))))
        visit.grab()

        assert app.screen.text(f"one-night-rule-{role}") in words_in(visit)


@pytest.mark.parametrize(("language", "second"), [("en", "es"), ("ko", "en"), ("es", "ko")])
def test_all_nine_variants_fit_one_screen(launch, language, second):
    def tour(app, names, look):
        variants = variants_of(ROLES.values())
        for index in range(6):
            drawn = {variant.key: variant.ids[index % len(variant.ids)] for variant in variants} | {"blob": "right-4"}
            deal(app, [*drawn, "werewolf", "vampire", "hunter", "prince"], names, **drawn)
            look(f"variants-{index}")

    app = launch(language)
    app.host.change_settings(second_language=second)

    assert check_fit(app, tour, LONG_NAMES) == []


def test_the_day_lists_the_roles_in_the_order_of_a_night_with_dusk(launch):
    app = play_the_night(deal(launch(), "seer vampire villager doppelganger hunter copycat"))

    assert app.offered("role-")[:4] == ["role-copycat", "role-doppelganger", "role-vampire", "role-seer"]


@pytest.mark.parametrize(
    ("cards", "footnote", "goal"),
    [
        ("seer werewolf villager", "Village team", "You win if a werewolf dies."),
        ("seer villager alien", "Village team", "You win if an alien dies."),
        ("seer werewolf alien", "Village team", "You win if a monster dies (two kinds, in an Epic Battle)."),
        ("werewolf seer alien", "Werewolf team", "no werewolf dies. In an Epic Battle, a rival monster must die."),
        ("seer vampire werewolf", "Vampire team", "no vampire dies. In an Epic Battle, a rival monster must die."),
        ("robber werewolf villager", "→ Werewolf", "You win if no werewolf dies."),
        ("robber assassin villager", "→ Assassin", "Your goal is now that of your new role: Assassin."),
        ("paranormal-investigator tanner villager", "→ Tanner", "You win only if you die."),
        ("body-snatcher seer villager", "Alien team", "You win if no alien dies."),
        ("seer vampire villager", "Vampire team", "You win if no vampire dies."),
    ],
)
def test_a_players_own_card_gives_the_goal_that_they_know_they_have(launch, cards, footnote, goal):
    app, shown = deal(launch(), f"{cards} hunter prince bodyguard", alien="stare", body_snatcher="any"), []

    def look():
        if getattr(app.screen, "secret", False) and app.screen.seat == 0:
            shown.append((app.find("own-card").accessibleName(), words_in(app.screen)))

    play_the_night(app, acting, look, seats=[0])

    card, words = shown[-1]
    assert card.endswith(footnote)
    assert goal in words
    assert ("Epic Battle" in words) == ("Epic Battle" in goal)


def test_no_two_roles_share_an_emblem():
    assert len(set(EMBLEMS.values())) == len(ROLES) >= 59


def games_of_everything():
    """Deals, each with its variants and ripple, that between them seat every role and draw every variant and ripple."""
    plain = [role.id for role in ROLES.values() if not variants_of([role])] + ["synthetic-alien", "groob", "zerb"]
    for start in range(0, len(plain), 5):
        seated = plain[start : start + 5]
        yield seated, [card for card in FILLERS if card not in seated][:3], {}, None
    # Nostradamus goes on only past village cards, and the Apprentice picks only with no Assassin.
    yield ["prince", "hunter", "cursed", "nostradamus", "apprentice-assassin"], ["villager"] * 3, {}, None
    ids = {variant.key: variant.ids for variant in variants_of(ROLES.values())}
    for index, ripple in enumerate(RIPPLES):
        keys = ("oracle", "psychic", "rascal", "body-snatcher") if index < 6 else ("exposer", "mortician", "empath")
        variants = {key: ids[key][index % len(ids[key])] for key in ("alien", *keys)}
        invited = "vampire" if variants.get("oracle") == "join-vampires" else "werewolf"
        yield [*variants, "villager", "hunter"][:6], [invited, "prince", "cursed"], variants, ripple


class SeatsWithNews:
    """The seats whose visit now begins with a real pick that is new, or is of a role with variants."""

    def __init__(self, app):
        self.app, self.seen = app, set()

    def __contains__(self, seat):
        session = self.app.host.game.session
        if session.accepts(OPEN):
            session.answer(OPEN)
        view = session.view(seat)
        if not isinstance(view.question, NightPick):
            return False
        prompt = view.question.prompt
        is_news = prompt not in self.seen or bool(variants_of([ROLES[view.last(Dealt).role]]))
        self.seen.add(prompt)
        return is_news


@pytest.mark.parametrize("whole_games", [False, long(True)])
def test_every_role_variant_and_ripple_is_played_through_the_widgets(launch, whole_games):
    app, prompts, seated, drawn = launch("es"), set(), set(), set()
    by_clicks = range(10) if whole_games else SeatsWithNews(app)

    def choose(offered):
        if isinstance(choice := app.screen.choice, NightPick):
            prompts.add(f"one-night-pick-{choice.prompt}")
            assert set(offered) == {f"pick-{option}" for option in choice.options}
            app.screen.grab()
        return acting(offered)

    for seats, centre, variants, ripple in games_of_everything():
        deal(app, seats + centre, ripple=ripple, **variants)
        play_the_night(app, choose, seats=by_clicks)
        if whole_games:
            vote_and_reveal(app)
            for page in ("result", "why", "recap"):
                app.click(f"page-{page}")
                app.screen.grab()
        seated |= set(seats)
        drawn |= {*variants.items(), ("ripple", ripple)}
    for variant in variants_of([ROLES["blob"]])[0].ids:
        players = next(size for size in range(3, 11) if ROLES["blob"].variant.fit(variant, [], size))
        deal(app, ["blob", *FILLERS, "werewolf", "minion", "dream-wolf"][: players + 3], blob=variant)
        app.screen.grab()
        if variant == "alone":
            vote_and_reveal(play_the_night(app))
        seated.add("blob")
        drawn.add(("blob", variant))

    catalogue = (TRANSLATIONS / "en" / "one-night-pick.ftl").read_text("utf-8")
    worded = {line.split(" =")[0] for line in catalogue.splitlines() if line.startswith("one-night")}
    assert seated == set(ROLES)
    assert drawn >= {(variant.key, each) for variant in variants_of(ROLES.values()) for each in variant.ids}
    assert drawn >= {("ripple", ripple) for ripple in RIPPLES}
    assert worded - prompts == {"one-night-pick-no-more"}


def seconds_left(app):
    return app.screen.do.countdown(0).seconds_left


def test_a_claim_is_made_by_click_keys_or_drag_and_survives_a_restart_with_the_timer(launch):
    app = play_the_night(deal(launch(), "werewolf seer villager werewolf robber villager"))
    app.wait(100)

    app.click("role-seer", "seat-0")
    app.screen.focus_on("role-robber")
    app.key(Qt.Key.Key_Return, Qt.Key.Key_Right, Qt.Key.Key_Return)
    handle, button = app.window.windowHandle(), Qt.MouseButton.LeftButton
    QTest.mousePress(handle, button, pos=app.spot_of("role-villager"))
    QTest.mouseMove(handle, app.spot_of("seat-2"))
    QTest.mouseRelease(handle, button, pos=app.spot_of("seat-2"))
    app.click("seat-1", "withdraw")

    def claims():
        return re.findall(r"(\w+), “(\w+)”", words_in(display_of(app)))

    assert [(each.seat, each.role) for each in app.screen.view.all(Stated)] == [
        (0, "seer"),
        (1, "robber"),
        (2, "villager"),
    ]
    assert claims() == [("Mina", "Seer"), ("지호", "Villager")]
    assert 190 < seconds_left(app) < 200
    app = launch()
    app.click("continue")
    assert claims() == [("Mina", "Seer"), ("지호", "Villager")]
    assert 190 < seconds_left(app) < 200


def test_the_day_tells_a_ripples_turn_as_past_and_says_which_cards_are_face_up(launch):
    cards = "revealer villager villager villager hunter alien prince cursed bodyguard"

    app = play_the_night(deal(launch(), cards, ripple="seer", alien="stare"))

    assert "Diego had a turn as the Seer." in words_in(app.screen)
    assert "Face up, Diego’s card shows: Villager." in words_in(app.screen)


def test_the_display_turns_through_tonights_instructions_and_numbers_the_seats_even_amid_a_conflict(launch):
    app = deal(launch(), "alien psychic villager hunter prince tanner", alien="stare", psychic="even")
    play_the_night(app).click("seat-0", "role-hunter", "seat-1", "role-hunter")
    app.wait(1)
    display, painted = display_of(app), {}

    for _ in range(4):
        app.wait(7)
        painted |= type_sizes(display.grab)

    said = " ".join(painted)
    assert [
        each for each in app.screen.view.all(VariantDrawn) if app.host.text(variant_sentence(each)) not in said
    ] == []
    assert "cannot both be right" in said
    assert "Diego, “Hunter”, number 2" in words_in(display)


def test_the_fourth_centre_card_is_marked_by_night_and_by_day(launch):
    app = deal(launch(), "seer alpha-wolf villager hunter prince tanner")
    app.hold()
    assert "Alpha Wolf’s extra card" in app.find("pick-c3").accessibleName()
    app.key(Qt.Key.Key_Escape)

    assert words_in(display_of(play_the_night(app))).count("Alpha Wolf’s extra card") == 1


def test_the_one_minute_ripple_shortens_the_discussion(launch):
    cards = "alien villager villager villager hunter prince cursed tanner bodyguard"

    app = play_the_night(deal(launch(), cards, ripple="one-minute", alien="stare"))

    assert seconds_left(app) == 60


def open_setup(app):
    app.seat(NAMES[:5])
    app.open_setup("one-night")
    assert isinstance(app.screen, OneNightSetupScreen)
    return app


def test_saved_decks_and_hidden_boxes_are_kept(launch):
    app = open_setup(launch())
    app.click("preset-daggers", "save-deck", "keep-deck")
    assert "Type a name" in words_in(app.screen)
    QTest.keyClicks(app.find("deck-name"), "Fridays")
    app.click("keep-deck", "preset-suspects", "box-vampire")

    app = launch()
    app.open_setup("one-night")
    app.click("saved-0")

    assert (app.find("saved-0").accessibleName(), app.has("preset-daggers")) == ("Fridays", False)
    assert "assassin" in app.screen.chosen().deck
    app.click("delete-0")
    assert not app.has("saved-0")
    app.click("notice-undo")
    assert app.has("saved-0")


def test_only_the_ready_made_deck_that_was_pressed_is_lit(launch):
    app = launch()
    app.seat(NAMES)
    app.open_setup("one-night")
    presets = app.offered("preset-")

    for preset in presets:
        app.click(preset)

        assert [name for name in presets if app.find(name).picked] == [preset]


def test_a_search_knows_every_language_and_each_card_says_what_it_costs(launch):
    app = open_setup(launch())
    app.click("tab-cards")

    QTest.keyClicks(app.find("search"), "CENTINELA")

    assert app.offered("role-") == ["role-sentinel"]
    assert "(+1 lap)" in app.find("role-sentinel").accessibleDescription()
    app.click("role-sentinel")
    assert app.find("search").text() == "CENTINELA"


def test_the_cards_tab_opens_one_box_at_a_time_and_a_wide_search_says_how_many_more(launch):
    app = open_setup(launch())
    app.click("box-base", "tab-cards")

    def boxes_shown():
        return {ROLES[name.removeprefix("role-")].box for name in app.offered("role-")}

    assert (boxes_shown(), app.has("open-base")) == ({"daybreak"}, False)
    QTest.keyClicks(app.find("search"), "w")
    assert app.offered("role-")[0] == "role-werewolf"
    app.find("search").setText("a")
    more = int(re.search(r"^\+(\d+) +$", words_in(app.screen), re.MULTILINE)[1])
    assert len(app.offered("role-")) + more == len(roles_to_show("base", "a")) > 40

    app.click("open-vampire")
    assert (boxes_shown(), len(app.offered("role-")), app.find("search").text()) == ({"vampire"}, 14, "")


def test_a_long_caption_of_the_recap_is_told_in_parts_and_nothing_is_left_out(launch):
    cards = "empath villager villager villager hunter prince cursed tanner bodyguard werewolf werewolf minion mason"
    app = deal(launch(), cards, LONG_NAMES, empath="all-empath")
    vote_and_reveal(play_the_night(app))
    app.click("to-recap", "next")

    parts = []
    while not parts or " … " in parts[-1]:
        parts.append(words_in(display_of(app)))
        app.click("next")

    pointed = [deed for deed in app.screen.view.events if isinstance(deed, Targeted) and deed.act == "point"]
    assert len(parts) > 1
    assert sum(part.count("pointed at") for part in parts) == len(pointed) > 8


def test_the_table_display_ends_a_full_game_in_large_type_and_names_each_step(launch):
    app, sizes = launch("es"), []
    app.host.change_settings(second_language="en")
    variants = {"alien": "stare", "exposer": "two", "rascal": "robber", "empath": "all-empath"}
    play_the_night(deal(app, CROWDED, oracle="join-werewolves", body_snatcher="any", **variants))
    for seat in range(len(NAMES)):
        app.click("role-paranormal-investigator", f"seat-{seat}")
    vote_and_reveal(app)

    def paint(*presses):
        app.click(*presses)
        sizes.extend(type_sizes(lambda: display_of(app).grab()).items())

    for page in ("why", "claims", "result", "recap"):
        paint(f"page-{page}")
    while app.offered("next"):
        paint("next")

    assert {words: size for words, size in sizes if size < 24} == {}
    assert any(words.endswith("· Consulta de marcas") for words, _ in sizes)


def test_a_random_deck_can_be_started(launch):
    app = open_setup(launch())

    app.click("random")

    assert app.offered("start") == ["start"]


def test_a_visit_counts_its_picks_across_confirmations(launch):
    app = deal(launch(), "villager paranormal-investigator hunter villager prince tanner")
    app.hold()
    assert "1/2 · " in words_in(app.screen)

    app.click(app.offered("pick-")[0], "confirm")

    assert "2/2 · " in words_in(app.screen)


@pytest.mark.parametrize("size", SHAPES, ids=str)
def test_the_ready_made_decks_fill_their_room_and_need_no_scrolling(launch, size):
    app = launch("en", size)
    app.seat(NAMES[:5])
    app.host.open_setup("one-night")
    app.host.close_overlays()

    picker = app.find("picker-decks")

    assert 0.95 < picker.content.design.height() / picker.box.height() <= 1
