"""The brushes for each of Red Tide's maps, in the colours that the map is drawn in."""

from assistant.boards.corrections import NOTHING
from assistant.games.red_tide.map.facts import LEGENDS
from assistant.games.red_tide.variants import SOUTH
from assistant.ui.games.red_tide.terrain_chips import CROSSING_NAMES
from assistant.ui.map.paint.palette import Paint, Palette

_GROUNDS = {
    "clear": Paint("Clear", "#f3edd2", ""),
    "forest": Paint("Forest", "#b9d3a0", "♣"),
    "hills": Paint("Hills", "#e0c397", "∩"),
    "hills forest": Paint("Wooded hills", "#b3b482", "∩♣"),
    "coastal": Paint("Coastal", "#e2eadb", "~"),
    "coastal forest": Paint("Coastal forest", "#cddfbe", "~♣"),
    "coastal hills": Paint("Coastal hills", "#e1d6b9", "~∩"),
    "coastal hills forest": Paint("Coastal wooded hills", "#cacfae", "~∩♣"),
    "sea": Paint("Sea", "#b4d3e6", "≈"),
}
_IN_THE_SOUTH = {
    "peak": Paint("Peak", "#d5cfd6", "▲"),
    "peak forest": Paint("Wooded peak", "#bcc4b8", "▲♣"),
}
_CROSSINGS = {
    "minor_river": ("#7db6e0", "", None),
    "major_river": ("#17609f", "", None),
    "bridge": ("#8fb7d9", "=", "major_river"),
    "red_arrow": ("#f0a8a2", "↔", NOTHING),
    "impassable": ("#111", "", None),
}
PALETTES: dict[str, Palette] = {
    board: Palette(
        _GROUNDS | (_IN_THE_SOUTH if board == SOUTH.board else {}),
        {},
        {word: Paint(CROSSING_NAMES[word], *_CROSSINGS[word]) for word in legend.crossings},
    )
    for board, legend in LEGENDS.items()
}
