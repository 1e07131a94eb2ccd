"""Live maps, charts and exercises for notebooks. They are plain ipywidgets."""

from assistant.ui.notebooks.charts import chart
from assistant.ui.notebooks.exercises import drill, exercise
from assistant.ui.notebooks.hex_map import hex_map

__all__ = ["chart", "drill", "exercise", "hex_map"]


def __dir__() -> list[str]:
    return __all__
