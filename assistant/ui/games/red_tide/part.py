"""What every part of the Red Tide dashboard can ask about the map in view."""

from assistant.games.red_tide.state import CivilianFlight, State
from assistant.games.red_tide.turn.sequence import Activity, activity
from assistant.games.red_tide.variants import Variant, variant_of
from assistant.store.seats import SPECTATOR
from assistant.ui.play.part import Part, View


class RedTidePart(Part[State]):
    """A part that knows which of Red Tide's maps is in view."""

    @property
    def variant(self) -> Variant:
        return variant_of(self.context.board)

    @property
    def doing(self) -> Activity:
        """What the step of the turn is for."""
        return activity(self.state.step, self.state.nato_order)

    @property
    def flight(self) -> CivilianFlight:
        return self.state.flight(self.context.board.id)

    @property
    def last_action(self) -> int:
        """The number of the game's latest event. A tap that must not count twice carries it."""
        return self.open_game.history[-1].number

    @property
    def is_watching(self) -> bool:
        return self.seat.name == SPECTATOR

    @property
    def here(self) -> State:
        """The state, with only this map's pieces."""
        return self.state.on(self.context.board)


class RedTideView(RedTidePart, View[State]):
    """A Red Tide part that fills the page under one tab."""
