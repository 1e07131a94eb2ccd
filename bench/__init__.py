"""`make bench`: speed, measured against the targets in docs/developers/measurements.md."""
