"""An attack's chances before its chits are drawn and its air is rolled (9.0, 11.6, 11.71)."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.core.words import counted, percent
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.attack import Attack
from assistant.games.iron_tide.combat.chits import Drawn, cup, draws
from assistant.games.iron_tide.combat.odds import RESULTS, OddsLine
from assistant.games.iron_tide.combat.resolution import column_for, lacks_a_line, whole_odds
from assistant.games.iron_tide.combat.shifts import net_shift
from assistant.games.iron_tide.combat.strengths import fighting_strength, multiplier
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import air_arrives
from assistant.wargame.figures import describe_throw
from assistant.wargame.results_table import ratio_of


@dataclass(frozen=True)
class OutlookAnswer:
    odds: dict[str, Fraction]
    chances: dict[str, Fraction]  # each result's chance; empty without the table


class Declared(Attack):
    attacker_air: Flag = fact(
        "Attacking air", "The attacker has committed an air point, and not yet rolled for it (11.6).", False
    )
    defender_air: Flag = fact(
        "Defending air", "The defender has committed an air point, and not yet rolled for it (11.6).", False
    )
    drawn: Drawn = fact(
        "Chits out of the cups", "A row of your chit chart for each chit that is out of its cup (9.0).", ()
    )

    def outlook(self, context: Context, working: Working) -> OutlookAnswer:
        self.check(context)
        strengths, shifts = self._strengths(context, working), self._shifts(context, working)
        landings: Counter[tuple[str, OddsLine | None, int]] = Counter()
        for (ratio, ways), (shift, more) in product(strengths.items(), shifts.items()):
            column = column_for(ratio, shift, self.terrain, context)
            landing = (
                (column.odds, column.line, column.rung) if column else (whole_odds(ratio, shift), None, 0)
            )
            landings[landing] += ways * more
            if column:
                column.note_if_cut_short(context, working)

        odds, chances, total = dict[str, Fraction](), dict[str, Fraction](), landings.total()
        is_whole, throw = True, printed.throw(context, self.side)
        if context.house_rules and throw != printed.throw(context.as_printed, self.side):
            working.say("11.77", describe_throw(throw))
        for (name, line, rung), ways in sorted(landings.items(), key=lambda each: ratio_of(each[0][0])):
            odds[name] = odds.get(name, 0) + Fraction(ways, total)
            results = line.by_face(throw).chances(rung, throw.dice) if line else {}
            is_whole &= bool(results)
            for result, chance in results.items():
                chances[result] = chances.get(result, 0) + chance * Fraction(ways, total)
        if lacks_a_line(self.terrain, context) or (self.terrain and not is_whole):
            working.needs.append(RESULTS.id)
        return OutlookAnswer(odds, chances if is_whole else {})

    def _strengths(self, context: Context, working: Working) -> Counter[Fraction]:
        """Counts the draws that give each ratio of strengths. The two cups are independent."""
        multipliers = [multiplier(self, unit, context) for unit in self.defenders]
        # Each unit, whether it attacks, and what its strength is multiplied by.
        units = [(unit, True, 1) for unit in self.attacking]
        units += [(unit, False, each[0]) for unit, each in zip(self.defenders, multipliers, strict=True)]
        known = [0, 0]
        for unit, attacks, times in units:
            if not unit.chit:
                known[not attacks] += times * fighting_strength(unit.strength or 0, unit, attacks)
        sums = Counter({(known[0], known[1]): 1})
        for colour in ("red", "blue"):
            drawing = [each for each in units if (box := each[0].chit) and box.colour == colour]
            if not drawing:
                continue
            chits = cup(context, colour, self.drawn)
            left = sum(chit.copies for chit in chits)
            working.say("9.0", f"{counted(len(drawing), f'{colour} chit')} to draw, of {left} in the cup")
            added: Counter[tuple[int, int]] = Counter()
            for got, ways in draws(chits, tuple(unit.chit for unit, _, _ in drawing if unit.chit)).items():
                gain = [0, 0]
                for strength, (unit, attacks, times) in zip(got, drawing, strict=True):
                    gain[not attacks] += times * fighting_strength(strength, unit, attacks)
                added[gain[0], gain[1]] += ways
            before, sums = sums, Counter()
            for (one, ways), (other, more) in product(before.items(), added.items()):
                sums[one[0] + other[0], one[1] + other[1]] += ways * more
        if any(unit.chit and unit.chit.elite for unit, _, _ in units):
            working.say("9.1", "An elite unit keeps the stronger of two chits")
        working.say("11.72", f"Attack: {_span({attack for attack, _ in sums})}")
        for times, rule, cause in dict.fromkeys(multipliers):
            if times > 1:
                working.say(
                    rule,
                    f"{cause}: {'those units' if len(set(multipliers)) > 1 else 'the defence'} × {times}",
                )
        working.say("11.73", f"Defence: {_span({defence for _, defence in sums})}")
        ratios: Counter[Fraction] = Counter()
        for (attack, defence), ways in sums.items():
            ratios[Fraction(attack, defence)] += ways
        return ratios

    def _shifts(self, context: Context, working: Working) -> Counter[int]:
        shifts = Counter({net_shift(self, context, working): 1})
        arrives = D6.chances(lambda roll: air_arrives(roll, context))[True]
        flights = (
            ("attacker", self.attacker_air, self.attacker_air_arrived, printed.ATTACKING_AIR(context)),
            ("defender", self.defender_air, self.defender_air_arrived, printed.DEFENDING_AIR(context)),
        )
        for who, is_committed, has_arrived, shift in flights:
            if is_committed and has_arrived:
                raise BadInput(f"{who}_air", "each side has one air attempt in a combat (11.6)")
            if is_committed:
                working.say("11.6", f"The {who}'s air arrives {percent(arrives)} of the time")
                before, shifts = shifts, Counter()
                for net, ways in before.items():
                    shifts[net + shift] += ways * arrives.numerator
                    shifts[net] += ways * (arrives.denominator - arrives.numerator)
        return shifts


def _span(values: set[int]) -> str:
    return f"{min(values)} to {max(values)}" if len(values) > 1 else str(min(values))


def odds_span(odds: dict[str, Fraction]) -> str:
    first, *others = odds
    return f"{first} to {others[-1]}" if others else first


class Outlook(Question, Declared):
    """The chance of each final odds and result, over the chits not yet drawn and the air not yet rolled."""

    name = "outlook"

    def ask(self, context: Context) -> Ruling[OutlookAnswer]:
        working = Working()
        answer = self.outlook(context, working)
        return working.ruling(answer, odds_span(answer.odds))
