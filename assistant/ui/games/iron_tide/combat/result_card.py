"""A combat's result in plain words."""

from typing import ClassVar

from htpy import Node, b, div, h3, p, small, span

from assistant.core.ruling import Ruling
from assistant.games.iron_tide.combat.codes import Blow, Result, read_result
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.combat.results import Choice, Meaning, ResultAnswer, hexes
from assistant.games.iron_tide.combat.shifts import is_armor
from assistant.ui.framework.parts import fold, reasons
from assistant.ui.games.iron_tide.form import DatedForm


def tint(code: str) -> str:
    """The style of whoever suffers."""
    attacker, defender = map(any, read_result(code))
    return (
        "both" if attacker and defender else "attacker" if attacker else "defender" if defender else "neither"
    )


class ResultCard(DatedForm):
    name = "result"
    defaults: ClassVar = {
        "letter": None,
        "retreat": 1,
        "losses": 0,
        "room": 9,
        "zoc_hexes": 0,
        "idle": 0,
        "hindered": "defender",
    }

    def reset(self) -> None:
        self.values = dict(self.defaults)

    @property
    def from_the_card(self) -> str | None:
        """The result that the players have read off their own table."""
        letter, blow = self.values["letter"], Blow(self.values["retreat"], self.values["losses"])
        return letter and Result(*(blow if letter in (side, "B") else Blow() for side in "AD")).code

    def reader(self) -> Node:
        return [
            self.one_of("letter", {"A": "A", "B": "B", "D": "D"}),
            self.count("retreat", "Retreat", range(10)),
            self.count("losses", "(Losses)", range(10)),
        ]

    def draw(self, code: str, combat: Combat, onward: Node, is_rolled: bool) -> Node:
        ruling = Meaning(
            result=code,
            attacker_steps=sum(unit.steps_left for unit in combat.attacking),
            defender_steps=sum(unit.steps_left for unit in combat.defenders) + self.values["idle"],
            attacker_armor=any(is_armor(unit, self.context) for unit in combat.attacking),
            room=self.values["room"],
            zoc_hexes=self.values["zoc_hexes"],
            hindered=self.values["hindered"],
        ).ask(self.context)
        longest = max(blow.retreat for blow in read_result(code))
        room = {9: "All the way"} | {far: hexes(far) for far in range(longest - 1, -1, -1)}
        hindered = fold(
            "A hindered retreat, or idle defenders",
            self.one_of("hindered", {"defender": "The defender's", "attacker": "The attacker's"})
            if all(blow.retreat for blow in read_result(code))
            else None,
            self.listed("room", "Open for", room),
            self.count("zoc_hexes", "Hexes in a zone", range(10)),
            self.count("idle", "Steps that did not fight", range(10)),
            p(".hint")[
                "Idle units share the result (8.3). A regiment has three steps unless its counter says "
                "otherwise."
            ],
        )
        return div(class_=["card result", tint(code)], data_key="result", data_reveal=is_rolled)[
            div(".headline")[span(".code")[code], b[ruling.headline]],
            _choices(ruling),
            onward,
            reasons(ruling, without=(step for step in ruling.steps if step.text == ruling.headline)),
            hindered if any(map(any, read_result(code))) else None,
        ]


def _choices(ruling: Ruling[ResultAnswer]) -> Node:
    def row(way: Choice) -> Node:
        return div(".way")[
            b[way.words], small[f"The enemy may advance {hexes(way.advance)}" if way.advance else None]
        ]

    sides = {"defender": ruling.answer.defender, "attacker": ruling.answer.attacker}
    return [
        [h3[f"The {who} {'chooses' if ways[1:] else 'must'}"], [*map(row, ways)]]
        for who, ways in sides.items()
        if ways
    ]
