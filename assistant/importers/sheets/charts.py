"""A sheet that holds one of the game's charts: which one it is, and what it would change."""

from collections.abc import Sequence

from assistant.core.charts import Chart, ChartForm
from assistant.core.errors import BadInput, quote
from assistant.core.sheets.cells import Worksheet, word
from assistant.core.words import listed
from assistant.importers.sheets.chart_sheet import chart_rows, has_layout, likeness, read_sheets
from assistant.importers.sheets.proposal import Change, Proposal
from assistant.importers.sheets.unnamed_line import unnamed_line
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game


def chart_named(game: Game, name: str) -> ChartForm:
    """Finds one of the game's charts by its id, the end of its id, or its title."""
    for form in game.charts:
        if word(name) and word(name) in _names(game, form):
            return form
    raise BadInput("chart", f"must be {listed((form.id for form in game.charts), 'or')}, not {quote(name)}")


def _names(game: Game, form: ChartForm) -> set[str]:
    own = " ".join(each for each in form.id.split("-") if each not in game.id.split("-"))
    return {word(form.id), word(form.title), own}


def recognised(game: Game, sheets: Sequence[Worksheet], file_name: str = "") -> ChartForm:
    """Finds the chart that a file holds, by its headings.

    Between charts with the same headings it goes by a title, the worksheet's name or the file's.
    """
    scores = {form: max(likeness(form, sheet) for sheet in sheets) for form in game.charts}
    ranks = {form: (bool(score) and has_layout(form, sheets), score) for form, score in scores.items()}
    if not any(fits for fits, _ in ranks.values()):
        ranks |= {form: (True, 0) for form in game.charts if unnamed_line(form, sheets)}
    forms = [form for form, rank in ranks.items() if rank == max(ranks.values())]
    titles = [file_name, *(sheet.name for sheet in sheets)]
    titles += (cell for sheet in sheets for row in sheet.rows[:5] for cell in row[:3])
    named = [form for form in forms if any(_is_named(game, form, title) for title in titles)]
    if len(named or forms) == 1:
        return (named or forms)[0]
    cause = "fit more than one chart" if any(scores.values()) else "are not those of any chart"
    ids = listed((form.id for form in named or forms), "or")
    raise BadInput("", f"its headings {cause} of {game.title}; name it with --chart {ids}")


def _is_named(game: Game, form: ChartForm, title: str) -> bool:
    return any(f" {name} " in f" {word(title)} " for name in _names(game, form))


def propose(form: ChartForm, game: Game, user_data: UserData, sheets: Sequence[Worksheet]) -> Proposal:
    best = max(sheets, key=lambda sheet: (likeness(form, sheet), _is_named(game, form, sheet.name)))
    cells = read_sheets(form, [sheet for sheet in sheets if sheet.name == best.name])
    before = user_data.charts.chart(form).entered
    after = {**before, **cells}
    form.check(Chart(form, after))
    changes = [
        Change(f"{row}: {column}", before.get((row, column), ""), text)
        for (row, column), text in cells.items()
        if before.get((row, column)) != text
    ]
    others = [quote(sheet.name) for sheet in sheets if sheet.name != best.name]

    remarks = [f"Not read: the worksheet {listed(others)}"] if others else []
    return Proposal(
        chart_rows(Chart(form, cells), whole=False),
        changes,
        remarks,
        lambda: user_data.charts.enter(form, cells),
    )
