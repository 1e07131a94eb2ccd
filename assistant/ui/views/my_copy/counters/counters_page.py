"""Counters from photos or from a module's pictures: reading them, reviewing them and accepting them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from htpy import Node, b, div, li, ol, p, small, span

from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.words import capital, counted, listed
from assistant.importers.picture_limits import TOO_LARGE
from assistant.importers.pictured import keeping
from assistant.importers.pictured.review import CounterReview
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.rewinding import Rewind
from assistant.store.user_data.tray import TrayCounter, Trays
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, group, needs_main_edition, switch
from assistant.ui.framework.transfers import Upload
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.counters.figures_card import FiguresCard
from assistant.ui.views.my_copy.counters.naming_cards import NamingCards
from assistant.ui.views.my_copy.picture_chooser import how_to_install, picture_chooser

if TYPE_CHECKING:
    from PIL.Image import Image

Step = Literal["figures", "names"]
MOST_PHOTOS = 6  # of fronts, at one reading
LONGEST_SIDE = 4500  # in pixels; a larger photo is shrunk, since a reading holds all its photos in memory
_STEPS = (
    "Photograph a sheet of counters, or counters laid in rows, from straight above.",
    "If they have backs, turn the sheet or each counter over, and photograph those too.",
    "Check what is read, and accept it. Each picture becomes its counter's face on the map.",
)


@dataclass(frozen=True)
class _Photo:
    upload: Upload
    pages: int  # more than one only in a PDF or a TIFF
    field: str  # the name of the field that holds the page to read


@dataclass
class _Photos:
    """A photo of some counters' fronts, and any of their backs."""

    fronts: _Photo
    backs: _Photo | None = None


def _pages(upload: Upload) -> int:
    from assistant.importers.pictures import page_count  # it needs numpy and Pillow

    with upload.importing(TOO_LARGE) as path:
        return page_count(path)


def _opened(upload: Upload, page: int) -> "Image":
    from assistant.importers.pictures import open_picture  # it needs numpy and Pillow

    with upload.importing(TOO_LARGE) as path:
        picture = open_picture(path, page)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return picture


class CountersPage(Part[StateT]):
    name = "read counters"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        database = self.open_game.database
        layout = self.open_game.game.counter_list
        assert layout
        self._pictures, self._trays = Pictures(database), Trays(self.user_data)
        self._rewind = Rewind(database, f"read counters {self.open_game.game.id}")
        self._figures, self._naming = FiguresCard(page, layout), NamingCards(page, layout)
        self._layout, self._names_title = layout, capital(listed(list(layout.choices)))
        self._step: Step = "figures"
        self._photos: dict[int, _Photos] = {}
        self._photos_added = 0
        self._review: CounterReview | None = None
        self._board = ""  # the board that was in view when the counters were read

    @property
    def _unentered(self) -> list[TrayCounter]:
        """The counters of this board's module whose figures the owner has not entered."""
        board = self.context.board.id
        tray, links = self._trays.tray(board), self._trays.links(board)
        owned = (
            {id for box in self.open_game.game.boxes for id in self.user_data.counters(box)}
            if links
            else set()
        )
        pictured = (each for each in tray.counters if each.front) if tray else ()
        return [each for each in pictured if not each.is_photographed and links.get(each.key) not in owned]

    @action
    def take_fronts(self, upload: Upload) -> None:
        if len(self._photos) >= MOST_PHOTOS:
            raise BadInput("", f"the limit is {MOST_PHOTOS} photos of fronts at a time; read these first")

        def done(pages: int) -> None:
            self._photos_added += 1
            fronts = _Photo(upload, pages, f"page of fronts {self._photos_added}")
            self._photos[self._photos_added] = _Photos(fronts)
            self.fill(fronts.field, 1)

        self.page.work(f"Opening {upload.name}", lambda _: _pages(upload), done)

    @action
    def take_backs(self, number: int, upload: Upload) -> None:
        def done(pages: int) -> None:
            if photos := self._photos.get(number):
                photos.backs = _Photo(upload, pages, f"page of backs {number}")
                is_same_file = pages > 1 and upload.name == photos.fronts.upload.name
                self.fill(photos.backs.field, 2 if is_same_file else 1)

        self.page.work(f"Opening {upload.name}", lambda _: _pages(upload), done)

    @action
    def remove(self, number: int) -> None:
        self._photos.pop(number, None)

    @action
    def read_photos(self) -> None:
        def chosen(photo: _Photo) -> tuple[Upload, int]:
            return photo.upload, self.typed_number(photo.field)

        board = self.context.board.id
        photos = [(chosen(each.fronts), each.backs and chosen(each.backs)) for each in self._photos.values()]

        def job(progress: ReportProgress) -> CounterReview:
            from assistant.importers.pictured.drafting import from_photos  # it needs numpy and Pillow

            return from_photos(
                [(_opened(*fronts), _opened(*backs) if backs else None) for fronts, backs in photos]
            )

        if photos:
            self.page.work("Reading the counters", job, lambda review: self._begin(review, board))

    @action
    def read_module(self) -> None:
        counters, board = self._unentered, self.context.board.id

        def job(progress: ReportProgress) -> CounterReview:
            from assistant.importers.pictured.drafting import from_module  # it needs numpy and Pillow

            return from_module(self._pictures, counters)

        if counters:
            self.page.work("Reading the counters", job, lambda review: self._begin(review, board))

    def _begin(self, review: CounterReview, board: str) -> None:
        self._review, self._board, self._step = review, board, "figures"
        self._figures.begin(review)
        self._naming.begin(review)

    @action
    def go_to(self, step: Step) -> None:
        self._step = step

    @action
    def accept(self) -> None:
        if not (review := self._review):
            return
        board = self._board
        if board != self.context.board.id:
            raise BadInput("", f"these were read for {self.context.boards[board].title}; show that map again")
        for column in self._layout.choices:
            lacking = sum(not each.cells.get(column) for each in review.kept.values())
            if lacking and column in self._layout.needed:
                self._step = "names"
                raise BadInput("", f"choose the {column} of {counted(lacking, 'more counter')}")
        self._step = "figures"
        self._figures.turn_to(0)  # where any faulty counter will be
        sound = keeping.checked(self.open_game.game, self.context, review)
        self.page.work(
            "Adding the counters", lambda _: keeping.with_pictures(self._pictures, sound, board), self._keep
        )

    def _keep(self, pictured: list[keeping.PicturedCounter]) -> None:
        with self._rewind.watching():
            new = keeping.keep(self.open_game.game, self.user_data, pictured)
        self._review, self._photos = None, {}
        known = f", and {len(pictured) - new} that you had updated" if new < len(pictured) else ""
        self.notices.say(
            f"{counted(new, 'counter')} added{known}. Set them up with the Map view's Counters tool"
        )

    @action
    def discard(self) -> None:
        self._review = None

    @action
    def undo(self) -> None:
        if self._rewind.is_stored:
            with self.open_game.database.transaction():
                if self._rewind.is_overtaken():
                    raise BadInput("", "those counters have been changed since, so it cannot be undone")
                self._rewind.take_back()
                self._rewind.forget()
            self.notices.say("Undone: the counters that were read")

    def render(self) -> Node:
        if not (review := self._review):
            undo = button("Undo the counters last accepted", do(self.undo), style="wide")
            return div(".narrow")[
                self.form("undo", None, undo) if self._rewind.is_stored else None, self._sources()
            ]
        titles = {"figures": "Figures", "names": self._names_title}
        naming = self._step == "names"
        return div(".narrow")[
            self._summary(review),
            switch("Steps", titles, self._step, lambda step: do(self.go_to, step))
            if self._names_title
            else None,
            [self._naming.colours_card(), self._naming.render()] if naming else self._figures.render(),
        ]

    def _summary(self, review: CounterReview) -> Node:
        kept, doubtful = len(review.kept), sum(bool(each.doubt) for each in review.drafts.values())
        buttons = group(
            "Review", button("Accept", do(self.accept), style="primary"), button("Discard", do(self.discard))
        )
        return card(
            "Counters read",
            p(".summary", role="status")[
                b[counted(kept, "counter")],
                f" to add, {len(review.drafts) - kept} dropped, {doubtful} to check under Figures.",
            ],
            self.form("accept", None, buttons),
        )

    def _sources(self) -> Node:
        advice = (
            needs_main_edition("Reading counters from pictures") if self.page.in_pocket else how_to_install()
        )
        if advice:
            return card("Counters from pictures", advice)
        chooser = picture_chooser(
            "Choose another photo of fronts" if self._photos else "Choose a photo of the fronts",
            choose(self.take_fronts),
        )
        read = button("Read the counters", do(self.read_photos), style="primary wide")
        unentered = len(self._unentered)
        return [
            card(
                "Counters from photos",
                ol(".steps")[(li[step] for step in _STEPS)],
                [self._photo_row(number, each) for number, each in self._photos.items()],
                self.form("read", None, read) if self._photos else None,
                self.form("fronts", None, chooser),
            ),
            card(
                "Counters from the module",
                p[f"The module that you imported has {counted(unentered, 'counter')} with no figures yet."],
                self.form(
                    "module", None, button("Read the module's pictures", do(self.read_module), style="wide")
                ),
            )
            if unentered
            else None,
        ]

    def _photo_row(self, number: int, photos: _Photos) -> Node:
        name, backs = photos.fronts.upload.name, photos.backs
        return group(
            f"Photo {number}",
            div(".option")[
                span[b[name], small[f"Backs: {backs.upload.name}" if backs else "No photo of the backs"]],
                button("Remove", do(self.remove, number), name=f"Remove {name}"),
            ],
            [
                self.field(photo.field, f"Page of the {side}, of {photo.pages}", digits=True)
                for side, photo in (("fronts", photos.fronts), ("backs", backs))
                if photo and photo.pages > 1
            ],
            None
            if backs
            else self.form(
                f"backs {number}",
                None,
                picture_chooser("Choose a photo of their backs", choose(self.take_backs, number)),
            ),
            style="read-counter",
        )
