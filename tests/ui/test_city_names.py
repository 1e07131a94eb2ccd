"""The names of the cities on the map never overlap, at any zoom."""

from base64 import b64decode
from itertools import combinations
from xml.etree import ElementTree

import pytest

from assistant.boards.file import shipped_board
from assistant.games.red_tide.variants import SOUTH, WEST
from assistant.ui.games.red_tide.map.drawing.terrain import close_names, terrain_picture
from assistant.ui.map import svg
from assistant.ui.map.drawing.names import Name, placed_names, with_names_on_top


def drawn(picture, style):
    """Returns each name of that class, with the left, right, top and bottom of its letters."""
    found = []
    for text in ElementTree.fromstring(b64decode(picture.partition(",")[2])).findall(".//{*}text"):
        if style in text.get("class").split():
            x, y, width, size = (int(text.get(each)) for each in ("x", "y", "textLength", "font-size"))
            found.append((text.text, x - width / 2, x + width / 2, y - 0.8 * size, y + 0.25 * size))
    return found


def collisions(names):
    return [
        (one[0], other[0])
        for one, other in combinations(names, 2)
        if one[1] < other[2] and other[1] < one[2] and one[3] < other[4] and other[3] < one[4]
    ]


@pytest.mark.parametrize("variant", [WEST, SOUTH], ids=lambda variant: variant.name)
def test_every_city_is_named_and_no_names_collide(variant):
    board = shipped_board(variant.board)
    near, far = (drawn(terrain_picture(board), style) for style in ("near", "far"))
    assert (collisions(near), collisions(far)) == ([], [])
    bare = [words.removeprefix("● ").partition(" (")[0] for words, *_ in near]
    assert sorted(bare) == sorted(city.name for city in board.cities)
    assert len(far) > 0.85 * len(near)


def test_a_crowded_name_stands_further_off_with_a_line_to_its_city():
    names = [Name(f"Town <{at}> (100)", (0, 0)) for at in range(9)]
    parts = list(map(str, placed_names(names, 22, "near", further=8)))
    shown = drawn(svg.document("0 0 1 1", "", parts), "near")
    assert ([each[0] for each in shown], collisions(shown)) == ([name.words for name in names], [])
    assert any("leader" in part for part in parts)


def test_a_name_beside_a_counter_is_drawn_over_it_and_clear_of_its_figures():
    board = shipped_board(WEST.board)
    kassel = next(city.hex for city in board.cities if city.name == "Kassel")
    stacks = [kassel, *board.grid.neighbours(kassel).values()]
    on_top = drawn(with_names_on_top(svg.EMPTY, board.grid, close_names(board), stacks), "near")
    assert "Kassel" in [words for words, *_ in on_top]
    assert len(on_top) < 4
    centres = (svg.centre(board.grid, hex) for hex in stacks)
    figures = [("figures", x - 33, x + 33, y + 12, y + 29) for x, y in centres]
    assert collisions([*on_top, *figures]) == []
