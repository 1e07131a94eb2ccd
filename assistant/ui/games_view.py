"""The saved games: new, resume, rename, delete, export and import; and the settings."""

from datetime import datetime

from htpy import Node, a, b, div, li, p, small, span, ul

from assistant.games import TITLES, find_game
from assistant.store.game_file import GAME_FILE, export_game, import_game
from assistant.store.journal import Listing
from assistant.ui.backups_card import BackupsCard
from assistant.ui.parts import card, columns, file_key, fold, group, key, submit
from assistant.ui.sitting import StateT
from assistant.ui.transfers import Upload, file_stem
from assistant.ui.view import Page, Part, View, action, choose, do


class GamesView(View[StateT]):
    name = "games"
    title = "Games and settings"

    def __init__(self, page: Page[StateT], new_game: Part[StateT], settings: Part[StateT]) -> None:
        super().__init__(page)
        self._new_game, self._settings = new_game, settings
        self._backups = BackupsCard(page)
        self._named = ""

    def catch_up(self) -> None:
        name = self.sitting.saved.listing.name if self.sitting.saved else ""
        if name != self._named:
            self._named = name
            self.fill("name", name)

    @action
    def resume(self, id: int) -> None:
        self.sitting.resume(id)
        self.sitting.say(f"Resumed {self.sitting.journals.listing(id).name}")

    @action
    def close(self) -> None:
        self.sitting.close()

    @action
    def rename(self, id: int) -> None:
        self.sitting.journals.rename(id, self.typed("name"))
        self.sitting.say(f"Renamed to {self.sitting.journals.listing(id).name}")

    @action
    def delete(self, id: int) -> None:
        name = self.sitting.journals.listing(id).name
        self.sitting.delete(id)
        self.sitting.say(f"Deleted {name}. It can be restored from Deleted games.")

    @action
    def restore(self, id: int) -> None:
        self.sitting.journals.restore(id)
        self.sitting.say(f"{self.sitting.journals.listing(id).name} is back among the saved games")

    @action
    def export(self, id: int) -> None:
        listing = self.sitting.journals.listing(id)
        sides = self.sitting.sees if listing.game == self.sitting.game.id else ()  # a seat is at one title
        self.page.work(
            "Exporting the game",
            lambda _: export_game(self.sitting.journals, id, sides),
            lambda text: self.page.download(f"{file_stem(listing.name)}.json", text),
        )

    @action
    def import_file(self, upload: Upload) -> None:
        with upload.importing(GAME_FILE.too_large) as path, self.sitting.database.transaction():
            listing = self.sitting.journals.listing(import_game(self.sitting.journals, path.read_bytes()))
            if listing.game == self.sitting.game.id:
                self.sitting.resume(listing.id)
        self.sitting.say(f"Imported {listing.name}, a game of {find_game(listing.game).title}")

    def render(self) -> Node:
        return columns(
            [self._shelf(), self._this_game(), self._new_game.render()],
            [self._others(), self._backups.render(), self._about()],
            self._settings.render(),
        )

    def _shelf(self) -> Node:
        if self.page.in_notebook:
            return None
        links = (
            a(".key", href=f"?game={id}", aria_current="page" if id == self.sitting.game.id else None)[title]
            for id, title in TITLES.items()
        )
        return card("On the table", group("Games", links, style="chips"))

    def _this_game(self) -> Node:
        if not self.sitting.saved:
            return None
        id = self.sitting.saved.id
        return card(
            "This game",
            self.form("rename", do(self.rename, id), self.field("name", "Name"), submit("Rename")),
            div(".row")[
                key("Export", do(self.export, id)),
                key("Close", do(self.close)),
                key("Delete", do(self.delete, id), style="danger"),
            ],
            p(".hint")["It is saved at every action."],
        )

    def _others(self) -> Node:
        journals, game = self.sitting.journals, self.sitting.game.id
        open_id = self.sitting.saved and self.sitting.saved.id
        others = [
            _listed(
                each,
                key("Export", do(self.export, each.id), style="quiet", name=f"Export {each.name}"),
                key("Resume", do(self.resume, each.id), name=f"Resume {each.name}"),
            )
            for each in journals.listings(game)
            if each.id != open_id
        ]
        deleted = [
            _listed(each, key("Restore", do(self.restore, each.id), name=f"Restore {each.name}"))
            for each in journals.listings(game, deleted=True)
        ]
        return card(
            "Saved games",
            others or p(".hint")["No other game is saved."],
            self.form(
                "import",
                None,
                file_key("Import a game from a file", choose(self.import_file), GAME_FILE.largest),
            ),
            fold("Deleted games", deleted, aside=str(len(deleted))) if deleted else None,
        )

    def _about(self) -> Node:
        boards = self.table.boards.values()
        caveat = "The board is a reconstruction, good to about one hex. The printed map is the truth."
        credits = dict.fromkeys(line for board in boards for line in board.credits)
        return card(
            "About",
            p(".hint")[f"An unofficial aid, which needs the published {self.sitting.game.title}."],
            p(".hint")[caveat] if any(board.reconstruction for board in boards) else None,
            fold("Map credits", ul(".hint")[(li[credit] for credit in credits)]) if credits else None,
        )


def _listed(listing: Listing, *controls: Node) -> Node:
    played = datetime.fromisoformat(listing.played).astimezone()
    return div(".option", data_key=listing.id)[
        span[b[listing.name], small[f"{played:%d %b %Y, %H:%M}"]], controls
    ]
