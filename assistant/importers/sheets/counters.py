"""A sheet of counters, laid over the owner's boxes so that none is kept twice."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, cast

from assistant.core.errors import BadInput
from assistant.core.words import counted
from assistant.games.red_tide.map.counters import AirCounter
from assistant.games.red_tide.map.position import MOST_COUNTERS
from assistant.games.red_tide.owned import air_box
from assistant.importers.pairing import identity, paired
from assistant.importers.sheets import values
from assistant.importers.sheets.cells import Sheet
from assistant.importers.sheets.counter_rows import HEADINGS, AnyCounter, counter_cells, read_counter
from assistant.importers.sheets.proposal import CHANGED_SINCE, NEW, Change, Proposal, Rows, Undo
from assistant.importers.sheets.records import Listing, Record
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context, Game

_USUAL = ("name", "nation", "kind", "size", "front", "back", "hex", "turn")
_RARE = ("edge", "shift", "modifier", "map", "copies")


@dataclass(frozen=True)
class _Boxed:
    board: str
    counter: AnyCounter

    @property
    def box(self) -> str:
        return air_box(self.board) if isinstance(self.counter, AirCounter) else self.board

    @property
    def identity(self) -> Hashable:
        return self.board, identity(self.counter)

    def cells(self, game: Game, dash: str = "-") -> dict[str, str]:
        on_map = {"map": values.map_name(self.board)} if game.boards[1:] else {}
        return counter_cells(self.counter, dash) | on_map


def _owned(game: Game, user_data: UserData) -> dict[int, _Boxed]:
    return {
        id: _Boxed(board, cast(AnyCounter, game.boxes[box].parse(given)))
        for board in game.boards
        for box in (board, air_box(board))
        for id, given in user_data.counters(box).items()
    }


def template(game: Game, user_data: UserData) -> Rows:
    """With long dashes, since a spreadsheet takes 10-8-6 for a date."""
    columns = [*_USUAL, *_RARE[: 4 if game.boards[1:] else 3]]
    cells = (each.cells(game, dash="–") for each in _owned(game, user_data).values())
    return [columns, *([each.get(column, "") for column in columns] for each in cells)]


def propose(game: Game, user_data: UserData, sheets: list[Sheet]) -> Proposal:
    listing, owned = Listing(sheets, HEADINGS), _owned(game, user_data)
    listed = list(_read(user_data.context(game, game.start.options), listing))
    listing.faults.refuse_any()
    if sum(copies for _, copies in listed) > MOST_COUNTERS:
        raise BadInput("", f"the limit for a sheet is {MOST_COUNTERS:,} counters")
    spare = dict(owned)
    fresh = [each for each, copies in listed for _ in range(copies)]
    fresh = [each for each, id in paired(fresh, spare, lambda each: each) if id is None]
    writes = paired(fresh, spare, lambda each: each.identity)
    if spare:
        listing.remarks.append(
            f"Kept as well: {counted(len(spare), 'counter')} of yours that it does not list"
        )
    cells = [each.cells(game) | {"copies": str(copies) if copies > 1 else ""} for each, copies in listed]
    columns = [*_USUAL, *(column for column in _RARE if any(each.get(column) for each in cells))]
    rows = [columns, *([each.get(column, "") for column in columns] for each in cells)]
    changes = [_change(each, None if id is None else owned[id]) for each, id in writes]
    return Proposal(rows, changes, listing.remarks, lambda: _write(game, user_data, writes))


def _read(context: Context[Any], listing: Listing) -> Iterator[tuple[_Boxed, int]]:
    """Rows that are alike are so many counters, unless they have a designation."""
    firsts: dict[Hashable, tuple[Record, _Boxed]] = {}
    for record in listing:
        copies = record.read("copies", lambda text: values.number(text, 1, 99)) or 1
        counter = read_counter(context, record)
        if not (counter and (board := _board(context, record, counter))):
            continue
        boxed = _Boxed(board, counter)
        first, known = firsts.setdefault(boxed.identity, (record, boxed))
        if first is record or not counter.name:
            yield boxed, copies
        elif known == boxed:
            listing.remarks.append(f"Taken once: {counter.name}, in {first} and {record}")
        else:
            record.blame("name", f"{counter.name} is also in {first}, with other figures or another start")


def _board(context: Context[Any], record: Record, counter: AnyCounter) -> str | None:
    named = record.read("map", lambda text: values.board_named(context, text))
    if counter.hex and named not in (None, context.at(counter.hex).board):
        record.blame("map", f"the hex {counter.hex} is on the other map")
    elif record.is_sound and not (counter.hex or named) and len(context.boards) > 1:
        record.blame("map", "a counter with no hex needs its map, west or south, in a column headed map")
    return (named or context.at(counter.hex).board).id if record.is_sound else None


def _change(new: _Boxed, old: _Boxed | None) -> Change:
    def facts(boxed: _Boxed) -> str:
        cells = counter_cells(boxed.counter)
        told = (
            each for each in ("front", "back", "shift", "modifier", "hex", "turn", "edge") if cells.get(each)
        )
        return ", ".join(cells[each] if each == "front" else f"{each} {cells[each]}" for each in told)

    cells = counter_cells(new.counter)
    subject = " ".join(filter(None, map(cells.get, ("nation", "name", "kind", "size"))))
    return Change(subject, facts(old) if old else NEW, facts(new))


def _write(game: Game, user_data: UserData, writes: list[tuple[_Boxed, int | None]]) -> Undo:
    before, written, newest = _owned(game, user_data), dict[int, _Boxed](), 0
    for each, id in writes:
        # The store reads its whole box to choose an id, so it chooses only the first.
        kept = user_data.keep_counter(each.box, each.counter, id or (newest + 1 if newest else None))
        written[kept], newest = each, newest if id else max(kept, *before, 0)

    def undo() -> None:
        if not written.items() <= _owned(game, user_data).items():
            raise BadInput("", CHANGED_SINCE)
        for id in written:
            if id in before:
                user_data.keep_counter(before[id].box, before[id].counter, id)
            else:
                user_data.forget_counter(id)

    return undo
