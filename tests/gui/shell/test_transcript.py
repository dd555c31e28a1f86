"""What the shell's screens say."""

from tests.gui.shell.tours import tour_the_shell
from tests.gui.transcripts import check_transcript


def tour_without_the_rule_pages(app, names, look):
    """The rule book's pages would only repeat the translation files, so one stands for all."""
    tour_the_shell(
        app, names, lambda name: look(name) if not name.startswith("rules-") or name.endswith("-Keys") else None
    )


def test_the_shell_says_what_its_transcript_says(launch):
    check_transcript(launch("en"), tour_without_the_rule_pages, "shell")
