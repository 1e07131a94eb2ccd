"""The readings that are used where the rulebook is unclear."""

from assistant.core.ruling import Working

READINGS = {
    "5.2": "A unit keeps far enough from the enemy at a distance of exactly three.",
    "11.21": "A river with a bridge or a ford is still a river to defend behind.",
    "11.22": "The Westwall triples a German defence, with or without a river.",
    "11.23": (
        "In a battle for several hexes, only the units in an entrenchment or the Westwall are multiplied. "
        "The best of any other terrain covers every defender."
    ),
    "11.4": "Armored cavalry is not armor, unless the players choose that option.",
    "11.45": "US mechanized infantry is a combined-arms stack alone, but it is not an armor unit.",
    "11.76": "Shifts count from the true odds, and only the final odds are held to the table's ends.",
    "11.78": "When both sides suffer, the only advance is the one that an attacker buys after B1-(1).",
    "11.8": (
        "Each stack retreats together, a hex further from its start at every step, and all of a side's "
        "stacks go equally far."
    ),
    "11.9": "A hex that combat has emptied may always be entered, even with no retreat left to follow.",
    "12.1": "A supply road may cross a ford.",
    "12.2": "Each unit is halved alone, rounding up, before any adding or doubling. Movement rounds up too.",
    "12.3": (
        "Every unit inside a ring of enemy units and zones is surrounded, however wide the ring. A map edge "
        "that is not friendly closes the ring too."
    ),
    "12.5": (
        "A captured depot puts off the first fuel roll or, once rolls have begun, suspends the next ones."
    ),
    "13.1": (
        "The book allows a unit two demolition attempts a phase. The publisher's erratum IT 14 allows one, "
        "and one roll a bridge. Which is later is unknown, so the erratum is an option."
    ),
    "13.2": "Depots are blown on the same terms as bridges, so not on the first turn.",
    "15.0": "German mechanized replacements are at least two days apart, whatever is taken between them.",
    "16.1": "A 150th Panzer Brigade that starts in a zone leaves it freely, with its first successful roll.",
    "17.1": "A dated release overrides the general ban on crossing the Meuse.",
    "17.2": "A roll that names a division already released brings nothing.",
}


def lean_on(working: Working, rule: str) -> None:
    working.note(rule, READINGS[rule])
