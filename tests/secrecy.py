"""What an onlooker sees of a match, for every game's secrecy tests."""

from engine.core.audience import PUBLIC


def onlooker_trace(match, rng, until=lambda match: match.question is None):
    """Play at random, noting who holds the laptop for each confirmed click, and the least time of each visit."""
    trace = []
    while not until(match):
        visit = match.view(PUBLIC).visit
        trace.append(visit and (visit.seat, visit.lap, visit.laps, visit.least_seconds))
        match.answer(match.question.random_answer(rng))
    return trace


def seen_by(match, viewer):
    # As text, because events of different kinds can be equal as tuples.
    return repr(match.view(viewer))
