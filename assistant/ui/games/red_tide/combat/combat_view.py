"""The Combat view: declare the attack, read the column, tap the roll, read what to do."""

from typing import Any, Self

from htpy import Node, b, div, h3, section, span

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide.air.events import AircraftLost
from assistant.games.red_tide.combat.combat_results import RESULTS, attack_table
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.combat.question import Combat, CombatAnswer
from assistant.games.red_tide.map.facts import certainty, defensive_terrain, terrain_is_confirmed
from assistant.games.red_tide.map.terrain import features, terrain_name
from assistant.games.red_tide.movement.warnings import out_of_step
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, cited, columns, verdict
from assistant.ui.framework.tabs import COMBAT
from assistant.ui.games.red_tide.combat import combat_display as display
from assistant.ui.games.red_tide.combat.attack_form import AttackForm, inputs_of
from assistant.ui.games.red_tide.counters import side_choices
from assistant.ui.games.red_tide.part import RedTideView
from assistant.ui.games.red_tide.roster.in_combat import RosterForceList, RosterLosses
from assistant.ui.games.red_tide.tabs import CIVILIANS
from assistant.ui.play.attack_roll import AttackRoll, Terrain
from assistant.ui.play.part import Page
from assistant.ui.views.combat.display import code
from assistant.ui.views.roster.roster_list import ROSTER_ID
from assistant.wargame.game import Context, Event
from assistant.wargame.pact_and_nato import SIDES, Side


class CombatView(RedTideView):
    tab = COMBAT

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.attack = CombatForm(page)

    def arrive(self) -> None:
        self.attack.collect_support()

    @action
    def attack_hex(self, hex: Hex) -> None:
        """Begins an attack with that hex's terrain from the board."""
        self.attack.cancel()
        self.attack.clear()
        self.attack.update(hex=hex, place=hex)
        self.show(self.tab)

    def render(self) -> Node:
        return self.attack.render()


class CombatForm(AttackForm, AttackRoll[State]):
    """An attack and its dice: the roll, and after it the hits of fierce combat or each side's SAM roll."""

    name = "attack"
    force_kind = RosterForceList
    attack: RosterForceList
    defense: RosterForceList

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._losses = RosterLosses(page)

    @property
    def context(self) -> Context[Any]:
        """A rolled attack stays on its own map, whichever is in view."""
        return super().context.on(self["board"]) if self.rolls and self["board"] else super().context

    @property
    def terrain_hex(self) -> str | None:
        """A rolled attack keeps the terrain that it had, though the board is corrected later."""
        return None if self.rolls else super().terrain_hex

    def _sam_rolls(self) -> dict[Side, int]:
        return {side: roll for side in SIDES if (roll := self[f"{side}_sam"]) is not None}

    def question(self) -> Combat | None:
        """Returns the attack with only those dice that its result calls for."""
        if not (self["attackers"] and (self["defenders"] or self["defender_leaders"])):
            return None
        combat, sam = self.build(Combat, fierce_roll=None), self._sam_rolls()
        if self["fierce_roll"] is None and not sam:
            return combat
        result = combat.ask(self.context).answer.result
        return self.build(
            Combat,
            fierce_roll=self["fierce_roll"] if result == "FC" else None,
            sam_rolls=sam if result == "[S]" and len(sam) == 2 else None,
        )

    @property
    def has_dice_to_roll(self) -> bool:
        """Whether Fierce Combat lacks its hits, or air units over the combat lack a SAM roll."""
        combat = self.question()
        result = combat.ask(self.context).answer.result if combat else None
        if result == "[S]" and (self["attacker_air"] or self["defender_air"]):
            return len(self._sam_rolls()) < len(SIDES)
        return result == "FC" and self["fierce_roll"] is None

    def event(self) -> Event:
        if not (combat := self.question()):
            raise BadInput("roll", "first tap the strengths of both sides")
        sam = self._sam_rolls()
        ids = [unit.get(ROSTER_ID) for unit in (*self.items("attackers"), *self.items("defenders"))]
        given = {
            "board": self.variant.board,
            "combat": combat,
            "first_sam_roll": sam if len(sam) == 1 else {},
            "roster": ids if any(ids) else (),
        }
        return Attacked.parse(given | self.remarks)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Attacked):
            return None
        combat = event.combat
        sam = {f"{side}_sam": roll for side, roll in dict(combat.sam_rolls or event.first_sam_roll).items()}
        rolls = {"roll": combat.roll, "fierce_roll": combat.fierce_roll, **sam}
        inputs = inputs_of(combat)
        for unit, id in zip((*inputs["attackers"], *inputs["defenders"]), event.roster, strict=False):
            unit.update({ROSTER_ID: id} if id else {})
        return inputs | {"board": event.board} | event.remarks, rolls

    @action
    def same_again(self) -> None:
        super().same_again()
        for force in (self.attack, self.defense):
            force.follow_roster()

    @action
    def roll(self, face: int | None) -> None:
        """Enters the roll, or with None makes it. An attack on a lone leader is logged with no roll."""
        shown = self.shown
        if not shown.rolls:
            self.update(board=self.variant.board, terrain=self.facts()["terrain"])
        if shown["defenders"]:
            self.enter(roll=attack_table(shown.context, shown["side"]).dice.or_rolled(face))
        else:
            self.enter(is_resolved=True)

    @action
    def roll_hits(self, face: int | None) -> None:
        if self.shown.rolls:
            self.enter(fierce_roll=D6.or_rolled(face))

    @action
    def roll_sam(self, side: Side, face: int | None) -> None:
        if self.shown.rolls:
            self.enter(**{f"{side}_sam": DICE[side].or_rolled(face)})

    @action
    def lose_aircraft(self, id: int) -> None:
        counter = self.state.position.air_unit(id).counter
        self.open_game.record(AircraftLost(counter=counter, unit=id, rule="10.7"))

    def draw(self, shown: Self) -> Node:
        question, side, roll = shown.question(), shown["side"], shown["roll"]
        ruling = question.ask(shown.context) if question else None
        answer = ruling.answer if ruling else None
        table = display.table_card(
            attack_table(shown.context, side), side, answer.column if answer else None, roll
        )
        odds = card("Odds", display.ladder(ruling), display.working(ruling))
        untimely = out_of_step(shown.state, shown.context, side, "combat") if answer else None
        return [
            self._verdict(answer, roll),
            columns(
                self.forces(self.earlier),
                [
                    self._result(shown, answer),
                    cited([untimely], "warnings") if untimely else None,
                    self.conditions(self.earlier, self.place_and_note()),
                    odds,
                ],
                [display.chances_card(answer) if answer else None, table],
            ),
            self._dice(shown, answer),
        ]

    def terrain_at(self, hex: Hex) -> Terrain:
        board = self.context.board
        terrain, sure = defensive_terrain(board, hex), certainty(terrain_is_confirmed(board, hex))
        return Terrain(f"{terrain_name(terrain)} ({sure})", {"terrain": features(terrain), "hex": None})

    def _verdict(self, answer: CombatAnswer | None, roll: int | None) -> Node:
        clear = self.clear_button("Clear the attack")
        if answer is None:
            wanted = b[f"Tap each {'defending' if self['attackers'] else 'attacking'} unit's strength"]
            who = f"{side_choices('attacks')[self['side']]}."
            return verdict("?:?", wanted, who, style="waiting", aside=clear)
        return display.odds_verdict(answer, roll, clear)

    def _dice(self, shown: Self, answer: CombatAnswer | None) -> Node:
        rolls = attack_table(shown.context, shown["side"])
        if not (answer and answer.column):
            return self.idle_dice(rolls.dice)
        dice = display.roll_buttons(rolls, answer, lambda face: do(self.roll, face), shown["roll"])
        return self.dice_bar(f"Tap the roll of {rolls.dice.name}", self.form("roll", None, dice))

    def _result(self, shown: Self, answer: CombatAnswer | None) -> Node:
        if not (answer and answer.result):
            return None
        result = RESULTS[answer.result]
        hits = self.dice(D6, lambda face: do(self.roll_hits, face), name="fierce_roll", caption="Hits")
        exodus = button("Place the exodus", CIVILIANS.link) if self.flight.exodus == "due" else None
        return section(
            class_=["card", "result", result.hurts], data_key=f"result {shown['roll']}", data_reveal=True
        )[
            div(".headline")[span(".code")[code(answer.result)], b[result.name]],
            cited(answer.instructions, "orders"),
            hits if answer.result == "FC" else None,
            self._sam(shown, answer) if answer.result == "[S]" else None,
            self._losses.under(shown, answer.result) if self.is_rolled else None,
            self.onward(exodus)
            if shown.rolls
            else button("Resolve it", do(self.roll, None), style="primary"),
        ]

    def _sam(self, shown: Self, answer: CombatAnswer) -> Node:
        aircraft = self.open_game.state.position.aircraft
        flying = {
            shown["side"]: shown.items("attacker_air"),
            SIDES.enemy[shown["side"]]: shown.items("defender_air"),
        }

        def controls(side: Side) -> Node:
            name = f"{SIDES.titles[side]}'s SAM roll"
            tracked = [aircraft[unit["unit"]] for unit in flying[side] if unit.get("unit") in aircraft]
            owes = (
                self.is_rolled and side in answer.sam_losses and not any(each.eliminated for each in tracked)
            )
            return [
                h3[name],
                self.dice(
                    DICE[side], lambda face: do(self.roll_sam, side, face), name=f"{side}_sam", caption=name
                ),
                [
                    button(f"Lose {each}", do(self.lose_aircraft, each.id), style="danger")
                    for each in tracked
                    if owes
                ],
            ]

        return [controls(side) for side in flying] if any(flying.values()) else None
