"""Laying a kit over what the owner has. Where both give a fact, the kit's stands."""

from collections.abc import Iterator, Sequence
from functools import partial

from assistant.boards.corrections import Correction, corrected
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.long_jobs import tracked
from assistant.core.values import Value
from assistant.core.words import counted
from assistant.importers.kit.contents import Contents, KitBoard, KitCounter, checked_fact
from assistant.importers.pairing import identity, paired
from assistant.store.database import Database
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.rewinding import Rewind
from assistant.store.user_data.tray import Trays
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Game

_FACT_NAMES = {"vp": "points"}
_MOST_NAMED = 30  # of the values that one part of a kit replaces


def lay_in(game: Game, contents: Contents, database: Database) -> list[str]:
    """Writes a kit into the owner's data, whole or not at all. Returns a line for each part that changed."""
    with database.transaction():
        return list(_Laying(game, database).changes(contents))


def last_import(database: Database, game: str) -> Rewind:
    """Returns the last import of a kit for that game, from whichever device made it."""
    return Rewind(database, f"kit {game}")


class _Laying:
    def __init__(self, game: Game, database: Database) -> None:
        self._game, self._user_data, self._pictures = game, UserData(database), Pictures(database)
        self._trays = Trays(self._user_data)
        self._twins: dict[int, int] = {}  # from a kit's counter to the owner's that is the same

    def changes(self, contents: Contents) -> Iterator[str]:
        shelf = self._user_data.shelf
        if contents.rules and contents.rules != (had := shelf.text(contents.game)):
            title = shelf.keep(contents.rules).title
            yield "the rules file, in place of yours" if had else f"{title} is added to your games"
        linked = self._linked(contents)
        for box, counters in contents.boxes.items():
            with in_field(box):
                yield from self._box(box, counters, linked)
        for id, board in contents.boards.items():
            with in_field(id):
                title = self._user_data.board(id).title
                yield from (f"{title}: {line}" for line in self._board(id, board))
        for form in self._game.charts:
            cells = {(row, column): text for row, column, text in contents.charts.get(form.id, ())}
            for row, column in cells.keys() - set(form.cells):
                raise BadInput(form.id, f"the chart has no cell {quote(f'{row}, {column}')}")
            mine = self._user_data.charts.chart(form).entered
            if changes := self._user_data.charts.enter(form, cells):
                now = self._user_data.charts.chart(form).entered
                replaced = [
                    _replacing(", ".join(cell), text, now.get(cell))
                    for cell, text in mine.items()
                    if now.get(cell) != text
                ]
                yield f"{form.title}: {counted(changes, 'cell')}{_in_place_of(replaced)}"
        for scope, facts in contents.facts.items():
            for name, given in facts.items():
                value, before = checked_fact(self._game, name, given), self._user_data.recall(scope, name)
                if value != before:
                    self._user_data.remember(scope, name, value)
                    yield f"The {name}: {value}{'' if before is None else f', in place of your {before}'}"

    def _linked(self, contents: Contents) -> dict[int, int]:
        """Maps each of the kit's counters to the owner's that was typed beside the same module picture."""
        linked: dict[int, int] = {}
        for id, board in contents.boards.items():
            mine = self._trays.links(id)
            linked |= {counter: mine[key] for key, counter in board.links.items() if key in mine}
        return linked

    def _box(self, box: str, counters: tuple[KitCounter, ...], linked: dict[int, int]) -> Iterator[str]:
        """Writes one box of counters. A counter that the owner has is corrected, and not kept twice."""
        kind = self._game.boxes[box]
        mine = {id: kind.parse(given) for id, given in self._user_data.counters(box).items()}
        theirs = {each.id: kind.parse(each.counter) for each in counters}
        twins, written, replaced = _twins(self._game, theirs, mine, linked), 0, []
        for id, counter in tracked(theirs.items(), "comparing the counters"):
            own = twins.get(id)
            if own is None or mine[own] != counter:
                free = None if self._user_data.box_of(id) else id
                twins[id] = self._user_data.keep_counter(box, counter, own or free)
                written += 1
                if own is not None:
                    replaced.append(self._counter_replaced(mine[own], counter))
        self._twins |= twins
        if written:
            yield f"{counted(written, 'counter')}{_in_place_of(replaced)}"

    def _counter_replaced(self, mine: Value, theirs: Value) -> str:
        """Names one of the owner's counters, and says what the kit changes in it."""
        layout = self._game.counter_list
        old, new = ((layout.cells(each, "-") if layout else each.as_json()) for each in (mine, theirs))
        name = " ".join(filter(None, map(old.get, layout.describing))) if layout else "a counter"
        facts = (fact for fact in old | new if old.get(fact) != new.get(fact))
        return f"{name}, " + ", ".join(_replacing(fact, old.get(fact), new.get(fact)) for fact in facts)

    def _board(self, id: str, board: KitBoard) -> Iterator[str]:
        before = corrected(self._user_data.board(id), ())  # which puts a shipped board in the same order
        after = corrected(before, board.corrections)
        if any(
            getattr(before, part) != getattr(after, part) for part in ("grid", "hexes", "hexsides", "cities")
        ):
            replaced = list(_corrections_replaced(self._user_data.corrections(id), board.corrections))
            self._user_data.correct(self._game, id, board.corrections)
            yield counted(len(board.corrections), "correction") + _in_place_of(replaced)
        mine = {sheet.name: sheet for sheet in self._pictures.sheets(id)}
        for sheet in board.sheets:
            if mine.get(sheet.name) != sheet:
                for hex in sheet.taps:
                    before.grid.check(hex, sheet.name)
                self._pictures.lay(id, sheet)
                yield f"the picture “{sheet.name}”{', in place of yours' if sheet.name in mine else ''}"
        if board.tray and board.tray != (had := self._trays.tray(id)):
            self._trays.keep(id, board.tray)
            yield f"the counters and set-ups of {board.tray.module}{', in place of yours' if had else ''}"
        if links := {key: self._twins[each] for key, each in board.links.items() if each in self._twins}:
            self._trays.link_all(id, links)


def _twins(
    game: Game, theirs: dict[int, Value], mine: dict[int, Value], linked: dict[int, int]
) -> dict[int, int]:
    """Maps the kit's counters to the owner's.

    It tries the surest sign first: the same id, the same module's counter, all figures alike, and the same
    designation.
    """
    twins = {id: id for id in theirs if id in mine}
    spare = {id: counter for id, counter in mine.items() if id not in twins}
    for id in theirs:
        if id not in twins and linked.get(id) in spare:
            twins[id] = linked[id]
            del spare[linked[id]]
    for key in (lambda counter: counter, partial(identity, game)):
        left = {id: counter for id, counter in theirs.items() if id not in twins}
        pairs = zip(left, paired(left.values(), spare, key), strict=True)
        twins |= {id: own for id, (_, own) in pairs if own}
    return twins


def _corrections_replaced(mine: Sequence[Correction], theirs: Sequence[Correction]) -> Iterator[str]:
    """Describes each fact of the board that the owner has given, and that the kit gives differently."""

    def facts(corrections: Sequence[Correction]) -> dict[str, object]:
        return {
            f"{each.subject}, {_FACT_NAMES.get(fact, fact)}": value
            for each in corrections
            for fact, value in each.model_dump(mode="json", exclude_none=True).items()
        }

    old = facts(mine)
    return (
        _replacing(what, old[what], new) for what, new in facts(theirs).items() if old.get(what, new) != new
    )


def _replacing(what: str, old: object, new: object) -> str:
    return f"{what}: {_shown(old)} becomes {_shown(new)}"


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = " and ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
    return text or "none"


def _in_place_of(replaced: Sequence[str]) -> str:
    """Returns the end of a line of the preview, which names the owner's values that are replaced."""
    more = [f"and {len(replaced) - _MOST_NAMED} more"] if replaced[_MOST_NAMED:] else []
    named = "; ".join([*replaced[:_MOST_NAMED], *more])
    return f", {len(replaced)} in place of yours ({named})" if replaced else ""
