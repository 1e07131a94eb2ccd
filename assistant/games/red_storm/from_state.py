"""Builds questions from a saved game's state, so that the players need not enter what it knows."""

from collections.abc import Iterable

from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.loss_tables import Sky
from assistant.games.red_storm.air.raids import Raid
from assistant.games.red_storm.air.superiority import Holder, SectorFight
from assistant.games.red_storm.air.units import AirUnit, Sector
from assistant.games.red_storm.combat.support import Support, markers_a_turn
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.reinforcements import Reinforcements
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import forbidden


def support(state: State, side: Side) -> Support:
    return Support(side=side, pool=state.pools[side].support, played=state.now.used(side, "support"))


def playable_support(state: State, side: Side, context: Context) -> int:
    return max(
        0, min(state.pools[side].support, markers_a_turn(side, context) - state.now.used(side, "support"))
    )


def reinforcements(state: State, side: Side, roll: int | None = None) -> Reinforcements:
    pool = state.pools[side]
    return Reinforcements(side=side, turn=state.turn, roll=roll, land_pool=pool.land, air_pool=pool.air)


def holder(state: State, sector: Sector) -> Holder | None:
    """Returns who holds the sector this turn, or None if that is still to be fought out.

    Where the revealed deployment leaves a side without fighters, there is no fight to wait for.
    """
    if (recorded := state.now.holders.get(sector)) or not (fight := sector_fight(state, sector)):
        return recorded
    if fight.pact and fight.nato:
        return None
    return "pact" if fight.pact else "nato" if fight.nato else "contested"


def sky(state: State, side: Side, sector: Sector) -> Sky | None:
    """Returns air superiority in the sector as that side sees it, or None if it is not yet known."""
    held_by = holder(state, sector)
    if held_by is None or held_by == "contested":
        return held_by
    return "friendly" if held_by == side else "enemy"


def sector_fight(state: State, sector: Sector) -> SectorFight | None:
    """Returns a sector's fight, or None until both deployments are revealed.

    It has the fighters that the raids have not used, and the AWACS that were not driven off.
    """
    raids, given = [each for each in state.now.raids if each.sector == sector], dict[str, object]()
    for side, plan in state.now.plans.items():
        ours = [each.raid.raider for each in raids if each.raid.side == side]
        against = [each for each in raids if each.raid.side != side]
        used = [*ours, *(unit for each in against for unit in each.raid.interceptors)]
        given[side] = without(plan.boxes(sector).superiority, used)
        given[f"{side}_awacs"] = plan.boxes(sector).command > sum(each.drove_off for each in against)
    return SectorFight.parse(given) if all(side in given for side in SIDES) else None


def check_raid(state: State, sector: Sector, raid: Raid) -> None:
    """Raises `BadInput` if this turn's other raids, or the revealed deployment, rule the raid out."""
    side, enemy = raid.side, SIDES.enemy[raid.side]
    if (target := state.now.plans.get(enemy)) and not target.boxes(sector).command:
        raise forbidden(h.RAIDS, f"{SIDES.names[enemy]} has no AWACS in the {sector}")
    raid.check_after([e.raid for e in state.now.raids if (e.sector, e.raid.side) == (sector, side)])
    if fight := sector_fight(state, sector):
        for whose, units in ((side, (raid.raider,)), (enemy, raid.interceptors)):
            free = [(unit.colour, unit.rating) for unit in fight.wing(whose)]
            for unit in units:
                if (unit.colour, unit.rating) not in free:
                    lacks = f"{SIDES.names[whose]} has no {unit.colour} {unit.rating} left"
                    raise forbidden(h.RAIDS, f"{lacks} on air superiority in the {sector}")
                free.remove((unit.colour, unit.rating))


def without(units: Iterable[AirUnit], used: Iterable[AirUnit]) -> list[AirUnit]:
    left = list(units)
    for gone in used:
        alike = [unit for unit in left if (unit.colour, unit.rating) == (gone.colour, gone.rating)]
        if alike:
            left.remove(gone if gone in alike else alike[0])
    return left
