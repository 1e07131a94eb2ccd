"""An attack on the map, one decision at a time: losses, then retreats, then the advance."""

from collections.abc import Sequence
from typing import Literal

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.walk import BY_HAND, About, Decision, Option, Walk, decide, replay
from assistant.core.words import capital, counted, listed
from assistant.games.added.battles.declaration import Orders, combat_of, forces, warnings
from assistant.games.added.battles.events import Advanced, Battle, Engaged, Remarked, Retreated
from assistant.games.added.battles.retreats import may_enter, retreats, with_room
from assistant.games.added.combat.events import Attacked
from assistant.games.added.combat.results import effect_of, meaning
from assistant.games.added.counters import UnitChanged
from assistant.games.added.rules import Result
from assistant.games.added.state import AddedContext, AddedUnit, State
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.game import Line
from assistant.wargame.outcomes import told
from assistant.wargame.permits import forbidden
from assistant.wargame.procedures.compound import Trail

_APART = Option("apart", "Retreat them one at a time")


def fight(
    state: State, context: AddedContext, orders: Orders, roll: int, choices: Sequence[str] = ()
) -> tuple[Battle, Decision | None]:
    """Returns the attack as far as these choices take it, and the next decision if there is one.

    Each choice is the key of an option of the decision before it. Raises `BadInput`.
    """
    combat, rules = combat_of(orders, state, context, roll), state.rules
    if (code := combat.ask(context).answer.result) is None:
        raise forbidden(rules.combat.rule, f"an attack at worse than {rules.combat.lowest} is forbidden")
    attackers, defenders = forces(orders, state, context)
    trail = Trail(state)
    trail.add(Attacked(combat=combat, place=orders.hex))
    trail.add(Engaged(hex=orders.hex, units=tuple(unit.id for unit in (*attackers, *defenders))))
    aftermath = _Aftermath(trail, context, code)
    made, decision = replay(aftermath.walk(orders.hex, attackers, defenders), choices)
    if BY_HAND in made:
        aftermath.remark("The players carry out the rest by hand")
    overruled = (Step(each.rule, f"Overruled: {each.text}") for each in warnings(orders, state, context))
    battle = Battle(
        parts=tuple(trail.events),
        working=told(overruled),
        orders=orders,
        roll=roll,
        choices=tuple(made),
        finished=decision is None,
    )
    return battle, decision


class _Aftermath:
    def __init__(self, trail: Trail[State], context: AddedContext, code: str) -> None:
        self.trail, self.board, self.rules, self.code = trail, context.board, trail.state.rules, code
        self.rule = (meaning(self.rules, code) or Result()).rule or self.rules.combat.rule

    def walk(self, hex: Hex, attackers: list[AddedUnit], defenders: list[AddedUnit]) -> Walk[None]:
        if not (result := effect_of(self.rules, self.code)):
            self.remark(
                f"The rules file gives no losses or retreats for {self.code}, so no counter has changed. "
                "Carry it out with the Counters tool"
            )
            return
        yield from self._lose_steps(defenders, "all" if result.exchange else result.defender_loss)
        yield from self._lose_steps(attackers, result.attacker_loss)
        if result.exchange:
            yield from self._lose_strength(attackers, sum(unit.face.defense for unit in defenders))
        yield from self._retreat(defenders, result.defender_retreat)
        yield from self._retreat(attackers, result.attacker_retreat)
        if self.rules.combat.advance and not (
            result.attacker_retreat or self.trail.state.position.stack(hex)
        ):
            yield from self._advance(attackers, hex)

    def remark(self, text: str) -> None:
        self.trail.add(Remarked(line=Line(rule=self.rule, text=text)))

    def _left(self, units: Sequence[AddedUnit]) -> list[AddedUnit]:
        """Returns those of the units that are still on the map, as they are now."""
        now = self.trail.state.position.units
        return [now[unit.id] for unit in units if now[unit.id].hex]

    def _choose(
        self, side: str, does: str, options: Sequence[Option], about: About, hex: Hex | None = None
    ) -> Walk[Option]:
        return decide(
            Decision(side, self.rule, f"{capital(side)} {does}", tuple(options), about=about, hex=hex)
        )

    def _eliminate(self, units: Sequence[AddedUnit]) -> None:
        for unit in units:
            self.trail.add(UnitChanged(unit=unit.id, fate="eliminated"))

    def _lose_a_step(self, units: Sequence[AddedUnit], does: str) -> Walk[None]:
        options = [
            Option(f"lose {unit.id}", f"{'Flip' if unit.steps > 1 else 'Eliminate'} {unit}", unit, unit.hex)
            for unit in units
        ]
        unit = (yield from self._choose(units[0].side, does, options, "loss")).piece
        self.trail.add(UnitChanged(unit=unit.id, fate="degraded" if unit.steps > 1 else "eliminated"))

    def _lose_steps(self, units: Sequence[AddedUnit], loss: int | Literal["all"]) -> Walk[None]:
        if loss == "all" or loss >= sum(unit.steps for unit in units):
            self._eliminate(units)
            return
        for owed in range(loss, 0, -1):
            yield from self._lose_a_step(self._left(units), f"loses {counted(owed, 'step')}")

    def _lose_strength(self, units: Sequence[AddedUnit], owed: int) -> Walk[None]:
        """Takes steps until the units' printed attack strength has fallen by this much."""

        def strength() -> int:
            return sum(unit.face.attack for unit in self._left(units))

        if (kept := strength() - owed) < 0:
            self._eliminate(self._left(units))
            return
        while (short := strength() - kept) > 0:
            yield from self._lose_a_step(self._left(units), f"loses at least {short} more attack strength")

    def _retreat(self, units: Sequence[AddedUnit], length: int) -> Walk[None]:
        for hex in hexes_under(self._left(units)) if length else ():
            stack = [unit for unit in self._left(units) if unit.hex == hex]
            if not (stack[1:] and (yield from self._retreat_together(stack, length))):
                yield from self._retreat_apart(stack, length)

    def _retreat_together(self, stack: list[AddedUnit], length: int) -> Walk[bool]:
        """Offers the hexes that the whole stack may go to. Returns whether it went."""
        ends = [retreats(unit, length, self.trail.state, self.board) for unit in stack]
        shared = with_room(
            [hex for hex in ends[0] if all(hex in each for each in ends)], stack, self.trail.state
        )
        may_part = len({hex for each in ends for hex in each}) > 1
        return bool(shared) and (yield from self._go(stack, shared, length, [_APART] * may_part))

    def _retreat_apart(self, stack: list[AddedUnit], length: int) -> Walk[None]:
        """The unit with the fewest ways out goes first, so that another does not take its only hex."""
        ends = {unit.id: len(retreats(unit, length, self.trail.state, self.board)) for unit in stack}
        for unit in sorted(stack, key=lambda unit: ends[unit.id]):
            if hexes := retreats(unit, length, self.trail.state, self.board):
                yield from self._go([unit], hexes, length)
            else:
                self.remark(f"{unit} cannot retreat {counted(length, 'hex', 'hexes')}")
                self._eliminate([unit])

    def _go(
        self, units: list[AddedUnit], hexes: list[Hex], length: int, others: Sequence[Option] = ()
    ) -> Walk[bool]:
        options = [*(Option(f"retreat {hex}", f"To {hex}", hex=hex) for hex in hexes), *others]
        chosen = yield from self._choose(
            units[0].side, f"retreats {listed(units)}", options, "retreat", units[0].hex
        )
        if not (to := chosen.hex):
            return False
        if self.board.grid.distance(units[0].hex or to, to) > length:
            self.remark("The retreat goes on past the hexes that are full")
        self.trail.add(Retreated(units=tuple(unit.id for unit in units), to=to))
        return True

    def _advance(self, units: Sequence[AddedUnit], hex: Hex) -> Walk[None]:
        while able := [
            unit
            for unit in self._left(units)
            if unit.hex
            and unit.hex != hex
            and may_enter(unit, unit.hex, hex, self.rules, self.board)
            and with_room([hex], [unit], self.trail.state)
        ]:
            options = [Option(f"advance {unit.id}", f"Advance {unit}", unit, unit.hex) for unit in able]
            stay = Option("stay", "No more advance" if self.trail.state.position.stack(hex) else "No advance")
            chosen = yield from self._choose(
                able[0].side, f"may advance into {hex}", [*options, stay], "advance", hex
            )
            if not chosen.piece:
                return
            self.trail.add(Advanced(units=(chosen.piece.id,), to=hex))
