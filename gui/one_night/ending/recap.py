"""What really happened, one step at a time: as it was, or as one player saw it."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QSizeF

from engine.core.audience import Seat
from engine.one_night.day.result import mistaken_about_their_team
from engine.one_night.events import PickDrawn, Revealed, StoodIn, Targeted
from engine.one_night.places import Place
from engine.one_night.setup import role_name
from engine.one_night.story import Scene, belief_of, goes_without_saying, tell_story
from engine.one_night.tokens import Mark
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.layout import FILL, Box
from gui.kit.motion import Cue, SlideIn
from gui.kit.theme import BODY, DISPLAY_BODY, FINE_PRINT, GOLD, LINE, TITLE, Style
from gui.one_night.art import both_names, mark_badge, role_colour, step_title, team_colour
from gui.one_night.ending.accounts import fate_badges, final_tokens, turn_over
from gui.one_night.ending.lanes import Ending, Lanes, traces
from gui.one_night.fitting import in_parts
from gui.one_night.table import Village, card_widget
from gui.one_night.words import OneNightScreen, deed_sentence, reading_seconds
from gui.table.round_table.moment import table_page
from gui.table.round_table.sky import place_caption
from gui.table.round_table.table import Arrow, Press, TableParts, place_table
from gui.table.widgets.tokens import Badge
from gui.text import Text

# The laptop's caption holds whatever the table display's does, so both show the same part.
_CAPTION_ROOM = QSizeF(1150, 70)
_PREFIX = "viewer-"
_PAUSE_SECONDS, _TRAVEL_SECONDS = 0.4, 0.8


def _labels(text: Text, card: str, role: str) -> tuple[str, str]:
    """A card that became another role shows both. Where they do not fit, its emblem stands for the card."""
    name = text(role_name(role))
    return (both_names(text, role), name) if card == role else (f"{text(role_name(card))} → {name}", f"→ {name}")


class Recap:
    """The page that steps through the night, on the table or as a chart. It plays by itself if it is asked to."""

    def __init__(self, screen: OneNightScreen, end: Revealed) -> None:
        self.viewer: Seat | None = None
        self._screen, self._end = screen, end
        self._story = tell_story(screen.view.events)
        self._at = self._was_at = self._part = 0
        self.is_a_chart = self._playing = False
        self._next = screen.host.clock.alarm(screen, self._play_on)

    @property
    def is_over(self) -> bool:
        return self._at_dawn and self._part + 1 >= len(self._parts())

    @property
    def _at_dawn(self) -> bool:
        return self._at > len(self._story.scenes)

    @property
    def _scene(self) -> Scene | None:
        return None if self._at_dawn or not self._at else self._story.scenes[self._at - 1]

    def _title(self, text: Text) -> str:
        if self.viewer is None:
            return text("one-night-recap")
        return text("one-night-recap-as", name=self._screen.players[self.viewer].name)

    def title_and_step(self, text: Text) -> str:
        return f"{self._title(text)} · {self._step_name(text)}"

    def _step_name(self, text: Text) -> str:
        if self._scene is None:
            return text("one-night-dawn" if self._at else "one-night-visit-deal")
        return step_title(text, self._scene.step)[0]

    def build(self, area: Area, room: Box, style: Style) -> None:
        screen, parts, on_display = self._screen, self._parts(), area is not self._screen
        self._part = min(self._part, len(parts) - 1)
        caption, caption_style = parts[self._part], DISPLAY_BODY if on_display else BODY
        if self.is_a_chart:
            viewer, chart, line = room.rows(style.height() * (self.viewer is not None), FILL, _CAPTION_ROOM.height())
            if self.viewer is not None:
                area.label(self._title(screen.text), style.but(colour=GOLD, bold=True), viewer)
            area.label(caption, caption_style, line)
            self._build_chart(area, chart, style)
            return

        def add_caption(area: Area, parts: TableParts) -> None:
            place_caption(area, parts, caption, caption_style)

        head, _, room = table_page(screen, area, len(screen.players))
        place_table(area, room, self._village().laid(prefix=_PREFIX), add_caption, on_display=on_display)
        if not on_display:
            step = self._step_name if self.viewer is None else self.title_and_step
            screen.label(step(screen.text), TITLE.but(colour=GOLD, least=FINE_PRINT), head)

    def buttons(self) -> list[Button]:
        text, is_over, plain = self._screen.text, self.is_over, Look.PLAIN
        first = "" if self._at or self._part else text("one-night-recap-first")
        look, last = (plain, text("one-night-recap-last")) if is_over else (Look.GOLD, "")
        play = ("one-night-recap-stop", "pause") if self._playing else ("one-night-recap-play", "play")
        other = ("one-night-recap-table", "cards") if self.is_a_chart else ("one-night-recap-chart", "chart-sankey")
        buttons: list[Button] = [
            IconButton("previous", text("back"), partial(self.step, -1), "chevron-left", plain, refusal=first),
            IconButton("next", text("next"), partial(self.step, 1), "chevron-right", look, refusal=last),
            Button("play", text(play[0]), self._play_or_stop, icon=play[1]),
            IconButton("chart", text(other[0]), self._switch_picture, other[1], plain),
        ]
        if self.viewer is not None:
            truth = text("one-night-recap-truth")
            buttons.append(IconButton(f"{_PREFIX}all", truth, partial(self._view_as, None), "eye", plain))
        return [button.as_harmless() for button in buttons]

    def step(self, by: int) -> None:
        self.stop()
        self._move(by)

    def stop(self) -> None:
        self._playing = False
        self._next.cancel()

    def _village(self) -> Village:
        screen, text, story, scene = self._screen, self._screen.text, self._story, self._scene
        village = Village(screen)
        cards = story.at_dawn if self._at_dawn else scene.cards if scene else story.dealt
        is_the_end = self._at_dawn and self.viewer is None
        for place, role in cards.items():
            if is_the_end:
                turn_over(village, screen, place)
            else:
                village.turn_up(place, role, tagged=True)
        marks = {} if is_the_end else story.marks if self._at_dawn else scene.marks if scene else {}
        signs: list[tuple[Place, Badge]] = [
            (seat, mark_badge(text, mark))
            for seat, mark in marks.items()
            if mark != Mark.CLARITY or self.viewer is not None
        ]
        for deed in scene.deeds if scene else ():
            signs += traces(text, deed) if self.viewer is not None or not goes_without_saying(deed) else ()
            if isinstance(deed, Targeted) and deed.act in ("point", "name"):
                village.arrows.append(Arrow(deed.seat, int(deed.place), GOLD))
            elif isinstance(deed, PickDrawn):
                signs.append((deed.seat, Badge("dice-5", GOLD, text("one-night-badge-drawn"))))
        for place, badge in dict.fromkeys(signs):
            village.badge(place, badge)
        awake = {deed.seat for deed in scene.deeds} if scene else set()
        for place in scene.moves if scene else ():
            village.change(place, picked=True)
        for seat, player in enumerate(screen.players):
            look = partial(self._view_as, None if seat == self.viewer else seat)
            village.put(seat, press=Press(look, tip=text("one-night-recap-as", name=player.name), harmless=True))
            involved = not awake or seat in awake or seat in dict(signs) or (scene is not None and seat in scene.moves)
            village.change(seat, ringed=seat in awake or seat == self.viewer, faded=not involved)
        return village

    def _build_chart(self, area: Area, chart: Box, style: Style) -> None:
        screen = self._screen
        endings = {place: self._ending(place) for place in screen.view.setup.places}
        lanes = area.place(Lanes(screen.text, screen.players, self._story, endings, self._at, style, chart), chart)
        if area is screen:
            if screen.host.settings.motion and self._was_at != self._at:
                lanes.slide_from(self._was_at, screen.host.clock)
            self._was_at = self._at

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

    def _move(self, by: int) -> None:
        if self.is_over if by > 0 else not (self._at or self._part):
            return
        is_a_new_step = not 0 <= self._part + by < len(self._parts())
        self._at, self._part = (self._at + by, 0) if is_a_new_step else (self._at, self._part + by)
        self._playing &= not self.is_over
        self._screen.rebuild()
        if is_a_new_step and by > 0 and not self.is_a_chart:
            self._screen.play(*self._travels())

    def _travels(self) -> Iterator[Cue]:
        for source, target in self._scene.moves.items() if self._scene else ():
            yield SlideIn(card_widget(target, _PREFIX), _PAUSE_SECONDS, card_widget(source, _PREFIX), _TRAVEL_SECONDS)

    def _play_or_stop(self) -> None:
        if self._playing:
            self.stop()
        else:
            self._playing = True
            if self.is_over:
                self._at = self._was_at = self._part = 0
            self._next.set(_TRAVEL_SECONDS)
        self._screen.rebuild()

    def _play_on(self) -> None:
        self._move(1)
        if self._playing:
            self._next.set(reading_seconds(self._parts()[self._part]) + _TRAVEL_SECONDS)

    def _switch_picture(self) -> None:
        self.is_a_chart, self._was_at = not self.is_a_chart, self._at
        self._screen.rebuild()
        self._screen.window().update()

    def _view_as(self, viewer: Seat | None) -> None:
        self.stop()
        self.viewer, self._story = viewer, tell_story(self._screen.view.events, viewer)
        self._at = self._was_at = self._part = 0
        self._screen.rebuild()
        self._screen.focus_on("next")
