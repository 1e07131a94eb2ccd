"""The Turn view: where the game stands, what is due, and the rolls that end a turn."""

from htpy import Node, b, small

from assistant.core.dice import D10
from assistant.games.red_storm import from_state
from assistant.games.red_storm import sequence as s
from assistant.games.red_storm.due import due, owed, owes_end_roll
from assistant.games.red_storm.events.course import EndChecked, Reinforced, Went, onward
from assistant.games.red_storm.sides import SIDES
from assistant.games.red_storm.state import State
from assistant.games.red_storm.victory import GameEnd
from assistant.ui.parts import card, cited, columns, dice_keys, fold, group, key, verdict
from assistant.ui.red_storm.stocks_card import StocksCard
from assistant.ui.sequence import sequence_card, turn_track
from assistant.ui.view import Action, Page, View, action, call, do

_ATTACKING = {"Land attack": call("attack", "show", "attack"), "Air strike": call("strike", "use", "Strike")}
_MOVING = {
    "Interdiction": call("strike", "use", "Interdict"),
    "A move": call("move", "show", "move"),
    "Airlift": call("strike", "use", "Airlift"),
}
_TOOLS: dict[int, dict[str, Action]] = {
    s.DEPLOY: {"Deploy in secret": call("air", "use", "Deploy")},
    s.AIR_COMBAT: {
        "Raid an AWACS": call("air", "use", "AWACS"),
        "Fight for a sector": call("air", "use", "Sector"),
    },
    s.PACT_ATTACKS: _ATTACKING,
    s.PACT_MOVES: _MOVING,
    s.NATO_MOVES: _MOVING,
    s.NATO_ATTACKS: _ATTACKING,
}


class TurnView(View[State]):
    name = "turn"
    title = "Turn"
    icon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3.5 2"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._stocks = StocksCard(page)

    @action
    def next_step(self) -> None:
        self.sitting.record(onward(self.state))

    @action
    def go(self, turn: int, step: int) -> None:
        self.sitting.record(Went.parse({"turn": turn, "step": step}))

    @action
    def reinforce(self, face: int | None) -> None:
        self.sitting.record(Reinforced.rolled(self.state, self.table, D10.or_rolled(face)))

    @action
    def roll_end(self, face: int | None) -> None:
        self.sitting.record(EndChecked.rolled(self.state, self.table, D10.or_rolled(face)))

    def render(self) -> Node:
        state, stage = self.state, s.STEPS[self.state.step - 1]
        head = verdict(
            [small["turn "], state.turn],
            b["The game is over" if state.over else stage.title],
            None if state.over else owed(state) or f"Step {state.step} of {len(s.STEPS)}",
            style=stage.side or "",
            aside=key(
                "Next",
                do(self.next_step),
                style="primary",
                name="Next step",
                disabled=state.over or bool(owed(state)),
            ),
        )
        tools = {"Count the cities": do(self.show, "score")} if state.over else _TOOLS.get(state.step, {})
        keys = (
            group("Tools", (key(text, tap) for text, tap in tools.items()), style="row snug")
            if tools
            else None
        )
        steps = [(each.title, each.side or "") for each in s.STEPS]
        return [
            head,
            columns(
                [self._rolls(), card("Due now", keys, cited(due(state, self.table), "orders"))],
                self._stocks.render(),
                [
                    sequence_card(steps, state.step, lambda step: do(self.go, state.turn, step)),
                    turn_track(
                        {turn: turn for turn in range(1, s.LAST_TURN + 1)},
                        state.turn,
                        lambda turn: do(self.go, turn, 1),
                    ),
                ],
            ),
        ]

    def _rolls(self) -> Node:
        state = self.state
        if state.step != s.REINFORCE or state.over:
            return None
        if not state.now.reinforced:
            return self._reinforcement_roll()
        drawn = next(
            each.outcome
            for each in reversed(self.sitting.history)
            if isinstance(each.event, Reinforced) and each.state.turn == state.turn
        )
        return [
            self._end_roll() if owes_end_roll(state) else None,
            card("Draw these", cited(drawn.lines, "orders")),
        ]

    def _reinforcement_roll(self) -> Node:
        def under(face: int) -> Node:
            return small(".none")[
                f"{from_state.reinforcements(self.state, 'pact', face).ask(self.table).answer.land} land"
            ]

        steps = (
            step
            for side in SIDES
            for step in from_state.reinforcements(self.state, side).ask(self.table).steps
        )
        keys = dice_keys("Reinforcement roll", D10, lambda face: do(self.reinforce, face), under=under)
        return card("The Pact rolls for reinforcements", keys, fold("What each side gets", cited(steps)))

    def _end_roll(self) -> Node:
        def under(face: int) -> Node:
            ends = GameEnd(turn=self.state.turn, roll=face).ask(self.table).answer.ends
            return small(class_="poor" if ends else "none")["ends" if ends else "on"]

        return card(
            "Does the game end?",
            dice_keys("End roll", D10, lambda face: do(self.roll_end, face), under=under),
        )
