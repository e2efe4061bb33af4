"""Reads YAML, merges and validates it, and builds the engine's definitions."""
