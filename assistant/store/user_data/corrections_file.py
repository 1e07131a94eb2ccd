"""The owner's corrections to a board, as one file to keep or to pass on."""

from pydantic import Field

from assistant.boards.corrections import Correction
from assistant.core.errors import BadInput, quote
from assistant.core.files import Format
from assistant.core.values import Name, Value
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game

CORRECTIONS_FILE = Format("tabletop-assistant-corrections", 1, "file of corrections", megabytes=16)
MOST_CORRECTIONS = 100_000


class _Contents(Value):
    board: Name
    corrections: tuple[Correction, ...] = Field(max_length=MOST_CORRECTIONS)


def export_corrections(user_data: UserData, board: str) -> str:
    rows = (each.model_dump(mode="json", exclude_none=True) for each in user_data.corrections(board))
    return CORRECTIONS_FILE.text({"board": board}, "corrections", rows)


def import_corrections(user_data: UserData, game: Game, data: bytes) -> int:
    """Adds a file's corrections to the owner's, all or none, as one step to undo. Returns how many."""
    contents = _Contents.parse(CORRECTIONS_FILE.read(data))
    if contents.board not in game.boards:
        raise BadInput("board", f"these are for {quote(contents.board)}, which is no board of {game.title}")
    if contents.corrections:
        user_data.correct(game, contents.board, contents.corrections)
    return len(contents.corrections)
