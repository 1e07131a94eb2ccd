"""Short ways to write the fields of Red Tide's questions. Each returns plain data, for `ask` or the lab."""

from collections.abc import Mapping
from typing import Any, cast, get_args

from assistant.core.errors import BadInput, quote
from assistant.core.values import choice_named, did_you_mean
from assistant.core.words import listed
from assistant.games.red_tide import SPELLINGS
from assistant.games.red_tide.map.terrain import Across, Terrain
from assistant.games.red_tide.sides import NATIONS
from assistant.wargame.pact_and_nato import SIDES, Side

__all__ = ["attack", "path"]

Unit = int | Mapping[str, Any]
_FLAGS = ("road", "civilians", "zoc", "cloud_zoc")


def attack(*attackers: Unit, against: Unit | list[Unit], side: Side = "pact", **more: Any) -> dict[str, Any]:
    """Returns the fields of an attack.

    Each unit is given as its strength or as its fields, and is Soviet or US unless it names a nation.
    """
    side = cast(Side, choice_named(side, SIDES, SPELLINGS)) if isinstance(side, str) else side
    if not isinstance(side, str) or side not in SIDES:
        raise BadInput("side", f"must be {listed(map(repr, SIDES), 'or')}, not {quote(side)}")

    def unit(given: Unit, strength: str, side: Side) -> dict[str, Any]:
        return {"nation": NATIONS[side][0], **(given if isinstance(given, Mapping) else {strength: given})}

    defenders = against if isinstance(against, list | tuple) else [against]
    return {
        "side": side,
        "attackers": [unit(each, "attack", side) for each in attackers],
        "defenders": [unit(each, "defense", SIDES.enemy[side]) for each in defenders],
        **more,
    }


def path(*hexes: str) -> list[dict[str, Any]]:
    """Returns the fields of a path, from words for each hex, such as "road" or "hills forest minor_river"."""
    return [_hex(str(words).lower().split(), f"path[{at}]") for at, words in enumerate(hexes)]


def __dir__() -> list[str]:
    return __all__


def _hex(words: list[str], field: str) -> dict[str, Any]:
    known = (*get_args(Terrain), *get_args(Across), *_FLAGS)
    for word in words:
        if word not in known:
            raise BadInput(
                field, f"a word must be {listed(known, 'or')}, not {quote(word)}{did_you_mean(word, known)}"
            )
    crossings = [word for word in words if word in get_args(Across)]
    if crossings[1:]:
        raise BadInput(field, f"a hex is entered over one hexside, not over {listed(crossings)}")
    return {
        "terrain": [word for word in words if word in get_args(Terrain)],
        **({"across": crossings[0]} if crossings else {}),
        **{word: True for word in words if word in _FLAGS},
    }
