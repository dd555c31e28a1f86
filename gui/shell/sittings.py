"""Puts a game on the stage: a new one, a resumed one, a practice or one from the history."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.game import Setup
from engine.core.messages import Message
from engine.storage.roster import ANIMALS, Player
from engine.storage.saves import SavedGame
from gui.kit.pressable import Action
from gui.shell.games import load_ui
from gui.table.host import Host
from gui.table.secrets.curtain import MIRROR_WARNING
from gui.table.sitting import Recollection, Sitting
from gui.table.stage import Stage


class Sittings:
    """At most one is open at a time, and the laptop stays awake meanwhile."""

    def __init__(self, host: Host, keep_awake: Callable[[bool], None], drop_notices: Action) -> None:
        self.current: Sitting | None = None
        self.stage: Stage | None = None
        self._host = host
        self._keep_awake = keep_awake
        self._drop_notices = drop_notices
        self._warning_stage: Stage | None = None
        self._warned_of_mirrors = False

    def start(self, game_id: str, setup: Setup, players: Sequence[Player]) -> None:
        self.play(SavedGame.begin(game_id, setup, players, self._host.clock.date()))

    def play(self, saved: SavedGame, notices: Sequence[Message] = ()) -> None:
        host = self._host
        match = saved.resume(host.chance())
        if match.dropped_steps:
            host.store.keep_original(saved)
            host.warn(saved.why_steps_dropped(match))
        sitting = Sitting(host, saved, match)
        sitting.save(saved.timer)
        self._note_the_warning()
        self.put_on_stage(sitting, notices if self._warned_of_mirrors else [*notices, MIRROR_WARNING])
        self._warning_stage = self.stage

    def redeal(self, saved: SavedGame) -> None:
        host, players = self._host, [seated.player() for seated in saved.players]
        fresh = SavedGame.begin(saved.game, saved.checked_setup(), players, host.clock.date())
        self._replace(saved, fresh, [Message("notice-redealt")])
        host.notify(Message("old-deal-dropped"), partial(self._replace, fresh, saved))

    def practise(self, game_id: str) -> None:
        host, (setup, chance) = self._host, load_ui(game_id).practice()
        players = [Player(name=host.text(f"animal-{animal}"), animal=animal) for animal in ANIMALS[: setup.players]]
        saved = SavedGame.begin(game_id, setup, players, host.clock.date())
        self.put_on_stage(Sitting(host, saved, saved.resume(chance), practice=True), [Message("notice-practice")])

    def recall(self, saved: SavedGame, skip: int) -> None:
        """`skip` is the place in the list of games to go back to."""
        self.put_on_stage(Recollection(self._host, saved, partial(self._host.open_history, skip)))

    def put_on_stage(self, sitting: Sitting, notices: Sequence[Message] = ()) -> None:
        if self.stage is not None:
            self.stage.leave()
        self.current, ui = sitting, load_ui(sitting.saved.game)
        self.stage = ui.own_stage(self._host, sitting, notices) or Stage(self._host, ui, sitting, notices)
        self._keep_awake(True)
        self._drop_notices()  # Their Undo would lead out of this game.
        self.stage.present()

    def abandon(self) -> Action | None:
        """Save nothing more of the open game. Gives the way to go on from its last save, if it has one."""
        if (sitting := self.current) is None:
            return None
        sitting.stop_saving()
        return None if sitting.practice or sitting.saved.result else partial(self.play, sitting.saved)

    def leave(self) -> None:
        self._note_the_warning()
        stage, self.stage, self.current = self.stage, None, None
        self._keep_awake(False)
        if stage is not None:
            stage.leave()

    def _note_the_warning(self) -> None:
        """The evening's first real curtain warns of mirrored screens, and no later one does."""
        self._warned_of_mirrors |= self._warning_stage is not None and not self._warning_stage.has_notices
        self._warning_stage = None

    def _replace(self, old: SavedGame, new: SavedGame, notices: Sequence[Message] = ()) -> None:
        self.play(new, notices)
        self._host.store.discard_game(old)
