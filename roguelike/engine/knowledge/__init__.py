"""What the hero knows and can work out. Bots and screens read only this."""
