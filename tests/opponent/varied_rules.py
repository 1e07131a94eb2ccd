"""Small rules files that differ in every key that bears on the computer's play."""

from random import Random

from assistant.core.hexes import Grid

ZONES = ("none", "fluid", "semi-rigid", "rigid", "locking")
_TABLE = """
1, AE,  A1r, Ar,  EX,  Dr
2, A1r, Ar,  -,   Dr,  D1r
3, Ar,  -,   EX,  B1,  D2r
4, Ar,  B1,  Dr,  D1r, EX
5, -,   Br,  D1r, D2r, DE
6, EX,  Dr,  D2r, DE,  DE
"""
_RESULTS = """
[results]
AE = { attacker_loss = "all" }
A1r = { attacker_loss = 1, attacker_retreat = 2 }
Ar = { attacker_retreat = 1 }
B1 = { attacker_loss = 1, defender_loss = 1 }
Br = { attacker_retreat = 1, defender_retreat = 1 }
EX = { exchange = true }
Dr = { defender_retreat = 1 }
D1r = { defender_loss = 1, defender_retreat = 1 }
D2r = { defender_loss = 2, defender_retreat = 3 }
DE = { defender_loss = "all" }
"""
_STEPS = """steps = [
    { title = "Weather", skip_turns = [1], reminders = ["Look at the sky."] },
    { title = "Red attacks", side = "red", does = "combat" },
    { title = "Red moves", side = "red", does = "movement" },
    { title = "Both regroup", does = "movement" },
    { title = "Blue moves", side = "blue", does = "movement" },
    { title = "Blue attacks", side = "blue", does = "combat" },
    { title = "Blue moves again", side = "blue", does = "movement", skip_turns = [2] },
]"""


def varied_rules(seed):
    """The kind of zone and the method go round with the seed, and the rest is drawn from it."""
    random = Random(seed)
    pick = random.choice

    def flag():
        return pick(["true", "false"])

    numbering, raised, pointy = pick(["column_row", "lettered", "serial"]), pick(["odd", "even"]), flag()
    grid = Grid(numbering, (1, 7), (1, 6), raised, pointy == "true")
    hexes = random.sample(list(grid.hexes), len(grid.hexes))
    lakes, woods, marshes, land = hexes[:3], hexes[3:9], hexes[9:12], hexes[3:]
    rivers = {frozenset((hex, pick(list(grid.neighbours(hex).values())))): None for hex in hexes[:12]}
    road = [pick(land)]
    for _ in range(7):
        road.append(pick(list(grid.neighbours(road[-1]).values())))
    method, headings, lowest = (
        ("differential", "-3, 0, +2, +4, +8", "-3")
        if seed % 2
        else ("odds", "1:2, 1:1, 2:1, 3:1, 4:1+", "1:2")
    )
    has_classes, has_one_strength = random.random() < 0.6, random.random() < 0.3

    def unit(number, hex):
        attack, defense, movement = random.randint(0, 9), random.randint(0, 5), pick([0, 1, 3, 4, 6])
        faces = [(attack, defense, movement), (attack // 2, defense // 2, movement)]
        front, back = ("-".join(map(str, face[has_one_strength:])) for face in faces)
        turn = pick([None, None, None, 1, 2])
        keys = {
            "side": ("red", "blue")[number % 2],
            "name": f"Unit {number}",
            "front": front,
            "back": pick([back, back, None]),
            "class": has_classes and pick(["foot", "motor", None]),
            "hex": pick([hex, pick(land), None]) if turn else hex,
            "turn": turn,
        }
        return "[[units]]\n" + "".join(f"{key} = {value!r}\n" for key, value in keys.items() if value)

    places = ", ".join(
        f'{{ name = "Town {hex}", hex = "{hex}", points = {points}, held_by = "{pick(["red", "blue"])}" }}'
        for hex, points in zip(random.sample(land, 4), (5, 3, 1, -2), strict=True)
    )
    floor = pick(["", f'lowest = "{lowest}"', f'lowest = "{lowest}"\nlowest_after_shifts = true'])
    tolls = f"enter = {pick([0, 1])}\nleave = {pick([0, 2])}\nblocks_retreat = {flag()}"
    stacking = pick(["", "limit = 1", "limit = 2", 'limit = 3\ncounts = "steps"'])
    return f"""
format = "tabletop-assistant-rules"
version = 1
id = "varied"
title = "Varied"
sides = ["red", "blue"]
[combat]
dice = {pick(['"1d6"', '{ red = "1d6", blue = "1d4" }'])}
method = "{method}"
advance = {flag()}
{floor}
table = '''
roll, {headings}{_TABLE}'''
{_RESULTS}
[terrain]
lake = {{ cost = "no", no_zones = true }}
woods = {{ cost = {'{ foot = 1, motor = "no" }' if has_classes else 2}, shift = -1 }}
marsh = {{ cost = 3, stop = true, defense = "x2", roll = -1 }}
river = {{ hexside = true, cost = "{pick(["+1", "no"])}", attack = "x1/2", no_zones = {flag()} }}
road = {{ hexside = true, replaces = true, cost = "1/2" }}
[movement]
classes = {["foot", "motor"] if has_classes else []}
minimum_move = {flag()}
[zones]
kind = "{ZONES[seed % 5]}"
{tolls if seed % 5 else ""}
[stacking]
{stacking}
[map]
columns = [1, 7]
rows = [1, 6]
numbering = "{numbering}"
raised = "{raised}"
pointy = {pointy}
hexes = {{ lake = "{" ".join(lakes)}", woods = "{" ".join(woods)}", marsh = "{" ".join(marshes)}" }}
hexsides = {{ river = "{" ".join("/".join(sorted(pair)) for pair in rivers)}" }}
roads = ["{" ".join(road)}"]
[counters]
faces = "{"strength-movement" if has_one_strength else "attack-defense-movement"}"
[turn]
turns = 3
{pick(["", _STEPS])}
[victory]
side = "{pick(["red", "blue"])}"
places = [{places}]
{"".join(unit(*each) for each in enumerate(random.sample(land, 14)))}
"""
