"""The countries of the map, and what the rules make of each (6.10, 18.2)."""

from typing import Literal

Country = Literal[
    "west_germany", "east_germany", "west_berlin", "czechoslovakia", "poland", "denmark", "austria",
    "france", "belgium", "luxembourg", "netherlands", "sweden", "switzerland", "italy",
]  # fmt: skip

OUT_OF_PLAY = frozenset({"france", "belgium", "luxembourg", "netherlands", "sweden", "switzerland"})
WITH_PACT_CITIES = frozenset({"east_germany", "czechoslovakia"})
WITH_CITIES: tuple[Country, ...] = ("west_germany", "east_germany", "czechoslovakia", "denmark", "austria")


def country_name(country: str | None) -> str:
    if country is None:
        return "the sea"
    return ("the " if country == "netherlands" else "") + country.replace("_", " ").title()
