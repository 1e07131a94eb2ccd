"""How Red Tide's counters are read from the rows of a spreadsheet, and written to them."""

import re
from typing import get_args

from assistant.core.errors import BadInput
from assistant.core.values import Value
from assistant.games.red_tide import SPELLINGS
from assistant.games.red_tide.map.counters import (
    MOST_SHIFT,
    AirCounter,
    Counter,
    Edge,
    Face,
    Kind,
    Size,
    kind_name,
)
from assistant.games.red_tide.options import MOST_TURNS
from assistant.games.red_tide.owned import boxes
from assistant.games.red_tide.sides import Nation, nation_name
from assistant.wargame.counters.counter_list import CounterList, CounterRow
from assistant.wargame.counters.pieces import MOST_ALLOWANCE, MOST_COUNTERS, MOST_STRENGTH

VARIABLE = "?"  # the turn of a South counter that arrives by a roll
_HEADINGS = {
    "nation": "nationality,country",
    "side": "",
    "kind": "type,unit type",
    "size": "",
    "front": "strength,strengths,full",
    "back": "reduced,degraded",
    "turn": "arrives,arrival",
    "edge": "",
    "shift": "support",
    "modifier": "",
    "attack": "att,atk",
    "defense": "defence,def",
    "movement": "move,ma",
    "back attack": "reduced attack",
    "back defense": "back defence,reduced defense,reduced defence",
    "back movement": "reduced movement",
    "back shift": "back support,reduced support",
}
_AIR = ("fixed_wing", "helicopter")
AIR_NAMES = ("fixed-wing", "helicopter")
_TERMS = {
    "nation": get_args(Nation),
    "kind": (*get_args(Kind), *_AIR),
    "size": get_args(Size),
    "edge": get_args(Edge),
}
_ASSUMED = {  # for a row that gives only its side
    "pact": {"nation": "soviet", "kind": "mechanized"},
    "nato": {"nation": "us", "kind": "mechanized"},
}
_MOST = {"attack": MOST_STRENGTH, "defense": MOST_STRENGTH, "movement": MOST_ALLOWANCE, "support": MOST_SHIFT}


def _read(row: CounterRow) -> Counter | AirCounter | None:
    is_variable = row.text("turn").lower() in (VARIABLE, f"({VARIABLE})", "variable")
    given: dict[str, object] = {
        "name": row.name("name"),
        "nation": _term(row, "nation", is_needed=True),
        "hex": row.hex("hex"),
        "turn": None if is_variable else row.number("turn", MOST_TURNS, least=1),
        "variable": is_variable,
    }
    kind = _term(row, "kind", is_needed=True)
    if kind in _AIR:
        given |= {each: row.number(each, 9) for each in ("shift", "modifier")}
        given["helicopter"] = kind == "helicopter"
        if not row.is_blank("front"):
            row.blame("front", "an air unit has only a shift and a modifier, each in its own column")
    elif kind:
        given |= {"kind": kind, "size": _term(row, "size"), "edge": _term(row, "edge")}
        given |= {side: _face(row, side, kind == "leader") for side in ("front", "back")}
    if not row.is_sound:
        return None
    try:
        return (AirCounter if kind in _AIR else Counter).parse(
            {k: v for k, v in given.items() if v is not None}
        )
    except BadInput as error:
        row.blame(error.field, error.problem)
        return None


def _term(row: CounterRow, column: str, is_needed: bool = False) -> str | None:
    if is_needed and row.is_blank(column) and not row.is_blank("side"):
        side = row.term("side", tuple(_ASSUMED), {"pact": "warsaw pact,wp"})
        return _ASSUMED[side][column] if side else None
    if is_needed and row.is_blank(column):
        row.blame(column, f"a counter needs its {column}")
    return row.term(column, _TERMS[column], SPELLINGS)


def _face(row: CounterRow, side: str, is_leader: bool) -> Face | None:
    """Reads a counter's front or back from one cell, such as 10-8-6, or from a column for each figure."""
    was_sound, figures = row.is_sound, row.figures(side, _MOST) or {}
    for figure, most in _MOST.items():
        column = ("back " if side == "back" else "") + ("shift" if figure == "support" else figure)
        if (value := row.number(column, most)) is not None and figures.setdefault(figure, value) != value:
            row.blame(column, f"the column {side} has {figures[figure]} for this")
    if {"movement", *(() if is_leader else ("attack", "defense"))} <= figures.keys():
        return Face.parse(figures)
    if was_sound and row.is_sound and (figures or side == "front"):
        advice = "movement and shift, as 0-0-6-2" if is_leader else "attack, defence and movement, as 10-8-6"
        row.blame(side, f"give its {advice}")
    return None


def _cells(counter: Value, dash: str) -> dict[str, str]:
    assert isinstance(counter, Counter | AirCounter)
    cells = {
        "name": counter.name or "",
        "nation": nation_name(counter.nation),
        "hex": counter.hex or "",
        "turn": VARIABLE if counter.variable else str(counter.turn or ""),
    }
    if isinstance(counter, AirCounter):
        kind = "helicopter" if counter.helicopter else "fixed-wing"
        return cells | {"kind": kind, "shift": str(counter.shift), "modifier": str(counter.modifier)}
    for side, face in (("front", counter.front), ("back", counter.back)):
        cells[side] = (f"{face}-{face.support}" if face and face.support else str(face or "")).replace(
            "-", dash
        )
    return cells | {"kind": kind_name(counter.kind), "size": counter.size, "edge": counter.edge or ""}


def _from_print(cells: dict[str, str]) -> dict[str, str]:
    """Lays out an air unit's shift and modifier, or a leader's shift and movement, as a list has them."""
    figures = {side: re.findall("[0-9]+", cells.get(side, "")) for side in ("front", "back")}
    if cells.get("kind") in AIR_NAMES and len(figures["front"]) <= 2:
        return cells | {"front": ""} | dict(zip(("shift", "modifier"), figures["front"], strict=False))
    if cells.get("kind") == "leader":
        return cells | {side: f"0-0-{each[1]}-{each[0]}" for side, each in figures.items() if len(each) == 2}
    return cells


COUNTER_LIST = CounterList(
    headings=_HEADINGS,
    needed=("nation", "kind"),
    usual=("name", "nation", "kind", "size", "front", "back", "hex", "turn"),
    rare=("edge", "shift", "modifier"),
    describing=("nation", "name", "kind", "size"),
    correctable=("front", "back", "shift", "modifier", "hex", "turn", "edge"),
    hints={
        "name": "its designation, if any",
        "nation, kind, size": "such as Soviet, armor, division",
        "front, back": "such as 10-8-6; a fourth figure is its shift",
        "hex, turn": "where it is set up, or when it arrives",
        "shift, modifier": "for the kinds fixed-wing and helicopter",
    },
    read=_read,
    cells=_cells,
    boxes=lambda board: boxes([board]),
    most=MOST_COUNTERS,
    assumed={
        "nation": "Soviet or US, by its side. Give nations, or the shifts for mixed nations will be missed",
        "kind": "mechanized. Give kinds, or the rules for such units as airborne and mountain will be missed",
    },
    choices={
        "nation": tuple(map(nation_name, get_args(Nation))),
        "kind": (*map(kind_name, get_args(Kind)), *AIR_NAMES),
        "size": get_args(Size),
    },
    by_colour="nation",
    from_print=_from_print,
)
