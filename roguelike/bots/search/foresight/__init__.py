"""What lies beyond the turns that are searched, found by trying things on copies of the fight."""
