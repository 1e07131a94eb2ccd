"""What a picture does not say in figures, such as a counter's nation and kind, chosen for many at once."""

from htpy import Node, div, p, small, span

from assistant.core.words import capital, counted, listed
from assistant.importers.pictured.review import CounterDraft, CounterReview
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, group, menu, toggle
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.counters.tiles import face, paged
from assistant.wargame.counters.counter_list import CounterList

TILES_A_PAGE = 24


class NamingCards(Part[StateT]):
    name = "read names"

    def __init__(self, page: Page[StateT], layout: CounterList) -> None:
        super().__init__(page)
        self._layout = layout
        self._others = [each for each in layout.choices if each != layout.by_colour]
        self.begin(CounterReview.of([]))

    def begin(self, review: CounterReview) -> None:
        self._review, self._first, self._only_unnamed = review, 0, False
        self._stamp: dict[str, str] = {}  # what a tap on a counter gives it
        self._listed = list(review.drafts)

    def _is_unnamed(self, draft: CounterDraft) -> bool:
        """Whether the counter lacks a term that it needs, other than the one that its colour tells."""
        return any(not draft.cells.get(each) for each in self._others if each in self._layout.needed)

    @action
    def name_colour(self, colour: int, term: str) -> None:
        for draft in self._review.drafts.values():
            if draft.colour == colour:
                draft.correct(self._layout.by_colour, term)

    @action
    def pick(self, column: str, term: str) -> None:
        self._stamp = {each: text for each, text in (self._stamp | {column: term}).items() if text}

    @action
    def give(self, number: int) -> None:
        self._review.draft(number).cells |= self._stamp

    @action
    def give_the_rest(self) -> None:
        for draft in filter(self._is_unnamed, self._review.kept.values()):
            draft.cells |= {each: term for each, term in self._stamp.items() if not draft.cells.get(each)}

    @action
    def list_unnamed(self, is_on: bool) -> None:
        """Narrows the list once, so that no tile moves from under the finger as it is named."""
        self._only_unnamed, self._first = is_on, 0
        self._listed = [n for n, each in self._review.drafts.items() if not is_on or self._is_unnamed(each)]

    @action
    def turn_to(self, first: int) -> None:
        self._first = first

    def _terms(self, column: str, blank: str) -> dict[str, str]:
        return {"": blank} | {term: capital(term) for term in self._layout.choices[column]}

    def colours_card(self) -> Node:
        if not (column := self._layout.by_colour):
            return None
        rows = []
        for place, (colour, drafts) in enumerate(sorted(self._review.by_colour().items()), 1):
            terms = [each.cells.get(column, "") for each in drafts]
            caption = f"Colour {place}: {counted(len(drafts), 'counter')}"
            usual = max(terms, key=terms.count) if all(terms) else ""
            chooser = menu(
                caption, self._terms(column, f"Choose the {column}"), usual, choose(self.name_colour, colour)
            )
            rows.append(div(".colour-group", data_key=f"colour {colour}")[face(drafts[0].png), chooser])
        return card(f"The {column} of each colour", rows)

    def render(self) -> Node:
        if not self._others:
            return None
        kept = self._review.kept
        rest = sum(map(self._is_unnamed, kept.values()))
        numbers = sorted(filter(kept.__contains__, self._listed), key=lambda number: kept[number].colour)
        shown, pages = paged(
            "tiles", numbers, self._first, TILES_A_PAGE, lambda first: do(self.turn_to, first)
        )
        menus = (
            menu(
                capital(each),
                self._terms(each, "Leave as it is"),
                self._stamp.get(each, ""),
                choose(self.pick, each),
            )
            for each in (*self._others, *filter(None, [self._layout.by_colour]))
        )
        return card(
            capital(listed(self._others)),
            p(".hint")[
                "Choose below, and tap each counter that it fits. "
                "Leave the commonest until last, and give it to all the rest."
            ],
            div(".controls")[menus],
            group(
                "The rest",
                button(
                    f"Give it to the rest ({rest})",
                    do(self.give_the_rest),
                    name="Give it to the rest",
                    disabled=not (rest and self._stamp),
                ),
                toggle("Still to choose", do(self.list_unnamed, not self._only_unnamed), self._only_unnamed),
                style="halves",
            ),
            group("Counters", (self._tile(number, kept[number]) for number in shown), style="tiles"),
            pages,
        )

    def _tile(self, number: int, draft: CounterDraft) -> Node:
        terms = " ".join(filter(None, map(draft.cells.get, self._others)))
        return button(
            [face(draft.png), span[terms or "?"], small[draft.cells.get(self._layout.by_colour)]],
            do(self.give, number),
            style="tile",
            name=f"Counter {number}: {terms or 'still to choose'}",
        )
