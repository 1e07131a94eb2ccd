"""The plan of Red Tide South's board. A number in brackets is a rule.

Whatever cites no rule is model-labelled: the extent, the rivers' courses and ranks, and the lists of towns
and airfields.
"""

from assistant.boards.board import City
from assistant.core.hexes import Grid
from maps.plan import Georeference, Plan, River

_ITALY, _HUNGARY, _GERMANY = "italy", "hungary", "west_germany"

_RIVERS = (
    River(
        "Po",
        (
            "2012/2013",
            "2112/2113",  # Piacenza is on the south bank (18.0)
            "2113/2213",  # this and the next two are the bridges (18.0)
            "2613/2614",
            "2913/2914",
            (12.05, 44.98),
            (12.50, 44.96),
        ),
        major=True,
    ),
    River(
        "Danube",
        (
            (13.47, 48.60),
            (14.29, 48.31),
            (15.08, 48.18),
            (15.60, 48.40),
            (16.40, 48.24),
            (17.11, 48.13),
            (17.80, 47.75),
            (18.74, 47.80),
            (19.05, 47.50),
            (18.90, 46.50),
            (18.90, 45.55),
            (19.15, 45.30),
        ),
        major=True,
    ),
    River(
        "Inn",
        (
            (10.40, 46.90),
            (10.57, 47.14),
            "2801/2802",  # Innsbruck is on the left bank
            "3000/3001",
            (12.17, 47.58),
            (12.23, 48.06),
            (13.04, 48.26),
            (13.47, 48.57),
        ),
    ),
    River("Isar", ((11.55, 47.80), (11.59, 48.14), (12.15, 48.54))),
    River("Lech", ((10.70, 47.56), (10.88, 48.05), (10.88, 48.55))),
    River("Salzach", ((12.48, 47.28), (13.20, 47.35), (13.04, 47.80), (12.93, 48.20))),
    River("Enns", ((13.69, 47.39), (14.73, 47.60), (14.42, 48.04), (14.52, 48.24))),
    River("Morava", ((16.95, 48.55), (16.97, 48.18))),
    River("Váh", ((17.80, 48.45), (17.88, 48.15), (18.13, 47.76))),
    River("Rába", ((15.90, 46.95), (16.60, 47.00), (17.02, 47.38), (17.63, 47.72))),
    River(
        "Drava",
        (
            (12.77, 46.82),
            (13.85, 46.61),
            (15.02, 46.59),
            (15.65, 46.55),
            (16.87, 46.30),
            (17.80, 45.78),
            (18.90, 45.55),
        ),
    ),
    River("Mur", ((13.80, 47.12), (15.27, 47.41), (15.43, 47.07), (15.65, 46.71), (16.87, 46.30))),
    River(
        "Sava",
        (
            "4106/4206",
            (14.60, 46.08),
            (15.60, 45.90),
            (16.00, 45.78),
            (16.92, 45.27),
            (18.00, 45.14),
            (19.10, 44.90),
        ),
    ),
    River(
        "Adige",
        (
            (10.60, 46.65),
            (11.33, 46.48),
            (11.11, 46.07),
            (10.85, 45.55),
            (11.30, 45.19),
            (11.80, 45.11),
            (12.33, 45.16),
        ),
    ),
    River("Oglio", ("2109/2210", "2111/2211", "2212/2312", "2312/2413", "2413/2513")),
    River("Piave", ((12.38, 46.42), (12.00, 45.98), (12.28, 45.80), (12.72, 45.53))),
    River("Tagliamento", ("3406/3506", "3407/3507", "3408/3508", "3409/3509", "3410/3509")),
    River("Isonzo", ((13.58, 46.25), (13.60, 45.95), "3709/3809")),
    River("Reno", ((11.05, 44.20), (11.30, 44.72), (11.83, 44.60), (12.27, 44.60))),
)

_PLACED_CITIES = (
    City(name="Bergamo", hex="2010", country=_ITALY, confirmed=("hex",)),  # (18.0)
    City(name="Gyor", hex="5398", country=_HUNGARY, vp=-5, confirmed=("vp",)),  # (18.0), spelt as there
    City(name="Piacenza", hex="2113", country=_ITALY),  # at its bridge's southern end (18.0)
    # These two are equally far from 3210 (8.1).
    City(name="Treviso", hex="3109", country=_ITALY),
    City(name="Venice", hex="3211", country=_ITALY),
)

# From the Munitions Factories Chart, which gives penalties and no points.
_FACTORIES = {
    "Q": "3809",
    "R": "3307",
    "S": "3208",
    "T": "3211",
    "U": "2816",
    "V": "2309",
    "W": "2310",
    "X": "2311",
    "Y": "2219",
    "Z": "2118",
}

_DISTRICTS = frozenset(
    {
        *("Mestre", "Bogenhausen", "Petržalka", "Ilidža", "Campo di Marte"),
        *("Brigittenau", "Döbling", "Donaustadt", "Favoriten", "Floridsdorf", "Fünfhaus", "Landstraße"),
        *("Meidling", "Ottakring", "Penzing", "Simmering"),
        *(
            "Angyalföld",
            "Buda",
            "Erzsébetváros",
            "Józsefváros",
            "Kispest",
            "Kőbánya",
            "Pest",
            "Újpest",
            "Zugló",
        ),
        *(
            f"Budapest {number}. kerület"
            for number in (
                "II",
                "III",
                "IV",
                "VIII",
                "XI",
                "XIII",
                "XV",
                "XVI",
                "XVII",
                "XVIII",
                "XIX",
                "XX",
                "XXI",
            )
        ),
    }
)
_SMALLER_THEN = frozenset({"Bihać", "Carpi", "Érd", "Fano", "Imola", "Sopron", "Viareggio"})
# Where the two maps overlap, Germany has the cities of West (2.1).
_NOT_ON_WEST = frozenset({"Aalen", "Göppingen", "Kempten (Allgäu)", "Landshut", "Rosenheim"})
# 18.0 excepts the cities beyond the Apennines by name, and it names neither of these.
_NOT_PRINTED = frozenset({"Lucca", "Pistoia"})

_AIRFIELDS = {
    # Italy
    "LIDK": "Casarsa",
    "LIME": "Orio al Serio",
    "LIMS": "San Damiano",
    "LIPA": "Aviano",
    "LIPB": "Bolzano",
    "LIPC": "Cervia",
    "LIPE": "Bologna",
    "LIPI": "Rivolto",
    "LIPK": "Forlì",
    "LIPL": "Ghedi",
    "LIPQ": "Ronchi",
    "LIPR": "Rimini",
    "LIPS": "Istrana",
    "LIPT": "Vicenza",
    "LIPX": "Villafranca",
    "LIPZ": "Tessera",
    # Austria
    "LOWG": "Thalerhof",
    "LOWI": "Innsbruck",
    "LOWK": "Klagenfurt",
    "LOWL": "Hörsching",
    "LOWS": "Salzburg",
    "LOWW": "Schwechat",
    "LOXT": "Langenlebarn",
    "LOXZ": "Zeltweg",
    # Hungary and Czechoslovakia
    "HU-0002": "Kalocsa",
    "LHBP": "Ferihegy",
    "LHPA": "Pápa",
    "LHSA": "Szentkirályszabadja",
    "LHSM": "Sármellék",
    "LHTA": "Taszár",
    "LHTL": "Tököl",
    "LZIB": "Ivanka",
    "LZMC": "Kuchyňa",
    # Yugoslavia
    "HR-0017": "Željava",
    "LDPL": "Pula",
    "LDRI": "Rijeka",
    "LDZA": "Pleso",
    "LDZD": "Zemunik",
    "LJCE": "Cerklje",
    "LJLJ": "Brnik",
    "LJMB": "Maribor",
    "LQBK": "Mahovljani",
    "LQSA": "Sarajevo",
    "LQTZ": "Tuzla",
    # West Germany, as on West
    "EDJA": "Memmingen",
    "ETSL": "Lechfeld",
    "XMUC": "Munich-Riem",
}

SOUTH = Plan(
    id="red-tide-south",
    title="Red Tide South",
    # Units enter by column 20 and row 19 (3.1). The other two edges are set to take in Vienna and Budapest.
    grid=Grid("column_row", (20, 61), (-6, 19), "even"),
    fit=Georeference(
        "+proj=laea +lat_0=46 +lon_0=13",
        matrix=((20.3266, -0.8465), (0.8465, 20.3266)),
        offset=(-612.189, 175.419),
    ),
    countries={
        "AT": "austria",
        **dict.fromkeys(("CH", "LI"), "switzerland"),
        **dict.fromkeys(("CZ", "SK"), "czechoslovakia"),
        "DE": _GERMANY,
        "HU": _HUNGARY,
        **dict.fromkeys(("IT", "SM"), _ITALY),
        **dict.fromkeys(("BA", "HR", "ME", "RS", "SI"), "yugoslavia"),
    },
    stated_countries=dict.fromkeys(("2009", *(f"{column}19" for column in range(22, 36))), _ITALY),  # (3.1)
    # The strip from factory Q to Trieste is too narrow to win a hex by its area.
    placed_countries=dict.fromkeys(("3809", "3909"), _ITALY),
    blank_countries=frozenset(),
    rivers=_RIVERS,
    stated_bridges=(("2113", "2213"), ("2613", "2614"), ("2913", "2914")),  # (18.0)
    stated_roads=(),
    roadless_countries=frozenset({"switzerland"}),  # out of play (13.1)
    city_countries=frozenset({_ITALY, _HUNGARY, _GERMANY, "austria", "czechoslovakia", "yugoslavia"}),
    least_population=60_000,  # low enough for Massa (18.0)
    also_cities=frozenset({"Veszprém"}),
    not_cities=_DISTRICTS | _SMALLER_THEN | _NOT_ON_WEST | _NOT_PRINTED,
    city_names={
        "Győr": "Gyor",
        "Klagenfurt am Wörthersee": "Klagenfurt",
        "Reggio nell'Emilia": "Reggio Emilia",
    },
    placed_cities=_PLACED_CITIES,
    airfields=_AIRFIELDS,
    placed_airfields={},
    stated_airfields=frozenset(),
    peak_height=1600,
    impassable_straits=True,  # (6.5)
    stated_factories={hex: letter for letter, hex in _FACTORIES.items()},
)
