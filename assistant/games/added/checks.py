"""The checks of a rules file that look at more than one key. Each raises `BadInput`, which names the key."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from assistant.boards.board import hexside_key
from assistant.boards.corrections import MOST_LETTERED
from assistant.core.charts import dashed
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.hexes import Grid
from assistant.core.values import did_you_mean, field_path
from assistant.core.words import counted, listed
from assistant.games.added.figures import Cost
from assistant.games.added.rules import ANY, BARE_MAP, OPEN_ENDED, Map, Rules
from assistant.games.added.tables import check_rising, least_of

MOST_LISTED = 12  # of the right words, in one refusal


def check(rules: Rules) -> None:
    _check_names(rules)
    _check_combat(rules)
    _check_results(rules)
    _check_terrain(rules)
    if rules.map:
        _check_map(rules, rules.map)
    _check_units(rules)
    _check_turn(rules)
    _check_victory(rules)


def _check_known(name: str | None, known: Collection[str], noun: str, *path: int | str) -> None:
    if name and name not in known:
        others = f"; the file has {listed(known) or 'none'}" if len(known) <= MOST_LISTED else ""
        hint = did_you_mean(name, known) or others
        raise BadInput(field_path(path), f"there is no {noun} {quote(name)}{hint}")


def _check_once(names: Iterable[str], field: str, is_list: bool = False) -> None:
    seen = set()
    for place, name in enumerate(names):
        if name.casefold() in seen:
            raise BadInput(field + (f"[{place}]" if is_list else f".{name}"), f"{quote(name)} is given twice")
        seen.add(name.casefold())


def _check_names(rules: Rules) -> None:
    _check_once(rules.sides, "sides", is_list=True)
    _check_once(rules.movement.classes, "movement.classes", is_list=True)
    _check_once((each.name for each in rules.victory.places), "victory.places", is_list=True)
    for field in ("terrain", "conditions", "tables"):
        _check_once(getattr(rules, field), field)
    if "both" in rules.sides:
        raise BadInput("sides", "'both' stands for the two sides together, so choose another name")


def _check_combat(rules: Rules) -> None:
    combat = rules.combat
    for side in combat.dice:
        _check_known(side, rules.sides, "side", "combat", "dice", side)
    for side in rules.sides:
        if not (dice := combat.dice_of(side)):
            raise BadInput("combat.dice", f"{side} has no dice; give them for each side, or once for both")
        with in_field("combat.table"):
            combat.table.check_columns(combat.method)
            combat.table.check_dice(dice)
    with in_field("combat.lowest"):
        if combat.lowest and least_of(combat.lowest, combat.method) > combat.table.least(combat.method)[-1]:
            raise BadInput("", f"it is past the table's last column, {combat.table.columns[-1]}")
    for name, each in rules.tables.items():
        with in_field(field_path(("tables", name, "table"))):
            each.table.check_dice(each.dice)


def _check_results(rules: Rules) -> None:
    """Refuses a code that no table has.

    Mere words are let pass, as a legend may explain part of a code, unless only the capitals are wrong.
    """
    tables = [rules.combat.table, *(each.table for each in rules.tables.values())]
    codes = dict.fromkeys(code for table in tables for row in table.rows.values() for code in row)
    meanings = {dashed(code) for code in rules.results}
    unexplained = {code.casefold() for code in codes if code not in meanings}
    for code, result in rules.results.items():
        has_effect = result.model_fields_set - {"text", "rule"}
        if dashed(code) not in codes and (has_effect or dashed(code).casefold() in unexplained):
            _check_known(code, codes, "result", "results", code)


def _check_terrain(rules: Rules) -> None:
    width = len(rules.combat.table.columns)
    for name, terrain in rules.terrain.items():
        with in_field(field_path(("terrain", name))):
            for kind in terrain.cost:
                if kind != ANY and not rules.movement.classes:
                    raise BadInput("cost", f"list {quote(kind)} among the classes of [movement] first")
                _check_known(kind, rules.movement.classes, "movement class", "cost", kind)
            costs: Collection[Cost] = terrain.cost.values()
            if terrain.replaces and (not costs or any(cost.is_added for cost in costs)):
                raise BadInput("replaces", 'it needs a cost of its own, such as "1/2", which is not added')
            if terrain.columns and (len(terrain.columns) != width or not any(terrain.columns)):
                problem = (
                    f'give a heading for each of the {counted(width, "column")}, or "" where it has none'
                )
                raise BadInput("columns", problem)
            with in_field("columns"):
                check_rising([each for each in terrain.columns if each], rules.combat.method)


def _check_map(rules: Rules, given: Map) -> None:
    for field, (first, last) in (("map.columns", given.columns), ("map.rows", given.rows)):
        if first >= last:
            raise BadInput(field, "give the first and then the last, which must be higher")
    if given.numbering == "lettered" and not 1 <= given.columns[0] < given.columns[1] <= MOST_LETTERED:
        raise BadInput("map.columns", f"lettered columns run from 1 to {MOST_LETTERED}, which is ZZZ")
    if given.fill:
        _check_lies(rules, given.fill, False, "map", "fill")
    for name, hexes in given.hexes.items():
        _check_lies(rules, name, False, "map", "hexes", name)
        with in_field(field_path(("map", "hexes", name))):
            seen: set[str] = set()
            for hex in map(given.grid.read, hexes.split()):
                if hex in seen:
                    raise BadInput("", f"{hex} is given twice")
                seen.add(hex)
    crossed: dict[str, str] = {}
    for name, pairs in given.hexsides.items():
        _check_lies(rules, name, True, "map", "hexsides", name)
        with in_field(field_path(("map", "hexsides", name))):
            if rules.terrain[name].replaces:
                raise BadInput("", f"{name} is a road, so list its hexes in the map's roads")
            for pair in pairs.split():
                if pair.count("/") != 1:
                    raise BadInput("", f"a hexside is two hexes, such as 0302/0303, not {quote(pair)}")
                if crossed.setdefault(key := _hexside(given.grid, *pair.split("/")), name) != name:
                    raise BadInput("", f"{pair} is {crossed[key]} already, and a hexside has one terrain")
    for place, road in enumerate(given.roads):
        with in_field(f"map.roads[{place}]"):
            if not rules.road:
                raise BadInput("", "a road needs a terrain with hexside = true and replaces = true")
            if not [_hexside(given.grid, *pair) for pair in pairwise(road.split())]:
                raise BadInput("", 'a road is two hexes or more, such as "0101 0102 0202"')


def _check_lies(rules: Rules, name: str, on_hexside: bool, *path: str) -> None:
    """Checks that a terrain exists, and that it lies where the map puts it: in hexes, or between them."""
    _check_known(name, rules.terrain, "terrain", *path)
    if rules.terrain[name].hexside != on_hexside:
        problem = (
            "needs hexside = true to lie between hexes" if on_hexside else "lies between hexes, not in one"
        )
        raise BadInput(field_path(path), f"the terrain {name} {problem}")


def _hexside(grid: Grid, one: str, other: str) -> str:
    one, other = grid.read(one), grid.read(other)
    if grid.distance(one, other) != 1:
        beside = listed(sorted(grid.neighbours(one).values()))
        raise BadInput("", f"{one} and {other} do not touch; {one} touches {beside}, as the map is raised")
    return hexside_key(one, other)


def _check_hex(rules: Rules, hex: str | None, field: str) -> None:
    if hex and not rules.map and hex not in BARE_MAP.grid:
        raise BadInput(field, f"there is no hex {hex}; give the map's columns, rows and numbering in [map]")
    if hex and rules.map:
        rules.map.grid.check(hex, field)


def _check_units(rules: Rules) -> None:
    holders: dict[str, str] = {}
    for place, unit in enumerate(rules.units):
        with in_field(f"units[{place}]"):
            _check_known(unit.side, rules.sides, "side", "side")
            _check_known(unit.movement_class, rules.movement.classes, "movement class", "class")
            _check_hex(rules, unit.hex, "hex")
            if unit.hex and not unit.turn and holders.setdefault(unit.hex, unit.side) != unit.side:
                raise BadInput("hex", f"a unit of {holders[unit.hex]} starts in {unit.hex} too")
            if unit.turn and unit.turn > (last := rules.turn.turns or OPEN_ENDED):
                raise BadInput("turn", f"the game ends with turn {last}")
            for field, face in (("front", unit.front), ("back", unit.back)):
                if face and face.attack != face.defense and rules.counters.faces == "strength-movement":
                    raise BadInput(field, 'the faces in [counters] have one strength, such as "4-6"')


def _check_turn(rules: Rules) -> None:
    steps = rules.turn.steps
    for place, step in enumerate(steps):
        _check_known(step.side, rules.sides, "side", "turn", "steps", place, "side")
    for turn in range(1, (rules.turn.turns or OPEN_ENDED) + 1):
        if steps and all(turn in step.skip_turns for step in steps):
            raise BadInput(f"turn.steps[{len(steps) - 1}].skip_turns", f"turn {turn} has no step left")


def _check_victory(rules: Rules) -> None:
    victory = rules.victory
    with in_field("victory"):
        _check_known(victory.side, rules.sides, "side", "side")
        for side in victory.eliminated:
            _check_known(side, rules.sides, "side", "eliminated", side)
        for place, each in enumerate(victory.places):
            _check_known(each.held_by, rules.sides, "side", "places", place, "held_by")
            _check_hex(rules, each.hex, f"places[{place}].hex")
        titles: dict[int | None, str] = {}
        for place, level in enumerate(victory.levels):
            _check_known(level.winner, rules.sides, "side", "levels", place, "winner")
            if level.least in titles:
                problem = f"it begins at the same points as {quote(titles[level.least])}"
                raise BadInput(f"levels[{place}].from", problem)
            titles[level.least] = level.title
