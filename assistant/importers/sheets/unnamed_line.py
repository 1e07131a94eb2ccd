"""A results table as many are printed: one line of odds over the results, with no terrain beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.core.charts import ChartForm, Odds, whole_number
from assistant.core.errors import BadInput
from assistant.core.sheets.cells import MOST_ABOVE, CellText, Worksheet, word
from assistant.core.words import listed

_CORNER_WORDS = {"die", "dice", "roll", "rolls", "dr", "2d6", "odds", "ratio", "combat", "line", "or"}


class UnnamedLine(BadInput):
    """Asks which terrain a line of odds is for. A page can offer `terrains`, and go on with `named`."""

    def __init__(self, terrains: list[str], sheet: Worksheet, row: int, corner: int) -> None:
        question = f"which terrain are the odds in row {row + 1} for?"
        super().__init__("", f"{question} Put {listed(terrains, 'or')} in the cell before them")
        self.terrains, self._sheet, self._row, self._corner = terrains, sheet, row, corner

    def named(self, terrain: str) -> list[Worksheet]:
        """Returns the worksheet with the terrain in its corner. A corner of -1 was lost in a paste."""
        rows = list(self._sheet.rows)
        line = rows[self._row]
        rows[self._row] = [*line[: max(self._corner, 0)], CellText(terrain), *line[self._corner + 1 :]]
        return [replace(self._sheet, rows=rows)]


def unnamed_line(form: ChartForm, sheets: Sequence[Worksheet]) -> UnnamedLine | None:
    """Returns the question to ask, if the chart has a line for each terrain and the sheet names none."""
    terrains = [row for row, content in form.by_row.items() if isinstance(content, Odds)]
    known = set(map(word, terrains))
    if not terrains or any(word(cell) in known for each in sheets for cell in _filled_cells(each)):
        return None
    for sheet in sheets:
        for number, row in enumerate(sheet.rows[:MOST_ABOVE]):
            filled = [at for at, cell in enumerate(row) if cell]
            if filled and set(word(row[filled[0]]).split() or ["?"]) <= _CORNER_WORDS:
                del filled[0]
            if filled[1:] and all(_is_odds(row[at]) for at in filled):
                return UnnamedLine(terrains, sheet, number, filled[0] - 1)
            if filled and whole_number(row[filled[0]]) is not None:  # the results have begun
                break
    return None


def _filled_cells(sheet: Worksheet) -> Iterator[CellText]:
    return (cell for row in sheet.rows[:MOST_ABOVE] for cell in row[:64] if cell)


def _is_odds(text: CellText) -> bool:
    try:
        Odds().read(text)
    except BadInput:
        return text.is_date
    return True
