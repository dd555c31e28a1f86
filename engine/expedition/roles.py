"""The seven roles: their sides, how they appear, and the cards that they may play."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.messages import Message

VILLAGE, WOLVES = SIDES = ("village", "wolves")
SUCCESS, FAIL = CARDS = ("success", "fail")


@dataclass(frozen=True, slots=True)
class Role:
    """A role's side and the cards that it may play.

    `appears_as` is what the Seer and an amulet are shown. The first card of a list is played on a timeout.
    """

    id: str
    side: str
    appears_as: str
    cards: tuple[str, ...] = (SUCCESS,)
    cards_with_token: tuple[str, ...] = (SUCCESS,)
    in_pack: bool = False


VILLAGER = Role("villager", VILLAGE, VILLAGE)
SEER = Role("seer", VILLAGE, VILLAGE)
WANDERER = Role("wanderer", VILLAGE, WOLVES)
GREENHORN = Role("greenhorn", VILLAGE, VILLAGE, cards_with_token=(FAIL,))
WEREWOLF = Role("werewolf", WOLVES, WOLVES, cards=CARDS, in_pack=True)
MOONLIGHT_WOLF = Role("moonlight-wolf", WOLVES, WOLVES, cards=CARDS)
WITCH = Role("witch", WOLVES, WOLVES, cards=CARDS, cards_with_token=CARDS, in_pack=True)

ROLES: Mapping[str, Role] = {
    role.id: role for role in (VILLAGER, SEER, WANDERER, GREENHORN, WEREWOLF, MOONLIGHT_WOLF, WITCH)
}
BESIDE_THE_SEER = (VILLAGER.id, WANDERER.id, GREENHORN.id)
"""The cards that a table may choose, and that a Red Moon may name."""


def role_name(role_id: str) -> Message:
    return Message(f"expedition-role-{role_id}")
