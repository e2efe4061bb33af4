"""A run of a campaign: its route, its camps and the bot that plays them."""
