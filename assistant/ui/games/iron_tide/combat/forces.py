"""One side's units in an attack: a tray of stacks, the pads that add to it, and each counter's dialog."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from htpy import Node, b, div, h3, p, small, span

from assistant.core.charts import MissingChart
from assistant.core.errors import BadInput
from assistant.games.iron_tide.combat.chits import ELITE, RATINGS, Chit, cup
from assistant.games.iron_tide.combat.events import ChitMoved
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.movement.stacking import STACK
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.units import (
    ARMIES,
    NATIONS,
    REGIMENT_STEPS,
    SUPPLY,
    TYPES,
    Defender,
    Undrawn,
    Unit,
)
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_game, per_step
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, group, menu, sheet, switch, toggle
from assistant.ui.framework.unit_list import ListedUnit, UnitList, force_card
from assistant.ui.games.iron_tide.battles.unit_chits import UnitChits
from assistant.ui.games.iron_tide.combat.chit_book import ChitSheet
from assistant.ui.games.iron_tide.combat.counters import (
    COLOURS,
    FIGHTING_TYPES,
    KINDS,
    SIZES,
    face,
    factor,
    symbol,
)
from assistant.ui.games.iron_tide.form import DatedForm
from assistant.ui.views.roster.roster_buttons import roster_buttons

HEXES = range(1, 7)
POSITIONS = {
    None: "Like the rest",
    "open": "Not fortified",
    "entrenchment": "Entrenched",
    "westwall": "Westwall",
}
USUAL_KIND = next(iter(KINDS))


def as_unit(fields: Inputs) -> Defender:
    """Returns a listed unit as the rules know it, without the fields that only the form keeps."""
    return Defender.parse({name: each for name, each in fields.items() if name in Defender.model_fields})


def stacks(units: list[Inputs]) -> list[list[Defender]]:
    """Returns the listed units by the hex that each stands in."""
    parsed = [*map(as_unit, units)]
    return [stack for hex in HEXES if (stack := [unit for unit in parsed if unit.hex == hex])]


class Forces(UnitList):
    """The attackers or the defenders. On either side, a unit's `hex` says which stack it is in.

    A unit may have five fields that no question carries: the `name` of its regiment, the side that it is
    `kept_by` if its strength came from a hidden chit, its chit's `reduced` strength, and if it came from
    the roster, its id there as `piece` and what it then was as `taken_as`.
    """

    of_form: DatedForm
    printed = ("nation", "type", "size", "army", "hex")
    _kind = per_step[str](USUAL_KIND)  # the kind of unit that the pad adds next
    _is_elite = per_step[bool](False)  # whether the next undrawn chit is an elite unit's
    _is_long = per_step[bool](False)  # whether the pads go past 12
    _allied_nation = per_game[str]("us")  # the nation last given to an Allied unit

    def __init__(self, form: DatedForm, field: str, title: str) -> None:
        super().__init__(form, field, title, Defender, "strength", most=len(HEXES) * STACK)
        self._chit_sheet = form.page.part(ChitSheet)

    @property
    def side(self) -> Side:
        attacker: Side = self.of_form["side"]
        return attacker if self.input == "attackers" else SIDES.enemy[attacker]

    def holds(self, name: str) -> bool:
        """Returns whether the regiment of that name is in the list."""
        return any(unit.get("name") == name for unit in self.units)

    def new_unit(self, fields: Inputs) -> Inputs:
        """Puts the unit in the last stack if it could fight from there, and otherwise starts the next."""
        fields = {"nation": "german" if self.side == "german" else self._allied_nation, **fields}
        unit, taken = as_unit(fields), stacks([*self.units])
        last = taken[-1] if taken else []
        if last and len(last) < STACK and not (unit.is_regiment and any(each.is_regiment for each in last)):
            return {**fields, "hex": last[0].hex}
        if not (free := {*HEXES} - {stack[0].hex for stack in taken}):
            raise BadInput("", f"no more than {len(HEXES)} hexes touch one (11.1)")
        return {**fields, "hex": min(free)}

    @action
    def use_again(self, units: list[dict[str, Any]]) -> None:
        """Fills an empty list with a force that was used before, in the same stacks."""
        if not self.units and stacks([*units]):
            self.of_form.set(self.input, units)

    @action
    def set_nation(self, nation: str) -> None:
        """Gives this Allied nation to the newest counter, and to those that are added after it."""
        if self.side == "allied" and nation in NATIONS["allied"]:
            self._allied_nation = nation
            for unit in self.units[-1:]:
                self.edit(unit.id, {"nation": nation})

    @action
    def set_kind(self, kind: str) -> None:
        self._kind = kind if kind in KINDS else USUAL_KIND

    @action
    def set_elite(self, is_elite: bool) -> None:
        self._is_elite = is_elite

    @action
    def lengthen(self, is_long: bool) -> None:
        self._is_long = is_long

    @action
    def add_strength(self, strength: int) -> None:
        """Adds a unit of the chosen kind."""
        self.add({"strength": strength, **KINDS[self._kind]._asdict()})
        self._kind = USUAL_KIND

    @action
    def add_undrawn(self, colour: str, rating: str) -> None:
        """Adds a regiment of the chosen type, whose chit is not drawn yet."""
        chit = {"colour": colour, "rating": rating, "elite": self._is_elite}
        self.add({"chit": chit, "type": KINDS[self._kind].type, "size": "regiment"})
        self._kind, self._is_elite = USUAL_KIND, False

    @action
    def add_revealed(self, name: str) -> None:
        if shown := self.of_form.state.revealed.get((self.side, name)):
            self.add_regiment(name, shown.unit)

    def add_regiment(self, name: str, unit: Unit, kept_by: Side | None = None) -> None:
        """Adds a named regiment, unless it is in the list already."""
        if not self.holds(name):
            self.add(unit.as_json() | {"name": name, "kept_by": kept_by})

    @action
    def toggle_piece(self, id: int) -> None:
        """Adds a unit from the roster, or takes it out. A strength that this screen lacks is asked for."""
        if listed := next((each for each in self.units if each.get("piece") == id), None):
            self.remove(listed.id)
            return
        unit = self.of_form.state.position.unit(id)
        self.add(fields := self._fields_of(unit))
        if fields["strength"] is None and (unit.reduced or unit.degraded):
            self.pick(self.units[-1].id)

    def _fields_of(self, unit: UnitInPlay) -> dict[str, Any]:
        """Returns a roster unit's fields as it now is."""
        described = unit.described.as_json()
        fields = described | {"name": unit.counter.name, "piece": unit.id, "taken_as": described}
        is_shown = self.of_form.page.part(UnitChits).showing == unit.side
        if is_shown and (strength := self.of_form.state.chit_strength(unit)):
            fields |= {"strength": strength, "chit": None, "kept_by": unit.side}
        return fields | ({"chit": None} if unit.reduced else {})

    def refreshed(self, listed: Inputs) -> Inputs | None:
        """Returns a unit of the roster with the roster's changes since, or None if it has left play."""
        unit = self.of_form.state.position.units.get(listed["piece"])
        return {**listed, **self._changes(listed, unit)} if unit and unit.is_in_play else None

    def _changes(self, listed: Inputs, unit: UnitInPlay) -> dict[str, Any]:
        """Returns the fields that the roster has changed. A strength that was typed lasts until a loss."""
        now, then = unit.described.as_json(), listed.get("taken_as")
        if now == then:
            return {}
        is_whole = not (unit.reduced or unit.degraded)
        keeps_strength = {**then, "supply": unit.supply} == now if then else is_whole
        return {"supply": unit.supply, "taken_as": now} if keeps_strength else self._fields_of(unit)

    def _roster(self) -> Node:
        units = [u for u in self.of_form.state.position.roster if u.side == self.side and u.holds_ground]
        picked = [each["piece"] for each in self.units if each.get("piece")]
        return roster_buttons(self.title, units, lambda id: do(self.toggle_piece, id), picked)

    def edit(self, id: int, fields: Inputs) -> None:
        as_unit(fields)  # refuses a value that no unit can have
        super().edit(id, fields)
        if fields.get("nation") in NATIONS["allied"]:
            self._allied_nation = fields["nation"]

    @action
    def set_strength(self, id: int, strength: int) -> None:
        self.edit(id, {"strength": strength, "chit": None})
        self.pick(None)

    @action
    def drew(self, id: int, row: int) -> None:
        """Gives an undrawn regiment the chit in that row of the owner's chart, which leaves its cup."""
        box = next((as_unit(unit).chit for unit in self.units if unit.id == id), None)
        if not (box and (chit := next((each for each in self._cup(box) if each.row == row), None))):
            return
        if self.of_form.open_game.is_logging:
            self.of_form.open_game.record(ChitMoved(row=row))
        steps = REGIMENT_STEPS - chit.is_two_step(box.rating)
        self.edit(id, {"steps": steps, "reduced": chit.reduced[RATINGS.index(box.rating)]})
        self.set_strength(id, chit.strength(box.rating))

    @action
    def keep_chit(self) -> None:
        """Offers the open counter's chit to its side's hidden record."""
        if listed := self.picked:
            unit = as_unit(listed)
            given = {"type": unit.type, "nation": unit.nation, "full": unit.strength}
            self._chit_sheet.open(self.side, given | {"reduced": listed.get("reduced")})
            self.pick(None)

    def face(self, unit: ListedUnit) -> Node:
        return face(as_unit(unit))

    def label(self, unit: ListedUnit, place: int) -> str:
        parsed = as_unit(unit)
        return f"{self.title} unit {place}: {TYPES[parsed.type].lower()} {factor(parsed)}"

    def card(self, total: int | None, earlier: Iterable[Inputs], support: Node) -> Node:
        """Draws the side's card. With no `total` it shows the sum of the printed strengths."""
        counters = [*zip(self.units, self.counters(), strict=True)]
        tray = [
            div(".stack")[[counter for unit, counter in counters if unit["hex"] == hex]]
            for hex in sorted({unit["hex"] for unit in self.units})
        ]
        kinds = (
            button(
                [symbol(kind.type), small[caption]],
                do(self.set_kind, caption),
                name=f"{self.title}: {kind.title}",
                on=caption == self._kind,
            )
            for caption, kind in KINDS.items()
        )
        longer = do(self.lengthen, not self._is_long)
        return force_card(
            self.title,
            self._printed() if total is None else str(total),
            tray
            or self.offers(each[self.input] for each in earlier)
            or p(".hint")["Tap each unit's strength."],
            self._revealed(),
            self._roster(),
            group(f"{self.title}: the next unit", kinds, style="pad kinds"),
            number_pad(self.title, lambda strength: do(self.add_strength, strength), longer, self._is_long),
            support,
            style=self.side,
            aside=self._nations() if self.side == "allied" else None,
        )

    def _nations(self) -> Node:
        chosen = self.units[-1].get("nation") if self.units else self._allied_nation
        buttons = (
            button(
                nation.upper(), do(self.set_nation, nation), name=f"{self.title}: {name}", on=nation == chosen
            )
            for nation, name in NATIONS["allied"].items()
        )
        return group(f"{self.title}: nation of the newest counter", buttons)

    def _printed(self) -> str:
        total = sum(unit.get("strength") or 0 for unit in self.units)
        if any(unit.get("chit") for unit in self.units):
            return f"{total}+?" if total else "?"
        return str(total)

    def _revealed(self) -> Node:
        """Draws a button for each of the side's revealed regiments that is not in the list."""
        buttons = [
            button(
                ["+", symbol(shown.type), name, b[shown.strength]],
                do(self.add_revealed, name),
                name=f"{self.title}: add {name}, revealed as {shown.strength}",
            )
            for (side, name), shown in self.of_form.state.revealed.items()
            if side == self.side and not self.holds(name)
        ]
        return group(f"{self.title}: revealed chits", buttons, style="chips revealed") if buttons else None

    def undrawn_pad(self) -> Node:
        """Draws the buttons that add a regiment by the box that is printed on it."""
        buttons = (
            button(
                f"{colour.capitalize()} {rating}",
                do(self.add_undrawn, colour, rating),
                style=f"chit {colour}",
                name=f"{self.title}: {colour} {rating}",
                repeats=True,
            )
            for colour in COLOURS
            for rating in RATINGS
        )
        elite = button(
            "Elite", do(self.set_elite, not self._is_elite), name=f"{self.title}: elite", on=self._is_elite
        )
        return [h3[self.title], group(f"{self.title}: chits", elite, buttons, style="pad cups")]

    def overlay(self) -> Node:
        if not (listed := self.picked):
            return None
        unit, close = as_unit(listed), do(self.pick, None)
        is_new_chit = unit.is_regiment and unit.strength and not listed.get("name")
        can_keep = is_new_chit and self.side in self.of_form.seat.sees
        return sheet(
            f"{TYPES[unit.type]} {factor(unit)}",
            close,
            self.details(listed),
            group(
                "Unit",
                button("Remove", do(self.remove, listed.id), style="danger"),
                button("Keep its chit", do(self.keep_chit)) if can_keep else None,
                button("Done", close, style="primary"),
            ),
        )

    def details(self, unit: ListedUnit) -> Node:
        id, parsed = unit.id, as_unit(unit)

        def field(name: str, caption: str, choices: dict[Any, str]) -> Node:
            return menu(caption, choices, getattr(parsed, name), choose(self.change, id, name))

        steps = {None: "Fresh"} | {left: str(left) for left in range(REGIMENT_STEPS, 0, -1)}
        supply = (
            toggle(text, do(self.change, id, "supply", value), parsed.supply == value)
            for value, text in SUPPLY.items()
        )
        return [
            self._drawing(id, parsed.chit) if parsed.chit else None,
            number_pad(
                "Strength",
                lambda strength: do(self.set_strength, id, strength),
                do(self.lengthen, not self._is_long),
                self._is_long,
                parsed.strength,
            ),
            group("Supply", supply),
            switch(
                "Nation", NATIONS["allied"], parsed.nation, lambda each: do(self.change, id, "nation", each)
            )
            if self.side == "allied"
            else None,
            div(".controls")[
                field("type", "Type", FIGHTING_TYPES),
                field("size", "Size", SIZES),
                field("hex", "Stack", {hex: f"Hex {hex}" for hex in HEXES}),
                field("position", "Its hex is", POSITIONS) if self.input == "defenders" else None,
                field("steps", "Steps left", steps) if parsed.is_regiment else None,
                field("army", "Army", {None: "Not given"} | ARMIES[self.side])
                if self.of_form.context.options.army_command
                else None,
            ],
        ]

    def _cup(self, box: Undrawn) -> list[Chit]:
        """Returns the kinds of chit that are left for this box, or none without the owner's chart."""
        with suppress(MissingChart):
            chits = cup(self.of_form.context, box.colour, self.of_form.open_game.state.drawn)
            return [chit for chit in chits if chit.copies]
        return []

    def _drawing(self, id: int, box: Undrawn) -> Node:
        """Draws a button for each chit that an undrawn regiment may have drawn."""
        buttons = [
            button(
                [(b if rating == box.rating else span)[chit.strength(rating)] for rating in RATINGS],
                do(self.drew, id, chit.row),
                style=f"chit {box.colour}",
                name=f"Drew chit {chit.row}",
            )
            for chit in self._cup(box)
        ]
        what = "chit" if buttons else "strength"
        about = f"Tap the {what} that was drawn. Elite units draw two (9.1): {ELITE}."
        return [p(".hint")[about], group("Cup", buttons, style="chips")]
