"""A module's counters, each picture with quick entry beside it."""

from base64 import b64encode
from collections.abc import Callable, Mapping

from htpy import Node, b, div, img, p, small, span
from htpy import button as button_tag

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import plain
from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.games.red_tide.state import State
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.tray import Tray, TrayCounter, Trays
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group, submit, toggle
from assistant.ui.games.red_tide.module.box import EnteredCounters
from assistant.ui.games.red_tide.module.quick_form import QuickForm, figures
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page

_PAGE = 12
Entered = Mapping[str, tuple[int, Counter | AirCounter]]


class TrayCards(RedTidePart):
    name = "tray"

    def __init__(self, page: Page[State], trays: Trays, hexes: Callable[[str], list[Hex]]) -> None:
        """`hexes` says where the chosen set-up puts a counter."""
        super().__init__(page)
        self._trays, self._hexes = trays, hexes
        self._form, self._pictures = QuickForm(page), Pictures(self.open_game.database)
        self._shown: tuple[str, str] | None = None  # the board, and the key of the counter in the form
        self._first, self._sought, self._only_new = 0, "", False

    @property
    def _box(self) -> EnteredCounters:
        return EnteredCounters(self.user_data, self._trays, self.context.board.id)

    def _found(self) -> list[TrayCounter]:
        tray, words = self._trays.tray(self.context.board.id), plain(self.searched("search")).split()
        return [
            each
            for each in (tray.counters if tray else ())
            if all(word in plain(f"{each.name} {each.about or ''}") for word in words)
        ]

    def _listed(self, entered: Entered) -> list[TrayCounter]:
        return [each for each in self._found() if not (self._only_new and each.key in entered)]

    def _open(self, counter: TrayCounter, entered: Entered) -> None:
        self._shown = self.context.board.id, counter.key
        old = entered[counter.key][1] if counter.key in entered else None
        self._form.begin(counter.name, old, bool(self._hexes(counter.key)))
        if counter in (listed := self._listed(entered)):
            self._first = listed.index(counter) // _PAGE * _PAGE

    def _current(self, entered: Entered) -> TrayCounter | None:
        """Returns the counter in the form. If a search has hidden it, opens the first still to enter."""
        found, board = self._found(), self.context.board.id
        if self._sought != self.searched("search"):
            self._first, self._sought = 0, self.searched("search")
        current = next((each for each in found if (board, each.key) == self._shown), None)
        if found and not current:
            self._open(
                current := next((each for each in found if each.key not in entered), found[0]), entered
            )
        return current

    @action
    def pick(self, key: str) -> None:
        for counter in self._found():
            if counter.key == key:
                self._open(counter, self._box.entered())

    @action
    def skip(self, key: str) -> None:
        """Goes on from that counter to the next that is still to enter, and from the last to the first."""
        entered, found = self._box.entered(), self._found()
        if (current := self._current(entered)) and current.key == key:
            after = found.index(current) + 1
            rest = [*found[after:], *found[:after]]
            self._open(next((each for each in rest if each.key not in entered), rest[0]), entered)

    @action
    def keep(self, key: str) -> None:
        entered = self._box.entered()
        if not (current := self._current(entered)) or current.key != key:
            return
        hexes = self._hexes(current.key)
        known = entered[current.key][1].hex if current.key in entered else None
        counter = self._form.printed(known or next(iter(hexes), None))
        with self.open_game.database.transaction():
            self._box.keep(current.key, counter)
        self.notices.say(f"{current.name} is saved with the figures {figures(counter)}")
        self.skip(key)

    @action
    def turn_to(self, first: int) -> None:
        self._first = max(0, first)

    @action
    def list_only_new(self, is_on: bool) -> None:
        self._only_new, self._first = is_on, 0

    def cards(self, tray: Tray) -> tuple[Node, Node]:
        entered = self._box.entered()
        current = self._current(entered)
        done = sum(each.key in entered for each in tray.counters)
        entry = card(
            "Enter the counters",
            self._entry(current) if current else p(".hint")["No counter has that name."],
            aside=small[f"{done} of {len(tray.counters)} entered"],
            style="quick-entry",
        )
        return entry, self._list(tray, entered, current)

    def _face(self, id: str | None, name: str) -> Node:
        try:
            png = self._pictures.small(id or "")
        except BadInput:
            return span(".face.missing")["No picture"]
        return img(".face", src=f"data:image/png;base64,{b64encode(png).decode()}", alt=name)

    def _entry(self, counter: TrayCounter) -> Node:
        hexes = self._hexes(counter.key)
        place = f"Set up in {hexes[0]}{f' and {len(hexes) - 1} more' if hexes[1:] else ''}" if hexes else None
        pictures = div(".faces")[
            self._face(counter.front, f"The front of {counter.name}"),
            self._face(counter.back, f"The back of {counter.name}") if counter.back else None,
            # A new element for each counter, which the browser scrolls into view.
            span(".about", role="status", data_key=counter.key, data_reveal=True)[
                b[counter.name], (small[line] for line in (counter.about, place) if line)
            ],
        ]
        buttons = submit("Keep", "primary"), button("Skip", do(self.skip, counter.key))
        return [
            self.form("figures", do(self.keep, counter.key), pictures, self._form.figures_field(), buttons),
            self.form("rest", do(self.keep, counter.key), self._form.render()),
        ]

    def _list(self, tray: Tray, entered: Entered, current: TrayCounter | None) -> Node:
        listed = self._listed(entered)
        first = min(self._first, max(0, len(listed) - 1) // _PAGE * _PAGE)
        last = min(first + _PAGE, len(listed))

        def tile(counter: TrayCounter) -> Node:
            kept = figures(entered[counter.key][1]) if counter.key in entered else None
            return button_tag(
                ".button.tile",
                do(self.pick, counter.key),
                type="button",
                data_key=counter.key,
                aria_label=f"{counter.name}, {kept or 'not entered'}",
                aria_pressed=str(counter is current).lower(),
            )[self._face(counter.front, ""), span[counter.name], small[f"✓ {kept}" if kept else "to enter"]]

        return card(
            f"Counters of {tray.module}",
            div(".controls")[
                self.field("search", "Find counters", hint="name or group"),
                div[toggle("Still to enter", do(self.list_only_new, not self._only_new), self._only_new)],
            ],
            group("Counters", map(tile, listed[first:last]), style="tiles"),
            group(
                "Pages of counters",
                button("‹", do(self.turn_to, first - _PAGE), name="Earlier counters", disabled=not first),
                span(".reading")[f"{first + 1}–{last} of {len(listed)}" if listed else "None"],
                button("›", do(self.turn_to, last), name="Later counters", disabled=last == len(listed)),
                style="row stepper",
            ),
        )
