# Ranks: rank N has the first N of these on, in every fight of the run.

mutators:
  rank_1:
    name: Answer
    description: Every 14 turns the boss marks a short cross under you, which then deals 8.
    patch:
      creatures.boss.rules.answer:
        description: Every 14 turns the boss marks a short cross under you, which then deals 8.
        when: turn
        every: 14
        if: &true_boss max_hp > 1
        do:
          later:
            turns: 1
            area: {cross: 1, around: hero, minus: {under: self}, leave_exit: 1}
            do: {damage: {amount: 8, who: {group: hero, in: area}}}
  rank_2:
    name: Retinue
    description: At half health, the boss calls a rat.
    patch:
      creatures.boss.rules.retinue:
        description: At half health, the boss calls a rat.
        when: hurt
        if: alive and health <= 50%
        once: true
        do: {summon: {creature: rat, at: {ring: 3, else: {nearby: 1}}}}
  rank_3:
    name: Old wound
    description: You start each fight 3 HP down.
    rules:
      old_wound: {when: start, hidden: true, quiet: true, do: {add: {hero.hp: -3}}}
  rank_4:
    name: Outburst
    description: Every 18 turns the boss sends out a ring of embers, which deal 6.
    patch:
      creatures.boss.rules.outburst:
        description: Every 18 turns the boss sends out a ring of embers, which deal 6.
        when: turn
        every: 18
        if: *true_boss
        do:
          launch:
            name: ember
            glyph: "*"
            color: "#ff8040"
            count: 6
            range: 5
            hits: enemies
            do: {damage: 6}
  rank_5:
    name: Spite
    description: The boss answers a push or a status with 1 damage. Once in 10 turns.
    patch:
      creatures.boss.rules.spite:
        description: The boss answers a push or a status with 1 damage. Once in 10 turns.
        when: [pushed, gaining]
        cooldown: 10
        do: {damage: {amount: 1, who: hero}}
  rank_6:
    name: Hard shell
    description: Minions have 2 more HP.
    patch:
      creatures.minion.rules.hard_shell:
        {when: spawn, hidden: true, quiet: true, do: {add: {max_hp: 2, hp: 2}}}
  rank_7:
    name: Second breath
    description: At a quarter of its health, the boss heals 8, once.
    patch:
      creatures.boss.rules.second_breath:
        description: At a quarter health, the boss heals 8, once.
        when: hurt
        if: alive and health <= 25%
        once: true
        do: {heal: 8}
  rank_8:
    name: Scorched earth
    description: Every 16 turns the cell that you stand on catches fire, after a turn's warning.
    rules:
      scorched_earth:
        name: rising fire
        hidden: true
        when: turn
        every: 16
        do:
          later:
            turns: 1
            area: {radius: 0, around: hero, leave_exit: 1}
            do: [{damage: 4}, {terrain: {to: coals, at: {around: area, terrain: floor}}}]
  rank_9:
    name: Watered flask
    description: A draught from your flask heals 2 less.
    patch: {items.flask.numbers.heals: value - 2}
  rank_10:
    name: Wrath
    description: The fury rises 9 turns sooner each time.
    patch: {encounters.fight.numbers.fog_pace: value - 1}
