# Where the scenarios meet one creature, which their `boss` and `legend` name.

heroes:
  # Is always hit, never misses, always deals 10, and lasts.
  sturdy: {hp: 100000, damage: 10, accuracy: 1000000, evasion: 0}

encounters:
  room:
    boss: marsupial_rat
    hero: sturdy
    depth: 5
    win: false
    arena: {map: "@B", legend: {B: marsupial_rat}}
