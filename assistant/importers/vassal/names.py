"""Tidying the names that a module gives its boards, counters and set-ups."""

import unicodedata

from assistant.core.values import LONGEST_NAME


def short(text: str, longest: int = LONGEST_NAME) -> str:
    """Returns the text on one line, cut short enough to be stored as a name."""
    text = unicodedata.normalize("NFC", text[: 4 * longest])
    text = " ".join("".join(each if each.isprintable() else " " for each in text).split())
    return text if len(text) <= longest else text[: longest - 1] + "…"
