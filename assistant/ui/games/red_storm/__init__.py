"""The dashboard of Red Storm Rising."""
