"""VASSAL's one way of writing a list, which it uses with many separators."""

import re

_HELD = "\ud800"  # stands for an escaped separator; no decoded text holds half of a surrogate pair


def split(text: str, separator: str) -> list[str]:
    """Splits one level of a list. A nested list keeps its own escapes."""
    parts = text.replace("\\" + separator, _HELD).split(separator)
    return [_unquoted(part.replace(_HELD, separator)) for part in parts]


def _unquoted(part: str) -> str:
    return part[1:-1] if len(part) > 1 and part[0] == part[-1] == "'" else part


def item(items: list[str], position: int) -> str:
    """Returns an item, or "" if it is missing, since older versions write fewer items."""
    return items[position] if position < len(items) else ""


def whole(text: str | None, default: int = 0) -> int:
    """Reads a whole number. Like VASSAL, it returns the default for one that it cannot read."""
    return int(text) if text and re.fullmatch(r" *[-+]?[0-9]{1,9} *", text) else default
