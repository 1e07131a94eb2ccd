"""South's variable reinforcements: a roll for each, at the start of its side's movement."""

from htpy import Node, p, small

from assistant.core.dice import D6
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES, phase
from assistant.games.red_tide.turn.variable_arrival import VariableArrival, arrival_rolled, may_roll
from assistant.games.red_tide.variants import SOUTH
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, chance_rows, dice_buttons
from assistant.ui.games.red_tide.part import RedTidePart


class ArrivalsCard(RedTidePart):
    name = "arrivals"

    @action
    def roll(self, id: int | None, face: int | None) -> None:
        piece = self.state.position.pieces.get(id or 0)
        if piece is None or may_roll(piece, self.state.turn):
            self.open_game.record(arrival_rolled(self.state, self.context, piece, D6.or_rolled(face)))

    def render(self) -> Node:
        state, question = self.state, VariableArrival(turn=self.state.turn)
        if (
            SOUTH.board not in state.boards
            or state.turn == 1
            or not (self.doing == "movement" or state.step == NATO_CHOOSES)
        ):
            return None
        waiting = (
            each
            for each in state.position.pieces.values()
            if each.side == phase(state.step) and may_roll(each, state.turn)
        )
        piece = next(waiting, None)
        return card(
            "Variable reinforcements",
            p(".hint")[
                f"Roll for the {piece}."
                if piece
                else "Roll once for each unit marked (?) that has not yet arrived."
            ],
            chance_rows({"It may arrive": question.ask(self.context).answer.chance}),
            dice_buttons(
                "Arrival roll",
                D6,
                lambda face: do(self.roll, piece.id if piece else None, face),
                under=lambda face: small[
                    "arrives" if question.but(roll=face).ask(self.context).answer.arrives else "waits"
                ],
            ),
        )
