"""The script and the stylesheets of the screen, which both editions use."""

from pathlib import Path

_SCRIPTS = ("morph", "files", "link", "taps", "screen")
_STYLES = (
    "palette",
    "frame",
    "parts",
    "views",
    "combat",
    "map",
    "learn",
    "own",
    "module",
    "history",
    "chart",
)


def _text(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def script() -> str:
    """Returns the screen's JavaScript, as one module that exports `render`."""
    return "".join(_text(f"scripts/{name}.js") for name in _SCRIPTS)


def stylesheets() -> list[str]:
    """Returns the text of each stylesheet that every game's screen has."""
    return [_text(f"{name}.css") for name in _STYLES]
