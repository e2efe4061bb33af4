# Berries and meat. Eating takes 3 turns, and heals a little besides: see each class's `nourish`.

items:
  food:
    abstract: true
    glyph: "*"
    tags: [food]
    stacks: true
    abilities:
      eat: {consumes: true, time: 3}

  berry: {abstract: true, extends: food, tags: [food, berry], price: 30}

  black_berry:
    extends: berry
    description: Your wounds close by themselves for a while. Now and then it opens your mind too.
    color: "#8a6fb8"
    abilities:
      eat:
        description: >-
          You regenerate for {floor(max_hp / 2)} turns. One time in ten it lasts {2 * max_hp} turns,
          and gives mind vision.
        do:
          - chance: 90%
            apply: {buff: regeneration, turns: floor(max_hp / 2)}
            else:
              - apply: {buff: regeneration, turns: 2 * max_hp}
              - apply: mind_vision
        advice: {recover: foes(2) == 0 and not has(regeneration)}

  blue_berry:
    extends: berry
    description: It shows the whole arena and its traps, and may heal you over a long time.
    color: "#5fa8ff"
    abilities:
      eat:
        description: One time in four you regenerate for {2 * max_hp} turns.
        do:
          - {if: not has(clouded) or wields(spectacles), reveal: {at: {anywhere: true}}}
          - {chance: 25%, apply: {buff: regeneration, turns: 2 * max_hp}}
        advice: {recover: foes(3) == 0 and not has(regeneration)}

  cloud_berry:
    extends: berry
    description: It hastes you for {haste.lasts} turns, and may lift you off the ground.
    color: "#ffe066"
    abilities:
      eat:
        description: >-
          Two in five also make you levitate, except in the deepest fights. One in ten makes you
          regenerate for {max_hp} turns.
        do:
          - apply: haste
          - one_of:
              - {weight: 6, do: []}
              - {weight: 3, do: {if: depth <= 50, apply: {buff: levitation, turns: 10}}}
              - do:
                  - {if: depth <= 50, apply: levitation}
                  - apply: {buff: regeneration, turns: max_hp}
        advice: {buff: distance <= 4 and foes(1) == 0 and not has(haste)}

  moon_berry:
    extends: berry
    description: Your next blow or zap does four times the damage.
    color: "#dfe6ff"
    price: 60
    abilities:
      eat:
        description: Half of them also give you {2 * max_hp} armor, which fades by 1 a turn.
        do:
          - apply: {buff: moon_strength, power: 1}
          - &moon_bark {chance: 50%, apply: {buff: barkskin, turns: 2 * max_hp}}
        advice: {prepare: foes(3) == 0 and not has(moon_strength)}

  full_moon_berry:
    extends: moon_berry
    description: >-
      Your next {4 + min(5, floor(depth / 5))} blows or zaps do four times the damage, and you see
      four cells in the dark.
    color: "#ffffff"
    price: 240
    abilities:
      eat:
        do:
          - apply: {buff: moon_strength, power: "4 + min(5, floor(depth / 5))"}
          - *moon_bark
          - apply: light

  meat:
    extends: food
    name: piece of meat
    description: A solid meal that heals {floor(max_hp / 5)} HP.
    color: "#d9776b"
    price: 15
    abilities:
      eat:
        hidden: true
        do: {heal: max_hp / 5}
        advice: {recover: foes(4) == 0}

  mystery_meat:
    extends: meat
    name: piece of mystery meat
    description: It heals {floor(max_hp / 5)} HP, and will probably disagree with you.
    color: "#a3775b"
    price: 5
    abilities:
      eat:
        description: Four times in five it burns, roots, poisons or slows you.
        hidden: false
        do:
          - heal: max_hp / 5
          - one_of:
              - apply: burning
              - apply: roots
              - apply: {buff: poison, turns: 4}
              - apply: slow
              - do: []
        advice: {recover: foes(8) == 0 and health > 40%}

buffs:
  moon_strength:
    description: Your next blow or zap does four times the damage.
    color: "#dfe6ff"
    modify: {damage: value * 4}
    rules:
      empower:
        hidden: true
        when: dealing_damage
        if: by(beam) and not by(physical)
        do: {set: {amount: 4 * amount}}
      # Its power counts the uses left. All the victims of one attack are one use.
      wane:
        hidden: true
        when: dealing_damage
        if: by(physical) or by(beam)
        cooldown: 0.01
        do:
          - add: {power: -1}
          - {if: power <= 0, set: {turns_left: 0}}
