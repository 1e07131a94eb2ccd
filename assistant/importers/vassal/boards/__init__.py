"""A module's boards: their grids and zones, and whether they match our own grid."""
