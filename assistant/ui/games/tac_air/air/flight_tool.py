"""The map's Flight tool: who can fire in each hex of a tapped path, and the combats that may follow."""

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import counted, listed
from assistant.games.tac_air.air.flight_path import MOST_HEXES, Danger, dangers, extended
from assistant.games.tac_air.battles.unit_facts import draws_fire
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, group, switch, verdict
from assistant.ui.games.tac_air.combat.combat_views import AirView
from assistant.ui.games.tac_air.tabs import AIR_DEFENCE_PAGE, FLIGHT_TOOL, SUPPORT_PAGE
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import PieceTool, prompt
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.pact_and_nato import SIDES, Side


class FlightTool(PieceTool[State]):
    name, title = "flight tool", FLIGHT_TOOL.title
    _path = per_step[list[Hex]]([])
    _side = per_step[Side](lambda tool: tool.seat.side or tool.state.phasing or tool.state.first_in("air"))
    _helicopter_id = per_step[int | None](None)

    @property
    def side(self) -> Side:
        return self._side

    @property
    def is_in_use(self) -> bool:
        return bool(self._path)

    @property
    def _helicopter(self) -> UnitInPlay | None:
        return self.state.position.units.get(self._helicopter_id or 0)

    def _dangers(self) -> list[Danger]:
        entered = self._path[1:] if self._helicopter else self._path
        return dangers(entered, self._side, self._helicopter, self.state, self.context, self.seat.side)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        """Carries the path on to the hex. Outside the Air Phase, a first tap on a helicopter picks it."""
        if self._path[-1:] == [hex]:
            self._path = self._path[:-1]
            return
        path = extended(self._path, hex, self.context.board.grid)
        if len(path) > MOST_HEXES:
            raise BadInput("", f"the limit is {MOST_HEXES} hexes in a path")
        if not self._path:
            flying = (unit for unit in self.state.position.stack(hex) if draws_fire(unit))
            unit = None if self.state.step == "air" else next(flying, None)
            self._helicopter_id, self._side = (unit.id, unit.side) if unit else (None, self._side)
        self._path = path

    @action
    def fly_for(self, side: Side) -> None:
        self._side, self._helicopter_id = side, None

    @action
    def clear(self) -> None:
        self._path, self._helicopter_id = [], None

    @action
    def fire(self, hex: Hex, own: bool) -> None:
        """Opens the air defence form with the units that can fire in that hex."""
        danger = next((each for each in self._dangers() if each.hex == hex), None)
        if not (danger and (units := danger.friends if own else danger.enemies)):
            raise BadInput("", f"no unit can fire in {hex} now")
        form = self.page.part(AirView).air_defence
        forces = {"attackers": units[: form.lists["attackers"].most]}
        forces["helicopters"] = (self._helicopter,) if self._helicopter else ()
        form.begin(forces, place=hex, overhead=all(unit.hex == hex for unit in units))
        self.show(AIR_DEFENCE_PAGE)

    @action
    def strike(self, id: int) -> None:
        """Opens the air support form with that unit as its target."""
        unit = self.state.position.unit(id)
        self.page.part(AirView).support.begin({"defenders": [unit]}, place=unit.hex)
        self.show(SUPPORT_PAGE)

    def draw(self) -> tuple[Node, Marks]:
        sides = switch("Flying", SIDES.labels, self._side, lambda side: do(self.fly_for, side), sides=True)
        if not self._path:
            how = "For a helicopter, begin on its counter. Tap the last hex again to take it back."
            return [prompt("Tap where the flight begins, and each turn", how), sides], Marks()
        found = self._dangers()
        exposed = [each for each in found if each.enemies or each.friends]
        marks = Marks(
            {"choice": [each.hex for each in exposed]},
            {each.hex: str(len(each.enemies + each.friends)) for each in exposed},
            dict.fromkeys(
                hexes_under(unit for each in exposed for unit in each.enemies + each.friends), "target"
            ),
            self._path,
        )
        marks.rings[self._path[-1]] = "picked"
        who = self._helicopter.counter.name if self._helicopter else f"{SIDES.labels[self._side]} aircraft"
        headline = b[f"of {counted(len(found), 'hex', 'hexes')} under fire"]
        rows = [row for each in found if (row := self._row(each))]
        return [
            verdict(len(exposed), headline, who, aside=button("Clear", do(self.clear))),
            sides,
            card("Hex by hex", rows, p(".hint")[self._limits()], aside=span(".rule")["7.2.1"]),
        ], marks

    def _row(self, danger: Danger) -> Node:
        hex, said, buttons = danger.hex, [], []
        for own, units in enumerate((danger.enemies, danger.friends)):
            if units:
                names = listed(unit.counter.name for unit in units)
                said.append(f"Weapons Free: your own {names} must fire" if own else f"{names} can fire")
                text = "Own fire" if own else "Fire"
                buttons.append(button(text, do(self.fire, hex, bool(own)), name=f"{text} in {hex}"))
        for unit in [] if self._helicopter else self.state.position.stack(hex, SIDES.enemy[self._side]):
            said.append(f"{unit.counter.name} is here")
            buttons.append(button("Strike", do(self.strike, unit.id), name=f"Strike {unit.counter.name}"))
        return div(".option")[span[b[hex], small[". ".join(said)]], group(hex, buttons)] if said else None

    def _limits(self) -> str:
        """Says what the path takes no account of."""
        options = self.context.options
        unseen = ["units that are not on the map", *["jamming"] * options.electronic_combat]
        if options.friend_or_foe and not self._helicopter:
            unseen += ["the firing side's own aircraft", "a sealed airspace plan, except at its side's seat"]
        return f"This takes no account of {listed(unseen, 'or')}."
