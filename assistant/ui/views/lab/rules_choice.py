"""The rules that the lab or the drills follow: the printed ones, or a set of house rules."""

from contextlib import suppress
from typing import Any

from htpy import Node

from assistant.core.errors import BadInput
from assistant.core.house_rules import HouseRules
from assistant.ui.framework.actions import action, choose
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import group, menu
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part
from assistant.ui.views.lab.axes import AS_PRINTED
from assistant.wargame.game import Context

_PRINTED, _THE_GAMES = "printed", "game"  # a kept set's key is "set:" and its name


class RulesChoice(Part[StateT]):
    """A menu that is shown once there is a set to choose. It starts on the open game's own rules."""

    name = "lab rules"
    _key = per_game[str](_THE_GAMES)

    @property
    def choices(self) -> dict[str, HouseRules | None]:
        """The printed rules, the open game's house rules if it has any, and every other kept set."""
        own, kept = self.context.house_rules, self.user_data.house_rules(self.open_game.game).by_name()
        others = {f"set:{name}": rules for name, rules in kept.items() if rules != own}
        if own and own.name in kept and kept[own.name] != own:  # the kept set has changed since
            own = own.but(name=f"{own.name} (in this game)")
        return {_PRINTED: None, **({_THE_GAMES: own} if own else {}), **others}

    @property
    def chosen(self) -> HouseRules | None:
        own = self.context.house_rules
        return own if self._key == _THE_GAMES else self.choices.get(self._key, own)

    @property
    def studied_context(self) -> Context[Any]:
        """The page's context under the chosen rules. Raises `BadInput` if they do not fit the charts."""
        rules, context = self.chosen, self.context
        return context if rules is context.house_rules else self.open_game.game.under(rules, context)

    @action
    def pick(self, key: str) -> None:
        self._key = key

    def pick_named(self, name: str) -> None:
        """Picks the kept set with this name, or with no name, the printed rules. Raises `BadInput`."""
        kept = self.user_data.house_rules(self.open_game.game)
        self.pick(f"set:{kept.named(name).name}" if name else _PRINTED)

    def render(self) -> Node:
        names = {
            key: f"House rules: {rules.name}" if rules else AS_PRINTED for key, rules in self.choices.items()
        }
        if len(names) == 1:
            return None
        shown = next(key for key in (self._key, _THE_GAMES, _PRINTED) if key in names)
        return group("Rules", menu("Rules to study", names, shown, choose(self.pick)), style="controls")


class UnderChosenRules(Part[Any]):
    """A base for the lab's own forms, so that their buttons show the figures that are being studied."""

    @property
    def context(self) -> Context[Any]:
        with suppress(BadInput):  # the study beside the form reports it
            return self.page.part(RulesChoice).studied_context
        return super().context
