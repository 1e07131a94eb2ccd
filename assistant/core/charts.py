"""A chart printed only on a game's map or cards: its headings, and the cells that the owner enters."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Protocol

from assistant.core.dice import Dice, dice_named
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.values import LONGEST_REASON
from assistant.core.words import counted, listed

Cell = tuple[str, str]  # a row's heading and a column's
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒﹣－", "-"))
_WIDE = str.maketrans("０１２３４５６７８９", "0123456789")
_MONTHS = (
    "jan|jän", "feb|fév", "mar|mrz|mär", "apr|avr", "may|mai", "jun|juin",
    "jul|juil", "aug|aoû", "sep", "oct|okt", "nov", "dec|dez|déc",
)  # fmt: skip


def dashed(text: str) -> str:
    """Returns the text with every kind of dash and minus sign replaced by a hyphen."""
    return text.translate(_DASHES)


def whole_number(text: str) -> int | None:
    """Returns the whole number that the text spells, or None.

    It reads 7, +7, (7), 7.0, 7,0 and 7E+00, but not 7.000, which may mean 7000.
    """
    figures = r"[0-9]{1,9}(?:[.,](?:0{1,2}|0{4,20})?)?|[0-9](?:[.,][0-9]{1,20})?[eE][-+]?[0-9]{1,2}"
    found = re.fullmatch(rf"(\( ?)?([-+]?) ?({figures})(?(1) ?\))", dashed(text).translate(_WIDE))
    value = found and Fraction(found[2] + found[3].replace(",", "."))
    return int(value) if value is not None and value.denominator == 1 else None


def date_figures(text: str) -> tuple[int, int] | None:
    """Returns the day and month, in either order, of a date that a spreadsheet wrote (3-Jan), or None."""
    text = re.sub(r"[ t]0?0:00(:00)?$", "", dashed(text).lower())
    full = re.fullmatch(r"[0-9]{4}[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text) or re.fullmatch(
        r"([0-9]{1,2})[-/.]([0-9]{1,2})[-/.](?:[0-9]{2}){1,2}", text
    )
    if full:
        return int(full[1]), int(full[2])
    for month, names in enumerate(_MONTHS, 1):
        day, name, gap = "([0-9]{1,2})", rf"(?:{names})[^\W0-9]{{0,6}}\.?", r"[-/., ]{1,2}"
        if found := re.fullmatch(rf"(?:{day}{gap}{name}|{name}{gap}{day})(?:{gap}[0-9]{{2,4}})?", text):
            return int(found[1] or found[2]), month
    return None


class Content(Protocol):
    """The kind of value that a chart's cell may hold."""

    def read(self, text: str) -> str:
        """Returns the text in its standard form. Raises `BadInput` if a cell cannot hold it."""


@dataclass(frozen=True)
class Numbers:
    least: int
    most: int

    def read(self, text: str) -> str:
        found = whole_number(text)
        if found is None or not self.least <= found <= self.most:
            raise BadInput("", f"must be a whole number from {self.least} to {self.most}, not {quote(text)}")
        return str(found)


@dataclass(frozen=True)
class Codes:
    codes: tuple[str, ...]

    def read(self, text: str) -> str:
        for code in self.codes:
            if code.casefold().replace(" ", "") == dashed(text).casefold().replace(" ", ""):
                return code
        raise BadInput("", f"must be {listed(self.codes, 'or')}, not {quote(text)}")


@dataclass(frozen=True)
class Odds:
    rising: bool = False  # whether the chart's check needs the odds to rise from left to right

    def read(self, text: str) -> str:
        """Returns odds as 3:1, given that, 3-1, 3 to 1, or the time that a spreadsheet makes it: 03:01:00."""
        found = re.fullmatch(
            r"0?([1-9][0-9]?) ?(?:[-:/]|to) ?0?([1-9][0-9]?)(?::00(?:\.0+)?)? ?([ap]m)?",
            re.sub(r"^1899-12-3[01][ t]", "", dashed(text).lower()),  # a spreadsheet's day 0
        )
        if found and (found[1], found[3]) != ("12", "am"):
            return f"{int(found[1]) % 12 + 12 if found[3] == 'pm' else found[1]}:{found[2]}"
        if re.fullmatch(r"0[.,][0-9]{5,20}", text):  # a time that has lost its format is a part of a day
            minutes = float(text.replace(",", ".")) * 24 * 60
            hours, rest = divmod(round(minutes), 60)
            if abs(minutes - round(minutes)) < 0.01 and hours and 1 <= rest <= 12:
                return f"{hours}:{rest}"
        is_date = date_figures(text) or re.search(r"(?<![.,0-9])[0-9]{4}", text)
        hint = "; a spreadsheet may have made it a date, so write it as 3 to 1" if is_date else ""
        raise BadInput("", f"must be odds such as 3:1, not {quote(text)}{hint}")


@dataclass(frozen=True)
class DiceNames:
    def read(self, text: str) -> str:
        name = dashed(text).lower().replace(" ", "")
        dice_named(name)
        return f"1{name}" if name.startswith("d") else name


@dataclass(frozen=True)
class Words:
    def read(self, text: str) -> str:
        return text


@dataclass(frozen=True, eq=False)
class ChartForm:
    id: str
    title: str
    rule: str
    about: str  # where it is printed, and what happens without it
    corner: str  # the heading over the rows' headings
    rows: tuple[str, ...]
    columns: Mapping[str, Content]
    stand_ins: Mapping[Cell, str] = field(default_factory=dict)  # used until the owner enters the cell
    # for rows whose content is not their columns'
    by_row: Mapping[str, Content] = field(default_factory=dict)
    check: Callable[["Chart"], None] = lambda chart: None  # raises `BadInput` for cells that disagree
    # For a chart with spare cells: what it still lacks, in a few words, or "" if it is whole.
    lacks: Callable[["Chart"], str] | None = None
    sources: Mapping[Cell, str] = field(default_factory=dict)  # the rule that reveals each stand-in

    def content(self, cell: Cell) -> Content:
        return self.by_row.get(cell[0]) or self.columns[cell[1]]

    @cached_property
    def empty(self) -> "Chart":
        """The chart with nothing entered. It is always the same object, so rules may cache on it."""
        return Chart(self)

    @property
    def cells(self) -> list[Cell]:
        return [(row, column) for row in self.rows for column in self.columns]

    def headings(self, cell: Cell) -> tuple[str, ...]:
        """Returns the headings that name a cell. In a chart of one column, that is only its row's."""
        return cell if len(self.columns) > 1 else cell[:1]

    def read(self, cell: Cell, typed: str, field: str = "") -> str:
        """Returns what was typed in its standard form, or "" for a blank cell.

        Raises `BadInput`, which names the field, or else the cell.
        """
        text = " ".join(typed.split())
        with in_field(field or (cell_name(cell) if len(self.columns) > 1 else f"row {cell[0]}")):
            if len(text) > LONGEST_REASON:
                raise BadInput("", f"the limit is {LONGEST_REASON} characters")
            return text and self.content(cell).read(text)


def numbered(count: int) -> tuple[str, ...]:
    """Returns the headings #1, #2 and so on, for rows or columns whose number only the owner knows.

    An imported sheet may omit these headings, or give fewer.
    """
    return tuple(f"#{place}" for place in range(1, count + 1))


class MissingChart(BadInput):
    """The error for a question that cannot be answered at all until a chart is entered."""

    def __init__(self, form: ChartForm, *lookups: "Lookup") -> None:
        super().__init__("", f"this needs a chart from your game: {form.title}")
        self.chart, self.lookups = form.id, lookups


def cell_name(cell: Cell) -> str:
    return f"row {cell[0]}, column {cell[1]}"


@dataclass(frozen=True, eq=False)
class Chart:
    form: ChartForm
    entered: Mapping[Cell, str] = field(default_factory=dict)

    def text(self, row: str, column: str) -> str | None:
        return self.entered.get((row, column)) or self.form.stand_ins.get((row, column))

    def number(self, row: str, column: str) -> int | None:
        text = self.text(row, column)
        return None if text is None else int(text)

    @property
    def missing(self) -> list[Cell]:
        return [cell for cell in self.form.cells if self.text(*cell) is None]

    @property
    def lacks(self) -> str:
        if self.form.lacks:
            return self.form.lacks(self)
        return f"no value is known for {counted(len(self.missing), 'cell')}" if self.missing else ""

    def source(self, cell: Cell) -> str:
        """Returns where the rulebook reveals the cell, or "" if it does not, or the owner has entered it."""
        return "" if cell in self.entered else self.form.sources.get(cell, "")

    def used(self, content: Content) -> list[str]:
        """Returns the different texts in the cells that hold this kind of value."""
        cells = {**self.form.stand_ins, **self.entered}
        return sorted({text for cell, text in cells.items() if self.form.content(cell) == content})

    def lookup(self, cell: Cell, question: str, hint: str = "") -> "Lookup":
        """Returns the lookup of one cell, which offers the texts of the cells like it."""
        content = self.form.content(cell)
        return Lookup(
            self.form,
            question,
            ", ".join(self.form.headings(cell)),
            self.text(*cell),
            lambda _, text: {cell: text},
            as_choices(content.codes if isinstance(content, Codes) else self.used(content)),
            hint,
            self.source(cell),
        )


@dataclass(frozen=True)
class Lookup:
    """Something that a ruling reads in the owner's chart, and how to ask for it if it is missing."""

    form: ChartForm
    question: str
    label: str  # its name beside the ruling's other lookups
    found: str | None
    cells: Callable[..., Mapping[Cell, str]]  # given the chart and each field's text, the cells to enter
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # likely answers, by caption
    hint: str = ""
    source: str = ""  # where the rulebook reveals what was found
    fields: tuple[str, ...] = ("As printed",)  # the caption of each part of a typed answer
    is_needed: bool = True  # False for a cell that is only offered, such as another roll's
    chance: Fraction = Fraction(0)  # in a column of results, the chance that the dice pick it

    @property
    def key(self) -> str:
        return f"{self.form.id}: {self.question}"


def as_choices(texts: Iterable[str]) -> dict[str, tuple[str, ...]]:
    return {text: (text,) for text in texts}


def column_lookups(
    dice: Dice, row_of: Callable[[int], int], roll: int | None, lookup: Callable[[int], Lookup]
) -> list[Lookup]:
    """Returns a lookup for each row that the dice can reach. Only the rolled row's is needed."""
    rolled = None if roll is None else row_of(roll)
    return [
        replace(lookup(row), label=f"Roll {row}", is_needed=row == rolled, chance=chance)
        for row, chance in dice.chances(row_of).items()
    ]


def what_it_says(where: str, roll: int) -> str:
    """Returns a question such as "What does your card say at +7, for a 4?"."""
    return f"What does your card say {where}, for {'an' if roll in (8, 11, 18) else 'a'} {roll}?"
