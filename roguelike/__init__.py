"""bossrush: a roguelike boss rush to play, mod and simulate."""
