"""What a roll does to the roster. Its event stores that, so the roll and its effects undo as one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from assistant.core.words import counted, listed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.combat import Fate
from assistant.games.red_storm.air.losses import AirstrikeLoss
from assistant.games.red_storm.air.raids import Raid
from assistant.games.red_storm.air.superiority import SectorFight
from assistant.games.red_storm.air.units import AirUnit
from assistant.games.red_storm.combat.assets import MOST_WHEN_HIT, Asset
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.combat.hits import hits_to_eliminate
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.roster.aircraft import AirLoss
from assistant.games.red_storm.roster.units import Harm
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.setting_up import AWACS
from assistant.wargame.game import Line
from assistant.wargame.pact_and_nato import SIDES, Side

DAMAGING = ("aborted_damaged", "damaged_performed")  # the loss rolls that are a hit


def chosen_asset(assets: Sequence[Asset], choice: Asset | None) -> Asset | None:
    """Returns the asset that a unit gives up: its owner's choice, and until that is made, its last."""
    return choice if choice in assets else assets[-1] if assets else None


def harm_of_attack(
    defender: int, combat: Combat, context: Context, takes_hit: bool = False, gives_up: Asset | None = None
) -> Harm | None:
    """Returns what a rolled attack does to its defender, or None if that is unharmed.

    `takes_hit` and `gives_up` are its owner's choices: a hit instead of a retreat, and which asset goes.
    """
    result = combat.but(pact_used_chemicals=None).ask(context).answer.result
    if result in (None, "miss") or (result == "hit_or_retreat" and not (takes_hit or combat.trapped)):
        return None
    is_cornered = combat.trapped and result != "hit_or_retreat"
    hits, asset = 1 + is_cornered, chosen_asset(combat.defender_assets, gives_up)
    is_gone = (
        result == "eliminated"
        or (is_cornered and context.options.trapped_units_die)
        or hits >= hits_to_eliminate(combat.defender_rating, combat.defender_hits)
    )
    harm = Harm(unit=defender, eliminated=True) if is_gone else Harm(unit=defender, hits=hits)
    harm = harm.but(is_chosen=result == "hit_or_retreat" and not combat.trapped)
    if result in ("eliminated", "hit_retreat_lose_asset"):
        return harm.but(destroyed=asset)
    return harm.but(returned=asset) if combat.defender_assets[MOST_WHEN_HIT:] and not is_gone else harm


def harm_from_the_air(
    state: State, target: int, hits: int | None, at_asset: bool, choice: Asset | None = None
) -> Harm | None:
    """Returns what an air mission's hits do to a unit. `choice` is the asset aimed at, or given up."""
    if not (hits and (unit := state.position.units.get(target))):
        return None
    asset = chosen_asset(unit.assets, choice)
    if at_asset:
        return Harm(unit=target, destroyed=asset) if asset else None
    must_return = unit.assets[MOST_WHEN_HIT:] and unit.hits + hits <= unit.endurance
    return Harm(unit=target, hits=hits, returned=asset if must_return else None)


def _losses(state: State, side: Side, fates: Iterable[tuple[AirUnit, Fate]]) -> Iterator[AirLoss]:
    for unit, fate in fates:
        kind = state.aircraft.get((side, unit.aircraft or ""))
        if kind and fate in ("damaged", "eliminated"):
            yield AirLoss(
                side=side, aircraft=kind.name, eliminated=fate == "eliminated", was_damaged=unit.damaged
            )


def losses_in_sector(state: State, fight: SectorFight, context: Context) -> tuple[AirLoss, ...]:
    """Returns the roster's losses in a sector's fight, which are none until its last die."""
    answer, found = fight.ask(context).answer, list[AirLoss]()
    for side in SIDES if answer.result else ():
        fates = (next(iter(chances)) for chances in getattr(answer, side).fates)
        found += _losses(state, side, zip(fight.wing(side), fates, strict=True))
    return tuple(found)


def losses_in_raid(state: State, raid: Raid, context: Context) -> tuple[AirLoss, ...]:
    """Returns the roster's losses in a raid, which are none until its last die."""
    answer, enemy = raid.ask(context).answer, SIDES.enemy[raid.side]
    if not answer.result:
        return ()
    awacs = raid.raider.but(aircraft=AWACS[enemy], damaged=raid.target_damaged)
    return (
        *_losses(state, raid.side, [(raid.raider, next(iter(answer.raider)))]),
        *_losses(state, enemy, [(awacs, answer.result)]),
    )


def losses_on_approach(
    state: State, side: Side, units: Sequence[AirUnit], rolls: Sequence[AirstrikeLoss], context: Context
) -> tuple[AirLoss, ...]:
    """Returns the roster's losses from the loss rolls so far, as far as the owner's chart tells them."""
    hit = (
        unit for unit, loss in zip(units, rolls, strict=False) if loss.ask(context).answer.result in DAMAGING
    )
    return tuple(_losses(state, side, ((unit, "eliminated" if unit.damaged else "damaged") for unit in hit)))


def last_hit(state: State, harm: Harm | None) -> str:
    """Returns the end of a headline, if the harm eliminates a unit by adding to the hits that it has.

    Those are named so that the journal sees when a corrected roll would change them, and refuses that.
    """
    unit = state.position.units.get(harm.unit) if harm else None
    if not (harm and unit and unit.hits and unit.after(harm).eliminated):
        return ""
    return f". {unit} already had {counted(unit.hits, 'hit')}, and is eliminated"


def last_air_hits(state: State, losses: Iterable[AirLoss]) -> str:
    """Returns the end of a headline, for the losses that eliminate an air unit that the roster has damaged.

    As with `last_hit`, naming them makes the journal refuse a correction that takes the damage back.
    """
    said = ""
    for loss in losses:
        kind = state.aircraft.get((loss.side, loss.aircraft))
        if kind and kind.after(loss).damaged < kind.damaged:
            said += f". One {kind.name} was already damaged, and is eliminated"
        state = state.harmed(None, [loss])
    return said


def roster_lines(state: State, harm: Harm | None = None, losses: Sequence[AirLoss] = ()) -> tuple[Line, ...]:
    """Returns the log's lines for what an action does to the roster."""
    lines = []
    for loss in losses:
        kind = state.aircraft.get((loss.side, loss.aircraft))
        if kind and (after := kind.after(loss)) != kind:
            fate = "eliminated" if after.eliminated > kind.eliminated else "damaged"
            lines.append(Line(rule=h.AIR_EFFECTS, text=f"On the roster, one {kind.name} is {fate}"))
            state = state.harmed(None, [loss])
    if harm and (unit := state.position.units.get(harm.unit)):
        now = unit.after(harm)
        # The roll may have been made with other assets than the roster's, so this tells only of those.
        returned = Counter(unit.without(harm.destroyed).assets) - Counter(now.assets)
        said = [
            *[f"loses its {harm.destroyed} asset"] * (harm.destroyed in unit.assets),
            *(f"returns its {asset} asset to the box" for asset in returned if not now.eliminated),
            *["is eliminated" if now.eliminated else f"now has {counted(now.hits, 'hit')}"]
            * bool(harm.hits or harm.eliminated),
        ]
        if said:
            lines.append(Line(rule=h.HITS, text=f"On the roster, {unit} {listed(said)}"))
    return tuple(lines)
