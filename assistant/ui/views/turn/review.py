"""The review of a turn's attacks, which the Turn view and the Log both show."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from htpy import Node, b, div, p, small, table, tbody, td, th, thead, tr

from assistant.core.analysis import Prospect
from assistant.core.errors import BadInput
from assistant.core.words import capital, counted, listed, percent
from assistant.store.journal.moments import Moment, place_in
from assistant.ui.framework.parts import card, fold
from assistant.ui.play.part import Page, Part

if TYPE_CHECKING:
    from assistant.wargame.opponent.review import Fighter, Improvement, Verdict

_METHOD = (
    "Each attack is judged by what was known before its roll. A unit that fought in another attack is "
    "offered only if that one keeps its column. The chances are exact, and losses are average steps, with "
    "the Lab's usual assumptions."
)
_AS_ENTERED = (
    "An attack from the calculator is judged only by the units that were entered. "
    "Since it may have used any unit on the map, none of its side's then counts as free."
)


class AttackReview(Part[Any]):
    name = "attack-review"

    def __init__(self, page: Page[Any]) -> None:
        super().__init__(page)
        self._drawn: dict[int, tuple[object, Node]] = {}  # by turn, with what it was worked out from

    def has_attacks(self, moments: Sequence[Moment]) -> bool:
        try:
            return any(self._attacks_in(each.number) for each in moments if each.event.is_roll)
        except BadInput:  # the review then tells why it cannot be made
            return True

    def _attacks_in(self, number: int) -> list[Any]:
        line, find = self.open_game.line, self.open_game.game.attacks_in
        if not (find and (at := place_in(line, number))):
            return []
        before = line[at - 1].state
        return list(find(line[at].event, before, self.open_game.context_in(before)))

    def of_last_turn(self) -> Node:
        """Draws the card for the turn that has just ended, if it had an attack."""
        state, line = self.state, self.open_game.line
        if not self.open_game.game.attacks_in:
            return None
        last = next((each for each in reversed(line) if state.over or each.state.turn != state.turn), None)
        drawn = last and self.of_turn_with(last.number)
        return card(f"The attacks of turn {last.state.turn}", drawn) if last and drawn else None

    def of_turn_with(self, number: int) -> Node:
        """Draws the review of the turn that holds this action, or nothing if it had no attack."""
        line = self.open_game.line
        start = end = place_in(line, number) or 0
        turn = line[start].state.turn
        while start and line[start - 1].state.turn == turn:
            start -= 1
        while end < len(line) and line[end].state.turn == turn:
            end += 1
        rolls = [each for each in line[start:end] if each.event.is_roll]
        basis = (
            [each.event for each in rolls],
            self.open_game.changes_of_game,
            self.context.charts,
            self.context.boards,
        )
        if turn not in self._drawn or self._drawn[turn][0] != basis:
            self._drawn[turn] = basis, self._review(rolls) if rolls else None
        return self._drawn[turn][1]

    def _review(self, rolls: Sequence[Moment]) -> Node:
        from assistant.wargame.opponent.review import review  # a calculator does not need it

        try:
            verdicts = list(review([each for moment in rolls for each in self._attacks_in(moment.number)]))
        except BadInput as error:
            return p(".hint")[f"These attacks cannot be reviewed with today's board and charts: {error}."]
        if not verdicts:
            return None
        faults = sum(bool(each.improvement) for each in verdicts)
        headline = f"{faults} of {counted(len(verdicts), 'attack')} could have been better."
        is_over = any(each.attack.wasted_points and not each.attack.is_on_map for each in verdicts)
        sound = "No attack could have spared a whole unit." if is_over else "Every attack was sound."
        headlines = [headline] if faults else []
        if costly := sum(bool(each.costly) for each in verdicts):
            headlines.append(f"{counted(costly, 'attack')} stood to lose more steps than the defender.")
        has_entered = not all(each.attack.is_on_map for each in verdicts)
        return div(".attack-review")[
            p[b[" ".join(headlines) or sound]],
            [self._verdict(number, each) for number, each in enumerate(verdicts, 1)],
            p(".hint")[_METHOD, f" {_AS_ENTERED}" if has_entered else None],
        ]

    def _verdict(self, number: int, verdict: "Verdict") -> Node:
        attack, better, costly = verdict
        side = self.open_game.game.sides.get(attack.side)
        title = f"{number}. {capital(side) + ' attacks' if side else 'An attack'}"
        title += (
            f" {attack.place}" if side and attack.place else f" on {attack.place}" if attack.place else ""
        )
        wasted = attack.wasted_points
        waste = f"It had {counted(wasted, 'point')} more than its column needed." if wasted else None
        if not better:
            rest = "No unit could have been spared, and no free one would have given a better column."
            if not attack.is_on_map:
                rest = "None of the units that were entered could have been spared."
            aside = f"{counted(wasted, 'point')} over" if wasted and not attack.is_on_map else "sound"
            said = " ".join(filter(None, [_risk(costly) if costly else None, waste, rest]))
            return fold(title, p[said], aside="costly" if costly else aside)
        loans = (
            f"{capital(_named(loan.units))} would have given attack {loan.taker + 1} a better column."
            for loan in better.lent
        )
        sentences = [None if better.has_better_column else waste, _difference(better), *loans, attack.assumes]
        return fold(
            title,
            p[" ".join(filter(None, sentences))],
            _side_by_side(better),
            aside=f"{better.instead.column}, not {better.as_made.column}"
            if better.has_better_column
            else f"{counted(len(better.left_out), 'unit')} to spare",
        )


def _risk(made: Prospect) -> str:
    return (
        f"On average it loses {float(made.attacker_steps):.2f} steps to the defender's "
        f"{float(made.defender_steps):.2f}, and clears the hex {percent(made.cleared)} of the time."
    )


def _named(fighters: Sequence["Fighter"]) -> str:
    return listed(f"the {each.name}" for each in fighters)


def _difference(better: "Improvement") -> str:
    left_out, column = _named(better.left_out), better.instead.column
    if not better.has_better_column:
        points = counted(sum(each.attack for each in better.left_out), "point")
        return f"It would still have been {column or 'won'} without {left_out}, which spares {points}."
    gain = f"it would have been {column}, not {better.as_made.column}."
    if not better.added:
        return f"Fewer would have done better: without {left_out}, {gain}"
    them = "them" if better.added[1:] else "it"
    loan = better.borrowed
    free = [each for each in better.added if not (loan and each in loan.units)]
    sources = [f"{capital(_named(free))} stood ready."] if free else []
    sources += [f"Attack {loan.giver + 1} did not need {_named(loan.units)}."] if loan else []
    return f"{' '.join(sources)} With {them}{f', and without {left_out}' if left_out else ''}, {gain}"


def _side_by_side(better: "Improvement") -> Node:
    rows = (
        tr[th(scope="row")[title], [td(".figure")[each] for each in cells]] for title, cells in _rows(better)
    )
    head = tr[td, [th(".number", scope="col")[title] for title in ("As made", "Instead")]]
    return table(".plain")[thead[head], tbody[list(rows)]]


def _rows(better: "Improvement") -> Iterator[tuple[str, list[Node]]]:
    both = better.as_made, better.instead
    yield "Column", [each.column or "none" for each in both]
    if known := [each for each in both if isinstance(each, Prospect)]:
        yield "Clears the hex", [_chance(each.cleared) for each in known]
        yield "Defender loses", [_steps(each.defender_steps) for each in known]
        yield "Attacker loses", [_steps(each.attacker_steps) for each in known]
    if better.has_better_column or not known:
        for result in {**both[0].chances, **both[1].chances}:
            yield f"Chance of {result}", [_chance(each.chances.get(result, Fraction())) for each in both]


def _exactly(value: Fraction) -> Node:
    return small[f" ({value})"] if 1 < value.denominator < 10**4 else None


def _chance(chance: Fraction) -> Node:
    return [percent(chance), _exactly(chance)]


def _steps(steps: Fraction) -> Node:
    return [f"{float(steps):.2f}", _exactly(steps)]
