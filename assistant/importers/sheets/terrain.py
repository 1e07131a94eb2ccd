"""A sheet of terrain. A row is about a hex, or with a neighbour in `to`, about the hexside between them."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.boards.board import Board, HexFacts, Hexside, hexside_key
from assistant.boards.corrections import NOTHING, Correction, HexCorrection, HexsideCorrection, Legend
from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.sheets.cells import Worksheet, word
from assistant.core.words import listed
from assistant.importers.sheets import values
from assistant.importers.sheets.cities import HEX
from assistant.importers.sheets.headed_list import ESTIMATE, HeadedList, Headings, ListRow
from assistant.importers.sheets.proposal import Change, Proposal, Rows, correcting, differences
from assistant.importers.sheets.values import shown
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context, Game

_OF_A_HEX, _OF_A_SIDE = ("terrain", "country", "airfield", "factory"), ("road", "across")
HEADINGS = Headings(
    {
        "hex": f"{HEX},from,from hex,hex 1,hexside",
        "terrain": "terrain type,type,ground",
        **dict.fromkeys(("country", "airfield", "factory"), ""),
        "to": "to hex,hex 2,other hex,neighbour,neighbor",
        "road": "roads",
        "across": "river,rivers,crossing",
    },
    needed=(("hex",), (*_OF_A_HEX, *_OF_A_SIDE)),
)
_SPELLINGS = {
    "clear": "open,plain,plains",
    "coastal": "coast",
    "hills": "hill,hilly",
    "peak": "peaks",
    "forest": "forests,forested,woods,wood,wooded",
    "woods": "wood,wooded,forest",
    "sea": "all sea,ocean,water",
    "minefield": "mines",
    "minor_river": "minor",
    "major_river": "major",
    "river": "yes,y,x,true,1",
    "impassable": "impassable hexside",
    NOTHING: "no,n,false,0",
}


def template(game: Game, user_data: UserData) -> Rows:
    """Lists every hex and hexside.

    An estimate goes in a column that is never read, so that it is not confirmed by coming back untouched.
    """
    rows = [["hex", "terrain", "to", "road", "across", ESTIMATE]]
    for board in map(user_data.board, game.boards):
        for hex, facts in board.hexes.items():
            sure, guessed = _by_certainty(facts, "terrain")
            rows.append([hex, sure, "", "", "", guessed])
        for key, side in sorted(board.hexsides.items()):
            (road, _), (across, guessed) = _by_certainty(side, "road"), _by_certainty(side, "across")
            guessed = ", ".join(filter(None, ["road" if side.road and not road else "", guessed]))
            one, other = key.split("/")
            rows.append([one, "", other, road, across, guessed])
    return rows


def _by_certainty(facts: HexFacts | Hexside, fact: str) -> tuple[str, str]:
    text = shown(getattr(facts, fact))
    return (text or NOTHING, "") if fact in facts.confirmed else ("", text)


def propose(game: Game, user_data: UserData, sheets: list[Worksheet]) -> Proposal:
    context, headed = user_data.context(game, game.start.options), HeadedList(sheets, HEADINGS)
    places: list[tuple[Board, tuple[Hex, ...], dict[str, Any]]] = []
    for record in headed:
        hexes = _hexes(context, record)
        board = context.at(hexes[0]).board if hexes else context.board
        facts = _facts(game, game.legends[board.id], record)
        if not record.is_sound or all(value is None for value in facts.values()):
            continue
        if _check(game, board, record, hexes, facts):
            subject = _correction(hexes, facts).subject
            if headed.merge(subject, subject, record, facts):
                places.append((board, hexes, facts))
    headed.faults.refuse_any()
    corrections: dict[str, list[Correction]] = {id: [] for id in game.boards}
    changes: list[Change] = []
    for board, hexes, facts in places:
        if made := _changes(board, correction := _correction(hexes, facts)):
            corrections[board.id].append(correction)
            changes += made
    if askew := [
        hexside_key(*hexes) for board, hexes, _ in places if hexes[1:] and board.grid.distance(*hexes) > 1
    ]:
        headed.remarks.append(
            f"The hexside {askew[0]} exists only if the map's hexes are offset the other way (see the "
            "grid's stagger, in the Map view)"
        )
    given = {*headed.columns, "terrain", *(["to"] if any(hexes[1:] for _, hexes, _ in places) else [])}
    columns = [column for column in HEADINGS.columns if column in given]
    rows = [
        [shown((facts | dict(zip(("hex", "to"), hexes, strict=False))).get(column)) for column in columns]
        for _, hexes, facts in places
    ]
    return Proposal([columns, *rows], changes, headed.remarks, correcting(game, user_data, corrections))


def _hexes(context: Context[Any], record: ListRow) -> tuple[Hex, ...]:
    """Reads a row's hex, or the two hexes of its hexside, which one cell may give as 0540/0541."""

    def several(text: str) -> list[Hex]:
        return [values.hex_on(context, each) for each in re.split(r"(?<=[0-9]) ?[-–/] ?", text, maxsplit=1)]

    hexes = record.read("hex", several)
    to = record.read("to", lambda text: values.hex_on(context, text))
    if record.is_sound and not hexes:
        record.blame("hex", "the row needs its hex")
    elif hexes and hexes[1:] and to:
        record.blame("to", "a hexside has only two hexes")
    return (*(hexes or ()), *([to] if to else []))


def _facts(game: Game, legend: Legend, record: ListRow) -> dict[str, Any]:
    def across(text: str) -> str:
        return values.term(text, values.spellings((*legend.crossings, NOTHING), _SPELLINGS))

    return {
        "terrain": record.read("terrain", lambda text: _terrain(game, legend, text)),
        "country": record.read(
            "country", lambda text: values.term(text, values.spellings(legend.countries, legend.spellings))
        ),
        "airfield": record.read("airfield", values.flag),
        "factory": record.read("factory", _letter),
        "road": record.read("road", lambda text: word(text) == "road" or values.flag(text)),
        "across": record.read("across", across),
    }


def _letter(text: str) -> str:
    if not re.fullmatch(f"[a-z]|{NOTHING}", text.lower()):
        raise BadInput("", f"must be the factory's letter or {NOTHING}, not {quote(text)}")
    return NOTHING if text.lower() == NOTHING else text.upper()


def _terrain(game: Game, legend: Legend, text: str) -> tuple[str, ...]:
    """Reads one or more terrain words, with anything between them. Returns them in the legend's order."""
    known = values.spellings(legend.terrain, {**_SPELLINGS, **legend.spellings})
    words = [each for each in word(text.replace(".", " ")).split() if each not in ("and", "with")]
    found = set[str]()
    while words or not found:
        length = 2 if " ".join(words[:2]) in known else 1
        if (term := known.get(" ".join(words[:length]))) is None:
            hint = "; enter cities in the sheet of cities" if words[:1] == ["city"] else ""
            raise BadInput("", f"must be {values.choices(known)}, not {quote(text)}{hint}")
        found.add(term)
        del words[:length]
    if game.grounds and len(found.intersection(game.grounds)) != 1:
        grounds = listed(map(shown, game.grounds), "or")
        raise BadInput("", f"give one main terrain ({grounds}) and then any features, not {quote(text)}")
    return tuple(term for term in legend.terrain if term in found)


def _check(
    game: Game, board: Board, record: ListRow, hexes: tuple[Hex, ...], facts: Mapping[str, Any]
) -> bool:
    is_side = len(hexes) == 2
    if stray := [each for each in (_OF_A_HEX if is_side else _OF_A_SIDE) if facts[each] is not None]:
        advice = "this row is a hexside, so put the hex's own facts in a separate row"
        record.blame(
            stray[0], advice if is_side else "it needs the neighbouring hex, in a column headed “to”"
        )
        return False
    try:
        _correction(hexes, facts).check(board, game.legends[board.id])
    except BadInput as error:
        record.blame(("to" if record["to"] else "hex") if is_side else error.field, error.problem)
    return record.is_sound


def _correction(hexes: tuple[Hex, ...], facts: Mapping[str, Any]) -> HexCorrection | HexsideCorrection:
    if hexes[1:]:
        return HexsideCorrection.parse({"hexes": hexes, **{each: facts[each] for each in _OF_A_SIDE}})
    return HexCorrection.parse({"hex": hexes[0], **{each: facts[each] for each in _OF_A_HEX}})


def _changes(board: Board, correction: HexCorrection | HexsideCorrection) -> list[Change]:
    if isinstance(correction, HexCorrection):
        facts = board.hexes[correction.hex]
        if set(facts.terrain) == set(correction.terrain or ()):
            facts = facts.but(terrain=correction.terrain or ())  # the order means nothing
        return differences(correction.hex, facts, correction.applied_to(facts), _OF_A_HEX)
    side = board.hexside(*correction.hexes)
    return differences(hexside_key(*correction.hexes), side, correction.applied_to(side), _OF_A_SIDE)
