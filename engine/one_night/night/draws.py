"""All that chance decides before the first lap."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from engine.core.chance import Chance
from engine.one_night.role import Role, Step, Variant, Zone
from engine.one_night.setup import OneNightSetup
from engine.one_night.tokens import ARTIFACTS


class Draws(NamedTuple):
    """The outcomes of chance for one night.

    `deal` has a card for every place. A stand-in is drawn whether or not it will be needed.
    """

    deal: tuple[str, ...]
    variants: Mapping[str, str]
    artifacts: tuple[str, ...]
    stand_ins: Mapping[str, str]
    orders: Mapping[str, Sequence[str]] = MappingProxyType({})
    """For each pick that chance makes in a quick night, the options by preference. The first legal one is taken."""


def steps_of(roles: Iterable[Role]) -> list[Step]:
    return sorted({step for role in roles for step in role.steps + role.brings}, key=lambda step: step.wake)


def variants_of(roles: Iterable[Role]) -> list[Variant]:
    roles = list(roles)
    varying: list[Step | Role] = [*steps_of(roles), *roles]
    return list(dict.fromkeys(each.variant for each in varying if each.variant))


def variant_options(setup: OneNightSetup) -> dict[str, list[str]]:
    roles = setup.roles
    return {
        variant.key: [each for each in variant.ids if variant.fit(each, roles, setup.players)]
        for variant in variants_of(roles)
    }


def stand_in_options(setup: OneNightSetup) -> dict[str, list[str]]:
    roles = setup.roles
    return {step.id: list(step.stand_in.options(roles)) for step in steps_of(roles) if step.stand_in}


def gives_artifacts(roles: Iterable[Role]) -> bool:
    return any(Zone.ARTIFACTS in step.changes for role in roles for step in role.steps)


def artifact_pile(setup: OneNightSetup) -> list[str]:
    pile = [artifact.id for artifact in ARTIFACTS.values() if setup.bonus_artifacts or not artifact.bonus]
    return pile if gives_artifacts(setup.roles) else []


def draw(setup: OneNightSetup, chance: Chance) -> Draws:
    deal, pile = chance.shuffle("deal", setup.deck), artifact_pile(setup)
    return Draws(
        deal=(*deal, *setup.extra_cards),
        variants={key: chance.choose(f"variant/{key}", ids) for key, ids in variant_options(setup).items()},
        artifacts=tuple(chance.shuffle("artifacts", pile)) if pile else (),
        stand_ins={key: chance.choose(f"stand-in/{key}", ids) for key, ids in stand_in_options(setup).items()},
    )
