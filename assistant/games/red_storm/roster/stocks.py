"""What each side has in its box of assets, and the aircraft that it has yet to name."""

from assistant.games.red_storm.combat.assets import ASSET_KINDS, Asset
from assistant.games.red_storm.roster.aircraft import AircraftType
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.setting_up import AIR_UNITS, ASSETS, AWACS, POOLS
from assistant.wargame.pact_and_nato import Side


def kinds_of(side: Side) -> list[Asset]:
    return [asset for asset in ASSET_KINDS if asset != "armour" or side == "pact"]


def carried(state: State, side: Side) -> list[Asset]:
    return [asset for unit in state.position.roster if unit.side == side for asset in unit.assets]


def destroyed(state: State, side: Side) -> list[Asset]:
    return [asset for owner, asset in state.destroyed_assets if owner == side]


def in_box(state: State, side: Side, asset: Asset | None = None) -> int | None:
    """Returns the side's assets in its box: all, or one kind, which is None until it is counted."""
    out = [*carried(state, side), *destroyed(state, side)]
    if asset is None:
        return max(0, ASSETS[side] - len(out))
    owned = state.stocks.get(side, {}).get(asset)
    return None if owned is None else max(0, owned - out.count(asset))


def air_force(state: State, side: Side) -> list[AircraftType]:
    return [each for each in state.aircraft.values() if each.side == side]


def undrawn_aircraft(state: State, side: Side) -> int:
    """Returns how many air units the side has drawn as reinforcements, without yet saying their types."""
    return max(0, sum(each.to_come for each in air_force(state, side)) - state.pools[side].air)


def unlisted_aircraft(state: State, side: Side) -> int:
    """Returns how many of the side's air units the roster does not have under any type."""
    known = sum(e.undamaged + e.damaged + e.eliminated + e.to_come for e in air_force(state, side))
    return max(0, AIR_UNITS[side] + POOLS[side].air - known)


def is_awacs_frail(state: State, side: Side) -> bool:
    """Returns whether one hit eliminates whichever of the side's AWACS the roster has in play."""
    kind = state.aircraft.get((side, AWACS[side]))
    return bool(kind and (kind.blank_back or (kind.damaged and not kind.undamaged)))
