"""The reference's entries on the pieces, the set-up and the turn (2 to 4, 21)."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import number
from assistant.games.red_tide.movement.distance import Distance
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.setting_up.free_deployment import FIXED_HEXES, US_UNITS_IN_THE_NORTH
from assistant.games.red_tide.teaching import figures
from assistant.games.red_tide.teaching.examples import ROAD, combat, is_south, move
from assistant.games.red_tide.turn.due import Turn
from assistant.games.red_tide.turn.reinforcements import LANDING_RANGE, LANDING_TURN
from assistant.games.red_tide.turn.variable_arrival import VariableArrival
from assistant.games.red_tide.victory import points as victory
from assistant.games.red_tide.victory.points import Victory


def entries(context: Context) -> Iterator[RuleEntry]:
    south = is_south(context)
    one, other = (city.hex for city in context.board.cities[:2])
    yield RuleEntry(
        "2.1",
        "The map",
        "Every hex has a printed number, and distance is counted in hexes, whatever lies between. "
        "The assistant's board is a reconstruction, so your printed map overrules it.",
        "The distance between two cities.",
        Distance.parse({"from": one, "to": other}),
    )
    yield RuleEntry(
        "2.2",
        "Counters",
        "A land unit's figures are its attack, its defence and its movement. "
        "A figure in the upper left corner is a support shift. "
        "The colour is its nation, and the Pact's icons are yellow.",
        "Two divisions add their attack figures against a defender's defence.",
        combat(10, 8, against=6),
    )
    yield RuleEntry(
        "2.4",
        "Full strength and degraded",
        "A loss flips a unit to its weaker back, and it is then degraded. "
        "A loss to a degraded unit, or to one with no back, eliminates it.",
        "A full-strength division survives one DD result, but not a second.",
    )
    yield RuleEntry(
        "3.0",
        "Setting up",
        "Each unit starts in the hex printed on it, or waits for the turn printed there. "
        "An air unit marked Any starts on any friendly airfield."
        + ("" if south else f" The tally starts at {number(victory.WEST_BERLIN)}, for West Berlin."),
        "A counter with a turn in place of a hex goes on the turn track."
        if south
        else "The tally before play.",
        None if south else Victory(),
    )
    edges = (
        "NATO's come through Italy's west or south edge, as a W or S on the counter says, and the Pact's "
        "through Hungary."
        if south
        else "NATO's come from the west edge, and the Pact's from the east edge or through Austria."
    )
    yield RuleEntry(
        "3.1",
        "Reinforcements",
        "They enter in their side's movement step of the turn printed on them, and pay for the first hex. "
        f"{edges} Air units go straight to an airfield.",
        "A unit enters along a road, and then leaves it.",
        move(ROAD, ROAD, {}),
    )
    if south:
        yield RuleEntry(
            "3.2",
            "Variable reinforcements",
            "A unit marked (?) rolls a six-sided die at the start of each of its movement steps, and may "
            "arrive "
            "once it rolls under the turn's number. Marines land on a coast, and the Sixth Fleet's air "
            "units are based at sea.",
            "A lucky roll, early in the game.",
            VariableArrival(turn=3, roll=2),
        )
    else:
        yield RuleEntry(
            "3.2",
            "Amphibious landings",
            f"On turn {LANDING_TURN} only, the Spetsnaz naval brigade and the British marines may land on a "
            f"coast within {LANDING_RANGE} hexes of their own edge, in a hex with no enemy land unit. "
            "They may then attack, but not move.",
            "The Soviet brigade lands in Denmark, which violates its neutrality.",
        )
        yield RuleEntry(
            "3.3",
            "The Pact's off-map airbases",
            "Pact air units may start, or arrive, in this box. They are safe there, but fly no missions. "
            "They come onto the map in the Pact's recovery step, and never go back.",
            "A unit brought in during recovery can intercept in NATO's phase.",
        )
    order = "each NATO unit chooses which to do first" if south else "NATO chooses which to do first"
    yield RuleEntry(
        "4.0",
        "The sequence of play",
        "A turn is the Pact's phase and then NATO's. The Pact always moves before it attacks, and "
        f"{order}. A step that is skipped is lost.",
        "What is due in the Pact's combat step.",
        Turn(turn=1, step=4),
        figures.sequence(context),
    )
    if not south:
        yield RuleEntry(
            "4.1",
            "The end of the game",
            f"The game ends with the last step of turn {context.options.last_turn}, and the tally then "
            "decides it.",
            "A city that NATO retakes in its last phase does not score.",
        )
        yield RuleEntry(
            "21.0",
            "Free deployment",
            "An optional set-up. The Pact goes first, in East Germany or Czechoslovakia but not beside "
            "West Germany. Then NATO: the British north of the US boundary, and the French and all but "
            f"{US_UNITS_IN_THE_NORTH} US units south of it. The smaller allies and Berlin's garrisons have "
            "fixed places. Air units keep to the same limits.",
            f"The Canadians must start in {FIXED_HEXES['canadian']}.",
        )
