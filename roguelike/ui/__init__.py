"""Screens drawn on a tcod Console, and the terminal and window that show them."""
