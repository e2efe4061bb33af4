# Rewards and purchases add up over a run, so each camp grants a smaller share of par. The shares
# are set by simulation: docs/balance.md has the results.

campaigns:
  rush:
    extends: dungeon_campaign
    order: 2
    any_class: true
    description: The six great bosses in a row, with one life.
    route:
      goo: {catch_up: {share: 115%}}
      tengu: {catch_up: {share: "if(is(mage) or is(huntress), 85%, 94%)"}}
      dm300: {catch_up: {share: "if(is(huntress) or is(mage), 90%, 84%)"}}
      dwarf_king: {catch_up: {share: 80%}}
      yog_dzewa: {catch_up: {share: "if(is(mage), 76%, if(is(huntress), 72%, 68%))"}}
      zot: {catch_up: {share: "if(is(warrior), 83%, if(is(huntress), 83%, 78%))"}}

  daily:
    extends: rush
    order: 6
    description: Rush on today's seed, which is the same for everyone.
    daily: true
