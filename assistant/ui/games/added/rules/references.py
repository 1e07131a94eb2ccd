"""Carries a new name, or a removal, through to the other places in a rules file that use the old name."""

from collections.abc import Iterable

from assistant.core.errors import BadInput
from assistant.core.words import counted, listed
from assistant.games.added.reading import named_entries
from assistant.games.added.rules import Rules
from assistant.games.added.tables import RollTable
from assistant.games.added.writing import Fields, Path, put


def carry_through(file: Fields, path: Path, old: str | None, new: str | None) -> str:
    """Follows a change of name in the run at `path`, where None is an entry that is new or removed.

    Returns a sentence about anything else that was lost or assumed. Raises `BadInput`.
    """
    if old == new:
        return ""
    if path == ("terrain",) and old:
        return _terrain(file, old, new)
    return _movement_class(file, old, new) if path == ("movement", "classes") else ""


def drop_unused_results(file: Fields, before: Rules) -> list[str]:
    """Drops the meaning of each code that a table had before the change and none has now. Returns them."""

    def codes(tables: Iterable[RollTable]) -> set[str]:
        return {code for table in tables for row in table.rows.values() for code in row}

    had = codes([before.combat.table, *(each.table for each in before.tables.values())])
    has = codes(
        RollTable.read(each["table"])
        for each in (file["combat"], *named_entries(file.get("tables", {})).values())
    )
    dropped = [code for code in file.get("results", ()) if code in had - has]
    for code in dropped:
        del file["results"][code]
    return dropped


def _renamed(table: Fields, old: str, new: str | None) -> Fields:
    return {new if key == old and new else key: value for key, value in table.items() if new or key != old}


def _terrain(file: Fields, old: str, new: str | None) -> str:
    map, left = file.get("map", {}), named_entries(file.get("terrain", {})).values()
    was_drawn = map.get("fill") == old
    if was_drawn:
        put(map, ("fill",), new)
    if not new and not any(each.get("hexside") and each.get("replaces") for each in left):
        was_drawn |= bool(map.pop("roads", None))
    for key in ("hexes", "hexsides"):
        if old in map.get(key, ()):
            was_drawn = True
            put(map, (key,), _renamed(map[key], old, new) or None)
    return "It is gone from the map too" if was_drawn and not new else ""


def _movement_class(file: Fields, old: str | None, new: str | None) -> str:
    units = [unit for unit in file.get("units", ()) if old and unit.get("class") == old]
    if units and not new:
        names = listed([*(unit["name"] for unit in units[:3]), *(["others"] if units[3:] else [])])
        have = f"{counted(len(units), 'counter')} of the set-up"
        raise BadInput("", f"this is the class of {have} ({names}). Give another first, under Map")
    for unit in units:
        unit["class"] = new
    by_class = [
        each for each in named_entries(file.get("terrain", {})).values() if isinstance(each.get("cost"), dict)
    ]
    for terrain in by_class:
        costs = terrain["cost"]
        if old and not file.get("movement", {}).get("classes"):
            put(terrain, ("cost",), costs.get(old))
        elif old:
            put(terrain, ("cost",), _renamed(costs, old, new) or None)
        elif costs:
            costs[new] = next(iter(costs.values()))
    return (
        "It has the first class's costs until you change them, under Terrain" if by_class and not old else ""
    )
