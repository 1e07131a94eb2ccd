"""Fetches the pinned packages, once for each set of pins."""

import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
NPM, DOWNLOADS = HERE / "node_modules", HERE / "downloads"
WHEELS = DOWNLOADS / "wheels"
NPM_PINS, WHEEL_PINS = HERE / "package-lock.json", HERE / "requirements.txt"
NO_NPM = "Building the pocket edition needs npm and node. Install Node.js 20 or later, which has both."
# MarkupSafe and chardet have no wheel for the browser. Those for Linux work without their compiled parts.
_PLATFORMS = "pyemscripten_2026_0_wasm32", "manylinux2014_x86_64"


class BuildError(Exception):
    """The build cannot go on, for the reason given."""


def has_npm() -> bool:
    return bool(shutil.which("npm") and shutil.which("node"))


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Waits until no other process holds this file. SQLite's lock is portable, and ends with its process."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(file, timeout=3600)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


def run(purpose: str, program: str, *arguments: str | Path) -> None:
    """Runs a program in this folder. `purpose` ends the sentence "Could not ..." if it fails."""
    if subprocess.run([shutil.which(program) or program, *arguments], cwd=HERE, check=False).returncode:
        raise BuildError(f"Could not {purpose}. The reason is printed above.")


def download() -> None:
    """Fetches npm's packages and the wheels. npm and pip check each file against its pinned hash."""
    fetch(NPM, NPM_PINS, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
    pip = ["-m", "pip", "download", "-q", "--no-deps", "--require-hashes", "--only-binary=:all:"]
    pip += ["--python-version=3.14", *(f"--platform={each}" for each in _PLATFORMS)]
    fetch(WHEELS, WHEEL_PINS, sys.executable, *pip, "-r", WHEEL_PINS, "-d", WHEELS)


def fetch(folder: Path, pins: Path, program: str, *arguments: str | Path) -> None:
    """Has the program fill the folder afresh, unless it last did so to the end with the same pins."""
    fetched = folder / ".fetched"
    if not (fetched.exists() and fetched.read_bytes() == pins.read_bytes()):
        shutil.rmtree(folder, ignore_errors=True)
        run(f"fetch the packages in {pins.name}", program, *arguments)
        shutil.copyfile(pins, fetched)
