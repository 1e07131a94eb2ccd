"""Each counter that was read, beside its figures: correcting them, dropping it, and changing its back."""

from htpy import Node, b, div, p, small, span

from assistant.importers.pictured.review import CounterDraft, CounterReview
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group, sheet
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.counters.tiles import face, paged
from assistant.wargame.counters.counter_list import CounterList

ROWS_A_PAGE, BACKS_A_PAGE = 10, 16


class FiguresCard(Part[StateT]):
    name = "read figures"

    def __init__(self, page: Page[StateT], layout: CounterList) -> None:
        super().__init__(page)
        known = {"hex", "name", *layout.headings}
        self._columns = [each for each in ("front", "back", "hex", "turn", "name") if each in known]
        self.begin(CounterReview.of([]))

    def begin(self, review: CounterReview) -> None:
        self._review, self._first, self._first_back = review, 0, 0
        self._pairing: int | None = None  # the counter whose back is being chosen
        for number, draft in review.drafts.items():
            for column in self._columns:
                self.fill(f"{column} {number}", draft.all_cells.get(column))

    @action
    def type(self, name: str, text: str) -> None:
        super().type(name, text)
        column, _, number = name.partition(" ")
        if number.isdecimal() and (draft := self._review.drafts.get(int(number))):
            draft.correct(column, text)

    @action
    def turn_to(self, first: int) -> None:
        self._first = first

    @action
    def confirm(self, number: int) -> None:
        self._review.draft(number).doubt = ""

    @action
    def drop(self, number: int, is_dropped: bool) -> None:
        self._review.draft(number).is_dropped = is_dropped

    @action
    def choose_back(self, number: int | None, first: int = 0) -> None:
        self._pairing, self._first_back = number, first

    @action
    def pair(self, number: int, back: int | None) -> None:
        self._review.pair(number, back)
        self._pairing = None
        for each, draft in self._review.drafts.items():
            self.fill(f"back {each}", draft.all_cells.get("back"))

    def render(self) -> Node:
        numbers, pages = paged(
            "counters", self._review.order, self._first, ROWS_A_PAGE, lambda first: do(self.turn_to, first)
        )
        rows = [self._row(number, self._review.drafts[number]) for number in numbers]
        top = div(data_key=f"from {self._first}", data_reveal=bool(self._first))[
            p(".hint")["Doubtful counters come first. Markers are dropped, and come last."]
        ]
        return card("Figures", top, rows, pages)

    def overlay(self) -> Node:
        if (number := self._pairing) is None or not (draft := self._review.drafts.get(number)):
            return None
        taken = {each.back for each in self._review.kept.values()}
        backs = sorted(
            self._review.backs.items(), key=lambda each: (each[1] in taken, each[1].colour != draft.colour)
        )
        shown, pages = paged(
            "backs", backs, self._first_back, BACKS_A_PAGE, lambda first: do(self.choose_back, number, first)
        )
        tiles = (
            button(
                [face(back.png), small["paired" if back in taken else "spare"]],
                do(self.pair, number, id),
                style="tile",
                name=f"Back {id}: {back.figures or 'no figures'}",
                on=back is draft.back,
            )
            for id, back in shown
        )
        return sheet(
            "Choose its back",
            do(self.choose_back, None),
            div(".faces")[
                face(draft.png, "Its front"),
                p(".hint")["Choosing another counter's back swaps the two backs."],
            ],
            group("Backs", tiles, style="tiles"),
            pages,
            button("It has no back", do(self.pair, number, None), style="wide"),
        )

    def _row(self, number: int, draft: CounterDraft) -> Node:
        title, is_dropped = f"counter {number}", draft.is_dropped
        back: Node = face(draft.back.png, f"The back of {title}") if draft.back else None
        if self._review.backs and not (draft.key or is_dropped):  # a module pairs its own
            back = back or span(".face.missing")["No back"]
            back = button(back, do(self.choose_back, number), name=f"Change the back of {title}")
        verb = "Keep" if is_dropped else "Drop"
        about = div(".about")[
            b[draft.cells.get("name") or f"Counter {number}"],
            button(verb, do(self.drop, number, not is_dropped), name=f"{verb} {title}"),
        ]
        fields = (self.field(f"{each} {number}", each.capitalize()) for each in self._columns)
        confirm = button("Checked", do(self.confirm, number), name=f"Checked {title}")
        return group(
            f"Counter {number}",
            div(".faces")[face(draft.png, f"The front of {title}"), back, about],
            None if is_dropped else div(".figures")[fields],
            div(".option")[span(".doubt")[draft.doubt], confirm] if draft.doubt else None,
            style="read-counter",
        )
