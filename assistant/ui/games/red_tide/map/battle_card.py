"""An attack on the map after its roll: each choice that it stops for, which any device may make."""

from typing import cast

from htpy import Node, b, p, section

from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.games.red_tide.combat.combat_results import RESULTS
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.compound import Battle
from assistant.ui.framework import decisions
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import cited, fold, group, verdict
from assistant.ui.games.red_tide.combat import combat_display as display
from assistant.ui.games.red_tide.counters import piece_picture
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.marks import Marks


class BattleCard(RedTidePart):
    name = "battle"
    _dismissed = per_game[int | None](None)  # the event of the finished attack that this device has read
    _chosen_here = per_game[int | None](None)  # the event of the last choice that this device made

    @property
    def battle(self) -> Battle | None:
        """The attack that was rolled last, if nothing has happened since."""
        last = self.open_game.history[-1]
        is_here = isinstance(last.event, Battle) and last.event.target in self.context.board.grid
        return cast(Battle, last.event) if is_here and last.number != self._dismissed else None

    @property
    def is_busy(self) -> bool:
        return bool(self.battle and not self.battle.finished)

    @property
    def was_chosen_here(self) -> bool:
        """Whether the attack is still shown, and this device made its latest choice."""
        return bool(self.battle) and self._chosen_here == self.open_game.history[-1].number

    def dismiss(self) -> None:
        if self.battle and not self.is_busy:
            self._dismissed = self.open_game.history[-1].number

    def tap(self, hex: Hex) -> None:
        decision = self._replay()[1]
        keys = [option.key for option in decision.options if option.hex == hex] if decision else []
        if len(keys) == 1:
            self.choose(keys[0], self.open_game.history[-1].number)

    @action
    def choose(self, chosen: str, shown: int) -> None:
        """Makes the choice that the attack waits for, unless event `shown` is no longer the latest."""
        if (battle := self.battle) and shown == self.open_game.history[-1].number:
            choices = decisions.after_choice(battle.choices, chosen, self._replay()[1])
            self._chosen_here = self.open_game.record(self._replay(choices)[0], instead_of=shown).number
            self.notices.message = None

    def _replay(self, choices: tuple[str, ...] | None = None) -> tuple[Battle, Decision | None]:
        battle, (before, context) = self.battle, self.open_game.before_last
        assert battle
        attackers = [before.position.unit(id) for id in battle.attackers]
        return resolve(
            before,
            context,
            battle.target,
            attackers,
            battle.combat,
            battle.choices if choices is None else choices,
        )

    def draw(self, battle: Battle, onward: Node) -> tuple[Node, Marks]:
        moment = self.open_game.history[-1]
        decision = None if battle.finished else self._replay()[1]
        answer = battle.combat.ask(self.context).answer
        code, before = answer.result or "-", self.open_game.history[-2].state
        marks = Marks(rings={battle.target: "target"})
        if decision:
            marks.shades["choice"] = [option.hex for option in decision.options if option.hex]
        # The effects come last in the outcome, after the lines of the declaration and the ruling.
        declared = battle.but(parts=battle.parts[:2]).outcome(before, self.context).lines
        effects = [line for line in moment.outcome.lines if line not in declared]

        def tap(chosen: str) -> Action:
            return do(self.choose, chosen, moment.number)

        return [
            verdict(
                display.code(code),
                b[RESULTS[code].name],
                moment.outcome.headline.rpartition(":")[0],
                style=RESULTS[code].hurts,
            ),
            section(
                class_=["card", "result", RESULTS[code].hurts],
                data_key=f"step {moment.number}",
                data_reveal=True,
            )[
                decisions.decision_keys(decision, tap, piece_picture) if decision else None,
                cited(effects, "orders") or (None if decision else p["Nothing changes on the map."]),
                group(
                    "Onward",
                    None if decision else onward,
                    decisions.way_out_keys(battle.choices, decision, tap),
                ),
                fold("The rule", cited(answer.instructions)),
            ],
        ], marks
