"""A launch as it is planned: its targets, what the players suppose, and the threshold roll."""

from typing import cast

from assistant.core.dice import TWO_D6
from assistant.core.hexes import Hex
from assistant.games.red_tide import from_state
from assistant.games.red_tide.movement.events import NeutralityChanged
from assistant.games.red_tide.nuclear.events import Launched, ThresholdRolled
from assistant.games.red_tide.nuclear.threshold import (
    Armageddon,
    Escalation,
)
from assistant.games.red_tide.sides import ENEMY, Side
from assistant.games.red_tide.state import Fact, State
from assistant.games.red_tide.turn.events import FactChanged
from assistant.games.red_tide.turn.sequence import phase
from assistant.ui.framework.actions import action
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page

_GAME_FACTS = ("turn", "events", "pact_points")


class NuclearEntry(RedTidePart):
    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.leave_game()

    def leave_game(self) -> None:
        self._supposed: dict[str, object] = {}  # fields that the players set in place of the game's
        self._aimed: dict[Side, list[Hex]] = {"pact": [], "nato": []}
        self.set_side(phase(self.state.step))

    def leave_board(self) -> None:
        """There is one nuclear record, over both maps."""

    def catch_up(self) -> None:
        if self.open_game.saved:
            self._supposed = {name: value for name, value in self._supposed.items() if name == "markers"}

    def with_one_more(self, side: Side) -> Armageddon:
        supposed = {name: value for name, value in self._supposed.items() if name in _GAME_FACTS}
        return Armageddon.parse(from_state.armageddon(self.state, side, 1).as_json() | supposed)

    @property
    def _targets(self) -> list[Hex]:
        return self._aimed[self._side]

    @property
    def _can_launch(self) -> bool:
        """Not on a supposed turn or events, which the game that it would begin does not have."""
        return self.with_one_more(self._side) == from_state.armageddon(self.state, self._side, 1)

    @action
    def set_side(self, side: Side) -> None:
        self._side = side
        self._supposed = {name: value for name, value in self._supposed.items() if name in _GAME_FACTS}

    @action
    def aim(self) -> None:
        self._aim(self.typed_hexes("hex", on_any_board=True))
        self.fill("hex")

    def _aim(self, hexes: list[Hex]) -> None:
        Launched.parse({"side": self._side, "hexes": [*self._targets, *hexes]}).outcome(
            self.state, self.context
        )
        self._targets.extend(hexes)
        self._supposed.pop("markers", None)

    @action
    def drop_target(self, at: int) -> None:
        del self._targets[at : at + 1]

    @action
    def launch(self) -> None:
        if self._targets and self._can_launch:
            self.open_game.record(Launched(side=self._side, hexes=tuple(self._targets)))
            self._aimed[self._side], self._supposed = [], {}

    @action
    def suppose(self, field: str, value: object) -> None:
        Armageddon.parse(self._question.as_json() | {field: value})
        self._supposed = {**self._supposed, "roll": None, field: value}

    @action
    def set_event(self, event: Escalation, holds: bool) -> None:
        if not self.open_game.saved:
            self.suppose("events", sorted({*self._question.events} ^ {event}))
        elif event.endswith("_violated"):
            self.open_game.record(
                NeutralityChanged.parse({"country": event.removesuffix("_violated"), "violated": holds})
            )
        else:
            fact = f"{ENEMY[self._side]}_detonated_first" if event == "enemy_detonated_first" else event
            self.open_game.record(FactChanged(fact=cast(Fact, fact), holds=holds))

    @action
    def roll(self, face: int | None) -> None:
        roll = TWO_D6.or_rolled(face)
        if self._is_due:
            question = self._question.but(roll=roll)
            self.open_game.record(
                ThresholdRolled(question=question, caused=bool(question.ask(self.context).answer.caused))
            )
        elif not self.open_game.saved:
            self.suppose("roll", roll)

    @property
    def _is_due(self) -> bool:
        return self.state.arsenals[self._side].threshold_due and not self._targets

    @property
    def _question(self) -> Armageddon:
        """For the attacks made or planned, or else for one more."""
        if self._is_due:
            return from_state.armageddon(self.state, self._side)
        planned = from_state.armageddon(self.state, self._side, len(self._targets) or 1)
        return Armageddon.parse(planned.as_json() | self._supposed)
