"""The map, for any game: an ipyleaflet widget under three SVG pictures."""
