"""Chooses each cell's text by what was read, what the chart allows and what the rest of the table says."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice, pairwise, product

from assistant.core.charts import Content
from assistant.core.errors import BadInput
from assistant.importers.reading.print_reader import Reading

# Characters that differ by a serif or only by size. The reader's choice among them is weak evidence.
_ALIKE = ("1lI|", "0Oo", "cC", "sS", "vV", "wW", "xX×", "zZ")
_SWAPS = {each: group.replace("|", "").replace("×", "") for group in _ALIKE for each in group}
_WORD = re.compile(r"[a-km-z]l*[a-km-z]|[A-HJ-NP-Z][A-Z]{2,}[A-HJ-NP-Z]|[a-km-z]l{2}|^(?:or|to|of|No|no)$")
_SURE, _LEGIBLE = 0.9, 0.6  # a text's share among the candidates, and its least certain character's chance
HARD_TO_READ = "it is hard to read"

Readings = Sequence[Reading]  # of one line, cut out in different ways


def shape(text: str) -> str:
    """Returns a code's pattern, such as A9a9 for D1r2."""
    return re.sub("[0-9]+", "9", re.sub("[a-z]", "a", re.sub("[A-Z]", "A", text)))


def _tidy(text: str) -> str:
    """Drops the spaces that the reader sees inside a code."""
    text = " ".join(text.split())
    return (
        text
        if any(map(_WORD.search, text.split()))
        else re.sub(r" (?![0-9]/|[A-Z]{2})|(?<![0-9A-Z]) ", "", text)
    )


def _spellings(text: str) -> list[str]:
    """Returns the text with its look-alike characters swapped in every way, outside its words."""
    choices: list[str] = []
    for part in re.split("( )", text):
        choices += part if _WORD.search(part) else [_SWAPS.get(each, each) for each in part]
    return ["".join(each) for each in islice(product(*choices), 250)]


def _kinds(text: str) -> list[str]:
    return [shape(each) for each in f"^{text}$"]


def _chance(readings: Readings, text: str, alike: Sequence[str] = ()) -> float:
    return sum(each.chance_of(text, alike) for each in readings) / len(readings)


class Vocabulary:
    """What one part of a table says, such as its results or its rows' headings."""

    def __init__(self, lines: Sequence[Readings]) -> None:
        texts = [_tidy(readings[0].text) for readings in lines]
        self._has_figures = sum(bool(re.search("[0-9]", text)) for text in texts) > len(texts) / 10
        # In some tables each result is two, as in 1/2R, and a thin stroke is easily lost or taken for a 1.
        # In narrow type most are, and what is left to show it is the dash at one end, as in 21- for 2/-.
        longer = [text for text in texts if len(text) > 1]
        pairs = [text for text in longer if "/" in text or "-" in (text[0], text[-1])]
        self._has_strokes = (
            len(longer) >= 12
            and len(pairs) > 0.7 * len(longer)
            and sum("/" in text for text in pairs) > 0.2 * len(longer)
        )
        # Which kinds of character follow one another, where there is no doubt of the kind.
        self._pairs = {
            kinds
            for text in texts
            for pair, kinds in zip(pairwise(f"^{text}$"), pairwise(_kinds(text)), strict=True)
            if not {*pair} & {*"lI|OocCsSvVwWxXzZ"}
        }
        # The cells that look alike are spelt alike, by the evidence of them all.
        alike: dict[tuple[str, ...], list[Reading]] = {}
        for text, readings in zip(texts, lines, strict=True):
            alike.setdefault(tuple(_spellings(text)), []).append(readings[0])
        self._counts = Counter[str]()
        for spellings, same in alike.items():
            spelt = max(spellings, key=lambda text: self._fit(text) * (_chance(same[:6], text) + 0.02))
            self._counts[spelt] += len(same)
        self._shapes = Counter(map(shape, self._counts.elements()))

    def _fit(self, text: str) -> float:
        """Returns how well a spelling suits the table, from 0 to 1."""
        codes = [part for part in text.split() if not _WORD.search(part)]
        strange = sum(pair not in self._pairs for part in codes for pair in pairwise(_kinds(part)))
        letters = "".join(codes) if self._has_figures else ""
        strange += 7 * self._lacks_stroke(text)
        return float(
            0.3**strange
            * 0.002 ** len(re.findall("l|[0-9][Oo]|[Oo][0-9]", letters))
            * 0.2 ** letters.count("I")
        )

    def _lacks_stroke(self, text: str) -> bool:
        return self._has_strokes and len(text) > 1 and "/" not in text

    def choose(self, readings: Readings, content: Content | None = None) -> tuple[str, str]:
        """Returns the likeliest text of a line, and a reason to doubt it or ""."""
        seen = [_tidy(each.text) for each in readings]
        own = dict.fromkeys(spelling for text in seen for spelling in _spellings(text))
        if self._lacks_stroke(first := seen[0]):
            own |= dict.fromkeys(
                f"{first[:at]}/{rest}"
                for at in range(1, len(first))
                for rest in (first[at:], first[at + (first[at] in "1lI0") :])
                if rest
            )
        others = [text for text, _ in self._counts.most_common(30) if abs(len(text) - len(seen[0])) < 2]
        scores, chances = defaultdict[str, float](float), dict[str, float]()
        for text in filter(None, dict.fromkeys([*own, *others])):
            chance = _chance(readings, text, _ALIKE)
            if self._lacks_stroke(first) and "/" in text:
                chance = max(chance, _chance(readings, text, ("/1lI|",)))
            if chance < 1e-4 and text not in own:
                continue
            # The line itself is among those counted.
            count, shaped = (
                max(n - (text in own), 0) for n in (self._counts[text], self._shapes[shape(text)])
            )
            usual = (1 + 2 * min(count, 5) + (text in self._counts)) * (1 if shaped else 0.3)
            score = (_chance(readings, text) + 0.02 * chance) * self._fit(text) * usual
            standard, fault = allowed(content, text)
            scores[standard] += score * (1e-6 if fault else 1)
            chances[standard] = max(chance, chances.get(standard, 0))
        if not (total := sum(scores.values())):
            return seen[0], HARD_TO_READ
        text, *rest = sorted(scores, key=scores.__getitem__, reverse=True)
        if fault := allowed(content, text)[1]:
            return text, f"it {fault}"
        if scores[text] < _SURE * total and text.casefold() != rest[0].casefold():
            return text, f"it may be {rest[0]}"
        if chances[text] < _LEGIBLE ** (1 + len(text) // 8):
            return text, HARD_TO_READ
        if self._lacks_stroke(text) or (self._is_odd(text) and not content):
            return text, "no other cell has a code of this shape"
        return text, ""

    def _is_odd(self, text: str) -> bool:
        lone = sum(count == 1 for count in self._shapes.values())
        is_regular = self._shapes.total() >= 20 * max(lone, 1)
        return is_regular and self._shapes[shape(text)] <= 1


def allowed(content: Content | None, text: str) -> tuple[str, str]:
    """Returns the text in the chart's standard form and "", or else unchanged with what is wrong with it."""
    try:
        return content.read(text) if content else text, ""
    except BadInput as error:
        return text, str(error)
