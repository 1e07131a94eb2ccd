"""The reference's entries on stacking, movement and zones of control (5, 6, 9)."""

from collections.abc import Iterator

from assistant.core.drills import amount
from assistant.core.reference import RuleEntry
from assistant.games.red_tide.movement.stacking import limits
from assistant.games.red_tide.nuclear.threshold import Armageddon
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.teaching import figures
from assistant.games.red_tide.teaching.examples import ROAD, cost, is_south, move, stack
from assistant.games.red_tide.variants import variant_of
from assistant.games.red_tide.victory.victory_roll import VictoryRoll


def entries(context: Context) -> Iterator[RuleEntry]:
    yield from _stacking(context)
    yield from _moving(context)
    yield from _ground(context)


def _stacking(context: Context) -> Iterator[RuleEntry]:
    usual, city = limits(context), limits(context, city=True)
    free, degraded = (
        variant_of(context.board).free_sizes[-1],
        amount(stack(0, degraded=1).ask(context).answer.load),
    )
    yield RuleEntry(
        "5.0",
        "Stacks",
        "Friendly units that end a move in one hex are a stack. "
        "A land unit never enters a hex that holds an enemy land unit. "
        "Leaders, air units and civilians take up no room.",
        "A division may pass through a full stack of friends, but not stop in it.",
    )
    yield RuleEntry(
        "5.1",
        "The stacking limit",
        f"A hex holds a load of {usual.load} full-strength units. "
        f"A degraded unit is {degraded}, and a {free} or smaller is nothing. "
        f"Whatever their size, it holds no more than {usual.units} units.",
        "Divisions, some of them degraded, with a regiment.",
        stack(2, degraded=3, regiments=1),
    )
    yield RuleEntry(
        "5.2",
        "Stacking in a city",
        f"A city holds a load of {city.load}, and up to {city.units} units.",
        "A stack that would be too large anywhere else.",
        stack(city.load, city=True),
    )
    yield RuleEntry(
        "5.3",
        "Overstacking",
        f"The limit matters when a movement {'or combat ' if is_south(context) else ''}step ends. "
        "The owner of an overstacked hex then eliminates "
        "units, of his own choice, until it is legal.",
        "One degraded division too many.",
        stack(usual.load, degraded=1),
    )
    yield RuleEntry(
        "5.4",
        "No fog of war",
        "Either player may look through any stack, at both sides of its counters and the ground beneath.",
        "You may count a stack's defence before you declare an attack on it.",
    )


def _moving(context: Context) -> Iterator[RuleEntry]:
    yield RuleEntry(
        "6.0",
        "Movement costs: terrain and rivers",
        "A unit pays movement points for each hex that it enters. "
        "The costs of all the terrain in the hex add up, with that of crossing any river on the way in. "
        "Clear ground is paid for only where there is nothing else. The sea is closed.",
        "Over open ground, and then across a minor river into a forest.",
        move({}, {"terrain": ["forest"], "across": "minor_river"}),
        figures.terrain_effects(context),
    )
    yield RuleEntry(
        "6.1",
        "Capturing a hex",
        "A land unit captures every hex that it enters, even in passing, with any city, airfield or "
        "factory there.",
        "A division drives through an empty city and stops beyond it. The city has changed hands.",
    )
    yield RuleEntry(
        "6.2",
        "Making a move",
        "A unit moves once a turn, from hex to neighbouring hex, and need not move at all. "
        "Points that it leaves unspent are lost.",
        "A unit stops early.",
        move({}, {}),
    )
    yield RuleEntry(
        "6.3",
        "No minimum move",
        "A unit that cannot pay the whole cost of a hex stays out of it, even as its first hex.",
        "A slow unit faces wooded hills.",
        move({"terrain": ["hills", "forest"]}, allowance=4),
    )
    yield RuleEntry(
        "6.4",
        "Moving a stack",
        "A stack may move as one, as far as its slowest unit can. "
        "It may drop units off on the way, and they move no further.",
        "The artillery stays in the first hex, and the tanks drive on.",
    )
    flight = (
        " It may cross the sea and impassable hexsides, but must stop on land." if is_south(context) else ""
    )
    yield RuleEntry(
        "6.11",
        "Airmobile units",
        f"At full strength an airmobile unit pays {amount(cost(context, {}, airmobile=True))} a hex whatever "
        f"the ground, or the road rate. Zones of control still stop it. Once degraded, it walks.{flight}",
        "Over a major river and into wooded hills.",
        move({"terrain": ["hills", "forest"], "across": "major_river"}, airmobile=True),
    )
    yield RuleEntry(
        "9.0",
        "Zones of control (ZOC)",
        "A land unit controls the land hexes around it, and nothing cancels that. "
        "An enemy that enters one must stop. A unit that starts in one may leave. "
        "No unit retreats into one, but an advance ignores them.",
        "A unit with points to spare comes up beside the enemy.",
        move({}, {"zoc": True}, {}),
    )


def _ground(context: Context) -> Iterator[RuleEntry]:
    south = is_south(context)
    if south:
        yield RuleEntry(
            "6.5",
            "Impassable hexsides",
            "Only an airmobile unit crosses one. No other moves, retreats or advances over it.",
            "The way is barred after the first hex.",
            move({}, {"across": "impassable"}),
        )
        yield RuleEntry(
            "6.10",
            "Neutrals: Austria and Yugoslavia",
            "The Pact may invade either, and NATO may enter only after that. "
            "Entering Yugoslavia counts against that side on the victory roll. Switzerland is closed.",
            "The Pact takes the short way, through Yugoslavia.",
            VictoryRoll(pact_entered_yugoslavia=True, all_cities_south_of_po=True),
        )
    else:
        yield RuleEntry(
            "6.5",
            "Red crossing arrows",
            "A unit crosses a red arrow only from the hex beside it, and that is its whole move. "
            "It may attack over one, with a shift to the left, but never advances or retreats over one. "
            "Blue arrows make no difference.",
            "A unit crosses a strait.",
            move({"across": "red_arrow"}, {}),
        )
        yield RuleEntry(
            "6.10",
            "Neutrals, and countries out of play",
            "France, the Low Countries, Sweden and Switzerland are out of play, except to NATO units on "
            "their way in. Denmark and Austria are neutral: the Pact may invade them, and NATO may enter "
            "only after that.",
            "Invading Austria makes the Pact's nuclear attacks riskier.",
            Armageddon(side="pact", turn=1, markers=3, events=("austria_violated",)),
        )
    yield RuleEntry(
        "6.7",
        "Roads and half points",
        f"Along a connected road a hex costs {amount(cost(context, ROAD))}, whatever its terrain. "
        "A half point is rounded up when the unit stops, and whenever it enters a hex off the road.",
        "Along a road, and then off it.",
        move(ROAD, ROAD, ROAD, {}),
    )
    price = "at a cost on its victory roll" if south else "and roll its die for the points that it loses"
    yield RuleEntry(
        "6.8",
        "Traffic jams",
        "Fleeing civilians close a road, so a unit pays for the terrain under it and "
        f"{amount(cost(context, {'civilians': True}) - cost(context, {}))} more. "
        f"The Pact may eliminate them instead, {price}.",
        "A road through a forest is jammed.",
        move({"road": True, "terrain": ["forest"], "civilians": True}),
    )
    yield RuleEntry(
        "6.9",
        "Bridges",
        "A bridge carries a road over a major river at no extra cost, and eases an attack across it. "
        "Once it is destroyed, the hexside is a major river again.",
        "First over a bridge, and then where one has fallen.",
        move({"road": True, "across": "bridge"}, {"road": True, "across": "major_river"}, allowance=9),
    )
