"""What really happened, one step at a time: as it was, or as one player saw it."""

from collections.abc import Sequence
from functools import partial

from engine.core.audience import Seat
from engine.one_night.events import Revealed
from engine.one_night.places import Place, places_for
from engine.one_night.roles import ROLES
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import Story, believed_role, tell_story
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import IconButton, Look
from gui.kit.theme import BODY, DISPLAY_BODY, LEFT, LINE
from gui.one_night.art import TEAM_COLOURS, both_names, role_colour
from gui.one_night.lanes import Ending, Lanes
from gui.one_night.words import deed_sentence
from gui.table.public import PublicScreen
from gui.table.screen import FOOT_Y
from gui.table.tokens import TokenButton
from gui.text import Text


def final_role_name(text: Text, card: str, role: str) -> str:
    """A card that copied another shows both."""
    return both_names(text, role) if card == role else f"{both_names(text, card)} → {both_names(text, role)}"


class Recap:
    def __init__(self, screen: PublicScreen[OneNightSetup, Phase], end: Revealed) -> None:
        self.teller: Seat | None = None
        self._screen, self._end = screen, end
        self._at = self._was_at = 0

    @property
    def at_dawn(self) -> bool:
        return self._at > len(self._story().scenes)

    def build(self) -> None:
        screen, text = self._screen, self._screen.text
        lanes = screen.place(self._lanes(19), 40, 76, 1200, 486)
        if screen.host.settings.motion and self._was_at != self._at:
            lanes.slide_from(self._was_at)
        self._was_at = self._at
        first, last = text("one-night-recap-first"), text("one-night-recap-last")
        back = IconButton(
            "previous",
            text("back"),
            partial(self._step, -1),
            "chevron-left",
            Look.PLAIN,
            refusal="" if self._at else first,
        )
        look = Look.PLAIN if self.at_dawn else Look.GOLD
        onward = IconButton(
            "next", text("next"), partial(self._step, 1), "chevron-right", look, refusal=last if self.at_dawn else ""
        )
        screen.place(back, 36, 568, 60, 60)
        screen.place(onward, 98, 568, 60, 60)
        screen.label(self._caption(), BODY.but(size=21, align=LEFT), 174, 564, 1066, 68)
        everybody = TokenButton(
            "teller-all", text("one-night-recap-truth"), "eye", partial(self._tell_as, None), self.teller is None
        )
        screen.place(everybody, 36, FOOT_Y + 6, 52, 52)
        for seat, player in enumerate(screen.players):
            label = text("one-night-recap-as", name=player.name)
            token = TokenButton(
                f"teller-{seat}", label, player.animal, partial(self._tell_as, seat), self.teller == seat
            )
            screen.place(token, 96 + 52 * seat, FOOT_Y + 6, 52, 52)

    def build_display(self, area: Area) -> None:
        area.place(self._lanes(24), 24, 96, 1232, 512)
        area.label(self._caption(), DISPLAY_BODY.but(size=26, least=18), 24, 610, 1232, 104)

    def _story(self) -> Story:
        return tell_story(self._screen.view.events, self.teller)

    def _lanes(self, size: int) -> Lanes:
        players, story = self._screen.players, self._story()
        endings = {place: self._ending(index, place, story) for index, place in enumerate(places_for(len(players)))}
        return Lanes(self._screen.text, players, story, endings, self._at, size)

    def _ending(self, index: int, place: Place, story: Story) -> Ending:
        text, end, outcome = self._screen.text, self._end, self._screen.view.outcome
        assert outcome is not None
        if self.teller is None and isinstance(place, int):
            label = final_role_name(text, end.cards[index], end.roles[place])
            return Ending(
                end.cards[index], TEAM_COLOURS[end.teams[place]], label, place in end.dead, place in outcome.winners
            )
        role = story.at_dawn.get(place)
        return Ending(role, role_colour(role), both_names(text, role)) if role else Ending(None, LINE, "")

    def _caption(self) -> str:
        text, players, story = self._screen.text, self._screen.players, self._story()
        if self.at_dawn:
            return self._dawn_caption(text, players)
        if self._at:
            return " ".join(
                deed_sentence(text, players, deed, to_the_doer=False) for deed in story.scenes[self._at - 1].deeds
            )
        if self.teller is None:
            return text("one-night-recap-dealt")
        return text(
            "one-night-recap-dealt-to", name=players[self.teller].name, role=both_names(text, story.dealt[self.teller])
        )

    def _dawn_caption(self, text: Text, players: Sequence[Player]) -> str:
        events, end = self._screen.view.events, self._end
        if self.teller is None:
            dealt = self._story().dealt
            beliefs = [believed_role(events, seat) or dealt[seat] for seat in range(len(players))]
            fooled = [
                player.name
                for player, belief, team in zip(players, beliefs, end.teams, strict=True)
                if ROLES[belief].team != team
            ]
            return text("one-night-recap-fooled", count=len(fooled), names=text.names(fooled))
        belief, truth, name = believed_role(events, self.teller), end.roles[self.teller], players[self.teller].name
        if belief is None:
            return text("one-night-recap-unsure", name=name, role=both_names(text, truth))
        if belief == truth:
            return text("one-night-recap-right", name=name, role=both_names(text, truth))
        return text("one-night-recap-wrong", name=name, belief=both_names(text, belief), role=both_names(text, truth))

    def _step(self, by: int) -> None:
        self._at += by
        self._screen.rebuild()

    def _tell_as(self, teller: Seat | None) -> None:
        self.teller, self._at, self._was_at = teller, 0, 0
        self._screen.rebuild()
        self._screen.focus_on("next")
