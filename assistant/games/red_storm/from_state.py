"""The questions that a saved game fills in."""

from collections.abc import Iterable

from assistant.games.red_storm.air.loss_tables import Sky
from assistant.games.red_storm.air.superiority import SectorFight
from assistant.games.red_storm.air.units import AirUnit, Sector
from assistant.games.red_storm.options import Table
from assistant.games.red_storm.reinforcements import Reinforcements
from assistant.games.red_storm.sides import SIDES, Side
from assistant.games.red_storm.state import State
from assistant.games.red_storm.support import Support, markers_a_turn


def support(state: State, side: Side) -> Support:
    return Support(side=side, pool=state.pools[side].support, played=state.now.used(side, "support"))


def playable_support(state: State, side: Side, table: Table) -> int:
    return max(
        0, min(state.pools[side].support, markers_a_turn(side, table) - state.now.used(side, "support"))
    )


def reinforcements(state: State, side: Side, roll: int | None = None) -> Reinforcements:
    pool = state.pools[side]
    return Reinforcements(side=side, turn=state.turn, roll=roll, land_pool=pool.land, air_pool=pool.air)


def sky(state: State, side: Side, sector: Sector) -> Sky | None:
    holder = state.now.holders.get(sector)
    if holder is None or holder == "contested":
        return holder
    return "friendly" if holder == side else "enemy"


def sector_fight(state: State, sector: Sector) -> SectorFight | None:
    """The revealed fighters, less those that the raids have used, and the AWACS that still fly."""
    raids, given = [each for each in state.now.raids if each.sector == sector], dict[str, object]()
    for side, plan in state.now.plans.items():
        ours = [each.raid.raider for each in raids if each.raid.side == side]
        against = [each for each in raids if each.raid.side != side]
        used = [*ours, *(unit for each in against for unit in each.raid.interceptors)]
        given[side] = _without(plan.boxes(sector).superiority, used)
        given[f"{side}_awacs"] = plan.boxes(sector).command > sum(each.drove_off for each in against)
    return SectorFight.parse(given) if all(side in given for side in SIDES) else None


def _without(units: Iterable[AirUnit], used: Iterable[AirUnit]) -> list[AirUnit]:
    left = list(units)
    for gone in used:
        alike = [unit for unit in left if (unit.colour, unit.rating) == (gone.colour, gone.rating)]
        if alike:
            left.remove(gone if gone in alike else alike[0])
    return left
