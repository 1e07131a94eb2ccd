"""The map of an added game: how it is drawn, and its tools."""
