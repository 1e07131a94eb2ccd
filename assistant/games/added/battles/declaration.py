"""An attack as it is declared on the map: who may take part, its `combat` question, and its warnings."""

from collections.abc import Sequence
from operator import not_

from pydantic import Field

from assistant.boards.board import Board
from assistant.core.errors import BadInput
from assistant.core.hexes import AnyHex, Hex
from assistant.core.ruling import Step
from assistant.core.values import Name, Value, Whole
from assistant.core.words import capital
from assistant.games.added.combat.question import MOST_NAMES, Combat
from assistant.games.added.movement.reach import terrain_between
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedContext, AddedUnit, State, steps_of
from assistant.wargame.counters.piece_events import Ids
from assistant.wargame.counters.pieces import hexes_under


class Orders(Value):
    """What the attacker declares. The last four are as in `Combat`, and add to what the map shows."""

    hex: AnyHex  # every unit in it defends
    units: Ids
    terrain: tuple[Name, ...] = Field((), max_length=MOST_NAMES, exclude_if=not_)
    conditions: dict[Name, Whole] = Field(default_factory=dict, max_length=MOST_NAMES, exclude_if=not_)
    shift: Whole = Field(0, exclude_if=not_)
    modifier: Whole = Field(0, exclude_if=not_)


def able_to_attack(hex: Hex, state: State, context: AddedContext) -> list[AddedUnit]:
    """Returns the enemies beside the units in a hex, whether or not this is their time to attack."""
    grid, position = context.board.grid, state.position
    if hex not in grid or not (defenders := position.stack(hex)):
        return []
    beside = (unit for near in sorted(grid.neighbours(hex).values()) for unit in position.stack(near))
    return [unit for unit in beside if unit.side != defenders[0].side]


def forces(orders: Orders, state: State, context: AddedContext) -> tuple[list[AddedUnit], list[AddedUnit]]:
    """Returns the attackers and the defenders. Raises `BadInput` if they could not fight on any table."""
    if not (defenders := state.position.stack(context.board.grid.check(orders.hex, "hex"))):
        raise BadInput("hex", f"there is no unit in {orders.hex}")
    able = {unit.id for unit in able_to_attack(orders.hex, state, context)}
    attackers = [state.position.unit(id) for id in dict.fromkeys(orders.units)]
    for unit in attackers:
        if unit.id not in able:
            raise BadInput("units", f"{unit} is not an enemy beside {orders.hex}")
    return attackers, defenders


def terrain_of(hex: Hex, attackers: Sequence[AddedUnit], rules: Rules, board: Board) -> list[str]:
    """Returns the terrain of the attacked hex, and that of a hexside if every attacker crosses it."""
    first, *others = (terrain_between(rules, board, start, hex) for start in hexes_under(attackers))
    return [name for name in first if all(name in each for each in others)]


def combat_of(orders: Orders, state: State, context: AddedContext, roll: int | None = None) -> Combat:
    """Returns the attack's question, as the position fills it in. Raises `BadInput`."""
    attackers, defenders = forces(orders, state, context)
    terrain = [*terrain_of(orders.hex, attackers, state.rules, context.board), *orders.terrain]
    return Combat.parse(
        {
            "attackers": [unit.face.attack for unit in attackers],
            "defenders": [unit.face.defense for unit in defenders],
            "terrain": [*dict.fromkeys(terrain)],
            "conditions": orders.conditions,
            "side": attackers[0].side,
            "shift": orders.shift,
            "modifier": orders.modifier,
            "roll": roll,
        }
    )


def warnings(orders: Orders, state: State, context: AddedContext) -> list[Step]:
    """Returns what the sequence of play has against an attack. The players may overrule all of it."""
    (attackers, defenders), rules, step = forces(orders, state, context), state.rules, state.this_step
    side, rule, found = attackers[0].side, step.rule or rules.turn.rule, []
    if step.side not in (None, side):
        found.append(Step(rule, f"This step, {step.title}, is not {capital(side)}'s"))
    elif step.does != "combat" and any(each.does == "combat" for each in steps_of(rules)):
        found.append(Step(rule, f"This step, {step.title}, is not for attacks"))
    if orders.hex in state.attacked:
        found.append(Step(rules.combat.rule, f"{orders.hex} has already been attacked in this step"))
        defenders = []
    spent = (unit for unit in (*attackers, *defenders) if unit.id in state.fought)
    return [*found, *(Step(rules.combat.rule, f"{unit} has already fought in this step") for unit in spent)]
