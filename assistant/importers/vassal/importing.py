"""Bringing in one board of a module, with the counters and set-ups. Only pictures are written here."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.core.errors import BadInput, quote
from assistant.core.files import ReportProgress
from assistant.core.hexes import Grid
from assistant.core.values import LONGEST_REASON
from assistant.core.words import counted
from assistant.importers.archive import MB
from assistant.importers.drawings import MEGABYTES
from assistant.importers.pictures import import_picture
from assistant.importers.vassal.boards.maps import LARGEST_IMAGE, ModuleBoard
from assistant.importers.vassal.boards.matching import Match, match
from assistant.importers.vassal.boards.survey import BoardOffer
from assistant.importers.vassal.catalogue import Catalogue
from assistant.importers.vassal.faces import Faces
from assistant.importers.vassal.linked_pictures import is_drawing, read_with_links
from assistant.importers.vassal.module import Module
from assistant.importers.vassal.names import short
from assistant.importers.vassal.pieces import Drawn
from assistant.importers.vassal.set_ups import PlacedCounter, at_start, in_scenario, scenarios
from assistant.store.pictures.library import MapSheet, Picture, Pictures
from assistant.store.user_data.tray import MOST_SET_UPS, MOST_SPOTS, SetUp, Spot, Tray, TrayCounter

_MOST_NOTES = 6
_PICTURE, _SET_UPS = 0.6, 0.75  # where each stage ends on the progress bar


@dataclass(frozen=True)
class Imported:
    name: str
    picture: Picture | None
    sheet: MapSheet | None  # None if the picture has to be fitted by taps
    tray: Tray | None


class Importer:
    def __init__(
        self, module: Module, offer: BoardOffer, grid: Grid, pictures: Pictures, progress: ReportProgress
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
        sheet = MapSheet(name=name, picture=picture, taps=dict(found.taps)) if picture and found else None
        return Imported(name, picture, sheet, self._tray(catalogue, picture) if catalogue else None)

    def _matched(self, board: ModuleBoard) -> Match | None:
        try:
            found = match(board.places, self._grid)
        except BadInput:
            return None
        return found if found.fit else None

    def _picture(self) -> Picture:
        self._progress(0, "Unpacking the board")
        archive, entry = self._module.archive, self._board.entry
        try:
            with TemporaryDirectory(prefix="tabletop-") as folder:
                with (path := Path(folder) / "board").open("wb") as file:
                    if is_drawing(entry):
                        file.write(read_with_links(archive, entry, MEGABYTES * MB))
                    else:
                        file.writelines(archive.chunks(entry, LARGEST_IMAGE))
                return import_picture(  # VASSAL ignores EXIF, so its grid belongs to the unturned image
                    self._pictures,
                    path,
                    lambda done, words: self._progress(_PICTURE * done, words),
                    turn=False,
                )
        except OSError as error:
            raise BadInput("", f"could not unpack the board's image ({error.strerror})") from None

    def _tray(self, catalogue: Catalogue, picture: Picture | None) -> Tray | None:
        set_ups = self._set_ups(catalogue)
        faces, counters = Faces(self._module.archive), []

        @cache
        def kept(drawn: tuple[Drawn, ...]) -> str | None:
            png = faces.png(drawn)
            return self._pictures.keep_small(png) if png else None

        for number, counter in enumerate(catalogue.counters.values()):
            self._progress(
                _SET_UPS + (1 - _SET_UPS) * number / len(catalogue.counters), "Drawing the counters"
            )
            about = short(" · ".join(filter(None, (*counter.piece.texts, counter.group)))) or None
            front, back = kept(counter.piece.front), kept(counter.piece.back)
            name = short(counter.name) or "Unnamed"
            counters.append(TrayCounter(key=counter.key, name=name, about=about, front=front, back=back))
        if len(self._notes) > _MOST_NOTES:
            self._notes[_MOST_NOTES - 1 :] = [
                f"Another {len(self._notes) - _MOST_NOTES + 1} could not be imported either."
            ]
        if faces.unread:
            first = quote(min(faces.unread))
            self._notes.append(f"{counted(len(faces.unread), 'picture')} could not be read, such as {first}.")
        notes = tuple(short(note, LONGEST_REASON) for note in self._notes)
        name = short(self._module.name) or "The module"
        pictures = {_name(self._board): picture.id} if picture else {}
        tray = Tray(module=name, counters=tuple(counters), set_ups=set_ups, pictures=pictures, notes=notes)
        return tray if counters else None

    def _set_ups(self, catalogue: Catalogue) -> tuple[SetUp, ...]:
        module, chosen = self._module, (self._map, self._board)
        sources = [("At the start", at_start(module, *chosen, catalogue))]
        for entry, name in scenarios(module).items():
            sources.append((name, in_scenario(module, entry, *chosen, catalogue)))
        set_ups: list[SetUp] = []
        for number, (name, placed) in enumerate(sources):
            self._progress(_PICTURE + (_SET_UPS - _PICTURE) * number / len(sources), "Reading the set-ups")
            if number >= MOST_SET_UPS:
                self._notes.insert(0, f"Only the first {MOST_SET_UPS} set-ups were read.")
                break
            try:
                spots = tuple(map(self._spot, placed))
                if len(spots) + sum(len(each.spots) for each in set_ups) > MOST_SPOTS:
                    raise BadInput("", f"the limit is {MOST_SPOTS:,} counters in all the set-ups")
            except BadInput as error:
                self._notes.append(f"The set-up {quote(name)} was left out: {error.problem}.")
                continue
            if any(spot.hex or spot.pixel for spot in spots):
                set_ups.append(SetUp(name=short(name) or "Unnamed", spots=spots))
        return tuple(set_ups)

    def _spot(self, placed: PlacedCounter) -> Spot:
        spot = Spot(counter=placed.counter.key, flipped=placed.is_flipped)
        if not placed.where:
            return spot
        board, point = placed.where
        found = self._match(board)
        hex = found.hex_at(point) if found else None
        return spot if found and not hex else spot.but(hex=hex, pixel=(_name(board), *point))


def _name(board: ModuleBoard) -> str:
    return short(board.name) or "Unnamed"
