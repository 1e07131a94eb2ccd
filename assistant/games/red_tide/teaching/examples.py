"""Short ways to build the questions of examples and drills."""

from typing import Any

from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.movement.paths import Move
from assistant.games.red_tide.movement.stacking import StackedUnit, Stacking
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import NATIONS
from assistant.games.red_tide.variants import SOUTH, variant_of
from assistant.wargame.counters.pieces import MOST_ALLOWANCE
from assistant.wargame.pact_and_nato import SIDES, Side

ROAD = {"road": True}
MOST_TRIES = 1000  # at drawing a drill that suits its level


def is_south(context: Context) -> bool:
    return variant_of(context.board) is SOUTH


def combat(
    *attackers: int | dict[str, Any], against: int | None = 4, side: Side = "pact", **more: Any
) -> Combat:
    """Returns an attack. Each unit is of its side's first nation, unless it names another."""
    units = ({"attack": each} if isinstance(each, int) else each for each in attackers)
    forces = {
        "attackers": [{"nation": NATIONS[side][0]} | unit for unit in units],
        "defenders": []
        if against is None
        else [{"defense": against, "nation": NATIONS[SIDES.enemy[side]][0]}],
    }
    return Combat.parse({"side": side, **forces, **more})


def move(*path: dict[str, Any], allowance: int = 6, **more: Any) -> Move:
    return Move.parse({"allowance": allowance, "path": path, **more})


def cost(context: Context, hex: dict[str, Any], **more: Any) -> Any:
    """Returns the cost of entering one hex, before any rounding."""
    return move(hex, allowance=MOST_ALLOWANCE, **more).ask(context).answer.running_totals[0]


def stack(divisions: int, degraded: int = 0, regiments: int = 0, city: bool = False) -> Stacking:
    units = [StackedUnit(size="division")] * divisions + [StackedUnit(size="regiment")] * regiments
    return Stacking(units=(*units, *[StackedUnit(size="division", degraded=True)] * degraded), city=city)
