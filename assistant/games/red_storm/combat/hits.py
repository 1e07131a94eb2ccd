"""A land unit's rating, and the hits that it can take."""

from typing import Annotated

from pydantic import Field

from assistant.core.values import Whole
from assistant.core.words import counted
from assistant.games.red_storm import headings as h
from assistant.wargame.permits import forbidden

ENDURANCE = {1: 0, 2: 0, 3: 1, 4: 2, 5: 2}  # the hits that each printed rating survives

Rating = Annotated[Whole, Field(ge=min(ENDURANCE), le=max(ENDURANCE))]
Hits = Annotated[Whole, Field(ge=0, le=max(ENDURANCE.values()))]


def hits_to_eliminate(rating: int, hits: int) -> int:
    """Returns how many more hits eliminate the unit. Raises `BadInput` if it has too many already."""
    if hits > ENDURANCE[rating]:
        raise forbidden(h.HITS, f"a unit rated {rating} does not survive {counted(hits, 'hit')}")
    return ENDURANCE[rating] - hits + 1


def after_hits(rating: int, hits: int, more: int) -> str:
    """Returns what to do with a unit that has `hits` and takes `more`."""
    if more >= hits_to_eliminate(rating, hits):
        return f"A unit rated {rating} does not survive {counted(hits + more, 'hit')}: remove it"
    return f"Flag it with {counted(hits + more, 'hit')}; it can carry {ENDURANCE[rating]}"
