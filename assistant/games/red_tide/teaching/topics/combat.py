"""The reference's entries on combat and leaders (10, 12)."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import columns, listed, signed
from assistant.games.red_tide.combat.aftermath import WITHOUT_LEADERS
from assistant.games.red_tide.combat.combat_results import LADDER, attack_table
from assistant.games.red_tide.combat.shift_figures import shift_figures
from assistant.games.red_tide.map import terrain
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, nation_name
from assistant.games.red_tide.teaching import figures
from assistant.games.red_tide.teaching.examples import combat, is_south, move


def entries(context: Context) -> Iterator[RuleEntry]:
    yield from _attacking(context)
    yield from _shifts(context)
    yield from _leaders(context)


def _attacking(context: Context) -> Iterator[RuleEntry]:
    worst, *_, best = LADDER.columns
    yield RuleEntry(
        "10.0",
        "An attack, step by step",
        "Add up each side's strengths and find the odds. Move along the table by each shift. "
        "Roll the attacker's dice, read the result, and carry it out before the next attack.",
        "Two divisions attack into a forest.",
        combat(10, 8, against=5, terrain=["forest"], roll=8),
    )
    yield RuleEntry(
        "10.1",
        "Who attacks",
        "Any units beside an enemy hex may attack it together, at their whole strength, and every unit in "
        "the hex defends. A unit attacks once a turn, and a hex is attacked once a step.",
        "Of a stack, one division may attack north and another south, but neither can do both.",
    )
    yield RuleEntry(
        "10.2",
        "The odds",
        "Divide the total attack by the total defence, and round down, in the defender's favour, to a "
        f"column of the table: {listed(LADDER.columns, 'or')}.",
        "Almost the next column is not the next column.",
        combat(10, 9, against=5),
    )
    yield RuleEntry(
        "10.3",
        "The Combat Results Table",
        f"Find the final column, and read across from the roll. {figures.dice_remark(context)}",
        "The Pact attacks at even odds.",
        combat(4, roll=9),
        figures.combat_results(context),
    )
    yield RuleEntry(
        "10.5",
        "The ends of the table",
        f"No attack is worse than {worst} or better than {best}, before the shifts or after them.",
        "Overwhelming odds against a city.",
        combat(40, against=2, terrain=["city"]),
    )
    nato, pact = (attack_table(context, side) for side in ("nato", "pact"))
    is_printed = (nato.dice, pact.dice, nato.modifier, pact.modifier) == (DICE["nato"], DICE["pact"], 0, 0)
    yield RuleEntry(
        "10.6",
        "Each side's dice",
        f"NATO attacks with {nato.dice.name}. The Pact attacks with {pact.dice.name}"
        + (
            f", whose {pact.dice.faces[0]} is zero, its worst roll. NATO's results are therefore better, and "
            "steadier."
            if is_printed
            else f". NATO adds {signed(nato.modifier)}, and the Pact {signed(pact.modifier)}."
        ),
        "The Pact's worst roll.",
        combat(12, roll=0),
    )
    yield RuleEntry(
        "10.7",
        "Results, losses and retreats",
        "A loss degrades a unit, or eliminates one that is degraded or has no back. "
        "A retreat is one hex, outside the enemy's zones of control and within the stacking limit. "
        "The best result, DE/O, is an overrun.",
        "The defender must choose.",
        combat(8, roll=6),
        figures.result_codes(context),
    )
    yield RuleEntry(
        "10.8",
        "Advance after combat",
        "If the hex is left empty, any of the attackers may move into it, free of cost and of zones of "
        "control, within the stacking limit. Nobody advances after Fierce Combat or chemicals.",
        "The defender is eliminated.",
        combat(20, roll=8),
    )
    yield RuleEntry(
        "11.0",
        "No supply rules",
        "There are no supply rules: both armies carry enough for the whole game.",
        "A unit that is cut off moves as usual, but if it is surrounded, attacks on it shift right (10.4d).",
    )


def _shifts(context: Context) -> Iterator[RuleEntry]:
    soviet_air, chart = [{"shift": 2, "nation": "soviet"}], terrain.terrain_chart(context)
    shifts = shift_figures(context)
    yield RuleEntry(
        "10.4",
        "Column shifts",
        "Each shift moves the attack a column along the table: right for the attacker, and left for the "
        "defender. Add them all up, and then move. None may be declined.",
        "Air support against a city.",
        combat(12, attacker_air=soviet_air, terrain=["city"]),
        figures.other_shifts(context),
    )
    yield RuleEntry(
        "10.4a",
        "Air support",
        "Each air unit shifts by its printed figure, in its own side's favour. "
        f"Over land units of another nation it gives {shifts.foreign_air} less.",
        "British aircraft help a US defender.",
        combat(12, attacker_air=soviet_air, defender_air=[{"shift": 2, "nation": "uk"}]),
    )
    yield RuleEntry(
        "10.4b",
        "Support units",
        "A land unit with a shift in its corner, such as artillery, gives it in attack or defence. "
        "Several add up.",
        "Artillery joins a division.",
        combat(10, {"attack": 2, "support": 1}),
    )
    yield RuleEntry(
        "10.4c",
        "A leader's shift",
        "A leader stacked with units in the combat shifts it in their favour. Each side counts only one.",
        "Two leaders are no better than one.",
        combat(12, attacker_leaders=[1, 1]),
    )
    yield RuleEntry(
        "10.4d",
        "Surrounded",
        "An attack from two opposite hexsides, or from three in a triangle, is "
        f"{columns(shifts.surrounded)}.",
        "From the north and the south.",
        combat({"attack": 6, "from": "N"}, {"attack": 6, "from": "S"}),
    )
    peak = (
        f" A peak is {columns(chart.shifts['peak'])}, or {shifts.mountain_unit} less if a mountain "
        "unit attacks."
        if is_south(context)
        else ""
    )
    yield RuleEntry(
        "10.4e",
        "Terrain and rivers in combat",
        "The defender's terrain shifts the attack left. It adds up, but hills and forest together are "
        f"{columns(shifts.hills_and_forest)}.{peak} A river counts only if every attacker is across "
        "one.",
        "Into a forest, with only one attacker across a river.",
        combat({"attack": 10, "across": "minor_river"}, 6, terrain=["forest"]),
        figures.terrain_effects(context),
    )
    exodus = "" if is_south(context) else " The Pact's first use starts the mass exodus."
    yield RuleEntry(
        "10.4f",
        "Chemical weapons",
        f"The attacker may declare them before any roll, for {columns(shifts.chemical)}. "
        f"Nobody may then advance.{exodus}",
        "A better column, but no ground gained.",
        combat(12, chemical=True, roll=8),
    )
    yield RuleEntry(
        "10.4g",
        "Command difficulties",
        "An attack by more than one nation, counting its air units, is "
        f"{columns(shifts.command_difficulties)}. A mixed defence pays nothing.",
        "US and British units attack together.",
        combat(6, {"attack": 6, "nation": "uk"}, side="nato"),
    )
    yield RuleEntry(
        "10.4h",
        "Defections",
        "Any Pact unit that is not Soviet, on land or in the air, shifts the combat "
        f"{shifts.defections} against the Pact, in attack or defence.",
        "Hungarians attack alone." if is_south(context) else "Poles attack alone.",
        combat({"attack": 12, "nation": "hungarian" if is_south(context) else "polish"}),
    )


def _leaders(context: Context) -> Iterator[RuleEntry]:
    rolls = {side: figures.leader_rolls(context, side) for side in ("pact", "nato")}
    yield RuleEntry(
        "12.1",
        "A leader's nation",
        "A new leader is of a nation that attacked, and is stacked with a unit of it. "
        + (
            "The player chooses, if several did."
            if is_south(context)
            else f"There are no {listed(map(nation_name, WITHOUT_LEADERS), 'or')} leaders."
        ),
        "After a joint Italian and US attack, NATO chooses which kind to draw."
        if is_south(context)
        else "After a joint Soviet and Polish attack, only a Soviet leader can be drawn.",
        covers=("12.0",),
        left_to_players="drawing the leader from the cardboard pool",
    )
    yield RuleEntry(
        "12.2",
        "Drawing a leader",
        f"An attack roll of {rolls['pact']} for the Pact, or {rolls['nato']} for NATO, draws a leader "
        "unseen from the pool, unless every attacker was eliminated.",
        "NATO rolls high.",
        combat(4, side="nato", roll=11),
    )
    yield RuleEntry(
        "12.3",
        "Placing a leader",
        "He joins any surviving attacker of his nation, and is no help to the attack that drew him.",
        "Of two attacking stacks, the owner picks the one that he joins.",
    )
    yield RuleEntry(
        "12.4",
        "Leaders in combat",
        "A leader's shift is printed on him. It helps one attack a turn, but every defence of his stack.",
        "A leader steadies the defence.",
        combat(12, defender_leaders=[1]),
    )
    yield RuleEntry(
        "12.5",
        "Moving a leader",
        "He moves like a unit, but ignores the enemy's zones of control and the stacking limit. "
        "He has no zone of his own, and alone he captures nothing and enters no hex with enemy air units.",
        "A leader rides past the enemy.",
        move({"zoc": True}, {}, leader=True),
        covers=("8.5",),
    )
    yield RuleEntry(
        "12.6",
        "Losing a leader",
        "A leader with no unit is permanently eliminated if the enemy attacks or enters his hex. "
        "So is one whose whole stack is eliminated.",
        "A lone leader is attacked.",
        combat(1, against=None, defender_leaders=[1]),
    )
