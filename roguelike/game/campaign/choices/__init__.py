"""What a run asks of the player besides its picks: sites, feats, and what to give up."""
