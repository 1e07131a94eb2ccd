"""The odds of an attack that is only being considered, with its units in any hexes."""

from collections.abc import Sequence
from functools import lru_cache

from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.combat_results import LADDER, AttackTable, attack_table
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.position import Position
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.wargame.opponent.situation import Odds


def odds_of(
    state: State, context: Context, attackers: Sequence[Unit], defenders: Sequence[Unit]
) -> Odds | None:
    land, target = [unit for unit in attackers if not unit.is_leader], defenders[0].hex
    if not (land and target):
        return None
    alone = state.but(position=Position({unit.id: unit for unit in (*attackers, *defenders)}))
    column = map_attacks.combat_at(alone, context, target, land, {}).ask(context).answer.column
    if column is None:
        return Odds("a lone leader", 1, 0, 1)
    steps = [tuple(unit.steps for unit in units if not unit.is_leader) for units in (land, defenders)]
    return _odds(attack_table(context, land[0].side), column, *steps)


@lru_cache(maxsize=4096)
def _odds(table: AttackTable, column: str, attackers: tuple[int, ...], defenders: tuple[int, ...]) -> Odds:
    ours, theirs = sum(attackers), sum(defenders)
    effects = {  # whether it clears the hex, and each side's loss in steps
        "AE": (0, ours, 0),
        "AS": (0, len(attackers), 0),
        "AB[D]": (0, 1, 0),
        "AB": (0, 1, 0),
        "FC": (0, min(ours, 3.5), min(theirs, 3.5)),
        "EE": (theirs == 1, 1, 1),
        "DW": (0.5, 0, 0.5),
        "DD": (theirs == 1, 0, 1),
        "DR": (1, 0, 0),
        "DS": (max(defenders) == 1, 0, len(defenders)),
        "DE": (1, 0, theirs),
        "DE/O": (1, 0, theirs),
    }
    chances = table.chances(LADDER.columns.index(column)).items()
    sums = (
        sum(float(chance) * effects.get(result, (0, 0, 0))[at] for result, chance in chances)
        for at in range(3)
    )
    return Odds(column, *sums)
