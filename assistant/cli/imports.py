"""`assistant import`: reads spreadsheets into the user data."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.core.errors import BadInput
from assistant.core.words import counted

if TYPE_CHECKING:
    from assistant.core.sheets.cells import Worksheet
    from assistant.importers.sheets.kinds import ListKind
    from assistant.importers.sheets.proposal import Proposal
    from assistant.store.user_data.user_data import UserData

app = typer.Typer(
    help="Read a CSV file or a workbook into your board, counters or charts.", rich_markup_mode=None
)

File = Annotated[Path, typer.Argument(help="A CSV file or an xlsx workbook.", readable=False)]
GameId = Annotated[str, typer.Option("--game", help="The game's id, such as red-tide-west.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Print what was read, as CSV, and change nothing.")]


@app.command()
def cities(file: File, game: GameId, dry_run: DryRun = False) -> None:
    """Import cities, from columns headed name, hex and vp."""
    _list("cities", file, game, dry_run)


@app.command()
def counters(file: File, game: GameId, dry_run: DryRun = False) -> None:
    """Import Red Tide's counters, from columns headed name, nation, kind, size, front, back, hex and turn."""
    _list("counters", file, game, dry_run)


@app.command()
def terrain(file: File, game: GameId, dry_run: DryRun = False) -> None:
    """Import hexes from columns headed hex and terrain, or hexsides from hex, to, road and across."""
    _list("terrain", file, game, dry_run)


@app.command()
def chart(
    file: File,
    game: GameId,
    dry_run: DryRun = False,
    chart: Annotated[str | None, typer.Option(help="The chart's id, if its headings do not tell.")] = None,
) -> None:
    """Import one of the game's charts, laid out under its own headings."""
    from assistant.importers.sheets import charts
    from assistant.store.asking import owners_shelf

    found = owners_shelf().named(game)
    if not found.charts:
        raise BadInput("", f"{found.title} has no charts to enter")
    named = None if chart is None else charts.chart_named(found, chart)

    def propose(user_data: "UserData", sheets: "list[Worksheet]") -> "Proposal":
        form = named or charts.recognised(found, sheets, file.stem)
        proposal = charts.propose(form, found, user_data, sheets)
        print(f"Read as {form.title} ({form.id}).", file=sys.stderr)
        return proposal

    _import(file, dry_run, propose)


def _list(kind: "ListKind", file: Path, game: str, dry_run: bool) -> None:
    from assistant.importers.sheets.kinds import reader
    from assistant.store.asking import owners_shelf

    found = owners_shelf().named(game)
    propose = reader(found, kind).propose
    _import(file, dry_run, lambda user_data, sheets: propose(found, user_data, sheets))


def _import(file: Path, dry_run: bool, propose: "Callable[[UserData, list[Worksheet]], Proposal]") -> None:
    from assistant.core.sheets.text import encoding_remarks, plain_csv
    from assistant.importers.sheets.files import sheets_in
    from assistant.store.database import Database, data_folder
    from assistant.store.user_data.user_data import UserData

    with closing(Database(data_folder())) as database, _blaming(file):
        proposal = propose(UserData(database), sheets := sheets_in(file))
        if proposal.changes and not dry_run:
            with database.transaction():
                proposal.write()
    for remark in (*(encoding_remarks(sheets) if dry_run else ()), *proposal.remarks):
        print(f"{remark}.", file=sys.stderr)
    summary = f"{counted(len(proposal.rows) - 1, 'row')} read, {counted(len(proposal.changes), 'change')}"
    if dry_run:
        typer.echo(plain_csv(proposal.rows).encode(), nl=False)  # bytes, whatever the console's encoding
        print(f"{summary} to make. Nothing was saved.", file=sys.stderr)
    else:
        print(f"{summary} made.")


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput("", f"could not import {file}: {error}") from None
