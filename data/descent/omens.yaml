# Omens: mutators that come with one fight of a run. The route shows each beside its boss.

rules:
  omen: {hidden: true, rare: It needs its omen.}
  at_start: {extends: omen, when: start}

mutators:
  darkness:
    name: Darkness
    description: You see only 4 cells. Marks still glow.
    patch: {encounters.fight.sight: 4}
  flood:
    name: Flood
    description: A third of the floor is under water.
    rules:
      flood:
        extends: at_start
        do: {terrain: {to: water, at: {anywhere: true, terrain: floor, chance: 33%}}}
  crumbling:
    name: Burning edges
    description: On turn 20, the floor along the walls catches fire.
    rules:
      burn_the_edges:
        extends: omen
        when: turn
        every: 20
        once: true
        do:
          - say: Fire runs along the walls.
          - terrain:
              to: coals
              at: {cross: 1, around: {anywhere: true, terrain: wall}, terrain: floor, chance: 60%}
  rockfall:
    name: Loose roof
    description: Every 9 turns a rock marks your cell, and then deals 6.
    rules:
      rockfall:
        extends: omen
        name: falling rock
        when: turn
        every: 9
        do: {later: {turns: 1, area: {radius: 0, around: hero, leave_exit: 1}, do: {damage: 6}}}
  vermin:
    name: Vermin
    description: Every 20 turns a rat joins the fight.
    rules:
      vermin:
        extends: omen
        when: turn
        every: 20
        do: {summon: {creature: rat, at: {ring: 5, around: hero}}}
  spiked_floor:
    name: Spiked floor
    description: Ten more cells have spikes. They hurt enemies too.
    rules:
      spikes:
        extends: at_start
        do:
          terrain: {to: spikes, at: {anywhere: true, terrain: floor, free: true, pick: 10}}
  tremors:
    name: Tremors
    description: >-
      Every 12 turns you are thrown 2 cells from the boss, unless something is marked on you.
    rules:
      tremor:
        extends: omen
        when: turn
        every: 12
        if: not in_danger
        do: {push: {distance: 2, who: hero, from: boss}}
  carapace:
    name: Carapace
    description: Once in 15 turns, the boss shrugs off a blow.
    patch:
      creatures.boss.rules.carapace:
        description: Once in 15 turns, the boss shrugs off a blow.
        when: taking_damage
        if: by(blow) and max_hp > 1
        cooldown: 15
        do: cancel
  thin_wine:
    name: Thin wine
    description: A draught from your flask heals 3 less.
    patch: {items.flask.numbers.heals: value - 3}
  short_temper:
    name: Short temper
    description: The fury rises every 20 turns, not every 25.
    patch: {encounters.fight.numbers.fog_pace: value - 1}
  wisps:
    name: Wisps
    description: Every 12 turns the boss sends a slow wisp after you, which deals 6.
    patch:
      creatures.boss.rules.wisp:
        description: Every 12 turns the boss sends a slow wisp after you, which deals 6.
        when: turn
        every: 12
        if: max_hp > 1 and distance > 1
        do:
          launch:
            name: wisp
            glyph: "o"
            color: "#9fe0ff"
            speed: 0.5
            homing: 45
            range: 7
            hits: enemies
            do: {damage: 6}
  rubble:
    name: Ruins
    description: Statues stand about the arena. They stop steps and shots.
    rules:
      statues:
        extends: at_start
        do:
          repeat:
            times: 4
            do:
              # Two cells of room on all sides leave a way for the largest boss.
              terrain:
                to: statue
                at:
                  anywhere: true
                  terrain: floor
                  minus:
                    - {radius: 2, around: {anywhere: true, terrain: wall}}
                    - {radius: 2, around: {anywhere: true, terrain: statue}}
                    - {radius: 1, around: {under: everyone}}
                  pick: 1
  elite_escort: {name: Escort, description: Rats., rules: {v: {extends: omen, when: turn, every: 6, do: {summon: {creature: rat, at: {ring: 3, around: hero}}}}}}
  elite_barrage: {extends: rockfall}
  elite_fog: {extends: short_temper}
  elite_embers: {extends: crumbling}
