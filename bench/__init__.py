"""`make bench`: speed, measured against the targets in docs/performance.md."""
