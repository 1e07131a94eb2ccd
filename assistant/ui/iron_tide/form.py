"""A form whose controls are the fields of a question."""

from collections.abc import Mapping
from typing import Any, ClassVar

from htpy import Node

from assistant.games.iron_tide.dates import DATES
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply import GERMANS_TRACE
from assistant.games.iron_tide.units import SIDES, Side
from assistant.ui.parts import group, menu, stepper, switch, toggle
from assistant.ui.view import Page, Part, action, choose, do


class Clock(Part[State]):
    """The turn that the calculators assume: the saved game's, or with none, the one that is chosen."""

    name = "clock"
    _turn = GERMANS_TRACE  # the first with no special rule

    @property
    def turn(self) -> int:
        return self.state.turn if self.sitting.saved else self._turn

    @action
    def set_turn(self, turn: int) -> None:
        self._turn = turn

    def render(self) -> Node:
        dates = dict(enumerate(DATES, 1))
        return (
            None if self.sitting.saved else menu("Turn", dates, self._turn, choose(self.set_turn), bare=True)
        )


class Form(Part[State]):
    defaults: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, page: Page[State], clock: Clock) -> None:
        super().__init__(page)
        self.clock, self.values = clock, dict(self.defaults)
        self._phasing: Side = "german"

    def catch_up(self) -> None:
        """The side follows the saved game's, whenever that changes."""
        if self._phasing != self.state.stage.side:
            self._phasing = self.state.stage.side
            if "side" in self.values:
                self.set("side", self._phasing)

    @action
    def set(self, name: str, value: object) -> None:
        self.values[name] = value
        self.changed()

    def changed(self) -> None:
        """Called after any input."""

    def sides(self, dated: bool = True) -> Node:
        keys = switch("Side", SIDES, self.values["side"], lambda side: do(self.set, "side", side), sides=True)
        return group("Side and turn", keys, self.clock.render() if dated else None, style="dated")

    def flag(self, name: str, caption: str, hint: str = "") -> Node:
        is_on = bool(self.values.get(name))
        return toggle(caption, do(self.set, name, not is_on), is_on, hint)

    def flags(self, **captions: str) -> Node:
        keys = [self.flag(name, caption) for name, caption in captions.items()]
        return group(next(iter(captions)), keys, style="halves" if len(keys) == 4 else "row")

    def count(self, name: str, caption: str, values: range) -> Node:
        return stepper(caption, self.values[name], values, lambda value: do(self.set, name, value))

    def one_of(self, name: str, choices: Mapping[Any, str]) -> Node:
        return switch(name, choices, self.values.get(name), lambda value: do(self.set, name, value))

    def listed(self, name: str, caption: str, choices: Mapping[Any, str]) -> Node:
        return menu(caption, choices, self.values.get(name), choose(self.set, name))
