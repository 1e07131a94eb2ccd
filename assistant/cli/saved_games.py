"""`assistant export` and `assistant report`: a saved game as a file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from assistant.core.errors import BadInput

_Game = Annotated[
    str | None, typer.Option(metavar="ID", help="Its title, such as tac-air, if two games have the name.")
]
_Seat = Annotated[
    str | None, typer.Option(metavar="SIDE", help="Include the secrets of this side, or of both.")
]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="The file to write or replace, or - for standard output. Without it, a new file here.",
    ),
]


def export(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A saved game's name.")],
    game: _Game = None,
    seat: _Seat = None,
    output: Output = None,
) -> None:
    """Write a saved game to a file that the dashboard can import."""
    from assistant.api.loading import find_saved, sides_seen, stored_journals
    from assistant.store.asking import owners_shelf
    from assistant.store.journal.game_file import export_game
    from assistant.ui.framework.transfers import file_stem

    listing = find_saved(name, game)
    text = export_game(stored_journals(), listing.id, sides_seen(owners_shelf().game(listing.game), seat))
    write_out(text, output, f"{file_stem(listing.name)}.json")


def report(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A saved game's name, or an exported file.")],
    game: _Game = None,
    seat: _Seat = None,
    output: Output = None,
) -> None:
    """Write a game's after-action report, as one HTML file."""
    from assistant.api.loading import played_game
    from assistant.ui.views.log.report import report, report_name

    played = played_game(name, game, seat)
    write_out(report(played, lambda done, doing: None), output, report_name(played.name))


def write_out(text: str, output: Path | None, usual_name: str) -> None:
    """Writes the text and prints where. Only a file that was named as the output is ever replaced."""
    if output == Path("-"):
        sys.stdout.buffer.write(text.encode())
        return
    path = output or Path(usual_name)
    try:
        with path.open("wb" if output else "xb") as file:
            file.write(text.encode())
    except FileExistsError:
        raise BadInput("", f"{path} is already there; name it or another file with --output") from None
    except OSError as error:
        raise BadInput("", f"could not write {path} ({error.strerror})") from None
    print(f"Wrote {path}")
