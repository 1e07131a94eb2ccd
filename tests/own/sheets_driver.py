"""Runs `assistant import` in this process. Every figure in these tests is made up."""

import io
import struct
import zipfile

from openpyxl import Workbook
from openpyxl.utils import range_boundaries
from typer.testing import CliRunner

from assistant.cli import app

WEST = "red-tide-west"


class Importer:
    def __init__(self, folder):
        self.folder, self.remarks = folder, ""

    def run(self, kind, data, *options, game=WEST, name="sheet.csv"):
        path = self.folder / name
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        arguments = ["import", kind, str(path), "--game", game, *options]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        self.remarks = result.stderr
        return result.stdout_bytes.decode()

    def dry(self, kind, data, *options, **more):
        return self.run(kind, data, "--dry-run", *options, **more)


def workbook(formats=(), merges=(), **worksheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cell, style in dict(formats).items():
        book.worksheets[-1][cell].number_format = style
    for cells in merges:
        book.worksheets[-1].merge_cells(cells)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(rows, merges=()):
    spans = {
        (top, left): (bottom - top + 1, right - left + 1)
        for left, top, right, bottom in map(range_boundaries, merges)
    }

    def cell(value, place):
        span = 'table:number-rows-spanned="{}" table:number-columns-spanned="{}"'.format(
            *spans.get(place, (1, 1))
        )
        if value is None:
            return "<table:table-cell/>"
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return (
            f"<table:table-cell {span} office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"
        )

    lines = ("".join(cell(value, (y, x)) for x, value in enumerate(row, 1)) for y, row in enumerate(rows, 1))
    table = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">'
            f"{table}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


def xls(rows, merges=()):
    """Writes an Excel 97 workbook: its records, as the one stream of a compound file."""

    def record(kind, layout="", *values, text=""):
        body = struct.pack(f"<{layout}", *values) + text.encode("utf-16-le")
        return struct.pack("<HH", kind, len(body)) + body

    def entry(name, kind, child, start, size):
        fields = (name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, -1, -1, child, start, size)
        return struct.pack("<64sHBBiii36xiQ", *fields)

    stream = record(0x809, "HH12x", 0x600, 5) + record(0x85, "IHBB", 38, 0, 1, 1, text="A") + record(0xA)
    stream += record(0x809, "HH12x", 0x600, 16)
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if isinstance(value, str):
                stream += record(0x204, "HHHHB", y, x, 0, len(value), 1, text=value)
            elif value is not None:
                stream += record(0x203, "HHHd", y, x, 0, value)
    for left, top, right, bottom in map(range_boundaries, merges):
        stream += record(0xE5, "5H", 1, top - 1, bottom - 1, left - 1, right - 1)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x10i", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    sectors = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    folder = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
    start = header.ljust(512, b"\xff") + sectors.ljust(512, b"\xff") + folder.ljust(512, b"\0")
    return start + (stream + record(0xA)).ljust(4096, b"\0")
