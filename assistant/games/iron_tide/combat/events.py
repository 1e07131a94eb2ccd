"""Combats, the air points spent on them, and the chits that leave the cups."""

from collections.abc import Mapping
from operator import not_
from typing import Self

from pydantic import Field

from assistant.core.charts import MissingChart
from assistant.core.dice import TWO_D6
from assistant.core.errors import BadInput, in_field
from assistant.core.ruling import Step
from assistant.core.values import Flag, Name, Whole
from assistant.games.iron_tide.combat.chits import CHITS, MOST_DRAWN, RATINGS, ChitRow
from assistant.games.iron_tide.combat.codes import read_result
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import DieRoll, table_for
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import Mission, State
from assistant.games.iron_tide.turn.events import MISSIONS, with_today
from assistant.games.iron_tide.units import DieFace
from assistant.wargame.attacks import AttackEvent
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line, told


def check_air(state: State, mission: Mission, context: Context) -> None:
    """Raises `BadInput` if the mission is known to have no air point left this turn."""
    if state.air_left(mission, context) == 0:
        raise BadInput(
            "", f"no air point is left for {MISSIONS[mission]} (10.0); the Turn view can correct that"
        )


def _flights(rolls: Mapping[Side, int], state: State, context: Context) -> tuple[Line, ...]:
    """Returns a line of the log for each side's air roll. Raises `BadInput` if a side has no point left."""
    lines = []
    for side, roll in rolls.items():
        check_air(state, side, context)
        lines.append(Line(rule="11.6", text=f"{SIDES.labels[side]} air, roll {roll}: {_fate(roll, context)}"))
    return tuple(lines)


def _fate(roll: int, context: Context) -> str:
    return table_for("air_support", context).result(roll).lower()


def _spending(rolls: Mapping[Side, int], state: State) -> State:
    """Returns the state with an air point spent by each side that rolled."""
    return with_today(state, flown=(*state.today.flown, *rolls)) if rolls else state


def _having_shown(state: State, unit: UnitInPlay, strength: int | None) -> State:
    """Returns the state with the unit in it, and the strength that it showed kept for its next combat."""
    if strength and unit.size == "regiment":
        side_up = "reduced" if unit.reduced else "full"
        state = state.with_chit(unit, state.chit_under(unit).but(**{side_up: strength}))
    elif unit.size == "cadre" and unit.strength is None:
        unit = unit.but(counter=unit.counter.but(cadre_strength=strength))
    return with_pieces(state, [unit])


class Fought(AttackEvent):
    """An attack, with the air points that were spent on it."""

    kind = "combat"

    combat: Combat
    # Each side's air roll, unless that has an `AirFlown` of its own.
    air_rolls: dict[Side, DieFace] = Field(default_factory=dict, exclude_if=not_)
    # The result as the players gave it, in an entry from a release that did not keep it in the table.
    result: Name | None = Field(default=None, exclude_if=not_)
    # The id of each of the combat's attackers and then its defenders, or None for one with no counter.
    units: tuple[Whole | None, ...] = Field(default=(), max_length=200, exclude_if=not_)

    def check_printed_dice(self) -> None:
        if self.combat.roll is not None:
            TWO_D6.check(self.combat.roll, "combat.roll", TWO_D6.name)

    @classmethod
    def openly(cls, combat: Combat, air_rolls: dict[Side, int], result: str | None, **remarks: str) -> Self:
        """Makes the event without the units' steps, which would tell of a hidden chit's back (11.78)."""
        attackers = tuple(tuple(unit.but(steps=None) for unit in stack) for stack in combat.attackers)
        defenders = tuple(unit.but(steps=None) for unit in combat.defenders)
        combat = combat.but(attackers=attackers, defenders=defenders)
        return cls.parse({"combat": combat, "air_rolls": air_rolls, "result": result, **remarks})

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling, roll = self.combat.ask(context), self.combat.roll
        with in_field("result"):
            result = ruling.answer.result or (self.result and read_result(self.result).code)
        headline = f"{SIDES.labels[self.combat.side]} attack at {ruling.answer.odds}"
        headline += (f", roll {roll}" if roll else "") + (f": {result}" if result else "")
        lines = _flights(self.air_rolls, state, context)
        return Outcome(headline=self.with_remarks(headline), lines=(*lines, *told(ruling.steps)))

    def fold(self, state: State) -> State:
        attackers = self.combat.attacking if self.units else []
        for at, (id, fought) in enumerate(
            zip(self.units, (*attackers, *self.combat.defenders), strict=False)
        ):
            if unit := state.position.units.get(id or 0):
                unit = unit.but(has_attacked=True) if at < len(attackers) else unit.but(was_attacked=True)
                state = _having_shown(state, unit, fought.strength)
        return _spending(self.air_rolls, state).but(revealed={})


class AirFlown(Event):
    """The air rolls of an attack that is not resolved yet. `side` is the one that rolled first."""

    kind = "air-support"

    side: Side
    roll: DieFace
    enemy_flies: Flag = Field(default=False, exclude_if=not_)  # whether the other side has committed air too
    enemy_roll: DieFace | None = Field(default=None, exclude_if=not_)

    @property
    def rolls(self) -> dict[Side, int]:
        """The roll of each side that has made one."""
        return {self.side: self.roll} | ({SIDES.enemy[self.side]: self.enemy_roll} if self.enemy_roll else {})

    def outcome(self, state: State, context: Context) -> Outcome:
        steps: list[Step] = []
        for side, roll in self.rolls.items():
            check_air(state, side, context)
            *notes, fate = DieRoll(purpose="air_support", roll=roll).ask(context).steps
            steps += [*notes, Step(fate.rule, f"{SIDES.labels[side]} air. {fate.text}")]
        headline = "; ".join(
            f"{SIDES.labels[side]} air: {_fate(roll, context)}" for side, roll in self.rolls.items()
        )
        return Outcome(headline=headline, lines=told(dict.fromkeys(steps)))

    def fold(self, state: State) -> State:
        return _spending(self.rolls, state)


class ChitMoved(Event):
    """A chit is taken from its cup in the open, or put back."""

    kind = "chit"

    row: ChitRow
    returned: Flag = False

    def outcome(self, state: State, context: Context) -> Outcome:
        chart, row, out = context.chart(CHITS), CHITS.rows[self.row - 1], state.drawn.count(self.row)
        if self.returned and not out:
            raise BadInput("", "every such chit is in its cup already")
        if not (self.returned or chart.text(row, "Copies")):
            raise MissingChart(CHITS)
        if not self.returned and (
            out >= (chart.number(row, "Copies") or 0) or len(state.drawn) >= MOST_DRAWN
        ):
            raise BadInput("", "no such chit is left in the cup (9.0)")
        face = "-".join(chart.text(row, rating) or "?" for rating in RATINGS)
        moves = "goes back to" if self.returned else "leaves"
        named = " ".join(filter(None, [chart.text(row, "Colour"), face]))
        return one_line("9.0", f"A {named} chit {moves} the cup")

    def fold(self, state: State) -> State:
        drawn = list(state.drawn)
        if not self.returned:
            drawn.append(self.row)
        elif self.row in drawn:
            drawn.remove(self.row)
        return state.but(drawn=tuple(drawn[:MOST_DRAWN]))
