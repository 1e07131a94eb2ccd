"""How far a unit gets along a path (6.4, 6.5)."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Flag
from assistant.core.words import counted, mixed
from assistant.games.tac_air.movement.costs import EntryCost, Leg, Mover
from assistant.games.tac_air.movement.terrain import TERRAIN_CHART, cost_lookup
from assistant.games.tac_air.options import Context
from assistant.wargame.reach import Onward

LONGEST_PATH = 100


@dataclass(frozen=True)
class MoveAnswer:
    allowance: int
    hexes_entered: int
    spent: Fraction
    disruption_taken: int


class Move(Mover):
    """How much of a path a ground or helicopter unit can follow, and what it spends."""

    name = "move"

    path: tuple[Leg, ...] = fact(
        "Path", "The hexes that the unit enters, in order.", (), max_length=LONGEST_PATH
    )
    starts_in_zone: Flag = fact(
        "Starts in a zone", "The unit starts in an enemy zone of control.", False, hint="+1 to leave"
    )
    starts_urban: Flag = fact("Starts urban", "The unit starts in an urban hex.", False)

    def work_out(self, context: Context, working: Working) -> Ruling[MoveAnswer]:
        self.check(context, working, self.starts_in_zone)
        allowance = self.allowance(context, working, self.extra_points)
        if self.flips_first:
            cost = self.flip_cost(context, self.starts_in_zone)
            working.add("6.4.4", f"Flipping to its moving side costs {cost}", cost)
        entries, stop = self._walk(context, allowance - Fraction(working.total))
        chart, rows = context.chart(TERRAIN_CHART), [each.row for each in (*entries, stop) if each.row]
        working.reads(lambda: [cost_lookup(chart, row, self.movement) for row in rows])
        for number, entry in enumerate(entries, 1):
            for step in entry.costs:
                working.add(
                    step.rule,
                    f"Hex {number}: {step.text} costs {mixed(step.value or 0)}",
                    Fraction(step.value or 0),
                )
        if entries and (cost := self.closing_flip(context, last := self.path[len(entries) - 1])):
            rule = "6.5.4" if self.halts_in(last) else "6.4.4"
            working.add(rule, f"Flipping to its non-moving side costs {cost}", cost)
        spent = Fraction(working.total)
        if entries and spent > allowance:
            working.say("6.5.1", "A ground unit may always move one hex")
        if stop.bar:
            working.say(stop.bar.rule, f"It goes no further: {stop.bar.text}")
        if stop.is_unknown:
            working.needs.append(TERRAIN_CHART.id)
        taken = self.extra_used(context, spent) if entries[1:] else 0
        if taken:
            working.say("19.2", f"The extra points cost it {counted(taken, 'disruption level')}")
        headline = f"It enters {len(entries)} of {counted(len(self.path), 'hex', 'hexes')}"
        headline += f", for {mixed(spent)} of {allowance}"
        if stop.is_unknown:
            headline = "A hex needs its cost, from your Player Card"
        return working.ruling(MoveAnswer(allowance, len(entries), spent, taken), headline)

    def onward(self, context: Context) -> Onward:
        """Returns how far the rest of the allowance goes, by road and over clear terrain."""
        return Onward.of(self, context, Leg(road=True), Leg(), LONGEST_PATH)

    def _walk(self, context: Context, points: Fraction) -> tuple[list[EntryCost], EntryCost]:
        """Returns the costs up to the last hex where the unit can stop, and what bars the way beyond."""
        entries, stop, last_stop = list[EntryCost](), EntryCost(), 0
        zone, urban = self.starts_in_zone, self.starts_urban
        for leg in self.path:
            entry = self.entering(context, leg, zone, urban)
            if entry.bar:
                return entries[:last_stop], entry
            points -= entry.total
            is_free = not entries and not self.flies
            if points < 0 and not is_free:
                return entries[:last_stop], EntryCost(bar=Step("6.3.1", "it has too few points"))
            entries.append(entry)
            if points < self.closing_flip(context, leg) and not is_free:
                stop = EntryCost(bar=Step("6.4.4", "it would have too few points left to flip"))
            elif not (stop := EntryCost(bar=self.bar_to_stopping(context, leg))).bar:
                last_stop = len(entries)
            if self.halts_in(leg) and self.path[len(entries) :] and not stop.bar:
                stop = EntryCost(bar=Step("6.5.4", "guns and air defence flip as they enter a zone"))
            if self.halts_in(leg):
                break
            zone, urban = leg.zone, leg.terrain == "urban"
        return entries[:last_stop], stop
