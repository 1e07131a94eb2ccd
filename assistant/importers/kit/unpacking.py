"""Reading a kit's file. Its pictures are stored, but nothing uses them until the kit is laid in."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from assistant.core.errors import BadInput, in_field
from assistant.core.files import ReportProgress
from assistant.core.long_jobs import tracked
from assistant.importers.archive import Archive
from assistant.importers.kit import undecoded
from assistant.importers.kit.contents import (
    INDEX,
    KIT,
    Contents,
    face_entry,
    game_of,
    picture_entry,
    read_contents,
)
from assistant.importers.picture_limits import LARGEST
from assistant.store.pictures.library import Picture, Pictures
from assistant.wargame.game import Game

LARGEST_FACE = 2**20


@dataclass(frozen=True)
class Unpacked:
    game: Game
    contents: Contents
    pictures: Pictures
    new: list[Picture]
    faces: list[bytes]

    def keep_faces(self) -> None:
        for face in tracked(self.faces, "saving the pictures of the counters"):
            self.pictures.keep_small(face)

    def discard(self) -> None:
        for picture in self.new:
            self.pictures.discard(picture.id)

    @contextmanager
    def discarded_if_bad(self) -> Iterator[None]:
        try:
            yield
        except BadInput:
            self.discard()
            raise


def unpack(
    path: Path,
    find_game: Callable[[str], Game],
    pictures: Pictures,
    progress: ReportProgress,
    decodes: bool = True,
) -> Unpacked:
    """Checks a kit and stores its pictures. Unless it `decodes` them, it needs no Pillow."""
    with closing(Archive(path, KIT.noun, [INDEX])) as archive:
        if INDEX not in archive:
            raise BadInput("", f"this is not a {KIT.noun}: it has no {INDEX}")
        contents = read_contents(archive.read(INDEX, KIT.largest), find_game)
        new = [picture for picture in contents.pictures if not pictures.file(picture.id).exists()]
        faces = [
            _face(archive, id, decodes)
            for id in tracked(contents.faces, "checking the pictures of the counters")
        ]
        kit = Unpacked(game_of(contents, find_game), contents, pictures, new, faces)
        with kit.discarded_if_bad():
            for picture in new:
                if decodes:
                    _keep(picture, archive.read(picture_entry(picture.id), LARGEST), pictures, progress)
                else:
                    _keep_undecoded(picture, archive, pictures)
    return kit


def _face(archive: Archive, id: str, decodes: bool) -> bytes:
    png = archive.read(face_entry(id), LARGEST_FACE)
    with in_field(face_entry(id)):
        if not (png.startswith(b"\x89PNG") and sha256(png).hexdigest().startswith(id)):
            raise BadInput("", "this is not the picture that the kit was made with")
        if decodes:
            from assistant.importers.pictures import thumbnail  # it needs Pillow

            thumbnail(png, 1)
        else:
            undecoded.check_png(png)
    return png


def _keep(picture: Picture, data: bytes, pictures: Pictures, progress: ReportProgress) -> None:
    from assistant.importers.pictures import import_picture, picture_size  # these need Pillow

    with in_field(picture_entry(picture.id)):
        _check_is_listed_size(picture, picture_size(BytesIO(data)))
        import_picture(pictures, data, progress, turn=False, id=picture.id)


def _keep_undecoded(picture: Picture, archive: Archive, pictures: Pictures) -> None:
    with in_field(entry := picture_entry(picture.id)):
        undecoded.check_size(picture.width, picture.height)
        size, jpeg = undecoded.bare_jpeg(archive.read(entry, undecoded.LARGEST_KIT))
        _check_is_listed_size(picture, size)
        pictures.keep_uncut(picture.id, jpeg)


def _check_is_listed_size(picture: Picture, size: tuple[int, int]) -> None:
    if size != (picture.width, picture.height):
        raise BadInput("", "this is not the size of the picture that the kit was made with")
