"""The Turn view's list of the units that roll or flip in this step of the Preparation Phase."""

from collections.abc import Sequence

from htpy import Node, b, div, p, small, span

from assistant.core.dice import D6
from assistant.core.words import counted
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.pieces.command import status_of, supply_doubts
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.preparation import (
    RULES,
    Duty,
    Prepared,
    duties,
    reload_question,
    removal_question,
)
from assistant.games.tac_air.turn.sequence import activity
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, cited, dice_buttons, fold, group
from assistant.ui.games.tac_air.movement.drawing import draw_counter
from assistant.ui.games.tac_air.pieces.unit_controls import UnitControls
from assistant.ui.play.cell_asker import CellAsker
from assistant.ui.play.part import Page, Part
from assistant.ui.views.roster.roster_buttons import unit_picture


class PreparationCard(Part[State]):
    name = "preparation"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._controls, self._asker = page.part(UnitControls), page.part(CellAsker)

    @action
    def roll(self, id: int, face: int | None) -> None:
        self.open_game.record(Prepared.of({id: D6.or_rolled(face)}, self.state, self.context))

    @action
    def carry_out(self, ids: list[int]) -> None:
        """Carries out these units' duties as one action, with a roll for each that needs one."""
        rolls = {id: D6.or_rolled(None) for id in ids}
        self.open_game.record(Prepared.of(rolls, self.state, self.context))

    def render(self) -> Node:
        state, doing = self.state, activity(self.state.step)
        units = [each for each in state.position.units.values() if each.side == state.phasing]
        if doing not in RULES or not any(each.is_in_play for each in units):
            return None
        due = duties(state, self.context)
        needed, optional = ([each for each in due if each.is_optional == wanted] for wanted in (False, True))
        certain, rolled = [each for each in needed if each.change], [each for each in needed if each.can_roll]
        unread = next((each for each in needed if not (each.change or each.can_roll)), None)
        listed = {each.unit.id for each in due}
        unlisted = [
            each
            for each in units
            if each.is_in_play and each.id not in listed and (state.turn, doing) not in each.prepared
            if (doing == "removal" and each.disruption)
            or (doing == "reload" and (each.has_fired or each.is_depleted))
        ]
        return card(
            "Units that roll" if doing == "removal" else "Units that flip",
            self._last_results(),
            None if needed else p(".hint")["No unit has to roll or flip now."],
            self._for_all("Carry out for {}", certain, "primary wide"),
            self._for_all("Roll for {}", rolled if rolled[1:] else [], "wide"),
            self._asker.draw(unread.ruling.lookups) if unread else None,
            [self._row(each) for each in needed],
            fold(
                "Free to show the moving side",
                self._for_all("Flip {}", optional, "wide"),
                [self._row(each) for each in optional],
                aside=str(len(optional)),
                open=True,
            )
            if optional
            else None,
            fold(
                "Cannot recover as things stand",
                [self._stuck(each) for each in unlisted],
                aside=str(len(unlisted)),
            )
            if unlisted
            else None,
            aside=span(".rule")[RULES[doing]],
        )

    def _last_results(self) -> Node:
        """Draws what the last action did, if it was this step's, so that the players can mark it."""
        last = self.open_game.line[-1] if self.open_game.line else None
        if not (last and isinstance(last.event, Prepared)):
            return None
        said = {change.words(self.state.position) for change in last.event.changes}
        return cited(line for line in last.outcome.lines if line.text.partition(", after a roll")[0] in said)

    def _for_all(self, caption: str, due: Sequence[Duty], style: str) -> Node:
        tap = do(self.carry_out, [each.unit.id for each in due])
        return button(caption.format(counted(len(due), "unit")), tap, style=style) if due else None

    def _heading(self, unit: UnitInPlay) -> Node:
        facts = filter(None, [unit.hex or "on the roster", self._controls.summary(unit)])
        return div(".duty-heading")[
            unit_picture(unit, draw_counter), span[b[unit.counter.name], small[", ".join(facts)]]
        ]

    def _unseen(self, unit: UnitInPlay) -> Node:
        """Draws the facts of a removal roll that the map cannot tell, for the players to set."""
        status = status_of(unit, self.state, self.context)
        offered = {
            "beside_hq": ("Beside its HQ", not status.command_is_traced and unit.kind != "headquarters"),
            "in_enemy_zone": ("In an enemy zone", not unit.hex),
            "out_of_supply": ("Out of supply", not status.supply_is_traced),
        }
        toggles = [self._controls.toggle(unit, name, text) for name, (text, asks) in offered.items() if asks]
        return (
            group(f"About {unit}", toggles, style="halves")
            if toggles and self.context.options.advanced
            else None
        )

    def _stuck(self, unit: UnitInPlay) -> Node:
        """Draws a unit that can neither roll nor reload, with the reason."""
        state, context = self.state, self.context
        if activity(state.step) == "removal":
            why = removal_question(unit, state, context).ask(context).steps[-1:]
            return [self._heading(unit), self._unseen(unit), cited(why)]
        why = reload_question(unit, state, context).ask(context).steps[:1]
        return [self._heading(unit), cited([*why, *supply_doubts(unit, state, context)])]

    def _row(self, duty: Duty) -> Node:
        unit, name = duty.unit, duty.unit.counter.name
        words = duty.change.words(self.state.position) if duty.change else ""
        return div(".duty", data_key=f"duty {unit.id}")[
            self._heading(unit),
            self._unseen(unit) if activity(self.state.step) == "removal" else None,
            None if duty.is_optional else cited(duty.why),
            dice_buttons(f"Roll for {name}:", D6, lambda face: do(self.roll, unit.id, face))
            if duty.can_roll
            else None,
            button(words, do(self.carry_out, [unit.id]), style="wide") if duty.change else None,
        ]
