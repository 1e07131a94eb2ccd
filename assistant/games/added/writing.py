"""Writes a rules file, and changes one in a way that keeps its owner's comments and order.

Nothing here checks the rules: pass the text to `read_rules` before keeping it.
"""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Table

from assistant.core.errors import BadInput
from assistant.core.words import plain
from assistant.games.added.reading import FORMAT, VERSION, tidied

Path = tuple[str | int, ...]  # the keys that lead to a value, such as ("turn", "steps", 0, "title")
Fields = dict[str, Any]  # a file or one of its tables, as plain data

_HEADING = """\
# The rules of a game for Tabletop Assistant. Change them in the Rules view, or here in any editor.
# docs/developers/rules-file.md explains every key. A line that starts with # is a note of your own.

"""


def new_file(title: str, sides: Sequence[str], combat: Mapping[str, Any], id: str = "", **more: Any) -> str:
    """Returns a new rules file. `combat` has that table's keys, and `more` has any other tables.

    With no `id`, it is made from the title.
    """
    id = id or "-".join(re.findall("[a-z0-9]+", plain(title)))[:40].strip("-") or "my-game"
    fields = {"format": FORMAT, "version": VERSION, "id": id, "title": title, "sides": list(sides)}
    return rewritten(_HEADING, fields | {"combat": dict(combat)} | more)


def table_text(rows: Iterable[Sequence[str]]) -> str:
    """Returns a table's rows, the headings first, as CSV whose columns line up."""
    cells = [['"' + c.replace('"', '""') + '"' if re.search('[",\n]', c) else c for c in row] for row in rows]
    if any(cell.startswith('"') for row in cells for cell in row):  # CSV allows no space before a quote
        return "".join(",".join(row) + "\n" for row in cells)
    widths = [max(len(row[at]) for row in cells if row[at:]) + 2 for at in range(max(map(len, cells)))]
    lines = ("".join(f"{cell},".ljust(widths[at]) for at, cell in enumerate(row)) for row in cells)
    return "".join(line.rstrip()[:-1] + "\n" for line in lines)


def put(fields: Any, path: Path, value: Any) -> None:
    """Sets a value in plain data, making the tables that lead to it. None removes it."""
    key, *rest = path
    if rest:
        if isinstance(key, int) or key in fields or value is not None:
            put(fields[key] if isinstance(key, int) else fields.setdefault(key, {}), tuple(rest), value)
    elif value is not None:
        fields[key] = value
    elif isinstance(key, int) or key in fields:
        del fields[key]


def rewritten(text: str, fields: Mapping[str, Any]) -> str:
    """Returns the file changed as little as it takes to say just what `fields` says. Raises `BadInput`."""
    text, wanted = tidied(text), _plain(fields)
    old = tomllib.loads(text)
    # tomlkit can go wrong among dotted keys. Then each changed table is written afresh, if it has no comment.
    for afresh in ([], [key for key in old if old[key] != wanted.get(key)]):
        with suppress(TOMLKitError, ValueError):
            document = tomlkit.parse(text)
            for key in afresh:
                del document[key]
            _change_table(document, {key: old[key] for key in old if key not in afresh}, wanted, depth=0)
            changed = document.as_string()
            if tomllib.loads(changed) == wanted and not (afresh and changed.count("#") < text.count("#")):
                return changed
    raise BadInput("", "this part of the rules file is laid out in a way that can only be changed by hand")


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items() if each is not None}
    return [*map(_plain, value)] if isinstance(value, list | tuple) else value


def _change_table(table: Any, old: Fields, new: Fields, depth: int) -> None:
    old = dict(old)
    for before, after in zip(list(old), new, strict=False):
        if before not in new and after not in old and isinstance(table, Table) and len(old) == len(new):
            item: Any = table.item(before)  # it has a new name, and keeps its place and its comments
            if isinstance(item, Table):
                item.invalidate_display_name()
            table.value._replace(before, after, item)
            old[after] = old.pop(before)
    for key in old.keys() - new.keys():
        del table[key]
    for key, value in new.items():
        if key not in old or not _changed_inside(table[key], old[key], value, depth + 1):
            has_heading = not isinstance(table, InlineTable) and (
                depth == 0 or any(isinstance(table[each], Table) for each in old.keys() & new.keys())
            )
            if key in old and isinstance(table[key], InlineTable | Array):
                has_heading = False
            table[key] = _item(value, has_heading, in_line=isinstance(table, InlineTable))


def _changed_inside(item: Any, old: Any, new: Any, depth: int) -> bool:
    """Changes a table or a list where it stands. Returns False for a value that must be replaced whole."""
    if repr(old) == repr(new):
        return True
    if not (old and new and type(old) is type(new)):
        return False
    if isinstance(item, InlineTable) and old.keys() != new.keys() and "#" not in item.as_string():
        return False  # so that it is spaced evenly
    if isinstance(new, dict):
        _change_table(item, old, new, depth)
    elif isinstance(new, list):
        _change_list(item, old, new, depth)
    return isinstance(new, dict | list)


def _change_list(items: Array | AoT, old: list[Any], new: list[Any], depth: int) -> None:
    written = {repr(value): item for value, item in zip(old, items, strict=True)}
    matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
    for _, start, end, first, last in reversed(matcher.get_opcodes()):
        if end - start == last - first:
            for at, value in enumerate(new[first:last], start):
                if not _changed_inside(items[at], old[at], value, depth + 1):
                    items[at] = _item(value, in_line=True)
            continue
        for at in reversed(range(start, end)):
            del items[at]
        for at, value in enumerate(new[first:last], start):
            has_moved = repr(value) in written and new.count(value) == old.count(value) == 1
            item = written[repr(value)] if has_moved else _item(value, isinstance(items, AoT), in_line=True)
            items.insert(at, item)


def _item(value: Any, has_heading: bool = False, in_line: bool = False) -> Any:
    """Returns a new value, laid out as the example lays it out."""
    if isinstance(value, dict):
        has_heading = has_heading or (not in_line and "table" in value)
        table = tomlkit.table() if has_heading else tomlkit.inline_table()
        for key, each in value.items():
            table[key] = _item(each, in_line=not has_heading)
        return table if has_heading or not value else tomlkit.value(f"{{ {table.as_string()[1:-1]} }}")
    if isinstance(value, list) and has_heading and value and isinstance(value[0], dict):
        tables = tomlkit.aot()
        tables.extend(_item(each, has_heading) for each in value)
        return tables
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(each, in_line=True) for each in value)
        return array.multiline(not in_line and any(isinstance(each, dict) for each in value))
    if isinstance(value, str) and "\n" in value and not in_line:
        lines = (tomlkit.string(line).as_string()[1:-1] for line in value.split("\n"))
        return tomlkit.value('"""\n' + "\n".join(lines) + '"""')
    return tomlkit.item(value)
