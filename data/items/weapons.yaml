items:
  melee_weapon:
    abstract: true
    glyph: ")"
    slot: weapon
    tags: [weapon]
    modify:
      accuracy: value / 1.5 ^ max(0, item.burden)
      attack_delay: value * 1.2 ^ max(0, item.burden)
      damage: value + flat(0, -item.burden)

  short_sword:
    extends: melee_weapon
    damage: (1 + item.level)..(12 + item.level)
    strength: 11 - item.level

  sword:
    extends: melee_weapon
    damage: (3 + item.level)..(16 + 3 * item.level)
    strength: 14 - item.level
