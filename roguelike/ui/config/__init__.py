"""The player's settings, keys and profile."""
