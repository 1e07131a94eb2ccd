"""A game's reference: an entry for each rule, in our own words, found by its number or by a word."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import chain
from typing import Any

from assistant.core.ruling import Question, Ruling
from assistant.core.words import plain

CITATION = re.compile(r"(?<![\w.])[0-9]{1,2}(?:\.[0-9]{1,2})+[a-h]?(?!\w|\.[0-9])")

_SAME = {
    "across": "cross",
    "airbase": "airfield",
    "armor": "armour",
    "crossing": "cross",
    "crt": "combat results table",
    "defense": "defence",
    "ezoc": "zoc",
    "mp": "movement point",
    "nuke": "nuclear",
    "nuked": "nuclear",
    "vp": "victory point",
}


@dataclass(frozen=True)
class Figures:
    """A small table of figures, for the reference or a printable aid."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @classmethod
    def of(cls, headings: Iterable[object], rows: Iterable[Iterable[object]]) -> "Figures":
        return cls(tuple(map(str, headings)), tuple(tuple(map(str, row)) for row in rows))


@dataclass(frozen=True)
class Section:
    """A part of a printable aid."""

    title: str
    rule: str
    figures: Figures
    remark: str = ""


@dataclass(frozen=True, repr=False)
class RuleEntry:
    """The reference's explanation of one rule. If it has a question, asking that works its example."""

    rule: str
    title: str
    text: str
    example: str
    question: Question | None = None
    figures: Figures | None = None
    rulings: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()  # the other citations that it explains
    book: str = ""  # which rulebook, in a game that has two
    context: Any = None
    left_to_players: str = ""  # what of the rule the assistant does not apply, such as "reading the diagram"

    @property
    def remarks(self) -> list[str]:
        """A sentence on what is left to the players, if anything is."""
        return [f"Left to you: {self.left_to_players}."] if self.left_to_players else []

    @property
    def working(self) -> Ruling[Any] | None:
        return self.question.ask(self.context) if self.question else None

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.book})" if self.book else self.title

    @property
    def caption(self) -> str:
        """The rule's number and heading, or only the heading where the book has no numbers."""
        return self.heading if self.rule == self.title else f"{self.rule} {self.heading}"

    @property
    def paragraphs(self) -> list[str]:
        """The entry's text, figures, example and rulings, as lines of plain text."""
        rows = (
            (" | ".join(row) for row in (self.figures.headings, *self.figures.rows)) if self.figures else ()
        )
        steps = (f"  {step.text}" for step in working.steps) if (working := self.working) else ()
        rulings = (f"Ruling: {ruling}" for ruling in self.rulings)
        example = [f"Example: {self.example}"] if self.example else []
        return [self.text, *rows, *example, *steps, *rulings, *self.remarks]

    def __repr__(self) -> str:
        return "\n".join([self.caption, *self.paragraphs])

    def _repr_html_(self) -> str:
        def row(cells: Sequence[str], tag: str) -> str:
            return "<tr>" + "".join(
                f'<{tag} style="text-align:left">{escape(each)}</{tag}>' for each in cells
            )

        html = f"<p><b>{escape(self.caption)}.</b> {escape(self.text)}</p>"
        if figures := self.figures:
            body = "".join(row(cells, "td") for cells in figures.rows)
            html += (
                f'<table style="margin-left:0;table-layout:auto">{row(figures.headings, "th")}{body}</table>'
            )
        html += f"<p><i>Example.</i> {escape(self.example)}</p>" if self.example else ""
        if working := self.working:
            html += f"<ul>{''.join(f'<li>{escape(step.text)}</li>' for step in working.steps)}</ul>"
        html += "".join(f"<p><i>Ruling.</i> {escape(ruling)}</p>" for ruling in self.rulings)
        return html + "".join(f"<p>{escape(remark)}</p>" for remark in self.remarks)


class RuleEntries(tuple[RuleEntry, ...]):
    """Entries of the reference, which print as text and draw themselves in Jupyter."""

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self)) or "No rule matches."

    def _repr_html_(self) -> str:
        return "<hr>".join(entry._repr_html_() for entry in self) or "No rule matches."


@dataclass(frozen=True)
class Reference:
    entries: tuple[RuleEntry, ...]
    borrowed: tuple[RuleEntry, ...] = ()  # another book's, for a citation that this one lacks

    def about(self, rule: str) -> RuleEntries:
        """Returns the entries that explain a rule. A lettered part with no entry falls back on its rule."""
        for entries in (self.entries, self.borrowed):
            for number in (rule, rule.rstrip("abcdefgh")):
                if found := [entry for entry in entries if number in (entry.rule, *entry.covers)]:
                    return RuleEntries(found)
        return RuleEntries()

    def _under(self, number: str) -> RuleEntries:
        """Returns the entries for that rule number and for its parts."""
        under = re.compile(re.escape(number) + r"([a-h]|\..*)?")
        return RuleEntries(entry for entry in self.entries if under.fullmatch(entry.rule))

    def search(self, query: str) -> RuleEntries:
        """Returns the entries for a rule number and its parts, or for words, with matching titles first.

        If no entry has all of the words, it returns those that have the most.
        """
        number = re.sub(r"^rule|[\s()]", "", plain(query)).replace(",", ".").rstrip(".")
        if re.fullmatch(r"[0-9]{1,2}((\.[0-9]{1,2})+[a-h]?)?", number):
            return self._under(number) or self.about(number) or self._under(number.removesuffix(".0"))
        wanted = _words(query)

        def matches(*texts: str) -> int:
            words = _words(" ".join(texts))
            return sum(any(word.startswith(each) for word in words) for each in wanted)

        def texts(entry: RuleEntry) -> list[str]:
            cells = (*entry.figures.headings, *chain(*entry.figures.rows)) if entry.figures else ()
            return [entry.rule, entry.title, entry.text, *cells, *entry.rulings]

        counts = [(entry, matches(*texts(entry))) for entry in self.entries]
        most = max((count for _, count in counts), default=0)
        found = (entry for entry, count in counts if count == most and (count or not wanted))
        return RuleEntries(sorted(found, key=lambda entry: (-matches(entry.title), -matches(entry.text))))


def _words(text: str) -> set[str]:
    """Returns the text's words for searching, with plurals stripped and synonyms made the same."""
    words = (
        word
        for each in re.findall(r"\w+", plain(text))
        for word in _SAME.get(each, _SAME.get(each.removesuffix("s"), each)).split()
    )
    return {re.sub(r"(?<=\w{3})(ies|(?<=x)es|s|y)$", "", word) for word in words}


def in_order(entries: Iterable[RuleEntry]) -> tuple[RuleEntry, ...]:
    def place(entry: RuleEntry) -> tuple[list[int], str]:
        return [int(part) for part in re.findall(r"[0-9]+", entry.rule)], entry.rule

    return tuple(sorted(entries, key=place))
