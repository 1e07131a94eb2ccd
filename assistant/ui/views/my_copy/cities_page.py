"""Cities read from the picture of the map, to be looked over and imported as a sheet of cities is."""

from __future__ import annotations

import re
from base64 import b64encode
from typing import TYPE_CHECKING

from htpy import Node, b, div, img, p

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.sheets.cells import Worksheet, tidy_cell
from assistant.core.words import counted, listed
from assistant.importers.sheets import cities
from assistant.importers.sheets.values import map_name
from assistant.store.pictures.library import Pictures
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, fold, group, menu, needs_main_edition, toggle
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.photo_page import PHOTO_PAGE
from assistant.ui.views.my_copy.picture_chooser import how_to_install
from assistant.ui.views.my_copy.sheet_intake import SheetIntake, Subject

if TYPE_CHECKING:  # it needs numpy and Pillow
    from assistant.importers.reading.maps.cities import ReadCity

_PLACE = re.compile(r"^row \d+, column \w+: | \(cell \w+\)", re.IGNORECASE)  # in a fault of a sheet


class CitiesPage(Part[StateT]):
    name = "read cities"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._intake = SheetIntake(page, "read cities sheet", self._subject, self.discard)
        self._board_id = ""  # the board whose pictures were read
        self._read: dict[str, ReadCity] = {}
        self._hexes: dict[str, Hex] = {}  # for each city, the hex to import, or ""
        self._taken: set[str] = set()

    def _subject(self) -> Subject:
        game, user_data = self.open_game.game, self.user_data
        return Subject(
            f"{game.id}-cities",
            "Cities",
            lambda: cities.template(game, user_data),
            lambda sheets: cities.propose(game, user_data, sheets),
        )

    @action
    def read(self) -> None:
        from assistant.importers.reading.maps.cities import read_cities

        board, pictures = self.context.board, Pictures(self.open_game.database)

        def show(found: list[ReadCity]) -> None:
            self._board_id, self._read = board.id, {city.name: city for city in found}
            self._hexes = {city.name: city.hex or "" for city in found}
            self._taken = {city.name for city in found if not city.doubt}
            for city in found:
                self.fill(f"name of {city.name}", city.name)
                self.fill(f"points of {city.name}", city.points)

        self.page.work("Reading the cities", lambda progress: read_cities(pictures, board), show)

    @action
    def take(self, name: str, is_taken: bool) -> None:
        self._taken = self._taken | {name} if is_taken else self._taken - {name}
        self._intake.start_over()

    @action
    def place(self, name: str, hex: str) -> None:
        self._hexes[name] = hex
        self._intake.start_over()

    @action
    def type(self, name: str, text: str) -> None:
        super().type(name, text)
        self._intake.start_over()  # the preview no longer shows what is entered

    @action
    def preview(self) -> None:
        rows = [[tidy_cell(heading, 0, 0) for heading in ("name", "hex", "vp", "map")]]
        for name in filter(self._taken.__contains__, self._read):
            texts = self.typed(f"name of {name}"), self._hexes[name], self.typed(f"points of {name}")
            rows.append([tidy_cell(text, 0, 0) for text in (*texts, map_name(self._board_id))])
            try:  # alone first, so that a fault names the city
                self._subject().propose([Worksheet([rows[0], rows[-1]])])
            except BadInput as error:
                raise BadInput("", f"{name}: {_PLACE.sub('', error.problem)}") from None
        self._intake.offer("the map's labels", [Worksheet(rows)])

    @action
    def discard(self) -> None:
        self._read = {}
        self._intake.start_over()

    def render(self) -> Node:
        return div(".narrow")[self._review() if self._read else self._offer()]

    def _offer(self) -> Node:
        title = f"Cities of {self.context.board.title}"
        if self.page.in_pocket:
            return card(title, needs_main_edition("Reading the cities from a picture of the map"))
        if Pictures(self.open_game.database).sheets(self.context.board.id):
            start = self.form("read", None, button("Read the cities", do(self.read), style="primary"))
        else:
            start = button("Add a picture of the map first", PHOTO_PAGE.link, style="wide")
        return card(
            title,
            p(".hint")[
                "The assistant reads each city's name, hex and points from your picture of the map. "
                "Nothing is saved until you have looked them over."
            ],
            how_to_install() or start,
            self._intake.undo_button(),
        )

    def _review(self) -> Node:
        doubtful = [city for city in self._read.values() if city.doubt or not city.hex]
        sure = [city for city in self._read.values() if city not in doubtful]
        missed = sorted({city.name for city in self.user_data.board(self._board_id).cities} - {*self._read})
        buttons = group(
            "Cities read",
            button("Preview the import", do(self.preview), style="primary", disabled=not self._taken),
            button("Discard the reading", do(self.discard)),
        )
        return [
            card(
                "Cities on your map",
                p(".summary", role="status")[
                    f"{counted(len(self._read), 'city', 'cities')} read, {len(doubtful)} doubtful."
                ],
                map(self._row, doubtful),
                fold(f"{len(sure)} read with no doubt", map(self._row, sure)) if sure else None,
                fold(f"{len(missed)} not found", p(".hint")[listed(missed)]) if missed else None,
                self.form("preview", None, buttons),
            ),
            self._intake.render(),
        ]

    def _row(self, city: ReadCity) -> Node:
        name, is_taken = city.name, city.name in self._taken
        doubt = f"{city.doubt} {'' if city.hex else 'The picture does not show which hex it is in.'}".strip()
        hexes = {"": "Not given", **{hex: hex for hex in city.near}}
        return div(".read-city", data_key=name, role="group", aria_label=name)[
            img(src=f"data:image/jpeg;base64,{b64encode(city.piece).decode()}", alt=f"The map around {name}"),
            div(".controls")[
                p[b[name], f": {doubt}" if doubt else None],
                self.field(f"name of {name}", "Name") if city.doubt else None,
                self.field(f"points of {name}", "Points"),
                menu(f"Hex of {name}", hexes, self._hexes[name], choose(self.place, name)),
                toggle(f"Include {name}", do(self.take, name, not is_taken), is_taken),
            ],
        ]
