"""Widgets for notebooks.

The live maps, charts and exercises are plain ipywidgets. The combat calculator, the game's map and the score
are Panel widgets, for a cell or for a Panel app.
"""

from assistant.api.widgets import combat_calculator, game_map, score
from assistant.ui.notebooks.charts import chart
from assistant.ui.notebooks.exercises import drill, exercise
from assistant.ui.notebooks.hex_map import hex_map

__all__ = ["chart", "combat_calculator", "drill", "exercise", "game_map", "hex_map", "score"]


def __dir__() -> list[str]:
    return __all__
