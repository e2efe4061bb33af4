"""A fight as numbers for a learning agent: fixed actions, and arrays of what the hero knows."""
