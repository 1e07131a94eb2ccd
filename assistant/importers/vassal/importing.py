"""Bringing in one board of a module, with the counters and set-ups. Only pictures are written here."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.core.errors import BadInput, quote
from assistant.core.files import Progress
from assistant.core.hexes import Grid, Hex
from assistant.core.values import LONGEST_NAME, LONGEST_REASON
from assistant.core.words import counted
from assistant.importers.pictures import import_picture
from assistant.importers.vassal.catalogue import Catalogue
from assistant.importers.vassal.faces import Faces
from assistant.importers.vassal.maps import LARGEST_IMAGE, Board
from assistant.importers.vassal.matching import Match, match
from assistant.importers.vassal.module import Module
from assistant.importers.vassal.pieces import Drawn
from assistant.importers.vassal.set_ups import Standing, Where, at_start, in_scenario, scenarios
from assistant.importers.vassal.survey import Offer
from assistant.store.pictures import Picture, Pictures, Sheet
from assistant.store.tray import MOST_SET_UPS, MOST_SPOTS, SetUp, Spot, Tray, TrayCounter

_MOST_NOTES = 6
_PICTURE, _SET_UPS = 0.6, 0.75  # where each stage ends on the progress bar


@dataclass(frozen=True)
class Imported:
    name: str
    picture: Picture | None
    sheet: Sheet | None  # None if the picture has to be fitted by taps
    tray: Tray | None


def short(text: str, longest: int = LONGEST_NAME) -> str:
    text = " ".join("".join(each if each.isprintable() else " " for each in text[: 4 * longest]).split())
    return text if len(text) <= longest else text[: longest - 1] + "…"


class Importer:
    def __init__(
        self, module: Module, offer: Offer, grid: Grid, pictures: Pictures, progress: Progress
    ) -> None:
        self._module, self._offer, self._grid = module, offer, grid
        self._pictures, self._progress = pictures, progress
        self._map = module.maps[offer.map]
        self._board = self._map.boards[offer.board]
        self._match = cache(self._matched)
        self._notes: list[str] = []

    def run(self, with_counters: bool) -> Imported:
        # Before the slow part, so that a module past a limit is refused at once.
        catalogue = Catalogue(self._module.root) if with_counters else None
        name = short(f"{self._board.name} ({self._module.name})")
        picture, found = self._picture() if self._offer.size else None, self._match(self._board)
        sheet = Sheet(name=name, picture=picture, taps=dict(found.taps)) if picture and found else None
        return Imported(name, picture, sheet, catalogue and self._tray(catalogue, None if sheet else picture))

    def _matched(self, board: Board) -> Match | None:
        try:
            found = match(board.places, self._grid)
        except BadInput:
            return None
        return found if found.fit else None

    def _picture(self) -> Picture:
        self._progress(0, "Unpacking the board")
        try:
            with TemporaryDirectory(prefix="tabletop-") as folder:
                with (path := Path(folder) / "board").open("wb") as file:
                    file.writelines(self._module.archive.chunks(self._board.entry, LARGEST_IMAGE))
                return import_picture(  # VASSAL ignores EXIF, so its grid belongs to the unturned image
                    self._pictures,
                    path,
                    lambda done, words: self._progress(_PICTURE * done, words),
                    turn=False,
                )
        except OSError as error:
            raise BadInput("", f"could not unpack the board's image ({error.strerror})") from None

    def _tray(self, catalogue: Catalogue, unfitted: Picture | None) -> Tray | None:
        set_ups = self._set_ups(catalogue, unfitted)
        faces, counters = Faces(self._module.archive), []

        @cache
        def kept(drawn: tuple[Drawn, ...]) -> str | None:
            png = faces.png(drawn)
            return self._pictures.keep_small(png) if png else None

        for number, entry in enumerate(catalogue.entries.values()):
            self._progress(
                _SET_UPS + (1 - _SET_UPS) * number / len(catalogue.entries), "Drawing the counters"
            )
            about = short(" · ".join(filter(None, (*entry.piece.texts, entry.group)))) or None
            front, back = kept(entry.piece.front), kept(entry.piece.back)
            name = short(entry.name) or "Unnamed"
            counters.append(TrayCounter(key=entry.key, name=name, about=about, front=front, back=back))
        if len(self._notes) > _MOST_NOTES:
            self._notes[_MOST_NOTES - 1 :] = [f"So were {len(self._notes) - _MOST_NOTES + 1} more."]
        if faces.unread:
            first = quote(min(faces.unread))
            self._notes.append(f"{counted(len(faces.unread), 'picture')} could not be read, such as {first}.")
        notes = tuple(short(note, LONGEST_REASON) for note in self._notes)
        name = short(self._module.name) or "The module"
        return Tray(module=name, counters=tuple(counters), set_ups=set_ups, notes=notes) if counters else None

    def _set_ups(self, catalogue: Catalogue, unfitted: Picture | None) -> tuple[SetUp, ...]:
        module, map, board = self._module, self._map, self._board
        sources = [("At the start", at_start(module, map, board, catalogue))]
        for entry, name in scenarios(module).items():
            sources.append((name, in_scenario(module, entry, map, board, catalogue)))
        set_ups: list[SetUp] = []
        for number, (name, standing) in enumerate(sources):
            self._progress(_PICTURE + (_SET_UPS - _PICTURE) * number / len(sources), "Reading the set-ups")
            if number >= MOST_SET_UPS:
                self._notes.insert(0, f"Only the first {MOST_SET_UPS} set-ups were read.")
                break
            try:
                spots = self._spots(standing, bool(unfitted))
                if len(spots) + sum(len(each.spots) for each in set_ups) > MOST_SPOTS:
                    raise BadInput("", f"the limit is {MOST_SPOTS:,} counters in all the set-ups")
            except BadInput as error:
                self._notes.append(f"The set-up {quote(name)} was left out: {error.problem}.")
                continue
            if any(spot.hex or spot.pixel for spot in spots):
                set_ups.append(
                    SetUp(name=short(name) or "Unnamed", picture=unfitted and unfitted.id, spots=spots)
                )
        return tuple(set_ups)

    def _spots(self, standing: Iterable[Standing], with_pixels: bool) -> tuple[Spot, ...]:
        return tuple(
            Spot(
                counter=each.entry.key,
                hex=self._hex(each.where) if each.where else None,
                pixel=each.where[1] if with_pixels and each.where and each.where[0] is self._board else None,
                flipped=each.is_flipped,
            )
            for each in standing
        )

    def _hex(self, where: Where) -> Hex | None:
        found = self._match(where[0])
        return found.hex_at(where[1]) if found else None
