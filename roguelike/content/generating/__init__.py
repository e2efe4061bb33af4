"""Arenas made at random, as rows of characters."""
