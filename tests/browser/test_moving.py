"""The taps that a move takes on a phone, where a swipe counts as one."""

import pytest

from tests.browser.driver import PHONES


@pytest.mark.parametrize("phone", PHONES, ids=str)
def test_a_road_march_of_14_hexes_takes_at_most_5_taps(server, players, phone):
    player = players(phone).open(server.url + "?game=red-tide-west&view=combat")
    assert player.taps_for("Move", "Allowance 8", "Enter road", "14 in a row") <= 5
    player.sees(".verdict", "14 hexes: 7 of the allowance spent, 1 unspent")
    player.sees(".verdict", "It can go 2 more hexes by road, or 1 over clear terrain.")
    assert player.misfits() == []
