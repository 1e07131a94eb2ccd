"""`assistant games`: adds games from rules files, and lists, exports and removes them."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.saved_games import Output, write_out
from assistant.core.errors import BadInput, quote

if TYPE_CHECKING:
    from assistant.store.database import Database
    from assistant.wargame.game import Game

app = typer.Typer(help="Add a game from a rules file, or list, export or remove one.", rich_markup_mode=None)

_Named = Annotated[str, typer.Argument(metavar="GAME", help="An added game's id or title.")]


@app.command()
def add(
    file: Annotated[
        Path | None, typer.Argument(help="A rules file, or a kit that holds one.", readable=False)
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Change the rules of the added game that has its id.")
    ] = False,
    example: Annotated[bool, typer.Option("--example", help="Add Two Bridges, the example game.")] = False,
) -> None:
    """Check a rules file, and keep it with your data."""
    from assistant.games.added.board import other_grid
    from assistant.games.added.reading import example_text, read_rules
    from assistant.store.database import Database, data_folder
    from assistant.store.user_data.shelf import Shelf
    from assistant.store.user_data.user_data import UserData

    if example == (file is not None):
        raise BadInput("", "give a rules file or --example, and not both")
    with closing(Database(data_folder())) as database:
        before = Shelf(database).titles()
        try:
            game = _add_file(file, replace, database) if file else _add(example_text(), replace, database)
        except BadInput as error:
            raise BadInput("", f"could not add {file or 'the example'}: {error}") from None
        grids = other_grid(read_rules(game.rules_file), UserData(database).board(game.id).grid)
    if game.id in before:
        print(
            f"Changed the rules of {game.title} ({game.id}). Its saved games keep the rules that they have."
        )
    else:
        print(f"Added {game.title} ({game.id}).")
    if grids:
        print(f"{grids} To use the file's, open Rules, and then Map.")


def _add_file(file: Path, replace: bool, database: "Database") -> "Game":
    from assistant.games.added.reading import LARGEST, text_of

    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST + 1)
    except OSError as error:
        raise BadInput("", f"it could not be read ({error.strerror})") from None
    if data.startswith(b"PK\x03\x04"):
        return _add_kit(file, replace, database)
    return _add(text_of(data), replace, database)


def _add(text: str, replace: bool, database: "Database") -> "Game":
    from assistant.store.user_data.shelf import Shelf, game_from

    _check_may_keep(game_from(text), replace, database)
    return Shelf(database).keep(text)


def _check_may_keep(game: "Game", replace: bool, database: "Database") -> None:
    from assistant.store.user_data.shelf import Shelf

    if Shelf(database).text(game.id) and not replace:
        raise BadInput("id", f"{quote(game.id)} is taken; choose another, or change that game with --replace")
    Shelf(database).check_may_keep(game)


def _add_kit(file: Path, replace: bool, database: "Database") -> "Game":
    """Imports a kit as the Kit page does, so that the import can be undone there."""
    from assistant.importers.kit.laying_in import last_import, lay_in
    from assistant.importers.kit.unpacking import unpack
    from assistant.store.pictures.library import Pictures
    from assistant.store.user_data.shelf import Shelf

    kit = unpack(file, Shelf(database).game, Pictures(database), lambda done, doing: None)
    with kit.discarded_if_bad():
        if kit.contents.rules is None:
            raise BadInput("", "this kit has no rules file; import it in the dashboard, under My copy")
        _check_may_keep(kit.game, replace, database)
        with last_import(database, kit.game.id).watching():
            lay_in(kit.game, kit.contents, database)
            kit.keep_faces()
    return kit.game


@app.command(name="list")
def list_games() -> None:
    """List every game's id and title."""
    from assistant.store.asking import owners_shelf

    shelf = owners_shelf()
    titles, readable = shelf.titles(), {game.id for game in shelf.readable()}
    lines = {
        id: title
        + (" (added)" if id in readable else " (its rules file cannot be read)") * bool(shelf.text(id))
        for id, title in titles.items()
    }
    lines |= dict.fromkeys(shelf.removed().keys() - lines.keys(), "(removed)")
    for id, line in lines.items():
        print(f"{id:<{max(map(len, lines))}}  {line}")


@app.command()
def export(game: _Named, output: Output = None) -> None:
    """Write the rules file of a game that you have added, even if you have since removed it."""
    from assistant.store.asking import owners_shelf

    shelf = owners_shelf()
    id = game if game in shelf.removed() else shelf.id_of(game)
    if not (text := shelf.text(id) or shelf.removed().get(id)):
        raise BadInput("game", f"{shelf.titles()[id]} is built in, and has no rules file")
    write_out(text, output, f"{id}.toml")


@app.command()
def remove(game: _Named) -> None:
    """Take an added game off the lists. Its rules file, saved games, map and counters are kept."""
    from assistant.store.asking import owners_shelf

    shelf = owners_shelf()
    id = shelf.id_of(game)
    title = shelf.titles()[id]
    shelf.remove(id)
    print(
        f"Removed {title}. Its saved games, map and counters are kept, and come back when you add it again.\n"
        f"`assistant games export {id}` still writes its rules file."
    )
