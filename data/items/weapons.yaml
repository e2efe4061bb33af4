# Melee weapons of tiers 1 to 5. An upgrade adds 1 to the least damage and the tier to the most,
# and takes 1 off the strength needed.

items:
  melee_weapon:
    abstract: true
    glyph: ")"
    color: "#c8d0d8"
    slot: weapon
    tags: [weapon, upgradable]
    strength: 8 + 2 * item.tier - item.level
    modify:
      accuracy:
        formula: value / 1.5 ^ max(0, item.burden)
        description: >-
          It needs strength {strength + item.burden}. Each point that you lack takes a third off
          your accuracy.
      attack_delay:
        formula: value * 1.2 ^ max(0, item.burden)
        description: Each point that you lack also makes an attack take 20% longer.
      damage:
        formula: value + flat(0, -item.burden)
        description: It adds a random amount of damage, up to your strength to spare.

  knuckleduster:
    extends: melee_weapon
    description: Light blows, two to a turn.
    vars: {tier: 1}
    damage: (1 + item.level)..(5 + item.level)
    attack_delay: 0.5
    price: 20

  dagger:
    extends: melee_weapon
    description: A small blade that seldom misses.
    vars: {tier: 1}
    damage: (1 + item.level)..(8 + item.level)
    accuracy: 1.2
    price: 20

  short_sword:
    extends: melee_weapon
    description: Heavy for its size, and it hits harder for that.
    vars: {tier: 1}
    damage: (1 + item.level)..(12 + item.level)
    strength: 11 - item.level
    price: 20

  quarterstaff:
    extends: melee_weapon
    description: A plain, even-handed weapon.
    vars: {tier: 2}
    damage: (2 + item.level)..(12 + 2 * item.level)
    price: 40

  spear:
    extends: melee_weapon
    description: Slow thrusts that go deep.
    vars: {tier: 2}
    damage: (2 + item.level)..(18 + 2 * item.level)
    attack_delay: 1.5
    price: 40

  mace:
    extends: melee_weapon
    description: It swings a little faster than a sword, and hits a little less hard.
    vars: {tier: 3}
    damage: (3 + item.level)..(12 + 3 * item.level)
    attack_delay: 0.8
    price: 80

  sword:
    extends: melee_weapon
    description: A dependable blade with no weakness.
    vars: {tier: 3}
    damage: (3 + item.level)..(16 + 3 * item.level)
    price: 80

  battle_axe:
    extends: melee_weapon
    description: Its broad head is hard to dodge.
    vars: {tier: 4}
    damage: (4 + item.level)..(18 + 4 * item.level)
    accuracy: 1.2
    price: 160

  longsword:
    extends: melee_weapon
    description: A sword with more weight behind it.
    vars: {tier: 4}
    damage: (4 + item.level)..(22 + 4 * item.level)
    price: 160

  war_hammer:
    extends: melee_weapon
    description: Huge, and hard to dodge.
    vars: {tier: 5}
    damage: (5 + item.level)..(24 + 5 * item.level)
    accuracy: 1.2
    price: 320

  glaive:
    extends: melee_weapon
    description: The hardest-hitting weapon that a smith can make.
    vars: {tier: 5}
    damage: (5 + item.level)..(30 + 5 * item.level)
    price: 320

  spork:
    extends: melee_weapon
    description: Four jabs a turn, and a thick hide stops none of their damage.
    color: "#ffd700"
    tags: [weapon, upgradable, reinforced]
    vars: {tier: 3}
    damage: (3 + item.level)..(3 + 3 * item.level)
    accuracy: 1.2
    attack_delay: 0.25
    price: 1000
    rules:
      gouge: {extends: hide_piercing}

  pickaxe:
    extends: melee_weapon
    description: A poor weapon that takes no upgrades, but nothing breaks stone faster.
    color: "#b08d57"
    tags: [weapon]
    damage: 10..22
    strength: 14
    modify: {damage: null}
    price: 100

  chainsaw_hand:
    extends: melee_weapon
    name: Chainsaw Hand
    description: It takes the place of your hand, for ever. Running, it burns dew for extra cuts.
    color: "#ff5f5f"
    tags: [weapon, upgradable, reinforced]
    binds: true
    vars: {tier: 1, running: 0}
    damage: (1 + item.level)..(6 + item.level)
    accuracy: 1.2
    attack_delay: 0.75
    enchantment: bloodlust
    price: 400
    rules:
      gouge: {extends: hide_piercing}
    abilities:
      start:
        description: While it runs, your hits burn dew from a Dew Vial for extra cuts.
        refusal: It must be on your arm, and not running yet.
        offered: item.equipped and not item.running
        time: 0
        do: {set: {item.running: 1}}
        advice: {buff: charges(dew_vial) > 30}
      stop:
        description: It stops burning dew.
        refusal: It is not running.
        offered: item.running
        time: 0
        do: {set: {item.running: 0}}
        advice: {buff: charges(dew_vial) <= 20}

rules:
  hide_piercing:
    description: Against a thick hide, a hit does one to four times its damage.
    when: hit
    if: target.has(thick_hide)
    do: {set: {amount: amount * (1..4)}}

enchantments:
  bloodlust:
    description: While it runs, a hit cuts again up to once for each 10 dew, at 1 dew a cut.
    color: "#ff5f5f"
    rules:
      rend:
        description: Each cut does about double damage, past armor.
        when: hit
        if: item.running and charges(dew_vial) >= 1
        do:
          repeat:
            times: flat(1, charges(dew_vial) / 10)
            do:
              if: target.alive
              do:
                - damage: max(1, 2 * (damage_roll - value))
                - with_item: {item: dew_vial, do: {add: {item.charges: -1}}}
