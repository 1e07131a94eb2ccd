"""A table of a rules file: CSV with a line of headings, and a line for each roll or span of rolls."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from assistant.core.charts import Numbers, Odds
from assistant.core.sheets.cells import Worksheet
from assistant.core.sheets.text import readings


def least_of(heading: str, method: str) -> Fraction:
    """Returns the least ratio, or the least difference, that reaches a column. Raises `BadInput`."""
    bare = heading.strip("≤≥<> ").removesuffix("+")
    return Fraction(Odds().read(bare).replace(":", "/") if method == "odds" else Numbers(-99, 99).read(bare))


def clean_table(given: str | Sequence[Worksheet]) -> str:
    """Returns a pasted table, or the one in a file's sheets, as a rules file's CSV. Raises `BadInput`."""
    sheets = readings(given) if isinstance(given, str) else given
    rows = max(sheets, key=lambda sheet: sum(map(len, sheet.rows))).rows
    return "".join(", ".join(row) + "\n" for row in rows if any(row))


@dataclass(frozen=True, eq=False)
class RollTable:
    columns: tuple[str, ...]  # the headings, as written
    written: tuple[tuple[str, ...], ...]  # each row as written, with its heading first
    rows: dict[int, tuple[str, ...]]  # by roll, from the least to the greatest with no gap

    @classmethod
    def read(cls, text: str) -> "RollTable":
        """Reads a table. Raises `BadInput`, which names the cell."""
        (_, *columns), *written = (
            tuple(map(str.strip, row)) for row in csv.reader(clean_table(text).strip().splitlines())
        )
        rows: dict[int, tuple[str, ...]] = {}
        for heading, *cells in written:
            ends = [int(each) for each in re.findall(r"(?<![0-9])-?[0-9]+", heading)]
            rows |= dict.fromkeys(range(ends[0], ends[-1] + 1), tuple(cells))
        return cls(tuple(columns), tuple(written), rows)

    def row_for(self, total: int) -> int:
        """Returns the roll whose row a total reads: its own, or else the one at the nearer end."""
        return max(min(self.rows), min(max(self.rows), total))

    def least(self, method: str) -> tuple[Fraction, ...]:
        """Returns the least ratio, or the least difference, of each column. Raises `BadInput`."""
        return tuple(least_of(heading, method) for heading in self.columns)
