"""Text, colours, inputs and the canvas. Nothing here knows the game."""
