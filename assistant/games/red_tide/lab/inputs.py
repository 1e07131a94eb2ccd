"""What a sweep can vary in an attack."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from assistant.core.analysis import Lab, Prospect, SweepInput, field_input
from assistant.core.errors import BadInput, quote
from assistant.games.red_tide.lab.prospects import AttackProspect, prospect_of
from assistant.games.red_tide.map.counters import MOST_SHIFT
from assistant.games.red_tide.map.terrain import terrain_chart
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import NATIONS
from assistant.wargame.counters.pieces import MOST_STRENGTH
from assistant.wargame.pact_and_nato import SIDES, Side

MOST_SWEPT = {"attackers": 60, "defenders": 10}  # the most that can stand around a hex, and in it
_TERRAIN = ("clear", "forest", "hills", "city", "hills and forest", "forest and city")
_RIVERS = ("none", "minor_river", "bridge", "major_river")
_POINTS_SHOWN = 12


def _with(attack: AttackProspect, **changes: Any) -> AttackProspect:
    return AttackProspect.parse(attack.__dict__ | changes)


def _whole(value: object, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value <= most:
        raise BadInput("", f"must be whole numbers from 0 to {most}, not {quote(value)}")
    return value


def _around(total: int, top: int) -> Sequence[int]:
    """Returns evenly spaced values up to about `top`, of which `total` is one."""
    gap = max(1, -(-min(top, MOST_STRENGTH) // _POINTS_SHOWN))
    return range(total and (total % gap or gap), MOST_STRENGTH + 1, gap)[:_POINTS_SHOWN]


def _strength(role: str, field: str) -> Callable[[AttackProspect, int], AttackProspect]:
    """Makes a force's total strength an input. It is spread evenly, so the units and their steps stay."""

    def vary(attack: AttackProspect, total: int) -> AttackProspect:
        units = getattr(attack, role)
        if _whole(total, MOST_STRENGTH) and not units:
            raise BadInput("", "a lone leader has no strength to vary (12.6)")
        each, more = divmod(total, len(units) or 1)
        spread = (unit.but(**{field: each + (at < more)}, back=None) for at, unit in enumerate(units))
        return attack.but(**{role: tuple(spread)})

    return vary


def _air(role: str) -> Callable[[AttackProspect, int], AttackProspect]:
    def vary(attack: AttackProspect, shift: int) -> AttackProspect:
        units, side = getattr(attack, f"{role}s"), attack.side if role == "attacker" else attack.defender
        air = {"shift": _whole(shift, MOST_SHIFT), "nation": units[0].nation if units else NATIONS[side][0]}
        return _with(attack, **{f"{role}_air": [air] if shift else []})

    return vary


def _terrains(attack: AttackProspect, context: Context) -> Sequence[str]:
    """Returns the usual kinds of terrain, and the peak on a map that has peaks."""
    return (*_TERRAIN, "peak") if "peak" in terrain_chart(context).features else _TERRAIN


def _terrain(attack: AttackProspect, name: str) -> AttackProspect:
    if not isinstance(name, str):
        raise BadInput("", f"must be words such as 'hills and forest', not {quote(name)}")
    return _with(attack, terrain=name.split(" and "))


def _river(attack: AttackProspect, across: str) -> AttackProspect:
    crossing = {"across": None if across == "none" else across}
    return _with(attack, attackers=[unit.as_json() | crossing for unit in attack.attackers])


def _side(attack: AttackProspect, side: Side) -> AttackProspect:
    """Returns the attack as made by that side, with each force of its side's first nation."""
    if side == attack.side or side not in tuple(SIDES):
        return _with(attack, side=side)
    given = attack.as_json()
    owners = {
        "attackers": side,
        "attacker_air": side,
        "defenders": SIDES.enemy[side],
        "defender_air": SIDES.enemy[side],
    }
    forces = {
        field: [unit | {"nation": NATIONS[whose][0]} for unit in given[field]]
        for field, whose in owners.items()
    }
    return _with(attack, side=side, **forces)


def _cell(attack: AttackProspect, context: Context) -> Prospect:
    for field, most in MOST_SWEPT.items():
        if len(getattr(attack, field)) > most:
            raise BadInput(field, f"the limit for a sweep is {most} units")
    attack.check(terrain_chart(context))
    return prospect_of([(attack, Fraction(1))], context, attack.policy)


LAB = Lab(
    AttackProspect,
    {
        "attack": SweepInput(
            "Attack strength",
            lambda attack, context: _around(attack.attack, max(2 * attack.attack, 7 * attack.defense)),
            _strength("attackers", "attack"),
        ),
        "defense": SweepInput(
            "Defence strength",
            lambda attack, context: _around(attack.defense, 2 * attack.defense) if attack.defenders else (0,),
            _strength("defenders", "defense"),
        ),
        "other_shift": field_input("Other shift", "other_shift", range(-4, 5)),
        "attacker_air": SweepInput("Attacking air", lambda attack, context: range(9), _air("attacker")),
        "defender_air": SweepInput("Defending air", lambda attack, context: range(9), _air("defender")),
        "terrain": SweepInput("Terrain", _terrains, _terrain),
        "river": SweepInput("River", lambda attack, context: _RIVERS, _river),
        "chemical": field_input("Chemicals", "chemical", (False, True)),
        "surrounded": field_input("Surrounded", "surrounded", (False, True)),
        "side": SweepInput("Attacking side", lambda attack, context: tuple(SIDES), _side),
    },
    _cell,
)
