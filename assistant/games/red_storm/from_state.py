"""Builds questions from a saved game's state, so that the players need not enter what it knows."""

from collections import Counter
from collections.abc import Iterable, Sequence

from assistant.core.errors import BadInput, quote
from assistant.core.ruling import Question
from assistant.core.words import listed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.deployment import Plan
from assistant.games.red_storm.air.loss_tables import Sky
from assistant.games.red_storm.air.raids import Raid
from assistant.games.red_storm.air.strikes import Interdiction, Strike
from assistant.games.red_storm.air.superiority import Holder, SectorFight
from assistant.games.red_storm.air.units import SECTORS, AirUnit, Sector
from assistant.games.red_storm.combat.support import Support, markers_a_turn
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.roster.stocks import air_force
from assistant.games.red_storm.roster.units import LandUnit
from assistant.games.red_storm.state import Placed, State
from assistant.games.red_storm.turn.reinforcements import Reinforcements
from assistant.games.red_storm.turn.sequence import FLIES_IN, LAST_TURN
from assistant.games.red_storm.turn.setting_up import AWACS
from assistant.games.red_storm.victory.cities import GameEnd
from assistant.wargame.filling import Fields, Filled, Pointers, fields_of, one_of, taken_by
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import forbidden

_FLIGHTS = ("strike", "airstrike-loss", "air-transport")  # the questions that air superiority bears on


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


def waiting(state: State, side: Side | None, mission: str) -> list[Placed]:
    """Returns the side's air units on a mission of that name that are still over their space in this step."""
    return [
        each
        for each in state.now.placed
        if (each.side, each.mission.name) == (side, mission) and state.step <= each.last_step
    ]


def too_late(state: State, side: Side, mission: str) -> str | None:
    """Returns a warning if the step in which the side flies a mission of that name has passed."""
    if state.step <= (step := FLIES_IN[mission][side]):
        return None
    return f"{SIDES.titles[side]} flies this mission in step {step}, which has passed."


def placed_for(state: State, side: Side | None, mission: Strike | Interdiction) -> Placed | None:
    """Returns the side's air units over a space that can fly this mission with no further loss roll.

    Of several, it is those whose step is not over, then those over its terrain, and then the fewest.
    """

    def rank(each: Placed) -> tuple[bool, bool, int]:
        return state.step > each.last_step, each.mission.terrain != mission.terrain, len(each.mission.units)

    ours = (each for each in state.now.placed if (each.side, each.mission.name) == (side, mission.name))
    able = (each for each in ours if Counter(mission.units) <= Counter(each.mission.units))
    return min(able, key=rank, default=None)


def yet_to_fly(state: State, side: Side, sector: Sector) -> list[AirUnit]:
    """Returns the units of the side's revealed tactical box in the sector that have not flown this turn."""
    plan = state.now.plans.get(side)
    flown = (each.unit for each in state.now.sorties if (each.side, each.sector) == (side, sector))
    return without(plan.boxes(sector).tactical, flown) if plan else []


def flying_again(state: State, side: Side, sector: Sector, units: Sequence[AirUnit]) -> list[AirUnit]:
    """Returns those of the units that have flown this turn, and have no twin that is yet to fly.

    Only a revealed deployment or the roster says how many alike counters a side has.
    """
    sorties = [each for each in state.now.sorties if each.side == side]
    if side in state.now.plans:
        spare, flown = without(units, yet_to_fly(state, side, sector)), [each.unit for each in sorties]
        return without(spare, without(spare, flown))
    again = []
    for at, unit in enumerate(units, 1):
        owned = [each.owned for each in sorties if unit.aircraft and each.unit.aircraft == unit.aircraft]
        wanted = len(owned) + sum(each.aircraft == unit.aircraft for each in units[:at])
        if owned and wanted > max(*owned, state.owned(side, unit)):
            again.append(unit)
    return again


def with_survivors(state: State, side: Side, plan: Plan) -> Plan:
    """Returns an earlier deployment with the roster's aircraft as they now are: damaged, or gone."""
    left = {kind.name: kind.units for kind in air_force(state, side)}

    def now(wing: Iterable[AirUnit]) -> list[AirUnit]:
        found = []
        for unit in wing:
            alike = left.get(unit.aircraft or "", [unit])
            found += [alike.pop(alike.index(unit) if unit in alike else 0)] if alike else []
        return found

    boxes = {sector: plan.boxes(sector) for sector in SECTORS}
    awacs = state.aircraft.get((side, AWACS[side]))
    command = [sector for sector, box in boxes.items() for _ in range(box.command)]
    if awacs and awacs.eliminated:
        del command[awacs.undamaged + awacs.damaged :]
    return Plan.parse(
        {
            sector: {
                "command": command.count(sector),
                "superiority": now(box.superiority),
                "tactical": now(box.tactical),
            }
            for sector, box in boxes.items()
        }
    )


def has_awacs(state: State, side: Side, sector: Sector) -> bool:
    """Returns whether the revealed deployment gives the side an AWACS in the sector."""
    plan = state.now.plans.get(side)
    return bool(plan and plan.boxes(sector).command)


def game_end(state: State) -> GameEnd:
    """Returns the question of when the game ends, from the next roll that is still to be made."""
    return GameEnd(turn=min(LAST_TURN, state.turn + state.now.end_rolled))


def as_attacker(unit: LandUnit) -> Fields:
    """Returns the fields of an attack that a unit of the roster gives. Its rating may still be unknown."""
    printed = {"rating": unit.counter.rating, "armour": unit.counter.armour} if unit.counter.rating else {}
    return printed | {"hits": unit.hits, "assets": unit.assets}


def as_defender(unit: LandUnit) -> Fields:
    return {f"defender_{name}": each for name, each in as_attacker(unit).items() if name != "armour"}


def _named(state: State, name: object, field: str) -> LandUnit:
    """Returns the roster's unit with that id, or the only one with that name."""
    roster = state.position.roster
    found = [unit for unit in roster if name == (unit.id if type(name) is int else unit.counter.name)]
    if not found:
        raise BadInput(field, f"the roster has no unit {quote(name)} in play")
    if found[1:]:
        ids = listed((unit.id for unit in found), "or")
        raise BadInput(field, f"several units have that name, so give an id: {ids}")
    return found[0]


def _from_roster(state: State, given: Fields) -> Fields:
    """Takes the attacker and the defender out of `given`, and returns the fields that they stand for."""
    known: Fields = {}
    if "defender" in given:
        unit = _named(state, given.pop("defender"), "defender")
        known |= as_defender(unit) | {"side": SIDES.enemy[unit.counter.side]}
    if "attacker" in given:
        unit = _named(state, given.pop("attacker"), "attacker")
        if known.get("side", unit.side) != unit.side:
            raise BadInput("defender", "it is on the attacker's own side")
        known |= as_attacker(unit) | {"side": unit.side}
    return known


def fill(question: type[Question], state: State, context: Context, given: Fields) -> Filled:
    """Returns the question's fields: those given, and for the rest what the saved game knows.

    A question about the air also takes the `side` that flies and the `sector`, which pick the facts.
    """
    given, name = dict(given), question.name
    side: Side = one_of(SIDES, given.get("side", state.phasing or "pact"), "side")
    if name in (*_FLIGHTS, "air-deployment", "replacement"):
        given.pop("side", None)
    known: Fields = {
        "side": side,
        "turn": state.turn,
        "pact_used_chemicals": state.chemicals,
        "lifts": state.now.used(side, "lift"),
        "repairs": state.now.used(side, "repair"),
    }
    if name in (*_FLIGHTS, "awacs-raid", "sector") and "sector" in given:
        sector = one_of(SECTORS, given.pop("sector"), "sector")
        known |= _in_sector(name, state, side, sector, given)
        if name == "awacs-raid":
            check_raid(state, sector, Raid.parse(taken_by(Raid, known) | given))
    elif name == "sector" and not given:
        raise BadInput("sector", "give the sector, or else each side's fighters")
    match name:
        case "combat":
            known |= _from_roster(state, given)
        case "support":
            known = fields_of(support(state, side))
        case "reinforcements":
            known = fields_of(reinforcements(state, side))
        case "game-end" if "roll" not in given:
            known = fields_of(game_end(state))
        case "air-deployment" if not given:
            known = _deployed(state, side)
        case "victory" if state.cities:
            known = fields_of(state.cities)
        case "victory" if not given:
            raise BadInput("", "this game's cities have not been counted, so give pact and nato")
    return Filled(taken_by(question, known) | given, context)


def _in_sector(question: str, state: State, side: Side, sector: Sector, given: Fields) -> Fields:
    if question == "awacs-raid":
        return {"awacs": has_awacs(state, side, sector)}
    if question == "sector":
        if not (fight := sector_fight(state, sector)):
            raise BadInput("sector", "this turn's air deployments have not been revealed")
        return fields_of(fight)
    if not (superiority := given.get("superiority") or sky(state, side, sector)):
        raise BadInput("superiority", f"the game does not know yet who holds the {sector}, so this is needed")
    return {"superiority": superiority}


def _deployed(state: State, side: Side) -> Fields:
    if not (plan := state.now.sealed.get(side)):
        raise BadInput("side", f"{SIDES.names[side]} has no deployment this turn that may be seen")
    return fields_of(plan.question)


_SIDE, _SECTOR = {"side": "The side that acts: 'pact' or 'nato'."}, {"sector": "'north' or 'south'."}
POINTERS: Pointers = {
    "combat": {
        "attacker": "The name or the id of the roster's unit that attacks.",
        "defender": "The name or the id of the roster's unit that is attacked.",
    },
    **dict.fromkeys(_FLIGHTS, _SIDE | _SECTOR),
    **dict.fromkeys(("air-deployment", "replacement"), _SIDE),
    **dict.fromkeys(("awacs-raid", "sector"), _SECTOR),
}
