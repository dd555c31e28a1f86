"""A player's private turn: their card and what they know on the left, the table as they sit at it on the right."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from engine.core.visits import Hunch
from engine.one_night import events
from engine.one_night.events import Deed
from engine.one_night.night.draws import variants_of
from engine.one_night.night.laps import first_lap_of, plan_for
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import OneNightSetup, role_name
from engine.one_night.story import belief_of, deeds_in_wake_order, tell_story
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import BODY, GOLD, HEADING, LEFT, NOTE, TOP_LEFT, Style
from gui.one_night.art import goal_of, has_only_wolves, plain_face, role_colour, role_face, team_colour, team_name
from gui.one_night.fitting import as_many_as_fit, fullest
from gui.one_night.night.board import WARMTH, badges_at, described, lay_the_table, spot_at
from gui.one_night.night.brightness import BADGE_LIGHT, FACE_LIGHT, even_brightness, light_of
from gui.one_night.words import deed_sentence, variant_sentence
from gui.table.secrets.curtain import LOOK_AGAIN
from gui.table.secrets.visit import VisitScreen
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.notes import place_notes
from gui.table.widgets.tokens import row_of

_BOARD = QRectF(356, 132, 900, 496)
_NEWS_BOX = QRectF(364, 628, 474, 84)
_RULE_BOX = QRectF(32, 326, 312, 134)
_RULE = BODY.but(size=18, align=TOP_LEFT, least=15)
_FACT = BODY.but(size=17, align=TOP_LEFT)
_NEWS = BODY.but(size=21, colour=GOLD, bold=True, align=LEFT)
_PLAIN_GOALS = (Team.VILLAGE, Team.WEREWOLF, Team.VAMPIRE, Team.ALIEN, "tanner")


class NightVisit(VisitScreen[OneNightSetup, Phase]):
    """A player's private screen, at night or for a secret vote."""

    def decline_label(self) -> str:
        if self.turn.visit.purpose == "vote":
            return ""
        under_way = isinstance(self.choice, NightPick) and any(item is not None for item in self.choice.earlier)
        return self.text("one-night-pick-no-more") if under_way else super().decline_label()

    def build_secrets(self, area: Area) -> None:
        deeds = deeds_in_wake_order(self.view.events)
        self._light = 0.0
        self._build_own_card(area)
        notes = self._notes(deeds)
        self._light += light_of(" ".join(notes), _FACT, QRectF(0, 0, 280, 170))
        place_notes(area, self.text, notes, QRectF(28, 462, 312, 240), name=f"notes-{len(deeds)}").to_the_end()
        title, detail = self._prompt()
        self._label(area, title, HEADING, QRectF(_BOARD.x(), 54, _BOARD.width(), 42))
        area.label(detail, NOTE, _BOARD.x(), 96, _BOARD.width(), 30)
        self._label(area, self._news(), _NEWS, _NEWS_BOX)
        self._build_board(area, deeds)
        even_brightness(area, self._light)

    def _label(self, area: Area, words: str, style: Style, box: QRectF) -> None:
        area.label(words, style, box.x(), box.y(), box.width(), box.height())
        self._light += light_of(words, style, box)

    def _news(self) -> str:
        """The latest of what the seat has been shown in this visit."""
        told = self.view.events[self.turn.events_before :]
        news = [
            event for event in told if isinstance(event, events.Fact | events.Became | events.Marked | events.Shifted)
        ]
        latest = list(dict.fromkeys(map(self._sentence, reversed(news))))
        if as_many_as_fit(latest, _NEWS, _NEWS_BOX.size()) == len(latest):
            return " ".join(reversed(latest))
        more = self.text("one-night-see-the-notes")
        count = as_many_as_fit([more, *latest], _NEWS, _NEWS_BOX.size()) - 1
        return " ".join([*reversed(latest[:count]), more])

    def _sentence(self, deed: Deed) -> str:
        return deed_sentence(self.text, self.players, deed, to_the_doer=True)

    def _face(self, face: CardFace) -> CardFace:
        return replace(face, colour=self.team_colour(face.colour), warmth=WARMTH)

    def _night_role(self) -> str | None:
        known = self.view.last(events.Copied) or self.view.last(events.Dealt)
        return known.role if known else None

    def _build_own_card(self, area: Area) -> None:
        text, dealt, role = self.text, self.view.last(events.Dealt), self._night_role()
        if dealt is None or role is None:
            area.place(card_picture(None), 88, 60, 192, 262)
            return
        belief, face = belief_of(self.view.events, self.seat), role_face(text, dealt.role, with_team=True)
        now = belief.role or role
        if belief.team in (Team.VAMPIRE, Team.ALIEN) and belief.team != ROLES[now].team:  # Bitten, or snatched.
            face = replace(face, colour=team_colour(belief.team), footnote=text(team_name(belief.team)))
            goal = text(f"one-night-rule-goal-{belief.team}")
        else:
            goal = self._goal(now, is_new=now != role)
            if now != dealt.role:
                face = replace(face, colour=role_colour(now), footnote=f"→ {role_face(text, now).name}")
        on_rule = partial(self.open_rules, now)
        area.place(CardButton("own-card", self._face(face), on_rule, on_rule=on_rule), 88, 60, 192, 262)
        rule = text(f"one-night-rule-{role}")
        self._label(area, fullest([f"{rule}\n{goal}", f"{rule} {goal}"], _RULE, _RULE_BOX.size()), _RULE, _RULE_BOX)

    def _goal(self, role: str, *, is_new: bool) -> str:
        """A goal of a role's own makes sense only after that role's rule, so for a new role it is just named."""
        text, team = self.text, ROLES[role].team
        is_plain = team in _PLAIN_GOALS and not text.has(f"one-night-rule-goal-of-{role}")
        if is_plain and team == Team.VILLAGE and has_only_wolves(self.view.setup):
            return text("one-night-rule-goal-village-of-wolves")
        if is_new and not is_plain:
            return text("one-night-rule-goal-changed", role=role_name(role))
        return goal_of(text, role)

    def _notes(self, deeds: list[Deed]) -> list[str]:
        role = self._night_role()
        own = {variant.key for variant in variants_of([ROLES[role]])} if role else set()
        lines = [self.text(variant_sentence(drawn)) for drawn in self.view.all(events.VariantDrawn) if drawn.key in own]
        if (lap := self._first_lap()) > self.turn.visit.lap and self.turn.visit.purpose == "night":
            lines.append(self.text("one-night-acts-later", lap=lap))
        lines += dict.fromkeys(map(self._sentence, deeds))
        own_votes = [vote for vote in self.view.all(events.Voted) if vote.seat == self.seat]
        lines += [self.text("you-voted", name=self.players[vote.target].name) for vote in own_votes]
        return lines

    def _first_lap(self) -> int:
        """When the dealt role first picks or is shown something, so that a hunch before then is no surprise."""
        dealt, plan = self.view.last(events.Dealt), plan_for(self.view.setup, dict(self.view.all(events.VariantDrawn)))
        return first_lap_of(dealt.role, plan) if dealt else 1

    def _prompt(self) -> tuple[str, str]:
        text, choice, visit = self.text, self.choice, self.turn.visit
        if isinstance(choice, Hunch):
            return text(f"one-night-hunch-{choice.topic}"), text("hunch-about")
        if isinstance(choice, NightPick):
            return text(f"one-night-pick-{choice.prompt}"), text("choose-then-confirm")
        if choice is not None:
            return text("one-night-vote-secret"), text("choose-then-confirm")
        if visit.purpose == LOOK_AGAIN:
            return text("look-again-title"), text("look-again-about")
        if visit.purpose == "vote":
            return text("one-night-vote-cast"), text("one-night-vote-cast-about")
        if visit.purpose in ("deal", "mark-check"):
            return text("one-night-remember"), text("narrator-one-night-called-later")
        later = text("one-night-more-laps" if visit.lap < visit.laps else "one-night-last-lap")
        return text("one-night-remember"), later

    def _build_board(self, area: Area, deeds: list[Deed]) -> None:
        centre, middle = self.view.setup.centre, _BOARD.center()
        boxes = lay_the_table(area, self.view.setup, _BOARD, middle.y() - 104, bottom=self.seat)
        story = tell_story(self.view.events, self.seat)
        just_seen = {event.place for event in self.view.events[self.fresh_from :] if isinstance(event, events.Looked)}
        for place, box in boxes.items():
            role, badges = (
                story.at_dawn.get(place),
                badges_at(self.text, self.view, self.players, place, deeds, story.marks),
            )
            spot = spot_at(self.players, place, self._face(plain_face(role)) if role else None, badges, self.seat)
            self._light += FACE_LIGHT * bool(role) + BADGE_LIGHT * len(badges)
            on_rule = partial(self.open_rules, role) if role else None
            button = self.spot(place, spot, described(self.text, self.players, place, role), on_rule)
            area.place(button, box.x(), box.y(), box.width(), box.height())
            if place in just_seen and self.host.settings.motion:
                button.turn_over()
        options = self.choice.options if self.choice else ()
        words = [word for word in options if isinstance(word, str) and word not in centre]
        for word, x in zip(words, row_of(len(words), 200, middle.x()), strict=True):
            area.place(self.option_button(word, self.text(f"one-night-word-{word}")), x, middle.y() + 56, 200, 58)
