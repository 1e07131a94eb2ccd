"""Writes docs/reference from the code: `python -m tests.manual.reference_pages`."""

import os
from tempfile import TemporaryDirectory

from tests.folders import PROJECT
from tests.manual import question_pages, rule_pages

FOLDER = PROJECT / "docs" / "reference"
WRITERS = {"questions": question_pages.pages, "rules": rule_pages.pages}

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["ASSISTANT_HOME"] = home  # so that no chart of the owner's changes an example
        for kind, pages in WRITERS.items():
            (FOLDER / kind).mkdir(exist_ok=True)
            for name, text in pages().items():
                (FOLDER / kind / name).write_text(text, encoding="utf-8")
