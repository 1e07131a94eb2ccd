"""What a kit holds. It is a ZIP file of `kit.json` and the pictures that this names."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field, create_model

from assistant.boards.corrections import Correction
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.files import Format
from assistant.core.values import Name, Value, Whole
from assistant.store.pictures.library import MOST_SHEETS, MapSheet, Picture
from assistant.store.user_data.corrections_file import MOST_CORRECTIONS
from assistant.store.user_data.shelf import game_from
from assistant.store.user_data.tray import Tray
from assistant.wargame.game import Game

KIT = Format("tabletop-assistant-kit", 1, "game kit", megabytes=100)  # the limit is for its index
INDEX = "kit.json"
MOST_IN_A_BOX = 10_000

CounterId = Annotated[Whole, Field(ge=1, lt=2**53)]


class KitBoard(Value):
    corrections: tuple[Correction, ...] = Field(default=(), max_length=MOST_CORRECTIONS)
    sheets: tuple[MapSheet, ...] = Field(default=(), max_length=MOST_SHEETS)
    tray: Tray | None = None
    links: dict[Name, CounterId] = Field(default_factory=dict)  # from the tray to the counters


class KitCounter(Value):
    id: CounterId
    counter: dict[str, Any]


class Contents(Value):
    """A kit's index. A part that the owner has not entered is left out."""

    game: Name
    rules: str | None = Field(default=None, exclude=True)  # only an added game's kit has its rules file
    boards: dict[Name, KitBoard] = Field(default_factory=dict)
    boxes: dict[Name, Annotated[tuple[KitCounter, ...], Field(max_length=MOST_IN_A_BOX)]] = Field(
        default_factory=dict
    )
    charts: dict[Name, tuple[tuple[str, str, str], ...]] = Field(default_factory=dict)  # row, column, text
    facts: dict[Name, dict[Name, Any]] = Field(default_factory=dict)  # by board, and then by name

    @property
    def pictures(self) -> list[Picture]:
        return [*dict.fromkeys(sheet.picture for board in self.boards.values() for sheet in board.sheets)]

    @property
    def faces(self) -> list[str]:
        counters = (each for board in self.boards.values() if board.tray for each in board.tray.counters)
        return [*dict.fromkeys(face for each in counters for face in (each.front, each.back) if face)]


def picture_entry(id: str) -> str:
    return f"pictures/{id}.jpg"


def face_entry(id: str) -> str:
    return f"faces/{id}.png"


def scopes(game: Game) -> tuple[str, ...]:
    """Returns the ids under which the game's single values are remembered: its boards', or its own."""
    return game.boards or (game.id,)


def read_contents(index: bytes, find_game: Callable[[str], Game]) -> Contents:
    """Parses a kit's index. Refuses any part that its game, found by its id, has no place for."""
    contents = Contents.parse(KIT.read(index))
    game = game_of(contents, find_game)
    for field, name in _strangers(contents, game):
        raise BadInput(
            field,
            f"{game.title} has no {quote(name)}; the kit may come from a newer version of the assistant",
        )
    return contents


def game_of(contents: Contents, find_game: Callable[[str], Game]) -> Game:
    """Returns the game that the kit's own rules file describes, or with none, the game that it names."""
    if contents.rules is None:
        return find_game(contents.game)
    with in_field("rules"):
        if (game := game_from(contents.rules)).id != contents.game:
            raise BadInput("", f"these are the rules of {quote(game.id)}, not of {quote(contents.game)}")
    return game


def _strangers(contents: Contents, game: Game) -> Iterator[tuple[str, str]]:
    places: tuple[tuple[str, Iterable[str], Container[str]], ...] = (
        ("boards", contents.boards, game.boards),
        ("boxes", contents.boxes, game.boxes),
        ("charts", contents.charts, [form.id for form in game.charts]),
        ("facts", contents.facts, scopes(game)),
        *(("facts", facts, game.facts) for facts in contents.facts.values()),
    )
    return ((field, name) for field, names, known in places for name in names if name not in known)


def checked_fact(game: Game, name: str, value: object) -> Any:
    holder = create_model("Fact", __base__=Value, value=(game.facts[name], ...))
    with in_field(name):
        return holder.parse({"value": value}).as_json()["value"]
