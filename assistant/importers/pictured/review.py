"""What was read from pictures of counters, as the owner corrects it. Nothing here is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from assistant.core.errors import BadInput


@dataclass(eq=False)
class ReadBack:
    """The picture of a counter's back, with the figures on it."""

    png: bytes
    figures: str
    colour: int


@dataclass(eq=False)
class CounterDraft:
    """A counter that was read. `cells` are the columns of the game's list of counters, but for its back."""

    png: bytes
    cells: dict[str, str]
    colour: int  # counters of one colour share a number
    back: ReadBack | None = None
    doubt: str = ""  # why it should be looked at
    key: str = ""  # its key in a module's tray, if it came from one
    is_dropped: bool = False

    @property
    def all_cells(self) -> dict[str, str]:
        return self.cells | ({"back": self.back.figures} if self.back else {})

    def correct(self, column: str, text: str) -> None:
        if column == "back" and self.back:
            self.back.figures = text
        else:
            self.cells[column] = text


@dataclass
class CounterReview:
    """The drafts and the backs, each under a number that it keeps."""

    drafts: dict[int, CounterDraft]
    backs: dict[int, ReadBack]
    order: list[int]  # the doubtful first and the dropped last, as they were read, so no row moves in use

    @classmethod
    def of(cls, drafts: Sequence[CounterDraft], spare_backs: Sequence[ReadBack] = ()) -> Self:
        backs = [*spare_backs, *(each.back for each in drafts if each.back)]
        numbered = dict(enumerate(drafts, 1))
        order = sorted(numbered, key=lambda number: (not numbered[number].doubt, numbered[number].is_dropped))
        return cls(numbered, dict(enumerate(backs, 1)), order)

    def draft(self, number: int) -> CounterDraft:
        if number not in self.drafts:
            raise BadInput("", "that counter is no longer under review")
        return self.drafts[number]

    @property
    def kept(self) -> dict[int, CounterDraft]:
        """The drafts that are not dropped, in the order in which they were read."""
        return {number: each for number, each in self.drafts.items() if not each.is_dropped}

    def by_colour(self) -> dict[int, list[CounterDraft]]:
        groups: dict[int, list[CounterDraft]] = {}
        for each in self.kept.values():
            groups.setdefault(each.colour, []).append(each)
        return groups

    def pair(self, number: int, back: int | None) -> None:
        """Gives a counter this back, or none. A counter that had the back gets this one's in exchange."""
        draft, wanted = self.draft(number), None if back is None else self.backs.get(back)
        for other in self.drafts.values():
            if wanted and other.back is wanted:
                other.back = draft.back
        draft.back = wanted
        draft.cells.pop("back", None)
