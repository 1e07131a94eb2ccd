"""The workings of the public functions in `assistant`."""
