"""What the Combat and Tables views both draw: a table of a rules file, and the frame around their dice."""

from collections.abc import Callable
from itertools import groupby

from htpy import Node, div

from assistant.core.dice import Dice
from assistant.core.words import number
from assistant.games.added.tables import RollTable
from assistant.ui.games.added.combat.keypad import first_keys
from assistant.ui.views.combat.display import code, results_grid

_SIX_ACROSS = range(8, 12)  # the numbers of faces that fill two rows of six, with "Roll for us"


def table_grid(
    table: RollTable, column: int | None, total: int | None, hurts: Callable[[str], str] = lambda _: "neither"
) -> Node:
    """Draws a table, with rolls that read alike in one row, and the cell of a modified roll marked."""
    rows, rolled = {}, None
    for cells, alike in groupby(table.rows, table.rows.__getitem__):
        rolls = list(alike)
        dash = " to " if rolls[0] < 0 else "–"
        heading = dash.join(map(number, dict.fromkeys((rolls[0], rolls[-1]))))
        rows[heading] = [(code(cell), hurts(cell)) for cell in cells]
        if total is not None and table.row_for(total) in rolls:
            rolled = heading
    grid = results_grid(table.columns, rows, column, rolled)
    return div(".sideways", role="group", aria_label="The table", tabindex=0)[grid]


def with_room_for(dice: Dice, *children: Node) -> Node:
    """Wraps a form that ends in a bar of these dice, so that 20 faces take three rows on a phone."""
    faces = len(first_keys(dice).faces)
    return div(class_=["from-rules", {"seven-across": faces not in _SIX_ACROSS, "three-rows": faces > 13}])[
        children
    ]
