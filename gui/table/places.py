"""The place where each game is played."""

from gui.kit.drawing.scenes import Scene

_PLACES = {
    "one-night": (Scene.VILLAGE_NIGHT, Scene.VILLAGE_DAY),
    "expedition": (Scene.TRAIL_NIGHT, Scene.TRAIL_DAY),
    "mafia": (Scene.TOWN_NIGHT, Scene.TOWN_DAY),
    "demon-king": (Scene.VOLCANO_NIGHT, Scene.VOLCANO_DAY),
    "hunters-moon": (Scene.CITY_NIGHT, Scene.CITY_DAY),
}


def at_its_place(game_id: str, scene: Scene = Scene.NIGHT) -> Scene:
    """The game's own night for the plain night, and its day for the plain dawn. Any other scene stays."""
    night, day = _PLACES[game_id]
    return {Scene.NIGHT: night, Scene.DAWN: day}.get(scene, scene)
