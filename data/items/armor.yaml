items:
  body_armor:
    abstract: true
    glyph: "["
    slot: armor
    tags: [armor]
    equip_time: 2
    modify:
      evasion: value / 1.5 ^ max(0, item.burden)
      speed: value / 1.3 ^ max(0, item.burden)

  cloth_armor:
    extends: body_armor
    strength: 9 - item.level
    modify: {armor: value + 2 + item.level}

  leather_armor:
    extends: body_armor
    strength: 11 - item.level
    modify: {armor: value + 2 * (2 + item.level)}
