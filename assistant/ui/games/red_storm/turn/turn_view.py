"""The Turn view: where the game stands, what is due, and the rolls that end a turn."""

from htpy import Node, b, small

from assistant.core.dice import D10
from assistant.games.red_storm import from_state
from assistant.games.red_storm.sides import SIDES
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn import sequence as s
from assistant.games.red_storm.turn.due import due, owed, owes_end_roll
from assistant.games.red_storm.turn.events import EndChecked, Reinforced, Went, onward
from assistant.games.red_storm.victory.cities import GameEnd
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, cited, columns, dice_buttons, fold, group, verdict
from assistant.ui.framework.tabs import MOVE, SCORE, TURN
from assistant.ui.games.red_storm.tabs import (
    AIRLIFT_PAGE,
    ATTACK,
    AWACS_PAGE,
    DEPLOY_PAGE,
    INTERDICT_PAGE,
    SECTOR_PAGE,
    STRIKE_PAGE,
)
from assistant.ui.games.red_storm.turn.stocks_card import StocksCard
from assistant.ui.play.part import Page, View
from assistant.ui.views.sequence import sequence_card, turn_track

_ATTACKING = {"Land attack": ATTACK.link, "Air strike": STRIKE_PAGE.link}
_MOVING = {
    "Interdiction": INTERDICT_PAGE.link,
    "A move": MOVE.link,
    "Airlift": AIRLIFT_PAGE.link,
}
_TOOLS: dict[int, dict[str, Action]] = {
    s.DEPLOY: {"Deploy in secret": DEPLOY_PAGE.link},
    s.AIR_COMBAT: {
        "Raid an AWACS": AWACS_PAGE.link,
        "Fight for a sector": SECTOR_PAGE.link,
    },
    s.PACT_ATTACKS: _ATTACKING,
    s.PACT_MOVES: _MOVING,
    s.NATO_MOVES: _MOVING,
    s.NATO_ATTACKS: _ATTACKING,
}


class TurnView(View[State]):
    tab = TURN

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._stocks = StocksCard(page)

    @action
    def next_step(self) -> None:
        self.open_game.record(onward(self.state))

    @action
    def go(self, turn: int, step: int) -> None:
        self.open_game.record(Went.parse({"turn": turn, "step": step}))

    @action
    def reinforce(self, face: int | None) -> None:
        self.open_game.record(Reinforced.rolled(self.state, self.context, D10.or_rolled(face)))

    @action
    def roll_end(self, face: int | None) -> None:
        self.open_game.record(EndChecked.rolled(self.state, self.context, D10.or_rolled(face)))

    def render(self) -> Node:
        state, stage = self.state, s.STEPS[self.state.step - 1]
        head = verdict(
            [small["turn "], state.turn],
            b["The game is over" if state.over else stage.title],
            None if state.over else owed(state) or f"Step {state.step} of {len(s.STEPS)}",
            style=stage.side or "",
            aside=button(
                "Next",
                do(self.next_step),
                style="primary",
                name="Next step",
                disabled=state.over or bool(owed(state)),
            ),
        )
        tools = {"Count the cities": SCORE.link} if state.over else _TOOLS.get(state.step, {})
        buttons = (
            group("Tools", (button(text, tap) for text, tap in tools.items()), style="row snug")
            if tools
            else None
        )
        steps = [(each.title, each.side or "") for each in s.STEPS]
        return [
            head,
            columns(
                [self._rolls(), card("Due now", buttons, cited(due(state, self.context), "orders"))],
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
            for each in reversed(self.open_game.history)
            if isinstance(each.event, Reinforced) and each.state.turn == state.turn
        )
        return [
            self._end_roll() if owes_end_roll(state) else None,
            card("Draw these", cited(drawn.lines, "orders")),
        ]

    def _reinforcement_roll(self) -> Node:
        def under(face: int) -> Node:
            return small(".none")[
                f"{from_state.reinforcements(self.state, 'pact', face).ask(self.context).answer.land} land"
            ]

        steps = (
            step
            for side in SIDES
            for step in from_state.reinforcements(self.state, side).ask(self.context).steps
        )
        buttons = dice_buttons("Reinforcement roll", D10, lambda face: do(self.reinforce, face), under=under)
        return card("The Pact rolls for reinforcements", buttons, fold("What each side gets", cited(steps)))

    def _end_roll(self) -> Node:
        def under(face: int) -> Node:
            ends = GameEnd(turn=self.state.turn, roll=face).ask(self.context).answer.ends
            return small(class_="poor" if ends else "none")["ends" if ends else "on"]

        return card(
            "Does the game end?",
            dice_buttons("End roll", D10, lambda face: do(self.roll_end, face), under=under),
        )
