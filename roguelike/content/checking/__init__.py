"""What `bossrush check` finds without fighting: faults and warnings."""
