"""Choosing a command by simulating the rest of the fight."""
