"""Which side a unit shows after the Preparation Phase (5.2, 5.4, 10.2, 10.4), and what it can then do."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.games.tac_air.facts import ADVANCED, TacAirQuestion
from assistant.games.tac_air.movement.costs import ON_FOOT_ENDS_AT
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.units import DESTROYED, NO_ATTACK, NO_ZONE

BASIC_RELOAD, ADVANCED_RELOAD = 1, 3  # the most levels with which a unit reloads
FLIPS_AT = HQ_FAILS_AT = 3  # the levels, its own or its headquarters', that flip a unit

ShownSide = Literal["moving", "non_moving", "either"]
_SAID: dict[ShownSide, str] = {
    "moving": "Flip it to its moving side",
    "non_moving": "It shows its non-moving side",
    "either": "It shows whichever side you like",
}


@dataclass(frozen=True)
class FlipAnswer:
    side: ShownSide
    may_attack: bool  # whether its disruption lets it attack
    has_zone: bool
    suppressed: bool


class Flip(TacAirQuestion):
    """Whether a unit reloads, or must show its non-moving side. Air defence and guns are taken as spent."""

    name = "flip"

    unit: Literal["ground", "helicopter", "air_defense", "artillery", "paratrooper"] = fact(
        "Unit", "The kind of unit.", "ground"
    )
    disruption: Whole = fact("Disruption", "The unit's levels of disruption.", 0, ge=0, le=DESTROYED - 1)
    out_of_supply: Flag = fact("Out of supply", "The unit is out of supply.", False, option=ADVANCED)
    out_of_command: Flag = fact("Out of command", "The unit is out of command.", False, option=ADVANCED)
    integral_supply: Flag = fact("Integral supply", "The unit has supply of its own.", False, option=ADVANCED)
    fired_marker: Flag = fact(
        "Fired marker",
        "The unit is heavy artillery with a Fired marker.",
        False,
        hint="heavy artillery",
        option=ADVANCED,
    )
    fog: Flag = fact("Fog", "There is fog (14.4.3).", False)
    hq_disruption: Whole = fact(
        "Its HQ's disruption",
        "The levels of disruption of the unit's headquarters.",
        0,
        ge=0,
        le=DESTROYED - 1,
        option=ADVANCED,
    )
    supply_disruption: Whole = fact(
        "Its supply's disruption",
        "The levels of disruption of the unit that supplies it.",
        0,
        ge=0,
        le=DESTROYED - 1,
        option=ADVANCED,
    )

    def work_out(self, context: Context, working: Working) -> Ruling[FlipAnswer]:
        reloads = self.unit in ("air_defense", "artillery")
        bars = list(self._bars_to_reloading(context.options) if reloads else self._bars())
        for bar in bars:
            working.say(*bar)
        side: ShownSide = "non_moving" if bars else "moving" if reloads else "either"
        if not bars:
            rule = {"air_defense": "10.2.1" if context.options.advanced else "5.2", "artillery": "10.2.3"}
            working.say(rule.get(self.unit, "5.4"), "Nothing keeps it from its moving side")
        suppressed = (
            self.unit == "air_defense"
            and not self.integral_supply
            and (self.out_of_command or self.hq_disruption > 0)
        )
        if suppressed:
            working.say("10.2.2", "With no undisrupted air defence headquarters in span, it is suppressed")
        if self.disruption:
            losses = (
                (1, "Its factors are 1 less"),
                (1 if reloads else DESTROYED, "it cannot fire at range"),
                (NO_ATTACK, "it cannot attack"),
                (NO_ZONE, "it has no zone of control"),
            )
            working.say("7.1.5.1", "; ".join(text for at, text in losses if self.disruption >= at))
        answer = FlipAnswer(side, self.disruption < NO_ATTACK, self.disruption < NO_ZONE, suppressed)
        on_foot = self.unit == "paratrooper" and bars
        return working.ruling(answer, "It shows its paratrooper side" if on_foot else _SAID[side])

    @property
    def _is_unsupplied(self) -> bool:
        return self.out_of_supply and not self.integral_supply

    def _bars_to_reloading(self, options: Options) -> Iterator[tuple[str, str]]:
        rule = "10.2.3" if self.unit == "artillery" else "10.2.1" if options.advanced else "5.2"
        if self.disruption > (most := BASIC_RELOAD if rule == "5.2" else ADVANCED_RELOAD):
            yield rule, f"It reloads only with {most} or fewer levels"
        elif self._is_unsupplied:
            yield rule, "It reloads only within its supply unit's span"
        elif self.unit == "artillery" and self.supply_disruption > most and not self.integral_supply:
            yield rule, f"Its supply unit must have {most} or fewer levels"
        elif self.unit == "artillery" and self.fired_marker:
            yield "10.2.3.2", "Take the Fired marker off; it flips at its next resupply"

    def _bars(self) -> Iterator[tuple[str, str]]:
        if self.unit == "paratrooper":
            if self.disruption >= ON_FOOT_ENDS_AT or self.out_of_command:
                yield "17.3", f"Out of command, or with {ON_FOOT_ENDS_AT} levels, it loses its helicopters"
        else:
            if self.disruption >= FLIPS_AT:
                yield "5.4", f"It has {FLIPS_AT} or more levels"
            if self.out_of_command:
                yield "10.4.1.2", "It is beyond the span of its headquarters"
            if self.hq_disruption >= HQ_FAILS_AT:
                yield "10.4.1.3", f"Its headquarters has {HQ_FAILS_AT} or more levels"
            if self._is_unsupplied:
                yield "10.4.1.5", "It is beyond the span of its supply unit"
        if self.fog and self.unit != "ground":
            yield "14.4.3.1", "Fog grounds helicopters"
