"""The Counters page of My copy, which reads the owner's counters from pictures."""
