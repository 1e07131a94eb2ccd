"""What the tools that show a computer player's orders share: its situation, and how an order is drawn."""

from htpy import Node, b, p

from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool
from assistant.ui.play.open_game import StateT
from assistant.wargame.opponent.situation import Attack, Move, Order, Situation


class OrderTool(MapTool[StateT]):
    """A tool for a game that has a `situation`."""

    _situation: Situation | None = None

    @property
    def latest(self) -> int:
        """The number of the latest event. A button carries it, so that a stale tap can be told."""
        return self.open_game.history[-1].number

    def situation(self, side: str) -> Situation:
        """Returns the side's view of the game as it stands. It is kept, with its searches, until a change."""
        last, make = self._situation, self.open_game.game.situation
        assert make, "the tool is offered only in a game that the computer can play"
        if not (last and last.state is self.state and last.side == side and last.context == self.context):
            last = self._situation = make(self.state, self.context, side)
        return last


def order_words(order: Order) -> Node:
    """Draws what to do, and the reason for it."""
    return [p(".order", role="status")[b[order.text]], p(".reason")[order.reason]]


def order_marks(order: Order, situation: Situation) -> Marks:
    """Draws a move's path or an attack's hexes, and brings them into view."""
    marks = Marks(path=order.path, rings=dict.fromkeys(order.path[:1], "picked"))
    if isinstance(action := order.action, Attack):
        units = (situation.state.position.unit(id) for id in action.units)
        marks.rings = {unit.hex: "picked" for unit in units if unit.hex}
        marks.focus = action.target
    else:
        marks.focus = action.to if isinstance(action, Move) else next(reversed(order.path), None)
    if marks.focus:
        marks.rings[marks.focus] = "target"
    if order.path:  # look a little way back along it, so that a phone shows both ends of most moves
        distance = situation.grid.distance
        near = (hex for hex in order.path if distance(hex, order.path[-1]) <= 2)
        marks.focus = min(
            near, key=lambda hex: max(distance(hex, order.path[0]), distance(hex, order.path[-1]))
        )
    return marks
