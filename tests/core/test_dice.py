"""The weights of every kind of dice, against icepool's."""

import icepool
import pytest

from assistant.core.dice import D6, D10, TWO_D6, dice_named


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (dice_named("1d6"), icepool.d6),
        (dice_named("2d6"), 2 @ icepool.d6),
        (dice_named("0-9"), icepool.d10 - 1),
        (dice_named("1-20"), icepool.d20),
        (dice_named("6d4"), 6 @ icepool.d4),
        (D10.several("none", 0), icepool.Die([0])),
        (TWO_D6.several("four", 2), 4 @ icepool.d6),
        (TWO_D6.several("lower", 2, min), icepool.lowest(2 @ icepool.d6, 2 @ icepool.d6)),
        (D6.several("highest", 3, max), icepool.d6.highest(3)),
    ],
)
def test_dice_have_icepools_weights_from_the_lowest_face_to_the_highest(ours, theirs):
    assert list(ours.weights.items()) == list(theirs.items())
