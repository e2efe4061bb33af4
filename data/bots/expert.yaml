bots:
  expert:
    extends: tactician
    description: The planner, with more time.
    rollouts: {depth: 5, width: 12, samples: 4, budget: 1000}
