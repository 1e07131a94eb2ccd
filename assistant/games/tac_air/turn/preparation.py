"""The units that roll or flip in each step of the Preparation Phase (5, 10), and the event for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, TypeVar

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling, Step
from assistant.core.values import Whole
from assistant.core.words import counted
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.facts import Roll, TacAirQuestion, in_play
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.pieces.command import chains, status_of, supply_doubts
from assistant.games.tac_air.pieces.events import Markers
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.disruption import Removal
from assistant.games.tac_air.turn.flipping import ADVANCED_RELOAD, Flip
from assistant.games.tac_air.turn.replacements import DELAYS
from assistant.games.tac_air.turn.sequence import activity
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import told

Doing = Literal["removal", "reload", "check"]
RULES: dict[str, str] = {"removal": "5.1", "reload": "5.2", "check": "5.4"}
Q = TypeVar("Q", bound=TacAirQuestion)


def _asked(question: type[Q], context: Context, **facts: Any) -> Q:
    """Returns the question with those of the facts that the level of play uses."""
    return question.parse({name: facts[name] for name in in_play(context.options, question, facts)})


def _least_disruption(reaching: Sequence[UnitInPlay], chosen: int | None, state: State) -> int:
    """The levels of the fittest unit whose span reaches, or with none, of the one that the players chose."""
    named = state.position.units.get(chosen or 0)
    return min((each.disruption for each in reaching), default=named.disruption if named else 0)


def removal_question(unit: UnitInPlay, state: State, context: Context, roll: int | None = None) -> Removal:
    if not unit.disruption:
        raise BadInput("", f"{unit.counter.name} has no disruption to remove (5.1)")
    status = status_of(unit, state, context)
    facts = {name: getattr(status, name) for name in ("beside_hq", "out_of_supply", "in_enemy_zone")}
    return _asked(Removal, context, disruption=unit.disruption, roll=roll, **facts)


def check_question(unit: UnitInPlay, state: State, context: Context) -> Flip:
    """Returns the Flip calculator's question for the Ground/Helicopter Check Step."""
    status = status_of(unit, state, context)
    kind = (
        "paratrooper"
        if unit.counter.is_airmobile
        else "helicopter"
        if unit.kind == "helicopter"
        else "ground"
    )
    return _asked(
        Flip,
        context,
        unit=kind,
        disruption=unit.disruption,
        fog=state.sky.fog,
        out_of_command=status.out_of_command,
        out_of_supply=status.out_of_supply,
        integral_supply=unit.counter.carries_supply,
        hq_disruption=_least_disruption(status.commanders, unit.headquarters, state),
    )


def reload_question(unit: UnitInPlay, state: State, context: Context) -> Flip:
    """Returns the Flip calculator's question for guns or air defence, in the Depletion/Fired Change Step."""
    status = status_of(unit, state, context)
    commanders, is_out = chains(state, context).air_defense_command(unit)
    return _asked(
        Flip,
        context,
        unit=unit.kind,
        disruption=unit.disruption,
        out_of_supply=status.out_of_supply,
        integral_supply=unit.counter.carries_supply,
        fired_marker=unit.fired_marker,
        supply_disruption=_least_disruption(status.suppliers, unit.supplier, state),
        out_of_command=(unit.suppressed or status.out_of_command) if is_out is None else is_out,
        hq_disruption=_least_disruption(commanders, None, state),
    )


class Change(Markers):
    roll: Roll | None = None  # for the removal of disruption
    supplied_by: Whole | None = None  # the supply unit that guns reload from, which is then not spare


@dataclass(frozen=True)
class Duty:
    """What one unit has to do in the present step."""

    unit: UnitInPlay
    ruling: Ruling[Any]
    change: Change | None  # None while it waits for a roll, or for the cell of the chart that the roll needs
    why: Sequence[Step]
    is_optional: bool = False

    @property
    def can_roll(self) -> bool:
        return not self.change and not self.ruling.needs


def duties(state: State, context: Context) -> list[Duty]:
    """The phasing side's units that have yet to roll or flip in this step, on the map or on the roster."""
    doing = activity(state.step)
    if doing not in RULES:
        return []
    own = [unit for unit in state.position.units.values() if unit.side == state.phasing and unit.is_in_play]
    found = {"removal": _removals, "reload": _reloads, "check": _checks}[doing](own, state, context)
    return [duty for duty in found if (state.turn, doing) not in duty.unit.prepared]


def _removals(units: Sequence[UnitInPlay], state: State, context: Context) -> Iterator[Duty]:
    for unit in (each for each in units if each.disruption):
        ruling = removal_question(unit, state, context).ask(context)
        answer = ruling.answer
        if answer.rolls and answer.highest_roll != 0:
            yield Duty(unit, ruling, None, ruling.steps)
        elif answer.levels != unit.disruption:
            yield Duty(unit, ruling, Change(unit=unit.id, disruption=answer.levels), ruling.steps)


def _is_lost(supply: UnitInPlay, state: State) -> bool:
    """Whether a supply unit is eliminated, and has had no turn in which to return as a replacement (13.2)."""
    could_be_back = state.options.replacements and state.turn > supply.lost_on + DELAYS["supply"][1]
    return supply.eliminated and not could_be_back


def _reloads(units: Sequence[UnitInPlay], state: State, context: Context) -> Iterator[Duty]:
    used = {unit.id for unit in units if (state.turn, "reload") in unit.prepared}
    traced, units = chains(state, context), [unit for unit in units if unit.counter.reloads]
    busy = used | {each.id for unit in units if unit.has_fired for each in traced.status(unit).suppliers[:1]}
    for unit in units:
        question, why = reload_question(unit, state, context), []
        own, source = traced.supply_units_of(unit), next(iter(traced.status(unit).suppliers), None)
        if unit.has_fired and question.out_of_supply and own and all(_is_lost(each, state) for each in own):
            spare = (
                each
                for each in traced.supply_for(unit)
                if each.id not in busy
                and each.disruption <= ADVANCED_RELOAD
                and unit.hex in traced.span(each)
            )
            if unit.disruption <= ADVANCED_RELOAD and (lender := next(spare, None)):
                busy.add((source := lender).id)
                question = question.but(out_of_supply=False, supply_disruption=lender.disruption)
                why.append(Step("10.2.3.1", f"Its own supply unit is lost, so it uses {lender.counter.name}"))
        ruling, changes = question.ask(context), dict[str, Any]()
        if unit.non_moving and question.but(fired_marker=False).ask(context).answer.side == "moving":
            changes["fired_marker" if question.fired_marker else "non_moving"] = False
            changes["supplied_by"] = source.id if source and unit.has_fired else None
            why += [ruling.steps[0], *supply_doubts(unit, state, context)]
        if ruling.answer.suppressed != unit.suppressed:
            changes["suppressed"] = ruling.answer.suppressed
            freed = Step("10.2.2.3", "Nothing suppresses it any longer")
            why.append(next((step for step in ruling.steps if step.rule == "10.2.2"), freed))
        if changes:
            yield Duty(unit, ruling, Change(unit=unit.id, **changes), why)


def _checks(units: Sequence[UnitInPlay], state: State, context: Context) -> Iterator[Duty]:
    for unit in units:
        if unit.counter.reloads or unit.counter.movement == "leg":  # 5.4, 10.4, 17.4
            continue
        ruling = check_question(unit, state, context).ask(context)
        must = ruling.answer.side == "non_moving"
        if must != unit.non_moving:
            why = [step for step in ruling.steps if step.rule != "7.1.5.1"]
            yield Duty(unit, ruling, Change(unit=unit.id, non_moving=must), why, is_optional=not must)


class Prepared(Event):
    """Some units roll or flip, as the step requires. Each does so once in a turn."""

    kind = "preparation"

    doing: Doing
    changes: tuple[Change, ...] = Field(min_length=1, max_length=MOST_COUNTERS)

    @classmethod
    def of(cls, rolls: Mapping[int, int | None], state: State, context: Context) -> Self:
        """The event for these units, by id, each with its roll if it needs one."""
        due, changes = {duty.unit.id: duty for duty in duties(state, context)}, []
        for id, roll in rolls.items():
            unit = state.position.unit(id)
            if id not in due:
                raise BadInput("", f"{unit.counter.name} has nothing left to do in this step")
            if not (change := due[id].change):
                if not (roll and due[id].can_roll):
                    raise BadInput(
                        "", f"{unit.counter.name} needs a roll on the Disruption Removal Table (5.1)"
                    )
                levels = removal_question(unit, state, context, roll).ask(context).answer.levels
                change = Change(unit=id, disruption=levels, roll=roll)
            changes.append(change)
        return cls.parse({"doing": activity(state.step), "changes": changes})

    def outcome(self, state: State, context: Context) -> Outcome:
        reasons, lines, said = {duty.unit.id: duty.why for duty in duties(state, context)}, list[Line](), ""
        for change in self.changes:
            why, said = reasons.get(change.unit, ()), change.words(state.position)
            if change.roll:
                unit = state.position.unit(change.unit)
                why = removal_question(unit, state, context, change.roll).ask(context).steps
                said += f", after a roll of {change.roll}"
            lines += [Line(rule=RULES[self.doing], text=said), *told(why)]
        units = counted(len(self.changes), "unit")
        several = {
            "removal": "Disruption removal for",
            "reload": "Reloading and suppression for",
            "check": "Flipped",
        }
        return Outcome(
            headline=f"{several[self.doing]} {units}" if self.changes[1:] else said, lines=tuple(lines)
        )

    def fold(self, state: State) -> State:
        def done(unit: UnitInPlay) -> UnitInPlay:
            earlier = (each for each in unit.prepared if each[0] == state.turn)
            return unit.but(prepared=(*earlier, (state.turn, self.doing)))

        units = state.position.units
        changed = [each.on(units[each.unit]) for each in self.changes if each.unit in units]
        used = [units[id] for each in self.changes if (id := each.supplied_by or 0) in units]
        return with_pieces(state, [*map(done, changed + used)])
