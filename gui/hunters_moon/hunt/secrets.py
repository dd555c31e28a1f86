"""Behind the curtain: what one hunter has found out. It is given only that hunter's view."""

from functools import partial

from engine.hunters_moon.commands import Reply
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.art import PLACE_EMBLEM
from gui.hunters_moon.hunt.art import SECRET_ICONS
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.sheet.words import item_words
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look, place_buttons
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_badge
from gui.kit.forms.fitting import dotted, label_fitted
from gui.kit.forms.flow import Flow, place_flow, toggled
from gui.kit.forms.rows import Choice
from gui.kit.layout import BAR, FILL, GAP, MARGIN, SIDE
from gui.kit.theme import LEFT, MOON, MUTED, TEXT, TITLE, Size
from gui.table.actions import LOOK_AGAIN
from gui.table.screen import frame_of
from gui.table.secrets.screen import SecretScreen

_WIDTH = 2.75 * SIDE


class SecretsScreen(SecretScreen[HuntSetup, HuntView]):
    """The screen on which one hunter reads what they have just found, or looks again at all that they know."""

    scene = Scene.CITY_NIGHT
    _withheld: tuple[str, ...] = ()

    def build_secrets(self, area: Area) -> None:
        tell, pending, turn = Sentences(self.text, self.view.state), self.view.state.pending, self.do.turn
        looks_again = pending is None or turn is None or turn.visit.purpose == LOOK_AGAIN
        place, fresh = (None, ()) if looks_again or pending is None else (pending.subject, pending.secrets)
        title, (_, body, foot) = tell.name("place", place) or tell("what-you-know"), frame_of(area)
        head, rest = area.panel(body.centred(_WIDTH).inset(0, GAP)).inset(GAP).rows(BAR + MARGIN, FILL, gap=GAP)
        emblem, words = head.columns(head.height(), FILL, gap=2 * GAP)
        area.place(
            Drawing(lambda painter, box: draw_badge(painter, PLACE_EMBLEM, box.center(), box.width())),
            emblem.inset(GAP / 2),
        )
        label_fitted(area, title, TITLE.but(colour=MOON, align=LEFT), words)
        place_flow(area, rest, "secrets", partial(self._fill, tell, place, fresh), title, panel=False)
        if looks_again:
            buttons = [Button("done", self.text("done"), partial(self.do.answer, None), Look.GOLD)]
        else:
            shared = tuple(each for each in fresh if each not in self._withheld)
            share, keep = (
                partial(self.do.answer, each.answer())
                for each in (Reply(choice="share", share=shared), Reply(choice="keep"))
            )
            buttons = [
                Button(
                    "share", tell("share"), share, icon="bullhorn", refusal="" if shared else self.text("choose-first")
                ),
                Button("keep", tell("keep"), keep, Look.GOLD, icon="lock"),
            ]
        place_buttons(area, foot.centred(_WIDTH), *buttons)

    def _fill(self, tell: Sentences, place: str | None, fresh: tuple[str, ...], flow: Flow) -> None:
        if place is None:
            known = [(handout, secret) for handout in tell.state.handouts for secret in handout.known]
            flow.note(tell("know-nothing") * (not known), MUTED, Size.LEAD)
        else:
            known = [(tell.state.handout(place), secret) for secret in fresh]
        carried = {item for row in tell.state.rows for item in row.sheet.items}  # Of others the view has no rules.
        for handout, secret in known:
            flow.note(
                dotted((tell.say(handout.title) * (place is None), tell.name("secret", secret))), MUTED, Size.BODY
            )
            flow.note(tell.say(handout.reading(secret)), TEXT, Size.HEADING if place else Size.LEAD)
            if secret == "prize" and (prize := handout.place.prize) in carried:
                flow.note(item_words(tell.text, tell.state.rules, str(prize)), MUTED, Size.BODY)
            flow.take(2 * GAP)
        ticks = (
            Choice(
                f"tick-{each}",
                tell.name("secret", each),
                partial(self._tick, each),
                icon=SECRET_ICONS[each],
                picked=each not in self._withheld,
            )
            for each in fresh
            if len(fresh) > 1
        )
        flow.chips(ticks, tell("share-which"))

    def _tick(self, secret: str) -> None:
        self._withheld = toggled(self._withheld, secret)
        self.rebuild()
