"""The units that the rulebooks name, with what the books say of each. The rest is read off the counter."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from assistant.core.errors import BadInput
from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.games.red_tide.setting_up.counter_list import AIR_NAMES, COUNTER_LIST, VARIABLE
from assistant.games.red_tide.setting_up.errata import ERRATA, erratum
from assistant.games.red_tide.setting_up.free_deployment import BERLIN_GARRISONS, FIXED_HEXES
from assistant.games.red_tide.sides import nation_name
from assistant.games.red_tide.variants import SOUTH, WEST

_LAND_COLUMNS = ("kind", "size", "front", "back")
_AIR_COLUMNS = ("kind", "shift", "modifier")
_MAY_BE_BLANK = ("back", "hex", "turn")


@dataclass(frozen=True)
class NamedUnit:
    """One unit, or several alike. Its `cells` are those of a list of counters that the book can fill."""

    title: str
    rule: str
    cells: Mapping[str, str]
    copies: int | None = 1  # None if the book does not say how many there are
    is_air: bool = False
    is_reinforcement: bool = False  # on a turn that the book does not give
    has_like_sides: bool = False

    @property
    def missing(self) -> list[str]:
        """The columns that only the counter can fill."""
        is_placed = "hex" in self.cells or "turn" in self.cells
        arrival = () if is_placed else ("turn",) if self.is_reinforcement else ("hex", "turn")
        known = {*self.cells, *(["back"] if self.has_like_sides else [])}
        columns = (*(_AIR_COLUMNS if self.is_air else _LAND_COLUMNS), *arrival)
        return [column for column in columns if column not in known]

    def completed(self, answers: Mapping[str, str]) -> dict[str, str]:
        """Returns all its cells. Raises `BadInput` for one that is unanswered, since none is ever guessed."""
        for column in self.missing:
            is_needed = column not in _MAY_BE_BLANK or (column == "turn" and self.is_reinforcement)
            if is_needed and not answers.get(column):
                raise BadInput(column, "the rulebook does not give it, so read it off the counter")
        cells = {**{column: answers.get(column, "") for column in self.missing}, **self.cells}
        return cells | {"back": cells["front"]} if self.has_like_sides else cells

    def describes(self, counter: Counter | AirCounter) -> bool:
        """Whether the counter agrees with the book. With no set-up hex to tell by, its number must too."""
        misprint = erratum(counter, counter.hex)
        cells = COUNTER_LIST.cells(counter.but(hex=misprint.hex) if misprint else counter, "-")
        facts = (cells.get(column) == text for column, text in self.cells.items() if column != "name")
        numbers = set(re.findall("[0-9]+", "" if "hex" in self.cells else self.cells.get("name", "")))
        has_its_number = numbers <= set(re.findall("[0-9]+", cells["name"]))
        return (cells["kind"] in AIR_NAMES) == self.is_air and all(facts) and has_its_number


def _formation(nation: str, name: str, kind: str, size: str, **arrival: str) -> dict[str, str]:
    return {"nation": nation, "name": name, "kind": kind, "size": size, **arrival}


def _designated(rule: str, cells: Mapping[str, str], **facts: bool) -> NamedUnit:
    return NamedUnit(f"{cells['nation']} {cells['name']}", rule, cells, 1, **facts)


def _west() -> Iterable[NamedUnit]:
    for (nation, front), hexes in BERLIN_GARRISONS.items():
        for hex in hexes:
            cells = {"nation": nation_name(nation), "front": front, "hex": hex}
            yield NamedUnit(f"{cells['nation']} garrison of Berlin in {hex}", "21.0", cells)
    austrian = {"nation": "Austrian", "front": "2-3-6", "hex": FIXED_HEXES["austrian"]}
    yield NamedUnit("The Austrian unit", "21.0, and South's 2.2", austrian)
    yield NamedUnit("The Belgian unit", "21.0", {"nation": "Belgian", "hex": FIXED_HEXES["belgian"]})
    yield NamedUnit("Dutch land unit", "13.0", {"nation": "Dutch", "turn": "2"}, copies=4)
    yield NamedUnit("Dutch air unit", "13.0", {"nation": "Dutch", "turn": "2"}, copies=4, is_air=True)
    for each in ERRATA:
        nation_text, is_air = nation_name(each.nation), each.kind == "helicopter"
        name = each.name.removeprefix(f"{nation_text} ")
        cells = {"nation": nation_text, "name": name, "kind": each.kind, "hex": each.hex}
        yield _designated("3.0", cells if is_air else cells | {"size": "brigade"}, is_air=is_air)
    yield _designated("3.0", _formation("Soviet", "79th Armored Division", "armor", "division", hex="1182"))
    yield _designated(
        "2.4", _formation("Soviet", "16th Tank Division", "armor", "division"), has_like_sides=True
    )
    for number in ("21st", "94th", "207th"):  # "motorized" is their name; the book gives no unit's symbol
        cells = {"nation": "Soviet", "name": f"{number} Motorized Division", "size": "division"}
        yield _designated("2.4", cells, has_like_sides=True)
    for rule, cells in (
        ("3.1", _formation("East German", "9th Tank Division", "armor", "division")),
        ("3.2", _formation("Soviet", "Spetsnaz Naval Brigade", "special forces", "brigade")),
        ("3.2", _formation("UK", "3rd Marine Brigade", "marine", "brigade")),
    ):
        yield _designated(rule, cells, is_reinforcement=True)
    bonus = "South's 2.2"  # which lists the errata and bonus counters that came with South for West
    yield _designated(bonus, _formation("Soviet", "138th Armor Regiment", "armor", "regiment"))
    yield _designated(bonus, _formation("Soviet", "91st Anti-tank Regiment", "anti-tank", "regiment"))
    for number in ("146th", "738th", "933rd"):
        yield _designated(bonus, {"nation": "Soviet", "name": f"{number} Air Regiment"}, is_air=True)


def _south() -> Iterable[NamedUnit]:
    yield _designated("2.2", _formation("Soviet", "19th Armored Division", "armor", "division", hex="5896"))
    yield _designated("3.2", _formation("French", "9th Marine Division", "marine", "division", turn=VARIABLE))
    soviet, us = ({"nation": nation, "turn": VARIABLE} for nation in ("Soviet", "US"))
    yield NamedUnit("Soviet air unit that arrives on a roll", "3.2", soviet, copies=4, is_air=True)
    yield NamedUnit("US 6th Fleet land unit", "3.2", us, copies=None)
    yield NamedUnit("US 6th Fleet air unit", "3.2", us, copies=None, is_air=True)


NAMED_UNITS: dict[str, tuple[NamedUnit, ...]] = {WEST.board: tuple(_west()), SOUTH.board: tuple(_south())}


def still_to_enter(board: str, owned: Iterable[Counter | AirCounter]) -> list[tuple[NamedUnit, int | None]]:
    """Returns the board's named units that the owner's counters lack, each with how many, if known."""
    counters, lacking = list(owned), list[tuple[NamedUnit, int | None]]()
    for unit in NAMED_UNITS[board]:
        left = unit.copies and unit.copies - sum(map(unit.describes, counters))
        if left is None or left > 0:
            lacking.append((unit, left))
    return lacking
