"""`solve`: searching the tactics language for the way that a fight is won."""
