"""Splits the seeds of a slow seeded test between `scripts/test` and `scripts/test_long`."""

import pytest


def seeds(count, *, quick):
    return [pytest.param(seed, marks=[pytest.mark.long] * (seed >= quick)) for seed in range(count)]
