"""The parts of a rules file as small tables and sentences, for the reference and the aid."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from assistant.core.reference import Figures
from assistant.core.words import capital, columns, counted, listed, number, signed
from assistant.games.added.combat.results import in_words
from assistant.games.added.figures import Cost, Effect
from assistant.games.added.rules import ANY, Condition, DieTable, Modifiers, Rules, Terrain
from assistant.games.added.state import steps_of
from assistant.games.added.tables import RollTable

_ZONES = {
    "none": "Units have no zones of control.",
    "fluid": "A unit may move on through enemy zones of control.",
    "semi-rigid": "A unit stops when it enters an enemy zone of control.",
    "rigid": "A unit stops when it enters an enemy zone of control, and may not step straight from one "
    "into another.",
    "locking": "A unit stops when it enters an enemy zone of control, and cannot leave one by moving.",
}


def sentences(*parts: object) -> str:
    """Joins the parts that are text, and drops those that are false."""
    return " ".join(str(part) for part in parts if part)


def shown(name: str) -> str:
    """Returns a name from the file as it reads in a sentence."""
    return name.replace("_", " ")


def roll_table(table: RollTable, span: slice = slice(None), lines: Mapping[str, Terrain] = {}) -> Figures:
    """Returns some columns of a table, under the line of headings of each terrain that has its own."""
    own = ((capital(shown(name)), *each.columns[span]) for name, each in lines.items() if each.columns)
    rows = ((heading, *cells[span]) for heading, *cells in table.written)
    return Figures.of(("Roll", *table.columns[span]), (*own, *rows))


def dice(rules: Rules) -> str:
    each = rules.combat.dice
    if ANY in each:
        return f"Roll {each[ANY].name}."
    return listed(f"{capital(side)} rolls {dice.name}" for side, dice in each.items()) + "."


def rounding(rules: Rules) -> str:
    if rules.combat.method == "differential":
        return "Take the defence from the attack, and find the last column that this reaches."
    if rules.combat.rounding == "nearest":
        return "Round the ratio of attack to defence to the nearest whole odds."
    return "Round the ratio of attack to defence down to a column."


def method(rules: Rules) -> str:
    """Says how an attack finds its column."""
    combat = rules.combat
    when = "after" if combat.lowest_after_shifts else "before"
    return sentences(
        "Add up each side, and apply every multiplier and then every addition.",
        rounding(rules),
        combat.lowest and f"An attack at worse than {combat.lowest}, {when} shifts, is forbidden.",
        combat.max_shift is not None and f"The net shift is at most {combat.max_shift} each way.",
        dice(rules),
    )


def results(rules: Rules, codes: Iterable[str]) -> Figures:
    rows = ((code, sentences(*words)) for code in codes if (words := in_words(rules, code)))
    return Figures.of(("Result", "Meaning"), rows)


def _points(points: Fraction) -> str:
    return str(points).replace("-", "−")


def _effect(side: str, effect: Effect | None) -> str:
    if not effect:
        return ""
    if effect.plus:
        return f"{side} {'+' * (effect.plus > 0)}{_points(effect.plus)}"
    return f"{side} ×{effect.times}"


def in_combat(each: Modifiers) -> str:
    """Says what terrain or a condition does to an attack. It is empty if it does nothing."""
    parts = (
        _effect("attack", each.attack),
        _effect("defence", each.defense),
        each.shift and columns(each.shift),
        each.roll and f"roll {signed(each.roll)}",
        isinstance(each, Terrain) and each.columns and "its own line of the table",
    )
    return ", ".join(str(part) for part in parts if part)


def _cost(cost: Cost | None) -> str:
    if not cost:
        return "–"
    return "prohibited" if cost.points is None else "+" * cost.is_added + _points(cost.points)


def terrain(rules: Rules, names: Iterable[str]) -> Figures:
    classes = rules.movement.classes or (ANY,)

    def row(name: str, each: Terrain) -> list[str]:
        notes = (
            in_combat(each),
            each.replaces and "its cost replaces all others",
            each.stop and "ends a move",
            each.no_zones and "no zones of control",
        )
        return [
            capital(shown(name)) + " (hexside)" * each.hexside,
            *(_cost(each.cost_for(kind)) for kind in classes),
            capital("; ".join(note for note in notes if note)) or "–",
        ]

    headings = ("Terrain", *(capital(shown(kind)) or "Cost" for kind in classes), "Effects")
    return Figures.of(headings, (row(name, rules.terrain[name]) for name in names))


def conditions(rules: Rules, names: Iterable[str]) -> Figures:
    def row(name: str, each: Condition) -> tuple[str, str, object]:
        return capital(shown(name)), capital(in_combat(each)) or "–", each.most or "any"

    rows = (row(name, rules.conditions[name]) for name in names)
    return Figures.of(("Condition", "For each one", "At most"), rows)


def about_table(table: DieTable) -> str:
    modifiers = listed(f"{signed(value)} for {shown(name)}" for name, value in table.modifiers.items())
    return sentences(f"Roll {table.dice.name}.", modifiers and f"Add {modifiers}.")


def movement(rules: Rules) -> str:
    return sentences(
        "A hex costs its dearest plain cost, or 1 if it has none, plus each added cost.",
        rules.movement.minimum_move and "A unit may always move one hex that it could enter.",
    )


def zones(rules: Rules) -> str:
    zones = rules.zones
    return sentences(
        _ZONES[zones.kind],
        zones.enter and f"Entering one costs {zones.enter} more.",
        zones.leave and f"Leaving one costs {zones.leave} more.",
        zones.blocks_retreat and "A unit cannot retreat into one.",
    )


def stacking(rules: Rules) -> str:
    limit, unit = rules.stacking.limit, rules.stacking.counts.removesuffix("s")
    return "" if limit is None else f"A hex may hold at most {counted(limit, unit)}."


def sequence(rules: Rules) -> Figures:
    rows = (
        (
            f"{at}. {step.title}",
            sentences(*step.reminders, step.skip_turns and f"Not on turn {listed(step.skip_turns, 'or')}."),
        )
        for at, step in enumerate(steps_of(rules), 1)
    )
    return Figures.of(("Step", "Remember"), rows)


def length(rules: Rules) -> str:
    return f"The game lasts {counted(rules.turn.turns, 'turn')}." if rules.turn.turns else ""


def points(rules: Rules) -> Figures:
    victory = rules.victory
    rows = [
        *(
            (f"Holding {each.name}" + f" ({each.hex})" * bool(each.hex), each.points)
            for each in victory.places
        ),
        *((f"Each unit that {capital(side)} loses", each) for side, each in victory.eliminated.items()),
        *victory.points.items(),
    ]
    headings = (f"{capital(rules.scoring_side)} scores for", "Points")
    return Figures.of(headings, ((capital(why), signed(each)) for why, each in rows))


def levels(rules: Rules) -> str:
    """Says what each level of victory takes, from the highest."""
    ranked = sorted(rules.victory.levels, key=lambda each: (each.least is not None, each.least), reverse=True)
    below = "Fewer" if ranked[1:] else "Any points"
    return sentences(
        *(
            f"{below if each.least is None else f'{number(each.least)} or more'}: {each.title}."
            for each in ranked
        )
    )
