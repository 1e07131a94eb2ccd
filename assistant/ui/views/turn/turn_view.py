"""The Turn view: where the game stands, what is due, and the way to every other step and turn."""

from collections.abc import Mapping
from typing import Any, ClassVar

from htpy import Node, b, h3, p, small, span

from assistant.core.errors import BadInput
from assistant.core.ruling import Step
from assistant.store.journal.opponents import Opponent
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, cited, columns, group, reasons, verdict
from assistant.ui.framework.tabs import MAP, TURN
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import View
from assistant.ui.views.turn.review import AttackReview
from assistant.wargame.game import Event
from assistant.wargame.sequence import SequenceOfPlay, StepId, When
from assistant.wargame.turn import going_on, going_to

Links = Mapping[str, Action]  # the buttons that lead from a step to its tools, by their captions


class TurnView(View[StateT]):
    """Runs a game's sequence of play. A plain game uses it as it is.

    A game with more to show subclasses it, and gives it `tools`, `cards` or whichever words differ.
    """

    tab = TURN
    tools: ClassVar[Mapping[StepId, Links]] = {}  # each step's links, under its id or number
    onward_name: ClassVar[str | None] = None  # one name for the button that goes on, in every step

    @property
    def sequence(self) -> SequenceOfPlay[Any]:
        return self.state.sequence

    @action
    def go_on(self, turn: int, step: StepId, round: int) -> None:
        """Leaves the step that the button was drawn in. If the game has left it already, says so."""
        state = self.state
        if (turn, step, round) == state.when or state.over:
            undone = self.left_undone()
            self.record_step(going_on(self.open_game.game, state))
            if undone and self.state.when != state.when:
                self.notices.warn(f"{undone.text} ({undone.rule}). Undo goes back to that step.")
        else:
            now = self.sequence.describe(state, state.when)
            self.notices.warn(f"That tap was for a step that is over, so it did nothing. Now it is {now}.")

    def left_undone(self) -> Step | None:
        """Returns what the players would pass over by ending this step now."""
        return None

    @action
    def go(self, turn: int, step: StepId, round: int) -> None:
        """Goes straight to a step. This also reopens a game that is over."""
        if (turn, step, round) != self.state.when or self.state.over:
            event = going_to(self.open_game.game, self.state, When(turn, step, round))
            if event.when == self.state.when and not self.state.over:
                raise BadInput("", "that step depends on a choice in this one, so make the choice first")
            self.record_step(event)

    def record_step(self, event: Event) -> None:
        """Saves a change of step. It needs no message, unless it began a saved game or ended one."""
        had_game = self.open_game.saved
        self.open_game.record(event)
        if had_game and not self.state.over:
            self.notices.message = None

    def render(self) -> Node:
        state = self.state
        if state.over:
            reopen = button("Reopen the game", do(self.go, *state.when))
            head, first = verdict("End", b[self.ending()], style="over", aside=reopen), self.result()
        else:
            figure, title, detail = self.banner()
            head = verdict(figure, b[title], detail, style=state.phasing or "", aside=self._way_on())
            first = self.cards()
        first = [first, self.page.part(AttackReview).of_last_turn()]
        return [head, columns(first, self._sequence_card(), [self._turn_track(), self.standing_cards()])]

    def _way_on(self) -> Node:
        if Opponent.of(self.open_game.saved, self.user_data).has_the_step(self.state):
            return button("Computer's orders", MAP.link, style="primary")
        return self.onward()

    def banner(self) -> tuple[Node, str, str]:
        """The large figure, the title and the line beneath it, at the top of the view."""
        state, sequence = self.state, self.sequence
        steps, block = self.listed_steps(), sequence.blocked_by(state)
        detail = block.text if block else f"Step {steps.index(state.step) + 1} of {len(steps)}"
        return [small["Turn "], state.turn], sequence.title(state, state.step), detail

    def onward(self) -> Node:
        """The button that goes on to the next step. It is disabled while something here must come first."""
        state = self.state
        following, block = self.sequence.next(state), self.sequence.blocked_by(state)
        words = "Next turn" if following and following.turn > state.turn else "Next step"
        return button(
            "Next" if self.onward_name else words if following else "End the game",
            do(self.go_on, *state.when),
            style="primary",
            name=self.onward_name,
            disabled=bool(block and not block.is_binding),
        )

    def cards(self) -> Node:
        """The cards for the present step."""
        return self.due_card()

    def standing_cards(self) -> Node:
        """Any cards that a game shows in every step, and after its end."""
        return None

    def due_card(self, *more: Node, first: Node = None) -> Node:
        """The card that lists what is due and links to the tools for it, with any lines that a game adds."""
        due = self.open_game.game.due_now(self.state, self.context)
        links = [button(text, tap) for text, tap in self.links().items()]
        contents = [first, cited(due, "orders"), *more, group("Tools", links) if links else None]
        return card("Due now", contents) if any(contents) else None

    def links(self) -> Links:
        """The buttons that lead to the tools for the present step."""
        return self.tools.get(self.state.step, {})

    def ending(self) -> str:
        """How the game came out, in one line."""
        return f"The game is over: {self.state.standing(self.context).headline}"

    def result(self) -> Node:
        """The card that explains how the game came out."""
        ruling = self.state.standing(self.context)
        return card("The result", reasons(ruling) if ruling.steps else p[ruling.headline])

    def listed_steps(self) -> list[Any]:
        """The ids of the steps that the sequence of play shows."""
        return list(self.sequence.by_id)

    def heading(self, step: Any) -> str | None:
        """Any heading to put above a step in the sequence of play."""
        return None

    def step_face(self, step: Any, mark: str | int) -> Node:
        """What the sequence of play shows for a step. `mark` is its number, or a tick once it is past."""
        return [span(".number")[mark], span[self.sequence.title(self.state, step)]]

    def turn_face(self, turn: int) -> Node:
        """What the turn track shows for a turn."""
        return turn

    def _sequence_card(self) -> Node:
        state, sequence, steps = self.state, self.sequence, self.listed_steps()
        current = steps.index(state.step) + 1 if state.step in steps else 0
        if state.over:
            current = len(steps) + 1
        rows = (
            [
                h3[heading] if (heading := self.heading(step)) else None,
                button(
                    self.step_face(step, "✓" if number < current else number),
                    do(self.go, *(state.when if number == current else When(state.turn, step))),
                    style=f"step {sequence.side(state, step) or ''}",
                    name=f"Go to step {number}",
                    on=number == current,
                ),
            ]
            for number, step in enumerate(steps, 1)
        )
        return card("Sequence of play", rows, style="sequence")

    def _turn_track(self) -> Node:
        """Each turn leads to its first step, except the present turn, which stays where it is."""
        state, sequence = self.state, self.sequence
        buttons = (
            button(
                self.turn_face(turn),
                do(self.go, *(state.when if turn == state.turn else sequence.start_of(turn, state.options))),
                name=f"Go to turn {turn}",
                on=turn == state.turn,
            )
            for turn in range(1, sequence.last_turn(state) + 1)
        )
        return card(
            "Turn track",
            group("Turn track", buttons, style="track"),
            p(".hint")["Tap a turn or a step to go straight to it."],
        )
