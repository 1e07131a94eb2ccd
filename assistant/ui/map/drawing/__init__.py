"""Drawing a board's terrain and its counters as SVG."""
