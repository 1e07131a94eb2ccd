"""A combat's form that also takes the saved game's own units, from the roster or the map."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from htpy import Node

from assistant.core.errors import BadInput
from assistant.games.tac_air.battles.declaring import Forces, may_be_in, unit_fields
from assistant.games.tac_air.battles.events import Pieces
from assistant.games.tac_air.counters import UnitInPlay
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.unit_list import ListedUnit, UnitList
from assistant.ui.games.tac_air.combat.forces import ForceCard, ForcesForm
from assistant.ui.games.tac_air.movement.drawing import draw_counter
from assistant.ui.views.roster.roster_buttons import roster_buttons
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.pact_and_nato import SIDES, Side

# A listed unit's id in the game, and its facts as the game last gave them.
PIECE, FILLED = "piece", "filled"
_LISTED = 10**9  # added to a unit's id in the game, this gives an id in its list that no tapped unit has


class OwnUnitsForm(ForcesForm):
    """In a draft such a unit follows the game, apart from any fact that the players have changed."""

    @property
    def follows_the_game(self) -> bool:
        """Whether the inputs are a draft. Those of a rolled combat stay as they were."""
        raise NotImplementedError

    @property
    def values(self) -> Inputs:
        values = super().values
        if not (self.follows_the_game and self._forces_in(values)):
            return values
        forces = self._forces_in(values)
        lists = {field: values[field] for field in forces}
        fresh = unit_fields(self.asked, forces, self.state, self.context)
        for field, units in forces.items():
            facts = dict(zip((unit.id for unit in units), fresh[field], strict=True))
            lists[field] = UnitList.following_roster(lists[field], PIECE, partial(_refreshed, facts))
        held, place = hexes_under(forces.get("defenders", ())), values.get("place")
        if held and place in self.context.board.grid and place not in held:
            values = {**values, "place": held[0]}  # the hex was that of a defender that has moved or left
        return {**values, **lists}

    def _forces_in(self, values: Inputs) -> dict[str, list[UnitInPlay]]:
        units = self.state.position.units
        ids = {
            field: [unit[PIECE] for unit in values.get(field) or () if unit.get(PIECE)]
            for field in self.lists
        }
        return {
            field: [units[id] for id in each if id in units and units[id].is_in_play]
            for field, each in ids.items()
            if each
        }

    @property
    def forces(self) -> Forces:
        """The game's own units in each list that has any."""
        return self._forces_in(self.values)

    @property
    def pieces(self) -> Pieces:
        """For each list in play that has any of the game's units, the id or None of each of its units."""
        values = self.values
        ids = {
            field: tuple(unit.get(PIECE) for unit in values.get(field) or ())
            for field in self.in_play(self.asked, self.lists)
        }
        return {field: each for field, each in ids.items() if any(each)}

    def _side_in(self, tray: ForceCard) -> Side | None:
        """Returns the side of a card's units, once either card has one of the game's."""
        own = [kind.field for kind in tray.kinds]
        for field, units in self.forces.items():
            for unit in units:
                return unit.side if field in own else SIDES.enemy[unit.side]
        return None

    @property
    def attacking_side(self) -> Side:
        return self._side_in(self._trays[0]) or super().attacking_side

    def begin(self, forces: Mapping[str, Sequence[UnitInPlay]], **inputs: Any) -> None:
        """Begins a new draft with these units."""
        if not self.follows_the_game:
            raise BadInput("", "first save or cancel the correction")
        self.update()  # refuses while the last combat has dice to roll
        self.clear()
        lists = {field: [_listed(unit.id, {}) for unit in units] for field, units in forces.items()}
        self.update(**lists, **inputs)

    @action
    def take(self, field: str, id: int) -> None:
        """Adds one of the game's units to a list, or takes it out if it is there."""
        units, most = self.lists[field].units, self.lists[field].most
        if any(unit.get(PIECE) == id for unit in units):
            self.set(field, [unit for unit in units if unit.get(PIECE) != id])
            return
        if len(units) >= most > 1:
            raise BadInput("", f"the limit is {most} units here")
        unit = self.state.position.unit(id)
        (facts,) = unit_fields(self.asked, {field: [unit]}, self.state, self.context)[field]
        others = {
            name: [each for each in self.items(name) if each.get(PIECE) != id]
            for name, ids in self.pieces.items()
            if id in ids
        }
        self.update(**others, **{field: [*units[: most - 1], _listed(id, facts)]})

    def own_units(self, tray: ForceCard, field: str) -> Node:
        side = self._side_in(tray)
        roster = [
            unit
            for unit in self.state.position.roster
            if side in (None, unit.side) and may_be_in(self.asked, field, unit, self.options)
        ]
        picked = [unit.id for unit in self.forces.get(field, ())]
        title = self.lists[field].title
        return roster_buttons(title, roster, lambda id: do(self.take, field, id), picked, draw_counter)


def _listed(id: int, facts: Inputs) -> ListedUnit:
    return ListedUnit({**facts, PIECE: id, FILLED: facts}, _LISTED + id)


def _refreshed(in_play: Mapping[int, Inputs], unit: Inputs) -> Inputs | None:
    """Returns the unit with the game's present facts, apart from those that the players have changed."""
    if (facts := in_play.get(unit[PIECE])) is None:
        return None
    filled = unit.get(FILLED, unit)
    changed = {name: each for name, each in unit.items() if name not in filled or filled[name] != each}
    return {**facts, **changed, PIECE: unit[PIECE], FILLED: facts}
