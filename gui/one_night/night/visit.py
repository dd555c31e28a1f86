"""A player's private turn: their card and what they know on the left, the table as they sit at it on the right."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.core.events import Event
from engine.core.questions import Option, PickOne
from engine.core.visits import Hunch
from engine.one_night import events
from engine.one_night.events import Deed
from engine.one_night.night.asking import NightHunch
from engine.one_night.night.draws import variants_of
from engine.one_night.night.laps import first_lap_of, plan_for
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import OneNightSetup, role_name
from engine.one_night.story import belief_of, deeds_in_wake_order, night_role_of, tell_story
from gui.kit.drawing.card_art import CardFace
from gui.kit.motion import Cue, Flip
from gui.one_night.art import (
    both_names,
    goal_of,
    has_a_teams_goal,
    listed_roles,
    role_colour,
    role_face,
    team_colour,
    team_name,
)
from gui.one_night.night.board import badges_at, card_at
from gui.one_night.words import OneNightView, deed_sentence, variant_sentence
from gui.table.actions import LOOK_AGAIN, Actions
from gui.table.secrets.content import Place, VisitContent
from gui.table.secrets.screen import PICK
from gui.table.secrets.visit import RoleVisit
from gui.table.widgets.role_list import ListedRole

_SHOW_LAP = "show-lap"


class NightVisit(RoleVisit[OneNightSetup, Phase]):
    """A player's private screen, at night or for a secret vote."""

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._asked = view.question

    def present(self, view: OneNightView) -> None:
        answered, self._asked = self._asked, view.question
        if isinstance(answered, NightPick):
            self.do.drafts[_SHOW_LAP] = max(answered.show_lap, self.do.drafts.get(_SHOW_LAP, 0))
        super().present(view)

    def clear_secrets(self) -> None:
        self._asked = None
        super().clear_secrets()

    def content(self) -> VisitContent:
        text, view, centre = self.text, self.view, self.view.setup.centre
        deeds, story = deeds_in_wake_order(view.events), tell_story(view.events, self.seat)
        places = {}
        for place in view.setup.places:
            role, badges = story.at_dawn.get(place), badges_at(text, view, self.players, place, deeds, story.marks)
            places[place] = Place(card_at(text, self.players, place, role, badges), role or "")
        news = [event for event in view.events[self.turn.events_before :] if isinstance(event, events.Deed)]
        seen = dict.fromkeys((deed.place, deed.role) for deed in news if isinstance(deed, events.Looked))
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
            secret=self._secret(news),
            secret_cards=[role_face(text, role) for _, role in seen],
            decline=self._decline(),
        )

    def together(self) -> int:
        question = self.view.question
        return question.together if isinstance(question, NightPick | NightHunch) else 1

    def progress(self) -> tuple[int, int]:
        question = self.view.question
        return question.made if isinstance(question, NightPick | NightHunch) else 0, self.turn.visit.choices

    def question_after(self, picks: Sequence[Option]) -> PickOne:
        question = self.view.question
        assert isinstance(question, NightPick | NightHunch)
        assert question.ahead is not None
        return question.ahead(picks)

    def deck(self) -> Sequence[ListedRole]:
        return listed_roles(self.text, self.view.setup.deck)

    def cues(self, event: Event) -> Iterable[Cue]:
        if not isinstance(event, events.Looked):
            return []
        on_the_cloth = f"card-{event.place}"
        return [Flip(on_the_cloth if on_the_cloth in self.named() else f"{PICK}{event.place}")]

    def _decline(self) -> str:
        has_begun = isinstance(self.choice, NightPick) and any(item is not None for item in self.choice.earlier)
        return self.text("one-night-pick-no-more") if has_begun else ""

    def _secret(self, news: list[Deed]) -> list[str]:
        """What the seat was shown or did in this visit, and the pick whose outcome is still to come."""
        text, visit, dealt = self.text, self.turn.visit, self.view.last(events.Dealt)
        lines = list(dict.fromkeys(map(self._sentence, news)))
        if visit.purpose == "night" and (lap := self.do.drafts.get(_SHOW_LAP, 0)) > visit.lap:
            lines.append(text("one-night-shows-later", lap=lap))
        if lines or dealt is None:
            return lines
        if visit.purpose in (LOOK_AGAIN, "vote"):
            return [self._sentence(deed) for deed in deeds_in_wake_order(self.view.events)]
        if visit.lap > 1:
            return [text("one-night-nothing-new")]
        return [text("one-night-you-were-dealt", role=both_names(text, dealt.role))]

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
            goal = self._goal_of_a_team(belief.team)
        else:
            goal = self._goal(now, is_new=now != role)
            if now != dealt.role:
                face = replace(face, colour=role_colour(now), footnote=f"→ {role_face(text, now).name}")
        return face, f"{text(f'one-night-rule-{role}')}\n{goal}", now

    def _goal(self, role: str, *, is_new: bool) -> str:
        """A goal of a role's own makes sense only after that role's rule, so for a new role it is just named."""
        text, team = self.text, ROLES[role].team
        is_plain = has_a_teams_goal(text, role) or role == "tanner"
        if is_plain and team in tuple(Team):
            return self._goal_of_a_team(team)
        if is_new and not is_plain:
            return text("one-night-rule-goal-changed", role=role_name(role))
        return goal_of(text, role)

    def _goal_of_a_team(self, team: str) -> str:
        """A deck with several kinds of monster may come to an Epic Battle, which asks more of every team."""
        text, monster = self.text, self.view.setup.monster
        if team == Team.VILLAGE:
            return text("one-night-rule-goal-village-hunts", kind=monster)
        goal = text(f"one-night-rule-goal-{team}")
        return f"{goal} {text('one-night-rule-goal-epic')}" if monster == "any" else goal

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
            on_the_table = any(option in self.view.setup.places for option in choice.options)
            how = "choose-then-confirm" if on_the_table else "one-night-choose-below"
            return text(f"one-night-pick-{choice.prompt}"), text(how)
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
