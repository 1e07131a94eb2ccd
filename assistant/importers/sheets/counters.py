"""A sheet of counters, laid over the owner's boxes so that none is kept twice."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.core.errors import BadInput
from assistant.core.sheets.cells import Faults, Worksheet, tidy_cell
from assistant.core.values import Value
from assistant.core.words import counted, listed
from assistant.importers.pairing import identity, paired
from assistant.importers.sheets import values
from assistant.importers.sheets.cities import HEX
from assistant.importers.sheets.counter_row import CounterCells
from assistant.importers.sheets.headed_list import HeadedList, Headings, ListRow
from assistant.importers.sheets.proposal import NEW, Change, Proposal, Rows
from assistant.store.user_data.user_data import UserData
from assistant.wargame.counters.counter_list import CounterList
from assistant.wargame.game import Context, Game

_COMMON_HEADINGS = {
    "name": "designation,unit,unit name",
    "hex": f"{HEX},setup,set-up,setup hex,set-up hex,start hex",
    "map": "board",
    "copies": "count,quantity,qty",
}


def _layout(game: Game) -> CounterList:
    assert game.counter_list
    return game.counter_list


@dataclass(frozen=True)
class Boxed:
    """A counter, with the game and the board that it belongs to."""

    game: Game
    board: str
    counter: Value

    @property
    def box(self) -> str:
        boxes = _layout(self.game).boxes(self.board)
        return next(box for box, kind in boxes.items() if isinstance(self.counter, kind))

    @property
    def identity(self) -> Hashable:
        return self.board, identity(self.game, self.counter)

    def cells(self, dash: str = "-") -> dict[str, str]:
        on_map = {"map": values.map_name(self.board)} if self.game.boards[1:] else {}
        return _layout(self.game).cells(self.counter, dash) | on_map


def owned_counters(game: Game, user_data: UserData) -> dict[int, Boxed]:
    return {
        id: Boxed(game, board, kind.parse(given))
        for board in game.boards
        for box, kind in _layout(game).boxes(board).items()
        for id, given in user_data.counters(box).items()
    }


def template(game: Game, user_data: UserData) -> Rows:
    """Lists the owner's counters. The dashes are long, since a spreadsheet takes 10-8-6 for a date."""
    columns = [*_layout(game).usual, *_layout(game).rare, *(["map"] if game.boards[1:] else [])]
    cells = (each.cells(dash="–") for each in owned_counters(game, user_data).values())
    return [columns, *([each.get(column, "") for column in columns] for each in cells)]


def propose(game: Game, user_data: UserData, sheets: list[Worksheet]) -> Proposal:
    layout, owned = _layout(game), owned_counters(game, user_data)
    needed = [(column, "side") if column in layout.assumed else (column,) for column in layout.needed]
    headings = Headings({**_COMMON_HEADINGS, **layout.headings}, needed, keys=layout.needed[:1])
    headed = HeadedList(sheets, headings)
    read = list(_read(game, user_data.context(game, game.start.options), headed))
    headed.faults.refuse_any()
    if sum(copies for _, copies in read) > layout.most:
        raise BadInput("", f"the limit for a sheet is {layout.most:,} counters")
    spare = dict(owned)
    fresh = [each for each, copies in read for _ in range(copies)]
    fresh = [each for each, id in paired(fresh, spare, lambda each: each) if id is None]
    writes = paired(fresh, spare, lambda each: each.identity)
    if spare:
        headed.remarks.append(
            f"Left as before: {counted(len(spare), 'counter')} of yours that the sheet does not list"
        )
    cells = [each.cells() | {"copies": str(copies) if copies > 1 else ""} for each, copies in read]
    rare = (*layout.rare, "map", "copies")
    columns = [*layout.usual, *(column for column in rare if any(each.get(column) for each in cells))]
    rows = [columns, *([each.get(column, "") for column in columns] for each in cells)]
    changes = [_change(layout, each, None if id is None else owned[id]) for each, id in writes]
    return Proposal(rows, changes, headed.remarks, lambda: _write(game, user_data, writes))


def _read(game: Game, context: Context[Any], headed: HeadedList) -> Iterator[tuple[Boxed, int]]:
    """Yields each counter with its number of copies. Rows with one designation are one counter."""
    firsts: dict[Hashable, tuple[ListRow, Boxed]] = {}
    for row in headed:
        copies = row.read("copies", lambda text: values.number(text, 1, 99)) or 1
        if not (counter := _layout(game).read(CounterCells(row, context))):
            continue
        for column, assumed in _layout(game).assumed.items():
            remark = f"A counter with no {column} is taken as {assumed}"
            if values.is_unknown(row[column]) and remark not in headed.remarks:
                headed.remarks.append(remark)
        cells = _layout(game).cells(counter, "-")
        if not (board := _board(context, row, cells["hex"])):
            continue
        boxed, name = Boxed(game, board, counter), cells["name"]
        first, known = firsts.setdefault(boxed.identity, (row, boxed))
        if first is row or not name:
            yield boxed, copies
        elif known == boxed:
            headed.remarks.append(f"Listed twice and imported once: {name}, in {first} and {row}")
        else:
            row.blame("name", f"{name} is also in {first}, with different figures or a different set-up")


def _board(context: Context[Any], row: ListRow, hex: str) -> str | None:
    """Returns the id of the board that the row's hex or its map column names, or None if it is faulty."""
    named = row.read("map", lambda text: values.board_named(context, text))
    if hex and named not in (None, context.at(hex).board):
        row.blame("map", f"the hex {hex} is on the other map")
    elif row.is_sound and not (hex or named) and len(context.boards) > 1:
        maps = listed(map(values.map_name, context.boards), "or")
        row.blame("map", f"a counter with no hex needs its map, {maps}, in a column headed “map”")
    return (named or context.at(hex or None).board).id if row.is_sound else None


def _change(layout: CounterList, new: Boxed, old: Boxed | None) -> Change:
    def facts(boxed: Boxed) -> str:
        cells, main = boxed.cells(), layout.correctable[0]
        filled = filter(cells.get, layout.correctable)
        return ", ".join(cells[each] if each == main else f"{each} {cells[each]}" for each in filled)

    subject = " ".join(filter(None, map(new.cells().get, layout.describing)))
    return Change(subject, facts(old) if old else NEW, facts(new))


def _write(game: Game, user_data: UserData, writes: list[tuple[Boxed, int | None]]) -> list[int]:
    """Writes each counter, over the owner's with that id if it has one. Returns their ids."""
    before, newest, ids = owned_counters(game, user_data), 0, []
    for each, id in writes:
        # The store reads its whole box to choose an id, so it chooses only the first.
        kept = user_data.keep_counter(each.box, each.counter, id or (newest + 1 if newest else None))
        newest = newest if id else max(kept, *before, 0)
        ids.append(kept)
    return ids


class _LoneRow(ListRow):
    """A row that is in no sheet. Its first fault is raised at once."""

    def blame(self, column: str, problem: str) -> None:
        raise BadInput(column, problem)


def read_cells(game: Game, context: Context[Any], cells: Mapping[str, str]) -> Boxed:
    """Reads one counter as if it were a row of a sheet. With no hex, it belongs to the board in view."""
    row = _LoneRow({column: tidy_cell(text, 0, 0) for column, text in cells.items()}, {}, 0, "", Faults())
    counter = _layout(game).read(CounterCells(row, context))
    assert counter
    hex = _layout(game).cells(counter, "-")["hex"]
    return Boxed(game, (context.at(hex) if hex else context).board.id, counter)


def add(
    game: Game, user_data: UserData, counters: Sequence[Boxed], settled: Collection[int]
) -> tuple[list[int], int]:
    """Lays counters over the owner's as a sheet does, but corrects none whose id is in `settled`.

    Returns each one's id, and how many of them are new.
    """
    spare = owned_counters(game, user_data)
    same = paired(counters, spare, lambda each: each)
    spare = {id: each for id, each in spare.items() if id not in settled}
    rest = iter(paired([each for each, id in same if id is None], spare, lambda each: each.identity))
    writes = [next(rest) if id is None else (each, id) for each, id in same]
    return _write(game, user_data, writes), sum(id is None for _, id in writes)
