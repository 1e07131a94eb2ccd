"""Asks for a chart's missing cell when a ruling needs it, and remembers the answer for every game."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from htpy import Node, div, p, small, span

from assistant.core.charts import Cell, Lookup
from assistant.core.errors import BadInput
from assistant.core.words import listed, percent
from assistant.store.user_data.rewinding import Rewind
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, chance_rows, fold, group, submit
from assistant.ui.play.part import Page, Part
from assistant.wargame.game import marked_outcome

UNKNOWN = "Not known yet"
# Logs a form's entry again, now that the chart says more. Returns whether Undo will take that back.
LogAgain = Callable[[], bool]


def _words(text: str) -> str:
    return "No effect" if text == "-" else text


class _Answer(NamedTuple):
    lookup: Lookup
    left: Mapping[Cell, str] | None  # the chart as it left it; None if it is undone with a logged entry


class CellAsker(Part[Any]):
    """A page has one, which draws the lookups of whichever ruling is shown."""

    name = "cell asker"

    def __init__(self, page: Page[Any]) -> None:
        super().__init__(page)
        # Each lookup that has been drawn, with the rest of its ruling's, by its key.
        self._drawn: dict[str, tuple[Lookup, Sequence[Lookup], LogAgain | None]] = {}
        self._chosen = ""  # the key of a cell that the players asked to enter or correct
        self._goes_on = False  # whether the column's other missing cells are asked for after that one
        self._order: list[str] = []  # of the answers to tap, which keep their places down a column
        self._answered: _Answer | None = None
        # What the ruling read and needed just after the last choice or answer. Neither applies to another.
        self._ruling: set[tuple[str, bool]] | None = None
        self._rewind = Rewind(self.open_game.database, f"card of {self.open_game.game.id}")

    def _find(self, key: str) -> tuple[Lookup, Sequence[Lookup], LogAgain | None]:
        if key not in self._drawn:
            raise BadInput("", "that question is no longer on the page")
        return self._drawn[key]

    @action
    def choose(self, key: str) -> None:
        """Asks for that cell, or with no key, stops asking for any that the ruling does not need."""
        self._goes_on = bool(key) and not self._find(key)[0].found
        self._chosen, self._ruling, self._order = key, None, []
        if key:
            self._answered = None

    @action
    def go_back(self) -> None:
        """Asks the last question again, and then goes on down the column."""
        if self._answered:
            self._chosen, self._answered = self._answered.lookup.key, None

    @action
    def keep_typed(self, key: str) -> None:
        fields = self._find(key)[0].fields
        texts = [self.typed(f"{key} {each}") for each in fields]
        if not any(texts):
            raise BadInput("", "type what is printed there")
        self.keep(key, *texts)
        for each in fields:
            self.fill(f"{key} {each}")

    @action
    def keep(self, key: str, *texts: str) -> None:
        """Enters the answer in the owner's chart, and logs the result that it gives."""
        lookup, others, log_again = self._find(key)
        game, charts = self.open_game, self.user_data.charts
        with game.database.transaction():
            self._rewind.forget()
            with self._rewind.watching():
                changes = self._enter(lookup, texts)
                game.refresh()
                is_logged = bool(log_again and log_again())
            if is_logged and game.saved:
                game.saved.rewind.take_over(self._rewind)
        left = charts.chart(lookup.form).entered if changes and not is_logged else None
        self._answered, self._ruling = _Answer(lookup, left), None
        goes_on = self._chosen == key and self._goes_on
        rest = (each.key for each in others if goes_on and not each.found and each.key != key)
        self._chosen = next(rest, "")
        self._order = self._in_order(lookup) if self._chosen else []

    def _enter(self, lookup: Lookup, texts: Sequence[str]) -> int:
        charts = self.user_data.charts
        cells = lookup.cells(charts.chart(lookup.form), *texts)
        try:
            return charts.enter(lookup.form, cells)
        except BadInput as error:
            if len(texts) == 1 and error.problem.startswith("must"):  # the question has named the cell
                raise BadInput("", f"the answer {error.problem}") from error
            raise

    def _in_order(self, lookup: Lookup) -> list[str]:
        return [each for each in dict.fromkeys([*self._order, *lookup.choices]) if each in lookup.choices]

    @property
    def _can_take_back(self) -> bool:
        last = self._answered
        return last is not None and last.left == self.user_data.charts.chart(last.lookup.form).entered

    @action
    def take_back(self) -> None:
        with self.open_game.database.transaction():
            if not (self._answered and self._can_take_back):
                raise BadInput("", "the chart has changed since then, so correct the cell instead")
            self.user_data.charts.undo(self._answered.lookup.form)
        self._chosen = self._answered.lookup.key if self._chosen else ""
        self._answered = self._ruling = None

    def _is_same_ruling(self, lookups: Sequence[Lookup]) -> bool:
        """Whether the last choice or answer was made for this ruling, and not for another roll or column."""
        ruling = {(each.key, each.is_needed) for each in lookups}
        form = self._answered.lookup.form if self._answered else None
        if self._ruling is None and any(each.key == self._chosen or each.form is form for each in lookups):
            self._ruling = ruling
        return ruling == self._ruling

    @action
    def mend_log(self, key: str) -> None:
        if log_again := self._find(key)[2]:
            log_again()

    def disagreement(self, lookups: Sequence[Lookup], number: int | None) -> Node:
        """Says so if that logged entry has another result than the chart now gives, and offers to mend it."""
        game, needed = self.open_game, [each for each in lookups if each.is_needed]
        logged = game.logged(number) if number and needed and all(each.found for each in needed) else None
        if not logged or game.refusal or game.is_practice:
            return None
        moment, before = logged
        try:
            now = marked_outcome(moment.event, before, game.context_in(before))
        except BadInput:
            return None
        if now.headline == moment.outcome.headline:
            return None
        return div(".card", data_key="disagreement")[
            p(".finding")[f"Your chart has changed. The log still says “{moment.outcome.headline}”."],
            button("Log the new result", do(self.mend_log, needed[0].key), style="wide"),
        ]

    def draw(
        self, lookups: Sequence[Lookup], log_again: LogAgain | None = None, reveals: bool = False
    ) -> Node:
        """Draws the question for a missing cell, the chances so far, and the way to correct a cell.

        With `reveals`, the page scrolls to the question.
        """
        if self.open_game.refusal or self.open_game.is_practice:
            charts = self.state.made_up_charts
            if made_up := dict.fromkeys(each.form.title for each in lookups if each.form.id in charts):
                return p(".hint")[f"Made up for this practice game: {listed(made_up)}."]
            return self._chances(lookups)
        self._drawn |= {each.key: (each, lookups, log_again) for each in lookups}
        missing = [each for each in lookups if not each.found]
        is_same = self._is_same_ruling(lookups)
        chosen = next((each for each in lookups if is_same and each.key == self._chosen), None)
        undo = button("Undo that answer", do(self.take_back)) if is_same and self._can_take_back else None
        if chosen and self._answered and not undo:
            undo = button("Change the last answer", do(self.go_back))
        if asked := chosen or next((each for each in missing if each.is_needed), None):
            stop = button("Not now", do(self.choose, "")) if chosen else None
            return self._question(
                asked, group("Instead", undo, stop) if undo or stop else None, reveals or bool(chosen)
            )
        if not (missing or undo or any(each.is_needed for each in lookups)):
            return None
        rest = None
        if missing:
            is_begun = any(each.found and each.chance for each in lookups)
            offer = "Enter the rest of this column" if is_begun else "Enter this column"
            rest = button(offer, do(self.choose, missing[0].key))
        return div(".card", data_key="from the card")[
            self._chances(lookups),
            group("From your card", rest, undo, style="row wraps") if rest or undo else None,
            self._corrections(lookups),
        ]

    def _question(self, lookup: Lookup, instead: Node, reveals: bool) -> Node:
        key = lookup.key
        choices = [
            button(_words(text), do(self.keep, key, *lookup.choices[text]), name=f"It says {_words(text)}")
            for text in self._in_order(lookup)
        ]
        fields = [self.field(f"{key} {each}", each) for each in lookup.fields]
        now = f"It is now {_words(lookup.found)}. " if lookup.found else ""
        return div(".reader", data_key=key, data_reveal=reveals)[
            card(
                lookup.form.title,
                p(".advice")[lookup.question],
                self.form(
                    key,
                    do(self.keep_typed, key),
                    group("Answers", choices, style="chips") if choices else None,
                    [fields, submit("Remember", "primary")] if fields else None,
                ),
                p(".hint")[f"{now}{lookup.hint} It is remembered for every game."],
                instead,
            )
        ]

    def _chances(self, lookups: Sequence[Lookup]) -> Node:
        """Draws the chances of a column that is partly known."""
        chances: dict[str, Fraction] = {}
        for each in sorted(lookups, key=lambda each: not each.found):
            if each.chance:
                name = _words(each.found or UNKNOWN)
                chances[name] = chances.get(name, 0) + each.chance
        if chances.get(UNKNOWN, 1) == 1:
            return None
        said = f"Chances so far: {percent(chances[UNKNOWN])} of this column's rolls are still unknown."
        return [p(".hint")[said], chance_rows(chances)]

    def _corrections(self, lookups: Sequence[Lookup]) -> Node:
        def cell(each: Lookup) -> Node:
            source = small[f"from {each.source}"] if each.source else None
            face = [span[f"{each.label}: {_words(each.found or '')}"], source]
            return button(face, do(self.choose, each.key), style="toggle", name=f"Correct: {each.label}")

        known = [cell(each) for each in lookups if each.found]
        return fold("Correct a cell", group("Cells", known, style="chips")) if known else None
