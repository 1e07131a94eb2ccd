"""Three studies of one attack: the whole chain, the siege, and the best attack."""

from htpy import Node, b, div, p, table, tbody, td, th, thead, tr

from assistant.core.words import counted, percent
from assistant.games.red_tide.combat.combat_results import RESULTS
from assistant.games.red_tide.lab.best_attack import BestAttack
from assistant.games.red_tide.lab.prospects import AttackProspect, Chain
from assistant.games.red_tide.lab.siege import Siege
from assistant.games.red_tide.options import MOST_TURNS
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, fold, reasons, stepper, verdict
from assistant.ui.framework.plots import ChancesPlot
from assistant.ui.games.red_tide.air.packages import PackagesForm
from assistant.ui.games.red_tide.combat.combat_display import COLOURS
from assistant.ui.games.red_tide.counters import counter_face
from assistant.ui.play.part import Page
from assistant.ui.views.combat.display import code
from assistant.ui.views.lab.page import LabPage, steps, waiting
from assistant.wargame.pact_and_nato import SIDES


def _table(headings: list[str], rows: dict[str, list[str]]) -> Node:
    body = (
        tr[th(scope="row")[name], (td(".figure")[cell] for cell in cells)] for name, cells in rows.items()
    )
    return table(".plain")[
        thead[tr[th[headings[0]], (th(".figure", scope="col")[each] for each in headings[1:])]], tbody[body]
    ]


class _ChainPackages(PackagesForm):
    name = "lab packages"
    draft_lasts = "game"


class ChainPage(LabPage[State]):
    name = "chain"
    title = "Chain"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._packages = _ChainPackages(page)

    def draw(self, attack: AttackProspect | None) -> tuple[Node, Node]:
        if attack is None:
            return waiting("Then add both sides' air units, to see how the air combat changes it."), None
        wings, them = self._packages.wings, SIDES.titles[attack.defender]
        flyers = {
            "attacker_flyers": wings[attack.side],
            "defender_flyers": wings[attack.defender],
            "attacker_air": (),
            "defender_air": (),
        }
        ruling = self.ask_aside(
            attack.as_question(
                Chain, closer_base=self._packages["closer_base"], policy=attack.policy, **flyers
            )
        )
        air = [
            self._packages.packages[attack.side].card("Attacking air"),
            self._packages.packages[attack.defender].card("Defending air"),
        ]
        if ruling is None:
            return self.progress(), air
        branches = (ruling.answer.unopposed, ruling.answer.contested)
        rows = {
            "Takes the hex": [percent(each.prospect.taken) for each in branches],
            "Defender's steps lost": [steps(each.prospect.defender_steps) for each in branches],
            "Attacker's steps lost": [steps(each.prospect.attacker_steps) for each in branches],
            "Defender's air units lost": [steps(each.defender_air_lost) for each in branches],
            "Attacker's air units lost": [steps(each.attacker_air_lost) for each in branches],
        }
        results = {
            code(result): [percent(each.prospect.chances.get(result, 0)) for each in branches]
            for result in RESULTS
            if any(result in each.prospect.chances for each in branches)
        }
        home, flies = rows["Takes the hex"]
        return verdict(
            flies,
            b[f"To take the hex if {SIDES.names[attack.defender]} flies"],
            f"{home} if its air units stay at home",
        ), [
            air,
            card(
                "Should the defender send up air units?",
                p(".hint")["This page counts only the air units above, and not those in the attack's form."]
                if attack.attacker_air or attack.defender_air
                else None,
                self._packages.closer_base_buttons(),
                _table([them, "Stays at home", "Flies"], rows | results),
                p(".hint")["Losses are averages. The last rows give the chance of each combat result."],
                fold("Reasons", reasons(ruling)),
            ),
        ]


class SiegePage(LabPage[State]):
    name = "siege"
    title = "Siege"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._attacks = 6

    @action
    def set_attacks(self, attacks: int) -> None:
        self._attacks = attacks

    def draw(self, attack: AttackProspect | None) -> tuple[Node, Node]:
        if attack is None:
            return waiting("You then see what happens if the survivors repeat it every turn."), None
        attacks = stepper(
            "Attacks", self._attacks, range(1, MOST_TURNS + 1), lambda count: do(self.set_attacks, count)
        )
        ruling = self.ask_aside(attack.as_question(Siege, attacks=self._attacks, policy=attack.policy))
        if ruling is None:
            return self.progress(), card("The siege", attacks)
        answer, numbers = ruling.answer, [str(number) for number in range(1, self._attacks + 1)]
        gap = -(-self._attacks // 10)  # more bars would have no room for their figures
        shown = slice((self._attacks - 1) % gap, None, gap)
        plot = ChancesPlot(numbers[shown], [*map(float, answer.fallen[shown])], [COLOURS["defender"]])
        columns = (
            map(percent, answer.fallen),
            map(percent, answer.repulsed),
            map(steps, answer.defender_steps),
            map(steps, answer.attacker_steps),
        )
        rows = {number: cells for number, *cells in zip(numbers, *columns, strict=True)}
        return verdict(
            percent(answer.fallen[-1]),
            b[f"Chance that the hex has fallen after {counted(self._attacks, 'attack')}"],
            f"Chance that every attacker is lost: {percent(answer.repulsed[-1])}",
        ), card(
            "The siege",
            attacks,
            self.page.plot(plot, "The chance that the hex has fallen, as in the table"),
            _table(["Attacks", "Fallen", "Attack wiped out", "Defender's loss", "Attacker's loss"], rows),
            p(".hint")[
                "Each row is the position after that many attacks: the chance that no defender is left, "
                "the chance that no attacker is left, and the steps that each side has lost on average."
            ],
            reasons(ruling, without=ruling.steps),
        )


class BestPage(LabPage[State]):
    name = "best"
    title = "Best"

    def draw(self, attack: AttackProspect | None) -> tuple[Node, Node]:
        if attack is None:
            return waiting(
                "Enter every unit that could attack, to find the fewest that get the best odds."
            ), None
        ruling = self.ask_aside(attack.as_question(BestAttack))
        if ruling is None:
            return self.progress(), None
        answer = ruling.answer

        def counters(chosen: bool) -> Node:
            units = (unit for at, unit in enumerate(attack.attackers) if (at in answer.attackers) == chosen)
            return div(".chips")[
                (
                    div(".button.counter")[counter_face(unit.attack, unit.nation, unit.support)]
                    for unit in units
                )
            ]

        spare = len(attack.attackers) - answer.count
        hint = (
            "A river or a condition that you switch on in the form applies whichever units attack. "
            "To give one unit its own river or nation, tap its counter in the form."
        )
        return verdict(
            answer.column or "DE",
            b[f"The best odds, with {counted(answer.count, 'unit')}"],
            f"{counted(spare, 'unit')} can stay out of the attack" if spare else "Every unit is needed",
        ), [
            card("Attack with", counters(True), reasons(ruling), p(".hint")[hint]),
            card("Leave out", counters(False)) if spare else None,
        ]
