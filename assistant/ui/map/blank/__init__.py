"""A board that ships as a bare grid, and whose terrain the owner enters."""
