"""Red Tide's board, pieces and legend, drawn as SVG."""
