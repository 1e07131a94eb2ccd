"""The coach's lessons for the guided turn. There is no map, so the coach says what the ground is."""

from collections.abc import Callable
from random import Random

from assistant.core.dice import D10
from assistant.core.ruling import Step
from assistant.games.red_storm import from_state
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.deployment import Boxes, Plan
from assistant.games.red_storm.air.events import Revealed, Sealed, SectorDecided, Struck
from assistant.games.red_storm.air.strikes import Strike, loss_roll
from assistant.games.red_storm.air.units import AirUnit
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.combat.events import Attacked
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.practice import BOMBER, FIGHTER
from assistant.games.red_storm.roster import effects, stocks
from assistant.games.red_storm.roster.events import AircraftDrawn, AssetMoved
from assistant.games.red_storm.roster.units import LandUnit
from assistant.games.red_storm.state import State
from assistant.games.red_storm.teaching import air_drills, land_drills
from assistant.games.red_storm.turn import sequence as s
from assistant.games.red_storm.turn.events import Reinforced
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.practice.lessons import Lesson, Roll
from assistant.wargame.teaching import Task


def lesson(state: State, context: Context) -> Lesson:
    """Returns what the coach teaches next, which follows from the state alone."""
    lessons: dict[int, Callable[[State, Context], Lesson]] = {
        s.DEPLOY: _deploying,
        s.AIR_COMBAT: _air_combat,
        s.PACT_ATTACKS: _attacking,
        s.PACT_MOVES: _moving,
        s.NATO_MOVES: _moving,
        s.NATO_ATTACKS: _attacking,
        s.REINFORCE: _reinforcing,
    }
    return lessons[state.step](state, context)


def _flying(state: State, side: Side, name: str) -> tuple[AirUnit, ...]:
    kind = state.aircraft.get((side, name))
    return tuple(kind.units) if kind else ()


def _deploying(state: State, context: Context) -> Lesson:
    purpose = Step(h.DEPLOYMENT, "Each side secretly shares its air units between the north and the south")
    for side in SIDES:
        if side not in state.now.sealed:
            fighters = _flying(state, side, FIGHTER)
            north = Boxes(superiority=fighters[:1], tactical=_flying(state, side, BOMBER)[:1])
            plan = Plan(north=north, south=Boxes(superiority=fighters[1:2]))
            drill = air_drills.make_deployment(Random(1), 2, context)
            return Lesson(
                purpose,
                f"{SIDES.titles[side]} deploys. North: {plan.north}. South: {plan.south}.",
                (Task("deployment", 2, drill),) if side == "pact" else (),
                (f"Seal {SIDES.names[side]}'s deployment", Sealed(side=side, plan=plan)),
            )
    if not state.now.revealed:
        return Lesson(purpose, "Both are sealed, so lift the divider.", deed=("Reveal both", Revealed()))
    return Lesson(purpose, "Both deployments are known. Go on to the air combat.")


def _air_combat(state: State, context: Context) -> Lesson:
    purpose = Step(h.SUPERIORITY, "The fighters meet. A side holds a sector if it alone has one left there")
    begun = state.now.coached.get("north")
    fight = begun.fight if isinstance(begun, SectorDecided) else from_state.sector_fight(state, "north")
    if not fight or from_state.holder(state, "north"):
        return Lesson(
            purpose, "The air combat is over. Who holds a sector picks the loss table for its strikes."
        )
    shots = [shot for shot in fight.ask(context).answer.attacks for _ in range(shot.dice)]
    shot = shots[len(fight.rolls)]

    def rolled(roll: int) -> Event:
        after = fight.but(rolls=(*fight.rolls, roll))
        losses = effects.losses_in_sector(state, after, context)
        return SectorDecided(
            sector="north", holder=after.ask(context).answer.result, fight=after, air_losses=losses
        )

    plan = (
        f"In the north, {SIDES.names[shot.side]}'s fighter needs {shot.rating}, which aborts the enemy. "
        "A lower roll damages it too. Both sides fire before either suffers."
    )
    return Lesson(purpose, plan, roll=Roll(D10, rolled))


def _units(state: State, side: Side) -> list[LandUnit]:
    return [unit for unit in state.position.roster if unit.side == side and unit.counter.rating]


def _strike(state: State, context: Context, target: LandUnit) -> Lesson | None:
    """Returns the next lesson of the Pact's air strike, or None if that is over or it has no bomber."""
    plan, begun = state.now.plans.get("pact"), state.now.coached.get(Struck.kind)
    if not (plan and (units := plan.north.tactical[:1])):
        return None
    purpose = Step(h.STRIKES, "A tactical air unit must get past a loss roll before it attacks")
    sky = from_state.sky(state, "pact", "north") or "contested"
    if not isinstance(begun, Struck):
        strike = Strike(units=units, target_rating=target.counter.rating, target_hits=target.hits)

        def approached(roll: int) -> Event:
            loss = loss_roll(units[0], sky, roll=roll)
            return Struck(
                side="pact",
                sector="north",
                strike=strike,
                target=target.id,
                losses=(loss,),
                turned_back=(0,) if loss.turns_back(context) else (),
                air_losses=effects.losses_on_approach(state, "pact", units, [loss], context),
            )

        said = f"The Pact's bomber flies at {target}. NATO rolls on the made-up {sky} loss table."
        return Lesson(purpose, said, roll=Roll(D10, approached))
    flown = begun.mission
    if not flown.units or len(flown.rolls) == len(ratings := flown.ask(context).answer.ratings):
        return None

    def struck(roll: int) -> Event:
        after = flown.but(rolls=(*flown.rolls, roll))
        harm = effects.harm_from_the_air(state, begun.target or 0, after.ask(context).answer.hits, False)
        return begun.but(strike=begun.strike.but(rolls=after.rolls), harm=harm)

    said = (
        f"The bomber is through. Die {len(flown.rolls) + 1} of {len(ratings)} hits on {ratings[0]} or less."
    )
    return Lesson(purpose, said, roll=Roll(D10, struck))


def _attacking(state: State, context: Context) -> Lesson:
    side: Side = state.phasing
    purpose = Step(h.ATTACKS, "A land unit attacks a neighbour, and succeeds by rolling its rating or less")
    ours, theirs = _units(state, side), _units(state, SIDES.enemy[side])
    if f"{side} attack" in state.now.coached or not (ours and theirs):
        return Lesson(purpose, f"{SIDES.titles[side]} has made its attack, and the roster shows what it did.")
    attacker, defender = ours[-1] if side == "nato" else ours[0], theirs[0]
    asset = AssetMoved(unit=attacker.id, asset="artillery")
    if side == "pact" and not (attacker.assets or asset.lack(state)):
        placing = Step(h.ASSETS, "Before it attacks, a side may give its units assets from its box")
        return Lesson(placing, f"Artillery makes {attacker} stronger.", deed=("Add the artillery", asset))
    if side == "pact" and (strike := _strike(state, context, defender)):
        return strike
    ground = {"terrain": ("forest",)} if side == "pact" else {"across": "minor_river"}
    combat = Combat.parse(
        {"side": side, **from_state.as_attacker(attacker), **from_state.as_defender(defender), **ground}
    )

    def rolled(roll: int) -> Event:
        after = combat.but(roll=roll)
        harm = effects.harm_of_attack(defender.id, after, context)
        return Attacked(combat=after, attacker=attacker.id, defender=defender.id, harm=harm)

    where = "in a forest" if side == "pact" else "across a minor river"
    return Lesson(
        purpose,
        f"{attacker} attacks {defender} {where}. If the defender has the choice, it retreats unhurt.",
        (Task("ratings", 1, land_drills.rating_drill(combat, context)),),
        roll=Roll(D10, rolled),
        working=combat.ask(context).steps,
    )


def _moving(state: State, context: Context) -> Lesson:
    side: Side = state.phasing
    purpose = Step(h.MOVEMENT, "Each land unit may move, and goes further if it stays clear of the enemy")
    level = 1 if side == "pact" else 2
    drill = land_drills.make_move(Random(level), level, context)
    plan = f"{SIDES.titles[side]} moves on the paper map, since the roster keeps no spaces. Try one move."
    return Lesson(purpose, plan, (Task("moves", level, drill),))


def _reinforcing(state: State, context: Context) -> Lesson:
    purpose = Step(h.LAND_REINFORCEMENTS, "Both sides draw new land and air units at random")
    if not state.now.reinforced:
        roll = Roll(D10, lambda face: Reinforced.rolled(state, context, face))
        return Lesson(
            purpose, "NATO's number of land units is fixed, and the Pact rolls for its own.", roll=roll
        )
    for side in SIDES:
        if stocks.undrawn_aircraft(state, side):
            kind = max(stocks.air_force(state, side), key=lambda each: each.to_come)
            plan = f"{SIDES.titles[side]} draws an air unit. Suppose that it is the {kind.name}."
            return Lesson(
                purpose, plan, deed=(f"Draw the {kind.name}", AircraftDrawn(side=side, aircraft=kind.name))
            )
    return Lesson(purpose, "The new units are on the roster, and the turn is over.")
