"""Parameters for seeded tests, which run a few seeds in `make test` and the rest as slow tests."""

import pytest


def slow(*values, id=None):
    """One set of a test's parameters that runs only with the slow tests."""
    return pytest.param(*values, marks=pytest.mark.slow, id=id)


def slow_but(values, *quick):
    """The values of one parameter, of which all but the `quick` ones are slow."""
    assert set(quick) <= set(values)
    return [value if value in quick else slow(value) for value in values]


def seeds(count, quick):
    """The seeds from 0 up to `count`, of which all but the first `quick` are slow."""
    return [seed if seed < quick else slow(seed) for seed in range(count)]


# For a test that judges a whole batch of drills: 150 seeds in the quick run, and 1,000 others in the slow.
DRILL_SEEDS = [pytest.param(range(1000, 1150), id="150"), slow(range(1000), id="1000")]
