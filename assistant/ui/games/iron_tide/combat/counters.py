"""Units drawn as counters, and the kinds that one tap adds."""

from typing import NamedTuple

from htpy import Element, Node, b, i, small, span

from assistant.games.iron_tide.units import SUPPLY, TYPES, Colour, Size, Type, Unit

_svg, _path = Element("svg"), Element("path")
_BOX, _CROSS, _TRACKS = "M1 1h22v12H1z", "M1 1l22 12M23 1L1 13", "M8 4h8a3 3 0 0 1 0 6H8a3 3 0 0 1 0-6"
_SYMBOLS: dict[Type, str] = {
    "infantry": _CROSS,
    "mech_infantry": _CROSS + _TRACKS,
    "armor": _TRACKS,
    "antitank": "M1 13L12 1l11 12",
    "engineer": "M7 10V5h10v5M12 5v5",
    "armored_cavalry": "M23 1L1 13" + _TRACKS,
    "artillery": "M11 7a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
}
FIGHTING_TYPES = {type: TYPES[type] for type in _SYMBOLS}
COLOURS: tuple[Colour, ...] = ("red", "blue")
SIZES: dict[Size, str] = {"regiment": "Regiment", "battalion": "Battalion", "cadre": "Cadre"}
SIZE_MARKS = {"regiment": "III", "battalion": "II", "cadre": "cadre", None: ""}


class Kind(NamedTuple):
    """A usual pairing of a unit's type and size."""

    type: Type
    size: Size

    @property
    def title(self) -> str:
        return f"{TYPES[self.type].lower()} {self.size}"


KINDS = {  # by the caption of each one's button
    "Inf III": Kind("infantry", "regiment"),
    "Mec III": Kind("mech_infantry", "regiment"),
    "Arm III": Kind("armor", "regiment"),
    "Arm II": Kind("armor", "battalion"),
    "Inf II": Kind("infantry", "battalion"),
    "AT II": Kind("antitank", "battalion"),
    "Eng II": Kind("engineer", "battalion"),
}


def symbol_path(type: Type) -> str:
    """Returns the SVG path of a type's symbol, which is 24 wide and 14 high. A commando's is an empty box."""
    return _BOX + _SYMBOLS.get(type, "")


def symbol(type: Type) -> Node:
    return _svg(".symbol", viewBox="0 0 24 14", aria_hidden="true")[_path(d=symbol_path(type))]


def factor(unit: Unit) -> str:
    """Returns the unit's strength, or for an undrawn chit, its rating and a question mark."""
    return f"{unit.chit.rating}?" if unit.chit else "?" if unit.strength is None else str(unit.strength)


def face(unit: Unit) -> Node:
    marker = i(title=SUPPLY[unit.supply])["OOS" if unit.supply == "out" else "ISO"] if unit.supply else None
    strength = b(class_=unit.chit.colour if unit.chit else None)[
        factor(unit), "★" if unit.chit and unit.chit.elite else None
    ]
    return span(class_=unit.nation)[marker, small[SIZE_MARKS[unit.size]], symbol(unit.type), strength]
