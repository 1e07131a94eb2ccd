"""The events that start an added game and change its rules."""

from dataclasses import replace

from assistant.core.errors import BadInput
from assistant.core.values import Flag
from assistant.games.added.board import board_of
from assistant.games.added.rules import Counter, ListedUnit, Rules
from assistant.games.added.state import AddedContext, AddedUnit, RulesInForce, State, steps_of
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.counters.pieces import Position
from assistant.wargame.game import Outcome
from assistant.wargame.turn import OptionsEvent, Started


def _unit(id: int, listed: ListedUnit, rules: Rules) -> AddedUnit:
    printed = {name: value for name, value in listed if name in Counter.model_fields}
    printed["one_strength"] = rules.counters.faces == "strength-movement"
    if listed.turn:
        return AddedUnit(id, Counter(**printed), None, enters=(listed.turn, listed.hex))
    return AddedUnit(id, Counter(**printed), listed.hex)


class Begun(Started):
    """The start of a game, with its rules."""

    options: RulesInForce
    set_up: Flag = True  # whether the counters that the rules list join the game
    practice: Flag = False  # whether it is played on the screen, with nothing of the owner's copy

    def fold(self, state: State) -> State:
        state = replace(state, options=self.options, practice=self.practice, position=Position(), taken={})
        turn, step, _ = state.sequence.start_of(1, self.options)
        listed = state.rules.units if self.set_up else ()
        return with_pieces(
            state.but(turn=turn, step=step), [_unit(*each, state.rules) for each in enumerate(listed, 1)]
        )


class RulesChanged(OptionsEvent):
    """Play goes on under other rules. All that is logged stays as it is."""

    options: RulesInForce

    def outcome(self, state: State, context: AddedContext) -> Outcome:
        if self.options == state.options:
            raise BadInput("", "the game is played by these rules already")
        if (self.options.rules.id, self.options.rules.sides) != (state.rules.id, state.rules.sides):
            raise BadInput("", "a game in progress cannot change its sides")
        self._check_units(state)
        return Outcome(headline="Play goes on under the changed rules")

    def _check_units(self, state: State) -> None:
        """Raises `BadInput` if a unit would lose its movement class or its hex."""
        rules = self.options.rules
        lost, grid = set(state.rules.movement.classes) - set(rules.movement.classes), board_of(rules).grid
        for unit in state.position.units.values():
            if unit.counter.movement_class in lost:
                problem = f"is of the class {unit.counter.movement_class}"
            elif unit.hex and unit.hex not in grid and grid != board_of(state.rules).grid:
                problem = f"stands in {unit.hex}"
            else:
                continue
            raise BadInput(
                "",
                f"in the open game, {unit.counter.name} {problem}, which the changed rules do not have. "
                "They can serve a new game, once this one is closed",
            )

    def fold(self, state: State) -> State:
        """The game stays in its step, even if that is moved or renamed, or else goes to the turn's first.

        A place that is only renamed stays with the side that took it.
        """
        after = state.but(options=self.options)
        sequence, title = after.sequence, state.this_step.title
        same = [id for id, each in sequence.by_id.items() if each.title == title]
        if not same and len(steps_of(after.rules)) == len(steps_of(state.rules)):
            same = [state.step]
        turn = min(state.turn, sequence.last_turn(after))
        step = (
            state.step if state.step in same else next(iter(same), sequence.start_of(turn, self.options).step)
        )
        old, new = state.rules.victory.places, after.rules.victory.places
        renamed = {
            one.name: other.name
            for one, other in zip(old, new, strict=False)
            if one.but(name=other.name) == other
            and one.name not in [each.name for each in new]
            and other.name not in [each.name for each in old]
        }
        taken = {renamed.get(name, name): side for name, side in state.taken.items()}
        return after.but(turn=turn, step=step, taken=taken)
