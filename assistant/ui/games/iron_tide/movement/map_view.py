"""The Iron Tide map: its colours and its tools."""

from assistant.games.iron_tide.movement.terrain import GROUNDS
from assistant.games.iron_tide.state import State
from assistant.ui.games.iron_tide.form import Clock
from assistant.ui.games.iron_tide.movement.map_tools import (
    AttackTool,
    BridgeTool,
    ReachTool,
    Sketch,
    SupplyTool,
)
from assistant.ui.map.blank.blank_map import BlankMap
from assistant.ui.map.paint.palette import Paint, Palette
from assistant.ui.play.part import Page

CENTRE = "3035"
_INKS = (
    ("#f3eed8", "·"),
    ("#c3dbb0", "♣"),
    ("#dfc294", "∧"),
    ("#86b47c", "♣♣"),
    ("#d9d0e6", "1"),
    ("#c5dde0", "2"),
)
PALETTE = Palette(
    {ground: Paint(title, *ink) for (ground, title), ink in zip(GROUNDS.items(), _INKS, strict=True)},
    {
        "town": Paint("Town", "#d8d8d8", "▪", replaces="city"),
        "city": Paint("City", "#bdbdbd", "▦", replaces="town"),
        "westwall": Paint("Westwall", "#c9ced3", "▲"),
        "german_edge": Paint("German supply edge", "#c9ced3", "G"),
        "allied_edge": Paint("Allied supply edge", "#d3d9ad", "A"),
    },
    {
        "river": Paint("River", "#4f94cd", ""),
        "bridge": Paint("Bridge", "#8fb7d9", "=", stands_on="river"),
        "ford": Paint("Ford", "#b5d8ec", "≈", stands_on="river"),
    },
)


def map_view(page: Page[State]) -> BlankMap[State]:
    clock, sketch = page.part(Clock), Sketch()
    tools = [*(tool(page, clock, sketch) for tool in (ReachTool, SupplyTool, AttackTool)), BridgeTool(page)]
    return BlankMap(page, PALETTE, CENTRE, tools)
