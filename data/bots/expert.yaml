bots:
  expert:
    extends: tactician
    description: The tactician, but it plays its choices out before making them when much is at stake.
    rollouts:
      if: hp <= 2 * danger
      budget: 100
