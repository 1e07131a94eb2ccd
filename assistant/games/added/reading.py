"""Reads the text of a rules file."""

import tomllib
from functools import lru_cache
from pathlib import Path

from assistant.games.added.rules import Rules

FORMAT, VERSION = "tabletop-assistant-rules", 1


@lru_cache(maxsize=32)
def read_rules(text: str) -> Rules:
    """Returns the rules that the text gives. Raises `BadInput`, which names the line and the key."""
    fields = tomllib.loads(text)
    del fields["format"], fields["version"]
    return Rules.parse(fields)


def example_text() -> str:
    """Returns the rules file of Two Bridges, the made-up game that ships as the example."""
    return Path(__file__).with_name("two-bridges.toml").read_text(encoding="utf-8")
