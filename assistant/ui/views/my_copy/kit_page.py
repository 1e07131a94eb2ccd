"""The game kit: to export, and to look over and import."""

from htpy import Node, li, p, ul

from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.words import capital, counted
from assistant.importers.archive import LARGEST_ARCHIVE, too_large
from assistant.importers.kit import undecoded
from assistant.importers.kit.contents import KIT
from assistant.importers.kit.laying_in import last_import, lay_in
from assistant.importers.kit.packing import owned, pack
from assistant.importers.kit.unpacking import Unpacked, unpack
from assistant.store.database import Database
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.rehearsal import Rehearsal
from assistant.store.user_data.rewinding import Rewind
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, columns, file_button, group
from assistant.ui.framework.transfers import Upload
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.wargame.game import Game


class KitPage(Part[StateT]):
    name = "kit"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._offer: tuple[Unpacked, list[str]] | None = None  # a kit, and what it would change
        self._imported = self.open_game.game.id  # the game whose last import Undo takes back

    @property
    def _rewind(self) -> Rewind:
        return last_import(self.open_game.database, self._imported)

    @property
    def largest(self) -> int:
        """The limit for a kit, in bytes."""
        return undecoded.LARGEST_KIT if self.page.in_pocket else LARGEST_ARCHIVE

    @action
    def export(self, with_pictures: bool) -> None:
        game, database = self.open_game.game, self.open_game.database
        self.page.work(
            "Packing the kit",
            lambda progress: pack(owned(game, database, with_pictures), Pictures(database), progress),
            lambda kit: self.page.download(f"{game.id}-kit.zip", kit),
        )

    @action
    def load(self, upload: Upload) -> None:
        database, in_pocket = self.open_game.database, self.page.in_pocket
        shelf = self.user_data.shelf
        self.discard()

        def read(progress: ReportProgress) -> tuple[Unpacked, list[str]]:
            with upload.importing(undecoded.TOO_LARGE if in_pocket else too_large(KIT.noun)) as path:
                kit = unpack(path, shelf.game, Pictures(database), progress, decodes=not in_pocket)
                with kit.discarded_if_bad():
                    if kit.game.rules_file:
                        self.seat.check_is_host()
                        shelf.check_may_keep(kit.game)
                    return kit, Rehearsal(database, lambda copy: lay_in(kit.game, kit.contents, copy)).result

        def offer(found: tuple[Unpacked, list[str]]) -> None:
            self._offer = found

        self.page.work("Reading the kit", read, offer)

    @action
    def keep(self) -> None:
        if not (offer := self._offer):
            return
        kit = offer[0]

        def change(copy: Database) -> None:
            with last_import(copy, kit.game.id).watching():
                lay_in(kit.game, kit.contents, copy)
            kit.keep_faces()

        def save(rehearsal: Rehearsal[None]) -> None:
            if self._offer is not offer:  # it was discarded meanwhile, and its pictures with it
                return
            rehearsal.save()
            self._offer, self._imported = None, kit.game.id
            self.imported(kit.game)

        self.page.work("Importing the kit", lambda _: Rehearsal(self.open_game.database, change), save)

    def imported(self, game: Game) -> None:
        self.notices.say(f"Imported the kit, for every game of {game.title}")

    @action
    def discard(self) -> None:
        if self._offer:
            self._offer[0].discard()
        self._offer = None

    @action
    def undo(self) -> None:
        if self._rewind.is_stored:
            with self.open_game.database.transaction():
                # Each state of a chart holds all its cells, so a later one has the imported cells too.
                if self._rewind.is_overtaken("charts"):
                    raise BadInput("", "a chart has changed since that import; undo that change first")
                shelf, id = self.user_data.shelf, self._imported
                rules_file = shelf.text(id)
                rest = (
                    "" if self._rewind.take_back() else ", except for the parts that you have changed since"
                )
                if rules_file and not shelf.text(id) and shelf.has_saved_games(id):
                    rest += f". {shelf.add(rules_file).title} stays among your games, as it has been played"
                self._rewind.forget()
            self.notices.say(f"Undone: the import of the kit{rest}")

    def render(self) -> Node:
        undo = button("Undo the import", do(self.undo), style="wide") if self._rewind.is_stored else None
        return columns(
            card(
                "From a friend",
                p(".hint")[
                    "A kit is a file of someone's board, counters and charts. It adds to yours, and "
                    "replaces any entry that you both have. You see the changes before anything is saved."
                ],
                self.form(
                    "load", None, file_button("Open a game kit", choose(self.load), self.largest), undo
                ),
            ),
            self.preview(),
            self._yours(),
        )

    def preview(self) -> Node:
        if not self._offer:
            return None
        kit, changes = self._offer
        buttons = group(
            "Preview",
            button("Import", do(self.keep), style="primary", disabled=not changes),
            button("Discard", do(self.discard)),
        )
        return card(
            f"A kit for {kit.game.title}",
            ul(".remarks")[(li[capital(line)] for line in changes)]
            if changes
            else p["You already have everything in this kit."],
            self.form("keep", None, buttons),
        )

    def _yours(self) -> Node:
        game, user_data = self.open_game.game, self.user_data
        counts = {
            "correction": sum(len(user_data.corrections(board)) for board in game.boards),
            "picture": sum(len(Pictures(self.open_game.database).sheets(board)) for board in game.boards),
            "counter": sum(len(user_data.counters(box)) for box in game.boxes),
            "chart": sum(bool(user_data.charts.chart(form).entered) for form in game.charts),
        }
        held = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        bare = button("Export without pictures", do(self.export, False)) if game.boards else None
        return card(
            "Your kit",
            p[f"{held}."] if held else None,
            p(".hint")[
                f"One file of your {'rules, ' if game.rules_file else ''}board, counters and charts, to keep "
                "or to pass on. It does not include your saved games."
            ],
            self.form(
                "export",
                None,
                group("Export", button("Export the kit", do(self.export, True), style="primary"), bare),
            ),
            p(".hint")["The pictures are the publisher's work, so give them only to an owner of the game."]
            if game.boards
            else None,
        )
