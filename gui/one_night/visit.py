"""A player's private turn: their card and what they know on the left, the table as they sit at it on the right."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from engine.core.visits import Hunch
from engine.one_night.events import Copied, Dealt, Deed, Looked, Met, Swapped, Voted
from engine.one_night.places import CENTRE, Place
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import deeds_in_wake_order, tell_story
from gui.kit.area import Area, Panel
from gui.kit.card_art import CardFace
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, CAPTION, GOLD, HEADING, LEFT, MUTED, NOTE, TEXT, TOP_LEFT
from gui.kit.typeset import text_height
from gui.one_night.art import EMBLEMS, both_names, goal_of, role_colour, role_face
from gui.one_night.words import centre_letter, deed_sentence, place_name
from gui.table.cards import CardButton, card_picture
from gui.table.curtain import LOOK_AGAIN
from gui.table.ring import Spot, place_table_top, seat_boxes
from gui.table.tokens import Badge, row_of
from gui.table.visit import VisitScreen

BOARD = QRectF(356, 132, 900, 496)
SEAT = QSizeF(152, 120)
_GROUP_EMBLEMS = {"werewolves": EMBLEMS["werewolf"], "masons": EMBLEMS["mason"]}
# Little of a team's colour gets into a private card, so that every role lights a face alike.
_WARMTH = 0.14
_FACT = BODY.but(size=17, align=TOP_LEFT)


class NightVisit(VisitScreen[OneNightSetup, Phase]):
    def decline_label(self) -> str:
        return "" if self.turn.visit.purpose == "vote" else super().decline_label()

    def build_secrets(self, area: Area) -> None:
        deeds = deeds_in_wake_order(self.view.events)
        self._build_own_card(area)
        area.place(Panel(opacity=0.6), 28, 482, 312, 220)
        area.label(self.text("what-you-know"), CAPTION.but(align=LEFT), 42, 488, 284, 28)
        notes = Scroller("notes", 294, partial(self._build_notes, deeds), readable=self.text("what-you-know"))
        area.place(notes, 42, 518, 294, 176).to_the_end()
        title, detail = self._prompt()
        area.label(title, HEADING, BOARD.x(), 54, BOARD.width(), 42)
        area.label(detail, NOTE, BOARD.x(), 96, BOARD.width(), 30)
        news = " ".join(dict.fromkeys(map(self._sentence, self._news())))
        area.label(news, BODY.but(size=21, colour=GOLD, bold=True, align=LEFT, least=14), 364, 628, 474, 84)
        self._build_board(area, deeds)

    def _news(self) -> list[Looked | Met]:
        """What the seat has been shown in this visit."""
        return [event for event in self.view.events[self.turn.events_before :] if isinstance(event, Looked | Met)][-2:]

    def _sentence(self, deed: Deed) -> str:
        return deed_sentence(self.text, self.players, deed, to_the_doer=True)

    def _face(self, face: CardFace) -> CardFace:
        return replace(face, colour=self.team_colour(face.colour), warmth=_WARMTH)

    def _build_own_card(self, area: Area) -> None:
        text, dealt, copied = self.text, self.view.last(Dealt), self.view.last(Copied)
        if dealt is None:
            area.place(card_picture(None), 80, 62, 208, 286)
            return
        role = copied.role if copied else dealt.role
        face = role_face(text, dealt.role, with_team=True)
        if copied:
            face = replace(face, colour=role_colour(role), footnote=f"→ {both_names(text, role)}")
        on_rule = partial(self.open_rules, role)
        area.place(CardButton("own-card", self._face(face), on_rule, on_rule=on_rule), 80, 62, 208, 286)
        rule = f"{text(f'one-night-rule-{role}')} {goal_of(text, role)}"
        area.label(rule, BODY.but(size=18, align=TOP_LEFT), 36, 354, 304, 124)

    def _build_notes(self, deeds: list[Deed], area: Area) -> None:
        lines = [self._sentence(deed) for deed in deeds]
        own_votes = [vote for vote in self.view.all(Voted) if vote.seat == self.seat]
        lines += [self.text("you-voted", name=self.players[vote.target].name) for vote in own_votes]
        y, width = 0.0, area.design.width()
        for line in lines or [self.text("nothing-yet")]:
            height = text_height(line, _FACT, width)
            area.label(line, _FACT.but(colour=TEXT if lines else MUTED), 0, y, width, height + 1)
            y += height + 7

    def _prompt(self) -> tuple[str, str]:
        text, choice, visit = self.text, self.choice, self.turn.visit
        if isinstance(choice, Hunch):
            return text(f"one-night-hunch-{choice.topic}"), text("hunch-about")
        if isinstance(choice, NightPick):
            return text(f"one-night-pick-{choice.topic}-{len(choice.earlier) + 1}"), text("choose-then-confirm")
        if choice is not None:
            return text("one-night-vote-secret"), text("choose-then-confirm")
        if visit.purpose == LOOK_AGAIN:
            return text("look-again-title"), text("look-again-about")
        if visit.purpose == "vote":
            return text("one-night-vote-cast"), text("one-night-vote-cast-about")
        return text("one-night-remember"), text(
            "one-night-more-laps" if visit.lap < visit.laps else "one-night-last-lap"
        )

    def _build_board(self, area: Area, deeds: list[Deed]) -> None:
        place_table_top(area, BOARD, SEAT)
        boxes: dict[Place, QRectF] = dict(enumerate(seat_boxes(len(self.players), BOARD, SEAT, bottom=self.seat)))
        for centre, x in zip(CENTRE, row_of(len(CENTRE), 104, BOARD.center().x()), strict=True):
            boxes[centre] = QRectF(x, BOARD.center().y() - 90, 104, 158)
        known = tell_story(self.view.events, self.seat).at_dawn
        just_seen = {event.place for event in self.view.events[self.fresh_from :] if isinstance(event, Looked)}
        for place, box in boxes.items():
            role, described = known.get(place), place_name(self.text, self.players, place)
            spot = Spot(
                self._label(place),
                self.players[place] if isinstance(place, int) else None,
                face=self._face(CardFace(EMBLEMS[role], role_colour(role))) if role else None,
                badges=self._badges(place, deeds),
                is_viewer=place == self.seat,
            )
            if role:
                button = self.spot(
                    place, spot, f"{described}: {both_names(self.text, role)}", partial(self.open_rules, role)
                )
            else:
                button = self.spot(place, spot, described)
            area.place(button, box.x(), box.y(), box.width(), box.height())
            if place in just_seen and self.host.settings.motion:
                button.turn_over()

    def _label(self, place: Place) -> str:
        return self.players[place].name if isinstance(place, int) else centre_letter(place)

    def _badges(self, place: Place, deeds: list[Deed]) -> list[Badge]:
        badges = []
        if isinstance(self.choice, NightPick) and place in self.choice.earlier:
            badges.append(Badge("check-bold", GOLD))
        for deed in deeds:
            if isinstance(deed, Met) and place in deed.others:
                badges.append(Badge(_GROUP_EMBLEMS[deed.group]))
            elif isinstance(deed, Swapped) and place in (deed.first, deed.second):
                badges.append(Badge("swap-horizontal"))
        return badges
