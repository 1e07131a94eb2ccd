"""The answer to each drill, worked from the rulebook's text without any of the program's rules."""

ASSET_BONUS = {"artillery": 1, "armour": 1, "chemical": 2, "engineer": 0}
RIVER_PENALTY = {None: 0, "minor_river": 1, "major_river": 2}


def combat(attack):
    """Land Unit Attacks: the modified rating or, once the die is rolled, the result."""
    (ground,) = attack.terrain
    rating = attack.rating + sum(ASSET_BONUS[asset] for asset in attack.assets)
    rating -= ground in ("forest", "rough") or (ground == "city" and attack.armour)
    rating -= 0 if "engineer" in attack.assets else RIVER_PENALTY[attack.across]
    if attack.roll is None:
        return rating
    roll = min(attack.roll, attack.second_roll or attack.roll)
    if roll == 1:
        defence = attack.defender_rating + sum(ASSET_BONUS[asset] for asset in attack.defender_assets)
        return "Eliminated" if rating >= defence else "Hit, retreat and lose an asset"
    return "Hit and retreat" if roll < rating else "Hit or retreat" if roll == rating else "Miss"


def move(move):
    """Movement of Ground Units: the most spaces of the path that make a legal move."""

    def is_legal(spaces):
        is_near = move.starts_beside_enemy or any(space.beside_enemy for space in spaces)
        rivers = 0 if move.engineer else sum(bool(space.across) for space in spaces)
        return len(spaces) + rivers <= (2 if is_near else 4)

    return max(count for count in range(len(move.path) + 1) if is_legal(move.path[:count]))


def air_deployment(deployment):
    """Air Deployment: the most units that can go north and leave at least a quarter in the south."""
    total = deployment.superiority.north + deployment.superiority.south
    return max(north for north in range(total) if 4 * (total - north) >= total)


def air_combat(attack):
    """Colour coded Attack Ratings, Stealth Fighters, the AWACS, and Air-to-Air Combat Effects."""
    assert len(attack.rolls) == (2 if attack.colour == "yellow" else 1)
    printed = 1 if attack.colour == "green" else attack.rating
    rating = max(1, printed + attack.awacs - 2 * attack.target_stealth)
    if hits := sum(roll < rating for roll in attack.rolls):
        return "Eliminated" if hits > 1 or attack.target_damaged else "Damaged and aborted"
    return "Aborted" if rating in attack.rolls else "Unharmed"


def airstrike_loss(loss):
    """Airstrike Loss Tables: the modified roll."""
    return loss.roll - loss.helicopter + loss.no_enemy + loss.friendly_unit + 2 * loss.stealth


def strike(strike):
    """Air to Ground Attacks, and Terrain Effects on Tactical missions: the hits."""
    cover, ratings = strike.terrain[0] in ("forest", "city"), []
    for unit in strike.units:
        ratings += {"yellow": [1], "green": [unit.rating] * 2, "black": [unit.rating]}[unit.colour]
    return sum(roll <= max(1, rating - cover) for roll, rating in zip(strike.rolls, ratings, strict=True))


def reinforcements(draw):
    """Land Reinforcements: the Pact's draw."""
    return draw.roll if draw.turn in (1, 2) else draw.roll // 2


def victory(count):
    """Game Length and Victory, and Airborne Units and VPs: the Pact's total."""
    held = count.pact
    return held.cities - held.cut_off + 2 * (held.bonus - held.cut_off_bonus)


ANSWERS = {
    each.__name__.replace("_", "-"): each
    for each in (combat, move, air_deployment, air_combat, airstrike_loss, strike, reinforcements, victory)
}
