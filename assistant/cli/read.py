"""`assistant read`: prints what is in pictures of the printed game, as CSV. It needs no game."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from assistant.core.errors import BadInput

app = typer.Typer(
    help="Read a photo or a scan of a card or of counters, and print CSV.", rich_markup_mode=None
)


@app.command()
def table(
    picture: Annotated[Path, typer.Argument(help="A photo, a scan or a PDF of the card.", readable=False)],
    number: Annotated[
        int,
        typer.Option(
            "--table", min=1, help="Which table, if there are several; 1 is the likeliest results table."
        ),
    ] = 1,
    page: Annotated[int, typer.Option(min=1, help="Which page of a PDF or a TIFF.")] = 1,
) -> None:
    """Print a table, with each row's heading first. Other tables and doubts go to standard error."""
    from assistant.core.sheets.text import printed_csv
    from assistant.importers.pictures import open_picture
    from assistant.importers.reading.print_reader import HOW_TO_INSTALL, is_installed

    if not is_installed():
        raise BadInput("", HOW_TO_INSTALL)
    from assistant.importers.reading.tables.finding import find_tables
    from assistant.importers.reading.tables.reading import read_table

    try:
        found = find_tables(card := open_picture(picture, page))
        if number > len(found):
            raise BadInput("", f"it has no table {number}; the last is {len(found)}")
        for at, each in enumerate(found if len(found) > 1 else [], 1):
            verb = "Reading" if at == number else "Also found"
            print(f"{verb} --table {at}: {each.title or 'no title'}", file=sys.stderr)
        read = read_table(card, found[number - 1])
    except BadInput as error:
        raise BadInput("", f"could not read {picture}: {error}") from None
    typer.echo(printed_csv(read.texts).encode(), nl=False)  # bytes, whatever the console's encoding
    for down, row in enumerate((read.headings, *read.rows)):
        for at, cell in enumerate(row):
            if cell.doubt:
                place = f"row {row[0].text or down}, column {read.headings[at].text or at}"
                where = place if down and at else "a column's heading" if at else "a row's heading"
                print(f"Doubtful: {where}, read as {cell.text or 'blank'}: {cell.doubt}.", file=sys.stderr)


@app.command()
def counters(
    pictures: Annotated[
        list[Path],
        typer.Argument(help="Sheets, photos of counters in rows, or single counters.", readable=False),
    ],
) -> None:
    """Print each counter's file and face (4-4-12, or empty for a marker). A back has a row of its own."""
    from assistant.core.sheets.text import printed_csv
    from assistant.importers.reading.print_reader import HOW_TO_INSTALL, is_installed

    if not is_installed():
        raise BadInput("", HOW_TO_INSTALL)
    from assistant.importers.reading.counters.reader import PictureFiles, read_counters

    names = {str(each): at for at, each in enumerate(pictures)}
    fronts = read_counters(PictureFiles(list(names)))
    sides = [(each, None) for each in fronts] + [(each.back, each) for each in fronts if each.back]
    sides.sort(key=lambda side: (names[side[0].file], side[0].row, side[0].column))
    rows = [["file", "face", "hex", "turn", "colour", "row", "column", "back of", "doubt"]]
    for each, front in sides:
        numbers = each.turn or "", each.colour + 1, each.row + 1, each.column + 1
        back_of = f"{front.file}, row {front.row + 1}, column {front.column + 1}" if front else ""
        rows.append([each.file, each.face_text, each.hex, *map(str, numbers), back_of, each.doubt])
    typer.echo(printed_csv(rows).encode(), nl=False)
