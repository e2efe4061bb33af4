"""`bossrush rate`: how hard a fight is, for whom, and what is wrong with it."""
