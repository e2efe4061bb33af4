bots:
  brawler:
    description: Walks to the nearest enemy and hits it, nothing else.
    wary: false
    heeds_tactics: false
    moves:
      attack: attack
      approach: approach
      search: search
