"""The reference's entries on the turn, the preparation and victory."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import signed
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.air.readiness import Flight, Readiness
from assistant.games.tac_air.movement.areas import Area
from assistant.games.tac_air.movement.on_the_map import Distance, Span
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.deployments import SET_UPS
from assistant.games.tac_air.teaching import figures
from assistant.games.tac_air.teaching.examples import entry
from assistant.games.tac_air.turn import flipping
from assistant.games.tac_air.turn.command import Command
from assistant.games.tac_air.turn.disruption import IN_A_ZONE, Removal
from assistant.games.tac_air.turn.flipping import Flip
from assistant.games.tac_air.turn.weather import TURNS_A_DAY
from assistant.games.tac_air.units import IN_A_STACK
from assistant.games.tac_air.victory.points import FIRST_USE, Tally, Use, Victory
from assistant.games.tac_air.victory.scenarios import SCENARIOS
from assistant.games.tac_air.victory.vii_corps import LEAST_TO_PREPARE, MOST_REFORMED, Surprise
from assistant.wargame.pact_and_nato import SIDES


def entries(context: Context) -> Iterator[RuleEntry]:
    yield from _course(context)
    yield from _preparation(context)
    yield from _scenarios()


def _course(context: Context) -> Iterator[RuleEntry]:
    yield entry(
        "3.0 3.2 3.3 8.1 8.2 3.1 3.4 4.1 12.1 12.2 25.1",
        "The turn",
        "Both sides prepare. The first side moves its ground units and helicopters and fights, and then the "
        f"second. In each of {AIR_ROUNDS} air rounds both fly, in that order. The turn marker then moves on, "
        f"and {TURNS_A_DAY} turns make a day. Only the last turn's end decides the game.",
        "An attack by aircraft comes after all of that turn's ground combat.",
        figures=figures.sequence(context.options),
    )
    yield entry(
        "1.2.2",
        "Markers",
        "A marker records what a counter cannot show, such as its levels of disruption.",
        "A heavy gun that fires is flipped, and takes a Fired marker too.",
    )
    yield entry(
        "4.3 4.3.1",
        "Stacking",
        f"A move ends with one ground or helicopter unit in a hex, and up to {IN_A_STACK} aircraft. Friends "
        "pass through each other, but nothing on the ground enters an enemy's hex. Aircraft that stack "
        "stay together, and slow ones never stack with fast ones.",
        "A fighter that joins a bomber is its escort until they leave the map.",
        left_to_players="the stacking of aircraft",
    )
    yield entry(
        "4.8 4.4 4.5 9.1",
        "Ranges",
        "A range is the shortest count of hexes, leaving out the unit's own. Enemy units and zones do not "
        "block it, though they do block a span.",
        "Across the Basic Game's battlefield.",
        Distance.parse({"from": "Q15", "to": "L3"}),
        "Line of sight is not in use, so it is clear wherever a later rule asks for it.",
    )
    yield entry(
        "9.0",
        "The Advanced Game",
        "It adds headquarters, supply, artillery, engineers, missiles and written orders to the Basic Game, "
        "whose rules still hold. The optional rules go on top, in any mixture.",
        "In the Basic Game a helicopter gets no bonus for attacking tanks.",
    )
    yield entry(
        "9.2.2 9.2.2.1 9.2.2.2 9.2.2.3 9.2.2.4.1 9.2.2.4.3 9.2.2.4.4",
        "The chain of command",
        "The corps or front commands its whole side; a division, brigade or regiment its own and attached "
        "units. A lone asset may join any maneuver headquarters below its owner. Artillery and air defence "
        "ones take none, except within the 69th Group, the 3rd SAM Brigade and the 10th Artillery Division.",
        "A tank division's headquarters finds a stray from another.",
        Command(headquarters="division", unit="another_division"),
        left_to_players="entering each unit's formation",
    )
    yield entry(
        "9.2.2.5 9.3.2",
        "Command and supply spans",
        "A headquarters or a supply unit reaches its printed span along any route, however winding. The "
        "route may end in an enemy zone but not go on from one, and enemy units, lakes and rivers block it.",
        "A headquarters with an enemy close by.",
        Span.parse({"from": "Q15", "span": 3, "enemies": ["Q13"]}),
        "A bridged river is passable, so a span crosses it.",
    )
    yield entry(
        "9.3.1 9.3.1.1",
        "Who supplies whom",
        "Artillery, air defence and the other units each have their own type of supply unit, and draw only "
        "on the ones that the Organization Card gives them. Headquarters, supply units and units with "
        "integral supply need none.",
        "A tank beside an artillery supply unit gets nothing from it.",
        None,
        "A unit draws on its brigade's supply units of the right type, and unless it is artillery, on "
        "its division's. Choosing one for it overrides this, and an artillery unit's "
        "choice then supplies no other.",
    )
    yield entry(
        "9.6",
        "Written orders",
        "Orders and plans are written in secret, and shown only when the other side needs proof that a move "
        "is legal.",
        "An interdiction order is revealed as its aircraft attacks.",
    )


def _preparation(context: Context) -> Iterator[RuleEntry]:
    yield entry(
        "5.1",
        "Removing disruption",
        "Each disrupted ground or helicopter unit rolls once a turn, and a low enough roll removes one "
        "level. The Game Card gives the roll for each number of levels.",
        "A twice disrupted unit rolls.",
        Removal(disruption=2, roll=2),
    )
    yield entry(
        "10.1 10.1.1 10.1.2 10.1.2.1 10.1.2.2",
        "Command, supply and recovery",
        "A headquarters, and any unit beside one that commands it, first sheds a level with no roll. "
        f"Then only units in supply roll, at {signed(IN_A_ZONE)} in an enemy zone.",
        "A badly shaken unit stands beside its headquarters, and beside the enemy.",
        Removal(disruption=3, beside_hq=True, in_enemy_zone=True),
        "A headquarters beside its own commander removes one level, not two.",
        "With three levels, removal needs a roll of one.",
    )
    yield entry(
        "5.2 10.2.1 10.2.3 10.2.3.2",
        "Reloading",
        f"In the Basic Game, depleted air defence reloads with up to {flipping.BASIC_RELOAD} level of "
        f"disruption. In the Advanced, it and artillery reload with up to {flipping.ADVANCED_RELOAD}, if in "
        "supply; the guns' supply unit has the same limit. Heavy artillery needs two resupplies.",
        "A heavy battery fired last turn.",
        Flip(unit="artillery", fired_marker=True),
    )
    yield entry(
        "10.2.2 10.2.2.3",
        "Suppression",
        "Air defence is suppressed for the turn if every air defence headquarters over it is lost, disrupted "
        "or out of span. The marker comes off in a later turn when that is no longer so. A unit with "
        "integral supply is never suppressed.",
        "A battery's only headquarters is disrupted.",
        Flip(unit="air_defense", hq_disruption=1),
    )
    yield entry(
        "10.2.3.1",
        "Borrowed supply",
        "Artillery whose own supply unit is eliminated may reload from another artillery supply unit in "
        "span, if no other guns have used that one this turn.",
        "Two batteries that share one supply unit reload on alternate turns.",
    )
    flights = (Flight(number=13, type="F-16", box="recovery"), Flight(number=19, type="A-10", box="refuel"))
    yield entry(
        "5.3 5.3.1 5.3.2 5.3.3",
        "The readiness track",
        "Aircraft land in Recovery, and each turn move a box: to Refuel/Rearm, and then to Ready. Two half "
        "flights of a type in one box merge. Whole units that are ready may take air control or close air "
        "support, and slow ones only the second.",
        "One unit flew last turn, and one the turn before.",
        Readiness(flights=flights),
    )
    yield entry(
        "5.4 10.4 10.4.1.2 10.4.1.3 10.4.1.5",
        "The check before maneuver",
        f"A unit shows its non-moving side if it has {flipping.FLIPS_AT} levels, is out of "
        f"command or supply, or has a headquarters with {flipping.HQ_FAILS_AT} levels. Any other flips as "
        "you like, for free. Artillery and air defence stay as they are.",
        "A battalion has outrun its supply.",
        Flip(out_of_supply=True),
        "Any headquarters in a unit's chain of command serves as its immediate one, and the least "
        "disrupted counts.",
        "The Advanced Game's check never flips air defence.",
    )


def _scenarios() -> Iterator[RuleEntry]:
    basic = SCENARIOS[0]
    yield entry(
        basic.rule,
        "The Basic Game's victory",
        f"After {basic.turns} turns, the side that was last in most of Dreischseckigdorff's hexes wins. "
        "They all start as NATO's.",
        "The Pact has passed through two of them.",
        Tally(scenario=0, pact_goals=2),
    )
    yield entry(
        "25.4",
        "Levels of victory",
        "Each scenario says what scores. Where both sides score, the difference counts. The total gives a "
        "decisive or a tactical victory, or a draw.",
        "Both sides have scored in Advance to Contact.",
        Victory(scenario=3, pact_points=1, nato_points=3),
        figures=figures.scenarios(),
    )
    yield entry(
        "25.0",
        "Buying forces",
        "Where a scenario gives points, a unit costs its A and B factors on the moving side, and an "
        "aircraft its C as well. Supply comes free with its headquarters.",
        "Reconnaissance in Force is bought in this way.",
        left_to_players="adding up aircraft and discounts",
    )
    yield entry(
        " ".join(["25.3 2.1 25.2 25.3.2.4.4 25.3.3 25.3.4", *(each.rule for each in SET_UPS)]),
        "Deployment",
        "A scenario names its map sections, each side's edges, and any obstacles and special weapons. "
        "The side that it lists first sets up completely before the other begins. An organization with a "
        "turn starts off the map and may enter then or later. Air units start in the Ready box.",
        "In Advance to Contact, NATO sets up first, and a tank regiment may enter at W1 from the first turn.",
        None,
        "In Deliberate Attack the four A-10 units are numbers nineteen to twenty-two. In any scenario, an "
        "unnumbered Su-17 or Su-24 takes its number in Bundeswehr (28.1).",
        left_to_players="the Basic Game's units, which its rules show only as pictures",
    )
    yield entry(
        "25.3.2.4.2 25.3.2.4.3",
        "Set-up areas",
        "An area around a hex takes in that hex and all within the range given. An area to one side of "
        "a row leaves that row out. The numbers grow southward, and the letters eastward.",
        "A brigade sets up around its hex.",
        Area(corners=("U26",), within=2),
    )
    yield entry(
        "28.2.4 28.3.4",
        "First use of NBC weapons",
        f"In Hof Gap and VII Corps, a first use by NATO gives the Pact {FIRST_USE['chemical']} point for a "
        f"chemical weapon and {FIRST_USE['nuclear']} for a nuclear one. A first use by the Pact costs it "
        "as much.",
        "The Pact uses chemicals, and NATO answers with a nuclear weapon.",
        Tally(
            scenario=11,
            pact_goals=8,
            weapons_used=(Use(side="pact", weapon="chemical"), Use(side="nato", weapon="nuclear")),
        ),
        "Only the side that first used any of these weapons gives or loses points, for each kind that "
        "it was first to use.",
    )
    yield entry(
        "28.3.5 25.5",
        "Surprise and reformed regiments",
        f"In VII Corps, NATO rolls as it sets up, and on {LEAST_TO_PREPARE} or more its engineers are "
        f"prepared. Up to {MOST_REFORMED} times, in a Preparation Phase, the Pact may reform a tank or "
        "motorized rifle regiment. Its eliminated units no longer count as losses, and from the next turn "
        "it may enter whole on the north edge.",
        "NATO rolls a three.",
        Surprise(roll=3),
        left_to_players="counting a reformed regiment's losses",
    )
    for each in SCENARIOS[1:]:
        counts = "; ".join(each.counts.values())
        excess = " NATO's losses score only beyond the Pact's." * (each.losses == "excess")
        yield entry(
            each.rule,
            f"Scenario {each.name}",
            f"{each.turns} turns, {SIDES.labels[each.first]} first. It counts: {counts}.{excess}",
            "The least score that draws.",
            Victory(
                scenario=each.number, pact_points=max(0, each.steps[1]), nato_points=max(0, -each.steps[1])
            ),
            *_SCENARIO_RULINGS.get(each.rule, ()),
            figures=figures.levels(each.number),
        )


_BELOW_NOUGHT = ("A score below nought is a decisive victory for NATO.",)
_SCENARIO_RULINGS = {
    "26.1": (
        "The text has lost this scenario's title and first side. The Pact goes first, as in the Basic Game.",
    ),
    "27.2": ("The Pact's tactical victory is a NATO lead of one or two. Points for exits go to NATO.",),
    "27.4": ("A Pact lead of three is a tactical victory.",),
    **dict.fromkeys(("28.1", "28.2", "28.3"), _BELOW_NOUGHT),
}
