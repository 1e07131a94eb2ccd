"""A combat ruling, drawn: the odds ladder, the table and the chances."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache

from htpy import Node, b, p, small
from markupsafe import Markup

from assistant.core.ruling import HOUSE_RULE, Ruling
from assistant.core.words import capital, counted, shifted, signed
from assistant.games.red_tide.combat.combat_results import LADDER, RESULTS, AttackTable, Sufferer
from assistant.games.red_tide.combat.question import CombatAnswer
from assistant.ui.framework.actions import Action
from assistant.ui.framework.markup import tag
from assistant.ui.framework.parts import card, dice_buttons, reasons, verdict
from assistant.ui.views.combat import display
from assistant.ui.views.combat.display import Chance, code
from assistant.wargame.pact_and_nato import Side
from assistant.wargame.results_table import ratio_of

COLOURS: dict[Sufferer, str] = {
    "attacker": "#c2571a",
    "both": "#c9a227",
    "neither": "#8c8c84",
    "defender": "#23706b",
}


def advice(answer: CombatAnswer) -> str:
    """Says how many more points would reach the next column, and how many are wasted."""
    more = answer.points_to_next_column
    if answer.column is None:
        return ""
    if more is None:
        gain = "More points gain nothing"
    else:
        gain = f"{counted(more, 'more point')} for {LADDER.columns[LADDER.columns.index(answer.column) + 1]}"
    return f"{gain} · {answer.wasted_points or 'none'} wasted"


def odds_verdict(answer: CombatAnswer, roll: int | None, aside: Node) -> Node:
    if answer.column is None:
        return verdict("DE", b["A lone leader"], "No odds and no roll.", aside=aside)
    odds = f"{answer.attack} to {answer.defense} is {answer.base_column}, {shifted(answer.shift)}"
    rolled = answer.result and b[f"Roll {roll}: {capital(RESULTS[answer.result].name)}"]
    return verdict(answer.column, b[odds], rolled or advice(answer), aside=aside)


def roll_buttons(
    rolls: AttackTable,
    answer: CombatAnswer | None,
    tap: Callable[[int | None], Action],
    rolled: int | None,
    name: str = "Roll",
) -> Node:
    """Draws each face of the side's dice, over the result that it would give."""

    def outcome(face: int) -> Node:
        if not (answer and answer.column):
            return None
        result = rolls.by_face.result(LADDER.columns.index(answer.column), face)
        return tag(small, class_=RESULTS[result].hurts)["none" if result == "-" else result]

    return dice_buttons(name, rolls.dice, tap, rolled, outcome)


def working(ruling: Ruling[CombatAnswer] | None) -> Node:
    """Draws the steps and notes that the ladder does not show."""
    if ruling is None:
        return p(".hint")["Each shift shows here, with its rule."]
    drawn = [step for step in ruling.steps if step.value is not None]
    tip = advice(ruling.answer)
    return [
        p(".advice")[tip] if tip else None,
        reasons(ruling, without=[*drawn, *ruling.answer.instructions]),
    ]


def ladder(ruling: Ruling[CombatAnswer] | None) -> Node:
    """Draws the columns, with an arrow under them for each shift."""
    if not (ruling and ruling.answer.base_column and ruling.answer.column):
        return display.ladder(LADDER.columns, None, None, ())
    base, final = map(LADDER.rung_at, map(ratio_of, (ruling.answer.base_column, ruling.answer.column)))
    return display.ladder(LADDER.columns, base, final, ruling.steps)


@lru_cache(maxsize=1024)
def table_card(rolls: AttackTable, side: Side, column: str | None, roll: int | None) -> Node:
    """Draws the side's rows of the table, with the attack's column and its roll marked."""

    def heading(face: int) -> str:
        return f"{face}{'★' * (face in rolls.leader_rolls)}"

    rows = {
        heading(face): [
            (code(result) + "*" * rolls.is_changed(rung, face), RESULTS[result].hurts)
            for rung, result in enumerate(rolls.by_face.rows[face])
        ]
        for face in reversed(rolls.dice.faces)
    }
    chosen = LADDER.columns.index(column) if column else None
    grid = display.results_grid(LADDER.columns, rows, chosen, None if roll is None else heading(roll))
    hints = ["★ A leader emerges (12.2)."]
    if rolls.modifier:
        hints.append(f"Each row allows for the {signed(rolls.modifier)} to the roll ({HOUSE_RULE}).")
    if any(rolls.is_changed(rung, face) for rung in range(len(LADDER.columns)) for face in rolls.dice.faces):
        hints.append(f"* A {HOUSE_RULE}.")
    return Markup(card("Combat Results Table", grid, small(".hint")[" ".join(hints)]))


def chances_card(answer: CombatAnswer) -> Node:
    """Draws the chance of each result: as bars, by who suffers, and exactly."""
    return display.chances_card(_described(answer.chances))


def chances_in_brief(chances: Mapping[str, Fraction]) -> Node:
    return display.chances_in_brief(_described(chances))


def _described(chances: Mapping[str, Fraction]) -> tuple[Chance, ...]:
    return tuple(
        Chance(result, capital(RESULTS[result].name), RESULTS[result].hurts, chance)
        for result, chance in chances.items()
    )
