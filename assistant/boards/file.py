"""A board's file: JSON with one hex, hexside or city to a line, so that a rebuild reads well as a diff."""

import json
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter

from assistant.boards.board import BLANK, Board, HexFacts, Hexside
from assistant.core.files import Format, shipped
from assistant.core.values import Value

BOARD_FILE = Format("tabletop-assistant-board", 1, "board", megabytes=16)


@cache
def shipped_board(id: str) -> Board:
    fields = BOARD_FILE.parse((shipped("maps") / "boards" / f"{id}.json").read_text(encoding="utf-8"))
    fields |= {"hexes": _shared(HexFacts, fields["hexes"]), "hexsides": _shared(Hexside, fields["hexsides"])}
    board = TypeAdapter(Board).validate_python(fields)
    return replace(board, hexes={**dict.fromkeys(board.grid.hexes, BLANK), **board.hexes})


def _shared(kind: type[Value], rows: dict[str, object]) -> dict[str, Value]:
    """Returns each row as a value. Most of a board's rows are alike, and those are validated only once."""
    texts = {key: repr(row) for key, row in rows.items()}
    different = dict(zip(texts.values(), rows.values(), strict=True))
    values = {text: kind.parse(row) for text, row in different.items()}
    return {key: values[text] for key, text in texts.items()}


def board_text(board: Board) -> str:
    fields = BOARD_FILE.stamp(TypeAdapter(Board).dump_python(board, mode="json", exclude_defaults=True))
    return "{\n" + ",\n".join(f"{_json(name)}: {_rows(value)}" for name, value in fields.items()) + "\n}\n"


def _rows(value: object) -> str:
    if isinstance(value, dict):
        return "{\n" + ",\n".join(f" {_json(key)}: {_json(row)}" for key, row in value.items()) + "\n}"
    if isinstance(value, list):
        return "[\n" + ",\n".join(f" {_json(row)}" for row in value) + "\n]"
    return _json(value)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
