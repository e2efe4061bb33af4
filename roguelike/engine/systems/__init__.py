"""The rules of the game, as functions that change the state."""
