"""The counters in play: their list, their events, and what follows from where they stand."""
