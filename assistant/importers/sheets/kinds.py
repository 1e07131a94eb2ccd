"""The kinds of list that a sheet may hold, and which of them a game keeps."""

from importlib import import_module
from typing import Literal, Protocol, cast

from assistant.core.errors import BadInput
from assistant.games import package_of
from assistant.importers.sheets.cells import Sheet
from assistant.importers.sheets.proposal import Proposal, Rows
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game

Kind = Literal["cities", "counters", "terrain"]


class Reader(Protocol):
    """The module of a kind."""

    def template(self, game: Game, user_data: UserData) -> Rows: ...
    def propose(self, game: Game, user_data: UserData, sheets: list[Sheet]) -> Proposal: ...


def kinds_of(game: Game) -> list[Kind]:
    if not game.boards:
        return []
    return ["cities", "counters", "terrain"] if package_of(game.id) == "red_tide" else ["cities", "terrain"]


def reader(game: Game, kind: Kind) -> Reader:
    """Imported on first use, so that no other game pays for Red Tide's counters."""
    if kind not in kinds_of(game):
        lack = (
            "keeps no counters; only the Red Tide games do" if kind == "counters" else "has no hex map here"
        )
        raise BadInput("", f"{game.title} {lack}")
    return cast(Reader, import_module(f"{__package__}.{kind}"))
