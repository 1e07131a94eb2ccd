"""Checks that run in the browser's Python, on what the build has trimmed."""

import dis
import io
import marshal
import sys
from importlib.util import find_spec
from pathlib import Path
from types import CodeType

# Pyodide itself has none of this module, which only the main edition's subprocesses use.
_NEVER_THERE = {"resource"}


def _imported_by(code):
    for before, step in zip(steps := list(dis.get_instructions(code)), steps[2:], strict=False):
        if step.opname == "IMPORT_NAME" and before.argval == 0:  # not a relative import
            yield step.argval
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from _imported_by(each)


def missing_from_the_standard_library():
    """Returns the standard modules that the assistant imports, however lazily, and that are not there."""
    compiled = (marshal.loads(path.read_bytes()[16:]) for path in Path("/site/assistant").rglob("*.pyc"))
    names = {name for code in compiled for name in _imported_by(code)}
    standard = {name for name in names if name.split(".")[0] in sys.stdlib_module_names} - _NEVER_THERE
    assert "sqlite3" in standard
    return sorted(name for name in standard if not (find_spec(name) and __import__(name)))


def through_the_rarely_used_libraries():
    import openpyxl
    from python_calamine import CalamineWorkbook

    from assistant.core.files import encoding_of

    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Köln"])
    book.save(file)
    file.seek(0)
    [[cell]] = CalamineWorkbook.from_filelike(file).get_sheet_by_index(0).to_python()
    return cell, encoding_of(cell.encode("utf-16")).lower()
