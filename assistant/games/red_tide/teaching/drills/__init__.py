"""The drills. Each file turns a question into a drill, and makes up questions at each level."""
