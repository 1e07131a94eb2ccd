"""The two forces of a combat: a pad that adds a counter in one tap, and each counter's own facts."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from htpy import Node, b, div, i, small, span

from assistant.core.errors import BadInput
from assistant.core.values import Value
from assistant.core.words import number, signed
from assistant.games.tac_air.facts import TacAirQuestion, option_of
from assistant.games.tac_air.movement.terrain import TERRAIN_CHART, defence_modifiers
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, fold, group, toggle
from assistant.ui.games.tac_air.controls import button_row, controls, in_play
from assistant.ui.games.tac_air.facts_form import FactsForm
from assistant.ui.play.part import Page

USUAL, MORE = range(1, 8), (0, *range(8, 14))
USUAL_TERRAIN = range(5)
_SKY = ("night", "fog", "clouds")


class Kind(NamedTuple):
    """One of the question's lists of units."""

    field: str
    title: str
    factor: str  # the unit's field that the pad fills
    label: str  # the factor's letter
    tag: str = ""  # on the counter, in place of that letter


class Tray(NamedTuple):
    title: str
    kinds: tuple[Kind, ...]  # the usual one, and perhaps another


class ForcesForm(FactsForm):
    def __init__(
        self,
        page: Page[State],
        asked: type[TacAirQuestion],
        title: str,
        trays: tuple[Tray, Tray],
        usual: Sequence[str] = (),
        name: str = "",
    ) -> None:
        """`usual` names the facts that are not folded away."""
        super().__init__(page, asked, title, name)
        self._trays, self._usual = trays, (*usual, *_SKY)
        self._kinds = {kind.field: kind for tray in trays for kind in tray.kinds}
        self.units: dict[str, list[dict[str, Any]]] = {field: [] for field in self._kinds}
        self._adding, self._is_long = [0, 0], [False, False]
        self._picked: tuple[str, int] | None = None

    def _model(self, field: str) -> type[Value]:
        model: type[Value] = get_args(self.asked.model_fields[field].annotation)[0]
        return model

    def _offered(self, tray: Tray) -> list[Kind]:
        return [
            kind for kind in tray.kinds if self.options.uses(option_of(self.asked.model_fields[kind.field]))
        ]

    @property
    def is_whole(self) -> bool:
        """Artillery cannot stand in for a list that the question needs."""
        needed = (field for field in self.units if self.asked.model_fields[field].is_required())
        trays = (tray for tray in self._trays if tray.kinds)
        return all(self.units[field] for field in needed) and all(
            any(self.units[kind.field] for kind in tray.kinds) for tray in trays
        )

    def facts(self) -> dict[str, Any]:
        units = {
            field: [in_play(self._model(field), unit, self.options) for unit in listed]
            for field, listed in self.units.items()
        }
        return in_play(self.asked, self.values | units, self.options)

    @action
    def add(self, field: str, factor: int) -> None:
        """Where there can be only one unit, it takes the new factor."""
        units, kind = self.units[field], self._kinds[field]
        most = next(
            each.max_length for each in self.asked.model_fields[field].metadata if hasattr(each, "max_length")
        )
        if most == 1 and units:
            units[0][kind.factor] = factor
        elif len(units) == most:
            raise BadInput("", f"the limit is {most} units here")
        else:
            units.append({kind.factor: factor})
        self._picked = None
        self.changed()

    @action
    def pick(self, field: str, at: int) -> None:
        self._picked = None if self._picked == (field, at) else (field, at)

    @action
    def mark(self, field: str, at: int, name: str, value: object) -> None:
        for unit in self.units[field][at : at + 1]:
            unit[name] = value
        self.changed()

    @action
    def remove(self, field: str, at: int) -> None:
        del self.units[field][at : at + 1]
        self._picked = None
        self.changed()

    @action
    def add_as(self, tray: int, kind: int) -> None:
        self._adding[tray] = kind

    @action
    def lengthen(self, tray: int) -> None:
        self._is_long[tray] = not self._is_long[tray]

    @action
    def clear(self) -> None:
        self.units = {field: [] for field in self._kinds}
        self.values = {name: value for name, value in self.values.items() if name in _SKY}
        self._adding, self._picked = [0, 0], None
        self.changed()

    def trays(self, totals: Sequence[int] | None = None) -> Node:
        return [
            self._tray(at, tray, totals[at] if totals else None)
            for at, tray in enumerate(self._trays)
            if tray.kinds
        ]

    def conditions(self) -> Node:
        rare = [name for name in self.asked.model_fields if name not in self._usual]
        fields = self.asked.model_fields
        changed = sum(
            value != fields[name].default
            for name, value in self.facts().items()
            if name in rare and fields[name].title
        )
        return div(".card", data_key="conditions")[
            self.controls(self._usual),
            fold("Other modifiers", self.controls(rare), aside=f"{changed} set" * bool(changed)),
        ]

    def _tray(self, at: int, tray: Tray, total: int | None) -> Node:
        kinds = self._offered(tray)
        adding = kinds[self._adding[at] % len(kinds)]
        counters = [
            self._counter(kind, *each) for kind in kinds for each in enumerate(self.units[kind.field])
        ]
        other = [
            toggle(kind.title, do(self.add_as, at, int(kind != adding)), kind == adding) for kind in kinds[1:]
        ]
        longer = button(
            "8+", do(self.lengthen, at), style="quiet", name=f"{tray.title}: more", on=self._is_long[at]
        )
        pad = (
            button(factor, do(self.add, adding.field, factor), name=f"{adding.title} {factor}")
            for factor in (*USUAL, *MORE * self._is_long[at])
        )
        picked = self._picked if self._picked and self._picked[0] in [kind.field for kind in kinds] else None
        return div(class_=["card", "force", ("ours", "theirs")[at]], data_key=tray.title)[
            div(".tray")[
                div(".sum")[small[tray.title], b["–" if total is None else number(total)]],
                div(".counters")[div[counters or span(".hint")[f"Tap each {adding.label} factor"]]],
                other,
                longer,
            ],
            group(f"{tray.title} pad", pad, style="pad"),
            self._editor(*picked) if picked else self._terrain(kinds[0].field, -1),
        ]

    def _counter(self, kind: Kind, at: int, unit: dict[str, Any]) -> Node:
        facts = in_play(self._model(kind.field), unit, self.options)
        levels = facts.get("disruption")
        marked = any(value is True for value in facts.values())
        label = "HELO" if facts.get("helicopter") else kind.tag or kind.label
        face = span[
            small[label],
            b[unit[kind.factor]],
            i[f"D{levels}" if levels else "•"] if levels or marked else None,
        ]
        name = f"{kind.title} counter {at + 1}"
        return button(
            face,
            do(self.pick, kind.field, at),
            style="counter",
            name=name,
            on=self._picked == (kind.field, at),
        )

    def _terrain(self, field: str, at: int) -> Node:
        """By name once the owner's chart gives the modifiers. Position -1 is the newest unit."""
        if "terrain_modifier" not in self._model(field).model_fields or not self.units[field]:
            return None
        at %= len(self.units[field])
        choices = {value: signed(value) for value in USUAL_TERRAIN}
        if named := defence_modifiers(self.context.chart(TERRAIN_CHART)):
            names = {
                value: [row for row in named if named[row] == value] for value in sorted({0, *named.values()})
            }
            choices = {
                value: f"{'/'.join(rows[:2])} {signed(value)}".strip() for value, rows in names.items()
            }
        chosen = self.units[field][at].get("terrain_modifier", 0)
        return button_row(
            "" if named else "Terrain",
            "Terrain",
            choices,
            chosen,
            lambda value: do(self.mark, field, at, "terrain_modifier", value),
        )

    def _editor(self, field: str, at: int) -> Node:
        facts = controls(
            self._model(field),
            self.units[field][at],
            self.options,
            lambda *given: choose(self.mark, field, at, *given),
        )
        buttons = group(
            "Counter",
            button("Remove", do(self.remove, field, at), style="danger"),
            button("Done", do(self.pick, field, at)),
        )
        return div(".unit", data_key="unit")[facts, buttons]
