"""Two ways to say no: to what cannot be done at all, and to what the game master may allow anyway."""

from engine.core.messages import Message, RefusedError


class AgainstTheRulesError(RefusedError):
    """A refusal that the game master may override. The same command with `anyway` set gets past this refusal."""


def no(why: str, /, **args: int | str | Message) -> Message:
    return Message(f"hunters-moon-no-{why}", **args)


def need(condition: object, why: str, /, **args: int | str | Message) -> None:
    if not condition:
        raise RefusedError(no(why, **args))
