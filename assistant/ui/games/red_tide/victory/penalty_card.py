"""A penalty that is owed: it comes up as it falls due, and stays under Turn until it is carried out."""

from htpy import Node, b, p, small

from assistant.games.red_tide.victory import penalties
from assistant.games.red_tide.victory.events import FactoryValued
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS, FactoryLookup
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, sheet, submit
from assistant.ui.games.red_tide.counters import piece_picture
from assistant.ui.games.red_tide.part import RedTidePart


class PenaltyCard(RedTidePart):
    name = "penalty"

    # The penalties that do not come up unasked: those due when the game was opened, and those closed since.
    _put_off = per_board[list[str]](lambda card: card.state.penalties_due)

    @action
    def open(self) -> None:
        self._put_off = []

    @action
    def close(self) -> None:
        self._put_off = self.state.penalties_due

    @action
    def pay(self, penalty: str, id: int | None, owed: int) -> None:
        """Carries out the penalty, if the game still has the `owed` penalties that the screen showed."""
        if owed != len(self.state.penalties_due):
            return
        piece = next((each for each in penalties.candidates(self.state, penalty) if each.id == id), None)
        self.open_game.record(penalties.paid(self.state, self.context, penalty, piece))

    @action
    def value(self, letter: str) -> None:
        points = FactoryLookup(letter=letter).ask(self.context).answer.points
        with self.open_game.one_action():
            if points is None:
                points = self.typed_number("points")
                typed = {(letter, "Points"): str(points), (letter, "Penalty"): self.typed("penalty")}
                if not self.state.practice:
                    self.user_data.charts.enter(
                        WEST_MUNITIONS, {cell: text for cell, text in typed.items() if text}
                    )
            self.open_game.record(FactoryValued.parse({"letter": letter, "points": points}))
        self.fill("points")
        self.fill("penalty")

    def button(self) -> Node:
        if self.is_watching or not self.state.penalties_due:
            return None
        return button("Carry out the penalties", do(self.open), style="primary wide")

    def overlay(self) -> Node:
        due = self.state.penalties_due
        self._put_off = [each for each in due if each in self._put_off or self.is_watching]
        if (
            len(due) == len(self._put_off)
            or self.open_game.past
            or self.open_game.history[-1].event.unfinished
        ):
            return None
        penalty = due[-1]
        rule, text = penalties.wording(penalty, self.context)
        lacks_points = self.state.factories.get(penalty, 0) is None
        return sheet(
            f"A penalty ({rule})",
            do(self.close),
            p[b[text]],
            self._points(penalty) if lacks_points else self._ways(penalty),
        )

    def _points(self, letter: str) -> Node:
        known = FactoryLookup(letter=letter).ask(self.context).answer.points
        if known is not None:
            return button(f"Score its {known} points", do(self.value, letter), style="primary")
        return self.form(
            "points",
            do(self.value, letter),
            self.field("points", "Its points, or 0", digits=True, focus=True),
            self.field("penalty", "Its penalty", hint="optional"),
            small(".hint")["Read them off the munitions chart on the map. They are asked for only once."],
            submit("Keep them", "primary wide"),
        )

    def _ways(self, penalty: str) -> Node:
        pieces, owed = penalties.candidates(self.state, penalty), len(self.state.penalties_due)
        done = button(
            "Done, or it cannot be", do(self.pay, penalty, None, owed), style="" if pieces else "primary"
        )
        if penalty != penalties.DELAY_FACTORY:
            buttons = [
                button(
                    [piece_picture(each), str(each)],
                    do(self.pay, penalty, each.id, owed),
                    style="wide choice",
                )
                for each in pieces
            ]
            return [buttons, done]
        from assistant.ui.games.red_tide.turn.turn_view import RedTideTurn  # it imports this module

        return [self.page.part(RedTideTurn).delay.asking(), done]
