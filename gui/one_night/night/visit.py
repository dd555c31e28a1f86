"""A player's private turn: their card and what they know on the left, the table as they sit at it on the right."""

from collections.abc import Iterable
from dataclasses import replace

from engine.core.events import Event
from engine.core.visits import Hunch
from engine.one_night import events
from engine.one_night.events import Deed
from engine.one_night.night.draws import variants_of
from engine.one_night.night.laps import first_lap_of, plan_for
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import OneNightSetup, role_name
from engine.one_night.story import belief_of, deeds_in_wake_order, night_role_of, tell_story
from gui.kit.drawing.card_art import CardFace
from gui.kit.motion import Cue, Flip
from gui.kit.theme import Size
from gui.one_night.art import goal_of, role_colour, role_face, team_colour, team_name
from gui.one_night.fitting import as_many_as_fit
from gui.one_night.night.board import badges_at, card_at
from gui.one_night.words import deed_sentence, variant_sentence
from gui.table.actions import LOOK_AGAIN
from gui.table.secrets.screen import PICK
from gui.table.secrets.visit import FOOT_NEWS, Place, RoleVisit, VisitContent

_PLAIN_GOALS = (Team.VILLAGE, Team.WEREWOLF, Team.VAMPIRE, Team.ALIEN, "tanner")


class NightVisit(RoleVisit[OneNightSetup, Phase]):
    """A player's private screen, at night or for a secret vote."""

    def content(self) -> VisitContent:
        text, view, centre = self.text, self.view, self.view.setup.centre
        deeds, story = deeds_in_wake_order(view.events), tell_story(view.events, self.seat)
        places = {}
        for place in view.setup.places:
            role, badges = story.at_dawn.get(place), badges_at(text, view, self.players, place, deeds, story.marks)
            places[place] = Place(card_at(text, self.players, place, role, badges), role or "")
        (card, rule, page), (prompt, detail) = self._own_card(), self._prompt()
        words = [word for word in (self.choice.options if self.choice else ()) if word not in (None, *places)]
        return VisitContent(
            card=card,
            rule=rule,
            rule_page=page,
            notes=self._notes(deeds),
            prompt=prompt,
            detail=detail,
            seats=[places[seat] for seat in range(len(self.players))],
            centre={place: places[place] for place in centre},
            words=[(word, text(f"one-night-word-{word}")) for word in words],
            foot=self._news(),
            foot_is_news=True,
            decline=self._decline(),
        )

    def cues(self, event: Event) -> Iterable[Cue]:
        return [Flip(f"{PICK}{event.place}")] if isinstance(event, events.Looked) else []

    def _decline(self) -> str | None:
        if isinstance(self.choice, NightPick) and any(item is not None for item in self.choice.earlier):
            return self.text("one-night-pick-no-more")
        return "" if self.turn.visit.purpose == "vote" else None

    def _news(self) -> str:
        """The latest of what the seat has been shown in this visit."""
        told = self.view.events[self.turn.events_before :]
        news = [
            event for event in told if isinstance(event, events.Fact | events.Became | events.Marked | events.Shifted)
        ]
        latest = list(dict.fromkeys(map(self._sentence, reversed(news))))
        style, room = FOOT_NEWS.but(least=Size.CAPTION), self.foot_box().size()
        if as_many_as_fit(latest, style, room) == len(latest):
            return " ".join(reversed(latest))
        more = self.text("one-night-see-the-notes")
        count = as_many_as_fit([more, *latest], style, room) - 1
        return " ".join([*reversed(latest[:count]), more])

    def _sentence(self, deed: Deed) -> str:
        return deed_sentence(self.text, self.players, deed, to_the_doer=True)

    def _own_card(self) -> tuple[CardFace | None, str, str]:
        """The card, its rule with the goal that the seat knows it has, and the page of the rule book."""
        text, dealt, role = self.text, self.view.last(events.Dealt), night_role_of(self.view.events)
        if dealt is None or role is None:
            return None, "", ""
        belief, face = belief_of(self.view.events, self.seat), role_face(text, dealt.role, with_team=True)
        now = belief.role or role
        if belief.team in (Team.VAMPIRE, Team.ALIEN) and belief.team != ROLES[now].team:  # Bitten, or snatched.
            face = replace(face, colour=team_colour(belief.team), footnote=text(team_name(belief.team)))
            goal = text(f"one-night-rule-goal-{belief.team}")
        else:
            goal = self._goal(now, is_new=now != role)
            if now != dealt.role:
                face = replace(face, colour=role_colour(now), footnote=f"→ {role_face(text, now).name}")
        return face, f"{text(f'one-night-rule-{role}')}\n{goal}", now

    def _goal(self, role: str, *, is_new: bool) -> str:
        """A goal of a role's own makes sense only after that role's rule, so for a new role it is just named."""
        text, team = self.text, ROLES[role].team
        is_plain = team in _PLAIN_GOALS and not text.has(f"one-night-rule-goal-of-{role}")
        if is_plain and team == Team.VILLAGE and self.view.setup.has_only_wolves:
            return text("one-night-rule-goal-village-of-wolves")
        if is_new and not is_plain:
            return text("one-night-rule-goal-changed", role=role_name(role))
        return goal_of(text, role)

    def _notes(self, deeds: list[Deed]) -> list[str]:
        role = night_role_of(self.view.events)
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
