"""What a sheet says and what it would change, before anything is written."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assistant.boards.corrections import Correction
from assistant.core.values import Value
from assistant.importers.sheets.values import shown
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game

Rows = list[list[str]]
NEW = "(new)"  # what a city or a counter was before


class Change(NamedTuple):
    subject: str
    before: str
    after: str


@dataclass(frozen=True)
class Proposal:
    rows: Rows  # tidied, with the headings first
    changes: Sequence[Change]
    remarks: Sequence[str]
    write: Callable[[], object]  # to be called in a transaction


def differences(subject: str, before: Value, after: Value, facts: Sequence[str]) -> list[Change]:
    """Lists the facts of a city, a hex or a hexside that change. To confirm an estimate is a change."""
    found = []
    for fact in facts:
        old, new = (shown(getattr(each, fact)) for each in (before, after))
        was_sure, is_sure = (fact in getattr(each, "confirmed", ()) for each in (before, after))
        if old != new or was_sure != is_sure:
            before_text = f"{old} (estimate)" if old and is_sure and not was_sure else old
            found.append(Change(f"{subject}: {fact}", before_text, new or "none"))
    return found


def correcting(
    game: Game, user_data: UserData, by_board: Mapping[str, Sequence[Correction]]
) -> Callable[[], None]:
    """Returns a function that writes each board's corrections as one batch, which is undone as one."""
    batches = {board: list(batch) for board, batch in by_board.items() if batch}

    def write() -> None:
        for board, batch in batches.items():
            user_data.correct(game, board, batch)

    return write
