"""Batches of fights, and what a designer learns from them."""
