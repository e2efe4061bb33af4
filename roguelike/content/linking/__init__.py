"""Builds the engine's definitions from validated models, as they are first needed."""
