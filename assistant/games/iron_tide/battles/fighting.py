"""An attack on the map, one decision at a time: the support, the chits and the roll (11.7)."""

from collections.abc import Sequence

from assistant.core.dice import D6
from assistant.core.ruling import Note
from assistant.core.walk import Decision, Option, Walk, faces, replay
from assistant.core.words import listed, shifted
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.battles.aftermath import Aftermath, choice
from assistant.games.iron_tide.battles.declaration import Front, combat_units, may_join
from assistant.games.iron_tide.battles.events import Battle, Committed, Orders
from assistant.games.iron_tide.combat.codes import NO_EFFECT, read_result
from assistant.games.iron_tide.combat.events import AirFlown, Fought, check_air
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.movement.terrain import GROUNDS
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import air_arrives
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.outcomes import told
from assistant.wargame.permits import forbidden
from assistant.wargame.procedures.compound import Trail

STRENGTHS = range(1, 100)


def fight(
    state: State, context: Context, orders: Orders, choices: Sequence[str] = ()
) -> tuple[Battle, Decision | None]:
    """Returns the attack as far as these choices take it, and the next decision if there is one.

    It never reads a hidden chit: each strength is a choice, so every seat replays the same attack.
    """
    walker = _Fight(state, context, orders)
    made, decision = replay(walker.walk(), choices)
    warnings = walker.front.warnings(walker.attackers)
    battle = Battle(
        parts=tuple(walker.trail.events),
        working=told(Note(each.rule, f"Overruled. {each.text}") for each in warnings),
        side=walker.front.side,
        orders=orders,
        choices=tuple(made),
        finished=decision is None,
    )
    return battle, decision


def kept_answer(state: State, decision: Decision) -> str | None:
    """Returns the option that a kept chit gives, if the decision asks about one that this state holds."""
    first = decision.options[0] if decision.options else None
    if not (first and first.key.startswith(("strength", "reduced"))):
        return None
    if first.key.startswith("strength"):
        strength = state.chit_strength(first.piece)
        return f"strength {strength}" if strength else None
    back = state.chit_under(first.piece).reduced
    return None if back is None else "reduced side" if back else "reduced to zero"


class _Fight:
    def __init__(self, state: State, context: Context, orders: Orders) -> None:
        self.context, self.orders, self.trail = context, orders, Trail(state)
        self.front = front = Front(state, context, tuple(dict.fromkeys(orders.targets)))
        self.side, self.enemy = front.side, SIDES.enemy[front.side]
        self.attackers = front.attackers(orders.units)
        self.guns = [
            unit.id for unit in front.artillery(self.side, self.attackers) if unit.id in orders.artillery
        ]
        if {*self.guns} != {*orders.artillery}:
            raise forbidden("11.5", "that artillery cannot support this attack")
        if orders.air:
            check_air(state, self.side, context)

    def walk(self) -> Walk[None]:
        front, terrain = self.front, []
        for hex in front.targets:
            if not (ground := front.ground(hex)):
                options = [Option(key, title) for key, title in GROUNDS.items()]
                terrain.append(
                    (yield from choice(self.side, "11.23", f"reads the terrain of {hex}", options)).key
                )
            else:
                terrain.append(ground)
        their_guns = yield from self._defending_artillery()
        owed = front.owed(self.attackers)
        self.trail.add(
            Committed(
                artillery=(*self.guns, *their_guns),
                defenders=tuple(unit.id for unit in front.defenders),
                owed=tuple(unit.id for unit in owed),
            )
        )
        arrived = yield from self._air()
        defenders = yield from self._defenders()
        strengths = {}
        for unit in (*self.attackers, *defenders):
            if unit.strength is None:
                strengths[unit.id] = yield from self._strength(unit)
        declared = {
            "terrain": [*dict.fromkeys(terrain)],
            "attacker_artillery": len(self.guns),
            "defender_artillery": len(their_guns),
            "attacker_air_arrived": self.side in arrived,
            "defender_air_arrived": self.enemy in arrived,
            "other_shift": self.orders.other_shift,
        }
        combat = yield from self._roll(
            Combat.parse(front.fields(self.attackers, defenders, strengths) | declared)
        )
        ids = tuple(unit.id for unit in (*self.attackers, *defenders))
        self.trail.add(Fought(combat=combat, place=listed(front.targets), units=ids))
        while not (code := combat.ask(self.context).answer.result):
            yield Decision(self.side, "11.77", "Read the result on your card", ())
        aftermath = Aftermath(self.trail, front, self.attackers, self._idle_regiments())
        yield from aftermath.walk(read_result(code))

    def _idle_regiments(self) -> list[UnitInPlay]:
        """Returns the regiments that 8.3 kept out of the attack, which share its result."""
        hexes = hexes_under(unit for unit in self.attackers if unit.size == "regiment")
        stacked = combat_units(self.front.state, hexes)
        return [unit for unit in stacked if unit.size == "regiment" and unit not in self.attackers]

    def _defending_artillery(self) -> Walk[list[int]]:
        able = self.front.artillery(self.enemy, self.front.defenders)
        firing: list[int] = []
        while len(firing) < printed.MOST_DEFENDING_ARTILLERY(self.context):
            options = [
                Option(f"fire {unit.id}", str(unit), unit, unit.hex) for unit in able if unit.id not in firing
            ]
            chosen = yield from choice(
                self.enemy, "11.5", "may commit artillery", [*options, Option("hold fire", "No artillery")]
            )
            if not chosen.piece:
                break
            firing.append(chosen.piece.id)
        return firing

    def _air(self) -> Walk[list[Side]]:
        """Asks for the defender's air point, rolls for each, and returns the sides whose air arrives."""
        flying, arrived = [self.side] if self.orders.air else [], []
        if self.trail.state.air_left(self.enemy, self.context) != 0:
            options = [Option("air", "Commit an air point"), Option("no air", "No air")]
            if (yield from choice(self.enemy, "11.6", "may commit air", options)).key == "air":
                flying.append(self.enemy)
        fates = faces(D6, lambda face: "arrives" if air_arrives(face, self.context) else "misses")
        for side in flying:
            rolled = yield Decision(side, "11.6", f"The {SIDES.labels[side]} player rolls for air", fates, D6)
            self.trail.add(AirFlown(side=side, roll=int(rolled.key)))
            arrived += [side] * air_arrives(int(rolled.key), self.context)
        return arrived

    def _defenders(self) -> Walk[list[UnitInPlay]]:
        """Has the defender choose, in any hex whose units cannot all fight (8.3, 11.1)."""
        fighting = []
        for hex in self.front.targets:
            stack = [unit for unit in self.front.able_defenders if unit.hex == hex]
            picked: list[UnitInPlay] = []
            while able := [unit for unit in stack if unit not in picked and may_join(picked, unit)]:
                regiments = [unit for unit in able if unit.size == "regiment"]
                has_room = not regiments and may_join([*picked, *able[1:]], able[0])
                options = [Option(f"defend {unit.id}", str(unit), unit) for unit in regiments or able]
                prompt = f"chooses a unit to defend {hex}"
                picked.append(
                    (yield from choice(self.enemy, "11.1", prompt, options[: 1 if has_room else None])).piece
                )
            fighting += picked
        return fighting

    def _strength(self, unit: UnitInPlay) -> Walk[int]:
        prompt = f"reads the combat factor of {unit}"
        if unit.size == "regiment" and (box := unit.counter.chit):
            draw = f"two {box.colour} chits and keeps the stronger" if box.elite else f"a {box.colour} chit"
            prompt = f"reveals the chit under {unit}, or if it has none, draws {draw}"
            prompt = f"reveals the reduced chit under {unit}" if unit.reduced else prompt
        options = [Option(f"strength {each}", str(each), unit) for each in STRENGTHS]
        rule = "11.72" if unit.side == self.side else "11.73"
        return int((yield from choice(unit.side, rule, prompt, options)).text)

    def _roll(self, combat: Combat) -> Walk[Combat]:
        answer, dice = combat.ask(self.context).answer, printed.throw(self.context, self.side).dice
        if answer.result:
            return combat
        odds = f"{answer.odds} ({answer.attack} to {answer.defense}, {shifted(answer.shift)})"
        prompt = f"The {SIDES.labels[self.side]} player rolls at {odds}"
        gives = {face: "none" if code == NO_EFFECT else code for face, code in answer.results.items()}
        rolled = yield Decision(
            self.side, "11.77", prompt, faces(dice, lambda face: gives.get(face, "")), dice
        )
        return combat.but(roll=int(rolled.key))
