"""A form: the inputs that the players have tapped in so far, and the controls that set them."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from htpy import Node

from assistant.core.values import Value
from assistant.ui.framework.actions import Action, action, choose, do
from assistant.ui.framework.component import Component
from assistant.ui.framework.fields import Setter, field_controls, simple_fields
from assistant.ui.framework.lifetimes import DRAFT, Lifetime
from assistant.ui.framework.parts import button, group, menu, stepper, switch, toggle

Inputs = Mapping[str, Any]  # by name; neither they nor their lists are ever changed in place


class Form(Component):
    """A component with named inputs. What has been entered is its draft, which a new step or game empties."""

    asked: type[Value]  # the question whose fields `controls` draws
    defaults: ClassVar[Inputs] = {}
    kept: ClassVar[tuple[str, ...]] = ("side",)  # the inputs that stay when the draft is cleared
    words: ClassVar[Mapping[str, str]] = {}  # captions for choices whose own names do not read well
    draft_lasts: ClassVar[Lifetime] = "step"
    typing_lasts: ClassVar[Lifetime] = "step"

    def start(self) -> Inputs:
        """Returns the inputs of an empty draft. They may follow the game, until a player sets them."""
        return self.defaults

    @property
    def draft_key(self) -> tuple[str, ...]:
        """The key under which the page's memory holds the draft."""
        return self.name, DRAFT

    @property
    def draft(self) -> Inputs:
        """The inputs that the players have set."""
        draft: Inputs = self.page.memory.values(self.draft_lasts).get(self.draft_key, {})
        return draft

    @draft.setter
    def draft(self, inputs: Inputs) -> None:
        self.page.memory.values(self.draft_lasts)[self.draft_key] = inputs

    @property
    def values(self) -> Inputs:
        """Every input, whether the players have set it or not."""
        return {**self.start(), **self.draft}

    def __getitem__(self, name: str) -> Any:
        return self.values.get(name)

    def items(self, name: str) -> list[Any]:
        """Returns a copy of an input that is a list."""
        return list(self[name] or ())

    @property
    def is_empty(self) -> bool:
        """Whether nothing has been entered since the draft was last cleared."""
        return all(name in self.kept for name in self.draft)

    def update(self, **inputs: object) -> None:
        """Changes some inputs. Every control's action ends here."""
        self.draft = {**self.draft, **inputs}

    @action
    def set(self, name: str, value: object) -> None:
        self.update(**{name: value})

    @action
    def set_member(self, name: str, value: object, is_in: bool) -> None:
        """Puts a value into an input that is a list, or takes it out."""
        others = [each for each in self.items(name) if each != value]
        self.set(name, [*others, value] if is_in else others)

    @action
    def clear(self) -> None:
        self.draft = {name: value for name, value in self.draft.items() if name in self.kept}

    def controls_for(
        self, model: type[Value], given: Inputs, set: Setter, names: Iterable[str] | None = None
    ) -> Node:
        """Draws a control for each named field of the model, or for all of its simple fields."""
        return field_controls(model, simple_fields(model) if names is None else names, given, set, self.words)

    def controls(self, names: Iterable[str] | None = None) -> Node:
        """Draws controls for those fields of `asked`, which set the inputs of the same names."""
        return self.controls_for(self.asked, self.values, self.setter, names)

    def setter(self, *given: object) -> Action:
        """Returns the action that sets an input, from its name and, unless a menu adds that, its value."""
        return choose(self.set, *given)

    def flag(self, name: str, caption: str, hint: str = "") -> Node:
        """Draws a toggle for an input that is yes or no."""
        return toggle(caption, do(self.set, name, not self[name]), bool(self[name]), hint)

    def flags(self, **captions: str) -> Node:
        """Draws a row of toggles, one for each named input."""
        buttons = [self.flag(name, caption) for name, caption in captions.items()]
        return group(next(iter(captions)), buttons, style="halves" if len(buttons) == 4 else "row")

    def either(self, name: str, value: object, caption: str, hint: str = "") -> Node:
        """Draws a toggle for one value of an input that may also have none."""
        on = self[name] == value
        return toggle(caption, do(self.set, name, None if on else value), on, hint)

    def member(self, name: str, value: str, hint: str = "", caption: str = "") -> Node:
        """Draws a toggle for one value of an input that is a list."""
        on = value in self.items(name)
        return toggle(caption or value.title(), do(self.set_member, name, value, not on), on, hint)

    def one_of(self, name: str, choices: Mapping[Any, str], caption: str = "", sides: bool = False) -> Node:
        """Draws a row of buttons, of which one is chosen. With `sides`, each has its side's colour."""
        return switch(caption or name, choices, self[name], lambda value: do(self.set, name, value), sides)

    def listed(self, name: str, caption: str, choices: Mapping[Any, str]) -> Node:
        """Draws a menu."""
        return menu(caption, choices, self[name], choose(self.set, name))

    def count(self, name: str, caption: str, values: range) -> Node:
        """Draws a number between a minus and a plus button."""
        return stepper(caption, self[name] or 0, values, lambda value: do(self.set, name, value))

    def numbers(self, name: str, caption: str, values: Iterable[int], *more: Node) -> Node:
        """Draws a button for each number that the input can be."""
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
