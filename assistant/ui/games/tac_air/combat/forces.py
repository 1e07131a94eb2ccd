"""The two forces of a combat: a pad that adds a counter in one tap, and each counter's own facts."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from htpy import Node, b, div, i, small, span

from assistant.core.fields import limit_of
from assistant.core.words import number, signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.movement.terrain import TERRAIN_CHART, defence_modifiers
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.fields import button_row, simple_fields
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, fold, toggle
from assistant.ui.framework.unit_list import ListedUnit, UnitList, force_card
from assistant.ui.games.tac_air.facts_form import SKY, FactsForm
from assistant.ui.play.part import Page
from assistant.wargame.figures import sides_differ
from assistant.wargame.pact_and_nato import SIDES, Side

USUAL, MORE = range(1, 8), (0, *range(8, 14))
USUAL_TERRAIN = range(5)


class UnitKind(NamedTuple):
    """One of the question's lists of units."""

    field: str
    title: str
    factor: str  # the unit's field that the pad fills
    label: str  # the factor's letter
    tag: str = ""  # what the counter shows in place of the factor's letter


class ForceCard(NamedTuple):
    """One side's card in a combat."""

    title: str
    kinds: tuple[UnitKind, ...]  # the side's usual kind of unit, and perhaps a second


class _Units(UnitList):
    of_form: "ForcesForm"
    printed = ("helicopter", "air_defense", "integral", "heavy")

    def __init__(self, form: "ForcesForm", kind: UnitKind) -> None:
        field = form.asked.model_fields[kind.field]
        model, most = get_args(field.annotation)[0], limit_of(field, "max_length") or 1
        super().__init__(form, kind.field, kind.title, model, kind.factor, most)
        self.kind = kind

    def face(self, unit: ListedUnit) -> Node:
        facts = self.of_form.used(self.model, unit)
        levels = facts.get("disruption")
        is_marked = levels or any(value is True for value in facts.values())
        label = "HELO" if facts.get("helicopter") else self.kind.tag or self.of_form.letter(self.kind)
        return span[
            small[label], b[unit[self.strength]], i[f"D{levels}" if levels else "•"] if is_marked else None
        ]

    def terrain(self) -> Node:
        """Draws the newest unit's terrain modifiers, by name once the owner's chart gives them."""
        if "terrain_modifier" not in self.model.model_fields or not self.units:
            return None
        unit, choices = self.units[-1], {value: signed(value) for value in USUAL_TERRAIN}
        if named := defence_modifiers(self.of_form.context.chart(TERRAIN_CHART)):
            names = {
                value: [row for row in named if named[row] == value] for value in sorted({0, *named.values()})
            }
            choices = {value: f"{'/'.join(rows)} {signed(value)}".strip() for value, rows in names.items()}
        return button_row(
            "" if named else "Terrain",
            "Terrain",
            choices,
            unit.get("terrain_modifier", 0),
            lambda value: do(self.change, unit.id, "terrain_modifier", value),
        )


class ForcesForm(FactsForm):
    """The form of a combat, with a list of units for each side."""

    _long_pads = per_step[frozenset[str]](frozenset())  # the titles of the trays whose pads go past 7

    def __init__(
        self,
        page: Page[State],
        asked: type[TacAirQuestion],
        title: str,
        trays: tuple[ForceCard, ForceCard],
        usual: Sequence[str] = (),
    ) -> None:
        """`usual` names the facts that are not folded away."""
        super().__init__(page, asked, title)
        self._trays, self._usual = trays, (*usual, *SKY)
        self.lists = {kind.field: _Units(self, kind) for tray in trays for kind in tray.kinds}

    @property
    def is_whole(self) -> bool:
        """Whether both sides have units. Artillery cannot stand in for a list that the question needs."""
        needed = (field for field in self.lists if self.asked.model_fields[field].is_required())
        trays = (tray for tray in self._trays if tray.kinds)
        return all(map(self.items, needed)) and all(
            any(self.items(kind.field) for kind in tray.kinds) for tray in trays
        )

    def letter(self, kind: UnitKind) -> str:
        """Returns the letter of the factor that this kind of unit uses."""
        return kind.label

    @property
    def attacking_side(self) -> Side:
        """The side that rolls. A tap sets `rolled_by`, since a change of `side` would empty the draft."""
        side: Side = self["rolled_by"] or self["side"] or self.state.phasing or "pact"
        return side

    @property
    def _needs_side(self) -> bool:
        """Whether a house rule gives the sides different dice, so that the players must say who attacks."""
        return sides_differ(self.context.chart(printed.DICE))

    def facts(self) -> Inputs:
        units = {
            field: [self.used(each.model, unit) for unit in self.items(field)]
            for field, each in self.lists.items()
        }
        side = {"side": self.attacking_side} if self._needs_side else {}
        return self.used(self.asked, {**self.values, **units, **side})

    @action
    def lengthen(self, tray: str, is_long: bool) -> None:
        self._long_pads = self._long_pads | {tray} if is_long else self._long_pads - {tray}

    @property
    def sheltered_defenders(self) -> list[ListedUnit]:
        """The defenders, if they are of a kind that terrain helps."""
        units = self.lists.get("defenders")
        return units.units if units and "terrain_modifier" in units.model.model_fields else []

    def trays(self, totals: Sequence[int] | None = None, earlier: Sequence[Inputs] = ()) -> Node:
        """Draws both sides' cards. An empty one offers the forces of the `earlier` combats."""
        return [
            self._tray(tray, style, totals[at] if totals else None, earlier)
            for at, (tray, style) in enumerate(zip(self._trays, ("ours", "theirs"), strict=True))
            if tray.kinds
        ]

    def conditions(self, *more: Node) -> Node:
        """Draws the controls for all that is not a unit, with the rare ones folded away, and then `more`."""
        rare = [name for name in simple_fields(self.asked) if name not in self._usual]
        fields = self.asked.model_fields
        changed = sum(value != fields[name].default for name, value in self.facts().items() if name in rare)
        sides = button_row(
            "Attacker",
            "Attacker",
            SIDES.labels,
            self.attacking_side,
            lambda side: do(self.set, "rolled_by", side),
        )
        return div(".card", data_key="conditions")[
            sides if self._needs_side else None,
            self.controls(self._usual),
            fold("Other modifiers", self.controls(rare), aside=f"{changed} set" * bool(changed)),
            more,
        ]

    def own_units(self, tray: ForceCard, field: str) -> Node:
        """Draws any buttons that add the saved game's own units to one of a card's lists."""
        return None

    def _tray(self, tray: ForceCard, style: str, total: int | None, earlier: Sequence[Inputs]) -> Node:
        lists = [self.lists[field] for field in self.in_play(self.asked, (kind.field for kind in tray.kinds))]
        choice, is_long = f"adding {tray.title}", tray.title in self._long_pads
        adding = next((each for each in lists if each.input == self[choice]), lists[0])
        counters = [counter for each in lists for counter in each.counters()]
        others = [
            toggle(each.title, do(self.set, choice, None if each is adding else each.input), each is adding)
            for each in lists[1:]
        ]
        longer = button(
            "8+",
            do(self.lengthen, tray.title, not is_long),
            style="quiet",
            name=f"{tray.title}: more",
            on=is_long,
        )
        picked = next((each for each in lists if each.picked), None)
        return force_card(
            tray.title,
            "–" if total is None else number(total),
            counters
            or adding.offers(each.get(adding.input, ()) for each in earlier)
            or span(".hint")[f"Tap each {self.letter(adding.kind)} factor"],
            adding.pad((*USUAL, *MORE * is_long)),
            picked.editor() if picked else lists[0].terrain(),
            self.own_units(tray, adding.input),
            style=style,
            aside=[others, longer],
        )
