# The camp's charms, which help in every fight that is left of a run.

items:
  charm: {abstract: true, glyph: '"', color: "#ffd9a0", tags: [charm]}

  whetstone:
    extends: charm
    description: All the harm that you do is 12% greater.
    rules:
      hone: {when: dealing_damage, do: {set: {amount: "amount * 1.12 + real(0, 1)"}}, hidden: true}

  hawks_feather:
    extends: charm
    name: hawk's feather
    description: You have twice the accuracy, and armor stops a quarter less of your attacks.
    modify: {accuracy: value * 2, target_armor: value * 0.75}

  smoke_pearl:
    extends: charm
    description: You have a quarter more evasion.
    modify: {evasion: value * 1.25}

  # Damage is rounded down, so adding a random fraction keeps these fair on small amounts.
  iron_scale:
    extends: charm
    description: Blows and missiles hurt you a fifth less.
    rules:
      turn_aside:
        hidden: true
        when: taking_damage
        if: by(physical)
        do: {set: {amount: "amount * 0.8 + real(0, 1)"}}

  ward_stone:
    extends: charm
    description: >-
      Magic, fire, gas and poison hurt you a quarter less. Blows and missiles hurt as much as ever.
    rules:
      ward:
        hidden: true
        when: taking_damage
        if: not by(physical)
        do: {set: {amount: "amount * 0.75 + real(0, 1)"}}

  trolls_heart:
    extends: charm
    name: troll's heart
    description: >-
      You have {level} more HP: one for each level.
    rules:
      graft: {when: pickup, do: {add: {max_hp: level, hp: level}}, hidden: true}
      grow: {when: level_up, do: {add: {max_hp: 1, hp: 1}}, hidden: true}

  blood_pact:
    extends: charm
    description: You do 30% more harm, and take 15% more.
    rules:
      rage: {when: dealing_damage, do: {set: {amount: "amount * 1.3 + real(0, 1)"}}, hidden: true}
      bleed: {when: taking_damage, do: {set: {amount: "amount * 1.15 + real(0, 1)"}}, hidden: true}
