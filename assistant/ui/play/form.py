"""The fields of a question while they are being tapped in, and the controls that set them."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, TypeVar

from htpy import Node

from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, group, menu, stepper, switch, toggle
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.wargame.game import Event

Q = TypeVar("Q", bound=Question)
Answered = Ruling[Any] | BadInput


class Form(Part[StateT]):
    defaults: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, page: Page[StateT], **start: Any) -> None:
        super().__init__(page)
        self.values: dict[str, Any] = {**self.defaults, **start}
        self._kept: int | None = None  # the event that recorded a roll for these values
        self._in_hand: str | None = None  # the view in which it is being filled in

    def __getitem__(self, name: str) -> Any:
        return self.values.get(name)

    def items(self, name: str) -> list[Any]:
        return list(self[name] or ())

    @action
    def set(self, name: str, value: object) -> None:
        self.update(**{name: value})

    def update(self, **fields: object) -> None:
        self.values |= fields
        self.changed()

    def changed(self) -> None:
        """Called after any input. A form with dice drops them here: they were rolled for something else."""
        self._kept, self._in_hand = None, self.page.view

    @property
    def is_in_hand(self) -> bool:
        """While it is, another device's action must not change its fields."""
        return self._in_hand == self.page.view

    def keep(self, event: Event) -> None:
        """Records a roll in a saved game. A corrected roll takes the place of the last."""
        if self.open_game.is_logging:
            self._kept = self.open_game.record(event, self._kept).number
        self._in_hand = self.page.view

    def catch_up(self) -> None:
        if self._kept and not self.open_game.stands(self._kept):
            self.outdated()

    def outdated(self) -> None:
        """As `changed`, when the game has changed and nobody has touched the form."""
        in_hand = self._in_hand
        self.changed()
        self._in_hand = in_hand

    def facts(self) -> dict[str, Any]:
        """What its questions are built from."""
        return self.values

    def build(self, question: type[Q], **more: object) -> Q:
        """From those of the facts that it has a field for."""
        facts = (self.facts() | more).items()
        return question.parse({k: v for k, v in facts if k in question.model_fields and v is not None})

    def ask(self, question: type[Question], **more: object) -> Answered:
        try:
            return self.build(question, **more).ask(self.context)
        except BadInput as refusal:
            return refusal

    def flag(self, name: str, caption: str, hint: str = "") -> Node:
        return toggle(caption, do(self.set, name, not self[name]), bool(self[name]), hint)

    def flags(self, **captions: str) -> Node:
        buttons = [self.flag(name, caption) for name, caption in captions.items()]
        return group(next(iter(captions)), buttons, style="halves" if len(buttons) == 4 else "row")

    def either(self, name: str, value: object, caption: str, hint: str = "") -> Node:
        """A toggle for one value of a field that may also have none."""
        on = self[name] == value
        return toggle(caption, do(self.set, name, None if on else value), on, hint)

    def member(self, name: str, value: str, hint: str = "") -> Node:
        """A toggle for one value of a field that is a list."""
        items = self.items(name)
        others = [each for each in items if each != value]
        tap = do(self.set, name, others if value in items else [*items, value])
        return toggle(value.title(), tap, value in items, hint)

    def one_of(self, name: str, choices: Mapping[Any, str], caption: str = "", sides: bool = False) -> Node:
        return switch(caption or name, choices, self[name], lambda value: do(self.set, name, value), sides)

    def listed(self, name: str, caption: str, choices: Mapping[Any, str]) -> Node:
        return menu(caption, choices, self[name], choose(self.set, name))

    def count(self, name: str, caption: str, values: range) -> Node:
        return stepper(caption, self[name] or 0, values, lambda value: do(self.set, name, value))

    def numbers(self, name: str, caption: str, values: Iterable[int], *more: Node) -> Node:
        buttons = (
            button(
                each,
                do(self.set, name, each),
                style="rating",
                name=f"{caption} {each}",
                on=self[name] == each,
            )
            for each in values
        )
        return group(caption, buttons, more, style="row ratings")
