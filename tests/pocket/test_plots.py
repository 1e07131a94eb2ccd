"""The pocket edition's plots."""

import re
from xml.etree.ElementTree import fromstring

import pytest

from assistant.ui.framework.plots import ChancesPlot, PointsPlot
from assistant.ui.pocket.plots import draw


def test_each_bar_is_as_tall_as_its_chance_and_says_it():
    picture = fromstring(str(draw(ChancesPlot(["1", "<2>", "3"], [0, 0.3, 0.9], ["#123"]), "Chances")))
    none, low, high = (int(each.get("height")) for each in picture.iter("rect"))
    assert (none, low / high) == (0, pytest.approx(1 / 3, abs=0.01))
    assert [each.text for each in picture.iter("text")] == ["0%", "1", "30%", "<2>", "90%", "3"]
    assert picture.get("aria-label") == "Chances"


def test_the_tally_meets_the_target_at_its_height_and_stops_at_the_present_turn():
    picture = fromstring(str(draw(PointsPlot({0: 0, 1: -50, 2: 400}, 400, 8, "#123"), "Points")))
    paths = {
        each.get("class"): [*map(int, re.findall(r"\d+", each.get("d")))] for each in picture.iter("path")
    }
    (left, zero, _, below, now, last), (_, target, right) = paths["line"], paths["target"]
    assert below > zero == paths["axis"][1] > last == target
    assert (now - left) / (right - left) == pytest.approx(2 / 8, abs=0.01)
