"""How a game's counters are written in a spreadsheet, one to a row."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from assistant.core.hexes import Hex
from assistant.core.values import Value


class CounterRow(Protocol):
    """One row of a spreadsheet. A cell that is empty or faulty reads as None, and a fault is noted."""

    @property
    def is_sound(self) -> bool:
        """Whether no fault has been found in the row so far."""

    def text(self, column: str) -> str:
        """Returns the cell as it was typed."""

    def is_blank(self, column: str) -> bool:
        """Whether the cell is empty, or holds only a dash, a question mark or the like."""

    def name(self, column: str) -> str | None:
        """Reads the cell as a counter's designation."""

    def hex(self, column: str) -> Hex | None:
        """Reads the cell as a hex of any of the game's boards."""

    def number(self, column: str, most: int, least: int = 0) -> int | None:
        """Reads the cell as a whole number within these limits."""

    def term(self, column: str, terms: Collection[str], spellings: Mapping[str, str]) -> str | None:
        """Reads the cell as one of the terms. `spellings` has their other forms, with commas between."""

    def figures(self, column: str, most: Mapping[str, int], least: int = 3) -> dict[str, int] | None:
        """Reads a cell such as 10-8-6. `most` names each figure in order, with its greatest value.

        The first `least` of them must be given, or all of them if there are fewer.
        """

    def blame(self, column: str, problem: str) -> None:
        """Notes a fault in the cell."""


@dataclass(frozen=True, eq=False)
class CounterList:
    """A game's columns for counters. The importer adds `name`, `hex`, `map` and `copies` to them."""

    headings: Mapping[str, str]  # each column, with its other names and commas between them
    needed: tuple[str, ...]  # the columns that every list must have
    usual: tuple[str, ...]  # the columns that a tidied list always shows, in order
    rare: tuple[str, ...]  # the columns that it shows only if some counter fills them
    describing: tuple[str, ...]  # the columns that say which counter it is, in spoken order
    correctable: tuple[str, ...]  # the columns that a later list may correct, with the main figures first
    hints: Mapping[str, str]  # what to put in some columns, for the page that offers the template
    read: Callable[[CounterRow], Value | None]  # returns the row's counter, or None if the row is faulty
    cells: Callable[[Value, str], dict[str, str]]  # writes a counter's cells, with this dash between figures
    boxes: Callable[[str], Mapping[str, type[Value]]]  # a board's boxes, each with its type of counter
    most: int  # the most counters that one list may have
    # The terms of other columns than the `choices`, which the counter form offers in a menu:
    menus: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # What is assumed for each needed column that a row with a `side` may leave out, as the owner is told:
    assumed: Mapping[str, str] = field(default_factory=dict)
    printed: Mapping[str, Value] = field(default_factory=dict)  # by name, those that the rulebook prints
    printed_source: str = ""  # where it prints them, and what it leaves out
    # For counters that are read from pictures, whose figures go in the columns `front` and `back`:
    choices: Mapping[str, tuple[str, ...]] = field(
        default_factory=dict
    )  # columns to choose, with their terms
    by_colour: str = ""  # the one of those that a counter's colour tells
    from_print: Callable[[dict[str, str]], dict[str, str]] = dict  # moves printed figures to their columns
