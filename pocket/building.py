"""Puts the page, the runtime and all the Python into one static folder."""

import json
import shutil
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from pocket.downloading import DOWNLOADS, HERE, NO_NPM, NPM, ROOT, BuildError, download, has_npm, locked
from pocket.licensing import licences_page
from pocket.listing import write_listing
from pocket.packing import pack

_STATIC = ROOT / "assistant/ui/static"
_RECORD = ".built"  # lists the files of a build, which are all that the next build may delete
_FROM_NPM = (
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "leaflet/dist/leaflet.js",
    "leaflet/dist/leaflet.css",
    "nanotar/dist/index.mjs",
    "idb/build/index.js",
)


def build(folder: Path) -> None:
    """Builds the pocket edition in a folder that is new, is empty, or holds a former build alone."""
    _check_replaceable(folder := folder.resolve())
    if not has_npm():
        raise BuildError(NO_NPM)
    with locked(DOWNLOADS / "lock"), TemporaryDirectory() as scratch:
        download()
        _assemble(fresh := Path(scratch, "pocket"))
        (fresh / _RECORD).write_text("\n".join(sorted(_files(fresh))), encoding="utf-8")
        _check_replaceable(folder)
        if folder.exists():
            shutil.rmtree(folder)
        shutil.copytree(fresh, folder)


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()}


def _check_replaceable(folder: Path) -> None:
    if folder.is_file():
        raise BuildError(f"{folder} is a file. Name a folder to build in.")
    record = folder / _RECORD
    built = {_RECORD, *record.read_text(encoding="utf-8").splitlines()} if record.is_file() else set()
    if others := _files(folder) - built:
        raise BuildError(
            f"{folder} holds {min(others)}, which no build put there. Nothing was changed. "
            "Empty that folder, or name another."
        )


def _assemble(folder: Path) -> None:
    shutil.copytree(HERE / "web", folder, ignore=shutil.ignore_patterns(".*"))
    for name in _FROM_NPM:
        (package := folder / "lib" / name.split("/")[0]).mkdir(parents=True, exist_ok=True)
        # Some hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
        shutil.copyfile(NPM / name, package / Path(name).name.replace(".mjs", ".js"))
    _empty_pyodide_extras(folder / "lib/pyodide")
    static = run_path(str(_STATIC / "__init__.py"))  # importing the assistant would need its libraries
    (folder / "screen.js").write_bytes(static["script"]().encode())
    (folder / "screen.css").write_bytes("".join(static["stylesheets"]()).encode())
    (folder / "licences.html").write_bytes(licences_page().encode())
    pack(folder)
    write_listing(folder)


def _empty_pyodide_extras(folder: Path) -> None:
    """Writes two files that Pyodide insists on: its standard library's source, and its index of packages."""
    ZipFile(folder / "python_stdlib.zip", "w").close()
    index = json.loads((NPM / "pyodide/pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_bytes(json.dumps(index | {"packages": {}}).encode())
