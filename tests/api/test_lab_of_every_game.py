"""House rules in the labs of the games other than Red Tide, on made-up charts."""

import bqplot
import pytest

from assistant import house_rules, lab
from assistant.games import find_game
from assistant.store.user_data.user_data import UserData
from assistant.widgets import chart
from tests.api.test_lab_house_rules import inside, words
from tests.dashboard_driver import Screen
from tests.iron_tide import made_up as iron_tide
from tests.tac_air import made_up as tac_air

# For each game: its attacking side, an attack, and the taps that enter that attack in the Lab view.
GAMES = {
    "iron-tide": (
        "German",
        iron_tide.attack(8, 4, terrain=["rough"]),
        ["Attack 8", "Defence 4", "Rough"],
    ),
    "red-storm-rising": (
        "Pact",
        {"side": "pact", "rating": 4, "defender_rating": 3},
        ["Attacker 4", "Defender 3"],
    ),
    "tac-air": (
        "Pact",
        {"side": "pact", "attackers": [{"a": 6}], "defenders": [{"b": 4}]},
        ["Attack 6", "Defence 4"],
    ),
}


@pytest.fixture(autouse=True)
def charts(database):
    for each in (*iron_tide.CHARTS.values(), *tac_air.CHARTED.charts.values()):
        UserData(database).charts.enter(each.form, each.entered)


@pytest.mark.parametrize("game", GAMES)
def test_python_and_the_view_agree_on_a_house_rule(game, database):
    side, attack, taps = GAMES[game]
    rules = house_rules(game, "Loaded dice", dice={side: {"modifier": -2}})
    table = lab.before_and_after(game, attack, house_rules=rules)
    before, after, _ = table.loc["defender_steps"]
    assert before != after
    measure, option = find_game(game).lab.measures["defender_steps"], find_game(game).options[-1]
    axes = {"dice": {side: {"modifier": [0, -2]}}, option: [getattr(find_game(game).start.options, option)]}
    grid = lab.sweep(game, attack, measure="defender_steps", **axes)
    assert grid.to_numpy().tolist() == [[before, after]]
    assert measure in words(chart(grid)).replace("&#x27;", "'")
    assert measure in inside(chart(table), bqplot.Figure)[-1].marks[0].x

    screen = Screen(database, game)
    screen.tap("Lab", *taps)
    screen.choose("Rules to study", "House rules: Loaded dice")
    assert f"{measure} {before:.2f} {after:.2f}" in screen.text("card")
    screen.tap("Sweep page")
    screen.choose("Down", "House rules: each set")
    screen.choose("Across", "House rule: Dice for an attack")
    assert "Loaded dice" in screen.text("heat")


def test_a_terrain_chart_of_one_column_is_told_from_the_terrain():
    attack = GAMES["red-storm-rising"][1] | {"terrain": ["forest"]}
    grid = lab.sweep("red-storm-rising", attack, measure="column", terrain={"forest": [0, -2]}, rating=[4])
    assert grid.loc[4].to_dict() == {0: "rating 4", -2: "rating 2"}
