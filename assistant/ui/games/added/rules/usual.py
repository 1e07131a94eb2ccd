"""What many wargames have in common, offered for the owner to accept or to correct."""

import re
from collections.abc import Iterator, Sequence

from assistant.core.charts import dashed
from assistant.core.words import capital, plain
from assistant.games.added.writing import Fields

TERRAIN: dict[str, Fields] = {
    **{name: {"cost": 1} for name in ("clear", "village", "town", "city", "fort")},
    **{name: {"cost": 2} for name in ("woods", "forest", "rough", "hills")},
    **{name: {"cost": 3} for name in ("swamp", "mountain")},
    **{name: {"cost": "no"} for name in ("lake", "sea")},
    **{name: {"cost": "+1", "hexside": True} for name in ("river", "stream", "slope")},
    "road": {"cost": "1/2", "hexside": True, "replaces": True},
    **{name: {"cost": 1, "hexside": True, "replaces": True} for name in ("trail", "railroad")},
}
CONDITIONS: dict[str, Fields] = {
    **{name: {"shift": 1} for name in ("artillery", "air support")},
    **{name: {"shift": 1, "most": 1} for name in ("armour", "surrounded")},
    **{name: {"shift": -1, "most": 1} for name in ("entrenched", "bad weather", "night")},
    "attacker out of supply": {"attack": "x1/2", "most": 1},
    "defender out of supply": {"defense": "x1/2", "most": 1},
}
STEPS = ("Weather", "Supply", "Reinforcements", "Movement", "Barrage", "Combat", "Exploitation", "Recovery")

_NOTHING: Fields = {"text": "Nothing happens."}
_WHOLE_CODES: dict[str, list[Fields]] = {
    **{code: [_NOTHING] for code in ("-", "--", "ne", "•", "·", "noeffect")},
    **{
        code: [{"exchange": True}, {"attacker_loss": 1, "defender_loss": 1}]
        for code in ("ex", "ee", "exchange")
    },
    "br": [{"attacker_retreat": 1, "defender_retreat": 1}],
    "bl": [{"attacker_loss": 1, "defender_loss": 1}],
}
_FATE = r"(?:(elim|e)|l?([0-9])|(l))?(?:(r)([1-9])?)?"  # a loss and then a retreat, as in 1r2


def meanings(code: str) -> list[Fields]:
    """Returns what a result code usually means: nothing if it is unknown, and several if games differ."""
    code = dashed(code).lower().replace(" ", "")
    if code in _WHOLE_CODES:
        return _WHOLE_CODES[code]
    if bare := re.fullmatch("([ad])([1-9])", code):
        side = "attacker" if bare[1] == "a" else "defender"
        return [{f"{side}_loss": int(bare[2])}, {f"{side}_retreat": int(bare[2])}]
    found = re.fullmatch("(?:a([0-9a-z]+?))?[/,+]?(?:d([0-9a-z]+))?", code) or re.fullmatch("(.+)/(.+)", code)
    if not found or not all(re.fullmatch(f"-|{_FATE}", fate or "") for fate in found.groups()):
        return []
    meaning = dict([*_fate("attacker", found[1]), *_fate("defender", found[2])])
    return [meaning] if meaning else [_NOTHING] if all(found.groups()) else []


def _fate(side: str, written: str | None) -> Iterator[tuple[str, object]]:
    if found := re.fullmatch(_FATE, written or ""):
        everything, steps, one_step, retreats, hexes = found.groups()
        if loss := "all" if everything else int(steps or bool(one_step)):
            yield f"{side}_loss", loss
        if retreats:
            yield f"{side}_retreat", int(hexes or 1)


def steps_in(text: str, sides: Sequence[str]) -> list[Fields]:
    """Returns a step for each line, less its number, with the side, tools and skipped turn that it names.

    A heading such as "Red Player Turn" is no step. It gives its side and skipped turn to those under it.
    Two such lines together are steps.
    """
    titles = (
        re.sub(r"^\s*(?:[-•*]|\(?(?:[0-9.]+|[a-zA-Z]|[IVX]+)[.):])\s+", "", line)
        for line in text.splitlines()
    )
    lines = [_step(" ".join(title.split()), sides) for title in titles if title.strip()]
    steps: list[Fields] = []
    heading: Fields = {}
    turns = {at for at, line in enumerate(lines) if _is_a_sides_turn(line)}
    for at, line in enumerate(lines):
        if at in turns and lines[at + 1 :] and turns.isdisjoint([at - 1, at + 1]):
            heading = line
            continue
        if skipped := {*heading.get("skip_turns", ()), *line.get("skip_turns", ())}:
            line["skip_turns"] = sorted(skipped)
        steps += for_each_side([line], [heading["side"]]) if heading and "side" not in line else [line]
    return steps


def _is_a_sides_turn(line: Fields) -> bool:
    side = re.escape(plain(line.get("side", "")))
    return bool(
        side and re.fullmatch(rf"(the )?{side}(['’]?s)?( player(['’]s)?)?([ -]turn)?:?", plain(line["title"]))
    )


def for_each_side(steps: Sequence[Fields], sides: Sequence[str]) -> list[Fields]:
    """Returns the steps as the first side's, and again as the second's."""
    return [
        step | {"title": f"{capital(side)}: {step['title']}", "side": side}
        for side in sides
        for step in steps
    ]


def _step(title: str, sides: Sequence[str]) -> Fields:
    def only(patterns: dict[str, str]) -> str | None:
        named = [name for name, pattern in patterns.items() if re.search(pattern, plain(title))]
        return named[0] if len(named) == 1 else None

    skipped = re.search(r" ?\(skip(?:ped)? (?:on |in )?turn ([1-9][0-9]?)\)", title, re.IGNORECASE)
    title = title.replace(skipped[0], "") if skipped else title
    side = only({side: rf"\b{re.escape(plain(side))}s?\b" for side in sides})
    does = only({"movement": r"\b(mov|exploit|march)", "combat": r"\b(combat|attack|assault)"})
    step = {"title": title, "side": side, "does": does, "skip_turns": skipped and [int(skipped[1])]}
    return {key: value for key, value in step.items() if value}
