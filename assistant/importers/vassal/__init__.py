"""Reading a VASSAL module: its boards, counters and set-ups. Nothing in one is ever run."""
