# Thrown weapons. A hit uses one up; a miss leaves it on the floor.

items:
  missile:
    abstract: true
    glyph: "/"
    color: "#c8d0d8"
    tags: [missile]
    stacks: true
    modify:
      accuracy:
        formula: value / 1.5 ^ max(0, item.burden + missile_weight) / if(distance <= 1, 2, 1)
        description: >-
          It is half as accurate against a neighbour. You need strength
          {strength + item.burden + missile_weight} to throw it true, and each point that you lack
          takes a third off your accuracy.
      attack_delay:
        formula: value * 1.2 ^ max(0, item.burden)
        description: >-
          Each point that you have under {strength + item.burden} makes a throw take 20% longer.
      damage:
        formula: value + flat(0, -item.burden * marksman)
        description: For a Huntress, it adds a random amount of damage, up to her strength to spare.
    abilities:
      throw:
        hidden: true
        aim: cell
        range: 12
        do:
          throw:
            survives: 1 - 0.7 ^ (3 * marksman + 3 * wields(ring_of_sharpshooting))
        # A weak missile is worth only a turn that is free anyway.
        advice: {attack: distance > 1 and foes(1) == 0 and wound == 0 and target.hp <= 60}

  dart:
    extends: missile
    description: A small sting from a safe distance.
    damage: 1..4
    strength: 10
    price: 2

  incendiary_dart:
    extends: missile
    description: It sets alight whoever it hits, or the ground where it falls.
    color: "#ff7a1a"
    damage: 1..2
    strength: 12
    price: 10
    rules:
      ignite: {when: hit, do: {apply: burning}, hidden: true}
      kindle:
        hidden: true
        when: land
        if: not target.alive
        do: [{release: {gas: fire, amount: 4, at: {cross: 1, terrain: flammable}}}, consume]
    abilities:
      throw: {advice: {attack: foes(1) == 0 and not target.has(fire) and not target.immune(fire)}}

  shuriken:
    extends: missile
    description: Two can be thrown in a turn.
    damage: 2..6
    attack_delay: 0.5
    strength: 13
    price: 8

  curare_dart:
    extends: missile
    numbers: {lasts: 3}
    description: It paralyses for {lasts} turns.
    color: "#e8d44d"
    damage: 1..3
    strength: 14
    price: 12
    rules:
      numb: {when: hit, do: {apply: {buff: paralysis, turns: lasts}}, hidden: true}
    abilities:
      throw:
        advice:
          attack: >-
            2 * (foes(1) == 0 and distance <= 3)
            * (not target.helpless and not target.immune(paralysis))

  javelin:
    extends: missile
    description: It hits hard, and halves the victim's speed for {cripple.lasts} turns.
    damage: 2..15
    strength: 15
    price: 15
    rules:
      hamstring: {when: hit, do: {apply: cripple}, hidden: true}
    abilities:
      throw: {advice: {attack: 2 * (foes(1) == 0 and not target.has(cripple))}}

  boomerang:
    extends: missile
    description: It always comes back to your hand, and takes upgrades and enchantments.
    color: "#d9a05b"
    tags: [missile, upgradable]
    stacks: false
    damage: (1 + item.level)..(4 + 2 * item.level)
    strength: 10
    price: 100
    abilities:
      throw:
        do: {throw: {returns: true, survives: 0}}
        # It never runs out, so it must be put away when it does no good.
        advice: {attack: idle < 10}
