"""What a unit's counter, markers and hex say of it, as the fields of a combat's unit."""

from collections.abc import Iterator
from typing import Any

from assistant.boards.board import Board
from assistant.core.charts import Lookup
from assistant.core.hexes import Hex
from assistant.core.values import Value
from assistant.core.words import capital
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.facts import in_play
from assistant.games.tac_air.movement.terrain import DEFENCE, TERRAIN_CHART, TERRAINS
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.pieces.command import status_of
from assistant.games.tac_air.state import State


def neighbours(unit: UnitInPlay, state: State, context: Context) -> Iterator[UnitInPlay]:
    """Yields the units of both sides in the six hexes around this one."""
    for hex in context.board.grid.neighbours(unit.hex).values() if unit.hex else ():
        yield from state.position.stack(hex)


def is_flying(unit: UnitInPlay) -> bool:
    return unit.kind == "helicopter" and not unit.non_moving


def draws_fire(unit: UnitInPlay) -> bool:
    """Whether air defence may fire at it as it moves: a helicopter, or an airmobile unit aboard (17.3)."""
    return (unit.kind == "helicopter" or unit.counter.is_airmobile) and not unit.non_moving


def ground_of(board: Board, hex: Hex | None) -> str | None:
    """Returns the hex's terrain, or None if none is entered."""
    return next((each for each in board.hexes[hex].terrain if each in TERRAINS), None) if hex else None


def terrain_lookup(hex: Hex | None, context: Context) -> Lookup | None:
    """Returns the cell of the owner's chart that has a defender's modifier in this hex, if there is one."""
    if (ground := ground_of(context.board, hex)) in (None, "lake"):
        return None
    question = f"On your card, what does {ground} terrain add to a defender?"
    return context.chart(TERRAIN_CHART).lookup(
        (capital(str(ground)), DEFENCE), question, "Write 0 for nothing."
    )


def is_dug_in(unit: UnitInPlay, state: State, context: Context) -> bool:
    """Whether engineers double the unit's defence in an urban hex (9.4.2.1)."""

    def stays_in_town(each: UnitInPlay) -> bool:
        return each.non_moving and ground_of(context.board, each.hex) == "urban"

    return (context.options.advanced and unit.kind != "helicopter" and stays_in_town(unit)) and any(
        each.kind == "engineer" and each.side == unit.side and stays_in_town(each)
        for each in (unit, *neighbours(unit, state, context))
    )


def _is_exposed(unit: UnitInPlay, board: Board) -> bool:
    if not unit.hex or unit.non_moving or unit.kind == "helicopter":
        return False
    sides = (board.hexside(unit.hex, other) for other in board.grid.neighbours(unit.hex).values())
    return ground_of(board, unit.hex) == "urban" or any(side.road for side in sides)


def facts_of(
    unit: UnitInPlay, model: type[Value], state: State, context: Context, target: int | None = None
) -> dict[str, Any]:
    """Returns those of the model's fields that the game knows of the unit.

    `target` is the id of a helicopter that air defence fires at, whose own zone does not count (7.2.1).
    """
    status, counter, lookup = status_of(unit, state, context), unit.counter, terrain_lookup(unit.hex, context)
    enemies = (each for each in neighbours(unit, state, context) if each.side != unit.side)
    is_air_defence = unit.kind == "air_defense"
    is_its_hq = unit.kind == "headquarters" and counter.branch == "air_defense"
    known = {
        "a": unit.face.attack,
        "b": unit.face.defense,
        "disruption": unit.disruption,
        "hq_out_of_command": status.hq_out_of_command,
        "out_of_supply": status.out_of_supply,
        "contaminated": unit.contaminated,
        "helicopter": unit.kind == "helicopter",
        # Only the target of air support has `hq_or_supply`, and SEAD may attack such a headquarters.
        "air_defense": is_air_defence or (is_its_hq and "hq_or_supply" in model.model_fields),
        "hq_or_supply": unit.kind in ("headquarters", "supply"),
        "non_moving": unit.non_moving,
        "urban_engineer": is_dug_in(unit, state, context),
        "moving_on_road": _is_exposed(unit, context.board),
        "heavy": counter.heavy,
        "in_enemy_zone": any(each.has_zone and each.id != target for each in enemies),
        "radar": is_air_defence and counter.radar,
        "gun": is_air_defence and counter.has_dot(unit.non_moving),
        "depleted": unit.is_depleted,
        "integral": not is_air_defence,
    } | ({"terrain_modifier": int(lookup.found)} if lookup and lookup.found else {})
    return {name: known[name] for name in in_play(context.options, model, known)}
