"""The what-if lab: exact chances over one attack, several, or a whole front."""
