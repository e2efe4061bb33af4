"""For modders: a fight as text with nothing hidden, and changes to it that no rule allows."""
