"""The opponent: in its steps it takes the place of the map's tools, and gives one order at a time."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from htpy import Node, div, li, ol, p

from assistant.core.dice import CHANCE
from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.store.journal.opponents import Opponent
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.decisions import decision_buttons
from assistant.ui.framework.lifetimes import per_game, per_step
from assistant.ui.framework.parts import button, fold, group
from assistant.ui.map.attacks.battle import MapBattle
from assistant.ui.map.marks import Marks
from assistant.ui.map.orders.order_tool import OrderTool, order_marks, order_words
from assistant.ui.map.tool import prompt
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.wargame.game import Context, Event
from assistant.wargame.opponent.at_the_table import Phase, Planner, Progress, StepPlan, carried_on, refusals
from assistant.wargame.opponent.situation import Action, Move, Order, Situation
from assistant.wargame.turn import Ended, StepReached

PLANNED_AT_ONCE = 10  # the moves of more units than this are planned behind a progress bar


class _Given(NamedTuple):
    """The order on the screen."""

    occasion: tuple[object, ...]  # what it was given for
    progress: Progress
    is_binding: bool  # it ends the step or is half done, and so cannot be refused


class OpponentTool(OrderTool[StateT]):
    name, title = "opponent", "Opponent"
    _plan = per_step[StepPlan | None](None)
    _planning = per_step[object](None)  # the occasion for which a plan was last begun aside
    _given = per_step[_Given | None](None)
    _is_by_hand = per_step(False)  # whether the player has taken up the ordinary tools
    _changing_at = per_step[int | None](None)  # the latest event, if that is for one order only
    _was_stopped = per_step(False)  # whether it was playing the phase through when a choice stopped it
    _played = per_game[dict[int, str]]({})  # what it did when it last played through, by event
    _played_to = per_game[object](None)  # the step in which that ended

    def __init__(
        self, page: Page[StateT], battle: MapBattle[StateT], take_up: Callable[[Action | None], None]
    ) -> None:
        """`take_up` opens the ordinary tool for an action with its units picked, or with None clears it."""
        super().__init__(page)
        self._battle, self._take_up, battle.stand_in = battle, take_up, self

    @property
    def opponent(self) -> Opponent:
        return Opponent.of(self.open_game.saved, self.user_data)

    def keep(self, **changes: object) -> None:
        if not (saved := self.open_game.saved):
            raise BadInput("", "start a saved game first")
        Opponent.parse(self.opponent.as_json() | changes).keep(saved, self.user_data)

    @property
    def is_playing(self) -> bool:
        return bool(self.opponent.sides)

    @property
    def has_the_step(self) -> bool:
        return not self.open_game.past and self.opponent.has_the_step(self.state)

    @property
    def is_in_front(self) -> bool:
        """Whether it has the panel. It waits while the player gives an order, or finishes one elsewhere."""
        if self._changing_at not in (None, self.latest):
            self._is_by_hand, self._changing_at = False, None
        if self._is_by_hand or not self.has_the_step:
            return False
        return not self._is_half_done or self._battle.is_busy or bool(self._resumed())

    @property
    def _is_half_done(self) -> bool:
        return bool(self.open_game.history[-1].event.unfinished)

    def _resumed(self) -> Order | None:
        """Returns the order that finishes the latest event, such as the air mission before an attack."""
        make, logged = self.open_game.game.situation, self.open_game.logged(self.latest)
        if not (make and logged and self._is_half_done):
            return None
        situation: Situation = make(logged[1], self.open_game.context_in(logged[1]), self.side)
        return situation.resumed(logged[0].event)

    @property
    def side(self) -> str:
        return str(self.state.phasing or next(iter(self.open_game.game.sides)))

    @property
    def _planner(self) -> Planner:
        opponent, step, saved = self.opponent, str(tuple(self.state.when)), self.open_game.saved
        refused = opponent.refused if opponent.refused_in == step else ()
        return Planner(opponent.level, f"{saved and saved.id} {step}", frozenset(refused))

    # Its choices in any attack

    def plays(self, decision: Decision) -> bool:
        """Returns whether the decision is a choice of its own. Dice and cardboard are the player's."""
        return not (decision.dice or decision.default) and decision.side in self.opponent.sides

    def choice(
        self, decision: Decision, state: Any, context: Context[Any], begun: Event | None = None
    ) -> str:
        """Returns its choice. Given the attack as `begun`, it takes no option that would draw a warning."""
        make = self.open_game.game.situation
        assert make, "it plays only in a game that has a situation"
        situation: Situation = make(state, context, decision.side)
        if begun and (order := situation.resumed(begun)):
            decision = order.carry_out(())[1] or decision
        return self._planner.choice(situation, decision)

    def _answer(self, decision: Decision) -> str | None:
        return self.choice(decision, self.state, self.context) if self.plays(decision) else None

    # The next order

    @property
    def _occasion(self) -> tuple[object, ...]:
        return self.latest, self.opponent, self.situation(self.side)

    def _order(self) -> _Given | None:
        """Returns the order to carry out now, or None while there is no plan."""
        planner, situation = self._planner, self.situation(self.side)
        occasion = self._occasion
        if self._given and self._given.occasion == occasion:
            return self._given
        if begun := self._resumed():
            self._given = _Given(occasion, carried_on(begun, (), self._answer), True)
            return self._given
        if not (self._plan and self._plan.holds(planner, situation)):
            if len(situation.movers) > PLANNED_AT_ONCE:
                return None
            self._plan = planner.plan(situation)
        order, ends_the_step = planner.next_order(situation, self._plan)
        self._given = _Given(occasion, carried_on(order, (), self._answer), ends_the_step)
        return self._given

    def _ticket(self, given: _Given) -> str:
        """Names the order and how far it has gone. A stale or second tap names another."""
        progress = given.progress
        return f"{self.latest} {len(progress.choices)} {progress.order.text}"

    def _still(self, ticket: str) -> _Given | None:
        given = self._order() if self.is_in_front and not self._battle.is_busy else None
        return given if given and self._ticket(given) == ticket else None

    @action
    def plan(self) -> None:
        planner, situation = self._planner, self.situation(self.side)
        self._planning = self.latest, planner

        def done(plan: StepPlan) -> None:
            self._planning = None
            if plan.state is self.state:
                self._plan = plan

        self.page.work("The computer is planning", lambda _: planner.plan(situation), done)

    # What the player can do

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self._battle.is_correcting or self._battle.is_busy:
            self._battle.tap(hex)
        else:
            self.notices.say("It is the computer's step. To use the map's tools, tap Change.")

    @action
    def carry_out(self, ticket: str, key: str | None = None) -> None:
        """Records the order, or takes the next of its rolls and choices. With no key, the dice are rolled."""
        if not (given := self._still(ticket)):
            return
        progress = given.progress
        if decision := progress.decision:
            key = key or (str(decision.dice.or_rolled(None)) if decision.dice else "")
            if all(option.key != key for option in decision.options):
                raise BadInput("", "that is not one of the choices")
            progress = carried_on(progress.order, (*progress.choices, key), self._answer)
        self._was_stopped = False
        self._record(progress)

    def _record(self, progress: Progress) -> None:
        """Logs the order as far as it has gone. The attack's own form carries on an unfinished attack."""
        event = progress.event
        if event and (not progress.decision or event.unfinished):
            self._battle.clear()
            self.open_game.record(event, self.latest if self._is_half_done else None)
            self._given = None
            if isinstance(event, StepReached) or self._battle.read(event):
                self.notices.message = None  # the panel shows it
        else:
            self._given = _Given(self._occasion, progress, False)

    @action
    def refuse(self, ticket: str, at_all: bool) -> None:
        if given := self._still(ticket):
            refused = sorted({*self._planner.refused, *refusals(given.progress.order, at_all)})
            self.keep(refused=refused, refused_in=str(tuple(self.state.when)))

    @action
    def forget_refusals(self) -> None:
        self.keep(refused=())

    @action
    def change(self, ticket: str | None) -> None:
        """Hands the order to the ordinary tools. With no move or attack in it, they stay for the step."""
        given = self._still(ticket) if ticket else None
        if given or not ticket:
            ordered = given.progress.order.action if given else None
            self._is_by_hand, self._changing_at = True, self.latest if ordered else None
            self._take_up(ordered)

    @action
    def come_back(self) -> None:
        self._is_by_hand, self._changing_at = False, None
        self._take_up(None)

    @action
    def go_on(self, shown: int) -> None:
        """Closes a finished attack's card."""
        if shown == self.latest and not self._battle.is_busy:
            self._battle.dismiss()
            if self._was_stopped:
                self._play_through()

    @action
    def play_through(self, ticket: str) -> None:
        if self._still(ticket) and not self._is_half_done:
            self._played = {}
            self._play_through()

    def _play_through(self) -> None:
        state, shown, planner, plan = self.state, self.latest, self._planner, self._plan
        phase = Phase(self.open_game.game, state, self.context, self.opponent.sides, CHANCE)
        units = max(1, sum(map(len, self.situation(self.side).friends.values())))
        self._was_stopped = False

        def job(report: ReportProgress) -> list[Progress]:
            played: list[Progress] = []
            for progress in phase.play(planner, plan):
                played.append(progress)
                report(len(played) / (len(played) + units / 2), progress.order.text)
            return played

        self.page.work("The computer is playing", job, lambda played: self._log(played, shown, state))

    def _log(self, played: Sequence[Progress], shown: int, state: StateT) -> None:
        """Records what was played in memory, each order as an event of its own."""
        if shown != self.latest or state is not self.state:
            raise BadInput("", "the game changed while the computer was playing, so nothing was recorded")
        with self.open_game.database.transaction():
            for order, _, event, decision in played:
                if event and not decision:
                    moment = self.open_game.record(event)
                    if not isinstance(event, StepReached | Ended):
                        is_move = isinstance(order.action, Move)
                        self._played[moment.number] = order.text if is_move else moment.outcome.headline
        self.open_game.refresh()
        self.page.memory.move_to(self.open_game.occasions)  # what follows belongs to the step reached
        self._played_to = self.state.when
        if played and played[-1].decision:
            self._record(played[-1])
            self._was_stopped = True
        elif not self.state.over:
            self.notices.say(f"Now it is {self.state.sequence.describe(self.state, self.state.when)}")

    # Drawing

    def draw(self) -> tuple[Node, Marks]:
        battle, situation = self._battle, self.situation(self.side)
        if battle.is_correcting or (battle.is_rolled and battle.is_latest):
            marks = battle.marks()
            marks.focus = next(iter(battle.shown.targets), None)  # playing through may stop far away
            return battle.render(), marks
        by_hand = button("Use the tools myself", do(self.change, None))
        if lacks := situation.lacks:
            return [prompt("The computer cannot play yet", lacks), by_hand], Marks()
        if not (given := self._order()):
            if not self.page.busy_with and self._planning != (self.latest, self._planner):
                self.plan()
            if self.page.busy_with:
                return prompt("The computer is planning its moves"), Marks()
            return [button("Plan the moves", do(self.plan), style="primary"), by_hand], Marks()
        order = given.progress.order
        self._look_at_board_of(order)
        # A new data-key brings the top of the panel back into view.
        top = div(data_key=f"order {self._ticket(given)}", data_reveal=True)
        return [top, self._card(given, situation)], order_marks(order, situation)

    def _look_at_board_of(self, order: Order) -> None:
        """Brings the order's map into view, in a game that has two."""
        hex = next(reversed(order.path), None)
        if ordered := order.action:
            hex = ordered.to if isinstance(ordered, Move) else ordered.target
        if hex and (board := self.context.at(hex).board) is not self.context.board:
            self.open_game.look_at(board.id)

    def _card(self, given: _Given, situation: Situation) -> Node:
        (order, _, _, decision), ticket = given.progress, self._ticket(given)
        if decision:
            doing = decision_buttons(decision, lambda key: do(self.carry_out, ticket, key), lambda _: None)
        else:
            doing = button("Done", do(self.carry_out, ticket), style="primary")
        others = [
            None if given.is_binding else button("Refuse", do(self.refuse, ticket, False)),
            button("Stay put", do(self.refuse, ticket, True)) if isinstance(order.action, Move) else None,
            button("Change", do(self.change, ticket)),
        ]
        forget = button("Allow what was refused", do(self.forget_refusals), style="quiet link")
        return div(class_=["card", "orders-card", situation.side], data_key="order")[
            order_words(order),
            doing if decision else None,
            group("The order", None if decision else doing, others),
            None if self._is_half_done else button("Play the phase through", do(self.play_through, ticket)),
            forget if self._planner.refused else None,
        ]

    def way_on(self) -> Node:
        """Draws the button under the result of its attack, or nothing in a player's own step."""
        words = "Play on" if self._was_stopped else "Next order"
        return button(words, do(self.go_on, self.latest), style="primary") if self.is_in_front else None

    def way_back(self) -> Node:
        """Draws the way back to its orders, while the player has the tools in its step."""
        if not (self.has_the_step and self._is_by_hand):
            return None
        return button("Back to the computer's orders", do(self.come_back))

    def report(self, leaves: str) -> Node:
        """Lists what it did when it played through, for the cardboard to follow, until the step changes."""
        played = [text for number, text in self._played.items() if self.open_game.stands(number)]
        if not played or self._played_to != self.state.when:
            return None
        orders = ol(".played")[(li[text] for text in played)]
        return fold("What the computer did", orders, p(".hint")[leaves], open=True)
