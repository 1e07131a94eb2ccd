"""A scenario's saved game: the boards that it chose, and where its counters stand."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from assistant.core.errors import BadInput
from assistant.importers.archive import MB, Archive
from assistant.importers.vassal.lists import item, split, whole
from assistant.importers.vassal.pieces import ModulePiece, Prototypes, read_traits

LARGEST_SAVE = 200 * MB
DEEPEST_COMMAND = 200
MOST_IN_A_SAVE = 20_000

_SCRAMBLED, _ESCAPE, _PICKER = b"!VCSK", "\x1b", "BoardPicker"


@dataclass(frozen=True)
class ModuleSave:
    choices: dict[str, str]  # each map's choice of boards, by the map's name or id
    pieces: list[ModulePiece]


def read_save(data: bytes, prototypes: Prototypes) -> ModuleSave:
    with closing(Archive(data, "saved game")) as archive:
        text = _unscrambled(archive.read("savedGame", LARGEST_SAVE)).decode(errors="replace")
    choices, pieces, stacks = {}, {}, []
    for command in _commands(text):
        if command.startswith("+/"):
            parts = split(command, "/")
            if item(parts, 2) == "stack":
                stacks.append(split(item(parts, 3), ";"))
            elif piece := prototypes.piece(read_traits(item(parts, 2), item(parts, 3))):
                pieces[parts[1]] = piece
            if max(len(pieces), len(stacks)) > MOST_IN_A_SAVE:
                raise BadInput("", f"the limit is {MOST_IN_A_SAVE:,} counters in a saved game")
        elif (map := command.partition("\t")[0]).endswith(_PICKER):
            choices[map.removesuffix(_PICKER)] = command
    for stack in stacks:  # a stacked counter's own state may be stale
        for id in filter(pieces.__contains__, stack[3:]):
            pieces[id].map, pieces[id].point = stack[0], (whole(stack[1]), whole(stack[2]))
    return ModuleSave(choices, list(pieces.values()))


def _unscrambled(data: bytes) -> bytes:
    if not data.startswith(_SCRAMBLED):
        return data
    try:
        coded = bytes.fromhex(data.removeprefix(_SCRAMBLED).decode("ascii"))
        return coded[1:].translate(bytes(byte ^ coded[0] for byte in range(256)))
    except (ValueError, IndexError):
        raise BadInput("", "this saved game is damaged") from None


def _commands(text: str, depth: int = 0) -> Iterator[str]:
    """Yields a saved game's commands, without the moves of a log, which are no part of the position."""
    if depth > DEEPEST_COMMAND:
        raise BadInput("", f"its commands are nested more than {DEEPEST_COMMAND} deep")
    parts = split(text, _ESCAPE)
    if parts == [text]:
        yield text
        return
    for part in filter(None, parts):
        if not part.startswith("LOG\t"):
            yield from _commands(part, depth + 1)
