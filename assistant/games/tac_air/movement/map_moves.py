"""A counter's move on the map: where it can go, what speaks against a move, and the event for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex, LetteredHex
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import capital, counted, listed
from assistant.games.tac_air import printed
from assistant.games.tac_air.counters import Position, UnitInPlay
from assistant.games.tac_air.movement.costs import MOST_EXTRA
from assistant.games.tac_air.movement.on_the_map import ZONES, AreaAnswer, Reach, Ways
from assistant.games.tac_air.movement.paths import LONGEST_PATH
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.checklist import set_up_of
from assistant.games.tac_air.setting_up.obstacles import with_obstacles
from assistant.games.tac_air.setting_up.places import ANYWHERE, hexes_of
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.preparation import check_question
from assistant.games.tac_air.turn.sequence import activity
from assistant.games.tac_air.units import DESTROYED
from assistant.games.tac_air.victory.goals import GOALS, is_edge
from assistant.games.tac_air.victory.points import MOST_COUNT
from assistant.games.tac_air.victory.scenarios import Count
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import told
from assistant.wargame.pact_and_nato import SIDES

EXIT_COST = 1


class Manner(Value):
    """What the player chooses about a move."""

    flips_after: Flag = False
    strategic: Flag = False
    extra_points: Annotated[Whole, Field(ge=0, le=MOST_EXTRA)] = 0


def reach_question(unit: UnitInPlay, state: State, context: Context, manner: Manner) -> Reach:
    """Returns the Reach calculator's question for a unit on the map."""
    position, counter, advanced = state.position, unit.counter, context.options.advanced
    if not unit.hex:
        raise BadInput("", f"{counter.name} is not on the map")
    if not (movement := unit.moves_as):
        raise BadInput("", f"the movement type of {counter.name} has not been entered (6.3.1)")
    engineers = (
        each for each in position.units.values() if (each.kind, each.side) == ("engineer", unit.side)
    )
    on_foot = movement == "leg"
    return Reach.parse(
        {
            **dict(manner),
            "from": unit.hex,
            "enemies": position.enemies_of(unit.side, with_zone=True),
            "enemies_without_zone": position.enemies_of(unit.side, with_zone=False),
            "engineers": hexes_under(engineers) if advanced else (),
            "enters": unit.entered_on == state.turn != unit.moved_on,
            "movement": movement,
            "disruption": unit.disruption,
            "flips_first": unit.non_moving and not on_foot,
            "flips_after": (manner.flips_after or counter.pink or counter.is_airmobile) and not on_foot,
            "artillery_or_air_defense": counter.reloads,
            "engineer": advanced and unit.kind == "engineer",
            "night": state.sky.night,
            "fog": state.sky.fog,
        }
    )


def crowding(unit: UnitInPlay, hex: Hex, position: Position) -> Iterator[Step]:
    """Yields the rule against a unit's stopping in this hex, if another unit is there."""
    if others := [each for each in position.stack(hex) if each.id != unit.id]:
        is_enemy = others[0].side != unit.side
        rule, text = (
            ("4.3.1", "no unit enters an enemy's hex") if is_enemy else ("4.3", "a hex holds one unit")
        )
        yield Step(rule, f"{hex} is taken by {listed(each.counter.name for each in others)}, and {text}")


class UnitMoved(Event):
    """A unit's move for the turn, which may end off the map, or its step after a combat."""

    kind = "unit-move"

    unit: Whole
    path: tuple[LetteredHex, ...] = Field((), max_length=LONGEST_PATH)  # the hexes entered, if they are known
    non_moving: Flag | None = None  # its side up afterward, or None if that stays as it is
    disruption_taken: Annotated[Whole, Field(ge=0, le=MOST_EXTRA)] = 0  # for extra points (19.2)
    exits: Flag = False
    scores: Flag = False  # whether it gains the scenario's goal
    after_combat: Flag = False  # a retreat or an advance, which does not use up its move
    # These go into the outcome, and are not stored twice.
    remarks: tuple[Line, ...] = Field((), exclude=True)

    def outcome(self, state: State, context: Context) -> Outcome:
        unit = state.position.unit(self.unit)
        if not unit.is_in_play:
            raise BadInput("unit", f"{unit} is not in play")
        if self.scores and unit.has_scored:
            raise BadInput("unit", f"{unit} has already scored ({state.scenario.rule})")
        if self.scores and f"{unit.side}_goals" not in state.scenario.counts:
            raise BadInput("scores", f"this scenario has no goal for {SIDES[unit.side]}")
        for hex in self.path:
            context.board.grid.check(hex, "path")
        if self.path and self.path[-1] in state.position.enemy_hexes(unit.side):
            raise BadInput("hex", f"{self.path[-1]} holds an enemy unit (4.3.1)")
        name, last = unit.counter.name, self.path[-1] if self.path else unit.hex
        steps = [Step("6.1", f"{name} moves to {last}")] * bool(self.path)
        if self.exits:
            steps = [Step("4.7.2", f"{name} leaves the map" + (f" at {last}" if last else ""))]
        elif self.non_moving not in (None, unit.non_moving):
            steps.append(Step("6.4.4", f"{name} flips to its {'non-' * bool(self.non_moving)}moving side"))
        if self.disruption_taken:
            levels = counted(self.disruption_taken, "disruption level")
            steps.append(Step("19.2", f"The extra points cost it {levels}"))
        if self.scores:
            steps.append(Step(state.scenario.rule, f"{name} scores 1 point for {SIDES[unit.side]}"))
        if not steps:
            raise BadInput("path", "a move needs a hex, an exit or a flip")
        return Outcome(headline=steps[0].text, lines=(*told(steps), *self.remarks))

    def fold(self, state: State) -> State:
        if not (unit := state.position.units.get(self.unit)):
            return state
        if self.scores:
            count: Count = "pact_goals" if unit.side == "pact" else "nato_goals"
            state = state.but(counts={**state.counts, count: min(MOST_COUNT, state.counts.get(count, 0) + 1)})
            unit = unit.but(has_scored=True)
        if self.path:
            state = state.with_town_entered(unit.side, self.path)
            levels = min(DESTROYED - 1, unit.disruption + self.disruption_taken)
            moved_on = unit.moved_on if self.after_combat else state.turn
            unit = unit.but(hex=self.path[-1], moved_on=moved_on, disruption=levels)
        if self.non_moving is not None:
            unit = unit.but(degraded=self.non_moving)
        return with_pieces(state, [unit.but(hex=None, on_roster=False, exited=True) if self.exits else unit])


@dataclass(frozen=True)
class Prospect:
    """Where one unit can go from its hex, and what speaks against its moving at all."""

    unit: UnitInPlay
    state: State
    context: Context
    ruling: Ruling[Any]
    objections: tuple[Step, ...]
    question: Reach | None = None  # None if the rules let it go nowhere
    ways: Ways | None = None

    @classmethod
    def of(cls, unit: UnitInPlay, state: State, context: Context, manner: Manner = Manner()) -> "Prospect":  # noqa: B008
        context = with_obstacles(context, state, unit.side)
        working, objections = Working(), tuple(_objections(unit, state, context, manner))
        try:
            question = reach_question(unit, state, context, manner)
            ways = question.search(context, working)
        except BadInput as error:
            text, _, rule = error.problem.removesuffix(")").partition(" (")
            ruling = Working().ruling(AreaAnswer({}, ()), "It has no move to shade")
            return cls(unit, state, context, ruling, (*objections, Step(rule or "6.1", capital(text))))
        return cls(unit, state, context, question.ruling_on(ways, working), objections, question, ways)

    @property
    def stops(self) -> dict[Hex, Fraction]:
        """The hexes where it may end its move, each with its cost."""
        taken, costs = self.state.position.stacks, self.ways.costs if self.ways else {}
        return {hex: cost for hex, cost in costs.items() if hex not in taken and self._is_in_play(hex)}

    def _is_in_play(self, hex: Hex) -> bool:
        section = None if self.state.practice else set_up_of(self.state).section
        return not section or hexes_of(ANYWHERE, self.context.board, section).allows(hex)

    def path(self, target: Hex) -> list[Hex]:
        """The hexes entered on the cheapest way to the target, or none if it is out of reach."""
        return self.ways.path(target) if self.ways else []

    def against(self, target: Hex, exits: bool = False) -> list[Step]:
        """The rules that a move to the target would break. To leave from its own hex, give that."""
        steps = [*self.objections, *(() if exits else crowding(self.unit, target, self.state.position))]
        if not self._is_in_play(target):
            steps.append(Step("25.2", f"{target} is on the section of the map that this scenario leaves out"))
        if exits and not is_edge(self.context.board, target):
            steps.append(Step("4.7.2", "A unit leaves only from a hex on the map's edge"))
        if not self.ways or target in self.state.position.enemy_hexes(self.unit.side):
            return steps
        if target != self.unit.hex and target not in self.ways.costs:
            steps.append(
                Step("6.4", f"{target} is beyond its reach, on the terrain and costs that are entered")
            )
        elif exits and self._spent(target, exits) > self.ways.allowance:
            steps.append(Step("4.7.2", "It has no movement point left to leave the map"))
        elif exits and target != self.unit.hex and self.unit.counter.reloads and self._in_a_zone(target):
            steps.append(Step("6.5.4", "Guns and air defence flip as they enter a zone"))
        return steps

    def _in_a_zone(self, hex: Hex) -> bool:
        return hex in ZONES.around(self.context.board, self.state.position.enemies_of(self.unit.side, True))

    def _spent(self, target: Hex, exits: bool) -> Fraction:
        assert self.ways
        if not exits:
            return self.ways.costs[target]
        return self.ways.arriving(target) + EXIT_COST + printed.ZONE(self.context) * self._in_a_zone(target)

    def move(self, target: Hex, exits: bool = False) -> UnitMoved:
        """The event for a move to the target. The rules that it breaks are logged as overruled."""
        unit, question, path = self.unit, self.question, self.path(target)
        remarks = [Step(each.rule, f"Overruled: {each.text}") for each in self.against(target, exits)]
        non_moving, taken = None, 0
        if question and question.movement != "leg":
            halts = unit.counter.reloads and (question.strategic or self._in_a_zone(target))
            non_moving = halts or (question.flips_after and not question.strategic)
        if question and (path[1:] or (path and exits)):
            taken = question.extra_used(self.context, self._spent(target, exits))
        path = path or [target] * (target != unit.hex)
        scenario, goal, scores = self.state.scenario, GOALS.get(self.state.scenario.number), None
        if goal and any(
            goal.is_at(hex, scenario, self.context.board)
            for hex in (path if goal.way == "through" else [target] * exits)
        ):
            scores = goal.is_open_to(unit)
            if scores is None:
                text = "Its kind or nation is not entered. If it scores, count it in the Score view"
                remarks.append(Step(scenario.rule, text))
        return UnitMoved(
            unit=unit.id,
            path=tuple(path),
            non_moving=non_moving,
            disruption_taken=taken,
            exits=exits,
            scores=bool(scores),
            remarks=told(remarks),
        )


def _objections(unit: UnitInPlay, state: State, context: Context, manner: Manner) -> Iterator[Step]:
    if activity(state.step) != "maneuver" or state.phasing != unit.side:
        yield Step("6.2", f"This is not {SIDES[unit.side]}'s Maneuver Phase")
    if manner.strategic and state.bars_strategic_movement:
        yield Step("26.3", "This scenario allows no strategic movement yet")
    if unit.moved_on == state.turn:
        yield Step("6.2.2", "It has already moved this turn")
    if unit.worked_on == state.turn:
        yield Step("18.1", "Its task takes the whole of this turn's Maneuver Phase")
    if unit.non_moving and unit.moves_as != "leg":
        if unit.counter.reloads:
            yield Step("6.2.1", "It stays on its non-moving side until it reloads")
        elif (ruling := check_question(unit, state, context).ask(context)).answer.side == "non_moving":
            yield Step(ruling.steps[0].rule, f"{ruling.steps[0].text}, so it stays on its non-moving side")
