"""Compiles and packs the Python, in archives that `web/python.js` unpacks into the browser's files."""

import gzip
import hashlib
import io
import shutil
import tarfile
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from pocket.downloading import DOWNLOADS, HERE, NPM, NPM_PINS, ROOT, WHEEL_PINS, WHEELS, run

_STANDARD, _SITE = "lib/python3.14", "site"
# Parts of the standard library that are for terminals, mail, servers and debugging.
_UNUSED_MODULES = """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity bdb cProfile cmd compileall doctest filecmp
    fileinput ftplib imaplib mailbox modulefinder netrc optparse pdb pickletools plistlib poplib profile
    pstats pty py_compile pyclbr pydoc rlcompleter sched shelve site-packages smtplib tabnanny this timeit
    trace tty wave wsgiref xmlrpc zipapp
"""
_UNUSED_IN_WHEELS = (
    *("*-linux-gnu.so", "*.pyi", "*.pyx", "*.pxd", "*.c", "*/py.typed"),
    *("*.dist-info/*", "pydantic/v1/*", "pydantic/mypy.py"),
)
# The served edition's own code, and the files that the page has as screen.js and screen.css.
_UNUSED_OF_OURS = "assistant/cli/*", "assistant/ui/server/*", "assistant/ui/static/scripts/*"


def pack(folder: Path) -> None:
    """Writes the libraries and the assistant as an archive each, so an update seldom fetches the larger."""
    shutil.copyfile(_libraries(), folder / "libraries.tgz")
    ours = {
        f"{prefix}/{path.relative_to(source).as_posix()}": path.read_bytes()
        for prefix, source in (
            ("assistant", ROOT / "assistant"),
            ("assistant/maps/boards", ROOT / "maps/boards"),
        )
        for path in source.rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    (folder / "assistant.tgz").write_bytes(archive(_compiled(_in_site(ours, _UNUSED_OF_OURS))))


def _libraries() -> Path:
    """Returns the archive of the standard library and the wheels, which is kept from build to build."""
    inputs = NPM_PINS, WHEEL_PINS, Path(__file__), HERE / "compile.mjs"
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    kept = DOWNLOADS / f"libraries-{digest[:16]}.tgz"
    if not kept.exists():
        files = {
            f"{_STANDARD}/{name}": data
            for name, data in _unzipped(NPM / "pyodide/python_stdlib.zip").items()
            if name.endswith(".py") and name.split("/")[0].removesuffix(".py") not in _UNUSED_MODULES.split()
        }
        for wheel in WHEELS.glob("*.whl"):
            files |= _in_site(_unzipped(wheel), _UNUSED_IN_WHEELS)
        for former in DOWNLOADS.glob("libraries-*"):
            former.unlink()
        (unfinished := kept.with_suffix(".part")).write_bytes(archive(_compiled(files)))
        unfinished.replace(kept)
    return kept


def _unzipped(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as opened:
        return {each.filename: opened.read(each) for each in opened.infolist() if not each.is_dir()}


def _in_site(files: dict[str, bytes], unused: tuple[str, ...]) -> dict[str, bytes]:
    return {
        f"{_SITE}/{name}": data
        for name, data in files.items()
        if not any(fnmatchcase(name, pattern) for pattern in unused)
    }


def _compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """Returns the files with each source replaced by what the browser's own Python compiles it to."""
    sources = [name for name in files if name.endswith(".py")]
    with TemporaryDirectory() as scratch:
        for name in sources:
            (path := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
        run("compile the Python", "node", "compile.mjs", scratch)
        compiled = {f"{name}c": Path(scratch, f"{name}c").read_bytes() for name in sources}
    return {name: data for name, data in files.items() if not name.endswith(".py")} | compiled


def archive(files: dict[str, bytes]) -> bytes:
    """Returns the files as a gzipped tar with no dates or owners, so the same files give the same bytes."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as tar:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), compresslevel=6, mtime=0)
