"""What Red Tide adds to the Turn view: NATO's order, reminders, arrivals, rebuilds and the victory roll."""

from collections.abc import Iterator

from htpy import Node, h3

from assistant.core.ruling import Step
from assistant.core.words import listed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.due import TurnAnswer
from assistant.games.red_tide.turn.events import ENDINGS, StepReached
from assistant.games.red_tide.turn.reminders import left_undone, reminders
from assistant.games.red_tide.turn.sequence import (
    NATO_CHOOSES,
    NatoOrder,
    phase,
)
from assistant.games.red_tide.variants import VARIANTS, is_south_alone
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, cited, group, reasons
from assistant.ui.framework.tabs import AIR, COMBAT, MOVE, SCORE
from assistant.ui.games.red_tide.part import RedTideView
from assistant.ui.games.red_tide.tabs import CIVILIANS, NUCLEAR
from assistant.ui.games.red_tide.turn.new_game import ORDERS
from assistant.ui.games.red_tide.turn.rolls import ArrivalRoll, DelayRoll, LastRoll
from assistant.ui.games.red_tide.victory.penalty_card import PenaltyCard
from assistant.ui.games.red_tide.victory.rebuild_card import RebuildCard
from assistant.ui.games.red_tide.victory.victory_roll_card import VictoryRollCard
from assistant.ui.play.part import Page
from assistant.ui.views.turn.turn_view import Links, TurnView
from assistant.wargame.pact_and_nato import Side
from assistant.wargame.sequence import StepId

_PHASES: dict[Side, str] = {"pact": "Warsaw Pact phase", "nato": "NATO phase"}


class RedTideTurn(TurnView[State], RedTideView):
    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._penalties, self._rebuilds, self._victory_roll = (
            page.part(PenaltyCard),
            page.part(RebuildCard),
            page.part(VictoryRollCard),
        )
        self._arrivals, self._last_roll = ArrivalRoll(page), LastRoll(page)
        self.delay = DelayRoll(page)

    @action
    def go_on(self, turn: int, step: StepId, round: int) -> None:
        self._show_any_threshold_roll()
        super().go_on(turn, step, round)

    def left_undone(self) -> Step | None:
        if NUCLEAR.name in self.page.parts:  # it is loaded only when needed
            from assistant.ui.games.red_tide.nuclear.nuclear_view import NuclearView

            if aimed := self.page.part(NuclearView).targets:
                return Step("15.0", f"The launch at {listed(dict.fromkeys(aimed))} was planned, and not made")
        return left_undone(self.state, self.context)

    @action
    def go(self, turn: int, step: StepId, round: int) -> None:
        self._show_any_threshold_roll()
        super().go(turn, step, round)

    def _show_any_threshold_roll(self) -> None:
        """Brings up the nuclear threshold roll if one is due, since the rules will refuse to go on."""
        if any(arsenal.threshold_due for arsenal in self.state.arsenals.values()):
            self.show(NUCLEAR)

    @action
    def choose_order(self, order: NatoOrder) -> None:
        self.record_step(
            StepReached.parse({"turn": self.state.turn, "step": self.state.step, "nato_order": order})
        )

    def banner(self) -> tuple[Node, str, str]:
        figure, title, _ = super().banner()
        return figure, f"{self.state.step}. {title}", _PHASES[self.state.phasing]

    def heading(self, step: int) -> str | None:
        return _PHASES[phase(step)] if step == 1 or phase(step) != phase(step - 1) else None

    def cards(self) -> Node:
        chances = self._victory_roll.chances() if self.state.awaits_victory_roll else None
        return [
            self._last_roll.render(),
            chances,
            self.delay.render(),
            self._due(),
            self._arrivals.render(),
            self._rebuilds.render(),
        ]

    def result(self) -> Node:
        arrival = self._arrivals.render() if self._arrivals.is_correcting else None
        return [
            card("The result", reasons(from_state.winner(self.state, self.context))),
            self._last_roll.render(),
            arrival,
            self.delay.render() if self.delay.is_correcting else None,
        ]

    def ending(self) -> str:
        return f"The game is over: {ENDINGS[from_state.winner(self.state, self.context).answer]}"

    def onward(self) -> Node:
        """The button to the next step, which the map shows too. It gives way to NATO's choice of order."""
        if self.state.awaits_victory_roll and self.page.view != self.name:
            return button("End the game", self.tab.link, style="primary")
        waits = self.doing == "choice" or self.state.over or self.state.awaits_victory_roll
        return None if waits else super().onward()

    def orders(self) -> Node:
        """The buttons by which NATO chooses to move or to attack first, in the step where it does."""
        buttons = (
            button(text, do(self.choose_order, order), style="nato", on=order == self.state.nato_order)
            for order, text in ORDERS.items()
            if self.state.may_choose(order)
        )
        return (
            group("NATO's order", buttons, style="row switch")
            if self.state.step == NATO_CHOOSES and not is_south_alone(self.context)
            else None
        )

    def _due(self) -> Node:
        state, context = self.state, self.context
        ruling = from_state.this_step(state, context).ask(context)
        return self.due_card(
            [self._elsewhere(board, ruling.answer) for board in context.boards if board != context.board.id],
            cited(ruling.notes, "notes"),
            cited(reminders(state, context), "warnings"),
            self._penalties.button(),
            first=self.orders(),
        )

    def links(self) -> Links:
        return dict(self._help())

    @action
    def drop(self) -> None:
        from assistant.ui.games.red_tide.air.air_view import AirView  # loaded only when needed

        self.page.part(AirView).drop_at(None)

    def _help(self) -> Iterator[tuple[str, Action]]:
        """The caption and the action of a link to each view that this step needs."""
        doing, has_west = self.doing, not is_south_alone(self.context)
        if is_exodus := self.flight.exodus == "due":
            yield "Place the exodus", CIVILIANS.link
        if doing == "strike":
            yield "Fly a strike", AIR.link
            if has_west:
                yield "Nuclear weapons", NUCLEAR.link
        if doing in ("movement", "either"):
            yield "Cost a move", MOVE.link
            yield "Take a city", SCORE.link
        if doing == "movement" and has_west:
            yield "Airborne drop", do(self.drop)
        if doing in ("combat", "either"):
            yield "Resolve an attack", COMBAT.link
        if doing in ("placement", "flight") and not is_exodus:
            yield (
                "Find the cities" if doing == "placement" else "Move the markers",
                CIVILIANS.link,
            )
        if doing == "recovery" and self.state.position.aircraft:
            yield "Return air units", AIR.link

    def _elsewhere(self, board: str, here: TurnAnswer) -> Node:
        """What is due on the other map of the combined game and is not due on this one."""
        context, said = self.context.on(board), {step.text for step in here.due}
        due = [
            step
            for step in from_state.this_step(self.state, context).ask(context).answer.due
            if step.text not in said
        ]
        return [h3[f"On {VARIANTS[board].name}'s map"], cited(due, "orders")] if due else None
