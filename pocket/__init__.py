"""Builds the pocket edition. It needs only the standard library, pip and npm."""
