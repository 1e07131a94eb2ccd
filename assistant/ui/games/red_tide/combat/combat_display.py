"""A combat ruling, drawn: the odds ladder, the table and the chances."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache

from htpy import Node, b, div, i, p, small, span, table, tbody, td, th, thead, tr
from markupsafe import Markup

from assistant.core.ruling import HOUSE_RULE, Ruling
from assistant.core.words import capital, counted, percent, shifted, signed
from assistant.games.red_tide.combat.combat_results import LADDER, RESULTS, AttackTable, Sufferer
from assistant.games.red_tide.combat.question import CombatAnswer
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import card, dice_buttons, fold, reasons, verdict
from assistant.wargame.pact_and_nato import Side

COLOURS: dict[Sufferer, str] = {
    "attacker": "#c2571a",
    "both": "#c9a227",
    "neither": "#8c8c84",
    "defender": "#23706b",
}
_SUFFERERS: dict[Sufferer, str] = {
    "attacker": "attacker suffers",
    "both": "both suffer",
    "neither": "no effect",
    "defender": "defender suffers",
}


def code(result: str) -> str:
    return "–" if result == "-" else result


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
        return small(class_=RESULTS[result].hurts)["none" if result == "-" else result]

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
    base, final = (ruling.answer.base_column, ruling.answer.column) if ruling else (None, None)
    arrows = []
    if ruling and base:
        at = LADDER.rung(*map(int, base.split(":")))
        for step in ruling.steps:
            if step.value is not None:
                arrows.append(_arrow(at, at + int(step.value), step.rule, step.text))
                at += int(step.value)
    return div(".ladder")[_rungs(base, final), arrows]


@cache
def _rungs(base: str | None, final: str | None) -> Markup:
    rungs = (
        div(class_=["rung", {"base": column == base, "final": column == final}])[
            b[column], span["final" if column == final else "base" if column == base else ""]
        ]
        for column in LADDER.columns
    )
    return Markup(div(".rungs")[rungs])


def _arrow(start: int, end: int, rule: str, text: str) -> Node:
    # A sum may pass the end of the table on its way, so an arrow can run off the edge.
    left, right = sorted(min(100, max(0, 100 * (rung + 0.5) / len(LADDER.columns))) for rung in (start, end))
    way = "right" if end > start else "left" if end < start else "still"
    return div(".shift")[
        div(class_=["arrow", way], style=f"margin-left:{left:.0f}%;width:{right - left:.0f}%"),
        div(".why")[span(".rule")[rule], span[text]],
    ]


@lru_cache(maxsize=1024)
def table_card(rolls: AttackTable, side: Side, column: str | None, roll: int | None) -> Node:
    """Draws the side's rows of the table, with the attack's column and its roll marked."""

    def row(face: int) -> Node:
        cells = (
            td(
                class_=[
                    RESULTS[result].hurts,
                    {"chosen": heading == column, "rolled": (heading, face) == (column, roll)},
                ],
                aria_current="true" if (heading, face) == (column, roll) else None,
            )[code(result), "*" if rolls.is_changed(rung, face) else None]
            for rung, (heading, result) in enumerate(
                zip(LADDER.columns, rolls.by_face.rows[face], strict=True)
            )
        )
        return tr[th(scope="row")[face, "★" if face in rolls.leader_rolls else None], cells]

    headings = (th(scope="col", class_={"chosen": heading == column})[heading] for heading in LADDER.columns)
    grid = table(".results")[
        thead[tr[th(scope="col")["Roll"], headings]], tbody[map(row, reversed(rolls.dice.faces))]
    ]
    hints = ["★ A leader emerges (12.2)."]
    if rolls.modifier:
        hints.append(f"Each row allows for the {signed(rolls.modifier)} to the roll ({HOUSE_RULE}).")
    if any(rolls.is_changed(rung, face) for rung in range(len(LADDER.columns)) for face in rolls.dice.faces):
        hints.append(f"* A {HOUSE_RULE}.")
    return Markup(card("Combat Results Table", grid, small(".hint")[" ".join(hints)]))


def chances_card(answer: CombatAnswer) -> Node:
    """Draws the chance of each result: as bars, by who suffers, and exactly."""
    return _chances_card(tuple(answer.chances.items()))


@lru_cache(maxsize=256)  # there is one set of chances for each column of each table
def _chances_card(pairs: tuple[tuple[str, Fraction], ...]) -> Markup:
    chances = dict(pairs)
    exact = fold("Exact chances", _exact_chances(chances))
    return Markup(card("Chances", _chance_bars(chances), chances_in_brief(chances), exact))


def _chance_bars(chances: Mapping[str, Fraction]) -> Node:
    """Draws a bar for the chance of each result, coloured for the side that suffers by it."""
    tallest = max(chances.values())
    bars = (
        div(class_=RESULTS[result].hurts)[
            percent(chance), i(style=f"--share:{float(chance / tallest):.2f}"), b[code(result)]
        ]
        for result, chance in chances.items()
    )
    return div(".bars", role="img", aria_label="The chance of each result, as listed under Exact chances")[
        bars
    ]


def chances_in_brief(chances: Mapping[str, Fraction]) -> Node:
    totals = dict.fromkeys(_SUFFERERS, Fraction(0))
    for result, chance in chances.items():
        totals[RESULTS[result].hurts] += chance
    return div(".legend")[
        (
            span(class_=hurts, style="--swatch:var(--strong)")[b[percent(total)], f" {_SUFFERERS[hurts]}"]
            for hurts, total in totals.items()
            if total
        )
    ]


def _exact_chances(chances: Mapping[str, Fraction]) -> Node:
    rows = (
        tr[
            th(scope="row")[code(result)],
            td[capital(RESULTS[result].name)],
            td(".number")[str(chance)],
            td(".number")[percent(chance)],
        ]
        for result, chance in chances.items()
    )
    return table(".plain")[tbody[rows]]
