"""One fight in play: its commands, undo, replay and coach."""
