# A model of a beginner. Its rates are guesses, and were not fitted to people.
bots:
  novice:
    extends: tactician
    description: Looks two turns ahead, and now and then overlooks a mark or an option.
    rollouts: {depth: 2, width: 2, samples: 0, horizon: 2}
    overlooks: {marks: 5%, options: 10%}
