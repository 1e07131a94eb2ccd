"""A combat's result in plain words, and the smaller questions around a combat."""

from typing import ClassVar

from htpy import Node, b, div, h3, p, small, span

from assistant.core.charts import MissingChart
from assistant.core.ruling import Ruling
from assistant.core.words import counted
from assistant.games.iron_tide.chits import RATINGS, Draw, cup
from assistant.games.iron_tide.codes import Blow, Result, read_result
from assistant.games.iron_tide.combat import Combat
from assistant.games.iron_tide.events.fighting import ChitMoved
from assistant.games.iron_tide.integrity import Integrity
from assistant.games.iron_tide.results import Advance, Choice, Meaning, ResultAnswer, hexes
from assistant.games.iron_tide.shifts import is_armor
from assistant.ui.iron_tide.calculator import Calculator
from assistant.ui.iron_tide.counters import FIGHTING_TYPES
from assistant.ui.iron_tide.force_card import COLOURS
from assistant.ui.iron_tide.form import DatedForm
from assistant.ui.parts import chance_rows, chart_offer, cited, fold, key, reasons
from assistant.ui.view import action, do

CROSSINGS = {None: "No river", "bridge": "Bridge", "ford": "Ford", "river": "River"}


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
            attacker_armor=any(is_armor(unit, self.table) for unit in combat.attacking),
            room=self.values["room"],
            zoc_hexes=self.values["zoc_hexes"],
            hindered=self.values["hindered"],
        ).ask(self.table)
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


class AdvanceCheck(Calculator):
    name, heading, asks = "advance", "How far may a unit advance?", Advance
    defaults: ClassVar = {"type": "infantry", "hexes": 2}

    def controls(self) -> Node:
        return [
            self.listed("type", "Advancing unit", FIGHTING_TYPES),
            self.count("hexes", "Hexes allowed", range(1, 10)),
            self.one_of("across", CROSSINGS),
            self.flags(eliminated="The enemy was eliminated"),
        ]


class IntegrityCheck(Calculator):
    name, heading, asks = "integrity", "Does a division get its shift?", Integrity
    defaults: ClassVar = {"defending": False, "together": True}

    def controls(self) -> Node:
        together = "Two are together" if self.values["defending"] else "All are adjacent"
        return [
            self.one_of("defending", {False: "Attacking", True: "Defending"}),
            self.flags(
                together=together, incomplete="One is absent or a cadre", excluded="28th, 78th or 272nd"
            ),
        ]


class Cups(DatedForm):
    name = "cups"
    defaults: ClassVar = {"colour": "red", "rating": "A"}

    @action
    def move(self, row: int, returned: bool) -> None:
        self.sitting.record(ChitMoved(row=row, returned=returned))

    def render(self) -> Node:
        form = [
            self.one_of("colour", {colour: colour.capitalize() for colour in COLOURS}),
            self.one_of("rating", {each: each for each in RATINGS}),
            self.flags(elite="Elite"),
        ]
        draw = Draw.parse(self.values | {"drawn": self.state.drawn})
        try:
            chits = cup(self.table, draw.colour, draw.drawn)
        except MissingChart as error:
            return fold(
                "The cups",
                form[0],
                p(".hint")["Enter your chits to see what a regiment may draw (9.0)."],
                chart_offer(error.chart),
            )
        rows = (
            div(".option", data_key=chit.row)[
                span[
                    b["-".join(map(str, chit.strengths))], small[f"{counted(chit.copies, 'chit')} in the cup"]
                ],
                key(
                    "Take",
                    do(self.move, chit.row, False),
                    name=f"Take chit {chit.row}",
                    disabled=not chit.copies,
                ),
                key(
                    "Return",
                    do(self.move, chit.row, True),
                    name=f"Return chit {chit.row}",
                    disabled=chit.row not in draw.drawn,
                ),
            ]
            for chit in chits
        )
        chances: Node = None
        if sum(chit.copies for chit in chits) > draw.elite:
            ruling = draw.ask(self.table)
            chances = [
                chance_rows({f"Strength {got}": chance for got, chance in ruling.answer.chances.items()}),
                cited(ruling.steps),
            ]
        return fold("The cups", form, chances, rows if self.sitting.saved else None)
