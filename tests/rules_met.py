"""A pytest plugin that notes which rules the program cites while the tests run.

Load it with `-p tests.rules_met --rules-met FILE`. It writes a JSON list, with the
rule of every step, note and line of the log that the tests made, and the text of every refusal.
"""

import json
from pathlib import Path

import pytest

from assistant.core.errors import BadInput
from assistant.core.ruling import Note, Step
from assistant.wargame.game import Line

_met = set()


def pytest_addoption(parser):
    parser.addoption("--rules-met", type=Path)


@pytest.fixture(autouse=True)
def _note_rules(monkeypatch):
    def watch(kind, read):
        make = kind.__init__

        def make_and_note(self, *args, **named):
            make(self, *args, **named)
            _met.add(read(self))

        monkeypatch.setattr(kind, "__init__", make_and_note)

    for kind in (Step, Note, Line):
        watch(kind, lambda each: each.rule)
    watch(BadInput, str)


def pytest_sessionfinish(session):
    text = json.dumps(sorted(_met))
    session.config.getoption("--rules-met").write_text(text, encoding="utf-8")
