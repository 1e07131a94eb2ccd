"""The form for an attack on the map: its counters, its roll, and each choice that its result calls for."""

from collections.abc import Callable
from typing import Any, ClassVar, Self, cast

from htpy import Node, b, p, section

from assistant.boards.corrections import NOTHING
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import capital
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.combat_results import RESULTS, attack_table
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.compound import Battle
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.facts import across, is_sea
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, cited, fold, group, menu, toggle, verdict
from assistant.ui.games.red_tide.air.computers_answer import computers_support
from assistant.ui.games.red_tide.combat import combat_display as display
from assistant.ui.games.red_tide.combat.attack_form import SUPPORT, AttackForm, inputs_of
from assistant.ui.games.red_tide.counters import piece_picture
from assistant.ui.games.red_tide.map.flee_tool import exodus_call
from assistant.ui.games.red_tide.terrain_chips import crossing_choices, toggled
from assistant.ui.map.attacks.battle import MapBattle
from assistant.ui.map.attacks.procedure_form import Walked
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.ui.views.combat.display import code as result_code
from assistant.wargame.game import Context, Event
from assistant.wargame.pact_and_nato import SIDES


class BattleForm(AttackForm, MapBattle[State]):
    """Its inputs are the target `hex`, the ids of the attacking `units`, and what no counter can say.

    The roll copies the board's `terrain` and `crossings` into the inputs. A correction changes only the copy.
    """

    name, noun, title = MapBattle.name, MapBattle.noun, MapBattle.title
    kept: ClassVar = ()
    draft_lasts = MapBattle.draft_lasts
    _chosen_here = per_step[str | None](None)  # the place that this device's last choice led to

    def __init__(self, page: Page[State], inputs: Callable[[], Node]) -> None:
        """`inputs` draws the controls that declare the attack."""
        super().__init__(page)
        self._inputs = inputs

    @property
    def context(self) -> Context[Any]:
        return super().context.at(self["hex"])

    @property
    def candidates(self) -> list[Unit]:
        """The units that could attack the target."""
        return map_attacks.possible_attackers(self.state, self.context, self["hex"]) if self["hex"] else []

    def picked_by_a_tap(self, stack: list[Unit]) -> list[Unit]:
        fresh = map_attacks.yet_to_attack(self.state, stack)
        return stack if self.is_correcting or not fresh else fresh

    def aim(self, hex: Hex) -> None:
        """Starts a new draft against that hex, unless it is sea."""
        defenders = self.state.position.land_units(hex) or self.state.position.stack(hex)
        self.clear()
        if not is_sea(self.context.board, hex):
            self.update(side=SIDES.enemy[defenders[0].side] if defenders else "pact", hex=hex)

    def combat(self, attackers: list[Unit]) -> Combat:
        """Returns the attack that these units would make, with no roll. Raises `BadInput`."""
        more, crossings = self.support(), None
        if self.rolls:
            more, crossings = more | {"terrain": self["terrain"]}, self["crossings"]
        return map_attacks.combat_at(self.state, self.context, self["hex"], attackers, more, crossings)

    def walk(self, choices: tuple[str, ...]) -> Walked:
        attackers = self.attackers
        combat = Combat.parse(self.combat(attackers).as_json() | {"roll": self["roll"]})
        return resolve(self.state, self.context, self["hex"], attackers, combat, choices)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Battle):
            return None
        inputs = {name: each for name, each in inputs_of(event.combat).items() if name in ("side", *SUPPORT)}
        rolls = {"roll": event.combat.roll, "choices": event.choices}
        place = {"hex": event.target, "units": event.attackers}
        return inputs | place | self._ground_of(event.combat, event.target), rolls

    def _ground_of(self, combat: Combat, target: Hex) -> dict[str, object]:
        """Returns the inputs that hold an attack's terrain, and what each attacking hex is across."""
        hexes = self.open_game.context.at(target).board.grid.neighbours(target)
        crossings = {hexes[unit["from"]]: unit["across"] for unit in combat.as_json()["attackers"]}
        return {"terrain": combat.terrain, "crossings": crossings}

    @action
    def set_crossing(self, hex: Hex, crossing: str) -> None:
        """Corrects what the logged attackers in that hex were across."""
        if self.is_correcting:
            self.update(crossings={**self["crossings"], hex: None if crossing == NOTHING else crossing})

    def reopen(self, number: int) -> bool:
        """Opens a logged attack again and brings its map into view. Returns whether it could."""
        if is_open := super().reopen(number):
            self.open_game.look_at(self.context.board.id)
        return is_open

    @property
    def was_chosen_here(self) -> bool:
        """Whether the closed card is the latest action, and this device made its latest choice."""
        return self.is_rolled and self.is_latest and self._chosen_here == self.place

    def amend(self, corrects: bool, **rolls: object) -> None:
        super().amend(corrects, **rolls)
        self._chosen_here = self.place

    @action
    def roll(self, face: int | None) -> None:
        """Resolves the attack with this roll, or with None makes the roll. A lone leader needs none."""
        if self.is_rolled:
            self.set_going()
        elif attackers := self.attackers:
            combat = self.combat(attackers)
            self.update(**self._ground_of(combat, self["hex"]))
            dice = attack_table(self.context, combat.side).dice
            self.set_going(roll=dice.or_rolled(face) if combat.defenders else None)

    @action
    def change_roll(self, place: str, face: int | None) -> None:
        """Corrects the attack's roll. The choices that followed the old roll go with it."""
        if place == self.place and face not in (None, self.shown["roll"]):
            self.amend(True, roll=face, choices=())

    def draw(self, shown: Self) -> Node:
        cancel = None if self.is_correcting else button("Cancel", do(self.clear))
        try:
            if shown.rolls:
                return [self.result(self.onward()), self._inputs() if self.is_correcting else None]
            return self._odds(cancel) if self.attackers else self._inputs()
        except BadInput as error:
            return [refusal(error, cancel), way_to_chart(error), self._inputs()]

    def logged_terrain(self, hexes: list[Hex]) -> Node:
        """Draws the controls that correct the terrain of a logged attack, which came from these hexes."""
        target, terrain = self["hex"], self.items("terrain")
        crossings = {hex: across(self.context.board, hex, target) for hex in hexes} | self["crossings"]
        chips = (
            toggle(capital(each), do(self.set, "terrain", toggled(terrain, each)), each in terrain)
            for each in (*self.variant.terrain, "city")
        )
        choices = crossing_choices(self.variant)
        menus = (
            menu(f"From {hex}", choices, crossings[hex] or NOTHING, choose(self.set_crossing, hex))
            for hex in hexes
        )
        return [
            group(f"Terrain of {target}", chips, style="row wraps"),
            group("Hexsides", menus, style="controls"),
            p(".hint")["This corrects only this attack. To correct the map itself, use the Board tool."],
        ]

    def _odds(self, cancel: Node) -> Node:
        combat = self.combat(attackers := self.attackers)
        ruling = combat.ask(self.context)
        dice = display.roll_buttons(
            attack_table(self.context, combat.side), ruling.answer, lambda face: do(self.roll, face), None
        )
        return [
            display.odds_verdict(ruling.answer, None, cancel),
            cited(map_attacks.attack_warnings(self.state, self.context, self["hex"], attackers), "warnings"),
            self._inputs(),
            (self._air_first(combat, dice) or card("Tap the roll", dice))
            if combat.defenders
            else button("Resolve it", do(self.roll, None), style="primary"),
            card(
                "Odds",
                display.ladder(ruling),
                display.working(ruling),
                display.chances_in_brief(ruling.answer.chances),
            ),
        ]

    def _air_first(self, combat: Combat, dice: Node) -> Node:
        """Draws the air units that the computer flies in defence, if any, with the roll folded away."""
        support = None if combat.defender_air else computers_support(self, combat.side, self["hex"])
        if not (support and (wing := support.best_answer[bool(combat.attacker_air)])):
            return None
        return card(
            "The computer answers in the air",
            p[f"It flies {support.in_words(wing)} (14.3). The odds do not count this yet."],
            p(".hint")["Add your own air units next. In an air fight, you make its choices for it."],
            button("Fly the air units first", do(self.fight_for_the_air), style="primary"),
            fold("Refuse, and roll without them", dice),
        )

    def result(self, onward: Node, shows_dice: bool = True) -> Node:
        """Draws the rolled attack's result, its effects so far, and the decision that it waits for."""
        shown, place = self.shown, self.place
        procedure, decision = shown.progress()
        battle, outcome = cast(Battle, procedure), shown.outcome(procedure)
        combat, answer = battle.combat, battle.combat.ask(shown.context).answer
        code = answer.result or "-"
        # The effects come last in the outcome, after the lines of the declaration and the ruling.
        declared = battle.but(parts=battle.parts[:2]).outcome(shown.state, shown.context).lines
        effects = [line for line in outcome.lines if line not in declared]
        dice = display.roll_buttons(
            attack_table(shown.context, combat.side),
            answer,
            lambda face: do(self.change_roll, place, face),
            combat.roll,
            "Attack roll" if battle.choices or (decision and decision.dice) else "Roll",
        )
        may_change = not self._lock if self.is_correcting else self.is_latest and not self.has_players_choices
        has_dice = combat.roll is not None and may_change
        result = RESULTS[code]
        return [
            verdict(
                result_code(code), b[result.name], outcome.headline.rpartition(":")[0], style=result.hurts
            ),
            section(class_=["card", "result", result.hurts], data_key=f"step {place}", data_reveal=True)[
                self.next_decision(decision, piece_picture),
                cited(effects, "orders") or (None if decision else p["Nothing changes on the map."]),
                None if decision else exodus_call(self),
                self.ways_back(decision, shows_dice),
                onward,
                fold("The rule", cited(answer.instructions)),
            ],
            card("The attack's roll", dice) if has_dice and shows_dice else None,
        ]
