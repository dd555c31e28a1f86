"""The switch between the table's languages."""

from gui.kit.area import Area
from gui.kit.controls import chips
from gui.table.host import Host
from gui.text import LANGUAGE_NAMES


def language_chips(host: Host) -> Area:
    return chips(
        "language", list(LANGUAGE_NAMES.items()), host.text.language, lambda code: host.change_settings(language=code)
    )
