"""The colours and signs of an added game, chosen by the usual names of terrain and of sides."""

import re
from functools import lru_cache
from itertools import cycle

from assistant.core.words import capital, plain
from assistant.games.added.rules import Rules, Terrain
from assistant.ui.map.paint.palette import Paint, Palette

# Path data about a hex's centre, for the lines that are drawn over its colour.
_TREES = "".join(
    f"M{x} {y}v-5m-7 0h14l-7-16z"
    for x, y in ((-36, 8), (-18, 34), (0, 14), (18, 38), (36, 10), (-18, 4), (19, 4))
)
_HILLS = "M-44 8q14-24 28 0M10 4q16-26 32 0M-22 36q20-32 40 0"
_PEAKS = "M-46 10l15-26 15 26M12 8l15-26 15 26M-22 40l20-36 20 36m-27-23l7 6 6-6"
_HOUSES = "".join(
    f"M{x} {y}v-10l7-7 7 7v10z" for x, y in ((-44, 8), (-24, 36), (-18, 8), (6, 12), (8, 40), (29, 8))
)
_WAVES = "".join(f"M{x} {y}q7-8 14 0t14 0" for x, y in ((-42, 0), (12, -2), (-14, 16), (-14, 34)))
_REEDS = "".join(f"M{x} {y}h22m-11 0v-12m-3 12l-5-9m11 9l5-9" for x, y in ((-44, 6), (20, 6), (-11, 34)))
_STONES = "".join(f"M{x} {y}l5-8 8 2 3 6z" for x, y in ((-42, 6), (-20, 34), (-6, 8), (8, 38), (26, 10)))

# The words of a name, then the colour, the sign and the lines. The first that fits is taken.
_GROUNDS = (
    ("mountain|alpine|peak", "#c4ab8d", "▲", _PEAKS),
    ("forest|jungle", "#93bb84", "♣♣", _TREES),
    ("wood|orchard|grove|bocage", "#bcd7a4", "♣", _TREES),
    ("hill|ridge|slope|highland", "#e2c795", "∧", _HILLS),
    ("city|cities|urban", "#c5bfba", "▦", _HOUSES),
    ("town|village", "#ddd5cb", "▪", _HOUSES),
    ("swamp|marsh|bog|fen", "#c3dccd", "ψ", _REEDS),
    ("lake|sea|ocean|water|river", "#aad0ea", "≈", _WAVES),
    ("rough|broken|rock", "#d8caae", "∴", _STONES),
    ("desert|sand|dune|beach", "#f2e0ab", "∵", ""),
    ("clear|open|plain|steppe", "#f3eed8", "", ""),
)
_CROSSINGS = (("bridge", "#6f6a62"), ("stream|creek|ford", "#8fc0e6"), ("river|canal|lake|sea", "#4f94cd"))
_SPARE_GROUNDS = ("#d9d0e6", "#e9cfc4", "#cfe0dd", "#e6e0a8", "#d3d8e4", "#e4cfdc")
_SPARE_CROSSINGS = ("#8a5a2b", "#6a4c93", "#55611c")
_SIDES = (
    ("red|soviet|russia|pact|communist|british", "#a8231b"),
    ("blue|union|french|nato|finn", "#1d4f91"),
    ("german|axis|confedera|grey|gray|black|prussia", "#414d57"),
    ("green|allie|america|us$", "#55611c"),
)
_SPARE_SIDES = ("#1d4f91", "#a8231b")


def _is_named(name: str, words: str) -> bool:
    return bool(re.search(rf"\b({words})", plain(name).replace("_", " ")))


def _is_feature(terrain: Terrain) -> bool:
    """Whether it shares a hex with other terrain, as its cost shows."""
    return terrain.replaces or any(cost.is_added for cost in terrain.cost.values())


def _initials(name: str, taken: set[str]) -> str:
    """Returns the shortest start of the name, of two letters or more, that is not taken."""
    return next((each for end in range(2, len(name)) if (each := capital(name[:end])) not in taken), name)


@lru_cache(maxsize=32)
def palette_of(rules: Rules) -> Palette:
    """Returns a paint for each terrain. No two share a sign, so that none is told by its colour alone."""
    grounds: dict[str, Paint] = {}
    features: dict[str, Paint] = {}
    crossings: dict[str, Paint] = {}
    spare, spare_lines = cycle(_SPARE_GROUNDS), cycle(_SPARE_CROSSINGS)
    for name, terrain in rules.terrain.items():
        title, others = capital(name.replace("_", " ")), [*grounds.values(), *features.values()]
        given = terrain.colour if re.fullmatch("#[0-9a-fA-F]{6}", terrain.colour) else ""
        if not terrain.hexside:
            usual = next((each[1:] for each in _GROUNDS if _is_named(name, each[0])), None)
            signs = {each.sign for each in others}
            colour, sign, motif = usual or (next(spare), "", "")
            if not usual or sign in signs:
                sign, motif = _initials(name, signs), ""
            if _is_feature(terrain) or any(each.motif == motif for each in others):
                motif = ""
            paints = features if _is_feature(terrain) else grounds
            paints[name] = Paint(title, given or colour, sign, motif=motif)
        elif not terrain.replaces:
            line = next((colour for words, colour in _CROSSINGS if _is_named(name, words)), None)
            sign = _initials(name, {each.sign for each in crossings.values()}) if crossings else ""
            crossings[name] = Paint(title, given or line or next(spare_lines), sign)
    return Palette(grounds, features, crossings, joins_words=False)


def side_colours(rules: Rules) -> dict[str, str]:
    """Returns a different dark colour for each side."""
    first, second = (
        next((colour for words, colour in _SIDES if _is_named(side, words)), None) for side in rules.sides
    )
    first = first or next(each for each in _SPARE_SIDES if each != second)
    if second in (None, first):
        second = next(each for each in _SPARE_SIDES if each != first)
    return dict(zip(rules.sides, (first, second or ""), strict=True))
