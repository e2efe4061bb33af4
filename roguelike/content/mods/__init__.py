"""Mods as wholes: reading and packing one, and choosing which load and in what order."""
