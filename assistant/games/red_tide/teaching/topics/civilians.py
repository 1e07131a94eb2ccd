"""The reference's entries on fleeing civilians (8)."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.games.red_tide.civilians.fleeing import Civilians
from assistant.games.red_tide.civilians.movement import CivilianMove
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.teaching.examples import is_south


def entries(context: Context) -> Iterator[RuleEntry]:
    south = is_south(context)
    hex, city = ("3408", "Udine") if south else ("0837", "Würzburg")

    def flight(markers_left: int = 9, **more: object) -> Civilians:
        return Civilians.parse({"pact_units": [{"hex": hex}], "markers_left": markers_left, **more})

    yield RuleEntry(
        "8.0",
        "Fleeing civilians",
        "Markers of civilians leave the cities ahead of the Pact, and jam the roads as they go west. "
        "They are placed after the Pact moves, and move in NATO's phase.",
        "A marker on a road slows NATO's reinforcements as well as the Pact.",
    )
    which = (
        "Italian city, or Austrian once that is invaded, that is nearest to any Pact land unit"
        if south
        else "West German city that is nearest to any Pact land unit in West Germany"
    )
    yield RuleEntry(
        "8.1",
        "Placing civilians",
        f"After the Pact moves, a marker goes on the {which}. If several tie, each gets one. "
        "Once the markers run out, no more are placed.",
        f"A Soviet unit stands in {hex}.",
        flight(),
    )
    cause = (
        "A nuclear detonation" if south else "The Pact's first chemical attack, or any nuclear detonation,"
    )
    yield RuleEntry(
        "8.2",
        "Mass exodus",
        f"{cause} puts every spare marker on the map at once, in the cities nearest to the Pact. "
        "If too few are left for a tie, the Pact player chooses. None is placed afterwards.",
        f"A few markers are left, and the Pact has reached {hex}.",
        flight(4, exodus=True),
    )
    yield RuleEntry(
        "8.3",
        "Cities that never flee",
        "Nobody flees from a city that the Pact has ever occupied, or that was nuked, so the next nearest "
        "is taken. A marker that has left play is never used again.",
        f"A Soviet unit stands in {hex}, and {city} has fallen.",
        flight(occupied=[city]),
    )
    road = ", and by road if it can" if south else ""
    yield RuleEntry(
        "8.4",
        "Moving civilians",
        f"NATO moves each marker one hex nearer the west edge, whatever the terrain{road}. "
        "It avoids the sea, Pact units and clouds, and ignores zones of control. "
        "If it cannot move it is eliminated, at no cost to the Pact.",
        f"The civilians from {city}.",
        CivilianMove(hex=context.board.city(city).hex),
        covers=("6.6",),
    )
