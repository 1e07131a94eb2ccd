"""Finds the thing in a rules file that a question names."""

from collections.abc import Collection

from assistant.core.errors import BadInput, quote
from assistant.core.values import did_you_mean
from assistant.core.words import listed, plain

MOST_LISTED = 12


def spelled(name: str, known: Collection[str]) -> str:
    """Returns the name as the file spells it, whatever its case and accents, or else as it is."""
    alike = [] if name in known else [each for each in known if plain(each) == plain(name)]
    return alike[0] if len(alike) == 1 else name


def named(name: str, known: Collection[str], field: str, noun: str) -> str:
    """Returns the name as the file spells it. Raises `BadInput` if the file does not have it."""
    if (found := spelled(name, known)) in known:
        return found
    choices = f"; they have {listed(map(quote, known))}" if 0 < len(known) <= MOST_LISTED else ""
    raise BadInput(field, f"the rules have no {noun} {quote(name)}{did_you_mean(name, known) or choices}")
