"""Explaining and testing a mod's rules: `why`, a fight as text, and scenario tests."""
