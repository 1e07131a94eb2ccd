"""Checks one airfield's capacity, with no counters."""

from typing import ClassVar

from htpy import Node, b, p

from assistant.games.red_tide.air.bases import Airbase
from assistant.games.red_tide.state import State
from assistant.ui.framework.parts import card, reasons
from assistant.ui.play.question_form import QuestionForm


class CapacityCard(QuestionForm[State]):
    name = "capacity"
    defaults: ClassVar = {"fixed_wing": 0}

    def render(self) -> Node:
        ruling = self.build(Airbase).ask(self.context)
        return card(
            "An airfield's capacity",
            self.count("fixed_wing", "Fixed-wing", range(10)),
            self.flags(captured="Captured", destroyed="Destroyed"),
            p(class_=["finding", {"bad": not ruling.answer.legal}], role="status")[b[ruling.headline]],
            reasons(ruling),
        )
