"""The events that start an added game and change its rules."""

from dataclasses import replace

from assistant.core.errors import BadInput
from assistant.core.values import Flag
from assistant.games.added.rules import Counter, ListedUnit, Rules
from assistant.games.added.state import AddedContext, AddedUnit, RulesInForce, State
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
        return Outcome(headline="Play goes on under the changed rules")

    def fold(self, state: State) -> State:
        """The game stays in the step that has the same title, or else goes to the first of its turn."""
        after = state.but(options=self.options)
        sequence, title = after.sequence, state.this_step.title
        same = [id for id, each in sequence.by_id.items() if each.title == title]
        turn = min(state.turn, sequence.last_turn(after))
        step = (
            state.step if state.step in same else next(iter(same), sequence.start_of(turn, self.options).step)
        )
        return after.but(turn=turn, step=step)
