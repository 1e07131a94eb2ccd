"""The rules of Tac Air, in packages named after the rulebook's chapters."""

GAMES = {"tac-air": ("Tac Air", "game")}

# The other names of a choice, such as those that the dashboard shows, with commas between them.
SPELLINGS = {
    "pact": "Warsaw Pact",
    "das_recon": "DAS by recon or helicopter",
    "das_headquarters": "DAS by a headquarters",
    "das_other": "DAS by another unit,DAS by another unit (−1)",
    "air_defense": "Air defence,Air defence depleted",
    "artillery": "Artillery fired",
    "standoff": "SO",
    "nuclear": "N",
    "mines": "M",
    "chemical_short": "Chemical short-term,BCS",
    "chemical_long": "Chemical long-term,BCL",
    "its_brigade": "In its brigade or regiment",
    "its_division": "Elsewhere in its division",
    "division_asset": "Its division's asset",
    "overall_asset": "A lone corps or front asset",
    "another_division": "In another formation",
    "leg": "On foot",
    "mission": "On a mission",
    "refuel": "Refuel/Rearm",
}
