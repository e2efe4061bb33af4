"""Totals, intervals and distributions. Nothing here plays a fight."""
