"""The keys that choose commands for the player: attack, travel and rest."""
