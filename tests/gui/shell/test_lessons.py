"""Every game's lesson, as the table display shows it."""

import pytest
from PySide6.QtGui import QPixmapCache

from gui.kit.area import Area
from gui.shell.games import GAMES, load_ui
from gui.table.display import DisplayWindow
from gui.table.game_ui import PICTURE_WIDTH
from tests.gui.playing import type_sizes


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("language", "second"), [("es", None), ("ko", "en")])
def test_a_lesson_sets_no_words_under_24_px(launch, game, language, second):
    app, display, small = launch(language), DisplayWindow(), {}
    app.host.change_settings(second_language=second)
    app.host.open_lesson(game)
    for number in range(len(load_ui(game).lesson(app.host.text))):
        if number:
            app.click("next")
        display.follow(app.host.on_display)
        picture = next(area for area in display.findChildren(Area) if area.design.width() == PICTURE_WIDTH)
        QPixmapCache.clear()  # A cached card sets no words.
        sizes = {words: size * picture.width() / PICTURE_WIDTH for words, size in type_sizes(picture.grab).items()}
        small |= {words: size for words, size in sizes.items() if size < 24}
    display.deleteLater()

    assert small == {}
