"""The reference's entries, by topic."""
