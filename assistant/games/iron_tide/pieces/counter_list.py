"""How Iron Tide's counters are read from the rows of a spreadsheet, and written to them."""

import re
from typing import Any, get_args

from assistant.core.charts import dashed
from assistant.core.errors import BadInput, quote
from assistant.core.values import Value
from assistant.games.iron_tide import SPELLINGS
from assistant.games.iron_tide.counters import Counter, Edge, PanzerReserve
from assistant.games.iron_tide.movement.pace import Formation
from assistant.games.iron_tide.movement.terrain import BOARD
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.turn.dates import DATES, date
from assistant.games.iron_tide.turn.reinforcements import Restricted
from assistant.games.iron_tide.units import Army, Colour, Nation, Type
from assistant.wargame.counters.counter_list import CounterList, CounterRow
from assistant.wargame.counters.pieces import MOST_COUNTERS

_TERMS: dict[str, tuple[str, ...]] = {
    "side": get_args(Side),
    "type": get_args(Type),
    "colour": get_args(Colour),
    "nation": get_args(Nation),
    "army": get_args(Army),
    "edge": get_args(Edge),
    "formation": get_args(Formation),
    "restricted": (*get_args(Restricted), *get_args(PanzerReserve)),
    "elite": ("yes", "no"),
    "temporary zone": ("yes", "no"),
}
_SPELLINGS = SPELLINGS | {"infantry": "parachute,glider", "yes": "y,x,true", "no": "n,false"}
_MOST = {"combat factor": 99, "movement": 30}
_BOX = re.compile(r"(?:(red|blue)[ -]*)?([abc])[ ,/-]*([0-9]{1,2})")


def _read(row: CounterRow) -> Counter | None:
    for column in ("name", "side", "front"):
        if row.is_blank(column):
            row.blame(column, f"a counter needs its {column}")
    given: dict[str, Any] = {column: row.term(column, terms, _SPELLINGS) for column, terms in _TERMS.items()}
    colour, is_elite = given.pop("colour"), given.pop("elite") == "yes"
    given["temporary_zone"] = given.pop("temporary zone") == "yes"
    given |= {"name": row.name("name"), "division": row.name("division"), "hex": row.hex("hex")}
    if box := _BOX.fullmatch(dashed(row.text("front")).lower()):
        if not (box[1] or colour):
            row.blame("front", f"give the colour of its box too, such as red {box[2].upper()}-{box[3]} (9.0)")
        given["chit"] = {"colour": box[1] or colour, "rating": box[2].upper(), "elite": is_elite}
        given["movement"] = int(box[3])
    elif front := row.figures("front", _MOST):
        given["strength"], given["movement"] = front.values()
    if back := row.figures("back", _MOST):
        given["cadre_strength"], given["cadre_movement"] = back.values()
    given["turn"] = _turn(row)
    if not row.is_sound:
        return None
    try:
        return Counter.parse({name: value for name, value in given.items() if value is not None})
    except BadInput as error:
        column = {"movement": "front", "cadre_movement": "back"}.get(error.field, error.field)
        row.blame(column, error.problem)
        return None


def _turn(row: CounterRow) -> int | None:
    """Reads the turn of arrival. A unit of the first turn is there from the start, and so has none."""
    text, dates = row.text("turn").upper().replace(" ", ""), [each.replace(" ", "") for each in DATES]
    if text in dates:
        return dates.index(text) + 1 if text != dates[0] else None
    if not row.is_blank("turn"):
        row.blame("turn", f"must be a date of the turn track, such as 17AM, not {quote(row.text('turn'))}")
    return None


def _spoken(term: str | None) -> str:
    return (term or "").replace("_", " ")


def _cells(counter: Value, dash: str) -> dict[str, str]:
    assert isinstance(counter, Counter)
    box, has_back = counter.chit, counter.cadre_strength is not None
    terms = ("side", "type", "nation", "army", "edge", "formation", "restricted")
    return {column: _spoken(getattr(counter, column)) for column in terms} | {
        "name": counter.name,
        "front": f"{f'{box.colour} ' if box else ''}{counter.front}".replace("-", dash),
        "back": str(counter.back).replace("-", dash) if has_back else "",
        "division": counter.division or "",
        "hex": counter.hex or "",
        "turn": date(counter.turn) if counter.turn else "",
        "elite": "yes" if box and box.elite else "",
        "temporary zone": "yes" if counter.temporary_zone else "",
    }


COUNTER_LIST = CounterList(
    headings={
        **dict.fromkeys((*_TERMS, "division"), ""),
        "type": "kind,unit type",
        "colour": "color,box",
        "nation": "nationality",
        "front": "strength,factors",
        "back": "cadre",
        "turn": "arrives,arrival",
    },
    needed=("side", "front"),
    usual=("name", "side", "type", "front", "back", "division", "hex", "turn"),
    rare=("nation", "army", "edge", "elite", "formation", "restricted", "temporary zone"),
    describing=("side", "name", "type"),
    correctable=("front", "back", "division", "hex", "turn", "edge"),
    hints={
        "name, side": "its designation, and German or Allied",
        "front": "a regiment's box and movement, such as red A-6; any other unit's factors, such as 2-8",
        "type": "such as armor or artillery; with none, it is infantry",
        "back": "the factors of a regiment's cadre, such as 1-6",
        "division": "for a regiment with a coloured bar",
        "turn": "when it arrives, such as 17AM",
    },
    read=_read,
    cells=_cells,
    boxes=lambda board: {BOARD: Counter},
    most=MOST_COUNTERS,
    menus={column: tuple(map(_spoken, terms)) for column, terms in _TERMS.items()},
    choices={column: tuple(map(_spoken, _TERMS[column])) for column in ("side", "type", "nation")},
    by_colour="side",
)
