"""A monkey at the dashboard."""

import json
from random import Random

import pytest

from assistant.games import TITLES
from tests.dashboard_driver import Screen
from tests.seeds import slow, slow_but

TYPED = [
    "",
    "3",
    "12",
    "-4",
    "837",
    "3210",
    "0636",
    "0540 590",
    "9999",
    "99999999999",
    "K",
    "Q",
    "Q15",
    "3:1",
    "Fulda",
    "<i>x</i>",
    "8-8-8",
    "4 4 6 1",
    "x" * 6000,
]


@pytest.mark.parametrize(("seed", "taps"), [slow(0, 350), slow(1, 350), (2, 80)])
@pytest.mark.parametrize("game", slow_but(TITLES, "tac-air"))
def test_random_taps_never_break_it_or_turn_text_into_markup(database, caplog, game, seed, taps):
    random, screen = Random(seed), Screen(database, game)
    on_the_map = game == "red-tide-west" and seed > 0
    if on_the_map:
        screen.tap("Map", "Try the practice game")
    for _ in range(taps):
        if on_the_map and random.random() < 0.3:
            screen.dashboard.page.view = "map"
            screen.tap_hex(random.choice([*screen.state.position.stacks, "0833", "0783", "0834", "0001"]))
        elif screen.dashboard.page.view == "map" and random.random() < 0.5:
            grid = screen.dashboard.context.board.grid
            hex = random.choice(grid.within(grid.hexes[len(grid.hexes) // 2], 2))
            screen.tap_hex(hex, toward=random.choice([None, *grid.neighbours(hex).values()]))
        elements = screen.elements
        assert not any(each.tag == "i" and each.name == "x" for each in elements)
        chips = [each for each in elements if each.attributes.get("class") == "rule"]
        assert [each.name for each in chips if "cite" not in each.parent.attributes.get("class", "")] == []
        groups = {}
        for each in elements:
            usable = each.tag in ("button", "option") and "disabled" not in each.attributes
            if usable or "data-type" in each.attributes:
                action = each.attributes.get("data-type") or each.inherited("data-do")
                groups.setdefault(tuple(json.loads(action)[:2]), []).append(each)
        control = random.choice(random.choice(list(groups.values())))
        if control.tag in ("input", "textarea"):
            screen.send(control, control.attributes["data-type"], random.choice(TYPED))
        elif control.tag == "option":
            screen.send(control, control.inherited("data-do"), json.loads(control.attributes["value"]))
        else:
            screen.press(control)
        assert [record.exc_info for record in caplog.records if record.exc_info] == []
    for leaving in (
        "back_to_now",
        "back_to_shared_game",
    ):  # a new page opens on the main game as it stands
        screen.dashboard.receive({"do": ["history", leaving]})
    if screen.dashboard.open_game.saved:
        assert Screen(database, game).state == screen.state
