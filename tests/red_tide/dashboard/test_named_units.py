"""The units that the rulebooks name, which start the owner's box."""

import pytest

from assistant.games import find_game
from assistant.games.red_tide.map.counters import Counter
from assistant.games.red_tide.setting_up.named_units import NAMED_UNITS, still_to_enter
from assistant.importers.sheets.counters import read_cells
from assistant.store.asking import context_for
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST

MADE_UP = {"size": "brigade", "front": "4.5.6", "shift": "1", "modifier": "2", "turn": "3"}


def lacking(*owned):
    return {unit.title: left for unit, left in still_to_enter(WEST, owned)}


@pytest.mark.parametrize("board", NAMED_UNITS)
def test_each_unit_is_completed_from_its_counter_and_is_then_no_longer_asked_for(board):
    game, owned = find_game(board), []
    for unit in NAMED_UNITS[board]:
        cells = unit.completed(MADE_UP | {"kind": "fixed-wing" if unit.is_air else "infantry"})
        for _ in range(unit.copies or 0):
            assert unit in [each for each, _ in still_to_enter(board, owned)]
            owned.append(read_cells(game, context_for(game, None), cells).counter)
    assert [unit.title for unit, left in still_to_enter(board, owned) if left] == []


def test_a_counter_that_came_in_another_way_counts_even_with_its_misprinted_hex():
    face = {"attack": 2, "defense": 3, "movement": 6}
    dane = Counter.parse(
        {"nation": "danish", "kind": "mechanized", "size": "brigade", "front": face, "hex": "0653"}
    )
    dutch = Counter.parse({"nation": "dutch", "kind": "armor", "front": face, "turn": 2})
    assert set(lacking()) - set(lacking(dane, dutch)) == {"Danish 1st Mechanized Brigade"}
    assert (lacking(dutch)["Dutch land unit"], lacking(dutch)["Dutch air unit"]) == (3, 4)


def test_a_garrison_asks_only_for_what_the_book_lacks_and_is_set_up_in_berlin(database):
    screen = Screen(database)
    screen.tap("Map", "Counters tool", "Enter US garrison of Berlin in 1523")
    screen.choose("Its kind", "Infantry")
    screen.tap("Add it to your counters")
    assert "read it off the counter" in screen.text("problem")
    screen.choose("Its size", "Brigade")
    screen.tap("Add it to your counters", "Set up 1 counter")
    (unit,) = screen.state.position.stack("1523")
    assert str(unit) == "US infantry brigade (0-1-5)"
    assert "US garrison of Berlin" not in screen.text("option")


def test_a_division_with_like_sides_gets_its_front_as_its_back():
    (unit,) = (each for each in NAMED_UNITS[WEST] if "16th" in each.title)
    assert unit.missing == ["front", "hex", "turn"]
    assert unit.completed({"front": "9-8-7"})["back"] == "9-8-7"
