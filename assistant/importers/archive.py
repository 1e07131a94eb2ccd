"""A ZIP file, read within limits. An entry's name is only ever a key, never a path on disk."""

import io
import struct
import unicodedata
import zlib
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from assistant.core.errors import BadInput, quote

MB = 2**20
LARGEST_ARCHIVE = 2000 * MB
LARGEST_UNPACKED = 8000 * MB
LARGEST_DIRECTORY = 16 * MB
MOST_ENTRIES = 100_000

_TOO_MANY = f"the limit is {MOST_ENTRIES:,} files in a ZIP file"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)


def too_large(noun: str) -> BadInput:
    return BadInput("", f"the limit for a {noun} is {LARGEST_ARCHIVE // MB} MB")


class _Source(io.BufferedReader):
    """A file that refuses a huge ZIP directory unread, since zipfile would read all of it at once."""

    is_listed = False

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > LARGEST_DIRECTORY and not self.is_listed:
            raise BadInput("", _TOO_MANY)
        return super().read(size)


@contextmanager
def _blaming_damage(problem: str) -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except _DAMAGE:
        raise BadInput("", problem) from None


class Archive:
    def __init__(self, source: Path | bytes, noun: str, indexes: Container[str] = ()) -> None:
        """Opens the file. Entries are named from the folder that holds one of the `indexes`."""
        try:
            if (len(source) if isinstance(source, bytes) else source.stat().st_size) > LARGEST_ARCHIVE:
                raise too_large(noun)
            self._file = _Source(io.BytesIO(source) if isinstance(source, bytes) else io.FileIO(source))
        except OSError as error:
            raise BadInput("", f"could not read {source!s} ({error.strerror})") from None
        try:
            is_zip = self._file.read(2) == b"PK"
            damaged = f"this {noun} is damaged or cut short; fetch it again"
            with _blaming_damage(damaged if is_zip else f"this is not a {noun}, which is a ZIP file"):
                self._zip = ZipFile(self._file)
            self._file.is_listed = True
            self._entries = _entries(self._zip.infolist(), indexes)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __contains__(self, name: str) -> bool:
        return _tidy(name) in self._entries

    @contextmanager
    def open(self, name: str, largest: int) -> Iterator[IO[bytes]]:
        """Opens an entry of at most `largest` bytes. No more is unpacked than the directory states."""
        entry = self._entries.get(_tidy(name))
        if entry is None:
            raise BadInput("", f"{quote(name)} is missing from the file")
        if entry.file_size > largest:
            raise BadInput("", f"{quote(name)} unpacks to more than the limit of {largest // MB} MB")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadInput("", f"{quote(name)} is packed in a way that is not read here; use plain ZIP")
        with (
            _blaming_damage(f"{quote(name)} is damaged; fetch the file again"),
            self._zip.open(entry) as file,
        ):
            yield file

    def chunks(self, name: str, largest: int) -> Iterator[bytes]:
        with self.open(name, largest) as file:
            while chunk := file.read(MB):
                yield chunk

    def read(self, name: str, largest: int) -> bytes:
        return b"".join(self.chunks(name, largest))


def _entries(listed: list[ZipInfo], indexes: Container[str]) -> dict[str, ZipInfo]:
    if len(listed) > MOST_ENTRIES:
        raise BadInput("", _TOO_MANY)
    if sum(entry.file_size for entry in listed) > LARGEST_UNPACKED:
        raise BadInput("", f"this unpacks to more than the limit of {LARGEST_UNPACKED // MB} MB")
    if any(entry.flag_bits & _ENCRYPTED for entry in listed):
        raise BadInput("", "this ZIP file is locked with a password; save it again without one")
    named = {_name(entry): entry for entry in listed}
    named = {name: entry for name, entry in named.items() if not name.startswith("__MACOSX/")}
    # One that was unpacked, as a Mac does by itself, and zipped again is often inside its folder.
    found = (name for name in named if name.rpartition("/")[2] in indexes)
    folder = min((name[: name.rfind("/") + 1] for name in found), key=len, default="")
    return {name.removeprefix(folder): entry for name, entry in named.items() if name.startswith(folder)}


def _name(entry: ZipInfo) -> str:
    if not entry.flag_bits & _UTF8_NAME:  # older Java wrote UTF-8 without saying so
        with suppress(UnicodeError):
            return _tidy(entry.filename.encode("cp437").decode())
    return _tidy(entry.filename)


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name.replace("\\", "/"))
