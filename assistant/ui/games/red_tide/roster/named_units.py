"""The card that starts the owner's box with the units that the rulebooks name."""

from typing import Any

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import capital, counted
from assistant.games.red_tide.owned import boxes
from assistant.games.red_tide.setting_up.counter_list import AIR_NAMES, COUNTER_LIST
from assistant.games.red_tide.setting_up.named_units import NamedUnit, still_to_enter
from assistant.importers.sheets.counters import read_cells
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Form
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, fold, submit
from assistant.ui.games.red_tide.map.counter_form import dotted
from assistant.ui.games.red_tide.part import RedTidePart

_TYPED = {  # each column that is typed, with its caption and an example
    "front": ("Its front", dotted(10, 8, 6)),
    "back": ("Its back, if any", dotted(5, 4, 6)),
    "shift": ("Its shift", ""),
    "modifier": ("Its air superiority modifier", ""),
    "hex": ("Its set-up hex, if any", ""),
    "turn": ("Its turn of arrival", ""),
}
_KNOWN = {"front": "{}", "hex": "sets up in {}", "turn": "arrives on turn {}"}


class NamedUnitsCard(RedTidePart, Form):
    name = "named units"
    draft_lasts = typing_lasts = "game"
    _opened = per_board[str | None](None)  # the title of the unit whose form is open

    def _lacking(self) -> list[tuple[NamedUnit, int | None]]:
        board, kept = self.context.board.id, self.user_data.counters
        owned: list[Any] = [
            kind.parse(given) for box, kind in boxes([board]).items() for given in kept(box).values()
        ]
        return still_to_enter(board, owned)

    @action
    def open(self, title: str | None) -> None:
        """Opens a unit's form, and empties it, so that no figure of the last unit is taken for this one's."""
        self._opened, self.draft = title, {}
        for column in _TYPED:
            self.fill(column)

    @action
    def keep(self, title: str) -> None:
        unit = next((unit for unit, _ in self._lacking() if unit.title == title), None)
        if not unit:
            raise BadInput("", "that unit is among your counters already")
        answers = {each: self.typed(each) if each in _TYPED else self[each] or "" for each in unit.missing}
        boxed = read_cells(self.open_game.game, self.context, unit.completed(answers))
        self.user_data.keep_counter(boxed.box, boxed.counter)
        self.open(None)
        where = " Set it up in Air, under Bases." if unit.is_air else ""
        self.open_game.notices.say(f"{unit.title} is now among your counters.{where}")

    def render(self) -> Node:
        if self.state.practice or not (lacking := self._lacking()):
            return None
        about = p(".hint")[
            "The rulebook gives only some of each unit's values. Read the rest off its counter."
        ]
        rows = [self._row(*each) for each in lacking]
        return div(".card.folded", data_key=self.name)[
            fold("Units that the rulebook names", about, rows, aside=f"{len(rows)} to enter")
        ]

    def _row(self, unit: NamedUnit, left: int | None) -> Node:
        facts = [words.format(unit.cells[each]) for each, words in _KNOWN.items() if each in unit.cells]
        facts = [each.replace("on turn ?", "on a die roll") for each in facts]
        facts += [f"{counted(left, 'counter')} still to enter"] if left and unit.copies != 1 else []
        is_open = unit.title == self._opened
        caption = "Cancel" if is_open else "Enter"
        opener = button(
            caption, do(self.open, None if is_open else unit.title), name=f"{caption} {unit.title}"
        )
        about = small[f"{capital('; '.join(facts))} ({unit.rule})" if facts else f"Named in {unit.rule}"]
        return div(data_key=unit.title)[
            div(".option")[span[b[unit.title], about], opener], self._form(unit) if is_open else None
        ]

    def _form(self, unit: NamedUnit) -> Node:
        controls = [self._control(unit, column) for column in unit.missing]
        keep = submit("Add it to your counters", "primary wide")
        return self.form("keep", do(self.keep, unit.title), controls, keep)

    def _control(self, unit: NamedUnit, column: str) -> Node:
        if column in _TYPED:
            caption, example = _TYPED[column]
            return self.field(column, caption, digits=True, hint=example)
        terms = COUNTER_LIST.choices[column]
        fitting = (term for term in terms if column != "kind" or (term in AIR_NAMES) == unit.is_air)
        return self.listed(
            column, f"Its {column}", {None: "Choose", **{each: capital(each) for each in fitting}}
        )
