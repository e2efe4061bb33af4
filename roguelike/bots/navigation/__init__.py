"""Where a bot can go, and the way there."""
