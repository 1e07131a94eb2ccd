"""Teaching Red Tide. The words are our own, and every figure comes from the rules."""
