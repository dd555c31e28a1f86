"""What really happened, one step at a time: as it was, or as one player saw it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSizeF

from engine.core.audience import Seat
from engine.one_night.day.result import mistaken_about_their_team
from engine.one_night.events import Revealed, StoodIn
from engine.one_night.places import Place
from engine.one_night.setup import role_name
from engine.one_night.story import belief_of, goes_without_saying, tell_story
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import IconButton, Look
from gui.kit.layout import BAR, CONTROL, FILL, GAP, Box
from gui.kit.theme import BODY, DISPLAY_BODY, LEFT, LINE, Style
from gui.one_night.art import both_names, mark_badge, role_colour, team_colour
from gui.one_night.ending.accounts import fate_badges, final_tokens
from gui.one_night.ending.lanes import Ending, Lanes
from gui.one_night.fitting import in_parts
from gui.one_night.words import OneNightScreen, deed_sentence
from gui.table.widgets.tokens import TokenButton
from gui.text import Text

# The laptop's caption holds whatever the table display's does, so both show the same part.
_CAPTION_ROOM = QSizeF(1232, 100)


def _labels(text: Text, card: str, role: str) -> tuple[str, str]:
    """A card that became another role shows both. Where they do not fit, its emblem stands for the card."""
    name = text(role_name(role))
    return (both_names(text, role), name) if card == role else (f"{text(role_name(card))} → {name}", f"→ {name}")


class Recap:
    """The page that steps through the night."""

    def __init__(self, screen: OneNightScreen, end: Revealed) -> None:
        self.viewer: Seat | None = None
        self._screen, self._end = screen, end
        self._story = tell_story(screen.view.events)
        self._at = self._was_at = self._part = 0

    @property
    def is_over(self) -> bool:
        return self._at_dawn and self._part + 1 >= len(self._parts())

    @property
    def _at_dawn(self) -> bool:
        return self._at > len(self._story.scenes)

    def build(self, area: Area, room: Box, style: Style) -> None:
        screen, parts = self._screen, self._parts()
        self._part = min(self._part, len(parts) - 1)
        chart, caption = room.rows(FILL, _CAPTION_ROOM.height() * (0.74 if area is screen else 1))
        endings = {place: self._ending(place) for place in screen.view.setup.places}
        lanes = area.place(Lanes(screen.text, screen.players, self._story, endings, self._at, style, chart), chart)
        if area is not screen:
            area.label(parts[self._part], DISPLAY_BODY, caption)
            return
        if screen.host.settings.motion and self._was_at != self._at:
            lanes.slide_from(self._was_at, screen.host.clock)
        self._was_at = self._at
        buttons, caption = caption.columns(2 * BAR, FILL, gap=GAP)
        screen.label(parts[self._part], BODY.but(align=LEFT), caption)
        self._place_steps(buttons.centred(height=BAR))
        self._place_viewers(screen.frame().foot.across(2)[0])

    def _place_steps(self, row: Box) -> None:
        text, is_over = self._screen.text, self.is_over
        first = "" if self._at or self._part else text("one-night-recap-first")
        look, last = (Look.PLAIN, text("one-night-recap-last")) if is_over else (Look.GOLD, "")
        back = IconButton("previous", text("back"), self._step_back, "chevron-left", Look.PLAIN, refusal=first)
        onward = IconButton("next", text("next"), self._step_on, "chevron-right", look, refusal=last)
        self._screen.place_buttons(row, back.as_harmless(), onward.as_harmless())

    def _place_viewers(self, row: Box) -> None:
        text, players = self._screen.text, self._screen.players
        viewers: list[tuple[Seat | None, str, str]] = [(None, text("one-night-recap-truth"), "eye")]
        viewers += [
            (seat, text("one-night-recap-as", name=each.name), each.animal) for seat, each in enumerate(players)
        ]
        for (seat, label, icon), cell in zip(viewers, row.columns(*[CONTROL] * len(viewers), FILL), strict=False):
            name = f"viewer-{'all' if seat is None else seat}"
            token = TokenButton(name, label, icon, partial(self._view_as, seat), self.viewer == seat)
            self._screen.place(token.as_harmless(), cell.fitted())

    def _parts(self) -> list[str]:
        return in_parts(self._caption(), DISPLAY_BODY, _CAPTION_ROOM)

    def _ending(self, place: Place) -> Ending:
        text, end, story, outcome = self._screen.text, self._end, self._story, self._screen.view.outcome
        assert outcome is not None
        if self.viewer is None and isinstance(place, int):
            return Ending(
                end.cards[place],
                team_colour(end.teams[place]),
                _labels(text, end.cards[place], end.roles[place]),
                fate_badges(text, died=place in end.dead, won=place in outcome.winners),
                final_tokens(text, end, place),
            )
        marks = [mark_badge(text, story.marks[place])] if isinstance(place, int) and place in story.marks else []
        if role := story.at_dawn.get(place):
            return Ending(role, role_colour(role), _labels(text, role, role), tokens=marks)
        return Ending(None, LINE, ("",), tokens=marks)

    def _caption(self) -> list[str]:
        text, players, story = self._screen.text, self._screen.players, self._story
        if self._at_dawn:
            return self._dawn_caption(text, players)
        if self._at:
            deeds = story.scenes[self._at - 1].deeds
            told = [deed for deed in deeds if self.viewer is not None or not goes_without_saying(deed)]
            return [deed_sentence(text, players, deed, to_the_doer=False) for deed in told or deeds]
        if self.viewer is None:
            return [text("one-night-recap-dealt")]
        role = both_names(text, story.dealt[self.viewer])
        return [text("one-night-recap-dealt-to", name=players[self.viewer].name, role=role)]

    def _dawn_caption(self, text: Text, players: Sequence[Player]) -> list[str]:
        view, end = self._screen.view, self._end
        if self.viewer is None:
            fooled = [players[seat].name for seat in mistaken_about_their_team(view.events)]
            lines = [text("one-night-recap-fooled", count=len(fooled), names=text.names(fooled))]
            if stood_in := [text(role_name(step)) for (step,) in view.all(StoodIn)]:
                lines.append(text("one-night-recap-stand-in", roles=text.listed(stood_in)))
            return lines
        belief, name = belief_of(view.events, self.viewer).role, players[self.viewer].name
        truth = both_names(text, end.roles[self.viewer])
        if belief is None:
            return [text("one-night-recap-unsure", name=name, role=truth)]
        if belief == end.roles[self.viewer]:
            return [text("one-night-recap-right", name=name, role=truth)]
        return [text("one-night-recap-wrong", name=name, belief=both_names(text, belief), role=truth)]

    def _step_on(self) -> None:
        last_part = self._part + 1 >= len(self._parts())
        self._at, self._part = (self._at + 1, 0) if last_part else (self._at, self._part + 1)
        self._screen.rebuild()

    def _step_back(self) -> None:
        self._at, self._part = (self._at, self._part - 1) if self._part else (self._at - 1, 0)
        self._screen.rebuild()

    def _view_as(self, viewer: Seat | None) -> None:
        self.viewer, self._story = viewer, tell_story(self._screen.view.events, viewer)
        self._at = self._was_at = self._part = 0
        self._screen.rebuild()
        self._screen.focus_on("next")
