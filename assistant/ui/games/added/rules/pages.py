"""The pages of the Rules view. Each lists what the file says, and a tap on an entry opens it."""

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import capital, counted, plain
from assistant.games.added.combat.results import in_words, meaning
from assistant.games.added.rules import Result
from assistant.games.added.state import State
from assistant.games.added.writing import Fields, put
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, fold, group, submit
from assistant.ui.games.added.rules import usual
from assistant.ui.games.added.rules.entry_editor import LONGEST_TEXT, EntryEditor
from assistant.ui.games.added.rules.keys import Section
from assistant.ui.games.added.rules.rules_file import RulesFile
from assistant.ui.games.added.rules.sections import pages_of, steps
from assistant.ui.play.part import Page, Part


class RulesPage(Part[State]):
    """A card for each of the page's sections."""

    def __init__(self, page: Page[State], title: str) -> None:
        self.name, self._title = f"rules of {title}", title
        super().__init__(page)
        self.file, self.editor = page.part(RulesFile), page.part(EntryEditor)

    def render(self) -> Node:
        fields = self.file.fields()
        return [
            self.card(section, section.entries(fields)) for section in pages_of(self.file.rules)[self._title]
        ]

    def card(self, section: Section, entries: list[Fields]) -> Node:
        rows = [self.row(section, entries, at) for at in range(len(entries))]
        adding = self.adding(section, entries) if self.file.may_change else None
        hint = p(".hint")[section.hint] if section.hint else None
        return card(section.title, hint, rows, adding)

    def said(self, section: Section, entry: Fields) -> str:
        return " · ".join(section.said(entry))

    def row(self, section: Section, entries: list[Fields], at: int) -> Node:
        called, said = section.called(entries[at]), self.said(section, entries[at])
        if section.shape == "one":
            about = span(".about")[[span[each] for each in section.said(entries[at]) or ["Nothing is set."]]]
        else:
            about = span(".about")[b[called], small[said] if said else None]
        if not self.file.may_change:
            return div(".option")[about]
        change = button("Change", do(self.editor.open, section.title, at, called), name=f"Change {called}")
        return div(".option.rule-entry")[about, self.more_buttons(section, entries, at), change]

    def more_buttons(self, section: Section, entries: list[Fields], at: int) -> Node:
        """Draws what can be done to an entry besides opening it."""
        return None

    def adding(self, section: Section, entries: list[Fields]) -> Node:
        """Draws the ways to add an entry."""
        if section.shape == "one":
            return (
                None
                if entries
                else button(f"Give {section.title.lower()}", do(self.editor.open, section.title, None))
            )
        had = {plain(section.called(each)) for each in entries}
        offers = [
            button(f"+ {name}", do(self.editor.open, section.title, None, name), name=f"Add {name}")
            for name in section.usual
            if plain(name) not in had
        ]
        add = f"Add {section.noun}"
        return group(add, offers, button(add, do(self.editor.open, section.title, None)), style="chips")


class ResultsPage(RulesPage):
    """Lists what each result means, and proposes a meaning for each code of the table that has none."""

    def _unexplained(self) -> dict[str, list[Fields]]:
        rules = self.file.rules
        codes = dict.fromkeys(code for row in rules.combat.table.rows.values() for code in row)
        return {code: usual.meanings(code) for code in codes if code and not meaning(rules, code)}

    @action
    def accept(self, chosen: dict[str, int]) -> None:
        """Keeps proposed meanings, given each code and the place of its meaning among those proposed."""
        fields, proposed = self.file.fields(), self._unexplained()
        if chosen.keys() - proposed.keys():
            raise BadInput("", "the rules have just changed, so tap again")
        for code, at in chosen.items():
            put(fields, ("results", code), proposed[code][at])
        self.file.change(fields, f"Added: the meaning of {', '.join(chosen)}")

    def _in_words(self, given: Fields) -> str:
        rules = self.file.rules.but(results={"code": Result.parse(given)})
        return " ".join(in_words(rules, "code"))

    def said(self, section: Section, entry: Fields) -> str:
        given = {key: value for key, value in entry.items() if key not in ("name", "text")}
        effect = self._in_words(given) if given.keys() - {"rule"} else None
        return " ".join(dict.fromkeys(filter(None, (entry.get("text"), effect))))

    def card(self, section: Section, entries: list[Fields]) -> Node:
        if not (self.file.may_change and (proposed := self._unexplained())):
            return super().card(section, entries)

        def row(code: str) -> Node:
            readings = [*map(self._in_words, proposed[code])]
            offers = [
                button(words, do(self.accept, {code: at}), style="choice", name=f"{code}: {words}")
                for at, words in enumerate(readings)
            ]
            other = button(
                "Other…" if offers else "Say what it means",
                do(self.editor.open, section.title, None, code),
                name=f"Say what {code} means",
            )
            return div(".proposal", data_key=code)[b[code], div[offers], other]

        plain_codes = {code: 0 for code, readings in proposed.items() if len(readings) == 1}
        caption = f"Accept the {len(plain_codes)} that have one meaning"
        return [
            card(
                "What do these mean?",
                p(".hint")["These meanings are only the usual ones. Tap each that your card agrees with."],
                map(row, proposed),
                button(caption, do(self.accept, plain_codes), style="primary")
                if len(plain_codes) > 1
                else None,
            ),
            super().card(section, entries) if entries else None,
        ]


class TurnPage(RulesPage):
    """Lists the steps of a turn. Several can be added at once, and their order can be changed."""

    @action
    def offer(self, title: str) -> None:
        self.fill("steps", f"{self.lines('steps').rstrip()}\n{title}\n".lstrip())

    @action
    def add_steps(self, for_each_side: bool) -> None:
        rules, fields = self.file.rules, self.file.fields()
        if len(self.lines("steps")) > LONGEST_TEXT:
            raise BadInput("", f"the limit is {LONGEST_TEXT} characters")
        if not (new := usual.steps_in(self.lines("steps"), rules.sides)):
            raise BadInput("", "type, paste or tap the steps first, one to a line")
        new = usual.for_each_side(new, rules.sides) if for_each_side else new
        section = steps(rules)
        section.write(fields, section.entries(fields) + new)
        self.file.change(fields, f"Added: {counted(len(new), 'step')}. Check the side and the tools of each")
        self.fill("steps")

    def more_buttons(self, section: Section, entries: list[Fields], at: int) -> Node:
        if section.shape == "one":
            return None
        title = section.called(entries[at])
        return [
            button(
                arrow,
                do(self.editor.move, section.title, at, title, by),
                name=f"Move {title} {way}",
                disabled=not 0 <= at + by < len(entries),
            )
            for arrow, way, by in (("↑", "up", -1), ("↓", "down", 1))
        ]

    def adding(self, section: Section, entries: list[Fields]) -> Node:
        if section.shape == "one":
            return None
        first, second = map(capital, self.file.rules.sides)
        offers = (button(f"+ {title}", do(self.offer, title), name=f"Add {title}") for title in usual.STEPS)
        form = self.form(
            "steps",
            do(self.add_steps, False),
            group("Usual steps", offers, style="chips"),
            self.text_box("steps", "Steps, one to a line", LONGEST_TEXT),
            p(".hint.wide")[f"A line such as “{first} turn” gives its side to the steps under it."],
            group(
                "Add the steps",
                submit("Add them", "primary"),
                button(f"Add them for {first}, then for {second}", do(self.add_steps, True)),
            ),
        )
        return fold("Add steps", form, open=not entries)
