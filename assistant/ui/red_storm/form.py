"""The fields of a question while it is being tapped in, and the controls that set them."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from htpy import Node, b, div, p

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling
from assistant.games.game import Event
from assistant.games.red_storm.state import State
from assistant.ui.parts import group, key, reasons, stepper, switch, toggle, verdict
from assistant.ui.view import Page, Part, action, do, sentence

Q = TypeVar("Q", bound=Question)
Answered = Ruling[Any] | BadInput


class Form(Part[State]):
    """Any change drops the dice, which were rolled for something else."""

    def __init__(self, page: Page[State], name: str, **start: Any) -> None:
        self.name = name
        super().__init__(page)
        self._start, self._followed = start, dict[str, object]()
        self.given = dict(start)
        self.rolls: tuple[int, ...] = ()
        self.selected: tuple[str, int] | None = None  # a list, and a position in it
        self._kept: int | None = None  # the event that recorded these dice

    def __getitem__(self, name: str) -> Any:
        return self.given.get(name)

    def items(self, name: str) -> list[Any]:
        return list(self[name] or ())

    def build(self, question: type[Q], **more: object) -> Q:
        """From those of the fields that it has."""
        dice = {"rolls": self.rolls, **dict(zip(("roll", "second_roll"), self.rolls, strict=False))}
        fields = (self.given | dice | more).items()
        return question.parse({k: v for k, v in fields if k in question.model_fields and v is not None})

    def ask(self, question: type[Question], **more: object) -> Answered:
        try:
            return self.build(question, **more).ask(self.table)
        except BadInput as refusal:
            return refusal

    def update(self, **fields: object) -> None:
        self.given |= fields
        self.drop_dice()

    def follow(self, topic: str, source: object, **fields: object) -> None:
        """Takes the fields from the saved game whenever `source` changes. The players may overrule them."""
        if topic not in self._followed or self._followed[topic] != source:
            self._followed[topic] = source
            self.update(**fields)

    def keep(self, event: Event) -> None:
        """In a saved game. A corrected roll takes the place of the last."""
        if self.sitting.saved:
            self._kept = self.sitting.record(event, self._kept).number

    def catch_up(self) -> None:
        if self._kept and not self.sitting.stands(self._kept):
            self.drop_dice()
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
        self.given, self.selected = self._start | {name: self[name] for name in keeping}, None
        self.drop_dice()

    @action
    def set(self, name: str, value: object) -> None:
        self.update(**{name: value})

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

    def flag(self, name: str, text: str, hint: str = "") -> Node:
        return toggle(text, do(self.set, name, not self[name]), bool(self[name]), hint)

    def item_flag(self, item: Mapping[str, Any], field: str, text: str) -> Node:
        return toggle(text, do(self.change, field, not item.get(field)), bool(item.get(field)))

    def either(self, name: str, value: object, text: str, hint: str = "") -> Node:
        """A toggle for one value of a field that may also have none."""
        on = self[name] == value
        return toggle(text, do(self.set, name, None if on else value), on, hint)

    def member(self, name: str, value: str, hint: str = "") -> Node:
        items = self.items(name)
        others = [each for each in items if each != value]
        tap = do(self.set, name, others if value in items else [*items, value])
        return toggle(value.title(), tap, value in items, hint)

    def pick(self, name: str, caption: str, choices: Mapping[Any, str], sides: bool = False) -> Node:
        return switch(caption, choices, self[name], lambda value: do(self.set, name, value), sides)

    def count(self, name: str, caption: str, values: range) -> Node:
        return stepper(caption, self[name] or 0, values, lambda value: do(self.set, name, value))

    def numbers(self, name: str, caption: str, values: Iterable[int], *more: Node) -> Node:
        keys = (
            key(
                each,
                do(self.set, name, each),
                style="rating",
                name=f"{caption} {each}",
                on=self[name] == each,
            )
            for each in values
        )
        return group(caption, keys, more, style="row ratings")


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
