"""The settings: one control for each of a game's options, drawn from their declarations."""

from typing import get_args

from htpy import Node, b, div, p, small, span
from pydantic.fields import FieldInfo

from assistant.core.errors import BadInput
from assistant.core.values import Value
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group, submit
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part
from assistant.wargame.turn import OptionsEvent


class Settings(Part[StateT]):
    name = "settings"
    typing_lasts = "game"

    @property
    def _options(self) -> Value:
        options: Value = self.open_game.context.options
        return options

    @action
    def set(self, name: str, value: object) -> None:
        try:
            options = self.open_game.game.choose_options({name: value}, self._options)
        except BadInput as error:
            raise BadInput(name, error.problem) from None
        if options == self._options:
            return
        if self.open_game.saved:
            changed = next(kind for kind in self.open_game.game.events if issubclass(kind, OptionsEvent))
            self.open_game.record(changed.parse({"options": options}))
        else:
            self.open_game.choose_options_unsaved(options)

    @action
    def set_typed(self, name: str) -> None:
        self.set(name, self.typed_number(name))

    def render(self) -> Node:
        if not self.open_game.game.options:
            return None
        kept = "They are saved with this game." if self.open_game.saved else "A game started now keeps them."
        return card(
            "Options",
            p(".hint")[f"Where the rulebook can be read two ways, the players choose. {kept}"],
            (
                self._option(name, field)
                for name, field in type(self._options).model_fields.items()
                if name in self.open_game.game.options
            ),
        )

    def _option(self, name: str, field: FieldInfo) -> Node:
        title, value = field.title or name, getattr(self._options, name)
        plain, _, cited = title.removesuffix(")").partition(" (")
        rules = [span(".rule")[rule] for rule in cited.split(", ") if rule]
        words = span[b[plain], small[field.description]]
        if isinstance(value, bool):
            control = button(words, do(self.set, name, not value), style="check", on=value, name=title)
        elif choices := get_args(field.annotation):
            buttons = (
                button(str(choice), do(self.set, name, choice), on=choice == value) for choice in choices
            )
            control = div(".option")[words, group(title, buttons)]
        else:
            self.fill_stored(name, value)
            typed = self.form(
                name, do(self.set_typed, name), self.field(name, plain, digits=True), submit("Set")
            )
            control = div[typed, p(".hint")[field.description]]
        return div(".listed", data_key=name)[control, div(".rules")[rules]]
