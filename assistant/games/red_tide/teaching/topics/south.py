"""The reference's entries on what only South's book has, under its own numbers."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.teaching import figures
from assistant.games.red_tide.variants import is_south_alone
from assistant.games.red_tide.victory.roll_figures import DRAW
from assistant.games.red_tide.victory.victory_roll import VictoryRoll


def entries(context: Context) -> Iterator[RuleEntry]:
    roll = VictoryRoll(bergamo=True, bridges_held=2, any_city_south_of_po=True)
    yield RuleEntry(
        "10.1",
        "Declaring attacks",
        "A side declares all of a step's attacks before it rolls for any.",
        "A unit cannot wait to see how its neighbour fares before it picks a target.",
        left_to_players="all of it, after a reminder in Turn",
    )
    yield RuleEntry(
        "13.0",
        "No nuclear attack in Yugoslavia",
        "Neither side may make one there, even once the country is invaded.",
        "A Pact stack in Zagreb is safe from NATO's missiles.",
    )
    yield RuleEntry(
        "18.0",
        "The victory roll",
        "After the last turn the Pact rolls one six-sided die, and modifies it. "
        f"Played alone, it wins on more than {DRAW(context)}, and {DRAW(context)} is a draw.",
        "The Pact has Bergamo and some of the bridges.",
        roll,
        figures.victory_roll_modifiers(context),
    )
    yield RuleEntry(
        "18.1",
        "Victory in the combined game",
        "The modified victory roll is added to West's tally, which then decides the game.",
        "A good roll can make up a tally that is a few points short.",
    )
    if is_south_alone(context):
        yield RuleEntry(
            "14.1",
            "No limit on range",
            "An air unit may fly to any hex of South's map.",
            "Aircraft from the far west of Italy may strike at the eastern edge.",
        )
        yield RuleEntry(
            "19.0",
            "No simplified victory",
            "South has none, whether it is played alone or with West.",
            "Played alone, it is always decided by the victory roll (18.0).",
        )
        for rule, title in _ONLY_WITH_WEST.items():
            yield RuleEntry(
                rule,
                f"{title}, only with West",
                "South has none unless it is played with West, whose rules then apply.",
                "Choose the combined game to use them.",
            )


_ONLY_WITH_WEST = {
    "7.0": "Airborne drops",
    "14.6": "Nuclear air strikes",
    "15.0": "Nuclear launches",
    "16.0": "Rolls for Armageddon",
    "20.0": "Rebuilds",
}
