"""The small tables that the reference and the aid share."""

from assistant.core.reference import Figures
from assistant.core.words import signed
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES, LOSSES, SKIES
from assistant.games.red_storm.air.units import COLOURS, LEAST_RATING, MOST_RATING, AirUnit, dice_words
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.movement.terrain import air_cover
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.printed import RESULTS
from assistant.games.red_storm.turn.sequence import SEQUENCE
from assistant.games.red_storm.turn.setting_up import FORMATIONS
from assistant.wargame.pact_and_nato import SIDES


def sequence() -> Figures:
    return Figures.of(("Step", ""), enumerate((str(step.title) for step in SEQUENCE.steps), 1))


def set_up() -> Figures:
    rows = (
        (f"{SIDES.titles[side]}: {name}", *each)
        for side, own in FORMATIONS.items()
        for name, each in own.items()
    )
    return Figures.of(("Formation", "Area", "Units"), rows)


def results(context: Context) -> Figures:
    chart = context.chart(printed.RESULTS_TABLE)
    rows = ((row, chart.text(row, column)) for row, column in chart.form.cells)
    return Figures.of(("Roll", "The defender"), (*rows, ("Over the rating", RESULTS["miss"])))


def assets(context: Context) -> Figures:
    def gives(asset: str, bonus: int) -> str:
        if asset != "engineer":
            return signed(bonus)
        return f"{signed(bonus)}, and ignores rivers" if bonus else "Ignores rivers"

    rows = ((bonus.row, gives(asset, bonus(context))) for asset, bonus in printed.BONUS.items())
    return Figures.of(("Asset", "Rating"), rows)


def terrain(context: Context) -> Figures:
    cover = air_cover(context)
    rows = (
        (shift.row, signed(shift(context)) + " to armour" * (name == "city"), signed(cover.get(name, 0)))
        for name, shift in (printed.AGAINST_LAND | printed.RIVERS).items()
    )
    return Figures.of(("Terrain", "Land attack", "Air attack"), rows)


def endurance() -> Figures:
    return Figures.of(("Printed rating", *ENDURANCE), [("Hits that it survives", *ENDURANCE.values())])


def colours() -> Figures:
    def fire(unit: AirUnit, at_air: bool) -> str:
        dice, rating = unit.fire(at_air)
        return f"{dice_words(dice)} at {rating if rating == LEAST_RATING else 'its rating'}"

    units = (AirUnit(rating=MOST_RATING, colour=colour) for colour in COLOURS)
    rows = ((unit.colour.title(), fire(unit, True), fire(unit, False)) for unit in units)
    return Figures.of(("Colour", "At aircraft", "At land units"), rows)


def loss_modifiers(context: Context) -> Figures:
    return Figures.of(
        ("Case", "Roll"), ((each.row, signed(each(context))) for each in printed.LOSS_MODIFIERS.values())
    )


def loss_tables(context: Context) -> Figures:
    chart = context.chart(LOSS_TABLES)
    rows = ((row, *(chart.text(row, sky) or "" for sky in SKIES.values())) for row in LOSSES.values())
    return Figures.of(("Air superiority", *SKIES.values()), rows)
