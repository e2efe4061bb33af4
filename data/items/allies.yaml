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
        hidden: true
        aim: cell
        range: 8
        do: throw
        advice: {deploy: distance <= 5 and count(turret) == 0}
    rules:
      unfold:
        description: >-
          The turret has {destructo.life} HP, and fires two rays a turn for {depth..(depth + 12)}
          damage each.
        when: land
        do: [{summon: {creature: destructo, delay: 1}}, consume]

  mr_destructo_2:
    extends: mr_destructo
    name: Mr. Destructo 2.0
    color: "#7fe0d0"
    price: 600
    rules:
      unfold:
        description: >-
          The turret has {destructo_2.life} HP, and fires two rays a turn for
          {(depth + 20)..(depth + 32)} damage each.
        do: [{summon: {creature: destructo_2, delay: 1}}, consume]

  orb_of_zot:
    name: Orb of Zot
    numbers: {wait: 500}
    description: It conjures a mighty turret, then rests for {wait} turns. Something rattles inside.
    glyph: "0"
    color: "#ff5f5f"
    tags: [trophy]
    charges: 1
    recharge: wait
    price: 3000
    abilities:
      throw:
        description: >-
          A turret with {orb_turret.life} HP appears where you aim, and fires four rays a turn for
          {orb_turret.hurt} damage each. They pierce, so keep out of their way.
        aim: cell
        range: 8
        charges: 1
        do:
          each: {cell: {shot: distance, last: true}, do: {summon: {creature: orb_turret, delay: 1}}}
        advice: {deploy: distance <= 5 and count(turret) == 0}
      smash:
        description: You get a journal page, which is a trophy.
        consumes: true
        confirm: Smash the Orb for what is inside it?
        do: {give: dolyahaven_page}

  egg:
    name: Egg
    description: >-
      Five doses of poison make it ready to hatch into a Violet Dragon. Doses so far: {item.doses}.
    glyph: "0"
    color: "#c36bff"
    vars: {doses: 0}
    price: 400
    rules:
      trapped:
        description: Throwing it on a poison trap is one dose.
        when: land
        if: spot.is(poison_trap)
        do: {add: {item.doses: 1}}
      envenomed:
        description: Being poisoned while you carry it is one dose.
        when: gaining
        if: by(poison)
        do: {add: {item.doses: 1}}
    abilities:
      hatch:
        description: It takes five doses. The dragon then comes to every fight.
        refusals: {if: has(dragon_bond), text: You can keep only one pet.}
        tags: [camp]
        if: item.doses >= 5 and not has(dragon_bond)
        refusal: "It needs five doses of poison, and has had {item.doses}."
        consumes: true
        do:
          - apply: dragon_bond
          - &dragon {summon: {creature: violet_dragon, level: "min(20, 1 + level / 5)", delay: 1}}
        advice: {prepare: true}
      throw: {aim: cell, range: 8, do: throw, hidden: true}
      steep:
        description: A potion of your choice is used up, for two doses.
        refusal: It has had all five doses.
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
      call: {when: spawn, do: *dragon, hidden: true}

creatures:
  destructo:
    name: Mr. Destructo
    numbers: {life: 100}
    description: A turret on your side, which wears itself out.
    glyph: t
    color: "#b8b8c0"
    tags: [turret]
    faction: hero
    hp: life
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
        description: >-
          Its ray ignores armor, and strikes everyone in a line of 8 cells, you too. Each hit costs
          it {wear}-{2 * wear} HP.
        area: {line: 8}
        do:
          attack:
            magic: true
            type: disintegration
            hit: {damage: {amount: wear~(2 * wear), who: self}}

  destructo_2:
    extends: destructo
    name: Mr. Destructo 2.0
    numbers: {life: 200}
    glyph: j
    color: "#7fe0d0"
    hp: life
    damage: (depth + 20)..(depth + 32)
    accuracy: 30 + depth
    evasion: 35
    armor: 35

  orb_turret:
    extends: destructo
    name: Orb of Zot
    numbers: {life: 500, hurt: 100..300}
    glyph: q
    color: "#ff5f5f"
    hp: life
    damage: hurt
    accuracy: 70 + depth
    evasion: 35
    armor: 55
    attack_delay: 0.25
    vars: {wear: 10}

  violet_dragon:
    description: Your pet. It bites fast, and now and then breathes poison.
    glyph: V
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
      mend:
        numbers: {heals: 1}
        description: One turn in five it heals {heals} HP.
        when: turn
        chance: 20%
        do: {heal: heals}
    moves:
      breathe:
        name: poison breath
        description: >-
          Once in {ceil(1000 / level ^ 2)} turns it breathes for twice its damage, past armor, and
          poisons for {level + 1} turns.
        if: clear_shot
        cooldown: 1000 / level ^ 2
        do:
          attack:
            magic: true
            damage: 2 * damage_roll
            hit: {apply: {buff: poison, turns: level + 1}}
