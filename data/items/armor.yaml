# Armor of tiers 1 to 5. An upgrade or a glyph adds the tier to its value.

items:
  body_armor:
    abstract: true
    glyph: "["
    slot: armor
    tags: [armor, upgradable]
    equip_time: 2
    strength: 7 + 2 * item.tier - item.level
    modify:
      armor:
        formula: value + item.tier * (2 + item.level + item.enchanted)
        description: >-
          It adds {item.tier * (2 + item.level + item.enchanted)} armor, and each upgrade
          {item.tier} more. A blow loses anything from 0 up to your armor.
      evasion:
        formula: if(item.burden > 0, value / 1.5 ^ item.burden, value - nimbleness * item.burden)
        description: >-
          It needs strength {strength + item.burden}. Each point that you lack takes a third off
          your evasion. A Rogue gains 1 evasion for each point to spare.
      speed:
        formula: value / 1.3 ^ max(0, item.burden)
        description: Each point that you lack also makes your steps take 30% longer.

  cloth_armor:
    extends: body_armor
    description: Little better than a shirt, and anyone can wear it.
    color: "#d8cfc0"
    vars: {tier: 1}
    price: 10

  leather_armor:
    extends: body_armor
    description: Light, and it turns the weaker blows.
    color: "#b9824f"
    vars: {tier: 2}
    price: 40

  mail_armor:
    extends: body_armor
    description: Fair protection for a fair weight.
    color: "#a9b4c0"
    vars: {tier: 3}
    price: 80

  scale_armor:
    extends: body_armor
    description: Good protection, for the strong.
    color: "#7fb8a8"
    vars: {tier: 4}
    price: 160

  plate_armor:
    extends: body_armor
    description: The best protection there is, and the heaviest.
    color: "#e6edf5"
    vars: {tier: 5}
    price: 320
