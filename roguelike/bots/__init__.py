"""Hero policies. They have the player's commands and the player's knowledge."""
