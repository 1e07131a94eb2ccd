"""Flying a mission (14.3 to 14.8), one roll or choice at a time."""

from collections.abc import Sequence
from fractions import Fraction
from typing import cast

from assistant.boards.corrections import HexsideCorrection
from assistant.core.ruling import marked
from assistant.core.walk import BY_HAND, Decision, Option, Walk, replay
from assistant.core.words import capital, counted, listed, signed
from assistant.games.red_tide.air import superiority
from assistant.games.red_tide.air.events import AirbaseDestroyed, AircraftLost, AircraftMoved
from assistant.games.red_tide.air.missions import Flyer, Mission, in_rounds
from assistant.games.red_tide.air.strikes import TARGET_NAMES, Strike, Target, strike_result
from assistant.games.red_tide.compound import Sortie
from assistant.games.red_tide.decisions import choice, roll
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import BoardChanged
from assistant.games.red_tide.movement.warnings import overruled
from assistant.games.red_tide.nuclear.effects import detonate
from assistant.games.red_tide.nuclear.events import ThresholdReached
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.state import State
from assistant.wargame.outcomes import told
from assistant.wargame.pact_and_nato import SIDES, Side


def fly(
    state: State, context: Context, mission: Mission, choices: Sequence[str] = ()
) -> tuple[Sortie, Decision | None]:
    """Returns the mission as far as these choices take it, and the next decision if there is one."""
    mission.check(state, context)
    flight = _Flight(state, context.on(mission.board), mission)
    made, decision = replay(flight.walk(), choices)
    support = [
        tuple(each.as_support for each in wing if each.task == "support") for wing in flight.wings.values()
    ]
    sortie = Sortie(
        parts=tuple(flight.effects.events),
        headline=flight.headline(decision is None, BY_HAND in made),
        working=told(overruled(mission.warnings(state, context))),
        mission=mission,
        choices=tuple(made),
        finished=decision is None,
        attacker_air=support[0],
        defender_air=support[1],
    )
    return sortie, decision


class _Flight:
    def __init__(self, state: State, context: Context, mission: Mission) -> None:
        self.effects, self._context, self._mission = Effects(state, context), context, mission
        # the air units still over the hex
        self.wings = {side: list(wing) for side, wing in mission.wings.items()}
        self._lost = dict.fromkeys(self.wings, 0)
        self._destroyed: list[tuple[str, str | None]] = []

    def headline(self, finished: bool, by_hand: bool) -> str:
        """Returns the log's line. With `by_hand`, the players have left the rest out of the log."""
        mission = self._mission
        what = "Air support" if mission.over_combat else f"{SIDES.titles[mission.side]}'s strike"
        results = [f"{TARGET_NAMES[task]} is destroyed" for task, _ in self._destroyed]
        results += (
            f"{SIDES.names[side]} loses {counted(lost, 'air unit')}"
            for side, lost in self._lost.items()
            if lost
        )
        ending = listed([*results, "the rest is done by hand"] if by_hand else results)
        if not finished:
            ending = f"under way, and so far {ending}" if results else "under way"
        ending = ending or ("no air unit is lost" if mission.over_combat else "nothing is destroyed")
        return f"{what}{f' over {mission.hex}' if mission.hex else ''}: {ending}"

    def walk(self) -> Walk[None]:
        mission, rounds = self._mission, in_rounds(self._context)
        for side, wing in self.wings.items():
            if wing:
                self.effects.say("14.3", f"{SIDES.titles[side]} flies {listed(map(self._name, wing))}")
            if wing and mission.hex:
                self.effects.invade(side, mission.hex)
            for flyer in wing:
                if flyer.unit is not None:
                    self.effects.add(AircraftMoved(unit=flyer.unit, box="returning"))
        if rounds:
            yield from self._rounds()
        elif superiority.is_contested(self.wings, rounds):
            yield from self._single_roll()
        for flyer in list(self.wings[mission.side]):
            if flyer.task in TARGET_NAMES and mission.hex not in self.effects.state.clouds:
                yield from self._strike(flyer, cast(Target, flyer.task))
        when = " after the combat" if mission.over_combat else ""
        self.effects.say("14.8", f"The survivors go to the Returning to Base box{when}")

    def _name(self, flyer: Flyer) -> str:
        return str(self.effects.state.position.aircraft.get(flyer.unit or 0) or flyer.counter)

    def _options(self, wing: Sequence[Flyer], verb: str) -> list[Option]:
        """Returns an option for each air unit of the wing, with only one for units that are identical."""
        return [
            Option(
                f"{verb} {wing.index(flyer)}", f"{verb} {self._name(flyer)}, there to {_errand(flyer)}", flyer
            )
            for flyer in dict.fromkeys(wing)
        ]

    def _eliminate(self, side: Side, flyer: Flyer, rule: str) -> None:
        self.wings[side].remove(flyer)
        self._lost[side] += 1
        tracked = self.effects.state.position.aircraft.get(flyer.unit or 0)
        self.effects.add(
            AircraftLost(counter=tracked.counter if tracked else flyer.counter, unit=flyer.unit, rule=rule)
        )

    def _send_home(self, side: Side, flyer: Flyer) -> None:
        self.wings[side].remove(flyer)
        self.effects.say("14.4", f"{self._name(flyer)} returns to base")

    def _clash(self, rounds: bool) -> Walk[superiority.ClashResult]:
        clash = superiority.Clash.between(self.wings, self._mission.closer_base, self._context)
        if certain := clash.certain_result(rounds):
            self.effects.say("14.4", superiority.certain_text(certain, rounds))
            return certain
        chances = {
            (f"{SIDES.titles[side]} wins" if side else "Tie"): chance
            for side, chance in clash.winners().items()
        }
        rolls: dict[Side, int] = {"nato": 0, "pact": 0}

        def gives(face: int) -> str:
            """Returns the result that this face would give, or "" until the other side has rolled."""
            if not rolls[SIDES.enemy[side]]:
                return ""
            winner, multiple = clash.result(
                **{f"{each}_roll": face if each == side else rolls[each] for each in rolls}
            )
            if winner is None:
                return "tie"
            return ("win" if winner == side else "lose") + ("" if rounds else f" ×{multiple}")

        for side, dice in clash.dice.items():
            bonus = f" ({signed(clash.bonus[side])} is added for you)" if clash.bonus[side] else ""
            shown = {} if rolls[SIDES.enemy[side]] else dict(sorted(chances.items()))
            prompt = f"rolls {dice.name}{bonus}. The higher total wins air superiority"
            rolls[side] = yield from roll(side, "14.4", prompt, dice, gives, shown)
        self.effects.say("14.4", superiority.outcome_text(clash, rolls["nato"], rolls["pact"], rounds))
        return clash.result(rolls["nato"], rolls["pact"])

    def _single_roll(self) -> Walk[None]:
        winner, multiple = yield from self._clash(rounds=False)
        if winner is None:
            self.wings = {side: [] for side in self.wings}
            return
        loser = SIDES.enemy[winner]
        wing = self.wings[loser]
        if multiple == 3 and (helicopters := [each for each in wing if each.helicopter]):
            option = yield from choice(
                loser, "14.4", "chooses the helicopter that it loses", self._options(helicopters, "Lose")
            )
            self._eliminate(loser, option.piece, "14.4")
        losses = len(wing) if multiple == superiority.MOST_MULTIPLE else min(2, multiple, len(wing))
        for left in range(losses, 0, -1):
            options = self._options(wing[:1] if left == len(wing) else wing, "Lose")
            option = yield from choice(
                loser, "14.4", f"chooses an air unit to lose ({left} still to lose)", options
            )
            self._eliminate(loser, option.piece, "14.4")

    def _rounds(self) -> Walk[None]:
        while all(self.wings.values()):
            winner, _ = yield from self._clash(rounds=True)
            # In a tie both pick, each with the units that it rolled with.
            pickers = {
                side: superiority.only_evades(wing)
                for side, wing in self.wings.items()
                if winner in (side, None)
            }
            for side, evades in pickers.items():
                verb = "Send home" if evades else "Eliminate"
                option = yield from choice(
                    side,
                    "14.4",
                    "picks an enemy air unit",
                    self._options(self.wings[SIDES.enemy[side]], verb),
                )
                if evades:
                    self._send_home(SIDES.enemy[side], option.piece)
                else:
                    self._eliminate(SIDES.enemy[side], option.piece, "14.4")
            for side in self.wings:
                yield from self._withdraw(side)

    def _withdraw(self, side: Side) -> Walk[None]:
        wing = self.wings[side]
        while all(self.wings.values()):
            stay, leave = Option("stay", "Fight on"), [Option("all", "Withdraw them all")] if wing[1:] else []
            options = [stay, *leave, *self._options(wing, "Withdraw")]
            option = yield from choice(side, "14.4", "fights on, or withdraws any of its air units", options)
            if option is stay:
                return
            for flyer in [option.piece] if option.piece else list(wing):
                self._send_home(side, flyer)

    def _strike(self, flyer: Flyer, target: Target) -> Walk[None]:
        mission, side, rule = self._mission, self._mission.side, "14.6" if target == "nuclear" else "14.5"
        for number in range(1, flyer.passes + 1):
            if (target, flyer.bridge) in self._destroyed:
                return
            ahead = Strike(
                side=side, target=target, passes=flyer.passes - number + 1, ignore_sam=mission.ignore_sam
            )
            answer = ahead.ask(self._context).answer
            chances: dict[str, Fraction] = {
                "The target is destroyed": answer.destroyed,
                "The air unit is shot down": answer.shot_down,
            }
            face = yield from roll(
                side,
                rule,
                f"rolls pass {number} of {flyer.passes} at {TARGET_NAMES[target]}, with {self._name(flyer)}",
                DICE[side],
                lambda face: strike_result(self._context, side, target, face, mission.ignore_sam).brief,
                chances,
                instead="Break off",
            )
            if face < 0:
                self.effects.say(rule, f"{self._name(flyer)} breaks off")
                return
            result = strike_result(self._context, side, target, face, mission.ignore_sam)
            printed = strike_result(self._context.as_printed, side, target, face, mission.ignore_sam)
            said = marked(str(result), [str(printed)])
            self.effects.say(rule, f"{self._name(flyer)}, pass {number}, rolls {face}: {said}")
            if result.shot_down:
                self._eliminate(side, flyer, rule)
            if result.destroyed:
                self._destroy(flyer, target)
            if result.shot_down:
                return

    def _destroy(self, flyer: Flyer, target: Target) -> None:
        mission, effects, hex = self._mission, self.effects, self._mission.hex
        self._destroyed.append((target, flyer.bridge))
        if target == "munitions" and (letter := mission.factory_letter(self._context)):
            effects.lose_factory(letter, "bombed")
        elif target == "nuclear" and hex:
            detonate(effects, mission.side, hex)
            effects.add(ThresholdReached(side=mission.side))
        elif target == "bridge" and hex and flyer.bridge:
            effects.say(
                "14.5", f"The bridge {hex}/{flyer.bridge} is down for good, which leaves a major river"
            )
            fallen = HexsideCorrection(hexes=(hex, flyer.bridge), across="major_river")
            effects.add(BoardChanged(board=mission.board, corrections=(fallen,)))
        elif target == "airbase" and hex:
            effects.add(AirbaseDestroyed(hex=hex))
            for aircraft in effects.state.position.based_in(hex):
                effects.lose_aircraft(aircraft, "14.5")
        else:
            effects.say(
                "14.5", f"{capital(TARGET_NAMES[target])} is destroyed for good. {_UNRECORDED[target]}"
            )


_UNRECORDED = {
    "airbase": "So is any air unit on it",
    "bridge": "Its hexside is a major river now",
    "munitions": "NATO suffers its penalty (17.0)",
}


def _errand(flyer: Flyer) -> str:
    return flyer.task if flyer.task in ("fight", "support") else f"strike {TARGET_NAMES[flyer.task]}"
