"""Small rules files for the tests of combat."""

from assistant.games.added.combat.question import Combat
from assistant.games.added.state import RulesInForce
from assistant.wargame.game import Context

ODDS = "1:2, 1:1, 3:2, 2:1, 3:1+"
EFFECTS = """
[terrain]
woods = { defense = "x2", rule = "7.1" }
town = { defense = "+1" }
river = { attack = "x1/2" }
[conditions]
artillery = { shift = 1 }
night = { roll = -1 }
shock = { attack = "x2" }
hungry = { attack = "-1", defense = "-1" }
air = { shift = 1, most = 2 }
"""


def rules_text(combat="", more=EFFECTS, headings=ODDS, dice='"2d6"'):
    return f'''
format = "tabletop-assistant-rules"
version = 1
id = "river-line"
title = "River Line"
sides = ["red", "blue"]
[combat]
dice = {dice}
{combat}
table = """
roll,  {headings}
2-4,   AE,  AR,  AR,  -,   DR
5-6,   AR,  AR,  -,   DR,  DR
7,     AR,  -,   DR,  DR,  EX
8-9,   -,   DR,  DR,  EX,  DE
10-12, DR,  DR,  EX,  DE,  DE
"""
{more}
'''


def context_of(text):
    return Context({}, RulesInForce(text=text))


def attack(text, attack, defense, **more):
    return Combat.parse({"attackers": [attack], "defenders": [defense], **more}).ask(context_of(text))
