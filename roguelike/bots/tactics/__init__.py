"""What a bot's moves do. `content/tactics/` declares how each is written."""
