# Potions to drink, and flasks that shatter where they are thrown.

items:
  potion:
    abstract: true
    glyph: "!"
    tags: [potion]
    stacks: true
    abilities:
      drink: {consumes: true}

  flask:
    abstract: true
    extends: potion
    abilities:
      drink: null
      throw: {aim: cell, range: 8, do: throw, hidden: true}
    rules:
      shatter: {when: land}

  potion_of_healing:
    extends: potion
    description: It heals you fully, and cures poison, crippling and weakness.
    color: "#ff6b6b"
    price: 100
    abilities:
      drink:
        hidden: true
        do:
          - heal: max_hp
          - &cure_ailments {cure: [poison, cripple, weakness]}
        advice: {heal: 3}

  potion_of_mending:
    extends: potion
    description: It heals {floor(max_hp / 4)} HP, and cures poison, crippling and weakness.
    color: "#ffb3b3"
    price: 30
    abilities:
      drink:
        hidden: true
        do:
          - heal: max_hp / 4
          - *cure_ailments
        advice:
          heal: 1
          recover: health < 50%
          cure: health < 75% and turns_left(poison) ^ 2 / 4 > hp / 2

  potion_of_strength:
    extends: potion
    description: It gives you a point of strength for good.
    color: "#ffa54f"
    price: 200
    abilities:
      drink: {tags: [camp], do: {add: {strength: 1}}, advice: {prepare: true}, hidden: true}

  potion_of_might:
    extends: potion_of_strength
    numbers: {growth: 5}
    description: It gives you a point of strength and {growth} HP for good.
    color: "#ffd700"
    price: 300
    abilities:
      drink: {do: {add: {strength: 1, max_hp: growth, hp: growth}}}

  potion_of_invisibility:
    extends: potion
    description: >-
      Monsters lose sight of you for {invisibility.lasts} turns, and your next attack cannot miss.
    color: "#b0c4de"
    price: 40
    abilities:
      drink: {do: {apply: invisibility}, advice: {escape: not invisible}, hidden: true}

  potion_of_mind_vision:
    extends: potion
    description: >-
      You sense every creature for {mind_vision.lasts} turns. A clouded mind needs Spectacles for
      it.
    color: "#d98ae0"
    price: 35
    abilities:
      drink:
        hidden: true
        if: not has(clouded) or wields(spectacles)
        refusal: Something here clouds your mind. Spectacles would see through it.
        do: {apply: mind_vision}
        advice: {scout: not has(mind_vision) and idle > 3}

  potion_of_purification:
    extends: flask
    description: >-
      Drunk, it keeps gas from harming you for {purity.lasts} turns. Thrown, it clears the air
      within 5 cells.
    color: "#e6fff5"
    price: 40
    abilities:
      drink:
        hidden: true
        consumes: true
        do: {apply: purity}
        advice:
          cure: >-
            not has(purity) and distance <= 4 and hp > danger
            and (in_gas(toxic_gas) or in_gas(confusion_gas) or in_gas(stench))
    rules:
      shatter: {do: [{clear: {gas: gas, at: {radius: 5}}}, consume], hidden: true}

  potion_of_levitation:
    extends: flask
    description: >-
      Drunk, it lifts you off the ground for {levitation.lasts} turns. Thrown, it makes confusion
      gas.
    color: "#bfe6ff"
    price: 35
    abilities:
      drink:
        hidden: true
        consumes: true
        if: depth <= 50
        refusal: The air is too heavy here to bear you.
        do: {apply: levitation}
        advice: {cure: rooted and turns_left(roots) > 3 and distance > 1}
    rules:
      shatter: {do: [{release: {gas: confusion_gas, amount: 1000}}, consume], hidden: true}

  potion_of_liquid_flame:
    extends: flask
    description: It sets fire to everything within a cell of where it shatters.
    color: "#ff7a1a"
    price: 40
    abilities:
      throw:
        advice: {attack: 4 * (distance > 2 and not target.has(fire) and not target.immune(fire))}
    rules:
      shatter:
        hidden: true
        do:
          - release: {gas: fire, amount: 2, at: {radius: 1}}
          - release: {gas: fire, amount: 2, at: {radius: 1, terrain: flammable}}
          - consume

  potion_of_frost:
    extends: flask
    description: It freezes everyone within a cell of where it shatters, and puts out fires.
    color: "#9fe3ff"
    price: 40
    abilities:
      throw:
        advice: {desperate: distance > 1 and not target.helpless and not target.immune(frost)}
    rules:
      shatter:
        hidden: true
        area: {radius: 1}
        do: [{apply: {buff: frost, who: area}}, {clear: fire}, consume]

  potion_of_paralytic_gas:
    extends: flask
    description: It bursts into a wide cloud that paralyses. Throw it far.
    color: "#e8d44d"
    price: 40
    abilities:
      throw:
        advice:
          attack: 4 * (distance >= 6 and not target.helpless and not target.immune(paralysis))
    rules:
      shatter: {do: [{release: {gas: paralytic_gas, amount: 1000}}, consume], hidden: true}

  potion_of_toxic_gas:
    extends: flask
    description: It bursts into a wide cloud that chokes. Throw it far.
    color: "#7fd13b"
    price: 40
    abilities:
      throw:
        advice:
          attack: 4 * (distance >= 6 and not target.in_gas(gas) and not target.immune(toxic_gas))
    rules:
      shatter: {do: [{release: {gas: toxic_gas, amount: 1000}}, consume], hidden: true}

buffs:
  purity:
    numbers: {lasts: 10}
    description: Gases do nothing to you.
    color: "#e6fff5"
    turns: lasts
    immune: [gas]
