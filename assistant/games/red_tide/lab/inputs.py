"""What a sweep can vary in an attack."""

from collections.abc import Callable, Sequence
from typing import Any

from assistant.core.analysis import Input, Lab
from assistant.core.errors import BadInput
from assistant.games.red_tide.attack import MOST_STRENGTH
from assistant.games.red_tide.lab.prospects import AttackProspect
from assistant.games.red_tide.sides import ENEMY, NATIONS, Side

_TERRAIN = ("clear", "forest", "hills", "city", "hills and forest", "forest and city")
_RIVERS = ("none", "minor_river", "bridge", "major_river")
_POINTS_SHOWN = 12


def _with(attack: AttackProspect, **changes: Any) -> AttackProspect:
    return AttackProspect.parse(attack.as_json() | changes)


def _around(total: int, top: int) -> Sequence[int]:
    """Evenly spaced, from low up to at least `top`, and passing through `total`."""
    gap = max(1, -(-top // _POINTS_SHOWN))
    values = range(total % gap or gap, MOST_STRENGTH + 1, gap)
    return values[:_POINTS_SHOWN]


def _strength(role: str, field: str) -> Callable[[AttackProspect, int], AttackProspect]:
    """The total is spread evenly over the units, so that their number and their steps stay as they are."""

    def vary(attack: AttackProspect, total: int) -> AttackProspect:
        units = attack.as_json()[role]
        if not units or not isinstance(total, int):
            raise BadInput(field, "a sweep of it needs a unit, and whole numbers")
        each, more = divmod(total, len(units))
        return _with(
            attack,
            **{role: [unit | {field: each + (at < more), "back": None} for at, unit in enumerate(units)]},
        )

    return vary


def _air(role: str) -> Callable[[AttackProspect, int], AttackProspect]:
    def vary(attack: AttackProspect, shift: int) -> AttackProspect:
        units, side = (
            (attack.attackers, attack.side) if role == "attacker" else (attack.defenders, attack.defender)
        )
        nation = units[0].nation if units else NATIONS[side][0]
        return _with(attack, **{f"{role}_air": [{"shift": shift, "nation": nation}] if shift else []})

    return vary


def _river(attack: AttackProspect, across: str) -> AttackProspect:
    units = attack.as_json()["attackers"]
    return _with(
        attack, attackers=[unit | {"across": None if across == "none" else across} for unit in units]
    )


def _side(attack: AttackProspect, side: Side) -> AttackProspect:
    """With the other side's dice, and each force of its side's first nation."""
    if side == attack.side or side not in ENEMY:
        return _with(attack, side=side)
    given = attack.as_json()
    owners = {"attackers": side, "attacker_air": side, "defenders": ENEMY[side], "defender_air": ENEMY[side]}
    forces = {
        field: [unit | {"nation": NATIONS[owner][0]} for unit in given[field]]
        for field, owner in owners.items()
    }
    return _with(attack, side=side, **forces)


LAB = Lab(
    AttackProspect,
    {
        "attack": Input(
            "Attack strength",
            lambda attack: _around(attack.attack, max(2 * attack.attack, 7 * attack.defense)),
            _strength("attackers", "attack"),
        ),
        "defense": Input(
            "Defence strength",
            lambda attack: _around(attack.defense, 2 * attack.defense),
            _strength("defenders", "defense"),
        ),
        "other_shift": Input(
            "Other shift", lambda attack: range(-4, 5), lambda attack, shift: _with(attack, other_shift=shift)
        ),
        "attacker_air": Input("Attacking air", lambda attack: range(9), _air("attacker")),
        "defender_air": Input("Defending air", lambda attack: range(9), _air("defender")),
        "terrain": Input(
            "Terrain",
            lambda attack: _TERRAIN,
            lambda attack, name: _with(attack, terrain=str(name).split(" and ")),
        ),
        "river": Input("River", lambda attack: _RIVERS, _river),
        "chemical": Input(
            "Chemicals", lambda attack: (False, True), lambda attack, used: _with(attack, chemical=used)
        ),
        "surrounded": Input(
            "Surrounded", lambda attack: (False, True), lambda attack, so: _with(attack, surrounded=so)
        ),
        "side": Input("Whose dice", lambda attack: tuple(ENEMY), _side),
    },
)
