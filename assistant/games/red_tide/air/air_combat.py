"""The question that asks about air superiority (14.4) with no mission behind it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Whole
from assistant.core.words import percent
from assistant.games.red_tide.air.missions import Flyer, Mission, in_rounds
from assistant.games.red_tide.air.superiority import AirPolicy, Clash, explain, outcome_text, outlook
from assistant.games.red_tide.combat.attack import MOST_UNITS, OF_EACH_KIND
from assistant.games.red_tide.map.counters import AirFigure
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import NATIONS
from assistant.wargame.pact_and_nato import SIDES, Side


@dataclass(frozen=True)
class AirCombatAnswer:
    chances: dict[str, Fraction]
    result: str | None = None  # the roll's result: a key of `chances` in West, the winner or "tie" in South


class AirCombat(Question):
    """The chances of air superiority between fixed-wing units; with both rolls, what happens."""

    name = "air-combat"

    nato_modifiers: tuple[AirFigure, ...] = fact(
        "NATO's air units",
        "The air superiority modifier of each of NATO's fixed-wing units (14.4).",
        max_length=MOST_UNITS,
    )
    pact_modifiers: tuple[AirFigure, ...] = fact(
        "The Pact's air units",
        "The air superiority modifier of each of the Pact's fixed-wing units (14.4).",
        max_length=MOST_UNITS,
    )
    closer_base: Side | None = fact(
        "Closer base", "The side with the nearer airbase, which adds 1 to its roll (14.4).", None
    )
    nato_roll: Whole | None = fact("NATO's roll", "The total of NATO's dice, before modifiers.", None)
    pact_roll: Whole | None = fact("The Pact's roll", "The total of the Pact's dice, before modifiers.", None)

    @model_validator(mode="after")
    def _are_packages(self) -> Self:
        for field in ("nato_modifiers", "pact_modifiers"):
            if len(getattr(self, field)) > OF_EACH_KIND:
                raise BadInput(field, "a side flies at most two fixed-wing units to one hex (14.2)")
            if not getattr(self, field):
                raise BadInput(field, "each side needs a fixed-wing unit in the fight (14.4)")
        if (self.nato_roll is None) != (self.pact_roll is None):
            raise BadInput("nato_roll" if self.nato_roll is None else "pact_roll", "both sides roll (14.4)")
        return self

    @property
    def _mission(self) -> Mission:
        def wing(side: Side, modifiers: Sequence[int]) -> tuple[Flyer, ...]:
            return tuple(Flyer(nation=NATIONS[side][0], modifier=each, task="fight") for each in modifiers)

        flyers, enemies = wing("nato", self.nato_modifiers), wing("pact", self.pact_modifiers)
        return Mission(side="nato", flyers=flyers, enemies=enemies, closer_base=self.closer_base)

    def clash(self, context: Context) -> Clash:
        return Clash.between(self._mission.wings, self.closer_base, context)

    def ask(self, context: Context) -> Ruling[AirCombatAnswer]:
        working, rounds, clash = Working(), in_rounds(context), self.clash(context)
        explain(clash, rounds, working)
        if rounds:
            working.note("14.4", "They are taken to fight on to the end, each winner picking the best enemy.")
            chances = defaultdict[str, Fraction](Fraction)
            for (nato, pact), chance in outlook(
                self._mission, context, AirPolicy(air_prizes="fighters")
            ).items():
                chances["nato" if nato.staying else "pact" if pact.staying else "neither"] += chance
        else:
            chances = defaultdict(
                Fraction, {str(victory): chance for victory, chance in clash.chances().items()}
            )
        if self.nato_roll is None or self.pact_roll is None:
            wins = {
                side: sum((chances[each] for each in chances if each.startswith(side)), Fraction(0))
                for side in SIDES
            }
            headline = f"NATO {percent(wins['nato'])}, the Pact {percent(wins['pact'])}"
            return working.ruling(AirCombatAnswer(dict(chances)), headline)

        pact_roll = 10 if self.pact_roll == 0 and 1 in clash.dice["pact"].faces else self.pact_roll
        victory = clash.result(
            clash.dice["nato"].check(self.nato_roll, "nato_roll", "NATO's dice"),
            clash.dice["pact"].check(pact_roll, "pact_roll", "the Pact's dice"),
        )
        working.say("14.4", text := outcome_text(clash, self.nato_roll, pact_roll, rounds))
        result = (victory.winner or "tie") if rounds else str(victory)
        return working.ruling(AirCombatAnswer(dict(chances), result), text)
