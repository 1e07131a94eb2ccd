"""The Attack tool: tap the defender, then the attackers, roll, and carry out the result."""

from collections.abc import Callable
from typing import cast

from htpy import Node, b, p, section

from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.games.red_tide import map_attacks
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.combat_results import RESULTS
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.events.compound import Battle
from assistant.games.red_tide.map_facts import HexLookup, is_sea
from assistant.games.red_tide.resolution import resolve
from assistant.games.red_tide.sides import DICE, ENEMY, Side
from assistant.games.red_tide.state import State
from assistant.ui import decisions
from assistant.ui.maps.marks import Marks
from assistant.ui.maps.tool import prompt
from assistant.ui.parts import card, cited, fold, group, key, verdict
from assistant.ui.red_tide import combat_display as display
from assistant.ui.red_tide.attack_editor import AttackEditor
from assistant.ui.red_tide.counters import piece_picture
from assistant.ui.red_tide.map.tool import Tool, counter_keys
from assistant.ui.red_tide.terrain_chips import TerrainChips
from assistant.ui.view import Action, Page, action, do


class _Support(AttackEditor):
    """The part of the combat form that no counter on the map fills in."""

    name = "map support"


class AttackTool(Tool):
    name = "attack tool"
    title = "Attack"

    def __init__(
        self,
        page: Page[State],
        chips: TerrainChips,
        calculate: Callable[[Hex], Action],
        study: Callable[[Combat], None],
    ) -> None:
        """`calculate` opens the Combat view on a hex's terrain, and `study` takes an attack to the lab."""
        super().__init__(page)
        self._chips, self._calculate, self._study = chips, calculate, study
        self._support = _Support(page, lambda form: None, chips)
        self._target: Hex | None = None
        self._ids: set[int] = set()
        self._dismissed: int | None = None  # the finished attack that the players have read
        self._rolled_after: int | None = None  # the event before the roll

    def leave_game(self) -> None:
        self.next_attack()
        self._dismissed = None

    def catch_up(self) -> None:
        """The declaration outlives its roll only so that Undo can bring it back."""
        if self._rolled_after not in (None, self.sitting.history[-1].number) and not self.battle:
            self.next_attack()

    @property
    def battle(self) -> Battle | None:
        """The attack that was rolled last, if nothing has happened since."""
        last = self.sitting.history[-1]
        is_here = isinstance(last.event, Battle) and last.event.target in self.table.board.grid
        return cast(Battle, last.event) if is_here and last.number != self._dismissed else None

    @property
    def is_busy(self) -> bool:
        return bool(self.battle and not self.battle.finished)

    @property
    def _candidates(self) -> list[Unit]:
        return map_attacks.possible_attackers(self.state, self.table, self._target) if self._target else []

    @property
    def _attackers(self) -> list[Unit]:
        return [unit for unit in self._candidates if unit.id in self._ids]

    @property
    def side(self) -> Side | None:
        return self._candidates[0].side if self._candidates else None

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self.is_busy:
            decision = self._replay()[1]
            keys = [option.key for option in decision.options if option.hex == hex] if decision else []
            if len(keys) == 1:
                self.choose(keys[0], self.sitting.history[-1].number)
            return
        if self.battle:
            self.next_attack()
        if here := [unit for unit in self._candidates if unit.hex == hex]:
            fresh = [unit for unit in here if unit.attacked_on_turn != self.state.turn] or here
            ids = {unit.id for unit in here}
            self._ids = self._ids - ids if self._ids & ids else self._ids | {unit.id for unit in fresh}
        else:
            self._target, self._ids = (
                None if hex == self._target or is_sea(self.table.board, hex) else hex,
                set(),
            )
            defenders = self.state.position.land_units(hex) or self.state.position.stack(hex)
            self._support.clear(ENEMY[defenders[0].side] if defenders else "pact")
            self._support.entered.hex = self._target

    def declare(self, hex: Hex) -> AttackEditor:
        """Returns the form that takes the attack's air support."""
        if hex != self._target or self.battle:
            self.next_attack()
            self.tap(hex, None)
        return self._support

    @action
    def toggle_unit(self, id: int) -> None:
        self._ids ^= {id}

    @action
    def next_attack(self) -> None:
        self._dismissed = (
            self.sitting.history[-1].number if self.battle and not self.is_busy else self._dismissed
        )
        self._target, self._ids, self._rolled_after = None, set(), None

    @action
    def roll(self, face: int | None) -> None:
        """None rolls for the players."""
        if self._target and self._attackers and not self.battle:
            combat = self._combat(self._target)
            if combat.defenders:
                combat = Combat.parse(combat.as_json() | {"roll": DICE[combat.side].or_rolled(face)})
            self._rolled_after = self.sitting.history[-1].number
            self.sitting.record(resolve(self.state, self.table, self._target, self._attackers, combat)[0])
            self.sitting.message = None

    @action
    def choose(self, chosen: str, shown: int) -> None:
        """`shown` is the event that was on the screen."""
        if (battle := self.battle) and shown == self.sitting.history[-1].number:
            choices = decisions.after_choice(battle.choices, chosen, self._replay()[1])
            self.sitting.record(self._replay(choices)[0], instead_of=shown)
            self.sitting.message = None

    @action
    def pick_best(self) -> None:
        able = [unit for unit in self._candidates if unit.attacked_on_turn != self.state.turn]
        if self._target and able:
            everyone = map_attacks.combat_at(
                self.state, self.table, self._target, able, self._support.entered.support()
            )
            self._ids = {
                unit.id for unit in map_attacks.best_attackers(self.state, self.table, everyone, able)
            }

    @action
    def to_the_lab(self) -> None:
        if self._target and self._attackers:
            self._study(self._combat(self._target))

    def _combat(self, target: Hex) -> Combat:
        return map_attacks.combat_at(
            self.state, self.table, target, self._attackers, self._support.entered.support()
        )

    def _replay(self, choices: tuple[str, ...] | None = None) -> tuple[Battle, Decision | None]:
        battle, (before, table) = self.battle, self.sitting.before_last
        assert battle
        attackers = [before.position.unit(id) for id in battle.attackers]
        return resolve(
            before,
            table,
            battle.target,
            attackers,
            battle.combat,
            battle.choices if choices is None else choices,
        )

    def draw(self) -> tuple[Node, Marks]:
        if battle := self.battle:
            return self.carrying_out(battle, "Next attack")
        target = self._target
        if target is None:
            return prompt(
                "Tap the defender", "Then tap the attackers. A hex with no counter fills the calculator."
            ), Marks()
        marks = Marks(rings={target: "target"})
        candidates, attackers = self._candidates, self._attackers
        if not candidates:
            title = HexLookup(hex=target).ask(self.table).headline
            calculate = key("Attack it in the calculator", self._calculate(target), style="primary")
            return [
                prompt(title, "No enemy counter stands beside a defender here."),
                calculate,
                card("Terrain", self._chips.for_hex(target)),
            ], marks

        hexes = list(dict.fromkeys(unit.hex for unit in attackers if unit.hex))
        marks.shades["choice"] = [unit.hex for unit in candidates if unit.hex and unit.hex not in hexes]
        marks.rings |= dict.fromkeys(hexes, "picked")
        picking = card(
            "Attackers",
            counter_keys("Attackers", candidates, lambda id: do(self.toggle_unit, id), self._ids),
            group(
                "Planning",
                key("Pick the best attack", do(self.pick_best)),
                key("To the lab", do(self.to_the_lab), disabled=not attackers),
            ),
        )
        ground = card(f"Terrain of {target}", self._chips.for_hex(target, hexes), self._support.extras())
        if not attackers:
            return [
                prompt("Tap the attackers", "On the map a stack at a time, or here one by one."),
                picking,
                ground,
            ], marks

        combat = self._combat(target)
        ruling = combat.ask(self.table)
        dice = display.roll_keys(
            self.variant, combat.side, ruling.answer, lambda face: do(self.roll, face), None
        )
        return [
            display.odds_verdict(ruling.answer, None, key("Cancel", do(self.next_attack))),
            cited(map_attacks.attack_warnings(self.state, self.table, target, attackers), "warnings"),
            picking,
            ground,
            card("Tap the roll", dice)
            if combat.defenders
            else key("Resolve it", do(self.roll, None), style="primary"),
            card(
                "Odds",
                display.ladder(ruling),
                display.working(ruling),
                display.chances_in_brief(ruling.answer),
            ),
        ], marks

    def carrying_out(self, battle: Battle, onward: str) -> tuple[Node, Marks]:
        moment = self.sitting.history[-1]
        decision = None if battle.finished else self._replay()[1]
        answer = battle.combat.ask(self.table).answer
        code, before = answer.result or "-", self.sitting.history[-2].state
        marks = Marks(rings={battle.target: "target"})
        if decision:
            marks.shades["choice"] = [option.hex for option in decision.options if option.hex]
        # The effects come last in the outcome, after the lines of the declaration and the ruling.
        declared = battle.but(parts=battle.parts[:2]).outcome(before, self.table).lines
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
                    None if decision else key(onward, do(self.next_attack), style="primary"),
                    decisions.way_out_keys(battle.choices, decision, tap),
                ),
                fold("The rule", cited(answer.instructions)),
            ],
        ], marks
