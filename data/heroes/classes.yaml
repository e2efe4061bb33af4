# The four classes. A par overrides gear by its name: `weapon`, `armor`, `wand` and so on.

buffs:
  hungry:
    numbers: {after: 30}
    description: You no longer regenerate. Eating ends it for {after} turns.
    color: "#d9a05b"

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
    # Class traits, which items read.
    vars:
      missile_weight: 0  # added to the strength that a missile needs to fly true
      marksman: 0        # 1: spare strength adds to missiles, and most survive a hit
      wand_lore: 0       # 1: wands can be wielded, and recharge faster as they are upgraded
      nimbleness: 0      # evasion for each point of strength beyond what the armor needs
      last_meal: 0       # the turn of this fight on which the hero last ate
      dew_bonus: 0       # added to what a drop of dew heals
    gear:
      armor: {item: cloth_armor}
    rules:
      # Without hunger, circling a pillar for hundreds of turns would heal as well as potions do.
      regenerate:
        numbers: {heals: 1, wait: 10}
        description: >-
          You regain {heals} HP every {wait} turns, until you grow hungry after {hungry.after}.
        when: turn
        every: wait
        do:
          if: turn - last_meal <= hungry.after
          heal: heals
          else: {apply: {buff: hungry, who: self}}
      eat:
        description: Food ends hunger.
        quiet: true
        when: use
        if: by(food)
        do: [{set: {last_meal: turn}}, {cure: {buff: hungry, who: self}}]
      level_up:
        description: A new level heals you fully.
        when: level_up
        do: {heal: max_hp}
      nourish:
        numbers: {heals: 1..2}
        description: Any food also heals {heals} HP.
        when: use
        if: by(food)
        do: {heal: heals}

  warrior:
    extends: adventurer
    description: The strongest, and the best fed by what he eats, but a poor shot.
    pronoun: he
    color: "#ffd9a0"
    tags: [warrior]
    strength: 11
    vars: {missile_weight: 3}
    gear:
      weapon: {item: short_sword}
      dart: 8
    rules:
      nourish: {numbers: {heals: 3..6}}

  mage:
    extends: adventurer
    description: His wands recharge sooner, gain a charge when he eats, and serve as weapons.
    pronoun: he
    color: "#c7a8ff"
    tags: [mage]
    vars: {wand_lore: 1}
    gear:
      weapon: {item: knuckleduster}
      wand: {item: wand_of_magic_missile, equipped: false}
    rules:
      nourish:
        description: Any food also heals {heals} HP, and gives each wand a charge.
        do:
          - heal: heals
          - with_item: {item: wand, do: {add: {item.charges: 1}}}

  rogue:
    extends: adventurer
    description: Dodges well in light armor, and vanishes under his cloak to strike unawares.
    pronoun: he
    color: "#9fd6b5"
    tags: [rogue]
    vars: {nimbleness: 1}
    gear:
      weapon: {item: dagger}
      cloak: {item: cloak_of_shadows}
      dart: 10
      bomb: 1
    rules:
      nourish: {numbers: {heals: (1..2) + (1..2)}}

  huntress:
    extends: adventurer
    description: Deadly with anything thrown. She senses what is near through walls.
    pronoun: she
    color: "#ffb38a"
    tags: [huntress]
    vars: {missile_weight: -2, marksman: 1, dew_bonus: 1}
    modify:
      sense:
        formula: max(value, 2)
        description: You sense creatures within 2 cells, through walls.
    gear:
      weapon: {item: dagger}
      boomerang: {item: boomerang}
