"""One land unit attacks another."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.core.charts import Chart
from assistant.core.dice import Dice
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import number, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.combat.assets import Assets, check_assets, rule_of, with_assets
from assistant.games.red_storm.combat.hits import Hits, Rating, after_hits, hits_to_eliminate
from assistant.games.red_storm.combat.retreats import say_trapped
from assistant.games.red_storm.dice import lower_of_two
from assistant.games.red_storm.movement.terrain import River, Terrain, add_ground, add_river
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.printed import RESULTS, Result
from assistant.wargame.figures import AnyRoll, Throw, describe_throw, side_throw
from assistant.wargame.pact_and_nato import SIDES, Side

BEST_ROLL, MOST_MODIFIER = 1, 9
_BY_NAME = {name: result for result, name in RESULTS.items()}


def result_of(roll: int, rating: int, defence: int, table: Chart = printed.RESULTS_TABLE.empty) -> Result:
    """Returns the result of a roll at a rating, both as modified, against a defence with its assets."""
    if roll <= BEST_ROLL:
        row = printed.AS_HIGH if rating >= defence else printed.LOWER
    elif roll <= rating:
        row = printed.EQUAL if roll == rating else printed.UNDER
    else:
        return "miss"
    return _BY_NAME[table.text(row, "Result") or ""]


class Attack(Question):
    """The fields and arithmetic of a land attack, which a combat and the lab's study of it share."""

    side: Side | None = fact("Attacking side", "The side that attacks, to check its assets.", None)
    rating: Rating = fact("Attacker's rating", "The rating printed on the attacking unit.")
    armour: Flag = fact("Armour", "The attacker is an armour unit, which has −1 into a city.", False)
    assets: Assets = fact("Attacker's assets", "The assets that the attacking unit carries.", ())
    hits: Hits = fact("Attacker's hits", "The hits that the attacker has taken, which limit its assets.", 0)
    defender_rating: Rating = fact("Defender's rating", "The rating printed on the defending unit.")
    defender_assets: Assets = fact("Defender's assets", "The assets that the defending unit carries.", ())
    defender_hits: Hits = fact("Defender's hits", "The hits that the defender has taken already.", 0)
    trapped: Flag = fact("Defender cannot retreat", "No neighbouring space is open to the defender.", False)
    terrain: Terrain = fact("Terrain", "The terrain of the defender's space.", ())
    across: River | None = fact("River", "The river that the attack crosses, if any.", None)
    support: Flag = fact(
        "Support", "A support marker lets the attacker roll two dice and keep the lower.", False
    )
    other_modifier: Whole = fact(
        "Other modifier",
        "Any further change that the players make to the rating.",
        0,
        ge=-MOST_MODIFIER,
        le=MOST_MODIFIER,
    )
    pact_used_chemicals: Flag | None = fact(
        "The Pact has used chemicals", "Whether it has, which frees NATO to. Leave it out if unknown.", None
    )

    @property
    def pact_has_chemicals(self) -> bool:
        """Whether the Pact's unit in this attack, attacking or defending, carries a chemical asset."""
        return bool(self.side) and "chemical" in (
            self.assets if self.side == "pact" else self.defender_assets
        )

    def defence(self, context: Context) -> int:
        """Returns the defender's rating with its assets."""
        return with_assets(self.defender_rating, self.defender_assets, context)

    def throw(self, context: Context) -> Throw:
        """Returns the attacker's dice, and the modifier to their total."""
        return side_throw(context.chart(printed.DICE), self.side and SIDES.labels[self.side])

    def dice(self, supported: bool, context: Context) -> Dice:
        """Returns the dice that decide the attack, which with support are the lower of two rolls."""
        dice = self.throw(context).dice
        return lower_of_two(dice) if supported else dice

    def result_at(self, roll: int, rating: int, defence: int, context: Context) -> Result:
        """Returns the result of a roll as the dice show it, before any modifier."""
        modified = roll + self.throw(context).modifier
        return result_of(modified, rating, defence, context.chart(printed.RESULTS_TABLE))

    def modified_rating(self, working: Working, context: Context) -> int:
        """Checks both units, adds each modifier to the working, and returns the attacker's rating."""
        may_gas = self.pact_used_chemicals is not False or self.pact_has_chemicals
        hits_to_eliminate(self.rating, self.hits)
        hits_to_eliminate(self.defender_rating, self.defender_hits)
        check_assets(self.side, self.assets, self.hits, may_gas)
        check_assets(self.side and SIDES.enemy[self.side], self.defender_assets, self.defender_hits, may_gas)
        working.add(h.ATTACKS, f"Printed rating: {self.rating}", self.rating)
        for asset in self.assets:
            if bonus := printed.BONUS[asset](context):
                working.add(rule_of(asset), f"{asset.title()} asset: {signed(bonus)}", bonus)
        add_ground(working, self.terrain, self.armour, context)
        add_river(working, self.across, "engineer" in self.assets, context)
        if self.other_modifier:
            working.add(h.ATTACKS, f"Your own modifier: {signed(self.other_modifier)}", self.other_modifier)
        if self.support:
            working.say(h.SUPPORT, "Support: roll two dice, and keep the lower")
        if context.house_rules and (throw := self.throw(context)) != self.throw(context.as_printed):
            working.say(h.ATTACKS, describe_throw(throw))
        return int(working.total)


@dataclass(frozen=True)
class CombatAnswer:
    modified_rating: int
    defender_rating: int  # counting its assets
    needs: int  # the highest roll that succeeds
    success: Fraction
    chances: dict[Result, Fraction]
    result: Result | None
    defender_gone: bool | None  # None before the roll, and while its owner has the choice


class Combat(Attack):
    """A land attack: the modified rating, the chances, and with a roll, what to do."""

    name = "combat"

    roll: AnyRoll | None = fact(
        "Roll",
        "The roll of one die, whose 0 is 10: 1 to 10 as printed. With support, the lower die alone will do.",
        None,
    )
    second_roll: AnyRoll | None = fact("Second roll", "The other die of a supported attack.", None)

    def ask(self, context: Context) -> Ruling[CombatAnswer]:
        if self.second_roll and not (self.support and self.roll):
            raise BadInput("second_roll", "it needs a support marker, and a first roll")
        working, throw, defence = Working(), self.throw(context), self.defence(context)
        for field, face in (("roll", self.roll), ("second_roll", self.second_roll)):
            if face:
                throw.dice.check(face, field, throw.dice.name)
        rating = self.modified_rating(working, context)
        needs = max(0, min(throw.dice.faces[-1], max(rating, BEST_ROLL) - throw.modifier))
        table = context.chart(printed.RESULTS_TABLE)
        best = result_of(BEST_ROLL, rating, defence, table)
        compares = "reaches" if rating >= defence else "is below"
        does = "eliminates it" if best == "eliminated" else "does not eliminate it outright"
        one = "a roll that counts as 1" if throw.modifier else "a 1"
        working.say(
            h.ATTACKS, f"Rating {number(rating)} {compares} the defender's {number(defence)}, so {one} {does}"
        )
        if rating <= BEST_ROLL:
            working.note(h.ATTACKS, "A 1 has its special result even at a rating of 1 or less.")
        if self.pact_has_chemicals and not self.pact_used_chemicals:
            working.note(h.CHEMICALS, "The Pact's first chemical asset costs it every East German unit.")
        dice = self.dice(self.support, context)
        chances = dice.chances(lambda roll: result_of(roll + throw.modifier, rating, defence, table))
        headline, result, gone = f"Rating {number(rating)}: roll {needs} or less", None, None
        if self.roll:
            roll = min(self.roll, self.second_roll or self.roll)
            result = result_of(roll + throw.modifier, rating, defence, table)
            headline = f"Roll {roll} at rating {number(rating)}: {RESULTS[result].lower()}"
            if throw.modifier:
                working.say(h.ATTACKS, f"A roll of {roll} counts as {max(BEST_ROLL, roll + throw.modifier)}")
            gone = self._carry_out(working, result, context)
        success = 1 - chances.get("miss", Fraction())
        answer = CombatAnswer(rating, defence, needs, success, chances, result, gone)
        return working.ruling(answer, headline)

    def _carry_out(self, working: Working, result: Result, context: Context) -> bool | None:
        """Says what to do, and returns whether the defender leaves its space."""
        if result == "miss":
            working.say(h.ATTACKS, "A miss: nothing happens to either unit")
            return False
        unit = self.defender_rating, self.defender_hits
        left, hit = hits_to_eliminate(*unit), after_hits(*unit, 1)
        is_cornered = self.trapped and result != "hit_or_retreat"
        survives_hit = left > 1 and not (is_cornered and (context.options.trapped_units_die or left == 2))
        if self.defender_assets and result in ("eliminated", "hit_retreat_lose_asset"):
            working.say(h.ATTACKS, "The defender loses one asset, of its owner's choice")
        elif len(self.defender_assets) > 1 and survives_hit:
            working.say(h.ASSETS, "With a hit, the defender returns one of its two assets to the box")
        if result == "eliminated":
            working.say(h.ATTACKS, "The defender is eliminated: remove it")
            return True
        if result == "hit_or_retreat" and not self.trapped:
            working.say(h.ATTACKS, "The defender chooses: retreat one space unhurt, or take a hit")
            working.say(h.HITS, f"If it takes the hit: {hit[0].lower()}{hit[1:]}")
            return True if left == 1 else None
        if left == 1 or result == "hit_or_retreat":
            working.say(h.HITS, f"The defender takes a hit. {hit}")
            return left == 1
        if not self.trapped:
            working.say(h.HITS, f"The defender takes a hit. {hit}")
            working.say(h.RETREATS, "It retreats one space")
            return True
        say_trapped(working, context)
        if not context.options.trapped_units_die:
            working.say(h.HITS, f"The defender takes two hits. {after_hits(*unit, 2)}")
        return not survives_hit
