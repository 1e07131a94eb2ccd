"""How the rulebooks are read where they are silent or contradict themselves, and there is no option."""

from assistant.games.red_tide.combat.combat_results import LADDER
from assistant.games.red_tide.movement.stacking import CITY_LIMITS, LIMITS
from assistant.games.red_tide.nuclear.threshold import HIGHEST_ROW
from assistant.games.red_tide.setting_up.errata import MISPRINTS
from assistant.games.red_tide.victory.simplified import TO_WIN

_WORST, _HALF_AGAIN, _BEST = (LADDER.name(rung) for rung in (0, LADDER.rung(3, 2), LADDER.top))

# Readings that hold in both books, under West's rule numbers.
IN_BOTH = {
    "5.1": f"Units that add nothing to the load still count toward the cap of {LIMITS.units} units.",
    "5.2": f"A city's cap is {CITY_LIMITS.units} units.",
    "6.8": "Once the Pact eliminates the civilians, the hex costs what it usually does.",
    "6.9": "A road is no help over a major river without an intact bridge. "
    "A bridge with no road adds nothing.",
    "6.11": "An airmobile unit pays nothing for rivers or civilians, and has the road rate only where any "
    "unit would.",
    "8.1": "One search covers all the Pact's units. A city in a Pact unit's hex is occupied.",
    "8.2": "An exodus measures from Pact units anywhere, and fills the nearest cities first, with one marker "
    "each.",
    "10.2": f"The {_HALF_AGAIN} column is used. An attack of nothing is {_WORST}; otherwise a defence of "
    f"nothing is {_BEST}.",
    "10.4a": "Each side's air shifts are summed and netted. No air unit shifts against its own side.",
    "10.4c": "Each side counts its best leader.",
    "10.4e": "Among rivers and bridges the smallest shift applies, so one attacker on dry ground cancels it.",
    "10.4h": "Command difficulties and defections can both apply, and air units count for both.",
    "10.7": "A stack retreats to one hex.",
    "14.2": "The limit holds for all the missions to one hex in a step.",
    "14.5": "A unit stops once its target is destroyed. Helicopters may strike.",
}
IN_WEST = {
    "3.0": MISPRINTS,
    "3.1": "In the countries that show no terrain, even a city costs what clear ground does.",
    "6.5": "A red arrow takes the whole move of an airmobile unit too. "
    "Units whose only retreat crosses one are eliminated. "
    "It is no river: if any attacker crosses one, its shift applies, and no river's does.",
    "6.10": "A Pact attack or air mission violates neutrality, as a move does; a nuclear launch does not. "
    "The Pact may enter the Netherlands, since 13.0 depends on it.",
    "6.11": "It cannot enter the sea.",
    "7.1": "A bad drop eliminates a degraded or one-sided unit.",
    "8.1": "West Berlin is not West Germany. The book's example passes over Würzburg, which is nearer, so it "
    "holds only if Würzburg has been occupied.",
    "8.2": "NATO's chemicals do not start it.",
    "8.4": "Civilians go around the sea, Switzerland and Sweden. They leave play in France or the Low "
    "Countries, which is an estimate of the purple border. They enter no country that is still neutral.",
    "10.3": "Where the example in 10.7 and the table disagree, the table is used.",
    "14.1": "Only the target hex or the base counts, so West Berlin is open to all NATO's air units.",
    "14.4": "In West's single roll the multiple is rounded down, and a helicopter is the first loss at "
    "triple. A unit may be held out of the roll, to strike or support. "
    "A side with no unit that rolls totals nothing.",
    "14.6": "A unit makes a nuclear strike or an ordinary one, not both. Units aloft survive the blast.",
    "15.2": "The book's two-sided dice are NATO's usual pair.",
    "15.3": "A cloud's zone stops leaders too.",
    "16.0": "The threshold is rolled once a step. It counts that step's markers and the side's earlier "
    f"detonations, one to a hex. The chart's last row is {HIGHEST_ROW} or more.",
    "16.1": "A major river that you redraw is the Rhine wherever the estimated Rhine is the nearest to it.",
    "17.0": "West's letters are taken to be A to P, since South's begin at Q. "
    "A nuked factory brings only its penalty.",
    "18.1": "West Berlin's hexes only cancel their deduction, and score nothing more.",
    "18.2": "A Pact city counts only once.",
    "19.0": "A nuked orange city is owned by nobody. "
    f"The winner is unknown until at least {TO_WIN} orange hexes are marked.",
    "20.0": "All of Berlin is both hexes of West Berlin and the one of East Berlin. "
    "Free rebuilds go on once it has been owned. A rebuild costs the movement on the face that is up.",
    "21.0": "The US Set-up Boundary is taken to run along one row of hexes, which you name.",
}
# Readings for South, under its own rule numbers.
IN_SOUTH = {
    "2.1": "Where the maps overlap, the two hexes are one place. "
    "The pairing is exact for cities and airfields, and otherwise an estimate.",
    "3.1": "A reinforcement's S or W code decides where it enters.",
    "3.2": "A Sixth Fleet unit in a nuked sea hex goes to the Returning to Base box.",
    "6.0": "West's terrain figures stand in until you enter South's. A peak has no cost until then.",
    "6.5": "An attack across an impassable hexside is allowed, with no shift and no advance.",
    "6.10": "Only a leader of its own nation flies with an airmobile unit.",
    "8.2": "In the combined game a detonation starts only its own map's exodus. "
    "Chemicals on South's map start none, but count toward Armageddon.",
    "8.4": "Civilians enter no country that is still neutral.",
    "10.4e": "A forest adds nothing to a peak.",
    "10.7": "[S] stands wherever West has no effect. "
    "No retreat enters a neutral, nor Yugoslavia even once it "
    "is invaded.",
    "12.2": "Italy has one leader, since the munitions chart speaks of him as the only one.",
    "13.1": "NATO's air units over Yugoslavia count as entering it. "
    "In the combined game a drop may land on South's map.",
    "14.4": "Fixed-wing units against helicopters alone have the closer base.",
    "14.5": "A hex is friendly to the side that stands in it or is known to have captured it, and otherwise "
    "to its country's side. A neutral's hex is friendly to neither.",
    "17.0": "A penalty that degrades a unit eliminates one that is degraded already.",
    "18.0": "The book defines control as occupying, for the Po cities as for the objectives. "
    "A city that the Pact takes counts as occupied until it is left empty. "
    "Bergamo's objective follows its city. Losing Piacenza loses its bridge, and taking it gains the bridge "
    "only with the bridge's other end.",
    "18.1": "A city on both maps scores once, as West's.",
}
