"""The reference's entries on factories and victory (17 to 20)."""

from collections.abc import Iterator, Mapping

from assistant.core.reference import RuleEntry
from assistant.core.words import number
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.teaching import figures
from assistant.games.red_tide.teaching.examples import is_south
from assistant.games.red_tide.victory import points as victory
from assistant.games.red_tide.victory.factories import SAM_FACTORY, FactoryLookup
from assistant.games.red_tide.victory.points import Victory
from assistant.games.red_tide.victory.simplified import TO_DRAW, TO_WIN, SimplifiedVictory


def entries(context: Context) -> Iterator[RuleEntry]:
    if is_south(context):
        yield RuleEntry(
            "17.0",
            "Munitions factories",
            "When the Pact captures or destroys a factory, NATO suffers the penalty of its letter, once "
            "and for good.",
            "A factory falls.",
            FactoryLookup(letter="S"),
            figures.south_factories(),
        )
        return

    def tally(*cities: Mapping[str, object], **more: object) -> Victory:
        return Victory.parse({"west_berlin_hexes_held": victory.WEST_BERLIN_HEXES, "cities": cities, **more})

    heidelberg = {"name": "Heidelberg", "vp": context.board.city("Heidelberg").vp, "holder": "pact"}
    target = context.options.victory_points
    yield RuleEntry(
        "17.0",
        "Munitions factories",
        "When the Pact captures or destroys a factory, NATO suffers the penalty of its letter, once and "
        "for good. Some also score. The chart is printed on the map.",
        "The one factory that the rulebook names.",
        FactoryLookup(letter=SAM_FACTORY),
    )
    yield RuleEntry(
        "18.0",
        "The tally",
        "There is one tally, the Pact's. It rises as cities fall, and drops as they are retaken. "
        "There is no draw.",
        "One city, with West Berlin still NATO's.",
        tally(heidelberg, west_berlin_hexes_held=0),
    )
    yield RuleEntry(
        "18.1",
        "Scoring cities",
        "A city scores its printed points while the Pact is the last to have entered it. "
        f"The tally carries {number(victory.WEST_BERLIN)} until the Pact holds both hexes of West Berlin.",
        "West Berlin has fallen, and so has Heidelberg.",
        tally(heidelberg),
    )
    yield RuleEntry(
        "18.2",
        "Losing points",
        "A city that is retaken or nuked stops scoring. A Pact city has negative points, which count for "
        "good once NATO takes it or it is nuked.",
        "The Pact has won back a city of its own, with a made-up value.",
        tally({"name": "A", "vp": -4, "holder": "pact", "ever_taken_by_nato": True}),
    )
    yield RuleEntry(
        "18.3",
        "Eliminating civilians",
        "For each marker that the Pact chooses to eliminate, it rolls its die and loses that many points. "
        "Its zero is zero.",
        "Two markers.",
        tally(civilian_rolls=[0, 6]),
    )
    yield RuleEntry(
        "18.4",
        "Winning",
        f"The Pact wins if it has {target} points when the game ends. Otherwise NATO wins.",
        "A near thing.",
        tally(brought_forward=target - 1),
    )
    yield RuleEntry(
        "19.0",
        "Simplified victory",
        f"An optional rule in place of the tally. The Pact wins with {TO_WIN} orange city hexes, and draws "
        f"with {TO_DRAW}. If NATO holds an East German city, a win is only a draw.",
        "One hex short.",
        SimplifiedVictory(orange_hexes_held=TO_WIN - 1),
    )
    yield RuleEntry(
        "20.0",
        "Rebuilding units",
        "An optional rule. In its recovery step a side may flip degraded units back, each for the "
        "movement on its degraded side, in points. The Pact's come off the tally, and NATO's go onto it. "
        "Under the simplified victory, each side rebuilds one a turn, free, once the Pact has owned "
        "all of Berlin.",
        "Each side rebuilds a unit.",
        tally(pact_rebuilds=[6], nato_rebuilds=[8]),
    )
