"""Finds the results and headings that are out of order with their neighbours."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

Place = tuple[int, int]  # a row and a column, from 0
OUT_OF_ORDER = "it is out of order with its neighbours"


def rolls(heading: str) -> range:
    """Returns the rolls that a heading such as 4, 7-8 or 2,3 stands for, or none."""
    found = re.fullmatch(r"([-+]?[0-9]{1,2})(?: ?(?:[-,/]|to) ?([-+]?[0-9]{1,2}))?", heading)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def headings_out_of_order(headings: Sequence[str]) -> set[int]:
    """Returns the places of the headings that break a run of rolls or of odds, if they are such a run."""
    if places := [at for at, each in enumerate(headings) if each] if "" in headings else []:
        return {places[at] for at in headings_out_of_order([headings[at] for at in places])}
    values = [_value(each) for each in headings]
    steps = [after - before for before, after in pairwise(values) if before is not None and after is not None]
    way = 1 if sum(step > 0 for step in steps) >= len(steps) / 2 else -1
    if len(steps) < max(2, len(headings) / 2) or sum(step * way > 0 for step in steps) < 0.6 * len(steps):
        return set()
    spans = [rolls(each.lstrip("<>≤≥= ").rstrip("+")) for each in headings][::way]
    follows = [bool(one and other) and one.stop == other.start for one, other in pairwise(spans)][::way]
    if sum(follows) < 0.6 * len(follows) or not all(spans[1:-1]):
        follows = [None not in (a, b) and ((b or 0) - (a or 0)) * way > 0 for a, b in pairwise(values)]
    odd = {at for at in range(1, len(follows)) if not follows[at - 1] and not follows[at]}
    for at, is_next in enumerate(follows):
        if not is_next and not odd & {at, at + 1}:
            odd |= {0} if not at else {at + 1} if at == len(follows) - 1 else {at, at + 1}
    return odd


def _value(heading: str) -> float | None:
    found = re.match(r"[<>≤≥=]* ?([-+]?[0-9]+(?:\.[0-9])?)(?:[-:/]([1-9][0-9]?))?", heading)
    if not found:
        return None
    is_odds = found[2] and (":" in heading or found[2] == "1" or float(found[1]) > int(found[2]))
    if found[1] == "1" and found[2]:
        is_odds = True  # as rolls, 1-2 is also below whatever follows it
    return float(found[1]) / (int(found[2]) if is_odds else 1)


def results_out_of_order(rows: Sequence[Sequence[str]]) -> set[Place]:
    """Returns the results that go against the order that the rest of the table keeps, if it keeps one."""
    across = _against(rows)
    down = {(row, column): n for (column, row), n in _against(list(zip(*rows, strict=True))).items()}
    odd = {place for place in {*across, *down} if across.get(place, 0) + down.get(place, 0) >= 2}
    return odd if len(odd) <= max(2, sum(map(len, rows)) / 12) and sum(map(len, rows)) >= 16 else set()


def _against(lines: Sequence[Sequence[str]]) -> Counter[Place]:
    """Counts for each result the signs that it is misplaced along its line. Two make a doubt."""
    steps = [
        {(one, other) for one, other in pairwise(line) if one and other and one != other} for line in lines
    ]
    every, signs = Counter(step for each in steps for step in each), Counter[Place]()
    for number, line in enumerate(lines):
        others = every - Counter(steps[number])
        usual = [(one, other) for one, other in others if others[one, other] > others[other, one]]
        for at, (one, other) in enumerate(pairwise(line)):
            if one != other and one in _after(other, usual) and other not in _after(one, usual):
                signs.update([(number, at), (number, at + 1)])
        for at in range(1, len(line) - 1):
            if _breaks(*line[at - 1 : at + 2]):
                signs[number, at] += 1
    return signs


def _after(result: str, steps: Sequence[tuple[str, str]]) -> set[str]:
    """Returns the results to which those steps lead from this one."""
    found, last = set[str](), {result}
    while last := {other for one, other in steps if one in last} - found:
        found |= last
    return found


def _breaks(before: str, text: str, after: str) -> bool:
    """Whether a result is unlike two equal neighbours, or its figures are not between theirs."""
    if not text or not before:
        return False
    if len({re.sub("[0-9]+", "9", each) for each in (before, text, after)}) > 1:
        return before == after
    low, figures, high = ([int(n) for n in re.findall("[0-9]+", each)] for each in (before, text, after))
    return not min(low, high) <= figures <= max(low, high)
