"""The charts and the terrain that a practice game carries, in place of the owner's."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from assistant.boards.corrections import Correction, HexsideCorrection
from assistant.core.charts import Chart, ChartForm
from assistant.core.errors import BadInput, quote
from assistant.core.values import Name
from assistant.wargame.game import Event, Outcome

MOST_FACTS = 2000  # cells in one chart, or corrections to the board
Cells = Annotated[tuple[tuple[Name, Name, Name], ...], Field(max_length=MOST_FACTS)]  # row, column and text


@lru_cache(maxsize=256)
def _chart(form: ChartForm, cells: Cells) -> Chart:
    """Returns the same object for the same cells, since charts, and the states that hold them, compare so."""
    return Chart(form, {(row, column): text for row, column, text in cells})


class PracticeBegun(Event):
    """The start of a practice game, with all that is made up for it. A game's subclass adds the counters."""

    kind = "practice"
    title: ClassVar[str]
    board: ClassVar[str]
    forms: ClassVar[tuple[ChartForm, ...]]

    charts: dict[Name, Cells]  # by the form's id
    terrain: tuple[Correction, ...] = Field(max_length=MOST_FACTS)

    @model_validator(mode="after")
    def _check_charts(self) -> Self:
        if unknown := self.charts.keys() - {form.id for form in self.forms}:
            raise BadInput("charts", f"this game has no chart {quote(min(unknown))}")
        for chart in self._made_up():
            form = chart.form
            for cell, text in chart.entered.items():
                if cell[0] not in form.rows or cell[1] not in form.columns or form.read(cell, text) != text:
                    raise BadInput("charts", f"{form.title} cannot hold {quote(text)} at {', '.join(cell)}")
            form.check(chart)
        return self

    def _made_up(self) -> Iterator[Chart]:
        for form in self.forms:
            if form.id in self.charts:
                yield _chart(form, self.charts[form.id])

    def outcome(self, state: Any, context: Any) -> Outcome:
        return Outcome(headline=f"{self.title}. The terrain, the counters and the charts are made up")

    def fold(self, state: Any) -> Any:
        return state.but(
            practice=True,
            made_up_charts={chart.form.id: chart for chart in self._made_up()},
            board_changes={self.board: self.terrain},
        )


def charts_from(texts: Mapping[ChartForm, str]) -> dict[str, Cells]:
    """Reads charts that are written with a line for each row, and | after its heading and between cells."""
    charts = {}
    for form, text in texts.items():
        rows = ([each.strip() for each in line.split("|")] for line in text.strip().splitlines())
        charts[form.id] = tuple(
            (row, column, form.read((row, column), cell))
            for row, *cells in rows
            for column, cell in zip(form.columns, cells, strict=False)
            if cell
        )
    return charts


def road(hexes: str) -> list[HexsideCorrection]:
    """Returns the hexsides of a road through these hexes, which have spaces between them."""
    return [HexsideCorrection(hexes=pair, road=True) for pair in pairwise(hexes.split())]
