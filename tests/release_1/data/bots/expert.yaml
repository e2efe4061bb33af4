bots:
  expert:
    extends: tactician
    description: >-
      The tactician, but it plays its choices out before making them when much is at stake.
    rollouts:
      # With nothing left to heal, single moves decide fights, and rollouts are short.
      if: health < 60% and not can_heal and idle < 20
