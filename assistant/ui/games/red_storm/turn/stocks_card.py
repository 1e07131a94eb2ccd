"""The card of each side's pools and repairs, and of whether the Pact has used chemicals."""

from htpy import Node, b, div, small, span, table, tbody, td, th, thead, tr

from assistant.games.red_storm import from_state, printed
from assistant.games.red_storm.combat.events import ChemicalsUsed, SupportDiscarded
from assistant.games.red_storm.combat.support import MOST_IN_A_POOL
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.events import PoolCorrected, Repaired
from assistant.games.red_storm.turn.reinforcements import Replacement
from assistant.games.red_storm.turn.setting_up import Pool
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, fold, group, stepper
from assistant.ui.games.red_storm.inputs import HITS, CheckForm, side_names
from assistant.ui.play.part import Page, Part
from assistant.ui.play.question_form import finding
from assistant.wargame.pact_and_nato import SIDES, Side

_POOLS = {"support": "Support markers", "land": "Land to come", "air": "Air to come"}


class StocksCard(Part[State]):
    name = "stocks"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._repair = CheckForm(page, "repair", lambda: {"side": "pact", "hits": 1, "spaces_to_city": 1})

    @action
    def correct(self, side: Side, name: str, count: int) -> None:
        self.open_game.record(
            PoolCorrected(side=side, pool=Pool.parse(self.state.pools[side].as_json() | {name: count}))
        )

    @action
    def discard(self, side: Side) -> None:
        self.open_game.record(SupportDiscarded(side=side))

    @action
    def set_chemicals(self, used: bool) -> None:
        self.open_game.record(ChemicalsUsed(used=used))

    @action
    def repair(self) -> None:
        self.open_game.record(Repaired(side=self._repair["side"], unit=self._repair.build(Replacement)))

    def render(self) -> Node:
        state = self.state
        rows = {title: [getattr(state.pools[side], name) for side in SIDES] for name, title in _POOLS.items()}
        rows["Support playable now"] = [
            from_state.playable_support(state, side, self.context) for side in SIDES
        ]
        body = (
            tr[th(scope="row")[title], (td(".figure")[b[each]] for each in row)]
            for title, row in rows.items()
        )
        chemicals = span[
            b["The Pact has used chemicals"], small["The East Germans leave, and NATO may reply."]
        ]
        return card(
            "In hand",
            table(".plain")[
                thead[tr[td, (th(".number", scope="col")[SIDES.titles[side]] for side in SIDES)]], tbody[body]
            ],
            button(
                chemicals,
                do(self.set_chemicals, not state.chemicals),
                style="check",
                name="The Pact has used chemicals",
                on=state.chemicals,
            ),
            fold("Repair a unit", self._repair_check()),
            (fold(f"Correct {SIDES.names[side]}'s pools", self._corrections(side)) for side in SIDES),
        )

    def _corrections(self, side: Side) -> Node:
        def row(name: str, title: str) -> Node:
            def tap(count: int) -> Action:
                return do(self.correct, side, name, count)

            return stepper(title, getattr(self.state.pools[side], name), range(MOST_IN_A_POOL + 1), tap)

        spend = button(
            "Spend a marker with no attack",
            do(self.discard, side),
            name=f"Spend a marker of {SIDES.names[side]}",
        )
        return [(row(*each) for each in _POOLS.items()), spend]

    def _repair_check(self) -> Node:
        form = self._repair
        done = self.state.now.used(form["side"], "repair")
        return [
            form.one_of("side", side_names("repairs"), "Who repairs", sides=True),
            form.count("hits", "Its hits", HITS),
            form.count("spaces_to_city", "Spaces to a safe city", range(10)),
            group(
                "The unit",
                form.flag("beside_enemy", "Beside the enemy"),
                form.flag("already_repaired", "Repaired this turn"),
            ),
            finding(form.ask(Replacement, repairs=done)),
            div(".option")[
                span[f"{done} of {printed.REPAIRS_A_TURN(self.context)} this turn"],
                button("Record the repair", do(self.repair), style="primary"),
            ],
        ]
