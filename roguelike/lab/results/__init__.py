"""What one batch shows: its JSON, and warnings about its bot."""
