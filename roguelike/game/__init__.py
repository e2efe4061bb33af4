"""A run: its route, camp, saves, replays and scores."""
