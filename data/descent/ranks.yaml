# Ranks: rank N has the first N of these on. Most teach some bosses a new move, the deeper ones first.

rules:
  rank_mark: {extends: timed_mark, rare: It needs its rank.}

mutators:
  rank_1:
    name: The deep stirs
    description: The Crab King, the Skeleton King and the Dwarf King each learn a new move.
    patch:
      creatures.crab_king.rules.breaker:
        extends: rank_mark
        description: Every 4 turns a wave marks a long line across your way, and then deals {hurt}.
        every: 4
        numbers: {turns: 1}
        area: {pattern: "xx@xx", around: hero, toward: self, plus: {radius: 0}}
      creatures.skeleton_king.rules.graves:
        extends: rank_mark
        description: Every 5 turns, graves mark the cells 2 steps from the lantern, and then deal {hurt}.
        every: 5
        area: {ring: 2, width: 2, around: lantern}
      creatures.dwarf_king.rules.guard_stones:
        extends: rank_mark
        description: Every 3 turns he marks half the cells around the lit pedestal, and then deals {hurt}.
        every: 3
        if: fight.lit
        area: {ring: 1, around: {anywhere: true, terrain: pedestal}, chance: 50%}
  rank_2:
    name: New tricks
    description: The Gnoll Trickster, DM-300 and the Tomb Lord each learn a new move.
    patch:
      creatures.gnoll.rules.net:
        extends: rank_mark
        description: Every 4 turns it throws a net over the cells around you, which then deals {hurt}.
        every: 4
        area: {radius: 1, around: hero}
      creatures.dm300.rules.exhaust:
        extends: rank_mark
        description: Every 4 turns its exhaust marks the ring two steps from it, and then deals {hurt}.
        every: 4
        numbers: {turns: 1}
        area: {ring: 2}
      creatures.tomb_lord.rules.tail:
        extends: rank_mark
        description: Every 3 turns it marks a lane behind it, and then deals {hurt}.
        every: 3
        numbers: {turns: 1}
        area: {line: 3, width: 2, toward: behind}
  rank_3:
    name: The bottom wakes
    description: Yog-Dzewa and Zot each learn a new move.
    patch:
      creatures.yog.rules.rays:
        extends: rank_mark
        description: Every 4 turns it marks eight rays, which deal {hurt} after 2 turns.
        every: 4
        area: {star: 6, around: hero, minus: {under: self}}
      encounters.zot.rules.mirrors:
        extends: rank_mark
        description: Every 4 turns the mirrors mark your diagonals, which deal {hurt} after 2 turns.
        every: 4
        area: {cross: 12, rotate: 45, around: hero}
  rank_4:
    name: Old foes
    description: Goo, Tengu and the Yeti King each learn a new move.
    patch:
      creatures.goo.rules.splash:
        description: As it lands, it throws a ring of eight globs, which deal 6.
        when: teleport
        do: {launch: {name: glob, glyph: "*", toward: north, count: 8, range: 4, hits: enemies, do: {damage: 6}}}
      creatures.tengu.rules.shadow:
        extends: rank_mark
        description: Every 5 turns his shadow marks your diagonals, and then deals {hurt}.
        every: 5
        area: {cross: 3, rotate: 45, around: hero}
      creatures.yeti.rules.quake:
        extends: rank_mark
        description: Every 5 turns he marks the ring two steps from him, and then deals {hurt}.
        every: 5
        numbers: {turns: 1}
        area: {ring: 2}
  rank_5:
    name: Parting shots
    description: A minion that dies marks a cross, which deals 6 after 2 turns.
    patch:
      creatures.minion.rules.parting_shot:
        extends: rank_mark
        description: As it dies it marks a cross, which deals {hurt} after 2 turns.
        when: death
        numbers: {hurt: 6}
        area: {cross: 2}
  rank_6:
    name: Lieutenants
    description: At half health, a boss calls a bodyguard.
    patch:
      creatures.boss.rules.retinue:
        description: At half health, it calls a bodyguard.
        when: hurt
        if: alive and health <= 50%
        once: true
        do: {summon: {creature: bodyguard, delay: 1, at: {ring: 3, around: hero, else: {nearby: 1}}}}
  rank_7:
    name: Rising fog
    description: The fog comes a turn sooner for each 15 HP that the boss has.
    rules:
      rising_fog: {extends: at_start, do: {add: {fight.fog_in: -floor(boss.max_hp / 15)}}}
  rank_8:
    name: Last stand
    description: Below half its health, a boss marks a cross under you every 3 turns.
    patch:
      creatures.boss.rules.answer:
        extends: rank_mark
        description: Below half its health, it marks a cross under you every 3 turns, for {hurt}.
        every: 3
        if: health <= 50% and max_hp > 1
        numbers: {turns: 1}
        area: {cross: 1, around: hero, minus: {under: self}}
  rank_9:
    name: Watered flask
    description: A draught from your flask heals 4 less.
    patch: {items.flask.numbers.heals: value - 4}
  rank_10:
    name: Wrath
    description: A boss that its own trick hurts sends out a ring of embers, and heals.
    patch:
      creatures.boss.rules.outburst:
        description: When it loses 12 HP at once, it heals 6, and sends out a ring of embers, which deal 8.
        when: hurt
        if: alive and amount >= 12
        do:
          - heal: 6
          - launch: {name: ember, glyph: "*", color: "#ff8040", toward: north, count: 8, range: 5, hits: enemies, do: {damage: 8}}
