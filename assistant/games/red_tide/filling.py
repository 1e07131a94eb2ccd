"""Fills in a question's fields from a saved game, for a caller who names only a hex, a city or a counter."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.hexes import Hex, hex_number
from assistant.core.ruling import Note, Question, Ruling
from assistant.core.values import did_you_mean
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air import airborne, missions
from assistant.games.red_tide.air.bases import airbase_at
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.attack import Attack
from assistant.games.red_tide.lab.share_out import from_the_map
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.facts import defensive_terrain
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.reach import Reach
from assistant.games.red_tide.nuclear.launches import NuclearTarget
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import Marker, State
from assistant.games.red_tide.variants import SOUTH
from assistant.games.red_tide.victory.points import Victory
from assistant.games.red_tide.victory.simplified import SimplifiedVictory
from assistant.games.red_tide.victory.victory_roll import VictoryRoll
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.filling import Fields, Filled, Pointers, fields_of, one_of, taken_by
from assistant.wargame.pact_and_nato import SIDES, Side


def fill(question: type[Question], state: State, context: Context, given: Fields) -> Filled:
    """Returns the question's fields: those given, and for the rest what the saved game knows."""
    given = dict(given)
    if "board" in given:
        context = context.on(one_of(context.boards, given.pop("board"), "board"))
    places = ("target",) if issubclass(question, Attack) else ("hex", "from", "to")
    for name in places:
        if given.get(name) is not None:
            given[name] = _place(context, given[name], name)
    context = context.at(next((given[name] for name in places if given.get(name)), None))
    if question is Victory:
        return _victory(state, context, given)
    state = state.but(options=context.options)
    if issubclass(question, Attack):
        return _attack(state, context, given)
    if issubclass(question, VictoryRoll):
        return Filled(fields_of(from_state.victory_roll(state, context)) | given, context.on(SOUTH.board))
    if filler := _FILLERS.get(question.name):
        return filler(state, context, given)
    known = {"side": state.phasing, "turn": from_state.this_step(state, context).turn}
    return Filled(taken_by(question, known) | given, context)


def _place(context: Context, named: object, field: str) -> Hex:
    """Returns the hex that is named by its number, or by a city in it."""
    if not isinstance(named, str) or named.strip().isdigit():
        with in_field(field):
            hex = hex_number(named)
        return context.at(hex).board.grid.check(hex, field)
    boards = context.board, *context.boards.values()
    if city := next((city for board in boards if (city := board.find_city(named))), None):
        return city.hex
    hint = did_you_mean(named, [city.name for board in boards for city in board.cities])
    raise BadInput(field, f"the board has no city {quote(named)}{hint}")


def _side(state: State, given: Fields) -> Side:
    side: Side = one_of(SIDES, given.get("side", state.phasing), "side")
    return side


def _ids(given: Fields) -> list[int] | None:
    """Takes out `unit` or `units`, and returns the counters' ids, or None if neither was given."""
    if not given.keys() & {"unit", "units"}:
        return None
    ids = given.pop("units") if "units" in given else [given.pop("unit")]
    ids = ids.tolist() if hasattr(ids, "tolist") else ids  # such as a column of a DataFrame
    if not isinstance(ids, list | tuple) or not 1 <= len(ids) <= MOST_COUNTERS:
        raise BadInput("units", f"must be a list of 1 to {MOST_COUNTERS} counters' ids, not {quote(ids)}")
    for id in ids:
        if isinstance(id, bool) or not hasattr(id, "__index__"):
            raise BadInput("units", f"a counter's id is a whole number, not {quote(id)}")
    return list(dict.fromkeys(map(int, ids)))


def _attack(state: State, context: Context, given: Fields) -> Filled:
    if (target := given.pop("target", None)) is None:
        if "attackers" not in given:
            raise BadInput("target", "give the hex or the city to attack, or else attackers and defenders")
        return Filled({"side": state.phasing} | given, context)
    if "attackers" in given:
        stack = state.position.land_units(target) or state.position.stack(target)
        side = SIDES.enemy[stack[0].side] if stack else state.phasing
        known = {"side": side, "terrain": sorted({*defensive_terrain(context.board, target)} - {"sea"})}
        return Filled(known | (map_attacks.defense_of(state, target, side) if stack else {}) | given, context)
    if not (beside := map_attacks.possible_attackers(state, context, target)):
        lack = "no enemy counter stands beside" if state.position.stack(target) else "no counter stands in"
        raise BadInput("target", f"{lack} {target}, so give the attackers and the defenders")
    if (ids := _ids(given)) is None:
        attackers = map_attacks.yet_to_attack(state, beside) or beside
    elif len(attackers := [unit for unit in beside if unit.id in ids]) < len(ids):
        raise BadInput("units", f"they must be enemy land units beside {target} (10.1)")
    declared = {name: each for name, each in given.items() if name in Attack.model_fields}
    combat = map_attacks.combat_at(state, context, target, attackers, declared)
    warnings = map_attacks.attack_warnings(state, context, target, attackers)
    fields = given | {name: getattr(combat, name) for name in Attack.model_fields}
    return Filled(fields, context, tuple(Note(each.rule, each.text) for each in warnings))


def _share_out(state: State, context: Context, given: Fields) -> Filled:
    targets = given.get("targets")
    if "stacks" in given or not isinstance(targets, list | tuple):
        return Filled({"side": state.phasing} | given, context)
    hexes = [_place(context, each, "targets") for each in given.pop("targets")]
    context = context.at(next(iter(hexes), None))
    return Filled(from_the_map(state, context, hexes) | given, context)


def _movers(state: State, context: Context, given: Fields) -> tuple[list[Unit], Context]:
    """Returns the counters that are named, or else the stack in `from`, and the context of their map."""
    if (ids := _ids(given)) is None:
        stack = state.position.stack(given.get("from"), _side(state, given) if "side" in given else None)
        return map_moves.next_to_move(state, stack), context
    for id in ids:
        if id not in state.position.units or state.position.units[id].eliminated:
            raise BadInput("units", f"no land unit or leader in play has the id {id}")
    if not context.in_view:
        context = context.at(state.position.unit(ids[0]).hex)
    units = [state.seen_on(context.board).position.unit(id) for id in ids]
    if len({(unit.hex, unit.side) for unit in units}) > 1:
        raise BadInput("units", "they must be of one side, and in one hex")
    return units, context


def _reach(state: State, context: Context, given: Fields) -> Filled:
    units, context = _movers(state, context, given)
    known = fields_of(map_moves.reach_of(state, context, units)) if units else {"side": state.phasing}
    mover = Reach.parse(known | given)
    # Which enemies bar the way depends on the side and the kind of unit, which the caller may have changed.
    around = map_moves.reach_from(
        state, context, mover.side, mover.start, mover.allowance, mover.airmobile, mover.leader
    )
    return Filled(fields_of(around.but(full=mover.full, edge=mover.edge)) | given, context)


def _move(state: State, context: Context, given: Fields) -> Filled:
    if "to" in given and "path" not in given:
        filled = _reach(state, context, given)
        reach, context = Reach.parse(filled.fields), filled.context
        if not (answer := reach.ask(context).answer).path:
            raise BadInput("to", answer.why_not or "must be a hex other than the unit's own")
        return Filled(fields_of(reach.as_move(context, answer.path)), context)
    units, context = _movers(state, context, given)
    given.pop("from", None)
    if not units:
        return Filled(given, context)
    pace = map_moves.reach_of(state, context, units)
    return Filled(pace.model_dump(include={"side", "allowance", "airmobile", "leader"}) | given, context)


def _stacking(state: State, context: Context, given: Fields) -> Filled:
    hex = given.pop("hex", None)
    return Filled((fields_of(map_moves.stack_in(state, context, hex)) if hex else {}) | given, context)


def _threat(state: State, context: Context, given: Fields) -> Filled:
    return Filled(fields_of(map_moves.threat_of(state, context, _side(state, given))) | given, context)


def _civilians(state: State, context: Context, given: Fields) -> Filled:
    front = state.flight(context.board.id).pact_units
    return Filled(fields_of(from_state.civilians(state, context.board, front)) | given, context)


def _civilian_move(state: State, context: Context, given: Fields) -> Filled:
    if not (hex := given.get("hex")):
        return Filled(given, context)
    front = state.flight(context.board.id).pact_units
    question = from_state.civilian_move(state, context.board, Marker("", hex), front)
    return Filled(fields_of(question) | given, context)


def _airbase(state: State, context: Context, given: Fields) -> Filled:
    if (hex := given.pop("hex", None)) and not (context.board.hexes[hex].airfield):
        raise BadInput("hex", f"{hex} has no airfield on this board")
    return Filled((fields_of(airbase_at(state, hex)) if hex else {}) | given, context)


def _air_combat(state: State, context: Context, given: Fields) -> Filled:
    ids, hex = _ids(given), given.pop("hex", None)
    if ids is None:
        return Filled(given | ({"hex": hex} if hex else {}), context)
    for id in ids:
        if id not in state.position.aircraft or state.position.aircraft[id].eliminated:
            raise BadInput("units", f"no air unit in play has the id {id}")
    flying = [each for each in map(state.position.air_unit, ids) if not each.counter.helicopter]
    known: Fields = {
        f"{side}_modifiers": [each.counter.modifier for each in flying if each.side == side] for side in SIDES
    }
    if hex:
        ours, theirs = (
            tuple(
                missions.Flyer.model_construct(unit=each.id, task="fight")
                for each in flying
                if each.side == side
            )
            for side in ("nato", "pact")
        )
        mission = missions.Mission.model_construct(side="nato", hex=hex, flyers=ours, enemies=theirs)
        if (distances := missions.base_distances(mission, state, context)) is not None:
            known["closer_base"] = missions.closer_side(distances)
    return Filled(known | given, context)


def _drop(state: State, context: Context, given: Fields) -> Filled:
    side = _side(state, given)
    known: Fields = {"side": side}
    if hex := given.get("hex"):
        airborne.check_drop_zone(state, context, side, hex)
        if (between := airborne.hexes_between(state, context, side, hex)) is not None:
            known["hexes_between"] = between
    return Filled(known | given, context)


def _nuclear_target(state: State, context: Context, given: Fields) -> Filled:
    fields = {"side": state.phasing} | given
    return Filled(fields, context, ruling=NuclearTarget.parse(fields).in_a_game(state, context))


def _detonation(state: State, context: Context, given: Fields) -> Filled:
    if not (hex := given.pop("hex", None)):
        return Filled({"side": state.phasing} | given, context)
    for side in [_side(state, given)] if "side" in given else SIDES:
        if markers := state.arsenals[side].in_flight.count(hex):
            return Filled({"side": side, "markers": markers} | given, context)
    raise BadInput("hex", f"no such nuclear marker waits in {hex}")


def _armageddon(state: State, context: Context, given: Fields) -> Filled:
    return Filled(fields_of(from_state.armageddon(state, _side(state, given))) | given, context)


def _simplified_victory(state: State, context: Context, given: Fields) -> Filled:
    fields = fields_of(from_state.orange_cities(state, context)) | given
    return Filled(fields, context, ruling=SimplifiedVictory.parse(fields).in_a_game(state.over))


def _victory(state: State, context: Context, given: Fields) -> Filled:
    """The cities and factories are fields. The rest of the ledger is the tally that is brought forward."""
    holdings = from_state.holdings(state)
    rest = state.points - holdings.ask(replace(context, options=state.options)).answer.points
    fields = fields_of(holdings) | {"brought_forward": rest} | given
    if given:
        return Filled(fields, context)
    state = state.but(options=context.options, points=rest + holdings.ask(context).answer.points)
    winner = from_state.winner(state, context)
    leader: Any = winner.answer  # Armageddon or the simplified victory may overrule the tally
    answer = replace(from_state.standing(state).answer, leader=leader)
    return Filled(fields, context, ruling=Ruling(answer, winner.headline, winner.steps, winner.notes))


_FILLERS: dict[str, Callable[[State, Context, Fields], Filled]] = {
    "share-out": _share_out,
    "reach": _reach,
    "move": _move,
    "stacking": _stacking,
    "threat": _threat,
    "civilians": _civilians,
    "civilian-move": _civilian_move,
    "airbase": _airbase,
    "air-combat": _air_combat,
    "drop": _drop,
    "nuclear-target": _nuclear_target,
    "detonation": _detonation,
    "armageddon": _armageddon,
    "simplified-victory": _simplified_victory,
    "turn": lambda state, at, given: Filled(fields_of(from_state.this_step(state, at)) | given, at),
    "dutch": lambda state, at, given: Filled(fields_of(from_state.dutch(state)) | given, at),
}


_ATTACK = {
    "target": "The hex or the city to attack.",
    "units": "The attackers' ids. Without them, those beside the target that have yet to attack.",
}
_MOVERS = {"units": "The ids of the counters that move. Without them, the stack in `from`."}
POINTERS: Pointers = {
    **dict.fromkeys(("combat", "prospect", "chain", "siege", "best-attack"), _ATTACK),
    "reach": _MOVERS,
    "move": {**_MOVERS, "from": "The hex or the city to leave.", "to": "Where to go, in place of a path."},
    "stacking": {"hex": "The hex whose stack is counted."},
    "airbase": {"hex": "The airfield's hex."},
    "air-combat": {"units": "The ids of both sides' air units.", "hex": "Where they fight."},
    "detonation": {"hex": "The hex in which the markers wait."},
}
