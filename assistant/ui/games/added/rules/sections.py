"""What each page of the Rules view lets the owner change."""

from functools import lru_cache

from assistant.core.words import capital
from assistant.games.added.rules import OPEN_ENDED, Rules
from assistant.games.added.writing import Fields
from assistant.ui.games.added.rules import usual
from assistant.ui.games.added.rules.keys import (
    CELLS,
    FIGURE,
    FLAG,
    LINES,
    MODIFIERS,
    NAME,
    NUMBERS,
    SIGNED,
    SPAN,
    WHOLE,
    Key,
    Section,
)

_DICE = "1d6 2d6 1d10 0-9"
_RULE = Key("rule", "Rule number", is_rare=True)
_EFFECTS = (
    Key("defense", "Defence", offers="x2 x3 x1/2 +1 +2"),
    Key("attack", "Attack", offers="x1/2 x2 -1 +1"),
    Key("shift", "Column shift", SIGNED, "-3 -2 -1 +1 +2"),
    Key("roll", "Added to the roll", SIGNED, "-2 -1 +1 +2"),
)
_SHIFTS = "A shift to the left, which helps the defender, has a minus."


def _flag(name: str, caption: str, default: bool = False, is_rare: bool = False) -> Key:
    return Key(name, caption, FLAG, default=default, is_rare=is_rare)


def _choice(name: str, caption: str, choices: dict[str, str]) -> Key:
    """Returns a key that has one of a few values, the first by default."""
    return Key(name, caption, choices=choices, default=next(iter(choices)) or None)


def _side(rules: Rules, name: str, caption: str, none: str = "") -> Key:
    sides = {side: capital(side) for side in rules.sides}
    return _choice(name, caption, {"": none} | sides if none else sides)


RESULTS = Section(
    "Results",
    ("results",),
    (
        Key("name", "Code"),
        Key("attacker_loss", "Attacker loses steps", FIGURE, "1 2 3 all"),
        Key("attacker_retreat", "Attacker retreats hexes", WHOLE, "1 2 3 4"),
        Key("defender_loss", "Defender loses steps", FIGURE, "1 2 3 all"),
        Key("defender_retreat", "Defender retreats hexes", WHOLE, "1 2 3 4"),
        _flag("exchange", "The defenders are eliminated, and the attacker loses as much strength"),
        Key("text", "In words"),
        _RULE,
    ),
    "named",
    "a result",
    bare="text",
)
TABLES = Section(
    "Other tables",
    ("tables",),
    (
        NAME,
        Key("dice", "Dice", offers=_DICE),
        Key("modifiers", "Modifiers to the roll, one to a line, such as night -1", MODIFIERS),
        _RULE,
    ),
    "named",
    "a table",
    "Any other table that is rolled on, such as weather or barrage.",
)
CLASSES = Section(
    "Movement classes",
    ("movement", "classes"),
    (NAME,),
    "listed",
    "a class",
    "Needed only if terrain costs differ between kinds of unit. Each class gets its own cost, under Terrain.",
    usual={name: {} for name in ("foot", "motor", "tracked", "cavalry")},
    bare=NAME.name,
)
_CONDITIONS = Section(
    "Conditions",
    ("conditions",),
    (NAME, *_EFFECTS, Key("most", "Most that count in one attack", WHOLE, "1 2 3"), _RULE),
    "named",
    "a condition",
    f"Anything but terrain that changes an attack. {_SHIFTS}",
    usual.CONDITIONS,
)
_ZONE_KINDS = {
    "none": "There are none",
    "fluid": "They only cost points",
    "semi-rigid": "They end a move",
    "rigid": "They end a move; no step from zone to zone",
    "locking": "They end a move, and cannot be left",
}
_MOVEMENT = (
    Section("Moves", ("movement",), (_flag("minimum_move", "A unit may always move one hex"), _RULE)),
    CLASSES,
    Section(
        "Zones of control",
        ("zones",),
        (
            _choice("kind", "Enemy zones", _ZONE_KINDS),
            Key("enter", "Extra cost to enter", WHOLE, "1 2 3"),
            Key("leave", "Extra cost to leave", WHOLE, "1 2 3"),
            _flag("blocks_retreat", "They block a retreat"),
            _RULE,
        ),
    ),
    Section(
        "Stacking",
        ("stacking",),
        (
            Key("limit", "Most in a hex", WHOLE, "1 2 3 4 6"),
            _choice("counts", "Counted in", {"units": "Units", "steps": "Steps"}),
            _RULE,
        ),
    ),
)
_ABOUT = Section("The game", (), (Key("title", "Title"), Key("about", "A line about it")))


def _combat(rules: Rules) -> Section:
    keys = (
        Key(
            "dice",
            "Dice",
            offers=_DICE,
            each={side: f"Dice when {capital(side)} attacks" for side in rules.sides},
        ),
        _choice("method", "Columns are", {"odds": "Odds", "differential": "Attack less defence"}),
        _choice(
            "rounding", "Odds are rounded", {"defender": "For the defender", "nearest": "To the nearest"}
        ),
        Key("max_shift", "Greatest net shift", WHOLE, "1 2 3 4"),
        Key("lowest", "Worst column allowed", offers=rules.combat.table.columns[0].replace(" ", "")),
        _flag("lowest_after_shifts", "The worst column is judged after shifts"),
        _flag("advance", "Attackers may advance", default=True),
        _RULE,
    )
    return Section("Combat rules", ("combat",), keys)


def _terrain(rules: Rules) -> Section:
    keys = (
        NAME,
        Key("cost", "Cost", FIGURE, "1 2 3 +1 no", each={c: f"Cost for {c}" for c in rules.movement.classes}),
        *_EFFECTS,
        _flag("hexside", "Lies between hexes"),
        _flag("replaces", "Replaces other costs, as a road does"),
        _flag("stop", "Ends a move"),
        _flag("no_zones", "Blocks zones of control"),
        Key("columns", "Its own line of odds, with commas between", CELLS, is_rare=True),
        Key("colour", "Colour on the map, as #rrggbb", is_rare=True),
        _RULE,
    )
    hint = f"A cost of +1 is added to the hex's own, and “no” forbids entry. {_SHIFTS}"
    return Section("Terrain", ("terrain",), keys, "named", "terrain", hint, usual.TERRAIN)


def _map(rules: Rules) -> tuple[Section, ...]:
    numberings = {
        "column_row": "Column and row, as 0312",
        "lettered": "Lettered, as C12",
        "serial": "In one run",
    }
    fills = {name: capital(name) for name, each in rules.terrain.items() if not each.hexside}
    grid = (
        Key("columns", "Columns", SPAN),
        Key("rows", "Rows", SPAN),
        _choice("numbering", "Hex numbers", numberings),
        _choice("raised", "The higher columns", {"odd": "Odd", "even": "Even"}),
        _flag("pointy", "Hexes have a point at the top"),
        _flag("columns_reversed", "Columns count from the right (with a point at the top: from the top)"),
        _flag("rows_reversed", "Rows count from the bottom (with a point at the top: from the right)"),
        _choice("fill", "Most hexes are", {"": "Not given"} | fills),
        _RULE,
    )
    faces = {
        "attack-defense-movement": "Attack, defence, movement",
        "strength-movement": "Strength, movement",
    }
    classes = {"": "None"} | {each: capital(each) for each in rules.movement.classes}
    unit = (
        NAME,
        Key("side", "Side", choices=_side(rules, "", "").choices),
        Key("front", "Front, such as 4-3-6 or 4-6"),
        Key("back", "Back"),
        *([_choice("class", "Class", classes)] if rules.movement.classes else []),
        Key("hex", "Hex"),
        Key("turn", "Enters on turn", WHOLE),
    )
    fitted = "Where a picture of your map, fitted under My copy, differs from this grid, the picture holds."
    hint = "The counters that every new game starts with."
    return (
        Section("The grid", ("map",), grid, hint=fitted, start={"columns": [1, 40], "rows": [1, 30]}),
        Section("Counters", ("counters",), (_choice("faces", "A counter shows", faces), _RULE)),
        Section("The set-up", ("units",), unit, "listed", "a counter", hint, start={"side": rules.sides[0]}),
    )


def steps(rules: Rules) -> Section:
    keys = (
        Key("title", "Title"),
        _side(rules, "side", "Side", "Both"),
        _choice("does", "Tools", {"": "None", "movement": "Movement", "combat": "Combat"}),
        Key("reminders", "Reminders, one to a line", LINES),
        Key("skip_turns", "Skipped on turns", NUMBERS),
        _RULE,
    )
    hint = "" if rules.turn.steps else "Until you give the steps, each side moves and then attacks."
    return Section("Steps of a turn", ("turn", "steps"), keys, "listed", "a step", hint)


def _points(rules: Rules) -> tuple[Section, ...]:
    points, scorer = Key("points", "Points", WHOLE, "1 2 3 5 10"), capital(rules.scoring_side)
    lost = {side: f"Points for each unit that {capital(side)} loses" for side in rules.sides}
    tally = (
        _side(rules, "side", "Points are counted for"),
        Key("eliminated", "Points for each unit lost", SIGNED, "-2 -1 +1 +2", each=lost, may_be_one=False),
        _RULE,
    )
    place = (
        NAME,
        points,
        Key("hex", "Hex"),
        _side(rules, "held_by", "Held at the start by", "Neither"),
        _RULE,
    )
    level = (
        Key("title", "Title"),
        Key("from", "Points that it takes", WHOLE),
        _side(rules, "winner", "Winner", "Neither"),
    )
    levels: dict[str, Fields] = {f"{capital(side)} wins": {"winner": side} for side in rules.sides}
    levels["A draw"] = {}
    held, lowest = (
        f"{scorer} has a place's points while it holds it.",
        "Give each level the points that it takes. Leave them empty for the lowest.",
    )
    tapped = "Each becomes a button in Score."
    return (
        Section(
            "The tally",
            ("victory",),
            tally,
            hint=f"There is one tally. Points against {scorer} have a minus.",
        ),
        Section("Places", ("victory", "places"), place, "listed", "a place", held),
        Section(
            "Other points", ("victory", "points"), (NAME, points), "named", "points", tapped, bare="points"
        ),
        Section("Levels of victory", ("victory", "levels"), level, "listed", "a level", lowest, levels),
    )


@lru_cache(maxsize=4)
def pages_of(rules: Rules) -> dict[str, tuple[Section, ...]]:
    """Returns the sections of each page, by its title."""
    hint = "" if rules.turn.turns else f"Until you give the number, a game has {OPEN_ENDED} turns."
    turns = Key("turns", "Turns", WHOLE, "6 8 10 12 20")
    length = Section("Length", ("turn",), (turns, _RULE), hint=hint)
    return {
        "Combat": (_combat(rules),),
        "Results": (RESULTS,),
        "Terrain": (_terrain(rules),),
        "Conditions": (_CONDITIONS,),
        "Movement": _MOVEMENT,
        "Map": _map(rules),
        "Turn": (length, steps(rules)),
        "Points": _points(rules),
        "Tables": (TABLES,),
        "File": (_ABOUT,),
    }
