"""Starting a game, or joining one that is under way."""

from htpy import Node, p

from assistant.boards.board import City
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.events import Started
from assistant.games.red_tide.turn.sequence import LAST_STEP, NATO_CHOOSES, NatoOrder, step_name
from assistant.games.red_tide.variants import is_south_alone
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import fold, group, menu, submit, toggle
from assistant.ui.framework.tabs import SCORE, TURN
from assistant.ui.games.red_tide.dashboard import opening
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.ui.views.games.games_view import GamesView
from assistant.ui.views.games.new_game import NewGame

ORDERS: dict[NatoOrder, str] = {"move_first": "Move first", "combat_first": "Attack first"}


class RedTideNewGame(NewGame[State], RedTidePart):
    first_view = TURN

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._turn, self._step = 1, 1
        self._order: NatoOrder = "move_first"
        self._berlin: set[str] = set()

    def opening(self) -> Started:
        return opening(self.open_game)

    @action
    def set_turn(self, turn: int) -> None:
        self._turn = turn

    @action
    def set_step(self, step: int) -> None:
        self._step = step

    @action
    def set_order(self, order: NatoOrder) -> None:
        self._order = order

    @action
    def toggle_berlin(self, name: str) -> None:
        self._berlin ^= {name}

    @action
    def join(self) -> None:
        given = {
            "turn": self._turn,
            "step": self._step,
            "nato_order": self._order if self._step >= NATO_CHOOSES else None,
            "options": self.opening().options,
            "tally": 0 if is_south_alone(self.context) else self.typed_number("tally"),
            "marker_supply": {self.variant.board: self.typed_number("markers")}
            if self.typed("markers")
            else {},
            "west_berlin_held": [city for city in self._west_berlin() if city.name in self._berlin],
        }
        self.begin(Started.parse(given))
        self.show(SCORE)  # which asks for the cities that have fallen

    def _west_berlin(self) -> list[City]:
        return [
            city
            for board in self.context.boards.values()
            for city in board.cities
            if city.country == "west_berlin"
        ]

    def other_ways(self) -> Node:
        return fold("Join a game under way", self._joining())

    def _joining(self) -> Node:
        alone = is_south_alone(self.context)
        order = self.state.nato_order if alone else self._order
        steps = {step: f"{step}. {step_name(step, order)}" for step in range(1, LAST_STEP + 1)}
        berlin = (
            toggle(
                city.name,
                do(self.toggle_berlin, city.name),
                city.name in self._berlin,
                "the Pact holds it" if city.name in self._berlin else "tap if the Pact holds it",
            )
            for city in self._west_berlin()
        )
        return [
            self.form(
                "join",
                do(self.join),
                menu(
                    "Turn",
                    {turn: str(turn) for turn in range(1, self.opening().options.last_turn + 1)},
                    self._turn,
                    choose(self.set_turn),
                ),
                menu("Step", steps, self._step, choose(self.set_step)),
                menu("NATO's order", ORDERS, self._order, choose(self.set_order))
                if self._step >= NATO_CHOOSES and not alone
                else None,
                None if alone else self.field("tally", "Tally, with any −45"),
                self.field("markers", "Spare civilians", digits=True, hint="optional"),
                group("West Berlin", berlin),
                submit("Join", "primary"),
            ),
            p(".hint")["Next you are asked which cities have fallen, so that none is counted twice."],
        ]


def games_view(page: Page[State]) -> GamesView[State]:
    """Builds the Games view with this game's card for a new game."""
    return GamesView(page, RedTideNewGame)
