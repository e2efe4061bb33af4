"""How a bot's tactics and places are written."""
