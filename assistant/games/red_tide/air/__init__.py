"""Air units (14) and airborne operations (7)."""
