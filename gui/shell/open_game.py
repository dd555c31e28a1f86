"""Opens a game in the window: a new one, a resumed one, a practice, a guided one or one from the history."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.audience import PUBLIC
from engine.core.game import Setup
from engine.core.messages import Message
from engine.session import FinishedSession, Session
from engine.storage.roster import ANIMALS, Player
from engine.storage.saves import SavedGame
from gui.kit.pressable import Action
from gui.shell.games import load_ui
from gui.table.bot_seats import bots_of, seated_with_bots
from gui.table.controller import GameController
from gui.table.game_screen import GameScreen
from gui.table.host import Host
from gui.table.screen import Screen
from gui.table.secrets.curtain import MIRROR_WARNING


class OpenGame:
    """The game that is open in the window, if there is one. The laptop stays awake meanwhile."""

    def __init__(self, host: Host, keep_awake: Callable[[bool], None], drop_notices: Action) -> None:
        self.session: Session | None = None
        self.controller: GameController | None = None
        self._host = host
        self._keep_awake = keep_awake
        self._drop_notices = drop_notices
        self._warns_of_mirrors: GameController | None = None
        self._warned_of_mirrors = False
        self._guided: GameController | None = None

    def start(self, game_id: str, setup: Setup, players: Sequence[Player]) -> None:
        self.play(SavedGame.begin(game_id, setup, players, self._host.clock.date()))

    def play(self, saved: SavedGame, notices: Sequence[Message] = ()) -> None:
        host, chance = self._host, self._host.chance()
        match = saved.resume(chance)
        if match.dropped_steps:
            host.store.keep_original(saved)
            host.warn(saved.why_steps_dropped(match))
        self._note_the_warning()
        session = Session(saved, match, chance, host.clock.date, host.store.save_game)
        notices = notices if self._warned_of_mirrors or host.has_table_display else [*notices, MIRROR_WARNING]
        self._warns_of_mirrors = GameController(host, load_ui(saved.game), session, notices)
        self._open(session, self._warns_of_mirrors)

    def redeal(self, saved: SavedGame) -> None:
        host, players = self._host, [seated.player() for seated in saved.players]
        fresh = SavedGame.begin(saved.game, saved.checked_setup(), players, host.clock.date())
        self._replace(saved, fresh, [load_ui(saved.game).redeal_notice])
        if self.controller is not None and not self.controller.shows_a_secret:
            host.notify(Message("old-deal-dropped"), partial(self._replace, fresh, saved))

    def practise(self, game_id: str) -> None:
        host, ui = self._host, load_ui(game_id)
        setup, chance = ui.practice()
        players = [Player(name=host.text(f"animal-{animal}"), animal=animal) for animal in ANIMALS[: setup.players]]
        saved = SavedGame.begin(game_id, setup, players, host.clock.date())
        session = Session(saved, saved.resume(chance), chance, host.clock.date)
        for answer in ui.practice_answers:
            session.answer(answer)
        self._open(session, GameController(host, ui, session, [Message("notice-practice")], practice=True))

    def play_guided(self, game_id: str) -> None:
        host, ui, tonight = self._host, load_ui(game_id), self._host.roster.tonight
        guided = ui.guided_game()
        assert guided is not None
        (setup, chance), guest = guided, Player(name=host.text("lesson-guest"), animal=ANIMALS[0])
        players = seated_with_bots(host.text, tonight if len(tonight) == 1 else [guest], bots_of(setup))
        saved = SavedGame.begin(game_id, setup, players, host.clock.date())
        session = Session(saved, saved.resume(chance), chance, host.clock.date)

        def leave() -> None:
            host.open_setup(game_id)
            if session.view(PUBLIC).outcome is None:
                host.notify(Message("lesson-guided-left"), partial(self._open, session, controller))

        controller = self._guided = GameController(host, ui, session, on_leave=leave)
        self._open(session, controller)

    def prompt_for(self, screen: Screen, last: str | None) -> str | None:
        """What the guide says, who said `last` until now. It is `None` outside a guided game."""
        if self.session is None or self.controller is not self._guided:
            return None
        prompt = load_ui(self.session.saved.game).guide(screen) if isinstance(screen, GameScreen) else None
        return self._host.text(prompt) if prompt else last or ""

    def recall(self, saved: SavedGame, skip: int) -> None:
        """`skip` is the place in the list of games to go back to."""
        session, back = FinishedSession(saved), partial(self._host.open_history, skip)
        self._open(session, GameController(self._host, load_ui(saved.game), session, on_leave=back))

    def way_back_to_the_result(self) -> Action | None:
        session, controller = self.session, self.controller
        if session is None or controller is None or session.saved.result is None:
            return None
        return partial(self._open, session, controller)

    def abandon(self) -> Action | None:
        """Save nothing more of the open game. Gives the way to go on from its last save, if it has one."""
        if self.session is None or self.controller is None:
            return None
        self.session.stop_saving()
        saved = self.session.saved
        is_unsaved = self.controller.is_practice or self.controller is self._guided
        return None if is_unsaved or saved.result else partial(self.play, saved)

    def leave(self) -> None:
        self._note_the_warning()
        controller, self.controller, self.session = self.controller, None, None
        self._keep_awake(False)
        if controller is not None:
            controller.leave()

    def _open(self, session: Session, controller: GameController) -> None:
        if self.controller is not None:
            self.controller.leave()
        self.session, self.controller = session, controller
        self._keep_awake(True)
        self._drop_notices()  # Their Undo would lead out of this game.
        controller.start()

    def _note_the_warning(self) -> None:
        """Only the evening's first real curtain warns of mirrored screens, and not if the table display is up."""
        self._warned_of_mirrors |= self._warns_of_mirrors is not None and not self._warns_of_mirrors.notices
        self._warns_of_mirrors = None

    def _replace(self, old: SavedGame, new: SavedGame, notices: Sequence[Message] = ()) -> None:
        self.play(new, notices)
        self._host.store.discard_game(old)
