"""Reading a kit's file. Its pictures are stored, but nothing uses them until the kit is laid in."""

from contextlib import closing
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from assistant.core.errors import BadInput, in_field
from assistant.core.files import Progress
from assistant.importers.archive import Archive
from assistant.importers.kit.contents import INDEX, KIT, Contents, face_entry, picture_entry, read_contents
from assistant.importers.pictures import LARGEST, import_picture, picture_size, thumbnail
from assistant.store.pictures import Picture, Pictures

LARGEST_FACE = 2**20


def unpack(path: Path, pictures: Pictures, progress: Progress) -> Contents:
    with closing(Archive(path, KIT.noun, [INDEX])) as archive:
        if INDEX not in archive:
            raise BadInput("", f"this is not a {KIT.noun}: it has no {INDEX}")
        contents = read_contents(archive.read(INDEX, KIT.largest))
        faces = [_face(archive, id) for id in contents.faces]
        missing = [picture for picture in contents.pictures if not pictures.file(picture.id).exists()]
        try:
            for picture in missing:
                _keep(picture, archive.read(picture_entry(picture.id), LARGEST), pictures, progress)
        except BadInput:
            for picture in missing:
                pictures.discard(picture.id)
            raise
    for face in faces:
        pictures.keep_small(face)
    return contents


def _face(archive: Archive, id: str) -> bytes:
    png = archive.read(face_entry(id), LARGEST_FACE)
    with in_field(face_entry(id)):
        if not (png.startswith(b"\x89PNG") and sha256(png).hexdigest().startswith(id)):
            raise BadInput("", "this is not the picture that the kit was made with")
        thumbnail(png, 1)  # it must decode
    return png


def _keep(picture: Picture, data: bytes, pictures: Pictures, progress: Progress) -> None:
    with in_field(picture_entry(picture.id)):
        if picture_size(BytesIO(data)) != (picture.width, picture.height):
            raise BadInput("", "this is not the size of the picture that the kit was made with")
        import_picture(pictures, data, progress, turn=False, id=picture.id)
