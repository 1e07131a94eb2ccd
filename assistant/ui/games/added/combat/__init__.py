"""The Combat and Tables views of an added game."""
