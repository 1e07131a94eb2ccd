"""An attack declared on the map: the position fills in the combat question (10.1, 10.4)."""

from collections.abc import Iterator, Mapping, Sequence

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import listed
from assistant.games.red_tide.air.missions import check_range
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.lab.best_attack import fewest_for_best_column
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.countries import country_name, is_neutral
from assistant.games.red_tide.map.facts import across, defensive_terrain
from assistant.games.red_tide.movement.warnings import out_of_turn
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, variant_of
from assistant.wargame.pact_and_nato import SIDES, Side


def possible_attackers(state: State, context: Context, target: Hex) -> list[Unit]:
    defenders = state.position.land_units(target) or state.position.stack(target)
    if not defenders:
        return []
    side = SIDES.enemy[defenders[0].side]
    return [
        unit
        for hex in context.board.grid.neighbours(target).values()
        for unit in state.position.land_units(hex, side)
    ]


def yet_to_attack(state: State, units: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.attacked_on_turn != state.turn]


def leader_of(state: State, attackers: Sequence[Unit]) -> Unit | None:
    """Returns the best leader with the attackers that has not led an attack this turn (10.4c, 12.4)."""
    hexes = dict.fromkeys(unit.hex for unit in attackers)
    leaders = [
        unit for hex in hexes for unit in state.position.stack(hex, attackers[0].side) if unit.is_leader
    ]
    fresh = (leader for leader in leaders if leader.attacked_on_turn != state.turn)
    return max(fresh, key=lambda leader: leader.face.support, default=None)


def combat_at(
    state: State,
    context: Context,
    target: Hex,
    attackers: Sequence[Unit],
    more: Mapping[str, object],
    crossings: Mapping[Hex, str | None] | None = None,
) -> Combat:
    """Returns the attack on a hex. `more` has what no counter shows: air, chemicals, a shift, the roll.

    `crossings` says what lies between some of the attackers' hexes and the target, in place of the board.
    """
    board = context.board
    if not attackers:
        raise BadInput("attackers", "an attack needs at least one attacking unit (10.1)")
    if not {unit.id for unit in attackers} <= {
        unit.id for unit in possible_attackers(state, context, target)
    }:
        raise BadInput("attackers", f"they must be enemy land units beside {target} (10.1)")
    hexsides = {hex: direction for direction, hex in board.grid.neighbours(target).items()}
    side, leader = attackers[0].side, leader_of(state, attackers)
    given = {
        "side": side,
        "attackers": [
            {
                **fighting(unit, "attack"),
                "from": hexsides[unit.hex],
                "across": (crossings or {}).get(unit.hex, across(board, unit.hex, target)),
                "mountain": unit.counter.kind == "mountain",
            }
            for unit in attackers
            if unit.hex
        ],
        "terrain": defensive_terrain(board, target),
        "attacker_leaders": [leader.face.support] if leader else [],
        **defense_of(state, target, side),
    }
    combat = Combat.parse({**given, **more})
    if board.hexes[target].country == "east_germany":
        check_range(
            [unit.nation for unit in (combat.attacker_air if side == "nato" else combat.defender_air)],
            "nato",
            "air",
        )
    return combat


def defense_of(state: State, target: Hex, attacker: Side) -> dict[str, object]:
    """Returns an attack's fields for the units and the leaders that defend a hex."""
    stack = state.position.stack(target, SIDES.enemy[attacker])
    return {
        "defenders": [fighting(unit, "defense") for unit in stack if not unit.is_leader],
        "defender_leaders": [unit.face.support for unit in stack if unit.is_leader],
    }


def fighting(unit: Unit, strength: str) -> dict[str, object]:
    """Returns the fields of an attacker or a defender that follow from the unit's counter."""
    given = {
        strength: getattr(unit.face, strength),
        "nation": unit.counter.nation,
        "support": unit.face.support,
    }
    back = unit.counter.back if unit.steps == 2 else None
    return given | ({"back": getattr(back, strength), "back_support": back.support} if back else {"steps": 1})


def attack_warnings(state: State, context: Context, target: Hex, attackers: Sequence[Unit]) -> Iterator[Step]:
    """Gives each reason why the rules forbid the attack. The players may overrule any of them."""
    variant, country = variant_of(context.board), context.board.hexes[target].country
    if again := [unit for unit in attackers if unit.attacked_on_turn == state.turn]:
        yield Step(variant.cite("10.1"), f"Attacked already this turn: {listed(again)}")
    if state.last_attacked.get((target, attackers[0].side)) == (state.turn, state.step):
        yield Step(variant.cite("10.1"), f"{target} has been attacked already in this step")
    yield from out_of_turn(state, context, attackers, "combat")
    if any(is_neutral(unit.counter.nation, state.violated) for unit in attackers):
        yield Step("4.0", "Neutral units do not attack until the Pact invades their country")
    if variant is SOUTH and (landed := [unit for unit in attackers if unit.landed_on_turn == state.turn]):
        yield Step("3.2", f"Marines do not attack on the turn that they land: {listed(landed)}")
    if attackers[0].side == "pact" and country in variant.neutrals and country not in state.violated:
        yield Step(variant.cite("6.10"), f"This violates the neutrality of {country_name(country)}")


def best_attackers(state: State, context: Context, everyone: Combat, able: Sequence[Unit]) -> list[Unit]:
    """Returns the fewest attackers that reach the best column. `everyone` is the attack by them all."""
    # 10.4c: a leader counts only if a unit of his hex attacks.
    leaders = [leader.face.support if (leader := leader_of(state, [unit])) else 0 for unit in able]
    return [able[at] for at in fewest_for_best_column(everyone.but(attacker_leaders=()), context, leaders)]
