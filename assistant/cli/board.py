"""`assistant board`: questions about a module's board."""

import re
from pathlib import Path
from typing import Annotated

import typer

from assistant.core.errors import BadInput, in_field, quote

app = typer.Typer(help="Ask about a board of a VASSAL module.", rich_markup_mode=None)

_UNNUMBERED = "it has no hex numbering; in the dashboard, My copy can fit its image by four taps"


# Without this setting, a pixel such as -5,10 would be taken for an option.
@app.command(context_settings={"ignore_unknown_options": True})
def locate(
    module: Annotated[Path, typer.Argument(metavar="MODULE.vmod")],
    pixels: Annotated[list[str], typer.Argument(metavar="X,Y...", help="From the board's top left.")],
    map: Annotated[str, typer.Option(metavar="NAME", help="One of the module's maps.")],
    board: Annotated[str, typer.Option(metavar="NAME", help="One of that map's boards.")],
) -> None:
    """Print the module's label at each pixel of a board, one a line. The line is empty where it has none."""
    from assistant.importers.vassal.module import open_module

    points = [_point(pixel) for pixel in pixels]
    with open_module(module) as opened:
        chosen = opened.map(map).board(board)
        with in_field(f"board {quote(chosen.name)}"):
            labels = [chosen.places.label(point) for point in points]
            if not chosen.places.is_numbered:
                problem = chosen.places.unsupported or _UNNUMBERED
                if not any(labels):
                    raise BadInput("", problem)
                typer.echo(f"assistant: these are the board's zones or regions, as {problem}", err=True)
    for label in labels:
        typer.echo(re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", label))


def _point(pixel: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([-+]?[0-9]{1,9})\s*,\s*([-+]?[0-9]{1,9})\s*", pixel.replace("−", "-"))
    if not found:
        raise BadInput("", f"a pixel is two whole numbers, such as 640,231, not {quote(pixel)}")
    return int(found[1]), int(found[2])
