"""A result in plain words (7.1.5)."""

from collections.abc import Iterator, Sequence

from assistant.core.ruling import Step
from assistant.core.words import counted
from assistant.games.tac_air.combat.result_codes import Harm
from assistant.games.tac_air.units import DESTROYED, Guns, Unit

_FATES = {
    "abort": ("7.1.5.3", "aborts: the whole stack flies home by the quickest way, and attacks no more"),
    "half": ("7.1.5.2", "loses half a flight, and its owner picks the unit in a stack"),
    "eliminated": ("7.1.5", "loses an air unit"),
}


def disrupted(who: str, units: Sequence[Unit], harm: Harm) -> Iterator[Step]:
    if not harm.levels:
        return
    taken = f"The {who} takes {counted(harm.levels, 'disruption level')}"
    total = units[0].disruption + harm.levels
    if units[1:]:
        yield Step(
            "7.1.5.1", f"{taken}, shared out as its owner likes. A unit that reaches {DESTROYED} is lost."
        )
    elif total >= DESTROYED:
        yield Step("7.1.5.1", f"{taken}, and is destroyed.")
    else:
        yield Step("7.1.5.1", f"{taken}{f', and now has {total}' if units[0].disruption else ''}.")


def shot_at(who: str, harm: Harm) -> Iterator[Step]:
    if harm.fate:
        rule, text = _FATES[harm.fate]
        yield Step(rule, f"The {who} {text}.")
    elif harm:
        yield Step("7.1.5", f"The {who} is hit: your Game Card says what this does to an air unit.")


def ignored(rule: str, harm: Harm) -> Iterator[Step]:
    if harm:
        yield Step(rule, "The attacker ignores its part of the result.")


def fired(guns: Sequence[Guns]) -> Iterator[Step]:
    if guns:
        heavy = " Put a Fired marker on each heavy one too." if any(gun.heavy for gun in guns) else ""
        yield Step("11.3.3", f"Flip the artillery that fired.{heavy}")
