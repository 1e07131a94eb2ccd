"""The saved games: new, resume, rename, delete, export and import; and the settings."""

from datetime import datetime

from htpy import Node, a, b, div, li, p, small, span, ul

from assistant.store.journal.game_file import GAME_FILE, ReadGame, export_game
from assistant.store.journal.journals import SavedGameInfo
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, columns, file_button, fold, group, submit
from assistant.ui.framework.tabs import ADD_GAME, GAMES
from assistant.ui.framework.transfers import Upload, file_stem
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View
from assistant.ui.views.games.backups_card import BackupsCard
from assistant.ui.views.games.new_game import NewGame
from assistant.ui.views.games.settings import Settings


class GamesView(View[StateT]):
    tab = GAMES
    typing_lasts = "game"

    def __init__(self, page: Page[StateT], new_game: type[NewGame[StateT]] = NewGame) -> None:
        super().__init__(page)
        self._new_game, self._settings = page.part(new_game), Settings(page)
        self._backups = page.part(BackupsCard)

    @action
    def resume(self, id: int) -> None:
        def open() -> None:
            self.open_game.resume(id)
            self.notices.say(f"Resumed {self.open_game.journals.listing(id).name}")

        self.page.when_folded(id, open)

    @action
    def close(self) -> None:
        self.open_game.close()

    @action
    def rename(self, id: int) -> None:
        self.open_game.journals.rename(id, self.typed("name"))
        self.notices.say(f"Renamed to {self.open_game.journals.listing(id).name}")

    @action
    def delete(self, id: int) -> None:
        name = self.open_game.journals.listing(id).name
        self.open_game.delete(id)
        self.notices.say(f"Deleted {name}. It can be restored from Deleted games.")

    @action
    def restore(self, id: int) -> None:
        self.open_game.journals.restore(id)
        self.notices.say(f"{self.open_game.journals.listing(id).name} is back among the saved games")

    @action
    def export(self, id: int) -> None:
        listing = self.open_game.journals.listing(id)
        # This seat may see a side's secrets only in games of the title that it was taken for.
        sides = self.seat.sees if listing.game == self.open_game.game.id else ()

        def send(text: str) -> None:
            file_name = f"{file_stem(listing.name)}.json"
            self.page.download(file_name, text)
            self._backups.note_export(id, file_name)

        self.page.work("Exporting the game", lambda _: export_game(self.open_game.journals, id, sides), send)

    @action
    def import_file(self, upload: Upload) -> None:
        open_game = self.open_game

        def read(_: object) -> ReadGame:
            with upload.importing(GAME_FILE.too_large) as path:
                file = ReadGame(open_game.journals, path.read_bytes())
                if file.game.id == open_game.game.id:
                    file.fold()
                file.stage()
                return file

        def save(file: ReadGame) -> None:
            with upload.importing(GAME_FILE.too_large), open_game.database.transaction():
                listing = open_game.journals.listing(file.save())
                if file.game.id == open_game.game.id:
                    open_game.resume(listing.id)
            self.notices.say(f"Imported {listing.name}, a game of {file.game.title}")

        self.page.work(f"Importing {upload.name}", read, save)

    def render(self) -> Node:
        return columns(
            [self._this_game(), self._new_game.render(), self._shelf()],
            [self._others(), self._backups.render(), self._about()],
            self._settings.render(),
        )

    def _shelf(self) -> Node:
        if self.page.in_notebook:
            return None
        links = (
            a(".button", href=f"?game={id}", aria_current="page" if id == self.open_game.game.id else None)[
                title
            ]
            for id, title in self.user_data.shelf.titles().items()
        )
        add = button(ADD_GAME.title, ADD_GAME.page(GAMES.name).link) if self.seat.visitor.is_host else None
        return card("Choose a game", group("Games", links, style="chips"), add)

    def _this_game(self) -> Node:
        if not self.open_game.saved:
            return None
        id = self.open_game.saved.id
        self.fill_stored("name", self.open_game.saved.listing.name)
        return card(
            "This game",
            self.form("rename", do(self.rename, id), self.field("name", "Name"), submit("Rename")),
            div(".row")[
                button("Export", do(self.export, id)),
                button("Close", do(self.close)),
                button("Delete", do(self.delete, id), style="danger"),
            ],
            p(".hint")["It is saved at every action."],
        )

    def _others(self) -> Node:
        journals, game = self.open_game.journals, self.open_game.game.id
        unlisted = {
            self.open_game.saved and self.open_game.saved.id,
            *self.open_game.in_use.private_to_others,
        }
        others = [
            _listed(
                each,
                button("Export", do(self.export, each.id), style="quiet", name=f"Export {each.name}"),
                button("Delete", do(self.delete, each.id), style="quiet danger", name=f"Delete {each.name}"),
                button("Resume", do(self.resume, each.id), name=f"Resume {each.name}"),
            )
            for each in journals.listings(game)
            if each.id not in unlisted
        ]
        deleted = [
            _listed(each, button("Restore", do(self.restore, each.id), name=f"Restore {each.name}"))
            for each in journals.listings(game, deleted=True)
        ]
        return card(
            "Saved games",
            others or p(".hint")["No other game is saved."],
            self.form(
                "import",
                None,
                file_button("Import a game from a file", choose(self.import_file), GAME_FILE.largest),
            ),
            fold("Deleted games", deleted, aside=str(len(deleted))) if deleted else None,
        )

    def _about(self) -> Node:
        game, boards = self.open_game.game, self.context.boards.values()
        added = f"{game.title} is an added game. All that the assistant knows of it is in its rules file."
        caveat = "The board is a reconstruction, good to about one hex. The printed map is the truth."
        credits = dict.fromkeys(line for board in boards for line in board.credits)
        return card(
            "About",
            p(".hint")[
                added if game.rules_file else f"An unofficial aid, which needs the published {game.title}."
            ],
            p(".hint")[caveat] if any(board.reconstruction for board in boards) else None,
            fold("Map credits", ul(".hint")[(li[credit] for credit in credits)]) if credits else None,
            a(".button", href="licences.html", target="_blank")["Licences"] if self.page.in_pocket else None,
        )


def _listed(listing: SavedGameInfo, *controls: Node) -> Node:
    played = datetime.fromisoformat(listing.played).astimezone()
    return div(".option.saved-game", data_key=listing.id)[
        span[b[listing.name], small[f"{played:%d %b %Y, %H:%M}"]], controls
    ]
