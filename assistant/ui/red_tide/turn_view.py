"""The Turn view: the ten steps, and what is due in this one."""

from htpy import Node, b, h3, p, small, span

from assistant.core.ruling import Ruling
from assistant.games.red_tide.events.course import Ended, StepReached
from assistant.games.red_tide.map_moves import position_reminders
from assistant.games.red_tide.sequence import (
    LAST_STEP,
    NATO_CHOOSES,
    Activity,
    NatoOrder,
    TurnAnswer,
    phase,
    step_name,
)
from assistant.games.red_tide.sides import Side
from assistant.games.red_tide.state import State
from assistant.ui.parts import card, cited, columns, group, key, reasons, verdict
from assistant.ui.red_tide.new_game import ORDERS
from assistant.ui.view import View, action, do

_PHASES: dict[Side, str] = {"pact": "Warsaw Pact phase", "nato": "NATO phase"}
_HELP: dict[Activity, tuple[str, str]] = {
    "movement": ("move", "Cost a move"),
    "combat": ("combat", "Resolve an attack"),
    "placement": ("civilians", "Find the cities"),
    "flight": ("civilians", "Move the markers"),
    "recovery": ("score", "Rebuild units"),
}


class TurnView(View[State]):
    name = "turn"
    title = "Turn"
    icon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3.5 2"

    @action
    def next(self, turn: int, step: int) -> None:
        if (turn, step) != (self.state.turn, self.state.step):
            return  # another page has moved on from the step that this one showed
        answer = self.state.this_step().ask(self.sitting.table).answer
        if answer.next_turn and answer.next_step:
            self.go(answer.next_turn, answer.next_step)
        elif not self.state.over:
            self.sitting.record(Ended())

    @action
    def go(self, turn: int, step: int) -> None:
        state = self.state
        if (turn, step) == (state.turn, state.step) and not state.over:
            return
        order = state.nato_order if turn == state.turn and step >= NATO_CHOOSES else None
        # Step 8 has no meaning until NATO has chosen, so a jump to it stops at the choice.
        self._reach(turn, NATO_CHOOSES if step == NATO_CHOOSES + 1 and not order else step, order)

    @action
    def choose_order(self, order: NatoOrder) -> None:
        self._reach(self.state.turn, self.state.step, order)

    def _reach(self, turn: int, step: int, order: NatoOrder | None) -> None:
        had_game = self.sitting.saved
        self.sitting.record(StepReached.parse({"turn": turn, "step": step, "nato_order": order}))
        if had_game:
            self.sitting.message = None  # the step is on the screen already

    def render(self) -> Node:
        state = self.state
        ruling = state.this_step().ask(self.sitting.table)
        if state.over:
            ending = state.verdict(self.sitting.table)
            title = Ended().outcome(state, self.sitting.table).headline
            return [
                verdict("End", b[title]),
                columns(card("The result", reasons(ending)), self._steps(), self._track()),
            ]
        answer = ruling.answer
        return [
            verdict(
                [small["Turn "], state.turn],
                b[f"{state.step}. {answer.name}"],
                _PHASES[answer.phase],
                style=answer.phase,
                aside=self.onward(),
            ),
            columns(self._due(ruling), self._steps(), self._track()),
        ]

    def onward(self) -> Node:
        """The key to the next step, once NATO has made any choice that is due."""
        state = self.state
        answer = state.this_step().ask(self.sitting.table).answer
        text = "Next step" if state.step < LAST_STEP else "Next turn" if answer.next_turn else "End the game"
        waits = answer.activity == "choice" or state.over
        return None if waits else key(text, do(self.next, state.turn, state.step), style="primary")

    def orders(self) -> Node:
        keys = (
            key(text, do(self.choose_order, order), style="nato", on=order == self.state.nato_order)
            for order, text in ORDERS.items()
        )
        return group("NATO's order", keys, style="row switch") if self.state.step == NATO_CHOOSES else None

    def _due(self, ruling: Ruling[TurnAnswer]) -> Node:
        state, answer = self.state, ruling.answer
        view, text = (
            ("civilians", "Place the exodus")
            if state.exodus == "due"
            else _HELP.get(answer.activity, ("", ""))
        )
        return card(
            "Due now",
            self.orders(),
            cited(answer.due, "orders"),
            cited(ruling.notes, "notes"),
            cited(position_reminders(state, self.sitting.table), "warnings"),
            key(text, do(self.show, view), style="wide") if view else None,
        )

    def _steps(self) -> Node:
        state = self.state

        def row(step: int) -> Node:
            done = state.over or step < state.step
            face = [span(".number")["✓" if done else step], span[step_name(step, state.nato_order)]]
            return key(
                face,
                do(self.go, state.turn, step),
                style=f"step {phase(step)}",
                name=f"Go to step {step}",
                on=step == state.step and not state.over,
            )

        return card(
            "Sequence of play",
            (
                [h3[title], (row(step) for step in range(1, LAST_STEP + 1) if phase(step) == side)]
                for side, title in _PHASES.items()
            ),
            style="sequence",
        )

    def _track(self) -> Node:
        turns = (
            key(turn, do(self.go, turn, 1), name=f"Go to turn {turn}", on=turn == self.state.turn)
            for turn in range(1, self.state.last_turn + 1)
        )
        return card(
            "Turn track",
            group("Turn track", turns, style="track"),
            p(".hint")["Tap a turn or a step to go straight to it."],
        )
