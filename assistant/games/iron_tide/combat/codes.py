"""The results on the combat table, such as D1-(1) (11.78)."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from assistant.core.errors import BadInput, quote

NO_EFFECT = "-"
_PART = re.compile(r"([ABD])([0-9])?-?(?:\(([0-9])\))?")


class Blow(NamedTuple):
    """What one side suffers."""

    retreat: int = 0
    losses: int = 0

    def code(self, letter: str) -> str:
        return f"{letter}{self.retreat or ''}" + (f"-({self.losses})" if self.losses else "")


UNHARMED = Blow()


class Result(NamedTuple):
    attacker: Blow = UNHARMED
    defender: Blow = UNHARMED

    @property
    def code(self) -> str:
        if self.attacker == self.defender:
            return self.attacker.code("B") if any(self.attacker) else NO_EFFECT
        return "/".join(blow.code(letter) for letter, blow in zip("AD", self, strict=True) if any(blow))


@lru_cache(maxsize=256)
def read_result(text: str) -> Result:
    tidy = re.sub("[−–—]", "-", "".join(text.upper().split()))
    if tidy in (NO_EFFECT, "NE", "•"):
        return Result()
    blows: dict[str, Blow] = {}
    for part in tidy.split("/"):
        found = _PART.fullmatch(part)
        sides = found[1].replace("B", "AD") if found else ""
        if not (found and (found[2] or found[3])) or blows.keys() & set(sides):
            raise BadInput("", f"must be a result such as D2, A1-(1), B-(1) or -, not {quote(text)}")
        blows |= dict.fromkeys(sides, Blow(int(found[2] or 0), int(found[3] or 0)))
    return Result(blows.get("A", UNHARMED), blows.get("D", UNHARMED))


@dataclass(frozen=True)
class Results:
    """Checks and tidies a result's code as it is entered in a chart's cell."""

    def read(self, text: str) -> str:
        return read_result(text).code
