"""When the table gets to see a foe or a place."""

from engine.hunters_moon.commands import Reveal
from engine.hunters_moon.play.hunt import Hunt, Transaction
from engine.hunters_moon.refusals import need


def reveal(hunt: Hunt, command: Reveal) -> Transaction:
    for place in command.places:
        hunt.place(place)
    foes = [who for who in dict.fromkeys(command.foes) if hunt.is_hidden(who)]
    places = [place for place in dict.fromkeys(command.places) if place not in hunt.state.revealed_places]
    need(foes or places, "nothing-to-reveal")
    yield None
    for who in foes:
        hunt.did("reveal-foe", who)
    for place in places:
        hunt.did("reveal-place", subject=place)
    hunt.showed_secret = True


def reveal_for_the_phase(hunt: Hunt) -> None:
    """Hunters choose among all places from the drama on, track the beasts, and fight every foe."""
    state = hunt.state
    if state.phase in ("prep", "encounter"):
        return
    hunt.reveal(places=state.places)
    if state.phase != "drama":
        hunt.reveal(foes=(who for who, sheet in state.sheets.items() if sheet.is_beast or state.phase != "tracking"))
