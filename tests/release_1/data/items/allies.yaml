# Items that bring in an ally: turrets, and the Egg's dragon.

items:
  mr_destructo:
    name: Mr. Destructo
    description: Thrown, it unfolds into a turret. Its death rays pierce, so keep out of their way.
    glyph: "("
    color: "#b8b8c0"
    stacks: true
    price: 300
    abilities:
      throw:
        aim: cell
        range: 8
        do: throw
        advice: {deploy: distance <= 5 and count(turret) == 0}
    rules:
      unfold: {when: land, do: [{summon: {creature: destructo, delay: 1}}, consume]}

  mr_destructo_2:
    extends: mr_destructo
    name: Mr. Destructo 2.0
    color: "#7fe0d0"
    price: 600
    rules:
      unfold: {do: [{summon: {creature: destructo_2, delay: 1}}, consume]}

  orb_of_zot:
    name: Orb of Zot
    description: It conjures a mighty turret, then rests for 500 turns. Something rattles inside.
    glyph: "0"
    color: "#ff5f5f"
    tags: [trophy]
    charges: 1
    recharge: 500
    price: 3000
    abilities:
      throw:
        description: >-
          The turret appears where you aim. Its death rays pierce, so keep out of their way.
        aim: cell
        range: 8
        charges: 1
        do:
          each: {cell: {shot: distance, last: true}, do: {summon: {creature: orb_turret, delay: 1}}}
        advice: {deploy: distance <= 5 and count(turret) == 0}
      smash:
        consumes: true
        confirm: Smash the Orb for what is inside it?
        do: {give: dolyahaven_page}

  egg:
    name: Egg
    description: >-
      Five doses of poison quicken a Violet Dragon in it. Throw it on poison traps, or be poisoned
      while you carry it. A potion poured over it counts for two.
    glyph: "0"
    color: "#c36bff"
    vars: {doses: 0}
    price: 400
    rules:
      trapped: {when: land, if: spot.is(poison_trap), do: {add: {item.doses: 1}}}
      envenomed: {when: gaining, if: by(poison), do: {add: {item.doses: 1}}}
    abilities:
      hatch:
        description: It takes five doses. The dragon then comes to every fight.
        tags: [camp]
        if: item.doses >= 5 and not has(dragon_bond)
        refusal: It needs five doses of poison, and you can keep only one pet.
        consumes: true
        do:
          - apply: dragon_bond
          - &dragon {summon: {creature: violet_dragon, level: "min(20, 1 + level / 5)", delay: 1}}
        advice: {prepare: true}
      throw: {aim: cell, range: 8, do: throw}
      steep:
        description: A potion of your choice is used up, for two doses.
        tags: [camp]
        offered: item.doses < 5
        aim: item
        accepts: item.is(potion)
        do: [{with_item: {item: chosen, do: consume}}, {add: {item.doses: 2}}]

buffs:
  dragon_bond:
    description: A Violet Dragon comes to each fight with you, and grows as you do.
    color: "#c36bff"
    lasting: true
    rules:
      call: {when: spawn, do: *dragon}

creatures:
  destructo:
    name: Mr. Destructo
    description: A turret on your side. Each ray that hits wears it down.
    glyph: "T"
    color: "#b8b8c0"
    tags: [turret]
    faction: hero
    hp: 100
    damage: depth..(depth + 12)
    accuracy: 20 + depth
    evasion: 3
    armor: 5
    speed: 0
    attack_delay: 0.5
    flags: [inert, vigilant]
    vars: {wear: 5}
    moves:
      death_ray:
        area: {line: 8}
        do:
          attack:
            magic: true
            type: disintegration
            hit: {damage: {amount: wear~(2 * wear), who: self}}

  destructo_2:
    extends: destructo
    name: Mr. Destructo 2.0
    color: "#7fe0d0"
    hp: 200
    damage: (depth + 20)..(depth + 32)
    accuracy: 30 + depth
    evasion: 35
    armor: 35

  orb_turret:
    extends: destructo
    name: Orb of Zot
    color: "#ff5f5f"
    hp: 500
    damage: 100..300
    accuracy: 70 + depth
    evasion: 35
    armor: 55
    attack_delay: 0.25
    vars: {wear: 10}

  violet_dragon:
    description: Your pet. It bites fast, and now and then breathes poison.
    glyph: "d"
    color: "#c36bff"
    tags: [pet]
    faction: hero
    state: wandering
    flags: [flying]
    immune: [poison]
    hp: 14 * level
    damage: (max_hp / 5)..(max_hp / 2)
    accuracy: 5 + level ^ 2
    evasion: 5 + level ^ 2
    armor: 5 * level
    attack_delay: 0.8
    next_level: 2 * level ^ 2
    rules:
      mend: {when: turn, chance: 20%, do: {heal: 1}}
    moves:
      breathe:
        if: clear_shot
        cooldown: 1000 / level ^ 2
        do:
          attack:
            magic: true
            damage: 2 * damage_roll
            hit: {apply: {buff: poison, turns: level + 1}}
