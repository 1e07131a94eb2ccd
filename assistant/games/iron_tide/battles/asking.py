"""Fills in a question about an attack from the hex that is its target."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Note
from assistant.core.values import Value
from assistant.core.words import listed
from assistant.games.iron_tide.battles.declaration import Front, are_mixed, first_to_fight
from assistant.games.iron_tide.combat.regiments import Strength
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.wargame.counters.piece_events import Ids
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.filling import Fields, Filled

AIM = {
    "target": "The hex to attack, or a list of hexes. The map then gives the units, ground and support.",
    "units": "The attackers' ids. Without them, those beside the target that can still attack.",
    "strengths": "By a unit's id, the strength on a chit that this seat has not kept.",
}


def _as_several(given: object) -> object:
    return given if isinstance(given, list | tuple) else [given]


class _Aim(Value):
    target: Annotated[tuple[Hex, ...], BeforeValidator(_as_several), Field(min_length=1, max_length=6)]
    units: Ids | None = None
    strengths: dict[int, Strength] = Field(default_factory=dict)


def aimed(state: State, context: Context, given: Fields, may_draw: bool) -> Filled:
    """Takes the keywords of `AIM` out of `given`, and returns the fields that follow from them.

    With `may_draw`, a regiment at full strength whose chit is not known is taken to draw one.
    """
    aim = _Aim.parse({name: given.pop(name) for name in AIM if name in given})
    front = Front(state, context, tuple(dict.fromkeys(aim.target)))
    able = [unit for unit in front.candidates if not (unit.has_attacked or unit.in_reserve)]
    if not aim.units and (not able or are_mixed(able, context)):
        lack = "the units there may not all attack together" if able else "no unit there can still attack"
        raise BadInput("units", f"name the attackers beside {listed(front.targets)}, since {lack}")
    attackers = front.attackers(aim.units or [unit.id for unit in first_to_fight(able)])
    defenders = first_to_fight(front.able_defenders)
    hidden = [unit for unit in (*attackers, *defenders) if unit.strength is None]
    strengths = {
        unit.id: each for unit in hidden if (each := aim.strengths.get(unit.id) or state.chit_strength(unit))
    }
    unknown = [unit for unit in hidden if unit.id not in strengths]
    if lacking := [unit for unit in unknown if not may_draw or unit.reduced or unit.degraded]:
        raise BadInput(
            "strengths", f"give the strength of {listed(f'{unit} (id {unit.id})' for unit in lacking)}"
        )
    notes = front.warnings(attackers)
    if owed := hexes_under(front.owed(attackers)):
        notes.append(Note("11.0", f"{listed(owed)} must be attacked too"))
    if len(defenders) < len(front.able_defenders):
        notes.append(Note("11.1", f"The defender chooses who fights. This takes {listed(defenders)}"))
    support = {
        "attacker_artillery": len(front.artillery(front.side, attackers)),
        "defender_artillery": len(front.artillery(SIDES.enemy[front.side], defenders)),
    }
    fields = front.fields(attackers, defenders, strengths) | support
    if (blank := [hex for hex in front.targets if not front.ground(hex)]) and "terrain" not in given:
        notes.append(Note("11.23", f"No terrain is entered for {listed(blank)}, so give it as terrain"))
        fields["terrain"] = []
    return Filled(fields, context, tuple(notes))
