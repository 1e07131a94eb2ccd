"""The counters in play: their controls, on the map and on the roster."""
