"""The entries of the reference. Each has West's number, unless it is only in South's book."""
