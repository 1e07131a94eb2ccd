"""Reading the printed game from pictures: its charts, its map and its counters."""

from importlib.util import find_spec

HOW_TO_INSTALL = 'Reading pictures needs the extra "read". In a clone, run: pip install ".[read]"'


def is_installed() -> bool:
    """Whether the extra is there. A page can ask without loading numpy or Pillow."""
    return all(map(find_spec, ("rapidocr", "onnxruntime")))
