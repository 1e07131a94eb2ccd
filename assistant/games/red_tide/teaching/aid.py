"""The printable aid: the sequence of play, the charts, and the options in force."""

from collections.abc import Iterator

from assistant.core.reference import Figures, Section
from assistant.core.words import number
from assistant.games.red_tide.air.airborne import least_to_land
from assistant.games.red_tide.air.bases import CAPACITY, CAPTURED_CAPACITY
from assistant.games.red_tide.air.missions import in_rounds
from assistant.games.red_tide.air.superiority import CLOSER_BASE
from assistant.games.red_tide.combat.attack import OF_EACH_KIND
from assistant.games.red_tide.combat.combat_results import RESULTS_FORMS
from assistant.games.red_tide.map.terrain import STANDS_IN, terrain_chart
from assistant.games.red_tide.movement.stacking import limits
from assistant.games.red_tide.nuclear.launches import ALLOTMENT, least_to_detonate
from assistant.games.red_tide.nuclear.threshold import HIGHEST_ROW
from assistant.games.red_tide.options import Context, Options
from assistant.games.red_tide.teaching import figures
from assistant.games.red_tide.variants import SOUTH, VARIANTS, WEST, is_south_alone
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS
from assistant.games.red_tide.victory.points import WEST_BERLIN
from assistant.games.red_tide.victory.roll_figures import DRAW
from assistant.games.red_tide.victory.simplified import TO_DRAW, TO_WIN
from assistant.wargame.game import Game


def aid(game: Game, context: Context) -> list[Section]:
    context = context.on(game.boards[0])
    sections = [*_land(context), *_air(context)]
    if WEST.board in context.boards:
        sections += _west(context)
    if SOUTH.board in context.boards:
        alone = f"Over {DRAW(context)} wins, and {DRAW(context)} draws."
        ending = alone if is_south_alone(context) else "It is added to the tally."
        sections += [
            Section(
                "South's victory roll",
                "18.0",
                figures.victory_roll_modifiers(context),
                f"The Pact rolls one six-sided die. {ending}",
            ),
            Section("South's factories", "17.0", figures.south_factories()),
        ]
    options = ((Options.model_fields[name].title, context.options.shown(name)) for name in game.options)
    return [*sections, Section("This game's options", "", Figures.of(("Option", ""), options))]


def _land(context: Context) -> Iterator[Section]:
    variants = [VARIANTS[board] for board in context.boards]
    is_changed = any(context.chart(form).entered for form in RESULTS_FORMS.values())
    in_south = " On South's map, no effect is [S]." if variants[1:] and not is_changed else ""
    yield Section("Sequence of play", "4.0", figures.sequence(context))
    yield Section(
        "Combat Results Table",
        variants[0].cite("10.3"),
        figures.combat_results(context),
        f"Round the odds down. {figures.dice_remark(context)}{in_south}",
    )
    if variants[1:] and is_changed:  # the two tables may then differ in any cell
        yield Section("South's Combat Results Table", "10.7", figures.combat_results(context.on(SOUTH.board)))
    codes = {row[0]: row for each in variants for row in figures.result_codes(context.on(each.board)).rows}
    yield Section("Results", "10.7", Figures.of(("Result", "Effect"), codes.values()))
    yield Section("Other shifts", "10.4", figures.other_shifts(context))
    for variant in variants:
        here = context.on(variant.board)
        remark = (
            "Costs add up. A half point rounds up off the road and on stopping. "
            "A river shifts only if every attacker is across."
        )
        remark += f" {STANDS_IN}" if terrain_chart(here).standing_in else ""
        yield Section(f"{variant.name}'s terrain", "6.0", figures.terrain_effects(here), remark)
    free = " ".join(f"In {each.name}, a {each.free_sizes[-1]} or less adds no load." for each in variants)
    loads = Figures.of(
        ("Hex", "Load", "Units"), [("A city", *limits(context, city=True)), ("Any other", *limits(context))]
    )
    yield Section("Stacking", "5.1", loads, f"A degraded unit is a half. {free}")


def _air(context: Context) -> Iterator[Section]:
    package = (
        f"A side flies {OF_EACH_KIND} fixed-wing units and {OF_EACH_KIND} helicopters to a hex. "
        f"An airfield bases {CAPACITY} fixed-wing units, or {CAPTURED_CAPACITY} once captured."
    )
    yield Section("Strikes", "14.5", figures.strikes(context), package)
    in_a_round = Figures.of(
        ("A round", ""),
        [
            ("The winner", "picks an enemy unit to eliminate, or with only helicopters, to send home"),
            ("A tie", "both pick"),
        ],
    )
    yield Section(
        "Air superiority",
        "14.4",
        in_a_round if in_rounds(context) else figures.air_losses(),
        f"The Pact's zero is ten. Add the air modifiers, and {CLOSER_BASE(context)} for the closer base."
        + (
            ""
            if in_rounds(context)
            else " Roll for each fixed-wing unit that fights; it then neither strikes nor supports. "
            "A tie sends all home."
        ),
    )


def _west(context: Context) -> Iterator[Section]:
    bad, good = least_to_land(context)
    rows = [(f"Under {bad}", "eliminated"), (f"Under {good}", "degraded"), ("Any more", "unharmed")]
    yield Section(
        "Airborne drops",
        "7.1",
        Figures.of(("Total", "The unit is"), rows),
        "The Pact's zero is ten. Add the hexes between the drop and the nearest enemy air unit.",
    )
    threshold = (
        f"Armageddon if two dice, modified, are under your count of attacks, up to {HIGHEST_ROW}. "
        f"Each side has {ALLOTMENT} markers. "
        f"NATO's detonate on {least_to_detonate(context, 'nato')} or more, and the Pact's on "
        f"{least_to_detonate(context, 'pact')} or more."
    )
    yield Section("The nuclear threshold", "16.0", figures.threshold_modifiers(context), threshold)
    points = [
        ("Until both hexes of West Berlin fall", number(WEST_BERLIN)),
        ("A city that the Pact entered last", "its value"),
        ("A Pact city ever taken, or nuked", "its value"),
        ("Civilians eliminated", "− a ten-sided die"),
        ("A rebuild, by the Pact or by NATO", "− or + its movement"),
    ]
    goal = f"The Pact needs {context.options.victory_points}."
    if context.options.simplified_victory:
        goal = f"In this game the orange hexes decide: {TO_WIN} win, and {TO_DRAW} draw."
    yield Section("The tally", "18.0", Figures.of(("For", "Points"), points), goal)
    chart = context.chart(WEST_MUNITIONS)
    lines = (
        (row, *(chart.text(row, column) or "" for column in chart.form.columns)) for row in chart.form.rows
    )
    known = Figures.of((chart.form.corner, *chart.form.columns), (line for line in lines if any(line[1:])))
    yield Section(
        "West's factories",
        "17.0",
        known,
        "As entered from your map." if chart.entered else "The rest are printed on the map.",
    )
