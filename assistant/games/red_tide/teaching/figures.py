"""The rules' tables, for the reference and the printable aid."""

from collections.abc import Iterable
from typing import get_args

from assistant.core.drills import amount
from assistant.core.reference import Figures
from assistant.core.words import capital, columns, listed, signed
from assistant.games.red_tide.air.strikes import STRIKES, Target, strike_row
from assistant.games.red_tide.air.superiority import LOSSES
from assistant.games.red_tide.combat.combat_results import LADDER, RESULTS, attack_table, results_table
from assistant.games.red_tide.combat.shift_figures import shift_figures
from assistant.games.red_tide.map import terrain
from assistant.games.red_tide.nuclear.threshold import DESPERATE_AT, Armageddon, modifiers
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.teaching.examples import ROAD, combat, cost, is_south
from assistant.games.red_tide.turn.sequence import LAST_STEP, phase, step_name
from assistant.games.red_tide.variants import is_south_alone
from assistant.games.red_tide.victory.factories import SOUTH_PENALTIES
from assistant.games.red_tide.victory.victory_roll import PO_CITIES_NOT_NEEDED, VictoryRoll
from assistant.wargame.pact_and_nato import SIDES, Side

_EFFECTS = {
    "AE": "Every attacker is eliminated",
    "AS": "Every attacker is degraded",
    "AB[D]": "One attacker is degraded; the defender picks",
    "AB": "One attacker is degraded; its owner picks",
    "FC": "Roll a six-sided die: each side takes that many hits, and nobody advances",
    "EE": "Each side eliminates a unit, or lets the enemy degrade one; the attacker first",
    "-": "Nothing happens",
    "[S]": "With air in the hex, both roll, and the lower loses an air unit; in a tie, both do",
    "DW": "The defenders retreat, or stay and degrade one",
    "DD": "One defender is degraded; its owner picks",
    "DR": "The defenders retreat; if they cannot, the attacker degrades one",
    "DS": "Every defender is degraded",
    "DE": "Every defender is eliminated",
    "DE/O": "As DE, and those that advance may go a hex further",
}


def span(faces: Iterable[int]) -> str:
    first, *rest = faces
    return f"{first}–{rest[-1]}" if rest else str(first)


def sequence(context: Context) -> Figures:
    def name(step: int) -> str:
        return step_name(step, "by_unit" if is_south_alone(context) else None)

    steps = range(1, LAST_STEP + 1)
    return Figures.of(
        ("Step", "Phase", ""), ((at, capital(SIDES.names[phase(at)]), name(at)) for at in steps)
    )


def combat_results(context: Context) -> Figures:
    rows = results_table(context).rows
    starred = {roll for side in SIDES for roll in attack_table(context, side).leader_rolls}
    return Figures.of(
        ("Roll", *LADDER.columns), ((f"{roll}{'★' * (roll in starred)}", *row) for roll, row in rows.items())
    )


def leader_rolls(context: Context, side: Side) -> str:
    rolls = attack_table(context, side).leader_rolls
    return listed(rolls, "or") if rolls else "no number"


def dice_remark(context: Context) -> str:
    def rolled(side: Side) -> str:
        table = attack_table(context, side)
        return span(table.dice.faces) + (f" with {signed(table.modifier)}" if table.modifier else "")

    return " ".join(
        f"{SIDES.titles[side]} rolls {rolled(side)}, and draws a leader on {leader_rolls(context, side)}."
        for side in DICE
    )


def result_codes(context: Context) -> Figures:
    used = {result for row in results_table(context).rows.values() for result in row}
    return Figures.of(("Result", "Effect"), ((code, _EFFECTS[code]) for code in RESULTS if code in used))


def terrain_effects(context: Context) -> Figures:
    chart = terrain.terrain_chart(context)

    def ground(*features: str) -> tuple[str, str, str]:
        is_known = chart.costs.keys() >= set(features)
        price = amount(cost(context, {"terrain": features})) if is_known else "?"
        return (
            terrain.terrain_name(features),
            price,
            columns(combat(1, terrain=features).ask(context).answer.shift),
        )

    def hexside(across: str) -> tuple[str, str, str]:
        price = signed(chart.costs[across]) if across in chart.costs else "no" if is_south(context) else "all"
        return capital(terrain.across_name(across)), price, columns(chart.shifts[across])

    jam = cost(context, {"civilians": True}) - cost(context, {})
    rows = [
        ground(),
        *map(ground, chart.features),
        ground("hills", "forest"),
        ("Road", amount(cost(context, ROAD)), columns(0)),
        *map(hexside, chart.crossings),
        ("Fleeing civilians", f"+{amount(jam)}, no road", columns(0)),
    ]
    return Figures.of(("Terrain", "Cost", "Shift"), rows)


def other_shifts(context: Context) -> Figures:
    shifts = shift_figures(context)
    rows = [
        ("Air support", f"its shift, less {shifts.foreign_air} over another nation"),
        ("Support units", "their shifts, added"),
        ("Leaders", "each side's best"),
        ("Surrounded", columns(shifts.surrounded)),
        ("Chemicals", f"{columns(shifts.chemical)}, no advance"),
        ("Mixed nations attack", columns(shifts.command_difficulties)),
        ("Non-Soviet Pact units", f"{shifts.defections} against the Pact"),
    ]
    return Figures.of(("Cause", "Shift"), rows)


def strikes(context: Context) -> Figures:
    targets = [each for each in get_args(Target) if each != "nuclear" or not is_south_alone(context)]

    def rolls(side: Side, row: str) -> str:
        return span(face for face in DICE[side].faces if strike_row(side, face) == row)

    chart, headings = context.chart(STRIKES), [*map(capital, targets)]
    return Figures.of(
        ("NATO", "Pact", *headings),
        (
            (rolls("nato", row), rolls("pact", row), *(chart.text(row, each) for each in headings))
            for row in STRIKES.rows
        ),
    )


def air_losses() -> Figures:
    return Figures.of(("Won by", "The loser gives up"), ((f"×{by}", loss) for by, loss in LOSSES.items()))


def threshold_modifiers(context: Context) -> Figures:
    def modifier(turn: int = 1, points: int = 0) -> str:
        return signed(
            Armageddon(side="nato", turn=turn, markers=1, pact_points=points).ask(context).answer.modifier
        )

    def whose(sides: tuple[Side, ...]) -> str:
        return "both" if sides[1:] else SIDES.names[sides[0]]

    rows = [
        ("Each turn after the first", modifier(turn=2), "both"),
        *((each.reason, signed(each.value), whose(each.sides)) for each in modifiers(context).values()),
        (f"The Pact has {DESPERATE_AT} points", modifier(points=DESPERATE_AT), "NATO"),
    ]
    return Figures.of(("If", "Roll", "For"), rows)


def south_factories() -> Figures:
    return Figures.of(("Factory", "Penalty"), SOUTH_PENALTIES.items())


def victory_roll_modifiers(context: Context) -> Figures:
    def modifier(**given: object) -> int:
        return VictoryRoll.parse(given).ask(context).answer.modifier

    def adds(**given: object) -> str:
        return signed(modifier(**given) - modifier())

    rows = [
        ("Bergamo", adds(bergamo=True)),
        ("Each bridge over the Po", adds(bridges_held=1)),
        (
            f"All the cities south of the Po, but for {listed(PO_CITIES_NOT_NEEDED)}",
            signed(modifier(all_cities_south_of_po=True)),
        ),
        (
            "None of them" if context.options.po_penalty_only_if_none else "Not all of them",
            signed(modifier()),
        ),
        ("Each of factories Y and Z", adds(factories=["Y"])),
        ("Each marker of civilians eliminated", adds(civilians_eliminated=1)),
        ("The Pact entered Yugoslavia", adds(pact_entered_yugoslavia=True)),
        ("NATO entered Yugoslavia", adds(nato_entered_yugoslavia=True)),
        ("Each Hungarian city that NATO took", "its value"),
    ]
    return Figures.of(("For", "Roll"), rows)
