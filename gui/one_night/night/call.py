"""A call of a night with eyes closed: over the table's cards, or in words alone where the cards are real."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.messages import Message
from engine.core.questions import Option, PickOne
from engine.one_night import events
from engine.one_night.night.eyes_closed import LOVERS
from engine.one_night.night.laps import COPY_SUFFIX
from engine.one_night.roles import ROLES, STEPS
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import NARRATOR_ONLY, OneNightSetup
from engine.one_night.story import cards_in_sight
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import ALIEN, VILLAGE
from gui.one_night.art import GROUP_BADGES, role_face, step_title, team_name
from gui.one_night.night.board import badges_at, card_at
from gui.one_night.night.lines import outline_in, script_of
from gui.one_night.words import OneNightView, deed_sentence
from gui.table.actions import Actions
from gui.table.narration.call import CallBoard, CallScreen, Secrets
from gui.table.narration.script import Script
from gui.text import Text

_Secrets = Secrets[OneNightSetup, Phase]


class OneNightCall(CallScreen[OneNightSetup, Phase]):
    """One role's call in a night with eyes closed."""

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions)
        self.has_board = view.setup.way != NARRATOR_ONLY
        self.phase = self.phase if self.has_board else Message(f"narrator-one-night-way-{NARRATOR_ONLY}")
        self._step = self.called.call.removesuffix(COPY_SUFFIX)

    def script(self, text: Text) -> Script:
        return script_of(text, self.view, self.called.call)

    def face(self) -> CardFace:
        text, step = self.text, self._step
        if step in ROLES and step != self.called.call:
            return replace(role_face(text, "doppelganger"), footnote=f"→ {role_face(text, step).name}")
        if step in ROLES:
            return role_face(text, step)
        name, emblem = (
            (text("narrator-one-night-lovers"), GROUP_BADGES[step]) if step == LOVERS else step_title(text, step)
        )
        return CardFace(emblem, ALIEN if step == "rivals" else VILLAGE, name)

    def words_offered(self) -> Sequence[tuple[Option, str]]:
        text = self.text
        return [
            (word, text(f"one-night-word-{word}" if text.has(f"one-night-word-{word}") else team_name(word)))
            for word in outline_in(self.view, self.called.call).words
        ]

    def decline_label(self) -> str:
        return self.text("do-nothing") if self.has_board and self.called.beats > 1 else ""

    def board(self, secrets: _Secrets | None) -> CallBoard:
        text, players, deeds = self.text, self.players, self._deeds(secrets)
        seen = cards_in_sight(deeds)
        marks = {deed.target: deed.mark for deed in deeds if isinstance(deed, events.Marked | events.SawMark)}
        # Only the public view and this call's deeds: a teammate who looks on must not learn what came before.
        view = replace(self.view, question=secrets.view.question) if secrets else self.view
        cards = {
            place: card_at(text, players, place, seen.get(place), badges_at(text, view, players, place, deeds, marks))
            for place in view.setup.places
        }
        return CallBoard([cards[seat] for seat in range(len(players))], {at: cards[at] for at in view.setup.centre})

    def notes(self, secrets: _Secrets) -> list[str]:
        lines = [deed_sentence(self.text, self.players, deed, to_the_doer=True) for deed in self._deeds(secrets)]
        if len(secrets.awake) > 1:
            return [self.text("narrator-one-night-for", name=self.players[secrets.seat].name), *lines]
        return lines

    def prompt(self, due: PickOne) -> str:
        if not isinstance(due, NightPick):
            return self.text("choose-first")
        prompt, variants = self.text(f"one-night-pick-{due.prompt}"), dict(self.view.all(events.VariantDrawn))
        if variants.get(self._step) in STEPS[self._step].one_by_one:
            return f"{self.players[int(due.asked)].name}: {prompt}"
        return prompt

    @staticmethod
    def _deeds(secrets: _Secrets | None) -> list[events.Deed]:
        """Teammates enter one agreed target, so who named whom says nothing."""
        told = [event for event in secrets.view.events if isinstance(event, events.Deed)] if secrets else []
        return [
            deed for deed in told if not (isinstance(deed, events.Targeted | events.Witnessed) and deed.act == "name")
        ]
