"""The controls for one unit's state, which the Counters tool and the roster share."""

from collections.abc import Sequence

from htpy import Node, p

from assistant.core.hexes import Hex
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.pieces import moves
from assistant.games.iron_tide.pieces.events import NOTES, Note, UnitChanged, UnitNoted
from assistant.games.iron_tide.pieces.move_events import Reserved, UnitExited, UnitWithheld
from assistant.games.iron_tide.pieces.questions import site_name
from assistant.games.iron_tide.pieces.rear_events import EngineerWorked, UnitReplaced, river_banks
from assistant.games.iron_tide.pieces.supply import Marker, SupplyMarked
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.turn.reinforcements import RESTRICTED
from assistant.games.iron_tide.units import SUPPLY, Supply
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.parts import button, cited, fold, group, switch, toggle
from assistant.ui.play.part import Part
from assistant.wargame.game import Line

_STEPS = {"full": "Full", "reduced": "Reduced", "cadre": "Cadre"}


def status(unit: UnitInPlay) -> str:
    """Says in a few words what is remembered about a unit."""
    counter = unit.counter
    is_waiting = not (unit.is_in_play or unit.eliminated or unit.is_gone)
    facts = [
        counter.division and f"division {counter.division}",
        is_waiting and counter.turn and f"due {date(counter.turn)}",
        unit.has_exited and "has left the map",
        unit.withheld and "withheld for good",
        unit.supply and SUPPLY[unit.supply].lower(),
        *(unit.is_in_play and getattr(unit, note) and words for note, (_, words) in NOTES.items()),
        unit.was_replaced and "has taken a replacement",
    ]
    return ", ".join(fact for fact in facts if isinstance(fact, str))


def overrulable(caption: str, tap: Action, objections: Sequence[Line]) -> Node:
    """Draws a button, after whatever the rules have against it."""
    return [cited(objections), button(f"{caption} anyway" if objections else caption, tap, style="wide")]


class UnitControls(Part[State]):
    name = "unit controls"

    @action
    def set_steps(self, id: int, steps: str) -> None:
        if steps == _steps_of(self.state.position.unit(id)):
            return
        if steps == "reduced":
            self.open_game.record(UnitNoted(unit=id, note="reduced", on=True))
        else:
            self.open_game.record(UnitChanged(unit=id, fate="degraded" if steps == "cadre" else "restored"))

    @action
    def set_supply(self, id: int, supply: Supply | None) -> None:
        if supply != self.state.position.unit(id).supply:
            self.open_game.record(SupplyMarked(markers=(Marker(unit=id, supply=supply),)))

    @action
    def set_note(self, id: int, note: Note, is_on: bool) -> None:
        is_reserve = is_on and note == "in_reserve"
        self.open_game.record(
            Reserved(units=(id,)) if is_reserve else UnitNoted(unit=id, note=note, on=is_on)
        )

    @action
    def replace(self, id: int, shows_zero: bool = False) -> None:
        self.open_game.record(UnitReplaced(unit=id, shows_zero=shows_zero))

    @action
    def work(self, id: int, beside: Hex | None) -> None:
        self.open_game.record(EngineerWorked(unit=id, beside=beside))

    @action
    def leave(self, id: int, by_exit_road: bool) -> None:
        unit = self.state.position.unit(id)
        self.open_game.record(UnitExited.of(unit, by_exit_road, self.state, self.context))

    @action
    def withhold(self, id: int, name: str) -> None:
        self.open_game.record(UnitWithheld(unit=id, name=name))

    def of(self, unit: UnitInPlay) -> Node:
        """Draws all that can be done with the unit, other than moving it."""
        id = unit.id
        if not unit.is_in_play:
            exit = moves.owed_for(unit, self.state)
            withhold = exit and button(
                f"Withhold it for {exit.name}", do(self.withhold, id, exit.name), style="wide"
            )
            return [withhold, self._replacement(unit)]
        is_german, is_held = unit.side == "german", unit.counter.restricted in RESTRICTED
        applies = {"reduced": False, "short_of_fuel": is_german, "is_released": is_held}
        notes = [
            toggle(
                words.capitalize(), do(self.set_note, id, note, not getattr(unit, note)), getattr(unit, note)
            )
            for note, (_, words) in NOTES.items()
            if applies.get(note, True)
        ]
        steps = switch("Steps", _STEPS, _steps_of(unit), lambda steps: do(self.set_steps, id, steps))
        return [
            steps if unit.counter.chit else None,
            switch("Supply marker", SUPPLY, unit.supply, lambda supply: do(self.set_supply, id, supply)),
            group("Markers", notes, style="thirds"),
            self._restriction(unit),
            self._engineering(unit),
            self._replacement(unit),
            self._exit(unit),
        ]

    def _restriction(self, unit: UnitInPlay) -> Node:
        """Says what a restricted unit may and may not do, for as long as it is held (17.1, 17.11)."""
        ruling = moves.restriction_of(unit, self.state, self.context)
        if not ruling or ruling.answer.may_cross:
            return None
        return p(".hint.restriction")[" ".join(f"{step.text} ({step.rule})." for step in ruling.steps)]

    def _replacement(self, unit: UnitInPlay) -> Node:
        if not (
            unit.counter.chit and (unit.eliminated or (unit.is_in_play and (unit.reduced or unit.degraded)))
        ):
            return None
        caption = "Return it to the roster" if unit.eliminated else "Give it a step"
        against = UnitReplaced(unit=unit.id).objections(self.state, self.context)
        tap = overrulable(caption, do(self.replace, unit.id), against)
        if unit.degraded and not unit.eliminated:
            words = f"Its new chit's reduced side is 0: restore it{' anyway' * bool(against)}"
            tap = [tap, button(words, do(self.replace, unit.id, True), style="wide")]
        return fold("Replacement", tap, aside="15.0", open=self.state.stage.phase == "replacement")

    def _engineering(self, unit: UnitInPlay) -> Node:
        if not (unit.hex and unit.counter.type == "engineer"):
            return None
        jobs = {None: "Entrench"} | {
            near: f"Bridge to {near}" for near in river_banks(unit.hex, self.context)
        }
        has_worked = unit.id in self.state.today.worked
        against = {
            beside: EngineerWorked(unit=unit.id, beside=beside).objections(self.state, self.context)
            for beside in jobs
        }
        buttons = (
            button(
                caption + " anyway" * bool(against[beside] and not has_worked),
                do(self.work, unit.id, beside),
                style="primary" if site_name(unit.hex, beside) in self.state.sites else "",
                disabled=has_worked,
            )
            for beside, caption in jobs.items()
        )
        why = dict.fromkeys(line for lines in against.values() for line in lines)
        done = p(".hint")["It has had its one action this turn (13.0)."]
        return [done if has_worked else cited(why), group("Engineering", buttons, style="thirds")]

    def _exit(self, unit: UnitInPlay) -> Node:
        if unit.side != "german" or (unit.hex and not moves.edge_of(unit.hex, self.context)):
            return None
        against = moves.against_exit(unit, self.state, self.context)
        ways = {True: "Leave by a Victory Point Exit", False: "Leave by another hex"}
        buttons = [button(words, do(self.leave, unit.id, way), style="wide") for way, words in ways.items()]
        overrule = p(".hint")["Either button overrules that."] if against else None
        return fold("Leave the map", cited(against), overrule, buttons, aside="5.3")


def _steps_of(unit: UnitInPlay) -> str:
    return "cadre" if unit.degraded else "reduced" if unit.reduced else "full"
