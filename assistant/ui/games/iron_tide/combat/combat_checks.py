"""The small checks around a combat: an advance, a division's shift, and the cups."""

from typing import ClassVar

from htpy import Node, b, div, p, small, span

from assistant.core.charts import MissingChart
from assistant.core.words import counted
from assistant.games.iron_tide.combat.chits import RATINGS, Draw, cup
from assistant.games.iron_tide.combat.events import ChitMoved
from assistant.games.iron_tide.combat.integrity import Integrity
from assistant.games.iron_tide.combat.results import Advance
from assistant.games.iron_tide.movement.pace import SPEARHEAD_TURN
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, chance_rows, chart_offer, cited, fold
from assistant.ui.games.iron_tide.calculator import Calculator
from assistant.ui.games.iron_tide.combat.counters import COLOURS, FIGHTING_TYPES
from assistant.ui.games.iron_tide.form import DatedForm

CROSSINGS = {None: "No river", "bridge": "Bridge", "ford": "Ford", "river": "River"}


class AdvanceCheck(Calculator):
    name, heading, asked = "advance", "How far may a unit advance?", Advance
    defaults: ClassVar = {"type": "infantry", "hexes": 2}

    def inputs(self) -> Node:
        return [
            self.listed("type", "Advancing unit", FIGHTING_TYPES),
            self.count("hexes", "Hexes allowed", range(1, 10)),
            self.one_of("across", CROSSINGS),
            self.flags(eliminated="The enemy was eliminated"),
            self.either("formation", "1_ss", "1st SS Panzer Division")
            if self.turn == SPEARHEAD_TURN
            else None,
        ]


class IntegrityCheck(Calculator):
    name, heading, asked = "integrity", "Does a division get its shift?", Integrity
    defaults: ClassVar = {"defending": False, "together": True}

    def inputs(self) -> Node:
        together = "Two are together" if self["defending"] else "All are adjacent"
        return [
            self.one_of("defending", {False: "Attacking", True: "Defending"}),
            self.flags(
                together=together, incomplete="One is absent or a cadre", excluded="28th, 78th or 272nd"
            ),
        ]


class Cups(DatedForm):
    """Shows what is left in a cup and the chance of each strength, and moves a chit in or out."""

    name = "cups"
    defaults: ClassVar = {"colour": "red", "rating": "A"}

    @action
    def move(self, row: int, returned: bool) -> None:
        self.open_game.record(ChitMoved(row=row, returned=returned))

    def render(self) -> Node:
        form = [
            self.one_of("colour", {colour: colour.capitalize() for colour in COLOURS}),
            self.one_of("rating", {each: each for each in RATINGS}),
            self.flags(elite="Elite"),
        ]
        draw = self.build(Draw, drawn=self.state.drawn)
        try:
            chits = cup(self.context, draw.colour, draw.drawn)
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
                button(
                    "Take",
                    do(self.move, chit.row, False),
                    name=f"Take chit {chit.row}",
                    disabled=not chit.copies,
                ),
                button(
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
            ruling = draw.ask(self.context)
            chances = [
                chance_rows({f"Strength {got}": chance for got, chance in ruling.answer.chances.items()}),
                cited(ruling.steps),
            ]
        return fold("The cups", form, chances, rows if self.open_game.saved else None)
