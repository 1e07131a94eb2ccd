"""The facts of an attack in an added game, as the Combat view and the Lab both take them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from htpy import Node, b, div, p, span

from assistant.core.words import capital, mixed, signed
from assistant.core.words import columns as columns_in_words
from assistant.games.added.combat.question import MOST_COUNT, MOST_FREE
from assistant.games.added.rules import Modifiers, Rules, Terrain
from assistant.games.added.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import (
    button,
    fold,
    group,
    stepper,
    toggle,
)
from assistant.ui.games.added.combat.forces import ROLES, Force
from assistant.ui.games.added.tabs import RULES
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm

MOST_CHIPS_ABOVE = 8  # any more terrain goes under the pads, which must stay in view on a phone
_FREE = range(-MOST_FREE, MOST_FREE + 1)


def effects_in_brief(each: Modifiers) -> str:
    """Returns what terrain or a condition does, for its chip, such as "def +1 ←1". It may be empty."""
    strengths = [
        f"{side} ×{mixed(effect.times)}" if effect.times != 1 else f"{side} {mixed(effect.plus, '+')}"
        for side, effect in (("att", each.attack), ("def", each.defense))
        if effect
    ]
    line = "own line" * bool(isinstance(each, Terrain) and each.columns)
    shift = f"{each.shift}→" if each.shift > 0 else f"←{-each.shift}" * bool(each.shift)
    return " ".join(filter(None, [*strengths, line, shift, f"roll {signed(each.roll)}" * bool(each.roll)]))


def condition_chips(rules: Rules, counts: Mapping[str, int], set_count: Callable[[str, int], None]) -> Node:
    """Draws a chip for each condition, and a stepper for each that is on and may count more than once."""
    chips, steppers = [], []
    for name, each in rules.conditions.items():
        count, tap = counts.get(name, 0), partial(choose, set_count, name)
        chips.append(toggle(capital(name), tap(0 if count else 1), bool(count), effects_in_brief(each)))
        most = MOST_COUNT if each.most is None else min(each.most, MOST_COUNT)
        if count and most > 1:
            steppers.append(stepper(capital(name), count, range(most + 1), tap))
    return [group("Conditions", chips, style="effects") if chips else None, steppers]


class AttackForm(QuestionForm[State]):
    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._forces = [Force(self, role) for role in ROLES]

    @property
    def rules(self) -> Rules:
        return self.state.rules

    def start(self) -> Inputs:
        state = self.open_game.state
        return {"side": state.phasing or state.rules.sides[0], "conditions": {}}

    def facts(self) -> Inputs:
        """Leaves out any terrain or condition that a change of the rules has taken away."""
        return {
            **self.values,
            **{role: [unit["strength"] for unit in self.items(role)] for role in ROLES},
            "terrain": [name for name in self.items("terrain") if name in self.rules.terrain],
            "conditions": {
                name: count
                for name, count in self["conditions"].items()
                if count and name in self.rules.conditions
            },
        }

    @action
    def set_count(self, condition: str, count: int) -> None:
        self.update(conditions={**self["conditions"], condition: max(0, min(MOST_COUNT, count))})

    @action
    def nudge(self, name: str, by: int) -> None:
        """Moves the players' own shift or modifier, as far as its limit."""
        if (value := (self[name] or 0) + by) in _FREE:
            self.set(name, value)

    def strengths_and_terrain(self, earlier: Iterable[Inputs] = ()) -> Node:
        other = self.rules.enemy_of(self["side"])
        swap = button(
            "Swap sides", do(self.set, "side", other), style="swap", name=f"{capital(other)} attacks"
        )
        ours = [each for each in earlier if each.get("side") == self["side"]]
        chips = [
            self.member("terrain", name, hint, capital(name))
            for name, each in self.rules.terrain.items()
            if (hint := effects_in_brief(each))
        ]
        terrain = group("Terrain", chips, style="effects") if chips else None
        forces = [self._forces[0].card(ours), self._forces[1].card(ours, swap)]
        return [forces, terrain] if chips[MOST_CHIPS_ABOVE:] else [terrain, forces]

    def conditions(self, *more: Node) -> Node:
        shift, modifier = self["shift"] or 0, self["modifier"] or 0
        own = [
            self._nudger("shift", "Other shift", columns_in_words(shift), {"left": "◀", "right": "▶"}),
            self._nudger("modifier", "Other modifier", signed(modifier), {"down": "−", "up": "+"}),
        ]
        lacking = [
            p(".hint")["The rules give no terrain or conditions for combat yet."],
            button("Add terrain", RULES.page("Terrain").link),
        ]
        is_bare = not (self.rules.conditions or any(map(effects_in_brief, self.rules.terrain.values())))
        aside = effects_in_brief(Modifiers(shift=shift, roll=modifier))
        return div(".card", data_key="conditions")[
            condition_chips(self.rules, self["conditions"], self.set_count),
            lacking if is_bare else None,
            fold("A shift or modifier of your own", own, aside=aside, open=is_bare),
            more,
        ]

    def _nudger(self, name: str, title: str, reading: str, ways: dict[str, str]) -> Node:
        less, more = (
            button(face, do(self.nudge, name, by), name=f"{title} {way}", repeats=True)
            for by, (way, face) in zip((-1, 1), ways.items(), strict=True)
        )
        return group(title, span(".caption")[capital(name)], less, b(".reading")[reading], more)
