"""The `moontable` command. It imports next to nothing, so that Ctrl+C is in hand before the slow imports begin."""

import gc
import os
import signal
import sys
from collections.abc import Sequence

_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Imports make much that lasts and little garbage."""


def main(arguments: Sequence[str] | None = None) -> int:
    # Not `KeyboardInterrupt`: a library that is being imported turns that into an error of its own.
    # Files are replaced whole, so nothing needs tidying.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from gui.command_line import run_command_line

        return run_command_line(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:  # From a command that does have something to tidy.
        return _INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, usual)


if __name__ == "__main__":
    if sys.argv[1:]:
        from multiprocessing import freeze_support

        freeze_support()  # In the bundle, bots' workers start by running this file again, with arguments.
    if sys.argv[1:] == ["--speech"]:  # So does the narrator, for the process that speaks.
        from gui.kit.audio import speech

        sys.exit(speech.main())
    sys.exit(main())
