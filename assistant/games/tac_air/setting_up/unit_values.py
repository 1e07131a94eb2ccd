"""The 17 units whose factors are printed beside their symbols, on the rulebook's last page."""

from assistant.games.tac_air.counters import Counter, Face, Kind
from assistant.wargame.pact_and_nato import Side

SOURCE = (
    "These figures are from the rulebook's last page. It gives one set for each unit and no type of "
    "movement, so check them against your counter."
)

_PRINTED: tuple[tuple[Side, Kind, str, int, int, int], ...] = (
    ("pact", "air_defense", "ZSU-23", 3, 2, 2),
    ("pact", "air_defense", "SA-4", 2, 2, 24),
    ("pact", "air_defense", "SA-13", 2, 2, 4),
    ("pact", "armored", "T-72", 5, 4, 0),
    ("pact", "armored", "T-80", 6, 5, 0),
    ("nato", "artillery", "M-109", 3, 2, 8),
    ("nato", "artillery", "M-110", 4, 2, 8),
    ("nato", "artillery", "MLRS", 4, 2, 20),
    ("pact", "artillery", "SAU-122", 3, 2, 4),
    ("pact", "artillery", "SAU-152", 4, 2, 6),
    ("nato", "recon", "M-3", 4, 7, 0),
    ("pact", "recon", "BRDM-2", 3, 3, 0),
    ("nato", "engineer", "U.S. AVLB", 3, 4, 0),
    ("pact", "engineer", "U.S.S.R. AVLB", 3, 3, 0),
    ("nato", "helicopter", "Apache", 4, 4, 0),
    ("pact", "helicopter", "Hind", 4, 3, 0),
    ("pact", "infantry", "BMP", 3, 4, 0),
)
PRINTED_UNITS = {
    name: Counter(side=side, kind=kind, name=name, front=Face(attack=a, defense=b, range=reach))
    for side, kind, name, a, b, reach in _PRINTED
}
