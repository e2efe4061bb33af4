# Ranks: rank N has the first N of these on. Most teach some bosses a new move, the deeper ones
# first.

rules:
  rank_mark: {extends: timed_mark, rare: It needs its rank.}

mutators:
  rank_1:
    name: The deep stirs
    description: The Crab King, the Skeleton King and the Dwarf King each learn a new move.
    patch:
      creatures.crab_king.rules.breaker:
        extends: rank_mark
        description: >-
          Every {pace} turns a wave marks a long line across your way, and then deals {hurt}.
        every: pace
        numbers: {hurt: 13, turns: 1, pace: 4}
        area: {pattern: "xx@xx", around: hero, toward: self, plus: {radius: 0}}
      creatures.skeleton_king.rules.graves:
        extends: rank_mark
        numbers: {hurt: 13, turns: 1, pace: 6}
        description: >-
          Every {pace} turns, graves mark your cell and half of its neighbours, then deal {hurt}.
        every: pace
        area: {ring: 1, around: hero, chance: 50%, plus: {radius: 0, around: hero}}
      creatures.dwarf_king.rules.guard_stones:
        extends: rank_mark
        numbers: {hurt: 13, pace: 3}
        description: >-
          Every {pace} turns he marks half the cells around the lit pedestal, and then deals {hurt}.
        every: pace
        if: fight.lit
        area: {ring: 1, around: {anywhere: true, terrain: pedestal}, chance: 50%}
  rank_2:
    name: New tricks
    description: The Gnoll Trickster, DM-300 and the Tomb Lord each learn a new move.
    patch:
      creatures.gnoll.rules.net:
        extends: rank_mark
        numbers: {hurt: 10, pace: 4}
        description: >-
          Every {pace} turns it throws a net over the cells around you, which then deals {hurt}.
        every: pace
        area: {radius: 1, around: hero}
      creatures.dm300.rules.exhaust:
        extends: rank_mark
        description: >-
          Every {pace} turns its exhaust marks the ring two steps from it, and then deals {hurt}.
        every: pace
        numbers: {hurt: 10, turns: 1, pace: 5}
        area: {ring: 2}
      creatures.tomb_lord.rules.tail:
        extends: rank_mark
        description: Every {pace} turns it marks a lane behind it, and then deals {hurt}.
        every: pace
        numbers: {hurt: 10, turns: 1, pace: 3}
        area: {line: 3, width: 2, toward: behind}
  rank_3:
    name: The bottom wakes
    description: Yog-Dzewa and Zot each learn a new move.
    patch:
      creatures.yog.rules.rays:
        extends: rank_mark
        numbers: {hurt: 13, pace: 4}
        description: Every {pace} turns it marks eight rays, which deal {hurt} after {turns} turns.
        every: pace
        area: {star: 6, around: hero, minus: {under: self}}
      encounters.zot.rules.mirrors:
        extends: rank_mark
        numbers: {hurt: 13, pace: 4}
        description: >-
          Every {pace} turns the mirrors mark your diagonals, which deal {hurt} after {turns} turns.
        every: pace
        area: {cross: 12, rotate: 45, around: hero}
  rank_4:
    name: Old foes
    description: Goo, Tengu and the Yeti King each learn a new move.
    patch:
      creatures.goo.rules.splash:
        numbers: {hurt: 6}
        description: As it lands, it throws a ring of eight globs, which deal {hurt}.
        when: teleport
        do:
          launch:
            name: glob
            glyph: "*"
            toward: north
            count: 8
            range: 4
            hits: enemies
            do: {damage: hurt}
      creatures.tengu.rules.shadow:
        extends: rank_mark
        numbers: {pace: 5}
        description: Every {pace} turns his shadow marks your diagonals, and then deals {hurt}.
        every: pace
        area: {cross: 3, rotate: 45, around: hero}
      creatures.yeti.rules.quake:
        extends: rank_mark
        description: Every {pace} turns he marks the ring two steps from him, and then deals {hurt}.
        every: pace
        numbers: {turns: 1, pace: 5}
        area: {ring: 2}
  rank_5:
    name: Parting shots
    description: A minion that dies marks a cross.
    patch:
      creatures.minion.rules.parting_shot:
        extends: rank_mark
        description: As it dies it marks a cross, which deals {hurt} after {turns} turns.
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
        do:
          summon: {creature: bodyguard, delay: 1, at: {ring: 3, around: hero, else: {nearby: 1}}}
  rank_7:
    name: Rising fog
    description: The fog comes 8 turns sooner.
    rules:
      rising_fog: {extends: at_start, do: {add: {fight.fog_in: -8}}}
  rank_8:
    name: Last stand
    description: Below half its health, a boss keeps marking a cross under you.
    patch:
      creatures.boss.rules.answer:
        extends: rank_mark
        description: >-
          Below half its health, it marks a cross under you every {pace} turns, for {hurt}.
        every: pace
        if: health <= 50% and max_hp > 1
        numbers: {turns: 1, pace: 3}
        area: {cross: 1, around: hero, minus: {under: self}}
  rank_9:
    name: Thick hides
    description: From the third fight on, bosses have a fifth more HP.
    patch:
      creatures.gnoll.hp: &more value * 1.2
      creatures.dm300.hp: *more
      # The Printers run out, so without this the hero's blows would have to take all the extra HP.
      creatures.printer.rules.surge.numbers.hurt: value + 11
      creatures.tomb_lord.hp: *more
      creatures.crab_king.hp: *more
      creatures.skeleton_king.hp: *more
      creatures.dwarf_king.hp: *more
      creatures.yog.hp: *more
      creatures.zot.hp: *more
  rank_10:
    name: Wrath
    description: A boss that is hit hard sends out a ring of embers.
    patch:
      creatures.boss.rules.outburst:
        numbers: {loss: 12, hurt: 8}
        description: >-
          When it loses {loss} HP at once, it sends out a ring of embers, which deal {hurt}.
        when: hurt
        if: alive and amount >= loss
        do:
          - launch:
              name: ember
              glyph: "*"
              color: "#ff8040"
              toward: north
              count: 8
              range: 5
              hits: enemies
              do: {damage: hurt}
