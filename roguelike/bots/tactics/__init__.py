"""What a bot's moves do. `content/bots/` declares how each is written."""
