"""One of Red Tide's counters as a row of a sheet, and back."""

import re
from typing import Any, get_args

from assistant.core.charts import dashed
from assistant.core.errors import BadInput, quote
from assistant.games.red_tide.combat.attack import MOST_SHIFT, MOST_STRENGTH
from assistant.games.red_tide.map.counters import AirCounter, Counter, Edge, Face, Kind, kind_name
from assistant.games.red_tide.movement.costs import MOST_ALLOWANCE
from assistant.games.red_tide.movement.stacking import Size
from assistant.games.red_tide.options import MOST_TURNS
from assistant.games.red_tide.sides import Nation, nation_name
from assistant.importers.sheets import values
from assistant.importers.sheets.cells import Entry
from assistant.importers.sheets.cities import HEX
from assistant.importers.sheets.records import Headings, Record
from assistant.importers.sheets.values import shown, spellings
from assistant.wargame.game import Context

AnyCounter = Counter | AirCounter
VARIABLE = "?"  # South's turn of arrival
HEADINGS = Headings(
    {
        "name": "designation,unit,unit name",
        "nation": "nationality,country",
        "kind": "type,unit type",
        "size": "",
        "front": "strength,strengths,full",
        "back": "reduced,degraded",
        "hex": f"{HEX},setup,set-up,setup hex,set-up hex,start hex",
        "turn": "arrives,arrival",
        "edge": "",
        "shift": "support",
        "modifier": "",
        "map": "board",
        "copies": "count,quantity,qty",
        "attack": "att,atk",
        "defense": "defence,def",
        "movement": "move,ma",
        "back attack": "reduced attack",
        "back defense": "back defence,reduced defense,reduced defence",
        "back movement": "reduced movement",
        "back shift": "back support,reduced support",
    },
    needed=(("nation",), ("kind",)),
)
_SPELLINGS = {
    "soviet": "USSR,Soviet Union,Russian",
    "east_german": "East Germany,GDR,DDR",
    "polish": "Poland",
    "czech": "Czechoslovakia,Czechoslovakian,Czechoslovak",
    "hungarian": "Hungary",
    "us": "USA,American,United States",
    "uk": "British,Britain,United Kingdom",
    "west_german": "West Germany,FRG,BRD",
    "french": "France",
    "belgian": "Belgium",
    "dutch": "Netherlands",
    "canadian": "Canada",
    "danish": "Denmark",
    "austrian": "Austria",
    "italian": "Italy",
    "armor": "armour,armored,armoured,tank",
    "mechanized": "mechanised,mech,mechanized infantry,mechanised infantry",
    "motorized": "motorised,mot,motorized infantry,motorised infantry",
    "infantry": "inf",
    "recon": "reconnaissance",
    "artillery": "arty",
    "anti_tank": "antitank",
    "engineer": "engineers",
    "marine": "marines",
    "fixed_wing": "air,aircraft",
    "company": "I,coy",
    "battalion": "II,bn",
    "regiment": "III,rgt,regt",
    "brigade": "X,bde",
    "division": "XX,div",
    "S": "south",
    "W": "west",
}
_AIR = ("fixed_wing", "helicopter")
_TERMS = {
    "nation": spellings(get_args(Nation), _SPELLINGS),
    "kind": spellings((*get_args(Kind), *_AIR), _SPELLINGS),
    "size": spellings(get_args(Size), _SPELLINGS),
    "edge": spellings(get_args(Edge), _SPELLINGS),
}
_MOST = {"attack": MOST_STRENGTH, "defense": MOST_STRENGTH, "movement": MOST_ALLOWANCE, "support": MOST_SHIFT}


def read_counter(context: Context[Any], record: Record) -> AnyCounter | None:
    """None if the row has a fault."""
    is_variable = record["turn"].lower() in (VARIABLE, f"({VARIABLE})", "variable")
    given: dict[str, object] = {
        "name": record.read("name", values.name, is_text=True),
        "nation": _term(record, "nation", is_needed=True),
        "hex": record.read("hex", lambda text: values.hex_on(context, text)),
        "turn": None if is_variable else _number(record, "turn", MOST_TURNS, least=1),
        "variable": is_variable,
    }
    kind = _term(record, "kind", is_needed=True)
    if kind in _AIR:
        given |= {each: _number(record, each, 9) for each in ("shift", "modifier")}
        given["helicopter"] = kind == "helicopter"
        if not values.is_unknown(record["front"]):
            record.blame("front", "an air unit has only a shift and a modifier, each in its own column")
    elif kind:
        given |= {"kind": kind, "size": _term(record, "size"), "edge": _term(record, "edge")}
        given |= {side: _face(record, side, kind == "leader") for side in ("front", "back")}
    if not record.is_sound:
        return None
    try:
        return (AirCounter if kind in _AIR else Counter).parse(
            {k: v for k, v in given.items() if v is not None}
        )
    except BadInput as error:
        record.blame(error.field, error.problem)
        return None


def _term(record: Record, column: str, is_needed: bool = False) -> str | None:
    if is_needed and values.is_unknown(record[column]):
        record.blame(column, f"a counter needs its {column}")
    return record.read(column, lambda text: values.term(text, _TERMS[column]))


def _number(record: Record, column: str, most: int, least: int = 0) -> int | None:
    return record.read(column, lambda text: values.number(text, least, most))


def _face(record: Record, side: str, is_leader: bool) -> Face | None:
    """From one cell, as 10-8-6, or from a column for each figure."""
    was_sound, figures = record.is_sound, record.read(side, _figures) or {}
    for figure, most in _MOST.items():
        column = ("back " if side == "back" else "") + ("shift" if figure == "support" else figure)
        if (value := _number(record, column, most)) is not None and figures.setdefault(
            figure, value
        ) != value:
            record.blame(column, f"the column {side} has {figures[figure]} for this")
    if {"movement", *(() if is_leader else ("attack", "defense"))} <= figures.keys():
        return Face.parse(figures)
    if was_sound and record.is_sound and (figures or side == "front"):
        advice = "movement and shift, as 0-0-6-2" if is_leader else "attack, defence and movement, as 10-8-6"
        record.blame(side, f"give its {advice}")
    return None


def _figures(text: Entry) -> dict[str, int]:
    figures = re.split(r" ?[-.,/ ] ?", dashed(text))
    # No counter is printed with a leading zero, or with a figure like a year.
    if text.is_date or (
        figures[2:] and any(re.fullmatch(r"0[0-9]|(19|20)[0-9]{2}", each) for each in figures)
    ):
        raise BadInput("", f"{values.MADE_A_DATE}, {quote(text)}; {values.AS_TEXT}")
    if len(figures) not in (3, 4) or not all(each.isdigit() for each in figures):
        raise BadInput("", f"must be attack, defence and movement, such as 10-8-6, not {quote(text)}")
    return {name: values.number(each, 0, _MOST[name]) for name, each in zip(_MOST, figures, strict=False)}


def counter_cells(counter: AnyCounter, dash: str = "-") -> dict[str, str]:
    cells = {
        "name": counter.name or "",
        "nation": nation_name(counter.nation),
        "hex": counter.hex or "",
        "turn": VARIABLE if counter.variable else shown(counter.turn),
    }
    if isinstance(counter, AirCounter):
        kind = "helicopter" if counter.helicopter else "fixed-wing"
        return cells | {"kind": kind, "shift": str(counter.shift), "modifier": str(counter.modifier)}
    for side, face in (("front", counter.front), ("back", counter.back)):
        cells[side] = (f"{face}-{face.support}" if face and face.support else shown(face)).replace("-", dash)
    return cells | {"kind": kind_name(counter.kind), "size": counter.size, "edge": counter.edge or ""}
