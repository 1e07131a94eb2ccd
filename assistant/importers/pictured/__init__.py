"""Counters that were read from pictures, on their way into the owner's boxes."""
