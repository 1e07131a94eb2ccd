"""The orders of a computer player, on the map."""
