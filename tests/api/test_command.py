"""The flags that every command-line program has."""

import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from assistant.cli import app


def test_version_prints_the_release():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"Tabletop Assistant {project['version']}\n")


@pytest.mark.parametrize("command", [[], ["serve"], ["import"]])
def test_h_is_short_for_help(command):
    short, long = (CliRunner().invoke(app, [*command, flag]) for flag in ("-h", "--help"))
    assert (short.exit_code, short.output) == (0, long.output)
