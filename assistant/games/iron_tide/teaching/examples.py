"""Made-up units and attacks, for the examples and the drills."""

from typing import Any

from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.supply.lines import GERMANS_TRACE

ORDINARY_TURN = GERMANS_TRACE


def unit(strength: int, type: str = "infantry", **more: Any) -> dict[str, Any]:
    return {"strength": strength, "type": type, **more}


def battle(attack: int, defence: int, **more: Any) -> Combat:
    """Returns an attack of German infantry on Allied infantry, unless `more` says otherwise."""
    given = {
        "side": "german",
        "turn": ORDINARY_TURN,
        "attackers": [[unit(attack)]],
        "defenders": [unit(defence)],
    }
    return Combat.parse(given | more)
