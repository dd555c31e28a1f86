"""The voice as the table has set it, and what to tell the table when there is none."""

from collections.abc import Iterable

from gui.kit.audio.speech import NO_LIBRARY, NO_SERVICE
from gui.kit.audio.voice import NO_VOICE, WAKING, Line
from gui.preflight import SOUND_PACKAGES, VOICE_PACKAGES, voice_remedy
from gui.table.actions import Actions
from gui.table.host import Host
from gui.table.narration.script import speaking_seconds, speed_of
from gui.text import LANGUAGE_NAMES, Text

MUTED = "muted"
_READ_ALOUD = "read-aloud"
# A voice may spell out a name in another script, and must not be given up for that.
_SECONDS_FOR_NAMES = 20


def voice_name(host: Host, language: str) -> str:
    """The chosen voice if this machine has it, or else its best."""
    names, chosen = host.voice.voices.get(language) or [""], host.settings.voices.get(language)
    return chosen if chosen in names else names[0]


def say(host: Host, words: str, language: str | None = None, *, spare_seconds: int = 0) -> None:
    settings, language = host.settings, language or host.text.language
    if settings.sound:
        speed, seconds = speed_of(settings.voice_speed), speaking_seconds(words, language, settings) + spare_seconds
        host.voice.say(Line(words, language, voice_name(host, language), speed, settings.voice_volume / 100, seconds))


def announce(actions: Actions, news: Iterable[str]) -> None:
    """Say the public news of the screen that a narrated game has just reached. A resumed one has told it already."""
    for words in news if actions.is_narrated and not actions.resumed else ():
        say(actions.host, words, spare_seconds=_SECONDS_FOR_NAMES)


def go_on_as_things_are(actions: Actions) -> None:
    """If there is no voice, the table now knows that, and goes on by the captions."""
    actions.drafts[_READ_ALOUD] = trouble_of(actions.host) is not None


def goes_unheard(actions: Actions) -> bool:
    return trouble_of(actions.host) is not None and not actions.drafts.get(_READ_ALOUD)


def night_sound(host: Host, on: bool) -> None:
    host.voice.night_sound(host.settings.voice_volume / 100 if on and host.settings.sound else 0)


def trouble_of(host: Host, language: str | None = None) -> str | None:
    host.voice.wake()
    return host.voice.trouble(language or host.text.language) if host.settings.sound else MUTED


def trouble_title(text: Text, trouble: str, language: str | None = None) -> str:
    return text(f"narrator-trouble-{trouble}", language=LANGUAGE_NAMES[language or text.language])


def remedy(text: Text, trouble: str) -> str:
    if trouble == WAKING:
        return ""
    if trouble in (NO_VOICE, NO_SERVICE, NO_LIBRARY):
        words = text(voice_remedy(SOUND_PACKAGES if trouble == NO_LIBRARY else VOICE_PACKAGES))
        return words.replace(" sudo ", "\nsudo ")  # A command that wraps at a hyphen is typed wrongly.
    return text(f"narrator-remedy-{trouble}")
