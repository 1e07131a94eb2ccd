"""A table of a rules file: CSV with a line of headings, and a line for each roll or span of rolls."""

import csv
import re
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class RollTable:
    columns: tuple[str, ...]  # the headings, as written
    written: tuple[tuple[str, ...], ...]  # each row as written, with its heading first
    rows: dict[int, tuple[str, ...]]  # by roll, from the least to the greatest with no gap

    @classmethod
    def read(cls, text: str) -> "RollTable":
        """Reads a table. Raises `BadInput`, which names the cell."""
        (_, *columns), *written = (
            tuple(map(str.strip, row)) for row in csv.reader(text.strip().splitlines())
        )
        rows: dict[int, tuple[str, ...]] = {}
        for heading, *cells in written:
            ends = [int(each) for each in re.findall(r"(?<![0-9])-?[0-9]+", heading)]
            rows |= dict.fromkeys(range(ends[0], ends[-1] + 1), tuple(cells))
        return cls(tuple(columns), tuple(written), rows)

    def row_for(self, total: int) -> int:
        """Returns the roll whose row a total reads: its own, or else the one at the nearer end."""
        return max(min(self.rows), min(max(self.rows), total))
