# One-of-a-kind gear, worn in a ring slot.

items:
  artifact:
    abstract: true
    glyph: "("
    slot: ring
    tags: [artifact]
    price: 400

  cloak_of_shadows:
    extends: artifact
    name: Cloak of Shadows
    description: It hides you for a charge a turn, until you attack. That attack cannot miss.
    color: "#8f8fd9"
    tags: [artifact, upgradable]
    charges: 5 + item.level
    recharge: 60 - 2 * min(20, item.max_charges - item.charges)
    abilities:
      hide:
        description: You stay hidden for up to {floor(item.charges)} turns, at a charge a turn.
        offered: item.equipped
        if: item.charges >= 1 and not invisible
        refusal: The cloak has no charge left.
        refusals:
          - {if: not item.equipped, text: You must be wearing the cloak.}
          - {if: invisible, text: You are hidden already.}
        cooldown: max(1, 10 - floor(item.level / 3))
        do: {apply: cloaked}
        advice:
          buff: not target.unaware and not target.vigilant
          escape: item.charges >= 3

  cape_of_thorns:
    extends: artifact
    name: Cape of Thorns
    description: Blows charge it. Once full, it turns part of each back on the attacker, and grows.
    color: "#6fd35f"
    charges: 100
    vars: {deflected: 0}
    rules:
      bristle:
        description: >-
          A blow on you charges it by {50 + 5 * item.level}% of the damage. Once full, it bristles
          for {10 + item.level} turns.
        when: hurt
        if: by(physical) and not has(thorns)
        do:
          - add: {item.charges: amount * (0.5 + 0.05 * item.level)}
          - if: item.charges >= 100
            do:
              - set: {item.charges: 0}
              - apply: {buff: thorns, turns: 10 + item.level, who: self}
      deflect:
        description: >-
          While it bristles, about half of each blow goes back to the attacker. That upgrades it in
          time, up to +10.
        when: struck
        if: by(physical) and has(thorns)
        do:
          - value: 0~amount
            do: [{add: {amount: -value, item.deflected: value}}, {damage: value}]
          - if: item.level < 10 and item.deflected >= 5 * (item.level + 1)
            add: {item.deflected: -5 * (item.level + 1), item.level: 1}

  master_thieves_armband:
    extends: artifact
    name: Master Thieves' Armband
    description: Each kill gives you {20..(20 + 2 * depth)} gold, unless the victim was summoned.
    color: "#ffd700"
    rules:
      pilfer:
        hidden: true
        when: kill
        if: not target.summoned
        do: {give: {item: gold, count: 20..(20 + 2 * depth)}}

  spectacles:
    extends: artifact
    name: Spectacles
    description: Mind vision lasts four times as long, and nothing clouds it or your maps.
    color: "#bfe6ff"
    rules:
      focus: {when: gaining, if: by(mind_vision), do: {set: {amount: 4 * amount}}, hidden: true}

buffs:
  cloaked:
    extends: invisibility
    description: Monsters cannot see you, until you attack, use magic or run out of charges.
    tags: [invisibility]
    turns: null
    rules:
      draw_charge:
        hidden: true
        when: turn
        do:
          - if: charges(cloak_of_shadows) >= 1 and wields(cloak_of_shadows)
            with_item: {item: cloak_of_shadows, do: {add: {item.charges: -1}}}
            else: {cure: cloaked}

  thorns: {description: Your cape turns part of each blow back on the attacker., color: "#6fd35f"}
