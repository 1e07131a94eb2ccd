"""The small tables that the reference and the aid share."""

from assistant.core.reference import Figures
from assistant.core.words import signed
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES, LOSSES, SKIES
from assistant.games.red_storm.air.losses import MODIFIERS
from assistant.games.red_storm.air.units import COLOURS, LEAST_RATING, MOST_RATING, AirUnit, dice_words
from assistant.games.red_storm.combat.assets import BONUS
from assistant.games.red_storm.combat.attacks import BEST_ROLL, RESULTS
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.movement.terrain import AGAINST_AIR, AGAINST_LAND, RIVER_NAMES, RIVERS
from assistant.games.red_storm.options import Context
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


def results() -> Figures:
    return Figures.of(
        ("Roll", "The defender"),
        (
            (f"{BEST_ROLL}, rated as high as the defender", RESULTS["eliminated"]),
            (f"{BEST_ROLL}, rated lower", RESULTS["hit_retreat_lose_asset"]),
            ("Under the rating", RESULTS["hit_and_retreat"]),
            ("Equal to the rating", RESULTS["hit_or_retreat"]),
            ("Over the rating", RESULTS["miss"]),
        ),
    )


def assets() -> Figures:
    rows = ((asset.title(), signed(bonus) if bonus else "Ignores rivers") for asset, bonus in BONUS.items())
    return Figures.of(("Asset", "Rating"), rows)


def terrain() -> Figures:
    ground = (
        (name.title(), signed(value) + " to armour" * (name == "city"), signed(AGAINST_AIR.get(name, 0)))
        for name, value in AGAINST_LAND.items()
    )
    rivers = ((RIVER_NAMES[river], signed(value), 0) for river, value in RIVERS.items())
    return Figures.of(("Terrain", "Land attack", "Air attack"), (*ground, *rivers))


def endurance() -> Figures:
    return Figures.of(("Printed rating", *ENDURANCE), [("Hits that it survives", *ENDURANCE.values())])


def colours() -> Figures:
    def fire(unit: AirUnit, at_air: bool) -> str:
        dice, rating = unit.fire(at_air)
        return f"{dice_words(dice)} at {rating if rating == LEAST_RATING else 'its rating'}"

    units = (AirUnit(rating=MOST_RATING, colour=colour) for colour in COLOURS)
    rows = ((unit.colour.title(), fire(unit, True), fire(unit, False)) for unit in units)
    return Figures.of(("Colour", "At aircraft", "At land units"), rows)


def loss_modifiers() -> Figures:
    return Figures.of(("Case", "Roll"), ((reason, signed(value)) for reason, value in MODIFIERS.values()))


def loss_tables(context: Context) -> Figures:
    chart = context.chart(LOSS_TABLES)
    rows = ((row, *(chart.text(row, sky) or "" for sky in SKIES.values())) for row in LOSSES.values())
    return Figures.of(("Air superiority", *SKIES.values()), rows)
