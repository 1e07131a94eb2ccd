"""A computer player's air units: support over a combat (14.1 to 14.4), arrival and return to base (14.8)."""

from collections.abc import Sequence

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.walk import Decision, Option
from assistant.core.words import listed
from assistant.games.red_tide.air.bases import open_bases
from assistant.games.red_tide.air.events import AircraftLost, AircraftMoved
from assistant.games.red_tide.air.missions import Flyer, Mission, Task, base_distances, closer_side
from assistant.games.red_tide.combat.attack import OF_EACH_KIND
from assistant.games.red_tide.map.counters import Aircraft, Unit
from assistant.games.red_tide.map.countries import is_neutral
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.opponent.maps import each_map, map_of
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, variant_of
from assistant.wargame.game import Event
from assistant.wargame.opponent.situation import Order, at_once
from assistant.wargame.pact_and_nato import SIDES, Side

Wing = tuple[Flyer, ...]


class Support:
    """The air units that each side could fly over one attack, from its bases on the attack's map."""

    def __init__(
        self, state: State, context: Context, target: Hex, side: Side, attackers: Sequence[Unit] = ()
    ) -> None:
        """`side` attacks. Its `attackers` are needed only to choose its own air units."""
        self._state, self._context = state, context
        self._defender = SIDES.enemy[side]
        defenders = state.position.land_units(target, self._defender)
        self._empty = Mission(side=side, board=variant_of(context.board).board, hex=target, over_combat=True)
        based = (
            each for each in state.position.aircraft.values() if defenders and each.hex in context.board.grid
        )
        ready = [each for each in based if self._may_fly(each)]
        ours, theirs = ([each for each in ready if each.side == whose] for whose in (side, self._defender))
        self.may_be_answered = bool(theirs)
        self.attacking = _wing(ours, attackers, fights=False)
        if self.attacking and _fixed_wing(theirs):
            escorted = _wing(ours, attackers, fights=True)
            self.attacking = escorted if escorted[1:] else self.attacking
        # The defender's best answer, by whether the attacker flies; and its choices, the fullest first.
        self.best_answer = {flies: _wing(theirs, defenders, flies) for flies in (True, False)}
        answers = (self.best_answer[bool(self.attacking)], self.best_answer[False], ())
        self.answers = list(dict.fromkeys(answers))

    def _may_fly(self, aircraft: Aircraft) -> bool:
        wing = (_flyer(aircraft, "support"),)
        mission = self._empty.but(**{"enemies" if aircraft.side == self._defender else "flyers": wing})
        try:
            mission.check(self._state, self._context)
        except BadInput:
            return False
        return True

    def in_words(self, wing: Wing) -> str:
        errands = {"fight": "to fight for the air", "support": "in support"}
        aircraft = self._state.position.aircraft
        return listed(f"the {aircraft[each.unit or 0]} {errands[each.task]}" for each in wing)

    def question(self) -> Decision:
        """Returns the defender's choice of an answer. An option's key is the answer's place in `answers`."""
        options = tuple(
            Option(str(at), f"Fly {self.in_words(wing)}" if wing else "Fly no air unit")
            for at, wing in enumerate(self.answers)
        )
        return Decision(
            self._defender, "14.3", f"{SIDES.titles[self._defender]} may answer in the air", options
        )

    def mission(self, answer: Wing) -> Mission:
        mission = self._empty.but(flyers=self.attacking, enemies=answer)
        return mission.but(closer_base=closer_side(base_distances(mission, self._state, self._context) or {}))


def _fixed_wing(aircraft: Sequence[Aircraft]) -> list[Aircraft]:
    return [each for each in aircraft if not each.counter.helicopter]


def _wing(ready: Sequence[Aircraft], land: Sequence[Unit], fights: bool) -> Wing:
    """Returns the best package (14.2). It supports only its own nations, as others cost columns (10.4)."""
    fighters = sorted(_fixed_wing(ready), key=lambda each: (-each.counter.modifier, each.counter.shift))[
        :fights
    ]
    nations = {unit.counter.nation for unit in land}
    able = sorted(
        (
            each
            for each in ready
            if each.counter.shift and each.counter.nation in nations and each not in fighters
        ),
        key=lambda each: -each.counter.shift,
    )
    planes = _fixed_wing(able)[: OF_EACH_KIND - len(fighters)]
    helicopters = [each for each in able if each.counter.helicopter][:OF_EACH_KIND]
    return (
        *(_flyer(each, "fight") for each in fighters),
        *(_flyer(each, "support") for each in (*planes, *helicopters)),
    )


def _flyer(aircraft: Aircraft, task: Task) -> Flyer:
    printed = aircraft.counter.model_dump(include={"nation", "helicopter", "shift", "modifier"})
    return Flyer(**printed, task=task, unit=aircraft.id)


def to_arrive(state: State, context: Context, side: Side, box: str | None) -> Order | None:
    """Returns the basing of the side's next air unit that is due, from this box or from beside the map."""
    for aircraft in state.position.aircraft.values():
        is_new = aircraft.box == box if box else aircraft.is_waiting and aircraft.is_reinforcement
        is_free = aircraft.is_due(state.turn) and not is_neutral(aircraft.counter.nation, state.violated)
        if aircraft.side == side and is_new and is_free and (bases := _bases(state, context, aircraft)):
            based = AircraftMoved(unit=aircraft.id, hex=bases[0])
            reason = "It is due, and that is the safest open base."
            return Order(f"Base the {aircraft} in {bases[0]}", reason, at_once(based.model_copy))
    return None


def to_return(state: State, context: Context) -> Order | None:
    """Returns the return of the next air unit that flew. Each side chooses the bases of its own (14.8)."""
    returning = (each for each in state.position.aircraft.values() if each.box == "returning")
    aircraft = min(returning, key=lambda each: each.side != state.phasing, default=None)
    if not aircraft:
        return None
    if not (bases := _bases(state, context, aircraft)):
        lost = AircraftLost(counter=aircraft.counter, unit=aircraft.id, rule="14.8")
        return Order(f"Eliminate the {aircraft}", "No base is open to it (14.8).", at_once(lambda: lost))
    is_ours, reason = aircraft.side == state.phasing, "Air units that flew come back in this step (14.8)."
    options = tuple(Option(hex, f"Base it in {hex}") for hex in bases)
    question = Decision(aircraft.side, "14.8", f"{SIDES.titles[aircraft.side]} chooses its base", options)

    def carry_out(choices: Sequence[str]) -> tuple[Event | None, Decision | None]:
        base = bases[0] if is_ours or not bases[1:] else next((hex for hex in choices if hex in bases), None)
        return (AircraftMoved(unit=aircraft.id, hex=base), None) if base else (None, question)

    return Order(f"Return the {aircraft} to {bases[0] if is_ours else 'a base'}", reason, carry_out)


def _bases(state: State, context: Context, aircraft: Aircraft) -> list[Hex]:
    """Returns the open bases on its own map, or else on the other: its last one, then the safest."""
    home = context.at(aircraft.last_base) if aircraft.last_base else map_of(context, aircraft)
    for here in (home, *each_map(context)):
        board = here.board
        if aircraft.counter.is_sixth_fleet and variant_of(board) is SOUTH:  # any sea hex will do (3.2)
            sea = (hex for hex in board.hexes if is_sea(board, hex) and hex not in state.clouds)
            return [next(sea)] if not aircraft.last_base else [aircraft.last_base]
        enemies = state.on(board).position.hexes_of(SIDES.enemy[aircraft.side])
        safety = {
            hex: min((board.grid.distance(hex, enemy) for enemy in enemies), default=0)
            for hex in open_bases(state, here, aircraft.counter)
        }
        if safety:
            return sorted(safety, key=lambda hex: (hex != aircraft.last_base, -safety[hex]))
    return []
