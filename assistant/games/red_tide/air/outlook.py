"""The chances of a whole mission, before anyone rolls."""

from collections import defaultdict
from fractions import Fraction
from math import prod
from typing import cast

from assistant.core.ruling import Ruling, Working
from assistant.core.words import capital
from assistant.games.red_tide.air import superiority
from assistant.games.red_tide.air.missions import Flyer, Mission, in_rounds
from assistant.games.red_tide.air.strikes import TARGET_NAMES, Strike, Target
from assistant.games.red_tide.options import Context
from assistant.wargame.pact_and_nato import SIDES


def mission_outlook(mission: Mission, context: Context) -> Ruling[dict[str, Fraction]]:
    """Returns the chance of each thing that the mission may bring about, by its words, its purpose first."""
    working, rounds = Working(), in_rounds(context)
    ends = superiority.outlook(mission, context, superiority.AirPolicy())
    if superiority.is_contested(mission.wings, rounds):
        superiority.explain(
            superiority.Clash.between(mission.wings, mission.closer_base, context), rounds, working
        )
        choice = "picks the enemy's highest shift" if rounds else "protects its highest shifts"
        working.note("14.4", f"The chances assume that each side {choice} and never withdraws.")
    strikes = {
        flyer: _strike(mission, flyer).ask(context) for flyer in mission.flyers if flyer.task in TARGET_NAMES
    }
    for flyer, ruling in strikes.items():
        working.say(
            "14.6" if flyer.task == "nuclear" else "14.5",
            f"{flyer.counter}, if it reaches {TARGET_NAMES[flyer.task]}, has {ruling.headline}",
        )

    chances = defaultdict[str, Fraction](Fraction)
    for task, bridge in dict.fromkeys((flyer.task, flyer.bridge) for flyer in strikes):
        name = capital(f"{TARGET_NAMES[task]}{f' to {bridge}' if bridge else ''} is destroyed")
        for (ours, _), chance in ends.items():
            aimed = (each for each in ours.staying if (each.task, each.bridge) == (task, bridge))
            chances[name] += chance * (1 - prod(1 - strikes[each].answer.destroyed for each in aimed))
    for at, (side, wing) in enumerate(mission.wings.items()):
        if any(flyer.task == "support" for flyer in wing):
            stays = (
                chance
                for fates, chance in ends.items()
                if any(each.task == "support" for each in fates[at].staying)
            )
            chances[f"{SIDES.titles[side]} gives support"] = sum(stays, Fraction(0))
    for at, (side, wing) in enumerate(mission.wings.items()):
        loss = sum((chance for fates, chance in ends.items() if fates[at].lost), Fraction(0))
        if loss or (wing and not chances):
            chances[f"{SIDES.titles[side]} loses a unit in the air"] = loss
    return working.ruling(dict(chances), next(iter(chances)))


def _strike(mission: Mission, flyer: Flyer) -> Strike:
    return Strike(
        side=mission.side, target=cast(Target, flyer.task), passes=flyer.passes, ignore_sam=mission.ignore_sam
    )
