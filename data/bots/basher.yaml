bots:
  basher:
    extends: brawler
    description: The brawler, but it drinks when low. It is the baseline of no skill.
    moves:
      drink: {priority: 1, if: health < 35%, do: {heed: heal}}
