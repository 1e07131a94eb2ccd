"""How far a unit gets along a path, with the working for each hex."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from assistant.core.errors import BadInput, quote
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Flag, Name, Whole
from assistant.core.words import counted, mixed
from assistant.games.added.movement.costs import Entry, MovementClass, class_asked, entering
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedContext
from assistant.wargame.counters.pieces import Allowance
from assistant.wargame.filling import one_of

LONGEST_PATH, MOST_TERRAINS = 500, 20  # the second, in one hex


@dataclass(frozen=True)
class MoveAnswer:
    hexes_entered: int
    spent: Fraction
    left: Fraction
    running_totals: tuple[Fraction, ...]  # after each hex entered
    stopped: str | None  # why the unit can go no further


def has_minimum_move(rules: Rules, allowance: int) -> bool:
    """Whether a unit may enter a first hex that costs more than its allowance. With none, it never moves."""
    return rules.movement.minimum_move and allowance > 0


def allowance_step(rules: Rules, allowance: int, movement_class: str) -> Step:
    as_class = f", at the costs for {movement_class}" if movement_class else ""
    return Step(rules.movement.rule, f"An allowance of {allowance}{as_class}")


def follow(
    rules: Rules, allowance: int, movement_class: str, path: Iterable[tuple[object, Entry]]
) -> Ruling[MoveAnswer]:
    """Takes a unit along a path, in which each hex has a name for the working and what entering it takes."""
    working, rule = Working(steps=[allowance_step(rules, allowance, movement_class)]), rules.movement.rule
    totals: list[Fraction] = []
    spent, end = Fraction(0), None
    for name, entry in path:
        if entry.bar:
            end = entry.bar
        elif entry.points <= allowance - spent:
            spent += working.add(entry.parts[0].rule, f"Hex {name}: {entry}", entry.points)
            totals.append(spent)
            end = entry.stop
        elif not totals and has_minimum_move(rules, allowance):
            text = f"Hex {name}: {entry}, for which it spends all its {allowance}"
            spent += working.add(entry.parts[0].rule, text, Fraction(allowance))
            totals.append(spent)
            end = Step(rule, "is entered by the minimum move of one hex, which ends the move")
        else:
            end = Step(rule, f"costs {mixed(entry.points)}, with {mixed(allowance - spent)} left")
        if end:
            working.say(end.rule, f"Hex {name} {end.text}")
            break
    stopped = working.steps[-1].text if end else None
    answer = MoveAnswer(len(totals), spent, allowance - spent, tuple(totals), stopped)
    return working.ruling(
        answer, f"{counted(len(totals), 'hex', 'hexes')} for {mixed(spent)} of {allowance} MP"
    )


class Move(Question):
    """How far along a path a unit gets, and what it spends."""

    name = "move"

    allowance: Allowance = fact("Allowance", "The unit's movement allowance, in movement points.")
    path: tuple[Annotated[tuple[Name, ...], Field(max_length=MOST_TERRAINS)], ...] = fact(
        "Path",
        "For each hex to enter, the names of its terrain, with any road or hexside on the way in.",
        max_length=LONGEST_PATH,
    )
    movement_class: MovementClass = None
    zones: tuple[Whole, ...] = fact(
        "Enemy zones",
        "The hexes of the path that are in an enemy zone of control, counting from 1.",
        (),
        max_length=LONGEST_PATH,
    )
    starts_in_zone: Flag = fact("Starts in a zone", "The unit starts in an enemy zone of control.", False)

    def ask(self, context: AddedContext) -> Ruling[MoveAnswer]:
        rules = context.options.rules
        movement_class = class_asked(rules, self.movement_class)
        self._check_zones(rules)
        path, from_zone = [], self.starts_in_zone
        for count, given in enumerate(self.path, 1):
            names = tuple(_terrain(rules, name, f"path[{count - 1}][{at}]") for at, name in enumerate(given))
            kept_out = any(rules.terrain[name].no_zones and not rules.terrain[name].hexside for name in names)
            in_zone = count in self.zones and not kept_out
            path.append((count, entering(rules, movement_class, names, from_zone, in_zone)))
            from_zone = in_zone
        return follow(rules, self.allowance, movement_class, path)

    def _check_zones(self, rules: Rules) -> None:
        if rules.zones.kind == "none" and (self.zones or self.starts_in_zone):
            raise BadInput(
                "zones" if self.zones else "starts_in_zone", f"{rules.title} has no zones of control"
            )
        for at, count in enumerate(self.zones):
            if not 1 <= count <= len(self.path):
                length = counted(len(self.path), "hex", "hexes")
                raise BadInput(f"zones[{at}]", f"there is no hex {quote(count)} in a path of {length}")


def _terrain(rules: Rules, name: str, field: str) -> str:
    if not rules.terrain:
        raise BadInput(field, f"{rules.title} has no terrain, so give each hex as []")
    return name if name in rules.terrain else str(one_of(rules.terrain, name, field))
