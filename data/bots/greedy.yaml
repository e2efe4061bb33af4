bots:
  greedy:
    extends: tactician
    name: greedy bot
    description: Takes the best command for this turn alone, and has no plan.
    heeds_tactics: false
    rollouts: {depth: 1, samples: 0, horizon: 1}
