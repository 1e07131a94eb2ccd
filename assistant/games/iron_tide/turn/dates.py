"""The turn track and the scenarios (2.4, 19.0)."""

from typing import Annotated, Literal

from assistant.core.fields import fact
from assistant.core.values import Whole

_DAYS = (*map(str, range(16, 32)), "JAN 1", "JAN 2")
DATES = tuple(f"{day}{half}" for day in _DAYS for half in ("AM", "PM"))
Turn = Annotated[Whole, fact("Turn", "The game turn, from 1 (16AM) to 36 (JAN 2PM).", ge=1, le=len(DATES))]
Scenario = Literal["10-turn", "20-turn", "campaign"]


def date(turn: int) -> str:
    return DATES[turn - 1]


def turn_of(date: str) -> int:
    return DATES.index(date) + 1


def is_morning(turn: int) -> bool:
    return turn % 2 == 1


LAST_TURN: dict[Scenario, int] = {
    "10-turn": turn_of("20PM"),
    "20-turn": turn_of("25PM"),
    "campaign": turn_of("JAN 2PM"),
}
PRACTICE_TURNS = (
    turn_of("18AM"),
    turn_of("18PM"),
)  # those of the practice game, which have few special rules
