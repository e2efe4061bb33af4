bots:
  expert:
    extends: tactician
    description: >-
      The tactician, but it plays its choices out before making them when much is at stake.
    rollouts:
      # A short rollout cannot see that stalling only puts the harm off.
      if: idle < 8
      budget: 500
      horizon: 20
