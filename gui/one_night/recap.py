"""What really happened, one step at a time: as it was, or as one player saw it."""

from collections.abc import Sequence
from functools import partial

from engine.core.audience import Seat
from engine.one_night import events as told
from engine.one_night.events import Revealed
from engine.one_night.places import Place
from engine.one_night.role import Team
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup, role_name
from engine.one_night.story import Scene, Story, belief_of, tell_story
from engine.one_night.tokens import Mark
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import IconButton, Look
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, DISPLAY_BODY, LEFT, LINE
from gui.kit.typeset import text_height
from gui.one_night.accounts import final_tokens
from gui.one_night.art import both_names, mark_badge, role_colour, team_colour
from gui.one_night.lanes import Ending, Lanes
from gui.one_night.words import as_many_as_fit, deed_sentence
from gui.table.public import PublicScreen
from gui.table.screen import FOOT_Y
from gui.table.tokens import TokenButton
from gui.text import Text


def final_role_name(text: Text, card: str, role: str) -> str:
    """A card that copied another shows both."""
    return both_names(text, role) if card == role else f"{text(role_name(card))} → {text(role_name(role))}"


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
        caption = Scroller(
            f"caption-{self.teller}-{self._at}", 1066, self._build_caption, readable=text("one-night-recap")
        )
        screen.place(caption, 174, 564, 1066, 68)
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
        sentences, style = self._caption(), DISPLAY_BODY.but(size=26, least=18)
        count = as_many_as_fit(sentences, style, 1232, 104)
        area.label(" ".join(sentences[:count] + ["…"] * (count < len(sentences))), style, 24, 610, 1232, 104)

    def _build_caption(self, area: Area) -> None:
        words, style, width = " ".join(self._caption()), BODY.but(size=21, align=LEFT, least=17), area.design.width()
        area.label(words, style, 0, 0, width, max(67, text_height(words, style.but(size=style.least), width) + 1))

    def _story(self) -> Story:
        return tell_story(self._screen.view.events, self.teller)

    def _lanes(self, size: int) -> Lanes:
        players, story = self._screen.players, self._story()
        endings = {
            place: self._ending(index, place, story) for index, place in enumerate(self._screen.view.setup.places)
        }
        return Lanes(self._screen.text, players, story, endings, self._at, size)

    def _ending(self, index: int, place: Place, story: Story) -> Ending:
        text, end, outcome = self._screen.text, self._end, self._screen.view.outcome
        assert outcome is not None
        if self.teller is None and isinstance(place, int):
            label = final_role_name(text, end.cards[index], end.roles[place])
            return Ending(
                end.cards[index],
                team_colour(end.teams[place]),
                label,
                place in end.dead,
                place in outcome.winners,
                final_tokens(end, place),
            )
        role = story.at_dawn.get(place)
        marks = [mark_badge(story.marks[place])] if isinstance(place, int) and place in story.marks else []
        return Ending(role, role_colour(role) if role else LINE, both_names(text, role) if role else "", tokens=marks)

    def _caption(self) -> list[str]:
        text, players, story = self._screen.text, self._screen.players, self._story()
        if self.at_dawn:
            return self._dawn_caption(text, players)
        if self._at:
            return self._scene_caption(text, players, story.scenes[self._at - 1])
        if self.teller is None:
            return [text("one-night-recap-dealt")]
        role = both_names(text, story.dealt[self.teller])
        return [text("one-night-recap-dealt-to", name=players[self.teller].name, role=role)]

    def _scene_caption(self, text: Text, players: Sequence[Player], scene: Scene) -> list[str]:
        def goes_without_saying(deed: told.Deed) -> bool:
            match deed:
                case told.Witnessed() | told.Met(group="shields") | told.SawMark(step="mark-check", mark=Mark.CLARITY):
                    return self.teller is None
            return False

        deeds = [deed for deed in scene.deeds if not goes_without_saying(deed)] or scene.deeds
        return [deed_sentence(text, players, deed, to_the_doer=False) for deed in deeds]

    def _dawn_caption(self, text: Text, players: Sequence[Player]) -> list[str]:
        view, end = self._screen.view, self._end
        if self.teller is None:
            # An Assassin or Renfield whom the table left without a purpose was not fooled by anybody.
            fooled = [
                player.name
                for seat, player in enumerate(players)
                if belief_of(view.events, seat).team != end.teams[seat]
                and not (end.teams[seat] == Team.VILLAGE and belief_of(view.events, seat).role == end.roles[seat])
            ]
            stand_ins = [text("one-night-recap-stand-in", role=role_name(step)) for (step,) in view.all(told.StoodIn)]
            return [text("one-night-recap-fooled", count=len(fooled), names=text.names(fooled)), *stand_ins]
        belief, name = belief_of(view.events, self.teller).role, players[self.teller].name
        truth = both_names(text, end.roles[self.teller])
        if belief is None:
            return [text("one-night-recap-unsure", name=name, role=truth)]
        if belief == end.roles[self.teller]:
            return [text("one-night-recap-right", name=name, role=truth)]
        return [text("one-night-recap-wrong", name=name, belief=both_names(text, belief), role=truth)]

    def _step(self, by: int) -> None:
        self._at += by
        self._screen.rebuild()

    def _tell_as(self, teller: Seat | None) -> None:
        self.teller, self._at, self._was_at = teller, 0, 0
        self._screen.rebuild()
        self._screen.focus_on("next")
