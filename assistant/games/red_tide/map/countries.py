"""The countries of the map, and who may enter each (6.10)."""

from collections.abc import Collection
from typing import Literal, get_args

from assistant.core.ruling import Step
from assistant.core.words import capital
from assistant.games.red_tide import SPELLINGS
from assistant.games.red_tide.sides import Nation
from assistant.wargame.pact_and_nato import Side

Country = Literal[
    "west_germany", "east_germany", "west_berlin", "czechoslovakia", "poland", "denmark", "austria",
    "france", "belgium", "luxembourg", "netherlands", "sweden", "switzerland", "italy",
    "hungary", "yugoslavia",
]  # fmt: skip
Neutral = Literal["denmark", "austria", "yugoslavia"]

# NATO's reinforcements come through these.
WESTERN = frozenset({"france", "belgium", "luxembourg", "netherlands"})
OUT_OF_PLAY = WESTERN | {"sweden", "switzerland"}
NEUTRALS: dict[Neutral, Nation | None] = {"denmark": "danish", "austria": "austrian", "yugoslavia": None}
WITH_PACT_CITIES = frozenset({"east_germany", "czechoslovakia", "hungary"})
PACT_COUNTRIES = WITH_PACT_CITIES | {"poland"}
COUNTRY_SPELLINGS = {country: SPELLINGS[country] for country in get_args(Country) if country in SPELLINGS}


def country_name(country: str | None) -> str:
    if country is None:
        return "no country"
    return ("the " if country == "netherlands" else "") + country.replace("_", " ").title()


def closed_border(
    side: Side, leaving: str | None, entering: str | None, violated: Collection[str]
) -> Step | None:
    """Returns why a unit may not step from the one country into the other, or None if it may."""
    if entering in OUT_OF_PLAY:
        on_its_way_in = side == "nato" and leaving in WESTERN and entering in WESTERN
        if not (on_its_way_in or (side, entering) == ("pact", "netherlands")):
            return Step("6.10", f"{capital(country_name(entering))} is out of play")
    if side == "nato" and entering in NEUTRALS and entering != leaving and entering not in violated:
        return Step(
            "6.10", f"{country_name(entering)} is neutral, and closed to NATO until the Pact invades it"
        )
    return None


def is_neutral(nation: Nation, violated: Collection[str]) -> bool:
    """Whether the nation is still neutral, so that its units are not yet at war (4.0)."""
    return any(nation == native and country not in violated for country, native in NEUTRALS.items())
