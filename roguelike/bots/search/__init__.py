"""Choosing a command by playing the choices out on a guess at the fight."""
