"""The roster: units that are in play with no hex."""
