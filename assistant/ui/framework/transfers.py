"""Files to and from the browser. They come in pieces, as taps do, so any size works in a notebook too."""

import os
import re
import weakref
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp

from assistant.core.errors import BadInput
from assistant.core.values import Value

LARGEST_UPLOAD = 4 * 2**30  # above the limit of every kind of file


class Piece(Value):
    """One piece of an uploaded file. `data` is base64, or None if the file was too large to send."""

    name: str
    size: int
    at: int
    data: str | None


class Upload:
    """An uploaded file. Its temporary copy is deleted when this object is."""

    def __init__(self, name: str) -> None:
        handle, path = mkstemp(prefix="tabletop-upload-")
        os.close(handle)
        self.name, self.path, self.is_refused = name, Path(path), False
        weakref.finalize(self, self.path.unlink, missing_ok=True)

    @contextmanager
    def importing(self, too_large: BadInput) -> Iterator[Path]:
        """Yields the file's path, and adds its name to any `BadInput` that is raised in the block."""
        try:
            if self.is_refused:
                raise too_large
            yield self.path
        except BadInput as error:
            raise BadInput("", f"could not import {self.name}: {error}") from None


class Inbox:
    """Puts an uploaded file together from its pieces, one file at a time."""

    def __init__(self) -> None:
        self._upload: Upload | None = None

    def take(self, piece: Piece) -> Upload | None:
        """Adds a piece. Returns the file once it is whole, and None until then."""
        try:
            upload, self._upload = self._upload if piece.at else Upload(piece.name), None
            if upload is None or upload.path.stat().st_size != piece.at:
                raise BadInput("", f"a part of {piece.name} went missing; choose it again")
            if piece.data is None or max(piece.size, piece.at) > LARGEST_UPLOAD:
                upload.is_refused = True
                return upload
            with upload.path.open("ab") as file:
                arrived = piece.at + file.write(b64decode(piece.data))
        except OSError as error:
            raise BadInput("", f"could not receive {piece.name} ({error.strerror})") from None
        if arrived >= piece.size:
            return upload
        if arrived == piece.at:
            raise BadInput("", f"the browser could not read {piece.name}")
        self._upload = upload
        return None


def file_stem(name: str) -> str:
    """Returns a saved game's name in a form that is safe as the name of a download."""
    return re.sub(r"\W+", "-", name).strip("-") or "game"
