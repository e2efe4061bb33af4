heroes:
  adventurer:
    abstract: true
    glyph: "@"
    hp: 15 + 5 * level
    accuracy: 9 + level
    evasion: 4 + level
    damage: 1..(strength - 8)
    strength: 10
    next_level: 5 + 5 * level
    slots: {ring: 2}
    gear:
      armor: {item: cloth_armor}
    rules:
      regenerate: {when: turn, every: 10, do: {heal: 1}}
      level_up: {when: level_up, do: {heal: max_hp}}

  warrior:
    extends: adventurer
    color: "#ffd9a0"
    strength: 11
    gear:
      weapon: {item: short_sword}
