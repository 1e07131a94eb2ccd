"""The dialog that edits one counter of an attack."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from htpy import Node, b, div, p, span

from assistant.core.charts import MissingChart
from assistant.games.iron_tide.combat.chits import ELITE, RATINGS, Chit, cup
from assistant.games.iron_tide.combat.events import ChitMoved
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import (
    ARMIES,
    NATIONS,
    REGIMENT_STEPS,
    SUPPLY,
    TYPES,
    Defender,
    Side,
    Unit,
)
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.number_pad import number_pad
from assistant.ui.framework.parts import button, group, menu, sheet, toggle
from assistant.ui.games.iron_tide.combat.counters import FIGHTING_TYPES, SIZES, factor
from assistant.ui.games.iron_tide.combat.force import HEXES, Force
from assistant.ui.play.part import Page, Part


class CounterSheet(Part[State]):
    def __init__(
        self, page: Page[State], name: str, force: Force, keep: Callable[[Side, Unit, int | None], None]
    ) -> None:
        """`keep` takes a chit into its side's hidden record, with its reduced strength if that is known."""
        self.name, self._force, self._keep = name, force, keep
        super().__init__(page)
        self._is_long = False

    @action
    def close(self) -> None:
        self._force.picked = None

    @action
    def lengthen(self) -> None:
        self._is_long = not self._is_long

    @action
    def edit(self, name: str, value: object) -> None:
        self._force.edit({name: value})

    @action
    def set_strength(self, strength: int) -> None:
        self._force.edit({"strength": strength, "chit": None})
        self.close()

    @action
    def drew(self, row: int, strength: int, steps: int, reduced: int | None = None) -> None:
        if self.open_game.is_logging:
            self.open_game.record(ChitMoved(row=row))
        self._force.edit({"steps": steps, "reduced": reduced})
        self.set_strength(strength)

    @action
    def keep_chit(self) -> None:
        if self._force.picked is not None:
            unit = self._force.units[self._force.picked]
            self.close()
            self._keep(self._force.side, unit, unit.reduced)

    @action
    def remove(self) -> None:
        self._force.remove()

    def overlay(self) -> Node:
        if self._force.picked is None:
            return None
        unit = self._force.units[self._force.picked]

        def field(name: str, caption: str, choices: dict[Any, str]) -> Node:
            return menu(caption, choices, getattr(unit, name), choose(self.edit, name))

        steps = {None: "Fresh"} | {left: str(left) for left in range(REGIMENT_STEPS, 0, -1)}
        can_keep = unit.is_regiment and unit.strength and not unit.name and self._force.side in self.seat.sees
        supply = (
            toggle(text, do(self.edit, "supply", value), unit.supply == value)
            for value, text in SUPPLY.items()
        )
        return sheet(
            f"{TYPES[unit.type]} {factor(unit)}",
            do(self.close),
            self._cup(unit),
            number_pad(
                "Strength",
                lambda strength: do(self.set_strength, strength),
                do(self.lengthen),
                self._is_long,
                unit.strength,
            ),
            group("Supply", supply),
            div(".controls")[
                field("type", "Type", FIGHTING_TYPES),
                field("size", "Size", SIZES),
                field("hex", "Stack", {hex: f"Hex {hex}" for hex in HEXES}),
                field("steps", "Steps left", steps) if unit.is_regiment else None,
                field("nation", "Nation", NATIONS["allied"]) if self._force.side == "allied" else None,
                field("army", "Army", {None: "Not given"} | ARMIES[self._force.side])
                if self.context.options.army_command
                else None,
            ],
            group(
                "Unit",
                button("Remove", do(self.remove), style="danger"),
                button("Keep its chit", do(self.keep_chit)) if can_keep else None,
                button("Done", do(self.close), style="primary"),
            ),
        )

    def _cup(self, unit: Defender) -> Node:
        if not (box := unit.chit):
            return None
        chits: tuple[Chit, ...] = ()
        with suppress(MissingChart):
            chits = cup(self.context, box.colour, self.state.drawn)
        buttons = (
            button(
                [(b if rating == box.rating else span)[chit.strength(rating)] for rating in RATINGS],
                do(
                    self.drew,
                    chit.row,
                    chit.strength(box.rating),
                    REGIMENT_STEPS - chit.is_two_step(box.rating),
                    chit.reduced[RATINGS.index(box.rating)],
                ),
                style=f"chit {box.colour}",
                name=f"Drew chit {chit.row}",
            )
            for chit in chits
            if chit.copies
        )
        about = (
            f"Tap the {'chit' if chits else 'strength'} that was drawn. Elite units draw two (9.1): {ELITE}."
        )
        return [p(".hint")[about], group("Cup", buttons, style="chips")]
