"""Files on their way from and to the browser. `static/scripts/files.js` is the other end."""

import os
import re
import weakref
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkstemp

from assistant.core.errors import BadInput
from assistant.core.values import Value

LARGEST_UPLOAD = 4 * 2**30  # above the limit of every kind of file


class ChosenFile(Value):
    """What the browser says of a file that the player chose. It says it again until the file has arrived."""

    id: int  # which differs each time that a file is chosen
    name: str
    size: int
    fits: bool  # whether it is within its chooser's limit
    piece: str = ""  # its next bytes in base64, in a notebook, which has no address to send them to


class Upload:
    """An uploaded file. Its temporary copy is deleted when this object is."""

    def __init__(self, chosen: ChosenFile) -> None:
        self.id, self.name, self.size, self.arrived = chosen.id, chosen.name, chosen.size, 0
        self.is_refused = not chosen.fits or chosen.size > LARGEST_UPLOAD
        with self._receiving():
            handle, path = mkstemp(prefix="tabletop-upload-")
        os.close(handle)
        self.path = Path(path)
        weakref.finalize(self, self.path.unlink, missing_ok=True)

    @property
    def is_awaited(self) -> bool:
        """Whether more of the file is still to come."""
        return not self.is_refused and self.arrived < self.size

    def add(self, data: bytes) -> None:
        """Adds the file's next bytes."""
        if self.arrived + len(data) > self.size:
            raise BadInput("", f"{self.name} changed while it was being sent; choose it again")
        with self._receiving(), self.path.open("ab") as file:
            self.arrived += file.write(data)

    @contextmanager
    def _receiving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadInput("", f"could not receive {self.name} ({error.strerror})") from None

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
    """Holds the one file that a page is sending, until all of it has arrived."""

    def __init__(self) -> None:
        self._awaited: Upload | None = None

    def take(self, chosen: ChosenFile) -> Upload:
        """Returns the upload of that file, with as much of it as has arrived."""
        upload, self._awaited = self._awaited, None
        if not upload or upload.id != chosen.id:
            upload = Upload(chosen)
        if chosen.piece:
            upload.add(b64decode(chosen.piece))
        self._awaited = upload if upload.is_awaited else None
        return upload


@dataclass(frozen=True, eq=False)
class Download:
    """A file for the browser to save."""

    data: bytes
    is_text: bool


def file_stem(name: str) -> str:
    """Returns a saved game's name in a form that is safe as the name of a download."""
    return re.sub(r"\W+", "-", name).strip("-") or "game"
