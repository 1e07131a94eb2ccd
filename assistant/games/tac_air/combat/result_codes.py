"""What a result does to each side (7.1.5). The owner's key explains the codes that are printed."""

import re
from dataclasses import dataclass

from assistant.core.charts import Cell, Chart, ChartForm, Lookup, dashed, numbered
from assistant.core.errors import BadInput, quote
from assistant.core.words import listed
from assistant.games.tac_air.units import DESTROYED

NO_EFFECT = "-"
LONGEST_CODE, MOST_CODES = 12, 16
FATES = ("abort", "half", "eliminated")  # what can befall an air unit, mildest first
_SIDES = ("Attacker", "Defender")


@dataclass(frozen=True)
class Harm:
    """What a result does to one side: levels for a ground or helicopter unit, and a fate for an air unit."""

    levels: int = 0
    fate: str = ""

    def __bool__(self) -> bool:
        return bool(self.levels or self.fate)

    @classmethod
    def of(cls, text: str) -> "Harm":
        words = text.split(", ")
        fate = next((each for each in reversed(FATES) if each in words), "")
        levels = sum(int(word) for word in words if word.isdigit())
        return cls(levels or (DESTROYED if fate == "eliminated" else 0), fate)


@dataclass(frozen=True)
class Code:
    def read(self, text: str) -> str:
        if len(text) > LONGEST_CODE:
            raise BadInput("", f"a result has at most {LONGEST_CODE} characters, so not {quote(text)}")
        return re.sub(r"^-+$", NO_EFFECT, re.sub(r" ?/ ?", "/", dashed(text).upper()))


@dataclass(frozen=True)
class _Effect:
    def read(self, text: str) -> str:
        words = [word for word in re.split(r"[ ,/]+", dashed(text).lower()) if word]
        known = {*FATES, NO_EFFECT, *map(str, range(DESTROYED + 1))}
        kinds = [word in FATES for word in words]  # a side takes at most one fate and one count of levels
        if not (words and known.issuperset(words) and len({*kinds}) == len(kinds)):
            raise BadInput(
                "", f"must be levels up to {DESTROYED}, abort, half or eliminated, not {quote(text)}"
            )
        return ", ".join(words)


def _check(chart: Chart) -> None:
    codes = [chart.text(row, "Code") for row in chart.form.rows]
    for row, _ in chart.entered:
        if not (code := chart.text(row, "Code")):
            raise BadInput("", f"row {row} has an effect, so it needs its code")
        if codes.count(code) > 1:
            raise BadInput("", f"the code {code} is given twice")


def _is_explained(key: Chart, row: str) -> bool:
    """Whether a row of the key says what its code does. One side may be left empty, but not both."""
    return any(key.text(row, side) for side in _SIDES)


def _lacks(key: Chart) -> str:
    bare = [code for row in key.form.rows if (code := key.text(row, "Code")) and not meaning(code, key)]
    if bare:
        return f"the meaning of {listed(bare)} is missing"
    return "" if key.entered else "needed only for other codes than D2 or A1"


RESULT_KEY = ChartForm(
    "tac-air-result-key",
    "Key to the results",
    "7.1.5",
    "Beside the results tables. For each code, give what each side suffers: its disruption levels, or abort, "
    "half or eliminated, or levels and one of those. Codes such as D2, A1 and A1/D2 need no entry.",
    "Row",
    numbered(MOST_CODES),
    {"Code": Code(), "Attacker": _Effect(), "Defender": _Effect()},
    check=_check,
    lacks=_lacks,
)


def meaning(code: str, key: Chart) -> tuple[Harm, Harm] | None:
    """Returns the harm to the attacker and to the defender, or None if the code's meaning is unknown."""
    for row in key.form.rows:
        if key.text(row, "Code") == code and _is_explained(key, row):
            return Harm.of(key.text(row, "Attacker") or ""), Harm.of(key.text(row, "Defender") or "")
    if code == NO_EFFECT or code.lower() in FATES:
        return Harm(), Harm.of(code.lower())
    if re.fullmatch(r"[AD][1-5](/[AD][1-5])?", code):
        attacker, defender = (sum(map(int, re.findall(rf"{side}(.)", code))) for side in "AD")
        return Harm(attacker), Harm(defender)
    return None


def key_lookups(code: str, key: Chart) -> list[Lookup]:
    """Returns the lookup of what a code does, unless the code explains itself."""

    def row_in(chart: Chart, text: str | None) -> str | None:
        return next((row for row in chart.form.rows if chart.text(row, "Code") == text), None)

    def cells(chart: Chart, attacker: str, defender: str) -> dict[Cell, str]:
        if not (row := row_in(chart, code) or row_in(chart, None)):
            raise BadInput("", f"the limit is {MOST_CODES} codes")
        return {(row, "Code"): code, (row, "Attacker"): attacker, (row, "Defender"): defender}

    row = row_in(key, code)
    row = row if row and _is_explained(key, row) else None
    if not row and meaning(code, key):
        return []
    found = row and ", ".join(f"{side.lower()} {key.text(row, side) or NO_EFFECT}" for side in _SIDES)
    hint = "For each side, give its levels of disruption, or abort, half or eliminated, or - for no effect."
    question = f"What does {code} do, by the key on your card?"
    return [Lookup(key.form, question, code, found, cells, hint=hint, fields=_SIDES)]
