"""The further cases of a slow test, which `scripts/test_long` runs. Every test keeps a case in `scripts/test`."""

import pytest


def long(*values, name=None):
    return pytest.param(*values, marks=pytest.mark.long, id=name)


def seeds(count, *, quick):
    return [*range(quick), *map(long, range(quick, count))]
