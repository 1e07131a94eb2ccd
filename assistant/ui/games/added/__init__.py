"""The dashboard of a game that the owner has added."""
