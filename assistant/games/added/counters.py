"""The counters of an added game: the events that bring them in and move them, and their spreadsheet."""

from functools import lru_cache

from pydantic import Field

from assistant.core.ruling import Step
from assistant.core.values import Value
from assistant.core.words import capital
from assistant.games.added.rules import OPEN_ENDED, Counter, Rules
from assistant.games.added.state import AddedContext, AddedUnit, State, steps_of
from assistant.wargame.counters import piece_events
from assistant.wargame.counters.counter_list import CounterList, CounterRow
from assistant.wargame.counters.pieces import MOST_ALLOWANCE, MOST_COUNTERS, Face

_FIGURES = dict.fromkeys(("attack", "defense", "movement"), MOST_ALLOWANCE)


class Arrival(piece_events.Arrival):
    counter: Counter

    def as_unit(self, id: int) -> AddedUnit:
        turn = self.counter.turn
        return AddedUnit(id, self.counter, self.hex, enters=(turn, self.counter.hex) if turn else None)


class UnitsAdded(piece_events.UnitsAdded):
    arrivals: tuple[Arrival, ...] = Field(min_length=1, max_length=MOST_COUNTERS)


class UnitChanged(piece_events.UnitChanged):
    words = piece_events.UnitChanged.words | {"degraded": "loses a step"}


COUNTER_EVENTS = (UnitsAdded, piece_events.UnitsMoved, piece_events.UnitsRostered, UnitChanged)


def arriving(state: State) -> list[AddedUnit]:
    """Returns the reinforcements that may enter now, in a step of movement that is their side's or nobody's.

    If the turn has no step of movement for a side, its reinforcements are due in every step.
    """

    def is_now(side: str) -> bool:
        steps = [
            each for each in steps_of(state.rules) if each.does == "movement" and each.side in (side, None)
        ]
        return not steps or state.this_step in steps

    waiting = state.position.waiting
    return [unit for unit in waiting if unit.enters and unit.enters[0] <= state.turn and is_now(unit.side)]


def reinforcements_due(state: State, context: AddedContext) -> list[Step]:
    rule = state.this_step.rule or state.rules.turn.rule
    return [
        Step(rule, f"{capital(unit.side)} brings on {unit}" + (f" at {hex}" if hex else ""))
        for unit in arriving(state)
        for hex in [unit.enters and unit.enters[1]]
    ]


def _face(figures: dict[str, int]) -> Face:
    *strengths, movement = figures.values()
    return Face(attack=strengths[0], defense=strengths[-1], movement=movement)


def _read(row: CounterRow, rules: Rules) -> Counter | None:
    for column in ("name", "side", "front"):
        if row.is_blank(column):
            row.blame(column, f"a counter needs its {column}")
    classes = rules.movement.classes
    front, back = (row.figures(column, _FIGURES, least=2) for column in ("front", "back"))
    given = {
        "name": row.name("name"),
        "side": row.term("side", rules.sides, {}),
        "movement_class": row.term("class", classes, {}) if classes else None,
        "hex": row.hex("hex"),
        "turn": row.number("turn", rules.turn.turns or OPEN_ENDED, least=1),
    }
    if not (front and row.is_sound):
        return None
    one_strength = all(len(each) == 2 for each in (front, back) if each)
    return Counter.parse(
        given | {"front": _face(front), "back": back and _face(back), "one_strength": one_strength}
    )


def _cells(counter: Value, dash: str) -> dict[str, str]:
    assert isinstance(counter, Counter)
    return {
        "name": counter.name,
        "side": counter.side,
        "front": counter.figures(counter.front).replace("-", dash),
        "back": counter.figures(counter.back).replace("-", dash) if counter.back else "",
        "class": counter.movement_class or "",
        "hex": counter.hex or "",
        "turn": str(counter.turn or ""),
    }


@lru_cache(maxsize=32)
def counter_list_of(rules: Rules) -> CounterList:
    """Returns the columns of the owner's list of counters. Their box has the game's id."""
    classes = {"class": rules.movement.classes} if rules.movement.classes else {}
    return CounterList(
        headings={
            "side": "",
            "front": "strength,factors",
            "back": "reduced",
            "class": "movement class,type",
            "turn": "arrives,arrival",
        },
        needed=("side", "front"),
        usual=("name", "side", "front", "back", *classes, "hex", "turn"),
        rare=(),
        describing=("side", "name"),
        correctable=("front", "back", "class", "hex", "turn"),
        hints={
            "front": "attack, defence and movement, such as 4-3-6, or one strength and movement, such as 4-6",
            "back": "its figures after it loses a step, if it has two steps",
            "turn": "when it arrives, if it is a reinforcement",
        },
        read=lambda row: _read(row, rules),
        cells=_cells,
        boxes=lambda board: {rules.id: Counter},
        most=MOST_COUNTERS,
        choices={"side": rules.sides, **classes},
        by_colour="side",
    )
