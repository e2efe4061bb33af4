"""Setting up and playing the fights of a batch."""
