"""What happens to the units and markers on the map as play goes on, and what is due from them."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from assistant.core.hexes import Hex
from assistant.core.ruling import Step, Working
from assistant.core.words import counted, listed
from assistant.games.iron_tide.battles.declaration import still_to_attack
from assistant.games.iron_tide.counters import RESTED
from assistant.games.iron_tide.engineering.engineers import UNDISTURBED
from assistant.games.iron_tide.movement import commandos
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces.moves import due_to_enter, overstacked
from assistant.games.iron_tide.pieces.questions import engineers_at, is_deserted, nearest_enemy
from assistant.games.iron_tide.pieces.supply import Traced
from assistant.games.iron_tide.rolls import DEPOT_HEXES
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.state import Depot, State
from assistant.games.iron_tide.turn.reinforcements import FREED_WITHIN, RESTRICTED
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.game import Line, Outcome
from assistant.wargame.turn import StepReached


def with_depots_taken(state: State, hexes: Collection[Hex]) -> State:
    """The state with each Allied depot in these hexes captured, if a German unit stands on it (12.5)."""
    taken = {
        town: Depot("captured", state.turn)
        for town, depot in state.depots.items()
        if depot.fate == "allied"
        and (hex := DEPOT_HEXES.get(town)) in hexes
        and any(unit.holds_ground for unit in state.position.stack(hex, "german"))
    }
    return state.but(depots={**state.depots, **taken}) if taken else state


def _is_near(side: Side, hex: Hex | None, hexes: int, state: State, context: Context) -> bool:
    return (nearest_enemy(side, hex, state, context) or hexes + 1) <= hexes


def released(before: State, after: State, context: Context, between: Iterable[State] = ()) -> tuple[int, ...]:
    """The ids of the restricted units that a German unit frees at any point of a move or combat (17.12)."""
    found = (
        unit.id
        for state in (before, *between, after)
        for unit in state.position.units.values()
        if unit.counter.restricted in RESTRICTED and not unit.is_released
        if _is_near(unit.side, unit.hex, FREED_WITHIN, state, context)
    )
    return tuple(id for id in dict.fromkeys(found) if not after.position.unit(id).eliminated)


def ended_work(
    before: State, after: State, context: Context, between: Sequence[State] = ()
) -> tuple[str, ...]:
    """The sites that a move or a combat leaves with no engineer, or takes the enemy too near (13.1, 13.3)."""

    def is_ended(name: str) -> bool:
        site, hex = before.sites[name], name.split("/")[0]
        if not engineers_at(name, site.side, before):
            return is_deserted(name, before)  # any other such work is not mirrored on the map
        return not engineers_at(name, site.side, after) or any(
            _is_near(site.side, hex, UNDISTURBED[site.work] - 1, state, context)
            for state in (*between, after)
        )

    return tuple(filter(is_ended, before.sites))


def ground_lines(before: State, after: State) -> Iterator[Line]:
    """Yields a line of the log for each depot that was captured and each entrenchment that was lost."""
    for town, depot in after.depots.items():
        if depot != before.depots[town]:
            yield Line(rule="12.5", text=f"The depot at {town} is captured")
    for hex in sorted(before.entrenchments - after.entrenchments):
        yield Line(rule="13.4", text=f"The entrenchment in {hex} is empty, and so is destroyed")


class PhaseReached(StepReached):
    """A move to another phase, which also does the upkeep of any counters."""

    def outcome(self, state: State, context: Context) -> Outcome:
        outcome, after = super().outcome(state, context), self.fold(state)
        lines = [*outcome.lines, *ground_lines(state, after)]
        if len(after.position.units) < len(state.position.units):
            lines.append(Line(rule="16.4", text="The commandos are removed"))
        return outcome.but(lines=tuple(lines))

    def fold(self, state: State) -> State:
        after: State = super().fold(state)
        if not state.position.units or after.when <= state.when:
            return after
        if state.stage.phase in ("movement", "combat", "reserve") and (stacks := state.position.stacks):
            held = (hex for hex in state.entrenchments if any(u.holds_ground for u in stacks.get(hex, ())))
            after = after.but(depots=with_depots_taken(state, stacks).depots)
            if state.stage.phase != "combat" or (after.turn, after.step) != (state.turn, state.step + 1):
                after = after.but(entrenchments=frozenset(held))  # until then, a reserve may fill one (13.4)
        if (after.turn, after.stage.side) == (state.turn, state.stage.side):
            return after
        if (after.turn, after.stage.side == "allied") > (commandos.LEAVE, False):
            after = after.but(position=after.position.keeping(lambda unit: unit.holds_ground))
        fresh = RESTED if after.turn == state.turn else RESTED | {"was_attacked": False}
        marked = (unit for unit in after.position.units.values() if not fresh.items() <= vars(unit).items())
        return with_pieces(after, [unit.but(**fresh) for unit in marked])


def due_from_units(state: State, context: Context) -> tuple[Step, ...]:
    """What the units in the game add to the present phase's duties."""
    working, (side, phase) = Working(), state.stage
    if phase == "supply" and (unmarked := Traced.of(state, context).unmarked(state)):
        working.say("4.22", f"The map changes the supply of {counted(len(unmarked), 'unit')}")
    if phase == "movement" and state.turn > 1 and (units := due_to_enter(side, state, context)):
        working.say("14.0", f"Waiting to enter: {listed(units)}")
    if phase == "combat" and (owed := still_to_attack(state)):
        working.say("11.0", f"Still to be attacked: {listed(owed)}")
    if phase == "reserve":
        units = [each for each in state.position.units.values() if each.in_reserve and not each.has_moved]
        if units:
            working.say("6.0", f"In reserve, and yet to move: {listed(units)}")
    if phase in ("movement", "reserve") and (hexes := overstacked(side, state)):
        working.say("8.1", f"Overstacked, so move or eliminate units there: {listed(hexes)}")
    return tuple(working.steps)
