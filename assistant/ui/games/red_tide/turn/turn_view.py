"""The Turn view: the ten steps, and what is due in this one."""

from collections.abc import Iterator

from htpy import Node, b, div, h3, small

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.games.red_tide import from_state
from assistant.games.red_tide.sides import SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.due import TurnAnswer
from assistant.games.red_tide.turn.events import ENDINGS, Ended, StepReached, needs_victory_roll
from assistant.games.red_tide.turn.reminders import reminders
from assistant.games.red_tide.turn.sequence import (
    LAST_STEP,
    NATO_CHOOSES,
    NatoOrder,
    phase,
    step_name,
)
from assistant.games.red_tide.variants import VARIANTS, is_south_alone
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, cited, columns, dice_buttons, group, reasons, verdict
from assistant.ui.framework.tabs import AIR, COMBAT, MOVE, SCORE, TURN
from assistant.ui.games.red_tide.part import RedTideView
from assistant.ui.games.red_tide.tabs import CIVILIANS, NUCLEAR
from assistant.ui.games.red_tide.turn.arrivals_card import ArrivalsCard
from assistant.ui.games.red_tide.turn.new_game import ORDERS
from assistant.ui.games.red_tide.victory.penalty_card import PenaltyCard
from assistant.ui.games.red_tide.victory.rebuild_card import RebuildCard
from assistant.ui.games.red_tide.victory.victory_roll_card import VictoryRollCard
from assistant.ui.play.part import Page
from assistant.ui.views.sequence import sequence_card, turn_track

_PHASES: dict[Side, str] = {"pact": "Warsaw Pact phase", "nato": "NATO phase"}


class TurnView(RedTideView):
    tab = TURN

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._penalties, self._rebuilds, self._victory_roll = (
            page.part(PenaltyCard),
            page.part(RebuildCard),
            page.part(VictoryRollCard),
        )
        self._arrivals = ArrivalsCard(page)

    @property
    def _awaits_victory_roll(self) -> bool:
        state = self.state
        return (
            needs_victory_roll(state)
            and (state.turn, state.step) == (state.options.last_turn, LAST_STEP)
            and not state.over
        )

    @action
    def roll_for_victory(self, face: int | None) -> None:
        self.open_game.record(Ended(roll=D6.or_rolled(face)))

    @action
    def next(self, turn: int, step: int) -> None:
        if (turn, step) != (self.state.turn, self.state.step):
            return  # another page has moved on from the step that this one showed
        self._check_threshold()
        answer = from_state.this_step(self.state, self.context).ask(self.context).answer
        if answer.next_turn and answer.next_step:
            self.go(answer.next_turn, answer.next_step)
        elif self._awaits_victory_roll:
            self.show(self.tab)
        elif not self.state.over:
            self.open_game.record(Ended())

    def _check_threshold(self) -> None:
        for side, arsenal in self.state.arsenals.items():
            if arsenal.threshold_due:
                self.show(NUCLEAR)
                raise BadInput("", f"first {SIDE_NAMES[side]} rolls for the nuclear threshold (16.0)")

    @action
    def go(self, turn: int, step: int) -> None:
        state = self.state
        if (turn, step) == (state.turn, state.step) and not state.over:
            return
        self._check_threshold()
        order = state.nato_order if turn == state.turn and step >= NATO_CHOOSES else None
        order = "by_unit" if is_south_alone(self.context) else order
        # Step 8 has no meaning until NATO has chosen, so a jump to it stops at the choice.
        self._reach(turn, NATO_CHOOSES if step == NATO_CHOOSES + 1 and not order else step, order)

    @action
    def choose_order(self, order: NatoOrder) -> None:
        self._reach(self.state.turn, self.state.step, order)

    def _reach(self, turn: int, step: int, order: NatoOrder | None) -> None:
        had_game = self.open_game.saved
        self.open_game.record(StepReached.parse({"turn": turn, "step": step, "nato_order": order}))
        if had_game:
            self.notices.message = None  # the step is on the screen already

    def render(self) -> Node:
        state = self.state
        ruling = from_state.this_step(state, self.context).ask(self.context)
        if state.over:
            ending = from_state.winner(state, self.context)
            title = self.ending()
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
            columns(
                [self._last_roll(), self._due(ruling), self._arrivals.render(), self._rebuilds.render()],
                self._steps(),
                self._track(),
            ),
        ]

    def ending(self) -> str:
        return f"The game is over: {ENDINGS[from_state.winner(self.state, self.context).answer]}"

    def _last_roll(self) -> Node:
        buttons = dice_buttons("Victory roll", D6, lambda face: do(self.roll_for_victory, face))
        return (
            [
                div(data_key="last roll", data_reveal=True)[card("Tap the Pact's victory roll", buttons)],
                self._victory_roll.chances(),
            ]
            if self._awaits_victory_roll
            else None
        )

    def onward(self) -> Node:
        """The key to the next step, once NATO has made any choice that is due."""
        state = self.state
        answer = from_state.this_step(state, self.context).ask(self.context).answer
        text = "Next step" if state.step < LAST_STEP else "Next turn" if answer.next_turn else "End the game"
        waits = (
            self.doing == "choice"
            or state.over
            or (self._awaits_victory_roll and self.page.view == self.name)
        )
        return None if waits else button(text, do(self.next, state.turn, state.step), style="primary")

    def orders(self) -> Node:
        buttons = (
            button(text, do(self.choose_order, order), style="nato", on=order == self.state.nato_order)
            for order, text in ORDERS.items()
        )
        return (
            group("NATO's order", buttons, style="row switch")
            if self.state.step == NATO_CHOOSES and not is_south_alone(self.context)
            else None
        )

    def _due(self, ruling: Ruling[TurnAnswer]) -> Node:
        state, answer = self.state, ruling.answer
        buttons = [button(text, tap) for text, tap in self._help()]
        return card(
            "Due now",
            self.orders(),
            cited(answer.due, "orders"),
            (
                self._elsewhere(board, answer)
                for board in self.context.boards
                if board != self.context.board.id
            ),
            cited(ruling.notes, "notes"),
            cited(reminders(state, self.context), "warnings"),
            self._penalties.button(),
            group("Help", buttons) if buttons else None,
        )

    @action
    def drop(self) -> None:
        from assistant.ui.games.red_tide.air.air_view import AirView  # loaded only when needed

        self.page.part(AirView).drop_at(None)

    def _help(self) -> Iterator[tuple[str, Action]]:
        """The way to each view that this step needs."""
        doing, has_west = self.doing, not is_south_alone(self.context)
        if self.flight.exodus == "due":
            yield "Place the exodus", CIVILIANS.link
            return
        if doing == "strike":
            yield "Fly a strike", AIR.link
            if has_west:
                yield "Nuclear weapons", NUCLEAR.link
        if doing in ("movement", "either"):
            yield "Cost a move", MOVE.link
        if doing == "movement":
            yield "Take a city", SCORE.link
            if has_west:
                yield "Airborne drop", do(self.drop)
        if doing in ("combat", "either"):
            yield "Resolve an attack", COMBAT.link
        if doing in ("placement", "flight"):
            yield (
                "Find the cities" if doing == "placement" else "Move the markers",
                CIVILIANS.link,
            )
        if doing == "recovery" and self.state.position.aircraft:
            yield "Return air units", AIR.link

    def _elsewhere(self, board: str, here: TurnAnswer) -> Node:
        context, said = self.context.on(board), {step.text for step in here.due}
        due = [
            step
            for step in from_state.this_step(self.state, context).ask(context).answer.due
            if step.text not in said
        ]
        return [h3[f"On {VARIANTS[board].name}'s map"], cited(due, "orders")] if due else None

    def _steps(self) -> Node:
        state, steps = self.state, range(1, LAST_STEP + 1)
        return sequence_card(
            [(step_name(step, state.nato_order), phase(step)) for step in steps],
            LAST_STEP + 1 if state.over else state.step,
            lambda step: do(self.go, state.turn, step),
            {min(step for step in steps if phase(step) == side): title for side, title in _PHASES.items()},
        )

    def _track(self) -> Node:
        turns: dict[int, Node] = {turn: turn for turn in range(1, self.state.options.last_turn + 1)}
        return turn_track(turns, self.state.turn, lambda turn: do(self.go, turn, 1))
