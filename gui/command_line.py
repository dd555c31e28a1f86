"""Reads the command line and runs what it asks for. Each command is loaded only if it is the one asked for."""

import argparse
import builtins
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from engine.core.messages import RefusedError
from engine.games import GAME_IDS
from engine.languages import LANGUAGES
from engine.storage.files import cause_of
from gui.preflight import qt_trouble
from gui.text import Text, terminal_language

_BAD_INPUT = 2


def _common_options(text: Text) -> argparse.ArgumentParser:
    # With no default, a command's parser does not undo a `--lang` that stood before the command.
    parser = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    parser.add_argument("-h", "--help", action="help", help=text("cli-help-help"))
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=text("cli-help-lang"))
    return parser


def _parser(text: Text) -> argparse.ArgumentParser:
    common = [_common_options(text)]
    parser = argparse.ArgumentParser(
        "moontable", description=text("cli-about"), parents=common, add_help=False, allow_abbrev=False
    )
    parser.add_argument("--version", action="store_true", help=text("cli-help-version"))
    parser.add_argument("--fullscreen", action="store_true", help=text("cli-help-fullscreen"))
    commands = parser.add_subparsers(dest="command", title=text("cli-commands"))

    def command(name: str, about: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=about, description=about, parents=common, add_help=False, allow_abbrev=False
        )

    referee = command("referee", text("cli-help-referee"))
    referee.add_argument("file", metavar="FILE", help=text("cli-help-file"))

    odds = command("odds", text("cli-help-odds"))
    odds.add_argument("file", metavar="FILE", help=text("cli-help-file"))

    simulate = command("simulate", text("cli-help-simulate"))
    simulate.add_argument("game", metavar="GAME", type=str.lower, help=", ".join(GAME_IDS))
    simulate.add_argument("--games", metavar="N", type=int, default=1000, help=text("cli-help-games"))
    simulate.add_argument("--seed", metavar="S", type=int, default=0, help=text("cli-help-seed"))
    table = simulate.add_mutually_exclusive_group()
    table.add_argument("--players", metavar="N", type=int, help=text("cli-help-players"))
    table.add_argument("--setup", metavar="JSON", help=text("cli-help-setup"))
    simulate.add_argument("--bots", metavar="A,B,…", help=text("cli-help-bots"))
    simulate.add_argument("--wolf-bots", metavar="NAME", help=text("cli-help-wolf-bots"))
    simulate.add_argument("--jobs", metavar="N", type=int, help=text("cli-help-jobs"))
    simulate.add_argument("--json", action="store_true", help=text("cli-help-json"))

    doctor = command("doctor", text("cli-help-doctor"))
    doctor.add_argument("--files", action="store_true", help=text("cli-help-files"))
    return parser


def _language_asked(arguments: Sequence[str]) -> str | None:
    """Read ahead of the other options, because their help is in that language."""
    parser = argparse.ArgumentParser("moontable", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", type=str.lower, nargs="?")
    language: str | None = parser.parse_known_args(arguments)[0].lang
    return language if language in LANGUAGES else None


def _run(options: argparse.Namespace, language: str | None, text: Text) -> int:
    if options.version:
        print("moontable", version("moontable"))
        return 0
    if options.command in ("referee", "odds", "simulate"):
        from gui.commands import run_referee, run_simulate

        return run_simulate(options, text) if options.command == "simulate" else run_referee(options, text)
    if options.command == "doctor":
        from gui.doctor import run_doctor, run_file_check

        return run_file_check(text) if options.files else run_doctor(text)
    return _open_window(language, text, fullscreen=options.fullscreen)


def _open_window(language: str | None, text: Text, *, fullscreen: bool) -> int:
    if trouble := qt_trouble():
        print(text(trouble), file=sys.stderr)
        return 1
    # For `__feature__`, which we do not use, PySide would read the source of every module imported from here on.
    builtins.__import__ = builtins.__orig_import__  # type: ignore[attr-defined]
    from gui.launch import run_window

    return run_window(language, fullscreen=fullscreen)


def is_a_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def run_command_line(arguments: Sequence[str]) -> int:
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # Looking for them is slow, and one might use the network.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    language = _language_asked(arguments)
    text = Text(language or terminal_language())
    try:
        try:
            return _run(_parser(text).parse_args(arguments), language, text)
        finally:
            print(end="", flush=True)  # At exit, a failure could no longer be worded.
    except RefusedError as error:
        print(f"moontable: {text(error.message)}", file=sys.stderr)
        return _BAD_INPUT
    except OSError as error:
        # Python would complain again while flushing at exit.
        if sys.stdout is not None:  # A program with no console has none.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not is_a_closed_pipe(error):  # The reader has what it wanted, as with `| head`.
            print(f"moontable: {text('cli-stopped', why=cause_of(error))}", file=sys.stderr)
        return 1
