"""The painting tool, on each kind of board."""

from contextlib import suppress
from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageDraw

from assistant.boards.corrections import CityCorrection, HexCorrection, corrected
from assistant.boards.file import shipped_board
from assistant.boards.tracing import corners, ends, hexes_between, hexsides_between
from assistant.games import find_game
from assistant.importers.pictures import import_picture
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.store.user_data import user_data as owner_module
from assistant.store.user_data.user_data import UserData
from assistant.ui.games.red_tide.map.spec import PALETTES
from assistant.ui.map.paint.strokes import estimated
from tests.dashboard_driver import Screen

WEST, SOUTH = "red-tide-west", "red-tide-south"


def painting(database, game, *taps):
    screen = Screen(database, game)
    screen.tap("Map", "Board tool" if game.startswith("red-tide") else "Terrain tool", *taps)
    return screen


def board(screen):
    return screen.dashboard.context.board


def traced(screen, fact):
    return {
        key: getattr(side, fact) for key, side in board(screen).hexsides.items() if fact in side.confirmed
    }


def by_keyboard(screen, hex, part):
    screen.type("Find a hex or a city", hex)
    screen.tap("Find", f"Tap {hex}", part)


@pytest.mark.parametrize("id", [SOUTH, "iron-tide"])
def test_lines_are_unbroken_and_the_same_from_either_end(id):
    grid, random = shipped_board(id).grid, Random(1)
    for _ in range(20):
        start, end = random.sample(grid.hexes, 2)
        path = hexes_between(grid, start, end)
        assert (path[0], path[-1], len(path)) == (start, end, grid.distance(start, end) + 1)
        assert all(grid.distance(*step) == 1 for step in pairwise(path))
        assert hexes_between(grid, end, start) == path[::-1]
        at, last = (random.choice(corners(grid, hex)) for hex in (start, end))
        sides = hexsides_between(grid, at, last)
        assert hexsides_between(grid, last, at) == sides[::-1]
        for side in sides:
            (at,) = {*ends(grid, side)} - {at}
        assert at == last
        assert len(sides) <= 2 * len(path) + 3


def test_a_road_fills_in_between_taps_and_undo_steps_back_along_it(database):
    screen = painting(database, "tac-air", "Roads page")
    screen.tap_hex("Q10", "Q13", "T13")
    screen.tap("Undo the last")
    screen.tap_hex("Q14", "Q14", "A1")  # the same hex again ends the line
    assert traced(screen, "road") == {f"Q{row}/Q{row + 1}": True for row in range(10, 14)}
    screen.tap("Erase")
    screen.tap_hex("Q8", "Q11")
    assert [key for key, is_road in traced(screen, "road").items() if not is_road] == ["Q10/Q11"]


def test_tracing_confirms_an_estimate_and_clearing_the_rest_spares_it(database):
    screen = painting(database, WEST, "Roads page")
    kept, near, *_ = shipped = estimated(board(screen), "road")
    screen.tap_hex(*kept)
    screen.tap("Clear estimates")
    screen.tap_hex(near[1])
    assert not board(screen).hexside(*near).road
    screen.tap(f"Clear all {len(estimated(board(screen), 'road'))} estimates from the board")
    assert (board(screen).hexside(*kept).road, estimated(board(screen), "road")) == (True, [])
    screen.tap("Undo the last", "Undo the last")
    assert estimated(board(screen), "road") == shipped[1:]


def test_a_river_runs_from_corner_to_corner_and_under_its_bridges(database):
    screen = painting(database, "tac-air", "Rivers page", "Paint bridge")
    screen.tap_hex("Q15", toward="Q14")
    screen.tap("Paint river, no bridge")
    by_keyboard(screen, "Q15", "NW corner")
    by_keyboard(screen, "Q15", "E corner")
    assert traced(screen, "across") == {"Q14/Q15": "bridge", "Q15/R14": "river"}
    screen.tap("Paint bridge")
    by_keyboard(screen, "Q15", "N side")
    assert set(traced(screen, "across").values()) == {"river"}


def test_a_rough_tap_goes_to_the_nearest_corner_or_hexside(database):
    screen = painting(database, "tac-air", "Rivers page")
    east, north = board(screen).grid.centre("Q15")
    for right, up in ((-0.15, 0.2), (0.15, 0.2)):
        screen.dashboard.receive({"do": ["map", "tap_at", east + right, north + up]})
    screen.tap("Paint bridge")
    screen.dashboard.receive({"do": ["map", "tap_at", east, north - 0.15]})
    assert traced(screen, "across") == {"Q14/Q15": "river", "Q15/Q16": "bridge"}


def test_clearing_an_estimated_bridge_leaves_no_gap_in_a_traced_river(database):
    screen = painting(database, WEST, "Rivers page", "Paint major river")
    side = next(
        each for each in estimated(board(screen), "across") if board(screen).hexside(*each).across == "bridge"
    )
    for corner in corners(board(screen).grid, side[0]) * 2:
        screen.dashboard.receive({"do": ["board tool", "trace_to", *corner]})
    assert side in estimated(board(screen), "across")
    screen.tap("Clear estimates")
    screen.tap_hex(side[0])
    assert board(screen).hexside(*side).across == "major_river"


def test_clearing_a_bridge_that_a_traced_river_only_touches_leaves_no_river(database):
    screen = painting(database, WEST, "Rivers page", "Paint major river")
    side = "0131", "0181"
    assert board(screen).hexside(*side).across == "bridge"
    for corner in ends(board(screen).grid, ("0130", "0181")):
        screen.dashboard.receive({"do": ["board tool", "trace_to", *corner]})
    screen.tap("Clear estimates")
    screen.tap_hex(side[0])
    assert board(screen).hexside(*side).across is None


def test_a_city_painted_over_a_town_replaces_it(database):
    screen = painting(database, "iron-tide")
    for brush in ("clear", "town", "westwall", "city"):
        screen.tap(f"Paint {brush}")
        screen.tap_hex("2625")
    assert board(screen).hexes["2625"].terrain == ("clear", "westwall", "city")


def test_a_wooded_coast_can_be_painted_and_stays_a_coast(database):
    screen = painting(database, WEST, "Terrain page", "Paint coastal forest")
    screen.tap_hex("0837")
    assert board(screen).hexes["0837"].terrain == ("coastal", "forest")


def test_each_map_of_the_combined_game_has_its_own_brushes(database):
    screen = painting(database, "red-tide-combined", "Roads page")
    screen.tap_hex("0837")
    screen.tap("Switch to the map of Red Tide South")
    screen.tap_hex("3210")  # no road from the other map
    screen.tap("Terrain page", "Paint wooded peak")
    screen.tap_hex("3210")
    assert UserData(database).corrections(SOUTH) == [HexCorrection(hex="3210", terrain=("peak", "forest"))]


@pytest.mark.parametrize("id", [WEST, SOUTH])
def test_there_is_a_brush_for_every_shipped_terrain(id):
    assert all(PALETTES[id].ground_of(facts.terrain) for facts in shipped_board(id).hexes.values())


def test_painting_in_practice_changes_that_game_alone(database):
    screen = Screen(database)
    screen.tap("Map", "Try the practice game", "Board tool", "Terrain page", "Paint sea", "7 hexes")
    before = board(screen).hexes
    assert "Undo the last" not in [button.name for button in screen.buttons()]
    screen.tap_hex("0120")
    assert sum(facts != before[hex] for hex, facts in board(screen).hexes.items()) == 7
    assert UserData(database).corrections(WEST) == []
    screen.tap("Undo the last")
    assert board(screen).hexes == before


def test_a_board_built_stroke_by_stroke_is_the_board_built_at_once(database):
    game, user_data, other, random = find_game(WEST), UserData(database), UserData(database), Random(3)
    choices = [
        *(HexCorrection(hex="0837", terrain=(each,)) for each in ("sea", "forest")),
        CityCorrection(name="Kassel", vp=7),
        CityCorrection(name="Kassel", removed=True),
        CityCorrection(name="Kassel", hex="0730"),
    ]
    for _ in range(60):
        if random.random() < 0.35 and user_data.count_corrections(WEST):
            other.undo_correction(WEST)
        elif random.random() < 0.2:
            with suppress(ZeroDivisionError), database.transaction():
                other.correct(game, WEST, [HexCorrection(hex="0001", terrain=("hills",))])
                user_data.board(WEST)
                raise ZeroDivisionError
        if random.random() < 0.7:
            other.correct(game, WEST, [random.choice(choices)])
        ours, whole = user_data.board(WEST), corrected(shipped_board(WEST), user_data.corrections(WEST))
        assert (ours.hexes, ours.cities) == (whole.hexes, whole.cities)


def test_a_stroke_does_not_read_the_earlier_ones_again(database, monkeypatch):
    screen = painting(database, "tac-air", "Make every blank hex clear", "Paint woods")
    parse, parsed = owner_module.parse_correction, []
    monkeypatch.setattr(owner_module, "parse_correction", lambda data: parsed.append(data) or parse(data))
    screen.tap_hex("Q15")
    assert [each["hex"] for each in parsed] == ["Q15"]


@pytest.fixture
def suggesting(database):
    """A scan of the north-west of South's board: green on the left, tan on the right, and one blue hex."""
    grid, pictures = shipped_board(SOUTH).grid, Pictures(database)
    west, north = grid.centre("2000")
    at = {
        hex: (20 * (grid.centre(hex)[0] - west + 1), 20 * (north + 1 - grid.centre(hex)[1]))
        for hex in grid.hexes
    }
    pen = ImageDraw.Draw(image := Image.new("RGB", (215, 240)))
    for hex, (x, y) in at.items():
        colour = "blue" if hex == "2505" else "green" if grid.column(hex) < 25 else "tan"
        pen.ellipse((x - 10, y - 10, x + 10, y + 10), colour)
    image.save(file := BytesIO(), "PNG")
    picture = import_picture(pictures, file.getvalue(), lambda *_: None)
    taps = {hex: at[hex] for hex in ("2000", "2900", "2009", "2909")}
    pictures.lay(SOUTH, MapSheet(name="Scan", picture=picture, taps=taps))
    screen = painting(database, SOUTH, "Terrain page", "Suggest the rest")
    assert "at least two terrains" in screen.text("hint")  # the shipped estimates teach it nothing
    for brush, hexes in {"wooded hills": ("2101", "2308"), "clear": ("2702", "2808")}.items():
        screen.tap(f"Paint {brush}")
        screen.tap_hex(*hexes)
    return screen


def test_suggestions_are_stored_only_when_confirmed_and_undone_as_one(suggesting, database):
    user_data = UserData(database)
    assert len(user_data.marked(SOUTH)) == 4
    suggesting.tap("Confirm the sure wooded hills")
    new = [hex for hex, size in user_data.marked(SOUTH).items() if size > 1]
    assert len(new) > 10
    assert {(hex < "2500", user_data.board(SOUTH).hexes[hex].terrain) for hex in new} == {
        (True, ("hills", "forest"))
    }
    suggesting.tap("Undo the last", "Confirm an area", "7 hexes")
    suggesting.tap_hex("2705")
    assert len(user_data.marked(SOUTH)) == 4 + 7


def test_the_doubtful_are_left_out_of_the_sure_and_asked_about(suggesting, database):
    suggesting.press(next(each for each in suggesting.buttons() if "sure suggestion" in each.name))
    marked, shipped = UserData(database).marked(SOUTH), shipped_board(SOUTH)
    assert "2505" not in marked
    # No hex was marked as plain hills, so the picture could not tell whether those estimates are wrong.
    assert not any(shipped.hexes[hex].terrain == ("hills",) for hex, size in marked.items() if size > 1)
    suggesting.press(next(each for each in suggesting.buttons() if "doubtful hex" in each.name))
    asked = suggesting.text("heading").partition("Is ")[2][:4]
    suggesting.tap("It is sea")
    assert (asked in marked, board(suggesting).hexes[asked].terrain) == (False, ("sea",))
    assert f"Is {asked}" not in suggesting.text("heading")


def test_confirming_an_area_keeps_an_estimate_that_the_picture_cannot_tell(suggesting, database):
    hex = next(
        hex
        for hex, facts in shipped_board(SOUTH).hexes.items()
        if facts.terrain == ("hills",) and "2100" < hex < "2900" and hex[2:] < "09"
    )
    suggesting.tap("Confirm an area")
    suggesting.tap_hex(hex)
    assert (hex in UserData(database).marked(SOUTH), board(suggesting).hexes[hex].terrain) == (
        True,
        ("hills",),
    )


def test_suggestions_go_with_their_picture(suggesting, database):
    Pictures(database).remove(SOUTH, "Scan")
    suggesting.tap("Confirm the sure clear")
    assert len(UserData(database).marked(SOUTH)) == 4
