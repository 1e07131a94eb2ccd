"""Small rules files for the tests of the lab, the teaching and the report."""

import tomllib

from assistant.games.added.reading import example_text, tidied
from assistant.games.added.writing import put, rewritten

HEAD = 'format = "tabletop-assistant-rules"\nversion = 1\nsides = ["north", "south"]\n'
LEAST = (
    HEAD
    + '''id = "least"
title = "Least"
[combat]
dice = "1d6"
table = """
roll, 1:2, 1:1, 2:1
1-2,  AE,  AR,  -
3-4,  AR,  -,   DR
5-6,  -,   DR,  DE
"""
'''
)
DIFFERENTIAL = (
    HEAD
    + '''id = "difference"
title = "Difference <b>"
[combat]
dice = { north = "2d6", south = "0-9" }
method = "differential"
lowest = "-3"
table = """
roll, -3, 0,  +2, +5
0-4,  AE, AE, -,  EX
5-8,  AE, -,  EX, DR
9-12, -,  EX, DR, DE
"""
[results]
AE = { attacker_loss = "all" }
EX = { exchange = true }
DR = { defender_retreat = 2 }
DE = { defender_loss = "all" }
[terrain]
marsh = { cost = 3, stop = true, columns = ["-1", "+2", "+4", "+8"] }
[conditions]
"<i>guns" = { attack = "+2" }
'''
)
FILES = {"example": example_text(), "least": LEAST, "differential": DIFFERENTIAL}


def with_changes(text, changes):
    """Returns a rules file with the value at each path set, or removed if it is None."""
    fields = tomllib.loads(tidied(text))
    for path, value in changes.items():
        put(fields, path, value)
    return rewritten(text, fields)
