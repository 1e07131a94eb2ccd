"""Writes the page that gives the licence of everything in the pocket edition."""

import json
import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from zipfile import ZipFile

from pocket.downloading import HERE, NPM, ROOT, WHEELS, BuildError

_TEXTS = HERE / "licences"  # those that no package carries
_LICENCE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_CRATES = (
    "These Rust crates are compiled into it. Where one offers the Apache licence, that is the one taken."
)
_TOP = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Licences of Tabletop Assistant</title>
<style>
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 48rem; margin: auto; padding: 0 1rem 1rem; }
summary, a { padding: 10px 0; cursor: pointer; }
a { display: inline-block; }
pre { font-size: 0.8rem; white-space: pre-wrap; overflow-wrap: anywhere; }
</style>
<main>
<a href="./">Back to the assistant</a>
<h1>Licences</h1>
"""


def licences_page() -> str:
    """Returns the page's HTML. A package that carries no licence stops the build."""
    parts = [("Tabletop Assistant", _text(ROOT / "LICENSE")), ("The boards", _credits())]
    parts += [*_npm_packages(), *map(_wheel, sorted(WHEELS.glob("*.whl")))]
    parts += [*_kept("Rust crate", "crates/*.txt"), *_kept("Licence text", "[A-Z]*.txt")]
    folds = (
        f"<details><summary>{escape(name)}</summary><pre>{escape(text)}</pre></details>\n"
        for name, text in parts
    )
    return f"{_TOP}{''.join(folds)}</main>\n</html>\n"


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _kept(kind: str, pattern: str) -> list[tuple[str, str]]:
    """Returns a title and the text for each of the files in `licences` that match the pattern."""
    paths = sorted(_TEXTS.glob(pattern), key=lambda path: path.stem.lower())
    return [(f"{kind}: {path.stem}", _text(path)) for path in paths]


def _joined(package: str, texts: list[str]) -> str:
    if not texts:
        raise BuildError(f"{package} carries no licence, so it cannot be shipped.")
    return "\n\n".join(texts)


def _credits() -> str:
    boards = (json.loads(path.read_bytes()) for path in sorted(ROOT.glob("maps/boards/*.json")))
    return "\n".join(dict.fromkeys(line for board in boards for line in board["credits"]))


def _npm_packages() -> Iterator[tuple[str, str]]:
    for name, version in json.loads((HERE / "package.json").read_bytes())["dependencies"].items():
        if name == "pyodide":
            yield f"{name} {version}, with CPython", _text(_TEXTS / "pyodide.txt")
            yield from _kept("Part of Pyodide", "pyodide/*.txt")
        else:
            texts = [_text(path) for path in sorted((NPM / name).iterdir()) if _LICENCE.match(path.name)]
            yield f"{name} {version}", _joined(name, texts)


def _wheel(path: Path) -> tuple[str, str]:
    """Returns a wheel's name, and its licences with the list of the Rust crates compiled into it."""
    title = " ".join(path.name.split("-")[:2])
    with ZipFile(path) as wheel:
        files = {
            name: wheel.read(name).decode()
            for name in sorted(wheel.namelist())
            if ".dist-info/" in name and not name.endswith("/")
        }
    licences = _joined(title, [text for name, text in files.items() if _LICENCE.search(name)])
    crates = [
        f"{part['name']} {part['version']}, by {part.get('author', 'its authors')}: "
        + ", ".join(each["expression"] for each in part["licenses"])
        for name, text in files.items()
        if "/sboms/" in name
        for part in json.loads(text).get("components", ())
        if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded"
    ]
    return title, "\n".join([licences, _CRATES, *crates]) if crates else licences
