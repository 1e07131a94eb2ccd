"""The lab: an attack on a whole space, through both of its defenders."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from assistant.core.analysis import Lab, Prospect, SweepInput, field_input
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag, Value
from assistant.core.words import number, percent
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.combat.assets import Assets, check_assets, with_assets
from assistant.games.red_storm.combat.attacks import Attack
from assistant.games.red_storm.combat.breakthrough import Breakthrough
from assistant.games.red_storm.combat.hits import ENDURANCE, Hits, Rating, hits_to_eliminate
from assistant.games.red_storm.combat.retreats import say_trapped
from assistant.games.red_storm.dice import tally
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.printed import RESULTS, Result
from assistant.wargame.pact_and_nato import SIDES

Policy = Literal["hold", "stand", "retreat"]

POLICIES: dict[Policy, str] = {
    "hold": "takes the hit, unless that would eliminate it",
    "stand": "always takes the hit",
    "retreat": "always retreats",
}


class Defender(Value):
    """One defending land unit."""

    rating: Rating = fact("Rating", "The rating printed on the unit.")
    assets: Assets = fact("Assets", "The assets that the unit carries.", ())
    hits: Hits = fact("Hits", "The hits that the unit has taken already.", 0)


class AttackProspect(Attack):
    """The exact chance of clearing a space of one or two units, and of breaking through."""

    name = "prospect"

    second: Defender | None = fact(
        "Second defender", "The unit at the back of the defender's space, if any.", None
    )
    armour_behind: Flag = fact(
        "Armour behind", "An armour unit stands behind the attacker, ready to break through.", False
    )
    armour_has_engineer: Flag = fact(
        "It has engineers", "That armour carries engineers, to cross a major river.", False
    )
    policy: Policy = fact(
        "Defender's policy", "What a defender does when it may choose between a hit and a retreat.", "hold"
    )

    def ask(self, context: Context) -> Ruling[Prospect]:
        working = Working()
        rating = self.modified_rating(working, context)
        front = Defender(rating=self.defender_rating, assets=self.defender_assets, hits=self.defender_hits)
        working.say(h.ATTACKS, f"Given the choice, a defender {POLICIES[self.policy]}")
        if self.trapped:
            say_trapped(working, context)
        fates = list(self._fates(front, rating, self.support, context))
        cleared, hits = _sums(fates)
        working.say(h.ATTACKS, f"The front unit goes: {percent(cleared)}")
        if self.second:
            check_assets(self.side and SIDES.enemy[self.side], self.second.assets, self.second.hits)
            supported = self.support and context.options.support_lasts
            gone, more = _sums(list(self._fates(self.second, rating, supported, context)))
            working.say(h.ATTACKS, f"If so, the second is attacked at once, and goes: {percent(gone)}")
            if self.support:
                lasts = "lasts for" if supported else "is gone before"
                working.note(h.SUPPORT, f"The marker {lasts} the attack on the second unit. It is an option.")
            cleared, hits = cleared * gone, hits + cleared * more
        follows = Breakthrough(
            cleared=True,
            armour_behind=self.armour_behind,
            across=self.across,
            engineer=self.armour_has_engineer,
        ).ask(context)
        if self.armour_behind:
            working.include(follows)
        worst, _, worst_hits, _ = max(fates, key=lambda fate: list(RESULTS).index(fate[0]))
        chances = tally((RESULTS[result], chance) for result, _, _, chance in fates)
        prospect = Prospect(
            column=f"rating {number(rating)}",
            taken=cleared * follows.answer.allowed,
            cleared=cleared,
            attacker_steps=Fraction(),
            defender_steps=hits,
            worst_result=RESULTS[worst],
            worst_steps=worst_hits,
            worst_chance=chances[RESULTS[worst]],
            chances=chances,
        )
        return working.ruling(prospect, f"It clears the space: {percent(cleared)}")

    def _fates(
        self, unit: Defender, rating: int, supported: bool, context: Context
    ) -> Iterator[tuple[Result, bool, int, Fraction]]:
        """Yields each result, whether the unit then leaves its space, the hits it takes, and the chance."""
        left, defence = (
            hits_to_eliminate(unit.rating, unit.hits),
            with_assets(unit.rating, unit.assets, context),
        )
        dice = self.dice(supported, context)
        stands = self.trapped or self.policy == "stand" or (self.policy == "hold" and left > 1)
        for result, chance in dice.chances(
            lambda roll: self.result_at(roll, rating, defence, context)
        ).items():
            if result == "miss":
                hits, retreats = 0, False
            elif result == "eliminated":
                hits, retreats = left, False
            elif result == "hit_or_retreat":
                hits, retreats = int(stands), not stands
            elif self.trapped:
                hits, retreats = left if context.options.trapped_units_die else min(left, 2), False
            else:
                hits, retreats = 1, True
            yield result, retreats or hits == left, hits, chance


def _sums(fates: list[tuple[Result, bool, int, Fraction]]) -> tuple[Fraction, Fraction]:
    """Returns the chance that the unit leaves its space, and the hits that it takes on average."""
    gone = sum((chance for _, leaves, _, chance in fates if leaves), Fraction())
    return gone, sum((hits * chance for _, _, hits, chance in fates), Fraction())


def _rating_input(title: str, name: str, hits: str) -> SweepInput:
    """Returns a sweep over those ratings of a unit that could carry its hits."""
    vary = field_input(title, name, ()).vary
    return SweepInput(
        title, lambda attack, context: [r for r in ENDURANCE if ENDURANCE[r] >= getattr(attack, hits)], vary
    )


def _words_input(title: str, name: str, values: list[str]) -> SweepInput:
    """Returns a sweep over a field that is a list, with values such as 'forest and rough' or 'none'."""

    def vary(attack: AttackProspect, words: object) -> AttackProspect:
        items = [] if words == "none" else str(words).split(" and ")
        return attack.parse(attack.__dict__ | {name: items})

    return SweepInput(title, lambda attack, context: values, vary)


def _vary_river(attack: AttackProspect, river: object) -> AttackProspect:
    return attack.parse(attack.__dict__ | {"across": None if river == "none" else river})


LAB = Lab(
    AttackProspect,
    {
        "rating": _rating_input("Attacker", "rating", "hits"),
        "defender_rating": _rating_input("Defender", "defender_rating", "defender_hits"),
        "support": field_input("Support", "support", (False, True)),
        "terrain": _words_input("Terrain", "terrain", ["clear", "forest", "rough", "city"]),
        "across": SweepInput(
            "River", lambda attack, context: ("none", "minor_river", "major_river"), _vary_river
        ),
        "assets": _words_input("Asset", "assets", ["none", "artillery", "chemical", "engineer"]),
        "policy": field_input("Policy", "policy", tuple(POLICIES)),
    },
    lambda attack, context: attack.ask(context).answer,
    measures={
        "cleared": "Clears the space",
        "taken": "Armour breaks through",
        "defender_steps": "Hits dealt",
    },
    column="Attacks at",
    loss="hit",
)
