"""Puts the page, the runtime and all the Python into one static folder."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from pocket.listing import write_listing

HERE = Path(__file__).parent
ROOT = HERE.parent
_NPM, _WHEELS, _STATIC = HERE / "node_modules", HERE / "downloads" / "wheels", ROOT / "assistant/ui/static"
# MarkupSafe has no wheel for the browser. Its wheel for Linux works without the compiled part.
_PLATFORMS = "pyemscripten_2026_0_wasm32", "manylinux2014_x86_64"
_FROM_NPM = (
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
    "leaflet/dist/leaflet.js",
    "leaflet/dist/leaflet.css",
    "nanotar/dist/index.mjs",
    "idb/build/index.js",
)


def build(folder: Path) -> None:
    """Builds the pocket edition in `folder`, in place of whatever is there."""
    _download()
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "web", folder)
    for name in _FROM_NPM:
        (package := folder / "lib" / name.split("/")[0]).mkdir(parents=True, exist_ok=True)
        shutil.copy(_NPM / name, package)
    static = run_path(str(_STATIC / "__init__.py"))  # importing the assistant would need its libraries
    (folder / "screen.js").write_text(static["script"](), encoding="utf-8")
    (folder / "screen.css").write_text("".join(static["stylesheets"]()), encoding="utf-8")
    _pack_python(folder / "python.tgz")
    write_listing(folder)


def _download() -> None:
    if not _NPM.exists():
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=HERE, check=True)
    if not _WHEELS.exists():
        pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
        pip += ["--python-version=3.14", *(f"--platform={each}" for each in _PLATFORMS)]
        subprocess.run([*pip, "-r", HERE / "requirements.txt", "-d", _WHEELS], check=True)


def _pack_python(archive: Path) -> None:
    """Writes the assistant and its libraries, compiled by the browser's own Python, as one archive."""
    with TemporaryDirectory() as scratch:
        site = Path(scratch)
        for wheel in _WHEELS.glob("*.whl"):
            with ZipFile(wheel) as opened:
                opened.extractall(site, [name for name in opened.namelist() if "linux-gnu" not in name])
        shutil.copytree(ROOT / "assistant", site / "assistant", ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copytree(ROOT / "maps/boards", site / "assistant/maps/boards")
        subprocess.run(["node", HERE / "compile.mjs", site], check=True)
        with tarfile.open(archive, "w:gz", format=tarfile.GNU_FORMAT, compresslevel=6) as tar:
            for path in sorted(site.rglob("*")):
                if path.suffix != ".py":
                    tar.add(path, path.relative_to(site), recursive=False)
