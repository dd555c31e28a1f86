"""The moments of a hunt, which take the whole stage for a few seconds: a wound, going berserk, a fall, the kill."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.events import Event
from engine.hunters_moon.events import Changed, Checked, Damaged, Did, Rolled, Saved, Thrown
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.art import sheet_face
from gui.hunters_moon.hunt.art import draw_portrait
from gui.hunters_moon.hunt.words import Sentences
from gui.kit.area import Area, Drawing
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.shapes import draw_art, draw_badge, draw_glow
from gui.kit.forms.fitting import label_fitted
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.theme import BANNER, DISPLAY_BODY, GOLD, GOOD, LEAD, LEFT, MOON, MUTED, TOP_LEFT, VAMPIRE, WARNING, Size
from gui.table.widgets.cards import card_picture

CARD = "moment-card"
SECONDS = 3.5
_LOOKS = {
    "slain": ("skull", GOLD, "win"),
    "dead": ("skull", MUTED, "death"),
    "incapacitated": ("bandage", WARNING, "fail"),
    "wound": ("water", WARNING, "wound"),
    "frenzy": ("emoticon-angry", WARNING, "berserk"),
    "atrophy": ("ghost", VAMPIRE, "berserk"),
    "appears": ("paw", WARNING, "reveal"),
    "arrives": ("account-plus", GOOD, "success"),
}
"""The icon, colour and sound of each kind, the greatest first."""


class StageMoment(NamedTuple):
    """Something that happened to `who`. A wound has its `part`."""

    kind: str
    who: str
    part: str | None = None

    @property
    def sound(self) -> str:
        return _LOOKS[self.kind][2]


def news_between(before: HuntView, after: HuntView) -> list[Event]:
    """The new lines of the log that stand. A beast that play has revealed makes its entrance too."""
    news = [line.event for line in after.log[len(before.log) :] if not line.struck]
    met = {row.sheet.id for row in before.rows if not row.hidden}
    shown = (row.sheet.id for row in after.rows if row.sheet.is_beast and not row.hidden)
    return [*news, *(Did("reveal-foe", who) for who in shown if who not in met)]


def moments_in(tell: Sentences, news: Sequence[Event]) -> list[StageMoment]:
    found = []
    for event in news:
        if isinstance(event, Did) and event.what in ("wound", "arrive", "reveal-foe"):
            kind = {"arrive": "arrives", "reveal-foe": "appears"}.get(event.what, event.what)
            found.append(StageMoment(kind, str(event.who), event.subject))
        elif isinstance(event, Changed) and event.after in _LOOKS:
            is_a_kill = event.after == "dead" and not tell.state.sheet(event.who).is_hunter
            found.append(StageMoment("slain" if is_a_kill else str(event.after), event.who))
    return _greatest_first(found)


def _greatest_first(moments: Sequence[StageMoment]) -> list[StageMoment]:
    return sorted(dict.fromkeys(moments), key=lambda moment: list(_LOOKS).index(moment.kind))


def still_unseen(tell: Sentences, before: HuntView, earlier: Sequence[StageMoment]) -> list[StageMoment]:
    """What waits for the public view where there is no table display: all the moments of the latest action."""
    news = news_between(before, tell.state)
    is_taken_back = any(isinstance(event, Did) and event.what in ("undo", "rewind", "passion") for event in news)
    kept = earlier if before.pending and not is_taken_back else ()
    return _greatest_first([*kept, *moments_in(tell, news)])


def sound_of(news: Sequence[Event]) -> str:
    """That of a step with no moment in it."""
    if any(isinstance(event, Damaged) for event in news):
        return "strike"
    deeds = {event.what for event in news if isinstance(event, Did)}
    rolled = "roll-secret" in deeds or any(isinstance(event, Checked | Rolled | Saved | Thrown) for event in news)
    return "heal" if "heal" in deeds else "dice" * rolled


def _title(tell: Sentences, moment: StageMoment) -> str:
    return tell(f"moment-{moment.kind}", who=tell.who(moment.who), part=tell.name("skill", moment.part))


def place_moment_line(area: Area, room: Box, tell: Sentences, moment: StageMoment) -> None:
    """A moment in one line, for the game master's screen."""
    colour, sheet = _LOOKS[moment.kind][1], tell.state.sheet(moment.who)
    area.panel(room, colour)
    face, words = room.inset(GAP, 2).columns(room.height(), FILL, gap=GAP)
    look = sheet.kind, sheet.portrait
    area.place(Drawing(lambda painter, box: draw_portrait(painter, *look, box.center(), box.height())), face)
    label_fitted(area, _title(tell, moment), LEAD.but(colour=MOON, serif=True, bold=True, align=LEFT), words)


def _about(tell: Sentences, moment: StageMoment) -> str:
    sheet, mvp = tell.state.sheet(moment.who), tell.state.mvp
    if moment.kind == "slain" and mvp and sheet.is_beast:
        return tell("moment-last-blow", who=tell.who(mvp))
    if moment.kind == "wound" and sheet.unusable:
        return tell("put-out", skills=", ".join(tell.name("skill", skill) for skill in sheet.unusable))
    return tell(f"moment-{moment.kind}-about")


def place_moment(area: Area, room: Box, tell: Sentences, moment: StageMoment) -> None:
    (icon, colour, _), sheet = _LOOKS[moment.kind], tell.state.sheet(moment.who)
    picture, words = area.panel(room, colour, 0.9).columns(FILL, FILL * 1.25, gap=MARGIN)
    area.place(Drawing(lambda painter, box: draw_glow(painter, box.center(), box.width(), 1, colour)), picture.fitted())
    card = picture.inset(MARGIN * 1.5).fitted(CARD_RATIO)
    area.place(card_picture(sheet_face(sheet), whose=tell.who(sheet.id), name=CARD), card)
    if moment.kind in ("wound", "slain"):
        area.place(Drawing(lambda painter, box: draw_art(painter, "claw-marks", box, colour)), card.fitted())
    _, badge, title, about, _ = words.inset(MARGIN).rows(FILL * 0.5, FILL, FILL * 2.2, FILL * 1.5, FILL * 0.2)
    emblem = Drawing(lambda painter, box: draw_badge(painter, icon, box.center(), box.height(), colour))
    area.place(emblem, badge.left_part(badge.height()))
    label_fitted(area, _title(tell, moment), BANNER.but(colour=MOON, align=LEFT, least=Size.HEADING), title)
    label_fitted(area, _about(tell, moment), DISPLAY_BODY.but(align=TOP_LEFT), about)
