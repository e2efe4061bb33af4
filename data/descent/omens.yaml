# Omens: mutators that come with one fight of a run. Each changes where you stand, or what you do
# first. An elite has one of the last four.

rules:
  omen: {hidden: true, rare: It needs its omen.}
  at_start: {extends: omen, when: start}

creatures:
  ward:
    extends: enemy
    name: Ward
    description: While it stands, your blows on the boss do half damage.
    glyph: W
    color: "#9fb4d9"
    hp: 6
    speed: 0
    flags: [anchored, vigilant, inert]
  bodyguard:
    extends: minion
    name: Bodyguard
    description: It keeps two cells off, and takes more than one blow.
    glyph: b
    color: "#d9a05b"
    hp: 14
    approach: 2
    moves:
      halberd:
        extends: strike
        numbers: {hurt: 7}
        description: It marks three cells across your way, then deals {hurt} to you there.
        if: distance <= 2
        area: {pattern: "x@x", around: target, toward: self, plus: {radius: 0}}
        do: {damage: {amount: hurt, who: {group: enemies, in: area}}}

items:
  drop:
    name: drop of wine
    numbers: {heals: 4}
    description: It heals {heals} as you step on it.
    glyph: ","
    color: "#ff7070"
    rules:
      sip: {extends: omen, when: pickup, do: [{heal: heals}, consume]}

mutators:
  darkness:
    name: Darkness
    description: You see only 4 cells. Marks still glow.
    patch: {encounters.fight.sight: 4}
  flood:
    name: Flood
    numbers: {hurt: 6, pace: 7, turns: 2}
    description: >-
      A quarter of the floor is water. Every {pace} turns it is marked, and deals {hurt} to whoever
      is in it {turns} turns later.
    rules:
      flood:
        extends: at_start
        do: {terrain: {to: water, at: {anywhere: true, terrain: floor, chance: 25%}}}
      eels:
        extends: omen
        when: turn
        every: pace
        do:
          later:
            turns: turns
            area: {anywhere: true, terrain: water}
            do: {damage: {amount: hurt, who: {in: area, if: not target.is(lantern)}}}
  crumbling:
    name: Burning edges
    description: Half of the floor along the walls is burning. It hurts enemies too.
    rules:
      burn_the_edges:
        extends: at_start
        do:
          terrain:
            to: coals
            at:
              cross: 1
              around: {anywhere: true, terrain: wall}
              terrain: floor
              free: true
              chance: 50%
  rockfall:
    name: Loose roof
    numbers: {hurt: 6, pace: 6, turns: 2}
    description: >-
      Every {pace} turns a rock marks your cell. After {turns} turns it deals {hurt}, and leaves
      spikes.
    rules:
      rockfall:
        extends: omen
        name: falling rock
        when: turn
        every: pace
        do:
          later:
            turns: turns
            area: {radius: 0, around: hero}
            do:
              - {damage: hurt}
              - {terrain: {to: spikes, at: {around: area, terrain: floor, free: true}}}
  vermin:
    name: Vermin
    numbers: {pace: 12}
    description: Three rats are waiting for you, and another comes every {pace} turns.
    rules:
      nest:
        extends: at_start
        do: {summon: {creature: rat, count: 3, delay: 1, at: {ring: 3, around: hero}}}
      vermin:
        extends: omen
        when: turn
        every: pace
        do: {summon: {creature: rat, delay: 1, at: {ring: 3, around: hero}}}
  spiked_floor:
    name: Spiked floor
    description: Eight more cells have spikes. They hurt enemies too.
    rules:
      spikes:
        extends: at_start
        do: {terrain: {to: spikes, at: {anywhere: true, terrain: floor, free: true, pick: 8}}}
  tremors:
    name: Tremors
    numbers: {hurt: 5, pace: 10, turns: 4}
    description: >-
      Every {pace} turns, firm ground is marked. Be on it {turns} turns later, or take {hurt}.
    rules:
      tremor:
        extends: omen
        name: firm ground
        when: turn
        every: pace
        do:
          later:
            turns: turns
            stand_here: true
            area: {radius: 2, around: {ring: 3, around: hero, free: true, pick: 1}}
            do: {if: not caught(hero), damage: {amount: hurt, who: hero}}
  carapace:
    name: Ward
    description: A ward stands across the arena. Until you break it, your blows on the boss do half.
    rules:
      ward:
        extends: at_start
        do: {summon: {creature: ward, at: {ring: 4, around: hero, terrain: floor}}}
    patch:
      creatures.boss.rules.carapace:
        description: While the ward stands, your blows do half damage.
        when: taking_damage
        if: by(blow) and count(ward)
        quiet: true
        do: {set: {amount: ceil(amount / 2)}}
  thin_wine:
    name: Spilt wine
    description: A draught heals 5 less. Two drops lie in the arena, and each heals 4.
    patch: {items.flask.numbers.heals: value - 5}
    rules:
      spill:
        extends: at_start
        do:
          repeat: {times: 2, do: {drop: {item: drop, at: {ring: 4, around: hero, terrain: floor}}}}
  short_temper:
    name: Early fog
    numbers: {turns: 10}
    description: The fog comes {turns} turns sooner.
    rules:
      early_fog: {extends: at_start, do: {add: {fight.fog_in: -turns}}}
  wisps:
    name: Wisps
    description: Now and then the boss sends a wisp after you.
    patch:
      creatures.boss.rules.wisp:
        numbers: {hurt: 6, pace: 8}
        description: Every {pace} turns the boss sends a wisp after you, which deals {hurt}.
        when: turn
        every: pace
        if: distance > 1
        do:
          launch:
            name: wisp
            glyph: "o"
            color: "#9fe0ff"
            homing: 45
            range: 7
            hits: enemies
            do: {damage: hurt}
  rubble:
    name: Ruins
    description: Statues line the walls. They stop steps, and cut off your ways out.
    rules:
      statues:
        extends: at_start
        do:
          terrain:
            to: statue
            at:
              cross: 1
              around: {anywhere: true, terrain: wall}
              terrain: floor
              minus: {radius: 1, around: {under: everyone}}
              pick: 7

  elite_escort:
    name: Escort
    description: Two bodyguards fight beside the boss.
    rules:
      escort:
        extends: at_start
        do: {summon: {creature: bodyguard, count: 2, delay: 1, at: {ring: 4, around: hero}}}
  elite_barrage:
    name: Barrage
    numbers: {hurt: 8, pace: 3, turns: 2}
    description: >-
      Every {pace} turns your row and column are marked. After {turns} turns they deal {hurt} to
      you.
    rules:
      barrage:
        extends: omen
        when: turn
        every: pace
        do:
          later:
            turns: turns
            area: {cross: 12, around: hero}
            do: {damage: {amount: hurt, who: {group: hero, in: area}}}
  elite_fog:
    extends: short_temper
    name: Thick fog
    numbers: {turns: 16}
  elite_embers:
    name: Embers
    numbers: {turns: 2}
    description: Each cell that you leave burns for {turns} turns, so you cannot step straight back.
    rules:
      embers:
        extends: omen
        when: step
        quiet: true
        # Flames lose 1 on the turn that they are lit.
        do: {release: {gas: flames, amount: turns + 1, at: spot}}
