"""Runs `assistant import` in this process. Every figure in these tests is made up."""

import io

from openpyxl import Workbook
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


def workbook(formats=(), **worksheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cell, style in dict(formats).items():
        book.worksheets[-1][cell].number_format = style
    book.save(saved := io.BytesIO())
    return saved.getvalue()
