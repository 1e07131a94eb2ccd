"""The reference's entries on airborne operations and air units (7, 14)."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import listed
from assistant.games.red_tide.air.air_combat import AirCombat
from assistant.games.red_tide.air.airborne import Drop, least_to_land
from assistant.games.red_tide.air.bases import CAPACITY, CAPTURED_CAPACITY, Airbase
from assistant.games.red_tide.air.missions import DEEP_PENETRATION, in_rounds
from assistant.games.red_tide.air.strikes import MOST_PASSES, Strike
from assistant.games.red_tide.combat.attack import OF_EACH_KIND
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import TEN_HIGH_DICE, nation_name
from assistant.games.red_tide.teaching import figures
from assistant.games.red_tide.teaching.examples import combat, is_south
from assistant.games.red_tide.victory.factories import SAM_FACTORY


def entries(context: Context) -> Iterator[RuleEntry]:
    if not is_south(context):
        yield from _airborne(context)
    yield from _missions(context)
    yield from _bases()


def _airborne(context: Context) -> Iterator[RuleEntry]:
    bad, good = least_to_land(context)
    yield RuleEntry(
        "7.0",
        "Airborne operations",
        "An airborne unit that starts its move on a friendly airfield, outside enemy zones of control, "
        "may drop anywhere in Germany or Denmark. It may not drop into the sea, a city, a forest or an "
        "enemy land unit.",
        "A drop far from the enemy's air units is safer.",
        Drop(side="pact", hexes_between=5),
    )
    yield RuleEntry(
        "7.1",
        "The drop roll",
        f"Roll your dice, with the Pact's zero as {TEN_HIGH_DICE['pact'].faces[-1]}, and add the hexes "
        "between the drop and the nearest enemy air unit's base. "
        f"Under {bad} the unit is eliminated, and under {good} degraded.",
        "A middling roll.",
        Drop(side="nato", hexes_between=2, roll=6),
    )
    yield RuleEntry(
        "7.2",
        "After the drop",
        "The unit may attack that turn, but not move. It destroys any enemy air units based in its hex.",
        "The best roll.",
        Drop(side="pact", hexes_between=0, roll=0),
    )


def _missions(context: Context) -> Iterator[RuleEntry]:
    south = is_south(context)
    yield RuleEntry(
        "14.0",
        "Air units",
        "An air unit is either at an airfield or over the hex of its mission. "
        "It has no zone of control, takes up no room and captures nothing.",
        "Helicopters over a city do not take it.",
    )
    if not south:
        yield RuleEntry(
            "14.1",
            "Range",
            "Air units reach the whole map, but of NATO's only the "
            f"{listed(map(nation_name, DEEP_PENETRATION))} ones enter East Germany.",
            "West German aircraft cannot support an attack on Leipzig.",
        )
    yield RuleEntry(
        "14.2",
        "The mission package",
        f"Each side flies at most {OF_EACH_KIND} fixed-wing units and {OF_EACH_KIND} helicopters to one hex.",
        "An empty place for a helicopter cannot be given to a fixed-wing unit.",
    )
    yield RuleEntry(
        "14.3",
        "Strikes and air support",
        "In its own strike step, a side's air units bomb airfields, bridges and factories. "
        "In any combat, both sides' air units may add their shifts.",
        "Both sides give support.",
        combat(
            12, attacker_air=[{"shift": 3, "nation": "soviet"}], defender_air=[{"shift": 1, "nation": "us"}]
        ),
    )
    dice = (
        f"with the Pact's zero as {TEN_HIGH_DICE['pact'].faces[-1]}, and adds its air modifiers and a "
        "bonus for the closer base"
    )
    fight = AirCombat(nato_modifiers=(3,), pact_modifiers=(0,), closer_base="nato", nato_roll=6, pact_roll=4)
    if in_rounds(context):
        yield RuleEntry(
            "14.4",
            "Interception and air superiority",
            f"In each round a side rolls its dice once, {dice}. The winner picks an enemy unit to "
            "eliminate (with only helicopters, to send home), and in a tie both do. "
            "Either may then withdraw. Whoever is left flies the mission, so an escort protects a strike.",
            "One round between two fighters.",
            fight,
        )
    else:
        yield RuleEntry(
            "14.4",
            "Interception and air superiority",
            f"A side rolls its dice for each fixed-wing unit that fights, {dice}. "
            "The loser's losses grow with the winner's multiple, and a tie sends everyone home. "
            "A unit that rolls, such as an escort, neither strikes nor supports. "
            "Helicopters never intercept.",
            "One fighter meets another.",
            fight,
            figures.air_losses(),
        )
    safe = (
        "Over a friendly hex there are no SAM hits."
        if south
        else f"Once factory {SAM_FACTORY} is lost, the Pact ignores SAM hits."
    )
    yield RuleEntry(
        "14.5",
        "Strikes",
        f"A unit makes as many passes as its shift, up to {MOST_PASSES}, at one airfield, bridge or "
        f"factory. A hit destroys the target for good, and a SAM hit eliminates the unit. {safe}",
        "NATO goes for a bridge.",
        Strike(side="nato", target="bridge", passes=2),
        figures.strikes(context),
    )


def _bases() -> Iterator[RuleEntry]:
    yield RuleEntry(
        "14.7",
        "An airfield's capacity",
        f"An airfield bases {CAPACITY} fixed-wing units, or {CAPTURED_CAPACITY} if it was ever captured, "
        "and any number of helicopters. A destroyed one bases nothing.",
        "A captured airfield is crowded.",
        Airbase(fixed_wing=3, captured=True),
    )
    yield RuleEntry(
        "14.8",
        "Returning to base",
        "After its mission a unit waits in the Returning to Base box. "
        "In the recovery step it goes to any friendly airfield with room, or is eliminated if there is "
        "none.",
        "A unit that struck in this phase cannot also give support in it.",
    )
    yield RuleEntry(
        "14.9",
        "Overrunning an airfield",
        "A land unit that enters an enemy airfield captures it, and eliminates the air units based there.",
        "An advance after combat is enough.",
    )
    yield RuleEntry(
        "14.10",
        "Transfers",
        "In its own strike step a side may move air units to the Returning to Base box, to take up new "
        "bases in its recovery step. They cannot be intercepted.",
        "Aircraft leave an airfield that is about to fall, and miss this phase's combats.",
    )
