"""Formulas: parsed and checked at load, and built into the engine's nodes."""
