"""The Attack tool: tap the defender, then the attackers, and declare the attack."""

from contextlib import suppress

from htpy import Node, b, p, span

from assistant.core.errors import BadInput
from assistant.core.ruling import Note, Working
from assistant.core.words import capital, listed, percent, shifted
from assistant.games.iron_tide.battles.declaration import Front, first_to_fight, still_to_attack
from assistant.games.iron_tide.combat.outlook import Outlook
from assistant.games.iron_tide.combat.shifts import net_shift
from assistant.games.iron_tide.movement.terrain import GROUNDS
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import button, card, chance_rows, cited, fold, group, toggle, verdict
from assistant.ui.games.iron_tide.battles.battle_form import BattleForm
from assistant.ui.games.iron_tide.battles.unit_chits import UnitChits
from assistant.ui.map.attacks.battle import BattleTool
from assistant.ui.map.drawing.counters import counter_image
from assistant.ui.map.marks import Marks
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tool import prompt
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.wargame.counters.pieces import hexes_under


class AttackTool(BattleTool[State]):
    battle: BattleForm

    def __init__(self, page: Page[State], spec: MapSpec) -> None:
        super().__init__(page, spec)
        self.battle = BattleForm(page, self._inputs, self._picture)
        self._chits = page.part(UnitChits)

    @property
    def is_offered(self) -> bool:
        return bool(self.state.position.stacks) or self.battle.is_rolled or self.battle.is_correcting

    def _picture(self, unit: object) -> Node:
        return span(".piece")[counter_image(self.spec.counter(unit))] if unit and self.spec.counter else None

    def draw(self) -> tuple[Node, Marks]:
        panel, marks = super().draw()
        if owed := [hex for hex in still_to_attack(self.state) if hex not in marks.rings]:
            marks.shades["threat"] = owed
        duty = cited([Note("11.0", f"Still to be attacked: {listed(owed)}")], "warnings") if owed else None
        return [panel, duty, self._chits.render()], marks

    def _inputs(self) -> Node:
        battle = self.battle
        if not battle["hex"]:
            return prompt("Tap the defender", "Then tap the attackers.")
        if not ((front := battle.front) and front.candidates):
            return prompt("Tap the defender", f"No unit in {battle['hex']} has an enemy beside it.")
        attackers = self.counter_buttons(
            "Attackers", front.candidates, lambda id: do(battle.toggle_attacker, id), battle.items("units")
        )
        if not battle.attackers:
            hint = "Tap whole stacks on the map, or single counters here."
            return [prompt("Tap the attackers", hint), card("Attackers", attackers)]
        try:
            headline, odds = self._outlook(front)
        except BadInput as error:
            return [refusal(error, battle.clear_button()), way_to_chart(error), card("Attackers", attackers)]
        warnings = front.warnings(battle.attackers)
        owed = hexes_under(front.owed(battle.attackers))
        duty = (
            [Note("11.0", f"{listed(owed)} must be attacked too, now or later in this phase")] if owed else []
        )
        return [
            headline,
            cited([*warnings, *duty], "warnings"),
            card("Attackers", attackers, self._other_targets(front)),
            self._support(front),
            button(
                "Attack anyway" if warnings else "Declare the attack",
                do(battle.declare),
                style="primary wide",
            ),
            odds,
        ]

    def _other_targets(self, front: Front) -> Node:
        """Draws a button for each other enemy hex that every attacker touches (11.1)."""
        battle, grid = self.battle, self.context.board.grid
        near = ({*grid.neighbours(hex).values()} for hex in hexes_under(battle.attackers))
        hexes = {*front.state.position.enemy_hexes(front.side)}.intersection(*near) - {battle["hex"]}
        also = battle.items("also")
        buttons = [
            toggle(f"Attack {hex} too", do(battle.set_member, "also", hex, hex not in also), hex in also)
            for hex in sorted(hexes)
        ]
        return group("Other targets", buttons, style="row wraps") if buttons else None

    def _support(self, front: Front) -> Node:
        battle, firing = self.battle, self.battle.items("artillery")
        guns = self.counter_buttons(
            "Artillery",
            battle.guns,
            lambda id: do(battle.set_member, "artillery", id, id not in firing),
            firing,
        )
        has_air = front.state.air_left(front.side, front.context) != 0
        return card(
            "Support",
            guns if battle.guns else p(".hint")["No artillery on the map can support this attack (11.5)."],
            battle.flag("air", "Commit an air point") if has_air or battle["air"] else None,
            fold(
                "Your own shift",
                p(".hint")["Add what the map cannot know, such as the support of a unit on the roster."],
                battle.count("other_shift", "Other shift", range(-9, 10)),
            ),
        )

    def _outlook(self, front: Front) -> tuple[Node, Node]:
        """Draws the odds as far as this screen may know them, before the defender commits anything."""
        battle, state, context = self.battle, front.state, front.context
        orders = battle.orders
        attackers, defenders = front.attackers(orders.units), first_to_fight(front.able_defenders)
        hidden = [unit for unit in (*attackers, *defenders) if unit.strength is None]
        strengths = {
            unit.id: strength
            for unit in hidden
            if unit.side == self._chits.showing and (strength := state.chit_strength(unit))
        }
        support = {"attacker_artillery": len(orders.artillery), "attacker_air": orders.air}
        more = support | {"other_shift": orders.other_shift, "drawn": state.drawn}
        outlook, shifts = Outlook.parse(front.fields(attackers, defenders, strengths) | more), Working()
        shift = shifted(net_shift(outlook, context, shifts))
        figure, likely, chances = "?", "", None
        if not any(unit.reduced or unit.degraded for unit in hidden if unit.id not in strengths):
            with suppress(BadInput):  # the cups have not been entered, or too many chits are hidden
                answer = outlook.ask(context).answer
                figure = max(answer.odds, key=answer.odds.__getitem__)
                likely = f"{percent(answer.odds[figure])} likely. " if len(answer.odds) > 1 else ""
                guess = p(".hint")["Each hidden chit is taken to be a fresh draw from its cup."]
                chances = [chance_rows(answer.odds), guess if len(strengths) < len(hidden) else None]
        named = listed(GROUNDS[each].lower() for each in outlook.terrain)
        ground = [f"terrain: {named}" if outlook.terrain else "no terrain entered"]
        ground += ["town or city"] * outlook.town
        ground += ["across a river"] * outlook.across_river + ["fortified"] * outlook.is_fortified
        title = b[f"{SIDES.labels[front.side]} attack on {listed(front.targets)}, {shift}"]
        return (
            verdict(
                figure,
                title,
                likely + capital(", ".join(ground)),
                style=front.side,
                aside=battle.clear_button(),
            ),
            card("Before the defender's support", cited(shifts.steps), chances)
            if shifts.steps or chances
            else None,
        )
