"""Short ways to put a question in a test."""

from assistant import ask

WEST = "red-tide-west"


def soviet(attack, **more):
    return {"attack": attack, "nation": "soviet", **more}


def combat(attack=16, defense=4, side="pact", options=None, **given):
    ours, theirs = ("soviet", "us") if side == "pact" else ("us", "soviet")
    units = {
        "attackers": [{"attack": attack, "nation": ours}],
        "defenders": [{"defense": defense, "nation": theirs}],
    }
    return ask(WEST, "combat", {"side": side, **units, **given}, options=options)


def texts(lines):
    return " ".join(line.text for line in lines)


def rules(lines):
    return [line.rule for line in lines]
