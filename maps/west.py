"""The plan of Red Tide West's board. A number in brackets is a rule.

Whatever cites no rule is model-labelled: the rivers' courses and ranks, and the lists of towns and airfields.
"""

from assistant.boards.board import City
from assistant.core.hexes import Grid
from maps.plan import Georeference, Plan, River

_WEST, _EAST, _BERLIN = "west_germany", "east_germany", "west_berlin"

_RIVERS = (
    River(
        "Rhine",
        (
            (9.60, 47.48),
            (8.63, 47.69),
            (7.59, 47.58),
            (7.80, 48.57),
            "0442/0443",  # Söllingen and Karlsruhe are on the right bank
            "0491/0540",  # (6.9)
            "0490/0539",  # between Ludwigshafen and Mannheim
            "0486/0487",  # between Wiesbaden and Mainz
            "0335/0385",  # Koblenz, Bonn and Cologne are on the left bank
            "0233/0283",
            "0232/0282",
            "0131/0181",  # Düsseldorf and Duisburg are on the right
            "0129/0179",
            "0026/0027",
        ),
        major=True,
    ),
    River(
        "Elbe",
        (
            (14.23, 50.87),
            (13.74, 51.06),
            (12.65, 51.86),
            "1325/1326",  # Dessau is on the left bank
            (11.65, 52.13),
            (12.00, 52.88),
            (10.57, 53.37),
            "0867/0868",  # Hamburg is on the right bank
            (9.40, 53.80),
            (8.70, 53.92),
        ),
        major=True,
    ),
    River("Danube", ("0845/0846", (12.10, 49.02), (13.47, 48.57), (14.65, 48.20)), major=True),
    River("Weser", ((9.65, 51.42), (8.92, 52.29), (9.20, 52.92), "0570/0620", "0517/0567"), major=True),
    River(
        "Main",
        (
            (10.87, 49.92),
            (10.23, 50.04),
            (9.93, 49.79),
            (9.26, 49.70),
            "0636/0637",
            (8.29, 50.00),
        ),
        major=True,
    ),
    # The Danube above Ulm and the Main above Bamberg are small.
    River("Danube", ((8.55, 47.95), (9.22, 48.08), "0845/0846")),
    River("Main", ((11.45, 50.10), (10.87, 49.92))),
    River("Moselle", ((6.37, 49.47), (6.64, 49.76), (7.17, 50.14), (7.60, 50.36))),
    River("Neckar", ((8.63, 48.30), (9.41, 48.71), (9.15, 49.23), (8.98, 49.46), (8.44, 49.51))),
    River("Ems", ((8.40, 51.85), (7.44, 52.28), (7.29, 52.69), (7.40, 53.22), (7.00, 53.45))),
    River("Werra", ((10.72, 50.42), (10.02, 50.83), (10.20, 51.12), (9.65, 51.42))),
    River("Fulda", ((9.67, 50.55), (9.73, 51.00), (9.50, 51.31), (9.65, 51.42))),
    River("Aller", ((11.15, 52.35), (10.08, 52.62), (9.20, 52.94))),
    River("Saale", ((11.92, 50.32), (11.36, 50.65), (11.95, 51.20), (11.74, 51.80), (11.91, 51.95))),
    River(
        "Havel", ((13.15, 53.18), (13.24, 52.75), "1473/1522", "1473/1523", (12.55, 52.41), (12.00, 52.88))
    ),
    River("Spree", ((14.42, 51.18), (14.35, 51.76), (13.90, 52.00), (14.06, 52.35), "1522/1523")),
    River("Inn", ((12.10, 47.52), (12.23, 48.06), (13.04, 48.26), (13.47, 48.57))),
    River("Isar", ((11.40, 47.55), (11.59, 48.14), (12.15, 48.54), (12.96, 48.80))),
    River("Lech", ((10.70, 47.56), (10.88, 48.05), (10.90, 48.73))),
)

_PLACED_CITIES = (
    City(name="Hamburg", hex="0867", country=_WEST, orange=True, confirmed=("hex", "orange")),  # (19.0)
    City(name="Heidelberg", hex="0540", country=_WEST, vp=7, confirmed=("hex", "vp")),  # (18.1)
    City(name="West Berlin North", hex="1522", country=_BERLIN, confirmed=("hex",)),  # (18.1)
    City(name="West Berlin South", hex="1523", country=_BERLIN, confirmed=("hex",)),
    City(name="East Berlin", hex="1573", country=_EAST),  # the third Berlin hex (20.0)
    # Würzburg is just south of 0837 and the other five are equally far from it (8.1).
    City(name="Würzburg", hex="0838", country=_WEST),
    City(name="Frankfurt", hex="0636", country=_WEST),
    City(name="Offenbach", hex="0637", country=_WEST),
    City(name="Erlangen", hex="1038", country=_WEST),
    City(name="Fürth", hex="0990", country=_WEST),
    City(name="Nuremberg", hex="1039", country=_WEST),
    # Each would share a hex with a city on the Rhine's other bank.
    City(name="Wiesbaden", hex="0486", country=_WEST),
    City(name="Neuss", hex="0131", country=_WEST),
)

_DISTRICTS = frozenset(
    {
        *("Altona", "Bergedorf", "Eimsbüttel", "Hamburg-Mitte", "Hamburg-Nord", "Harburg", "Marienthal"),
        *("Wandsbek", "Charlottenburg", "Friedrichshain", "Kreuzberg", "Marzahn", "Mitte", "Neukölln"),
        *("Prenzlauer Berg", "Schöneberg", "Wilmersdorf", "Nippes", "Porz am Rhein", "Rodenkirchen"),
        *("Neue Neustadt", "Frederiksberg"),
    }
)

_AIRFIELDS = {
    # West German airports
    "EDDF": "Rhein-Main",
    "EDDH": "Fuhlsbüttel",
    "EDDK": "Cologne-Bonn",
    "EDDL": "Düsseldorf",
    "EDDN": "Nuremberg",
    "EDDS": "Stuttgart",
    "EDDV": "Hanover",
    "EDDW": "Bremen",
    "XMUC": "Munich-Riem",
    # NATO air bases
    "EDFH": "Hahn",
    "EDHA": "Ahlhorn",
    "EDJA": "Memmingen",
    "EDLV": "Laarbruch",
    "EDRZ": "Zweibrücken",
    "EDSB": "Söllingen",
    "EDTL": "Lahr",
    "ETAD": "Spangdahlem",
    "ETAR": "Ramstein",
    "ETAS": "Sembach",
    "ETHS": "Fassberg",
    "ETIK": "Illesheim",
    "ETME": "Eggebek",
    "ETMN": "Nordholz",
    "ETNJ": "Jever",
    "ETNN": "Nörvenich",
    "ETNP": "Hopsten",
    "ETNS": "Schleswig",
    "ETNT": "Wittmund",
    "ETSB": "Büchel",
    "ETSI": "Manching",
    "ETSL": "Lechfeld",
    "ETSN": "Neuburg",
    "ETUR": "Brüggen",
    # East Germany
    "DE-0009": "Sperenberg",
    "DE-0028": "Wittstock",
    "DE-0440": "Schönefeld",
    "EDAC": "Altenburg",
    "EDAV": "Finow",
    "EDAX": "Lärz",
    "EDBC": "Cochstedt",
    "EDBN": "Neubrandenburg",
    "EDCD": "Drewitz",
    "EDCP": "Peenemünde",
    "EDCY": "Welzow",
    "EDDC": "Dresden",
    "EDDE": "Erfurt",
    "EDDP": "Leipzig",
    "EDON": "Marxwalde",
    "EDOP": "Parchim",
    "EDOV": "Stendal",
    "ETNL": "Laage",
    "ETSH": "Holzdorf",
    # Czechoslovakia, Denmark and Austria
    "LKBC": "Bechyně",
    "LKCS": "České Budějovice",
    "LKLN": "Líně",
    "LKPR": "Ruzyně",
    "EKCH": "Kastrup",
    "EKSP": "Skrydstrup",
    "EKVA": "Vandel",
    "EKVL": "Værløse",
    "LOWL": "Hörsching",
    "LOWS": "Salzburg",
}

WEST = Plan(
    id="red-tide-west",
    title="Red Tide West",
    grid=Grid("serial", (0, 35), (1, 50), "odd"),
    fit=Georeference(
        "+proj=merc +lat_ts=51 +lon_0=10",
        matrix=((19.4971, -0.3834), (-0.6602, 20.2069)),
        offset=(-296.505, 4789.65),
    ),
    countries={
        "AT": "austria",
        "BE": "belgium",
        "CH": "switzerland",
        "CZ": "czechoslovakia",
        "DE": _WEST,
        **dict.fromkeys(("DE-BB", "DE-BE", "DE-MV", "DE-SN", "DE-ST", "DE-TH"), _EAST),
        "DK": "denmark",
        "FR": "france",
        "LU": "luxembourg",
        "NL": "netherlands",
        "PL": "poland",
        "SE": "sweden",
    },
    stated_countries={
        **dict.fromkeys(("0167", "0268", "0509"), _WEST),  # (2.1)
        **dict.fromkeys(("0028", "0029", "0030"), "netherlands"),  # (6.10)
        "0034": "belgium",  # (6.10)
        **dict.fromkeys(("1522", "1523"), _BERLIN),  # (18.1)
    },
    blank_countries=frozenset({"france", "luxembourg", "netherlands", "czechoslovakia", "poland"}),  # (3.1)
    rivers=_RIVERS,
    stated_bridges=(("0491", "0540"),),  # (6.9)
    stated_roads=(("0814", "0815"), ("0815", "0866"), ("0816", "0866")),  # (6.7)
    roadless_countries=frozenset({"sweden"}),  # no road crossed the Øresund yet
    city_countries=frozenset({_WEST, _EAST, "czechoslovakia", "denmark", "austria"}),
    # GeoNames counts today's people, so the two lists after it correct for the 1980s.
    least_population=95_000,
    also_cities=frozenset({"Cottbus", "Dessau", "Witten", "České Budějovice", "Ústí nad Labem"}),
    not_cities=_DISTRICTS | {"Berlin", "Gütersloh"},
    city_names={
        "Chemnitz": "Karl-Marx-Stadt",
        "Frankfurt am Main": "Frankfurt",
        "Halle (Saale)": "Halle",
        "Hannover": "Hanover",
        "Köln": "Cologne",
        "Ludwigshafen am Rhein": "Ludwigshafen",
        "Pilsen": "Plzeň",
    },
    placed_cities=_PLACED_CITIES,
    airfields=_AIRFIELDS,
    placed_airfields={"0235": "Mendig", "0526": "Gütersloh", "1522": "Tegel", "1523": "Tempelhof"},
    stated_airfields=frozenset({"0235", "0526"}),  # helicopters start there (3.0, 14.7)
)
