"""The reference's entries on movement, and on combat on the ground."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.combat import bridges
from assistant.games.tac_air.combat.maneuver import Combat, Counterbattery
from assistant.games.tac_air.movement import costs as movement
from assistant.games.tac_air.movement.terrain import MOVEMENT_CHART
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.teaching import figures
from assistant.games.tac_air.teaching.examples import entry, fight, move
from assistant.games.tac_air.units import NO_ATTACK
from assistant.wargame.figures import house_throws


def entries(context: Context) -> Iterator[RuleEntry]:
    yield from _movement(context)
    yield from _combat(context)
    yield from _advanced(context)


def _movement(context: Context) -> Iterator[RuleEntry]:
    most = context.options.movement_ends_at
    yield entry(
        "6.1 6.2 6.2.2",
        "Moving units",
        "In its part of the Maneuver Phase a side moves any of its units, in any order, one hex after "
        "another. Each finishes before the next begins, and moves only once.",
        "A tank that has stopped cannot go on after another unit has moved.",
    )
    yield entry(
        "4.7.1",
        "Entering the map",
        "A unit enters on its moving side, and pays for the edge hex as the first of its move.",
        "A tracked unit that enters at a rough hex pays for rough ground before it goes on.",
    )
    yield entry(
        "6.2.1",
        "Who may move",
        f"A ground or helicopter unit moves only on its moving side, and with fewer than {most} levels of "
        "disruption.",
        "A lightly disrupted unit still has all its points.",
        move({"cost": 1}, disruption=1),
        "Whichever limit is chosen, a unit flips as 5.4 says, and stops on foot as 17.4 says.",
    )
    yield entry(
        "6.3.1",
        "Movement points",
        "A unit's movement type gives its points for the phase or the air round. None is saved or lent.",
        "A wheeled unit's allowance.",
        move(movement="wheeled"),
        figures=figures.as_entered(context.chart(MOVEMENT_CHART)),
    )
    yield entry(
        "6.4 6.4.1 6.4.2.2 6.4.3 6.5.2 9.4.1.2",
        "Terrain costs",
        "A hex costs what the Player Card gives for its terrain and the unit's type, or the road's cost "
        "along a road or between urban hexes. On the ground, a river needs a bridge or an engineer, and a "
        "lake is closed. A helicopter crosses a lake but cannot stop there, and with "
        f"{movement.SINKS_AT} levels it is lost there.",
        "A tracked unit crosses rough ground.",
        move({"terrain": "rough"}, {"terrain": "rough"}),
        "An engineer helps a unit over a river from the engineer's own hex (9.4.1.2).",
        "An aircraft pays one point a hex. A helicopter over a lake pays as for clear.",
    )
    yield entry(
        "6.4.4 6.5.4",
        "Flipping as it moves",
        f"Changing sides in the Maneuver Phase costs {printed.FLIP(context)}. A unit with a pink movement "
        "symbol must flip after it moves, and artillery and air defence must as they enter an enemy zone.",
        "A battery drives up to the enemy.",
        move({"cost": 1, "zone": True}, artillery_or_air_defense=True),
    )
    yield entry(
        "6.4.5 4.2",
        "Zones of control",
        f"A unit with a zone dot controls the hexes around it. An enemy pays {printed.ZONE(context)} more "
        "to enter one, as much again to leave one, and as much again to flip in one. Aircraft ignore zones.",
        "A unit slides along the enemy's front.",
        move({"cost": 1, "zone": True}, starts_in_zone=True),
    )
    yield entry(
        "6.5.1",
        "Always one hex",
        "A ground unit that can move at all may enter one hex, whatever that costs.",
        "Rough ground beside the enemy, at night.",
        move({"terrain": "rough", "zone": True}, night=True),
    )


def _combat(context: Context) -> Iterator[RuleEntry]:
    yield entry(
        "7.1.3 7.1.1 7.1.2 7.1.4 7.1.5 11.1",
        "The differential",
        "Modify each unit's factor, add up each side, and take the defence from the attack. The attacker "
        "rolls a die in that column of the table that the Combat Chart names; the result harms either "
        "side, both or neither. A printed factor of nought cannot attack.",
        "A tank battalion attacks into cover.",
        fight(Combat, {"a": 6}, {"b": 3, "terrain_modifier": 1}),
        "A modified factor may fall below nought.",
        *house_throws(context, printed.DICE),
        "Air defence uses Table Three.",
        "A differential beyond a table uses its end column, unless the table still has gaps.",
        figures=figures.ground_modifiers(context),
    )
    yield entry(
        "7.1.5.1",
        "Disruption",
        "Levels of disruption add up, and so do their effects. The owner shares a result among several "
        "units. A regiment or brigade with no combat unit left is removed at the end of the turn.",
        "A badly shaken defender.",
        fight(Combat, {"a": 5}, {"b": 4, "disruption": 3}),
        "The penalty is paid once, and not for each level.",
        "Artillery is a combat unit for a rout. Routed units are removed, not eliminated, so they do "
        "not score.",
        figures=figures.disruption(context),
        left_to_players="the rout of units whose regiment or brigade you have not entered",
    )
    yield entry(
        "7.3.1 7.3 7.3.1.1 7.3.1.2 7.3.1.3 7.3.1.5",
        "Dividing the combats",
        "A side attacks once it has made all its moves. Every enemy whose zone holds one of your units must "
        "be attacked, if a unit beside it can. Each unit fights once, and one side of each combat is a "
        f"single unit. An attacker needs fewer than {NO_ATTACK} levels.",
        "Two units facing two must fight two combats.",
        left_to_players="the compulsory attacks of units that are not on the map",
    )
    yield entry(
        "7.3.2 7.3.3",
        "Retreat and advance",
        "A defender on its moving side may give up a hex in place of one level, going toward its own edge "
        "and away from the attackers. An attacker may then enter a hex that is left empty.",
        "A defender that suffers two levels takes one, and falls back.",
        None,
        "A retreat ends beside no attacker. It goes toward one of the side's edges in the scenario, "
        "which for the Pact in Hasty Attack is the south, as printed.",
        "A retreat or an advance never ends in a lake, and only an engineer or a helicopter makes one "
        "over a river or into enemy mines.",
    )


def _advanced(context: Context) -> Iterator[RuleEntry]:
    yield entry(
        "9.4.1.3.1",
        "Blowing a bridge",
        "An engineer that ends its move beside a bridge, on its non-moving side, blows it on "
        f"{printed.HIGHEST_TO_BLOW(context)} or less.",
        "A disrupted engineer tries.",
        bridges.Demolition(disruption=1),
        "Each level of disruption adds one to the roll.",
    )
    yield entry(
        "9.4.2.1 9.4.2.2",
        "Engineers in a town",
        "An engineer on its non-moving side in an urban hex doubles its own defence, and that of adjacent "
        "ground units that are also urban and non-moving. Such units need not attack.",
        "Disrupted infantry holds a town.",
        fight(Combat, {"a": 7}, {"b": 3, "urban_engineer": True, "disruption": 1, "terrain_modifier": 2}),
        "The printed factor is doubled before any modifier.",
    )
    yield entry(
        "10.4.2 10.4.1.6",
        "Fighting out of command or supply",
        f"A unit out of supply attacks at {signed(printed.OUT_OF_SUPPLY(context))}. If a headquarters is "
        "out of command, every unit under it attacks and defends at "
        f"{signed(printed.OUT_OF_COMMAND(context))}.",
        "A spearhead is cut off.",
        fight(Combat, {"a": 6, "out_of_supply": True, "hq_out_of_command": True}, {"b": 3}),
    )
    yield entry(
        "11.1.2",
        "Caught on the road",
        "A ground unit on its moving side in a road or urban hex gets no terrain modifier against aircraft, "
        f"or against an attack with a helicopter in it, and defends at {signed(printed.EXPOSED(context))}.",
        "A helicopter finds a column in a town.",
        fight(Combat, {"a": 4, "helicopter": True}, {"b": 4, "moving_on_road": True, "terrain_modifier": 2}),
        "It applies to every air support combat, and to a maneuver combat with an attacking helicopter.",
    )
    yield entry(
        "11.1.5",
        "Attack helicopters",
        f"Each attacking helicopter gets {signed(printed.HELICOPTER_BONUS(context))}, unless a helicopter "
        "is among the defenders.",
        "A gunship attacks tanks.",
        fight(Combat, {"a": 4, "helicopter": True}, {"b": 4}),
    )
    yield entry(
        "11.3.2 11.3.2.3.1 11.3.3 11.3.3.1",
        "Indirect fire",
        "Undisrupted artillery that has not fired, and is clear of enemy zones, adds to a combat in its "
        "range. The attacker announces first. Guns on one target share a headquarters. They suffer no "
        "result, and flip afterwards; heavy ones take a marker too.",
        "Both sides call for guns.",
        fight(Combat, {"a": 5}, {"b": 4}, attacker_artillery=[{"a": 4}], defender_artillery=[{"b": 2}]),
        "Defending artillery adds its B factor.",
    )
    yield entry(
        "11.3.4 11.3.2.3",
        "Counterbattery",
        "The defender's guns may fire at announced artillery, with their A factors against its B. "
        "The target then adds nothing to the combat that it was to support.",
        "A battery answers.",
        fight(Counterbattery, {"a": 4}, {"b": 2}),
        "The target suffers its result, and night costs neither side.",
    )
    yield entry(
        "11.3.3.2",
        "Air defence in a maneuver combat",
        "An air defence unit may attack a helicopter on its moving side in a maneuver combat. Attacking "
        "or defending, it is depleted afterwards.",
        "Guns turn on a gunship.",
        fight(Combat, {"a": 3, "air_defense": True}, {"b": 3, "helicopter": True}),
    )
