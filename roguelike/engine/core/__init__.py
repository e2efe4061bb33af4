"""What knows nothing of a fight: codes, limits, dice, labels, geometry and the map cache."""
