"""A pytest plugin that notes which rules the program cites while each test file runs.

Load it with `-p tests.rules_met --rules-met FILE`. It writes a JSON object, from each test file's path to the
rule of every step, note and line of the log that its tests made, and the text of every refusal.
"""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from assistant.core.errors import BadInput
from assistant.core.ruling import Note, Step
from assistant.wargame.game import Line

_met = defaultdict(set)


def pytest_addoption(parser):
    parser.addoption("--rules-met", type=Path)


@pytest.fixture(autouse=True)
def _note_rules(request, monkeypatch):
    met = _met[request.node.nodeid.partition("::")[0]]

    def watch(kind, read):
        make = kind.__init__

        def make_and_note(self, *args, **named):
            make(self, *args, **named)
            met.add(read(self))

        monkeypatch.setattr(kind, "__init__", make_and_note)

    for kind in (Step, Note, Line):
        watch(kind, lambda each: each.rule)
    watch(BadInput, str)


def pytest_sessionfinish(session):
    text = json.dumps({file: sorted(met) for file, met in _met.items()})
    session.config.getoption("--rules-met").write_text(text, encoding="utf-8")
