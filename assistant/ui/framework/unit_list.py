"""The editor of a list of units in a form: a pad that adds one, their counters, and each one's details."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any, ClassVar

from htpy import Node, b, div, small, span

from assistant.core.errors import BadInput
from assistant.core.values import Value
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.component import Component
from assistant.ui.framework.form import Form, Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.markup import tag
from assistant.ui.framework.parts import button, group

MOST_OFFERS = 6
_ids = count(1)


class ListedUnit(dict[str, Any]):
    """A unit's fields, with an `id` by which a tap names it wherever it has moved to in its list."""

    def __init__(self, fields: Inputs, id: int) -> None:
        super().__init__(fields)
        self.id = id


def listed_units(units: Iterable[Inputs]) -> list[ListedUnit]:
    """Returns the units with their ids. One that no editor added is given an id below 0."""
    return [
        unit if isinstance(unit, ListedUnit) else ListedUnit(unit, -place)
        for place, unit in enumerate(units, 1)
    ]


class UnitList(Component):
    """Edits the form's input named `field`, which is a list of units with the fields of `model`.

    `strength` is the unit's field that the pad fills. A subclass draws a game's own counters and details.
    """

    printed: ClassVar[tuple[str, ...]] = ()  # the fields, besides its strength, that a unit used again keeps
    _picked = per_step[int | None](None)  # the id of the unit whose details are open

    def __init__(
        self, form: Form, field: str, title: str, model: type[Value], strength: str, most: int
    ) -> None:
        self.name = f"{form.name} {field}"
        super().__init__(form.page)
        self.of_form, self.input, self.title = form, field, title
        self.model, self.strength, self.most = model, strength, most

    @property
    def units(self) -> list[ListedUnit]:
        return listed_units(self.of_form.items(self.input))

    @property
    def picked(self) -> ListedUnit | None:
        """The unit whose details are open."""
        if (picked := self._picked) is None:  # as it mostly is, and a redraw asks a score of times
            return None
        return next((unit for unit in self.units if unit.id == picked), None)

    @staticmethod
    def following_roster(
        units: Iterable[Inputs], link: str, refreshed: Callable[[ListedUnit], Inputs | None]
    ) -> list[ListedUnit]:
        """Returns a draft's units, with those that came from the saved game as they are now.

        Such a unit has its id in the game in the field `link`. `refreshed` returns its present fields,
        or None if it has left play, and then it is dropped.
        """
        now = ((refreshed(unit) if unit.get(link) else unit, unit.id) for unit in listed_units(units))
        return [ListedUnit(fields, id) for fields, id in now if fields is not None]

    def new_unit(self, fields: Inputs) -> Inputs:
        """Returns all the fields of a unit that is being added with these."""
        return fields

    @action
    def add(self, fields: dict[str, Any]) -> None:
        """Adds a unit. Where there can be only one, that one takes the new fields."""
        units = self.units
        if self.most == 1:
            fields, units = {**units[0], **fields} if units else fields, []
        if len(units) >= self.most:
            raise BadInput("", f"the limit is {self.most} units here")
        self.of_form.set(self.input, [*units, ListedUnit(self.new_unit(fields), next(_ids))])
        self.pick(None)

    @action
    def use_again(self, units: list[dict[str, Any]]) -> None:
        """Fills an empty list with a stack that was used before."""
        if not self.units:
            for unit in units:
                self.add(unit)

    @action
    def pick(self, id: int | None) -> None:
        """Opens that unit's details, or with None, closes them."""
        self._picked = id

    @action
    def change(self, id: int, name: str, value: object) -> None:
        self.edit(id, {name: value})

    def edit(self, id: int, fields: Inputs) -> None:
        """Changes some fields of that unit, if it is still in the list."""
        if any(unit.id == id for unit in self.units):
            units = [ListedUnit({**unit, **fields}, id) if unit.id == id else unit for unit in self.units]
            self.of_form.set(self.input, units)

    @action
    def remove(self, id: int) -> None:
        """Takes that unit out, if it is still in the list."""
        if len(others := [unit for unit in self.units if unit.id != id]) < len(self.units):
            self.of_form.set(self.input, others)

    def face(self, unit: ListedUnit) -> Node:
        """Draws the unit's counter."""
        return span[b[unit[self.strength]]]

    def label(self, unit: ListedUnit, place: int) -> str:
        """Returns the accessible name of the unit's counter. `place` counts from 1."""
        return f"{self.title} counter {place}"

    def describe(self, unit: Inputs) -> str:
        """Returns the unit in a word or two, for the accessible name of a button that offers it again."""
        return str(unit[self.strength])

    def caption(self, units: Sequence[Inputs]) -> str:
        """Returns the words above the strengths, on a button that offers these units again."""
        return "Use again"

    def distinct(self, stacks: Iterable[Sequence[Inputs]]) -> list[list[dict[str, Any]]]:
        """Returns the first few different stacks, with only what is printed on each counter."""
        found: list[list[dict[str, Any]]] = []
        for stack in stacks:
            units = [
                {name: unit[name] for name in self.printed if unit.get(name)}
                | {self.strength: unit[self.strength]}
                for unit in stack
            ]
            if units and units not in found:
                found.append(units)
        return found[:MOST_OFFERS]

    def offers(self, stacks: Iterable[Sequence[Inputs]]) -> list[Node]:
        """Draws a button for each stack that was used before, as long as the list is empty."""
        return [
            button(
                [small[self.caption(units)], b["+".join(str(unit[self.strength]) for unit in units)]],
                do(self.use_again, units),
                style="again",
                name=f"{self.title}: use {', '.join(map(self.describe, units))} again",
            )
            for units in self.distinct(() if self.units else stacks)
            if units[1:] or len(units[0]) > 1  # a bare strength is one tap already
        ]

    def details(self, unit: ListedUnit) -> Node:
        """Draws the controls that change one unit."""
        return self.of_form.controls_for(
            self.model, unit, lambda *given: choose(self.change, unit.id, *given)
        )

    def counter(self, unit: ListedUnit, place: int, style: str = "counter") -> Node:
        """Draws a unit as a button that opens or closes its details."""
        is_open = unit.id == self._picked
        tap = do(self.pick, None if is_open else unit.id)
        return button(self.face(unit), tap, style=style, name=self.label(unit, place), on=is_open)

    def counters(self) -> list[Node]:
        return [self.counter(unit, place) for place, unit in enumerate(self.units, 1)]

    def pad(self, strengths: Iterable[int], *more: Node) -> Node:
        """Draws a button for each strength, which adds a unit in one tap."""
        buttons = (
            button(each, do(self.add, {self.strength: each}), name=f"{self.title} {each}", repeats=True)
            for each in strengths
        )
        return group(f"{self.title} pad", buttons, more, style="pad")

    def editor(self) -> Node:
        """Draws the details of the picked unit, if there is one."""
        if not (unit := self.picked):
            return None
        remove = button("Remove", do(self.remove, unit.id), style="danger")
        closing = group("Counter", remove, button("Done", do(self.pick, None)))
        return div(".unit-details", data_key="unit")[self.details(unit), closing]


def force_card(
    title: str, total: Node, counters: Node, *below: Node, style: str = "", aside: Node = None
) -> Node:
    """Draws one side's card in a combat: its total and its counters, and under them whatever adds to them."""
    inside = [tag(div, ".sum")[small[title], b[total]], tag(div, ".counters")[div[counters]], aside]
    return tag(div, class_=f"card force {style}".strip(), data_key=title)[tag(div, ".tray")[inside], below]
