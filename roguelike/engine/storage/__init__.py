"""A fight or a hero, copied or written as JSON between two commands."""
