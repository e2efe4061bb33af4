"""What every declaration of a key, effect or tactic is made with."""
