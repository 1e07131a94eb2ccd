"""The machinery of a screen: actions, controls and forms. It knows no game and no store."""
