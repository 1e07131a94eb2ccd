"""A form with lists of units and a handful of dice, and the ways to show its answer."""

from collections.abc import Mapping
from typing import Any

from htpy import Node, b, div, p

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import reasons, toggle, verdict
from assistant.ui.play.form import Answered, Form
from assistant.ui.play.part import Page


class DiceForm(Form[State]):
    """Any change drops the dice, which were rolled for something else."""

    def __init__(self, page: Page[State], name: str, **start: Any) -> None:
        self.name = name
        super().__init__(page, **start)
        self._start, self._followed = start, dict[str, object]()
        self.rolls: tuple[int, ...] = ()
        self.selected: tuple[str, int] | None = None  # a list, and a position in it

    def facts(self) -> dict[str, Any]:
        dice = dict(zip(("roll", "second_roll"), self.rolls, strict=False))
        return self.values | {"rolls": self.rolls, **dice}

    def changed(self) -> None:
        super().changed()
        self.drop_dice()

    def follow(self, topic: str, source: object, **fields: object) -> None:
        """Takes the fields from the saved game whenever `source` changes. The players may overrule them."""
        if topic not in self._followed or self._followed[topic] != source:
            self._followed[topic], in_hand = source, self._in_hand
            self.update(**fields)
            self._in_hand = in_hand

    def follow_step(self, **fields: object) -> None:
        """Never under the fingers of one who is using the form."""
        if not self.is_in_hand:
            self._in_hand = None
            self.follow("step", (self.state.turn, self.state.step), **fields)

    def catch_up(self) -> None:
        super().catch_up()
        if self.selected and self.selected[1] >= len(self.items(self.selected[0])):
            self.selected = None

    def leave_game(self) -> None:
        self._followed = {}
        self.clear()

    @action
    def drop_dice(self) -> None:
        self.rolls, self._kept = (), None

    @action
    def clear(self, *keeping: str) -> None:
        self.values, self.selected = self._start | {name: self[name] for name in keeping}, None
        self._in_hand = None
        self.drop_dice()

    @action
    def add(self, name: str, item: dict[str, Any], most: int) -> None:
        items = self.items(name)
        if len(items) >= most:
            raise BadInput("", f"the limit here is {most}")
        self.set(name, [*items, item])
        self.selected = name, len(items)

    @action
    def select(self, name: str, at: int) -> None:
        self.selected = (name, at)

    @action
    def change(self, field: str, value: object) -> None:
        """Of the selected item."""
        if self.selected:
            name, at = self.selected
            items = self.items(name)
            items[at] = items[at] | {field: value}
            self.set(name, items)

    @action
    def remove(self) -> None:
        if self.selected:
            name, at = self.selected
            self.set(name, [item for place, item in enumerate(self.items(name)) if place != at])
            self.selected = (name, at - 1) if at else None

    def item(self, name: str) -> dict[str, Any] | None:
        """The selected one, if it is in that list."""
        return self.items(name)[self.selected[1]] if self.selected and self.selected[0] == name else None

    def more_dice(self, face: int | None, needed: int) -> tuple[int, ...]:
        """The rolls with one more, or with None, with all the rest. After the last they begin again."""
        if len(self.rolls) >= needed:
            self.drop_dice()
        return (
            *self.rolls,
            *([face] if face else (D10.or_rolled(None) for _ in range(needed - len(self.rolls)))),
        )

    def item_flag(self, item: Mapping[str, Any], field: str, text: str) -> Node:
        return toggle(text, do(self.change, field, not item.get(field)), bool(item.get(field)))


def refusal(error: BadInput) -> Node:
    return verdict("✕", sentence(error), style="bad")


def working(answered: Answered) -> Node:
    return p(".problem")[sentence(answered)] if isinstance(answered, BadInput) else reasons(answered)


def finding(answered: Answered) -> Node:
    """The answer to a small check, with its reasons."""
    if isinstance(answered, BadInput):
        return div(".finding.bad")[sentence(answered)]
    is_bad = not getattr(answered.answer, "allowed", True)
    return [div(class_=["finding", {"bad": is_bad}])[b[answered.headline]], reasons(answered)]
