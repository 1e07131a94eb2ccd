"""A sheet of cities: each one's name, hex and points."""

import re
from dataclasses import replace
from typing import Any

from assistant.boards.board import MOST_POINTS, Board
from assistant.boards.corrections import SEA, CityCorrection, Correction
from assistant.boards.file import shipped_board
from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.sheets.cells import Worksheet
from assistant.core.values import did_you_mean
from assistant.core.words import plain
from assistant.importers.sheets import values
from assistant.importers.sheets.headed_list import ESTIMATE, HeadedList, Headings, ListRow
from assistant.importers.sheets.proposal import NEW, Change, Proposal, Rows, correcting, differences
from assistant.importers.sheets.values import shown
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context, Game

HEX = "hex number,hex no,hex nr,hex id,hexes,location"
HEADINGS = Headings(
    {
        "name": "city,city name,town,place",
        "hex": HEX,
        "vp": "vps,points,victory points,vp value",
        "country": "",
        "orange": "",
        "map": "board",
    },
    needed=(("name",), ("hex",), ("vp",)),
    keys=(),  # a row of totals may add up the hexes too
)
MOST_CITIES = 1000


def template(game: Game, user_data: UserData) -> Rows:
    """Lists the cities.

    An estimated hex goes in a column that is never read, so that it is not confirmed by coming back
    untouched.
    """
    rows = [["name", "hex", "vp", "orange", ESTIMATE, *(["map"] if game.boards[1:] else [])]]
    for id in game.boards:
        for city in sorted(user_data.board(id).cities, key=lambda city: plain(city.name)):
            hex, estimate = (city.hex, "") if "hex" in city.confirmed else ("", city.hex)
            orange = shown(city.orange) if "orange" in city.confirmed else ""
            rows.append(
                [city.name, hex, shown(city.vp), orange, estimate, values.map_name(id)][: len(rows[0])]
            )
    return rows


def propose(game: Game, user_data: UserData, sheets: list[Worksheet]) -> Proposal:
    context = user_data.context(game, game.start.options)
    try:
        headed = HeadedList(sheets, HEADINGS)
    except BadInput:  # only a new city needs its hex
        headed = HeadedList(sheets, replace(HEADINGS, needed=(("name",), ("vp",))))
    cities: list[tuple[ListRow, Board, str, dict[str, Any]]] = []
    for record in headed:
        name, board, facts = _read(game, context, record)
        if record.is_sound and headed.merge((board.id, plain(name)), name, record, facts):
            cities.append((record, board, name, facts))
        if len(cities) + len(headed.faults.found) > MOST_CITIES:
            headed.faults.refuse_any()
            raise BadInput("", f"the limit for a sheet is {MOST_CITIES:,} cities")
    corrections: dict[str, list[Correction]] = {id: [] for id in game.boards}
    changes: list[Change] = []
    for record, board, name, facts in cities:
        correction = _correction(game, board, record, name, facts, headed.remarks)
        if correction and (made := _changes(board, correction)):
            corrections[board.id].append(correction)
            changes += made
    headed.faults.refuse_any()
    columns = ["hex", "vp", *(each for each in ("country", "orange", "map") if each in headed.columns)]
    rows = [
        [name, *(shown({**facts, "map": values.map_name(board.id)}[column]) for column in columns)]
        for _, board, name, facts in cities
    ]
    return Proposal(
        [["name", *columns], *rows], changes, headed.remarks, correcting(game, user_data, corrections)
    )


def _read(game: Game, context: Context[Any], record: ListRow) -> tuple[str, Board, dict[str, Any]]:
    name = record.read("name", values.name, is_text=True) or ""
    if not record["name"]:
        record.blame("name", "a city needs its name")
    hex = record.read("hex", lambda text: values.hex_on(context, text))
    named = record.read("map", lambda text: values.board_named(context, text)) if game.boards[1:] else None
    name = _as_on_a_board(context, name)
    having = (board for board in context.boards.values() if board.find_city(name))
    board = context.at(hex).board if hex else named or next(having, context.board)
    if (known := board.find_city(name)) and plain(known.name) != plain(name):
        name = known.name  # in place of a local name
    legend = game.legends[board.id]
    countries = values.spellings(legend.countries, legend.spellings)
    return name, board, {
        "hex": hex,
        "vp": record.read("vp", lambda text: values.number(text, -MOST_POINTS, MOST_POINTS)),
        "country": record.read("country", lambda text: values.term(text, countries)),
        "orange": record.read("orange", values.flag),
    }  # fmt: skip


def _as_on_a_board(context: Context[Any], name: str) -> str:
    """Returns the shipped city's name that differs from this only in its accented letters, or else this."""
    if name.isascii() or any(board.find_city(name) for board in context.boards.values()):
        return name
    pattern = "".join(re.escape(letter) if letter.isascii() else r"[^\0-\x7f]" for letter in name)
    names = (city.name for id in context.boards for city in shipped_board(id).cities)
    alike = [each for each in names if re.fullmatch(pattern, each)]
    return alike[0] if len(set(alike)) == 1 else name


def _correction(
    game: Game, board: Board, record: ListRow, name: str, facts: dict[str, Any], remarks: list[str]
) -> CityCorrection | None:
    known, hex, country = board.find_city(name), facts["hex"], facts["country"]
    if known and (shipped := shipped_board(board.id).find_city(name)) and shipped.country != known.country:
        country = country or known.country  # the store checks points against the shipped board
    if not known:
        hint = did_you_mean(name, [city.name for city in board.cities])
        if not hex:
            record.blame("hex", f"the board has no city {quote(name)}{hint}, and a new one needs its hex")
            return None
        if hint or board.cities_in(hex):
            beside = "".join(f", in the hex of {city.name}" for city in board.cities_in(hex))
            remarks.append(f"{name} is a new city{beside}{hint}")
    if hex and SEA in board.hexes[hex].terrain:
        remarks.append(f"{name} is in {hex}, which is all sea on this board; correct one or the other")
    vp, problem = facts["vp"], ""
    # Our borders are estimates, so the sign of a new city's points may overrule them.
    for guess in [country] if known or country else _countries_near(game, board, hex):
        for points in (vp, -vp) if vp and record["vp"].is_bracketed else (vp,):
            correction = CityCorrection.parse({**facts, "name": name, "country": guess, "vp": points})
            try:
                correction.check(board, game.legends[board.id])
            except BadInput as error:
                problem = problem or error.problem
                continue
            if guess != country and guess != board.hexes[hex].country:
                why = f", since its points are {points}" if problem else ""
                remarks.append(
                    f"{name} is guessed to be in {shown(guess).title()}{why}; if that is wrong, add a "
                    "column headed “country”"
                )
            facts["vp"] = points
            return correction
    if vp and vp > 0:
        problem += f"; type {-vp}"
    elif vp:
        problem += f"; a spreadsheet turns a typed ({-vp}) into {vp}, so type {-vp}"
    record.blame("vp", problem)
    return None


def _countries_near(game: Game, board: Board, hex: Hex) -> list[str]:
    """Lists the game's countries, with those nearest to the hex first."""
    places = {city.hex: city.country for city in board.cities}
    places |= {at: facts.country for at, facts in board.hexes.items() if facts.country}
    near = (places[at] for at in sorted(places, key=lambda at: board.grid.distance(hex, at)))
    return [*dict.fromkeys([*near, *game.legends[board.id].countries])]


def _changes(board: Board, correction: CityCorrection) -> list[Change]:
    before = board.find_city(correction.name)
    after = correction.applied_to(before)
    if before and after:
        return differences(before.name, before, after, ("hex", "vp", "country", "orange"))
    points = "points unknown" if correction.vp is None else f"{correction.vp} vp"
    facts = f"{correction.hex}, {shown(correction.country).title()}, {points}"
    return [Change(correction.name, NEW, facts + (", orange" if correction.orange else ""))]
