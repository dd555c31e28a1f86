"""The setup of a game in which bots can fill out a table of people."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import SerializerFunctionWrapHandler, model_serializer

from engine.core.audience import Seat
from engine.core.game import Setup
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, parse

BOTS = ("sharp", "naive", "random")


class SetupWithBots(Setup):
    """A setup that says which seats bots have. Its own validator calls `check_bots` once its size is legal."""

    bots: tuple[Id | None, ...] = ()
    """For each seat its bot, or `None` for a person. It is empty at a table of people."""

    def bot_in(self, seat: Seat) -> str | None:
        return self.bots[seat] if self.bots else None

    def with_bots(self, bots: Sequence[str]) -> Self:
        return parse(type(self), dict(self) | {"bots": bots})

    def check_bots(self) -> None:
        if self.bots and len(self.bots) != self.players:
            raise RefusedError(Message("field-wrong", field="bots", value=quoted(self.bots)))
        for bot in self.bots:
            if bot is not None and bot not in BOTS:
                raise RefusedError(Message("cli-unknown-bot", bot=quoted(bot), bots=", ".join(BOTS)))

    @model_serializer(mode="wrap")
    def _bots_last(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """As files have them. pydantic would put a base's field first."""
        return dict(sorted(dump(self).items(), key=lambda item: item[0] == "bots"))
