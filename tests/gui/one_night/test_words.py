from random import Random
from typing import get_args

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.languages import LANGUAGES
from engine.one_night.bots.stories import truth
from engine.one_night.events import Deed, Revealed, Unchosen
from engine.one_night.game import GAME
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import deeds_in_wake_order
from gui.one_night.day.sayings import story_sentences
from gui.one_night.ending.accounts import final_names, final_standing, verdict_sentence, why_sentence
from gui.one_night.words import dawn_news, deed_sentence
from gui.text import Text
from tests.one_night.tables import random_setup
from tests.tables import players_for


def test_whatever_happens_in_a_game_has_its_words():
    """A missing message or argument is logged too, and anything logged fails a test."""
    rng, kinds = Random(0), set()
    for seed in range(200):
        setup = random_setup(rng, rng.choice(GAME.player_range), most_laps=2 if seed % 2 else None)
        match, text = Match(GAME, setup, RandomChance(rng)), Text(LANGUAGES[seed % len(LANGUAGES)])
        match.play_out(lambda question: question.random_answer(rng))
        view, players = match.view(PUBLIC), players_for(match.setup.players)
        end, deeds = view.last(Revealed), deeds_in_wake_order(view.events)
        kinds |= set(map(type, deeds))

        sentences = [
            *(deed_sentence(text, players, deed, to_the_doer=own) for deed in deeds for own in (True, False)),
            *story_sentences(text, players, truth(view.events, 0), seed % 2),
            *map(text, dawn_news(view, players)),
            *(why_sentence(text, view, seat) + final_standing(text, end, seat) for seat in range(len(players))),
            verdict_sentence(players, view, text),
        ]

        assert [sentence for sentence in sentences if "one-night" in sentence] == []
    assert kinds == set(get_args(Deed)) - {Unchosen}  # Random play neither runs out of time nor goes home.


def test_the_end_of_a_game_with_no_werewolf_in_its_deck_speaks_of_none():
    rng, text, verdicts = Random(0), Text("en"), set()
    for deck in ("vampire master priest gremlin tanner villager", "alien cow seer robber tanner villager") * 60:
        match = Match(GAME, OneNightSetup(deck=deck.split()), RandomChance(rng))
        match.play_out(lambda question: question.random_answer(rng))
        view = match.view(PUBLIC)
        verdicts |= {
            verdict_sentence(players_for(3), view, text),
            *(why_sentence(text, view, seat) for seat in range(3)),
        }

    assert [words for words in verdicts if "werewol" in words] == []
    assert "Nobody wins, because there was no vampire, yet somebody died." in verdicts


def test_a_bitten_player_is_called_a_vampire_at_the_end():
    rng, text, names = Random(0), Text("en"), set()
    for _ in range(20):
        match = Match(
            GAME, OneNightSetup(deck=["vampire", "werewolf", "werewolf", "seer", "hunter", "prince"]), RandomChance(rng)
        )
        match.play_out(lambda question: question.random_answer(rng))
        end = match.view(PUBLIC).last(Revealed)
        names |= {
            (end.teams[seat], *final_names(text, end, seat)) for seat in range(3) if end.cards[seat] == "werewolf"
        }

    assert names == {("werewolf", "Werewolf"), ("vampire", "Werewolf → Vampire")}
