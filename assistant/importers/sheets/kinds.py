"""The kinds of list that a sheet may hold, and which of them a game keeps."""

from typing import Literal, Protocol

from assistant.core.errors import BadInput
from assistant.core.sheets.cells import Worksheet
from assistant.importers.sheets import cities, counters, terrain
from assistant.importers.sheets.proposal import Proposal, Rows
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game

ListKind = Literal["cities", "counters", "terrain"]


class Reader(Protocol):
    """What the module that reads one kind of list provides."""

    def template(self, game: Game, user_data: UserData) -> Rows: ...
    def propose(self, game: Game, user_data: UserData, sheets: list[Worksheet]) -> Proposal: ...


def kinds_of(game: Game) -> list[ListKind]:
    if not game.boards:
        return []
    kinds: list[ListKind] = ["cities"] if any(each.has_cities for each in game.legends.values()) else []
    return [*kinds, "counters", "terrain"] if game.counter_list else [*kinds, "terrain"]


def reader(game: Game, kind: ListKind) -> Reader:
    """Returns the module that reads that kind of list. Refuses a kind that the game does not keep."""
    if kind not in kinds_of(game):
        lack = f"keeps no {kind}" if kind == "counters" or game.boards else "has no hex map here"
        raise BadInput("", f"{game.title} {lack}")
    readers: dict[ListKind, Reader] = {"cities": cities, "counters": counters, "terrain": terrain}
    return readers[kind]
