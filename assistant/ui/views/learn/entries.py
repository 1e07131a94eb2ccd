"""The reference on the screen: the sheet that a cited rule opens, and the page that searches them all."""

from htpy import Node, b, details, div, h3, p, section, span, summary, table, tbody, td, th, thead, tr

from assistant.core.reference import Figures, Reference, RuleEntry
from assistant.core.words import counted
from assistant.games import find_teaching
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, cited, sheet
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part
from assistant.wargame.teaching import Teaching

SHOWN_OPEN = 3
MOST_ACROSS = 10  # columns that fit a phone; a wider table slides


def figures_table(figures: Figures | None) -> Node:
    if figures is None:
        return None
    rows = (tr[th(scope="row")[first], (td[cell] for cell in rest)] for first, *rest in figures.rows)
    drawn = table(class_=["plain", "chart", {"dense": len(figures.headings) > 6}])[
        thead[tr[(th(scope="col")[heading] for heading in figures.headings)]], tbody[rows]
    ]
    return div(".slides")[drawn] if len(figures.headings) > MOST_ACROSS else drawn


def in_brief(entry: RuleEntry) -> Node:
    return [
        p(".lead")[span(".rule")[entry.rule], b[entry.title] if entry.rule != entry.title else None],
        p[entry.text],
        figures_table(entry.figures),
    ]


def in_full(entry: RuleEntry) -> Node:
    working = entry.working
    return [
        p[entry.text],
        (p(".hint")[remark] for remark in entry.remarks),
        figures_table(entry.figures),
        div(".example")[h3["Example"], p[entry.example], cited(working.steps) if working else None]
        if entry.example
        else None,
        [h3["Rulings"], (p(".hint")[ruling] for ruling in entry.rulings)] if entry.rulings else None,
    ]


class Why(Part[StateT]):
    name = "why"
    _rule: str | None = None

    @property
    def _teaching(self) -> Teaching:
        return find_teaching(self.game_as_played)

    def knows(self, rule: str) -> bool:
        known = self._teaching.explained
        return rule in known or rule.rstrip("abcdefgh") in known

    @property
    def reference(self) -> Reference:
        return self._teaching.reference(self.real_context)

    @action
    def open(self, rule: str) -> None:
        self._rule = rule

    @action
    def close(self) -> None:
        self._rule = None

    def overlay(self) -> Node:
        entries = self.reference.about(self._rule) if self._rule else ()
        if not entries:
            return None
        first, *others = entries
        more = ([h3(".another")[entry.heading], in_full(entry)] for entry in others)
        return sheet(first.caption, do(self.close), in_full(first), more)

    def render(self) -> Node:
        query = self.searched("search")[:100]
        found = self.reference.search(query)

        def row(at: int, entry: RuleEntry) -> Node:
            is_open = bool(query) and at < SHOWN_OPEN
            return details(".fold.entry", data_key=f"{entry.rule} {entry.heading} {is_open}", open=is_open)[
                summary[b(".number")[entry.rule] if entry.rule != entry.title else None, span[entry.heading]],
                div(".inside")[in_full(entry)],
            ]

        search = self.field("search", "Find a rule", hint="a word, such as river, or its number")
        count = counted(len(found), "rule") if found else "No rule matches. Try one word, or a number."
        return div(".narrow")[
            section(".card", data_key="search")[search, p(".hint", role="status")[count]],
            card("The rules, in our own words", (row(*each) for each in enumerate(found))) if found else None,
        ]
