"""The rulebook's headings. It has no rule numbers, so each step of a ruling cites one of these."""

SET_UP = "Set Up"
VICTORY = "Game Length and Victory"
AIRBORNE_CITIES = "Airborne Units and VPs"
SEQUENCE = "Sequence of Play"
ASSETS = "Assets"
SUPPORT = "Support Markers"
ATTACKS = "Land Unit Attacks"
HITS = "Hits"
RETREATS = "Retreats"
BREAKTHROUGH = "Breakthrough"
BREAKDOWNS = "Division Breakdowns"
MOVEMENT = "Movement of Ground Units"
CITIES = "Moving Through Cities"
CROWDING = "Crowding"
AIR_REINFORCEMENTS = "Air Reinforcements"
REPLACEMENTS = "Replacements"
LAND_REINFORCEMENTS = "Land Reinforcements"
COLOURS = "Colour coded Attack Ratings"
STEALTH = "Stealth Fighters"
DEPLOYMENT = "Air Deployment"
COMMAND = "Command Mission and Air-Air Combat"
RAIDS = "Attacking Command Mission Aircraft"
SUPERIORITY = "Air Superiority"
AIR_EFFECTS = "Air-to-Air Combat Effects"
TACTICAL = "Tactical Air Missions"
LOSSES = "Airstrike Loss Tables"
AIR_TERRAIN = "Terrain Effects on Tactical missions"
STRIKES = "Air to Ground Attacks"
INTERDICTION = "Air Interdiction"
TRANSPORT = "Air Transport"
CHEMICALS = "Chemical Munitions"
TERRAIN = "Terrain Effects"

# The book's other headings, which no step cites, by the heading whose entry in the reference explains them.
ALSO_EXPLAINED = {
    SEQUENCE: (
        "Step 1 Air Deployment",
        "Step 2 Air-to-Air Combat",
        "Step 3 Warsaw Pact Attacks",
        "Step 4 Warsaw Pact Movement",
        "Step 5 NATO Movement",
        "Step 6 NATO Attacks",
        "Step 7 Reinforcements",
    ),
    ASSETS: ("Assets (summary)",),
    SUPPORT: ("Support Markers (reinforcements)",),
    AIR_REINFORCEMENTS: ("NATO Air Reinforcements", "Warsaw Pact Air Reinforcements"),
    LOSSES: ("Airstrike Loss Table Modifiers",),
    STRIKES: ("Place Air Units attempting Ground Attacks",),
    INTERDICTION: ("Opponent places Air Units Attempting Air Interdiction",),
}
