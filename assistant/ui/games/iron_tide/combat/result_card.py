"""A combat's result in plain words."""

from typing import ClassVar

from htpy import Node, b, div, h3, p, small, span

from assistant.core.ruling import Ruling
from assistant.games.iron_tide.combat.codes import read_result
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.combat.results import Choice, Meaning, ResultAnswer, hexes
from assistant.games.iron_tide.combat.shifts import is_armor
from assistant.games.iron_tide.state import State
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import fold, reasons
from assistant.ui.games.iron_tide.combat.attack_form import AttackForm
from assistant.ui.play.question_form import QuestionForm


def tint(code: str) -> str:
    """Returns the style of a result, which is named for who suffers by it."""
    attacker, defender = map(any, read_result(code))
    return (
        "both" if attacker and defender else "attacker" if attacker else "defender" if defender else "neither"
    )


class ResultCard(QuestionForm[State]):
    """Explains an attack's result. Its inputs say what hinders the retreat, and are never logged."""

    name = "result"
    defaults: ClassVar = {"room": 9, "zoc_hexes": 0, "idle": 0, "hindered": "defender"}

    def __init__(self, attack: AttackForm) -> None:
        super().__init__(attack.page)
        self._attack = attack

    @property
    def values(self) -> Inputs:
        """The inputs, which go back to their defaults for another attack."""
        return super().values if self.draft.get("attack") == self._subject else self.defaults

    @property
    def _subject(self) -> object:
        """Identifies the attack that is shown, by its place in the journal and all that was entered."""
        shown = self._attack.shown
        return shown.number, shown.values

    def update(self, **inputs: object) -> None:
        self.draft = {**self.values, **inputs, "attack": self._subject}

    def draw(self, code: str, combat: Combat, onward: Node) -> Node:
        """Draws the result and each side's choices."""
        ruling = self.build(
            Meaning,
            result=code,
            attacker_steps=sum(unit.steps_left for unit in combat.attacking),
            defender_steps=sum(unit.steps_left for unit in combat.defenders) + self["idle"],
            attacker_armor=any(is_armor(unit, self.context) for unit in combat.attacking),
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
        return div(class_=["card result", tint(code)], data_key="result", data_reveal=True)[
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
