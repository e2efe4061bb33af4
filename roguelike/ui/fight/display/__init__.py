"""Drawing a fight from its frames alone, for the fight screen and the replay viewer."""
