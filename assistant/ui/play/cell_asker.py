"""Asks for a chart's missing cell when a ruling needs it, and remembers the answer for every game."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from htpy import Node, div, p, small, span

from assistant.core.charts import ChartForm, Lookup
from assistant.core.errors import BadInput
from assistant.core.words import percent
from assistant.store.user_data.rewinding import Rewind
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, chance_rows, fold, group, submit
from assistant.ui.play.part import Page, Part

UNKNOWN = "Not known yet"
# Logs a form's entry again, now that the chart says more. Returns whether Undo will take that back.
LogAgain = Callable[[], bool]


def _words(text: str) -> str:
    return "No effect" if text == "-" else text


class CellAsker(Part[Any]):
    """A page has one, which draws the lookups of whichever ruling is shown."""

    name = "cell asker"

    def __init__(self, page: Page[Any]) -> None:
        super().__init__(page)
        # Each lookup that has been drawn, with the rest of its ruling's, by its key.
        self._drawn: dict[str, tuple[Lookup, Sequence[Lookup], LogAgain | None]] = {}
        self._chosen = ""  # the key of a cell that the players asked to enter or correct
        self._answered: ChartForm | None = None  # the last answer's chart, unless Undo takes that back
        self._rewind = Rewind(self.open_game.database, f"card of {self.open_game.game.id}")

    def _find(self, key: str) -> tuple[Lookup, Sequence[Lookup], LogAgain | None]:
        if key not in self._drawn:
            raise BadInput("", "that question is no longer on the page")
        return self._drawn[key]

    @action
    def choose(self, key: str) -> None:
        """Asks for that cell, or with no key, stops asking for any that the ruling does not need."""
        self._chosen = key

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
                charts.enter(lookup.form, lookup.cells(charts.chart(lookup.form), *texts))
                game.refresh()
                is_logged = bool(log_again and log_again())
            if is_logged and game.saved:
                game.saved.rewind.take_over(self._rewind)
        self._answered = None if is_logged else lookup.form
        goes_on = self._chosen == key and not lookup.found
        rest = (each.key for each in others if goes_on and not each.found and each.key != key)
        self._chosen = next(rest, "")

    @action
    def take_back(self) -> None:
        if self._rewind.is_overtaken():
            raise BadInput("", "the chart has changed since then, so correct the cell instead")
        self._rewind.take_back()
        self._answered = None

    def draw(
        self, lookups: Sequence[Lookup], log_again: LogAgain | None = None, reveals: bool = False
    ) -> Node:
        """Draws the question for a missing cell, the chances so far, and the way to correct a cell.

        With `reveals`, the page scrolls to the question.
        """
        if self.open_game.refusal or self.open_game.is_practice:
            return self._chances(lookups)
        self._drawn |= {each.key: (each, lookups, log_again) for each in lookups}
        missing = [each for each in lookups if not each.found]
        chosen = next((each for each in lookups if each.key == self._chosen), None)
        may_undo = any(each.form is self._answered for each in lookups)
        undo = button("Undo that answer", do(self.take_back)) if may_undo else None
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
            button(_words(text), do(self.keep, key, *texts), name=f"It says {_words(text)}")
            for text, texts in lookup.choices.items()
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
