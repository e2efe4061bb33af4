campaigns:
  rush:
    extends: dungeon_campaign
    order: 1
    description: The six great bosses in a row, with one life. Start here.
    route:
      goo:
        catch_up: {share: 130%}
      tengu: {}
      dm300: {}
      dwarf_king: {}
      yog_dzewa: {}
      zot: {}

  daily:
    extends: rush
    order: 4
    description: Rush on today's seed, which is the same for everyone.
    daily: true
