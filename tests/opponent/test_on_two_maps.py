"""The computer as an opponent in the combined game, which has two maps."""

from assistant.games.red_tide.compound import Compound
from tests.opponent.red_tide_positions import bare_context, counter, made_up_values, started, units
from tests.opponent.test_on_the_map import on_the_map

COMBINED = "red-tide-combined"


def test_an_order_to_place_civilians_brings_their_map_into_view(database):
    screen, values = (
        on_the_map(database, COMBINED),
        map(made_up_values, bare_context(COMBINED).boards.values()),
    )
    opening = (
        started(COMBINED, step=3),
        *values,
        units((counter("soviet"), "3210"), (counter("us"), "0784")),
    )
    game = screen.dashboard.open_game
    game.start("Made up", Compound(parts=opening))
    screen.dashboard.keep_up()
    screen.tap("Switch to the map of Red Tide South", "Move", "Enter peak", "It says 4")
    screen.tap("Switch to the map of Red Tide West", "Map", "It plays the Pact")
    assert "Treviso (3109) and Venice (3211)" in screen.text("order")
    assert game.context.board.id == "red-tide-south"
