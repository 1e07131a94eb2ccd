"""The card of each side's pools and repairs, and of whether the Pact has used chemicals."""

from htpy import Node, b, div, small, span, table, tbody, td, th, thead, tr

from assistant.games.red_storm import from_state, printed
from assistant.games.red_storm.combat.events import ChemicalsUsed, SupportDiscarded
from assistant.games.red_storm.combat.support import MOST_IN_A_POOL
from assistant.games.red_storm.roster.units import LandUnit
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.events import PoolCorrected, Repaired
from assistant.games.red_storm.turn.reinforcements import Replacement
from assistant.games.red_storm.turn.setting_up import POOL_NAMES, Pool
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, card, fold, group, stepper
from assistant.ui.games.red_storm.inputs import HITS, CheckForm, side_names
from assistant.ui.games.red_storm.roster.picking import caption
from assistant.ui.play.part import Page, Part
from assistant.ui.play.question_form import finding
from assistant.ui.views.roster.roster_buttons import roster_buttons
from assistant.wargame.pact_and_nato import SIDES, Side

_POOLS = {name: words.capitalize() for name, words in POOL_NAMES.items()}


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
        form, unit = self._repair, self._to_repair
        question = form.build(Replacement, **self._known)
        self.open_game.record(Repaired(side=form["side"], unit=question, id=unit.id if unit else None))

    @property
    def _damaged(self) -> list[LandUnit]:
        """The side's units with hits. The picked one stays once it is mended, so a second tap is refused."""
        own = (unit for unit in self.state.position.roster if unit.side == self._repair["side"])
        return [unit for unit in own if unit.hits or unit.id == self._repair["unit"]]

    @property
    def _to_repair(self) -> LandUnit | None:
        return next((unit for unit in self._damaged if unit.id == self._repair["unit"]), None)

    @property
    def _known(self) -> dict[str, object]:
        """The facts of the repair that the roster gives."""
        unit = self._to_repair
        return {"hits": unit.hits, "already_repaired": unit.id in self.state.now.repaired} if unit else {}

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
            roster_buttons(
                "Repair",
                self._damaged,
                lambda id: do(form.set, "unit", None if id == form["unit"] else id),
                [form["unit"]],
                caption=caption,
            ),
            None if self._known else form.count("hits", "Its hits", HITS),
            form.count("spaces_to_city", "Spaces to a safe city", range(10)),
            group(
                "The unit",
                form.flag("beside_enemy", "Beside the enemy"),
                None if self._known else form.flag("already_repaired", "Repaired this turn"),
            ),
            finding(form.ask(Replacement, repairs=done, **self._known)),
            div(".option")[
                span[f"{done} of {printed.REPAIRS_A_TURN(self.context)} this turn"],
                button("Record the repair", do(self.repair), style="primary"),
            ],
        ]
