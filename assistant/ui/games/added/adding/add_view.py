"""Add a game: from its name, its sides and its table, from a file that was passed on, or the example."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from htpy import Node, a, div, h1, p

from assistant.core.errors import BadInput
from assistant.core.values import LONGEST_NAME
from assistant.core.words import plain
from assistant.games.added.reading import LARGEST, TOO_LARGE, example_text, read_rules, text_of
from assistant.games.added.rules import LONGEST_ID, checked_id
from assistant.games.added.writing import new_file
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, file_button
from assistant.ui.framework.tabs import ADD_GAME, COMBAT, GAMES, MAP, WELCOME
from assistant.ui.framework.transfers import Upload
from assistant.ui.games.added.adding.table_intake import TableIntake
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View
from assistant.ui.views.my_copy.kit_page import KitPage
from assistant.wargame.game import Game

_NAME, _SIDES = "name", ("first_side", "second_side")


class _PassedKit(KitPage[StateT]):
    name = "passed kit"

    def __init__(self, page: Page[StateT], done: Callable[[Game], None]) -> None:
        super().__init__(page)
        self._done = done

    def imported(self, game: Game) -> None:
        self._done(game)


class AddView(View[StateT]):
    tab = ADD_GAME
    _came_from = GAMES

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._table = TableIntake(page, "new table")
        self._kit = _PassedKit(page, self._open)
        self._added: Game | None = None  # the game that the browser is on its way to

    def turn_to(self, page: str) -> None:
        """A link to this view names, as its page, the view that Back returns to."""
        self._came_from = WELCOME if page == WELCOME.name else GAMES

    def arrive(self) -> None:
        self._added = None

    def _open(self, game: Game) -> None:
        self._added = game

    @action
    def add(self) -> None:
        self.seat.check_is_host()
        if self._added:
            return
        title, first, second = map(self._named, (_NAME, *_SIDES))
        if plain(title) in map(plain, self.user_data.shelf.titles().values()):
            raise BadInput(_NAME, f"you already have a game called {title}, so choose another")
        if plain(first) == plain(second):
            raise BadInput("", "the two sides need different names")
        text = new_file(title, (first, second), self._table.checked(), self._free_id(title))
        self._added = self.user_data.shelf.add(text)
        self._table.begin()
        for name in (_NAME, *_SIDES):
            self.fill(name)

    def _named(self, field: str) -> str:
        if not (name := " ".join(self.typed(field).split())):
            raise BadInput(field, "this is still needed, at the top of the page")
        if len(name) > LONGEST_NAME:
            raise BadInput(field, f"the limit is {LONGEST_NAME} characters")
        return name

    def _free_id(self, title: str) -> str:
        """Returns an id that is made from the title, with a number after it if need be."""
        stem = "-".join(re.findall("[a-z0-9]+", plain(title)))[: LONGEST_ID - 6].strip("-") or "game"
        return next(filter(self._is_free, (f"{stem}-{at}" if at > 1 else stem for at in count(1))))

    def _is_free(self, id: str) -> bool:
        """A removed game's id is not, since its saved games remain."""
        shelf = self.user_data.shelf
        removed = shelf.removed()  # a database that cannot be read is refused here
        with suppress(BadInput):
            shelf.check_is_free(checked_id(id))
            return id not in removed
        return False

    @action
    def add_example(self) -> None:
        self.seat.check_is_host()
        shelf, id = self.user_data.shelf, read_rules(example_text()).id
        self._keep(
            shelf.text(id) or shelf.removed().get(id) or example_text()
        )  # with any changes of the owner's

    @action
    def take_file(self, upload: Upload) -> None:
        """Takes a rules file or a kit, which is told by what it holds."""
        self.seat.check_is_host()
        with upload.path.open("rb") as file:
            data = file.read(LARGEST + 1)
        if upload.is_refused or data.startswith(b"PK"):
            self._kit.load(upload)
        else:
            with upload.importing(BadInput("", TOO_LARGE)):
                self._keep(text_of(data))

    def _keep(self, text: str) -> None:
        """Adds a game from its file. If that very file is on the shelf already, it only opens the game."""
        shelf, id = self.user_data.shelf, read_rules(text).id
        if id in shelf.unreadable():
            self._added = shelf.replace(text)
        else:
            self._added = shelf.game(id) if shelf.text(id) == text else shelf.add(text)

    @action
    def export_unreadable(self, id: str) -> None:
        self.seat.check_is_host()
        if text := self.user_data.shelf.text(id):
            self.page.download(f"{id}.toml", text)

    def render(self) -> Node:
        back = button("Back", self._came_from.link, style="quiet")
        return div(".narrow.add-game")[div(".heading")[h1["Add a game"], back], self._cards()]

    def _cards(self) -> Node:
        if not self.seat.visitor.is_host:
            return p["Only the host can add a game."]
        if game := self._added:
            has_set_up = read_rules(self.user_data.shelf.text(game.id)).units
            address = f"?game={game.id}&view={(MAP if has_set_up else COMBAT).name}"
            return card(
                "It is ready", a(".button.primary", href=address, data_follow=True)[f"Open {game.title}"]
            )
        return [
            [self._to_mend(id) for id in self.user_data.shelf.unreadable()],
            p["Any hex game with a combat results table. Its terrain, turn and points can follow later."],
            card(
                "The game",
                self.form(
                    "names",
                    None,
                    div(".row")[self.field(_NAME, "Name of the game")],
                    self.field(_SIDES[0], "First side", hint="such as Axis"),
                    self.field(_SIDES[1], "Second side", hint="such as Allies"),
                ),
            ),
            card(
                "Its combat results table",
                self._table.render(),
                self.form("add", None, button("Add the game", do(self.add), style="primary wide"))
                if self._table.has_table
                else None,
            ),
            self._ready_made(),
            div(data_key="kit", data_reveal=True)[kit] if (kit := self._kit.preview()) else None,
        ]

    def _to_mend(self, id: str) -> Node:
        chooser = file_button(f"Open the mended {id}.toml", choose(self.take_file), LARGEST)
        return card(
            f"The rules file of {id} cannot be read",
            p["Export it, mend it in any editor, and open it here. Any mistake that is left is then named."],
            button(f"Export {id}.toml", do(self.export_unreadable, id)),
            self.form(f"mended {id}", None, chooser),
            style="warning",
        )

    def _ready_made(self) -> Node:
        return card(
            "Or take one that is ready",
            self.form(
                "file",
                None,
                file_button("Open a rules file or a kit", choose(self.take_file), self._kit.largest),
            ),
            p(".hint")["These are the files in which someone who has added a game passes it on."],
            self.form(
                "example", None, button("Try the example, Two Bridges", do(self.add_example), style="wide")
            ),
            p(".hint")["Two Bridges is made up. It has its own map and counters, and needs no box."],
        )
