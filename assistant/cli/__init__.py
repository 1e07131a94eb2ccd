"""The `assistant` command. Each command imports only what it needs, so that `ask` starts quickly."""

import io
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli import backups, board, games, imports, read, saved_games
from assistant.core.errors import BadInput
from assistant.core.files import shipped

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(games.app, name="games")
app.add_typer(imports.app, name="import")
app.add_typer(read.app, name="read")
app.add_typer(board.app, name="board")
app.command()(backups.backups)
app.command()(saved_games.export)
app.command()(saved_games.report)


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A companion for paper wargames. With no command, opens the dashboard."""
    if version:
        from importlib import metadata

        print(f"Tabletop Assistant {metadata.version('tabletop-assistant')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


@app.command()
def serve(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Without it, 5006 or any free port.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the dashboard in the browser.")] = True,
    prefix: Annotated[
        str, typer.Option(help="The path in front of every request, if a proxy leaves it on.")
    ] = "",
    origin: Annotated[
        list[str] | None, typer.Option(help="The HOST[:PORT] in the browser's address bar, behind a proxy.")
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let other devices in, by a secret link. It is plain HTTP.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option(help="With --share, the address to listen on, in place of all this machine's."),
    ] = None,
    renew: Annotated[
        bool, typer.Option("--renew", help="With --share, end the old links and make new ones.")
    ] = False,
) -> None:
    """Start the dashboard on 127.0.0.1, or with --share, for the players' phones too."""
    from assistant.ui.server.serving import Serving, run

    run(Serving(port, browser, prefix, origin or [], share, host, renew))


@app.command()
def ask(
    game: Annotated[str | None, typer.Argument(help="With --schema: only this game's requests.")] = None,
    question: Annotated[str | None, typer.Argument(help="With --schema: only this question's.")] = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the JSON Schema of a request.")] = False,
) -> None:
    """Answer JSON requests, one a line, from standard input."""
    if schema:
        from assistant.api.schema import request_schema

        print(json.dumps(request_schema(game, question), indent=2))
        return
    if game is not None:
        raise BadInput("", "a game is named here only with --schema; each request names its own")
    from assistant.store.request_lines import replies

    assert isinstance(sys.stdin.buffer, io.BufferedReader)
    for reply in replies(sys.stdin.buffer):
        print(json.dumps(reply), flush=True)


@app.command()
def notebooks(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("tabletop-notebooks"),
    lab: Annotated[bool, typer.Option("--open/--no-open", help="Open them in JupyterLab.")] = True,
) -> None:
    """Copy the notebooks to a folder of yours and open them. One that is already there is left alone."""
    sources = sorted(shipped("notebooks").glob("*.ipynb"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source in sources:
            copy = folder / source.name
            print(
                f"Kept your {copy}" if copy.exists() else f"Copied {shutil.copyfile(source, copy)}",
                flush=True,
            )
    except OSError as error:
        raise BadInput("folder", f"could not copy the notebooks to {folder} ({error.strerror})") from None
    if lab:
        command = [sys.executable, "-m", "jupyterlab", sources[0].name]
        raise typer.Exit(subprocess.run(command, cwd=folder, check=False).returncode)


def main() -> None:
    try:
        app(prog_name="assistant")
    except BadInput as error:
        sys.exit(f"assistant: {error}")
