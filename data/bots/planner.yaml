bots:
  planner:
    extends: tactician
    description: Plays as well as it quickly can. It needs no tactics and no advice.
    # The defaults are the planner's.
    rollouts: {}
