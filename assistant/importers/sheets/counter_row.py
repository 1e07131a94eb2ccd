"""A row of a list of counters, with the ways to read its cells that a game's `CounterList` may use."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from assistant.core.charts import dashed
from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.sheets.cells import AS_TEXT, MADE_A_DATE, CellText
from assistant.core.words import listed
from assistant.importers.sheets import values
from assistant.importers.sheets.headed_list import ListRow
from assistant.wargame.game import Context

_EXAMPLE = (10, 8, 6, 4, 2, 1)  # the figures that a refusal shows


@dataclass(frozen=True)
class CounterCells:
    """Implements `CounterRow`, which describes each method."""

    row: ListRow
    context: Context[Any]

    @property
    def is_sound(self) -> bool:
        return self.row.is_sound

    def text(self, column: str) -> str:
        return self.row[column]

    def is_blank(self, column: str) -> bool:
        return values.is_unknown(self.row[column])

    def name(self, column: str) -> str | None:
        return self.row.read(column, values.name, is_text=True)

    def hex(self, column: str) -> Hex | None:
        return self.row.read(column, lambda text: values.hex_on(self.context, text))

    def number(self, column: str, most: int, least: int = 0) -> int | None:
        return self.row.read(column, lambda text: values.number(text, least, most))

    def term(self, column: str, terms: Collection[str], spellings: Mapping[str, str]) -> str | None:
        return self.row.read(column, lambda text: values.term(text, values.spellings(terms, spellings)))

    def figures(self, column: str, most: Mapping[str, int], least: int = 3) -> dict[str, int] | None:
        return self.row.read(column, lambda text: _figures(text, most, min(least, len(most))))

    def blame(self, column: str, problem: str) -> None:
        self.row.blame(column, problem)


def _figures(text: CellText, most: Mapping[str, int], least: int) -> dict[str, int]:
    figures = re.split(r" ?[-.,/ ] ?", dashed(text))
    # No counter is printed with a leading zero, or with a figure like a year.
    if text.is_date or (
        figures[2:] and any(re.fullmatch(r"0[0-9]|(19|20)[0-9]{2}", each) for each in figures)
    ):
        raise BadInput("", f"{MADE_A_DATE}, {quote(text)}; {AS_TEXT}")
    if not least <= len(figures) <= len(most) or not all(each.isdigit() for each in figures):
        names = listed([name.replace("defense", "defence").replace("_", " ") for name in most][:least])
        example = "-".join(str(min(*each)) for each in zip(_EXAMPLE[:least], most.values(), strict=False))
        raise BadInput("", f"must be {names}, such as {example}, not {quote(text)}")
    return {name: values.number(each, 0, most[name]) for name, each in zip(most, figures, strict=False)}
