"""Seeds the product's own dice, drills and opponent, so that a test goes the same way in every run."""

import os

from assistant.core.dice import CHANCE


def seed_chance():
    """`TEST_SEED` in the environment picks other numbers, to look for faults that these miss."""
    CHANCE.seed(os.environ.get("TEST_SEED", "0"))
