"""The dialog in which one entry of a rules file is added, changed or removed."""

from dataclasses import dataclass

from htpy import Node, div, p, span

from assistant.core.errors import BadInput, quote
from assistant.core.words import capital, plain
from assistant.games.added.state import State
from assistant.games.added.writing import Fields, put
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import button, fold, group, sheet, submit
from assistant.ui.games.added.rules.keys import FLAG, Key, Section
from assistant.ui.games.added.rules.references import carry_through
from assistant.ui.games.added.rules.refusals import Refusal
from assistant.ui.games.added.rules.rules_file import RulesFile
from assistant.ui.games.added.rules.sections import pages_of
from assistant.ui.games.added.tabs import RULES
from assistant.ui.play.part import Page, Part

LONGEST_TEXT = 20_000  # in a field of several lines
_STALE = "the rules have changed since this was opened. Close it, and open it again"


@dataclass
class _Opened:
    section: Section
    at: int | None  # the entry's place in its section, or None if it is new
    entry: Fields
    is_usual: bool  # whether it is filled in with figures that are not the owner's
    refusal: tuple[str, str] | None = None  # the name of a field, or "", and what is wrong


class EntryEditor(Part[State]):
    name = "rules entry"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._file = page.part(RulesFile)
        self._opened: _Opened | None = None

    def _find(self, title: str, at: int | None, called: str) -> tuple[Section, list[Fields]]:
        """Returns a section and its entries, having checked that a tap still names the entry that it did."""
        self.seat.check_is_host()
        sections = (each for page in pages_of(self._file.rules).values() for each in page)
        section = next(each for each in sections if each.title == title)
        entries = section.entries(self._file.fields())
        if at is not None and [*map(section.called, entries[at : at + 1])] != [called]:
            raise BadInput("", "the rules have just changed, so tap again")
        return section, entries

    @action
    def open(self, title: str, at: int | None, called: str = "") -> None:
        """Opens the entry at that place in a section, or with None, a new one."""
        section, entries = self._find(title, at, called)
        named = {section.keys[0].name: called} if called and section.shape != "one" else {}
        entry = named | section.start | section.usual.get(called, {}) if at is None else entries[at]
        self._opened = _Opened(section, at, entry, at is None and bool(section.usual.get(called)))
        for key in section.keys:
            for name, text in key.texts(entry).items():
                self.fill(name, text)

    @action
    def move(self, title: str, at: int, called: str, by: int) -> None:
        section, entries = self._find(title, at, called)
        entries.insert(max(0, at + by), entries.pop(at))
        section.write(fields := self._file.fields(), entries)
        self._file.change(fields, f"{capital(called)} is moved {'up' if by < 0 else 'down'}")

    @action
    def close(self) -> None:
        self._opened = None

    @action
    def choose(self, name: str, text: str) -> None:
        self.fill(name, text)

    @action
    def save(self, removing: bool = False) -> None:
        if not (opened := self._opened):
            return
        try:
            self._keep(opened, None if removing else self._entered(opened))
        except BadInput as error:
            opened.refusal = self._placed(opened, error, removing)
        else:
            self._opened = None

    def _placed(self, opened: _Opened, error: BadInput, removing: bool) -> tuple[str, str]:
        """Returns the field of this entry that a refusal is about, if any, and the refusal's words."""
        section, field, problem = opened.section, error.field, error.problem
        if isinstance(error, Refusal) and (spot := error.spot) and not removing:
            last = 0 if section.shape == "one" else len(section.entries(self._file.fields()))
            if (spot.section, spot.at) == (section.title, last if opened.at is None else opened.at):
                field, problem = spot.field, error.cause
        if any(field in key.fields for key in section.keys):
            return field, sentence(BadInput("", problem))
        return "", sentence(BadInput(field, problem))

    def _entered(self, opened: _Opened) -> Fields:
        """Returns the entry as the fields have it. A key whose fields are untouched stays as written."""
        entry = dict(opened.entry)
        for key in opened.section.keys:
            texts = {name: self.lines(name).strip() for name in key.fields}
            if long := next((name for name in texts if len(self.lines(name)) > LONGEST_TEXT), None):
                raise BadInput(long, f"the limit is {LONGEST_TEXT} characters")
            if texts != key.texts(opened.entry):
                put(entry, (key.name,), key.value(texts))
        return {key.name: entry[key.name] for key in opened.section.keys if key.name in entry} | entry

    def _keep(self, opened: _Opened, entry: Fields | None) -> None:
        section, fields = opened.section, self._file.fields()
        entries = section.entries(fields)
        at = len(entries) if opened.at is None else opened.at
        is_overtaken = section.shape == "one" and at
        if is_overtaken or (opened.at is not None and entries[at : at + 1] != [opened.entry]):
            raise BadInput("", _STALE)
        old = None if opened.at is None else section.called(opened.entry)
        new = None if entry is None else section.called(entry)
        if entry is not None and old != new:
            _check_name(section, entry, entries[:at] + entries[at + 1 :])
        if section.shape == "named" and section.bare and entry and len(entry) == 1:
            raise BadInput(
                section.bare, "give its effects, or say it in words" if section.keys[2:] else "this is needed"
            )
        entries[at : at + 1] = [] if entry is None else [entry]
        section.write(fields, entries)
        also = carry_through(fields, section.path, old, new)
        told = f"{'Removed' if new is None else 'Changed' if old else 'Added'}: {new or old}"
        self._file.change(fields, f"{told}. {also}" if also else told)

    def overlay(self) -> Node:
        if not (opened := self._opened) or self.page.view != RULES.name:
            return None
        section, is_new = opened.section, opened.at is None
        rare = [key for key in section.keys if key.is_rare]
        is_hidden = bool(opened.refusal and any(opened.refusal[0] in key.fields for key in rare))
        may_go = not is_new and section.shape != "one"
        remove = button("Remove", do(self.save, True), style="danger") if may_go else None
        usual = "These are usual figures, not your game's. Set them to what its card says."
        form = self.form(
            "entry",
            do(self.save),
            p(".hint")[usual] if opened.is_usual else None,
            self._controls(opened, [key for key in section.keys if not key.is_rare]),
            fold("More", self._controls(opened, rare), open=is_hidden) if rare else None,
            div(".saving")[self._refusal(opened, ""), group("Save", remove, submit("Save", "primary"))],
        )
        title = capital(section.called(opened.entry)) or f"Add {section.noun}"
        return sheet(title, do(self.close), div(".rules-entry")[form])

    def _controls(self, opened: _Opened, keys: list[Key]) -> Node:
        fields = ((key, name) for key in keys for name in key.fields)
        return div(".keys")[
            ([self._control(opened, *each), self._refusal(opened, each[1])] for each in fields)
        ]

    def _control(self, opened: _Opened, key: Key, name: str) -> Node:
        caption, text = key.fields[name], self.lines(name).strip()
        if key.kind is FLAG:
            tap = do(self.choose, name, "no" if text == "yes" else "yes")
            return button(span[caption], tap, style="check", on=text == "yes")
        if key.kind.is_long:
            return self.text_box(name, caption, LONGEST_TEXT)
        buttons = [
            button(
                words,
                do(self.choose, name, "" if key.offers and value == text else value),
                name=f"{caption} {words}",
                on=value == text,
            )
            for value, words in (key.choices or {each: each for each in key.offers.split()}).items()
        ]
        if key.choices:
            return div(".field")[span[caption], group(caption, buttons, style="chips")]
        is_wanted = key is opened.section.keys[0] and not opened.section.called(opened.entry)
        field = self.field(name, caption, focus=is_wanted)
        return group(caption, field, buttons, style="offers") if buttons else field

    def _refusal(self, opened: _Opened, name: str) -> Node:
        if opened.refusal and opened.refusal[0] == name:
            return p(".problem", role="alert", data_reveal=True)[opened.refusal[1]]
        return None


def _check_name(section: Section, entry: Fields, others: list[Fields]) -> None:
    key, name = section.keys[0].name, section.called(entry)
    if not name:
        raise BadInput(key, "this is needed")
    same = str if section.path == ("results",) else plain  # a table may have both Dr and DR
    if (section.shape == "named" or section.bare) and same(name) in map(same, map(section.called, others)):
        raise BadInput(key, f"you have {quote(name)} already")
