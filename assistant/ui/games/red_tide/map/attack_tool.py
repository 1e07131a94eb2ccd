"""The Attack tool: tap the defender, then the attackers, and roll."""

from collections.abc import Callable
from itertools import takewhile

from htpy import Node

from assistant.core.hexes import Hex
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.compound import Battle
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.facts import HexLookup, is_sea
from assistant.games.red_tide.sides import DICE, ENEMY, Side
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, cited, group
from assistant.ui.games.red_tide.combat import combat_display as display
from assistant.ui.games.red_tide.combat.attack_form import AttackForm
from assistant.ui.games.red_tide.map.battle_card import BattleCard
from assistant.ui.games.red_tide.map.spec import MAP_SPEC
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.terrain_chips import TerrainChips
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import PieceTool, prompt
from assistant.ui.play.part import Page


class _Support(AttackForm):
    """The part of the combat form that no counter on the map fills in."""

    name = "map support"
    draft_lasts = "board"  # as long as the declaration, which outlasts a step that another device takes


class AttackTool(PieceTool[State], RedTidePart):
    name = "attack tool"
    title = "Attack"
    _declared = per_board[Hex | None](None)  # the hex that was tapped as the defender
    _declared_after = per_board(0)  # the number of the last event before that tap
    _ids = per_board[set[int]](set())  # the attacking units

    def __init__(
        self,
        page: Page[State],
        chips: TerrainChips,
        calculate: Callable[[Hex], Action],
        study: Callable[[Combat], None],
    ) -> None:
        """`calculate` opens the Combat view on a hex's terrain, and `study` takes an attack to the lab."""
        super().__init__(page, MAP_SPEC)
        self._chips, self._calculate, self._study = chips, calculate, study
        self._support = _Support(page)
        self.result = BattleCard(page)

    @property
    def _target(self) -> Hex | None:
        """The hex under attack, until the attack is rolled. Undoing the roll brings it back."""
        since = takewhile(
            lambda moment: moment.number > self._declared_after, reversed(self.open_game.history)
        )
        is_rolled = any(
            isinstance(each.event, Battle) and each.event.target == self._declared for each in since
        )
        return None if is_rolled else self._declared

    def _aim(self, hex: Hex | None) -> None:
        self._declared, self._declared_after, self._ids = hex, self.open_game.history[-1].number, set()

    @property
    def _battle(self) -> Battle | None:
        """The attack to show. Another device's does not displace this one's unless it needed a choice."""
        battle = self.result.battle
        return None if battle and self.is_in_use and battle.finished and not battle.choices else battle

    @property
    def is_in_use(self) -> bool:
        return self._target is not None

    @property
    def _candidates(self) -> list[Unit]:
        return map_attacks.possible_attackers(self.state, self.context, self._target) if self._target else []

    @property
    def _attackers(self) -> list[Unit]:
        return [unit for unit in self._candidates if unit.id in self._ids]

    @property
    def side(self) -> Side | None:
        return self._candidates[0].side if self._candidates else None

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self.result.is_busy:
            self.result.tap(hex)
            return
        self.result.dismiss()
        if here := [unit for unit in self._candidates if unit.hex == hex]:
            fresh = [unit for unit in here if unit.attacked_on_turn != self.state.turn] or here
            ids = {unit.id for unit in here}
            self._ids = self._ids - ids if self._ids & ids else self._ids | {unit.id for unit in fresh}
        else:
            self._aim(None if hex == self._target or is_sea(self.context.board, hex) else hex)
            defenders = self.state.position.land_units(hex) or self.state.position.stack(hex)
            self._support.draft = {
                "side": ENEMY[defenders[0].side] if defenders else "pact",
                "hex": self._target,
            }

    def declare(self, hex: Hex) -> AttackForm:
        """Makes the hex the target, and returns the form that takes the attack's air support."""
        self.result.dismiss()
        if hex != self._target:
            self._aim(None)
            self.tap(hex, None)
        return self._support

    @action
    def pick_unit(self, id: int, attacks: bool) -> None:
        self._ids = self._ids | {id} if attacks else self._ids - {id}

    @action
    def next_attack(self) -> None:
        """Closes the result or cancels the declaration. One declared behind another device's result stays."""
        if not (self._battle and self.is_in_use):
            self._aim(None)
        self.result.dismiss()

    @action
    def roll(self, face: int | None) -> None:
        """Resolves the attack with this roll. With None, the dice are rolled for the players."""
        if self._target and self._attackers and not self._battle:
            combat = self._combat(self._target)
            if combat.defenders:
                combat = Combat.parse(combat.as_json() | {"roll": DICE[combat.side].or_rolled(face)})
            self.open_game.record(resolve(self.state, self.context, self._target, self._attackers, combat)[0])
            self.notices.message = None

    @action
    def pick_best(self) -> None:
        able = [unit for unit in self._candidates if unit.attacked_on_turn != self.state.turn]
        if self._target and able:
            everyone = map_attacks.combat_at(
                self.state, self.context, self._target, able, self._support.support()
            )
            self._ids = {
                unit.id for unit in map_attacks.best_attackers(self.state, self.context, everyone, able)
            }

    @action
    def to_the_lab(self) -> None:
        if self._target and self._attackers:
            self._study(self._combat(self._target))

    def _combat(self, target: Hex) -> Combat:
        return map_attacks.combat_at(
            self.state, self.context, target, self._attackers, self._support.support()
        )

    def draw(self) -> tuple[Node, Marks]:
        if battle := self._battle:
            onward = "Back to your attack" if self.is_in_use else "Next attack"
            return self.result.draw(battle, button(onward, do(self.next_attack), style="primary"))
        target = self._target
        if target is None:
            return prompt(
                "Tap the defender", "Then tap the attackers. A hex with no counter fills the calculator."
            ), Marks()
        marks = Marks(rings={target: "target"})
        candidates, attackers = self._candidates, self._attackers
        if not candidates:
            title = HexLookup(hex=target).ask(self.context).headline
            calculate = button("Attack it in the calculator", self._calculate(target), style="primary")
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
            self.counter_buttons(
                "Attackers", candidates, lambda id: do(self.pick_unit, id, id not in self._ids), self._ids
            ),
            group(
                "Planning",
                button("Pick the best attack", do(self.pick_best)),
                button("To the lab", do(self.to_the_lab), disabled=not attackers),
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
        ruling = combat.ask(self.context)
        dice = display.roll_buttons(
            self.variant, combat.side, ruling.answer, lambda face: do(self.roll, face), None
        )
        return [
            display.odds_verdict(ruling.answer, None, button("Cancel", do(self.next_attack))),
            cited(map_attacks.attack_warnings(self.state, self.context, target, attackers), "warnings"),
            picking,
            ground,
            card("Tap the roll", dice)
            if combat.defenders
            else button("Resolve it", do(self.roll, None), style="primary"),
            card(
                "Odds",
                display.ladder(ruling),
                display.working(ruling),
                display.chances_in_brief(ruling.answer),
            ),
        ], marks
