"""How Tac Air's counters are read from the rows of a spreadsheet, and written to them."""

import re
from typing import get_args

from assistant.core.errors import BadInput, quote
from assistant.core.values import Value
from assistant.games.tac_air.counters import Branch, Counter, Dot, Face, Kind, Level, Movement, Nation
from assistant.games.tac_air.movement.terrain import BOARD
from assistant.games.tac_air.setting_up.unit_values import PRINTED_UNITS, SOURCE
from assistant.wargame.counters.counter_list import CounterList, CounterRow
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.pact_and_nato import SIDES

BOXES = {BOARD: Counter}
_TERMS: dict[str, tuple[str, ...]] = {
    "side": tuple(SIDES),
    "kind": get_args(Kind),
    "nation": get_args(Nation),
    "movement": get_args(Movement),
    "dot": get_args(Dot),
    "level": get_args(Level),
    "branch": get_args(Branch),
}
_MARKS = {"integral supply": "integral_supply", "heavy": "heavy", "radar": "radar", "pink": "pink"}
_SPELLINGS = {
    "pact": "Warsaw Pact,WP",
    "soviet": "USSR,Russian",
    "american": "US,USA",
    "german": "West German,FRG",
    "armored": "armor,armour,armoured,tank",
    "infantry": "mechanized,motorized",
    "recon": "cavalry,reconnaissance",
    "anti_tank": "ATGM",
    "air_defense": "air defence,AD,ADA,SAM",
    "headquarters": "HQ",
    "leg": "on foot",
    "brigade": "regiment,battalion",
    "overall": "corps,front",
    "neither": "none,no",
    "both": "yes",
}
_YES_OR_NO = {"yes": "y,x,true,1", "no": "n,false,0"}
_FIGURES = re.compile(r"([0-9]{1,2}) ?[-–—−x×/ ] ?([0-9]{1,2})(?: ?\(([0-9]{1,2})\)|[-–—− ]([0-9]{1,2}))?")


def _read(row: CounterRow) -> Counter | None:
    given: dict[str, object] = {
        column: row.term(column, terms, _SPELLINGS) for column, terms in _TERMS.items()
    }
    given |= {column: row.name(column) for column in ("name", "division", "brigade")}
    given |= {field: row.term(column, _YES_OR_NO, _YES_OR_NO) == "yes" for column, field in _MARKS.items()}
    given |= {"hex": row.hex("hex"), "front": _face(row, "front"), "back": _face(row, "back")}
    for column in ("name", "side", "front"):
        if row.is_blank(column):
            row.blame(column, f"a counter needs its {column}")
    if not row.is_sound:
        return None
    try:
        return Counter.parse({field: value for field, value in given.items() if value is not None})
    except BadInput as error:
        row.blame(error.field, error.problem)
        return None


def _face(row: CounterRow, column: str) -> Face | None:
    if row.is_blank(column):
        return None
    text = row.text(column)
    found = _FIGURES.fullmatch(text)
    # A spreadsheet turns 5-4 into a date, which shows in a leading zero.
    if not found or re.search(r"\b0[0-9]", text):
        problem = "must be the A and B factors and any range, such as 5-4 or 3-2 (8)"
        row.blame(column, f"{problem}, not {quote(text)}. If a spreadsheet makes a date of it, write 5x4")
        return None
    return Face(attack=int(found[1]), defense=int(found[2]), range=int(found[3] or found[4] or 0))


def _word(term: str | None) -> str:
    words = {"pact": "Pact", "nato": "NATO", "air_defense": "air defence"}
    return words.get(term or "", (term or "").replace("_", "-"))


def _cells(counter: Value, dash: str) -> dict[str, str]:
    assert isinstance(counter, Counter)
    cells = {column: _word(getattr(counter, column)) for column in _TERMS}
    for column, kinds in (("level", ("headquarters",)), ("branch", ("headquarters", "supply"))):
        if counter.kind not in kinds and getattr(counter, column) == Counter.model_fields[column].default:
            cells[column] = ""
    cells |= {column: getattr(counter, column) or "" for column in ("name", "division", "brigade", "hex")}
    cells |= {column: "yes" * getattr(counter, field) for column, field in _MARKS.items()}
    return cells | {side: str(getattr(counter, side) or "").replace("-", dash) for side in ("front", "back")}


COUNTER_LIST = CounterList(
    headings={
        **dict.fromkeys(("side", "level", "branch", "division", *_MARKS), ""),
        "kind": "type,unit type",
        "nation": "nationality,country",
        "front": "moving side,factors,strength",
        "back": "non-moving side",
        "movement": "movement type,moves",
        "dot": "zone,zoc",
        "brigade": "regiment",
    },
    needed=("side", "front"),
    usual=("name", "side", "kind", "front", "back", "movement", "hex"),
    rare=("nation", "division", "brigade", "level", "branch", "dot", *_MARKS),
    describing=("side", "division", "brigade", "name"),
    correctable=("front", "back", "kind", "movement", "hex", "nation", "level", "branch", "dot", *_MARKS),
    hints={
        "name, side": "its designation, and NATO or Pact",
        "front, back": "the moving and non-moving sides, such as 5-4, or 3-2 (8) with a range or span",
        "kind, movement": "such as armored, artillery, headquarters or supply; tracked, wheeled or leg",
        "hex": "where it is set up, if anywhere",
        "division, brigade": "its formation on the Organization Card, which gives its command and supply",
        "level": "of a headquarters: brigade, division or overall",
        "branch": "of a headquarters or supply unit: maneuver, artillery or air defence",
        "dot": "the sides with a zone of control dot: both, moving, non-moving or neither",
        "integral supply, heavy, radar, pink": "yes, if the counter shows it",
    },
    read=_read,
    cells=_cells,
    boxes=lambda board: BOXES,
    most=MOST_COUNTERS,
    menus={column: tuple(map(_word, terms)) for column, terms in _TERMS.items()}
    | dict.fromkeys(_MARKS, ("yes",)),
    choices={column: tuple(map(_word, _TERMS[column])) for column in ("side", "kind", "movement")},
    by_colour="side",
    printed=PRINTED_UNITS,
    printed_source=SOURCE,
)
