"""The fight screen and its modes."""
