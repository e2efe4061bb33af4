# The idea: the Fist that you spare sets how you must move, and its pound is what hurts the eye.
# `fight.tricks` counts the pounds that hit the eye.

terrain:
  thorns:
    name: thorns
    numbers: {hurt: 3}
    description: They cost you {hurt} if you step on them.
    glyph: "†"
    color: "#9acd32"
    background: "#16260a"
    rules:
      prick:
        name: thorns
        when: enter
        if: is(hero)
        hidden: true
        rare: Everyone walks round them.
        do: [{terrain: floor}, {damage: hurt}]
    hazard: true

buffs:
  shut:
    name: shut
    description: Nothing harms it until only one Fist is left.
    flags: [invulnerable]

creatures:
  yog:
    extends: boss
    name: Yog-Dzewa
    description: An eye as wide as a well. Nothing harms it while two of its Fists live.
    glyph: Y
    color: "#ff6f91"
    size: 3
    art: |
      /~~~~\
      ( () )
      \~~~~/
    hp: 690
    speed: 0
    flags: [anchored, stiff, vigilant]
    statuses:
      shut: {while: count(fist) > 1}
    moves:
      lash:
        extends: strike
        numbers: {hurt: 16}
        description: It marks every cell beside it, then deals {hurt} to you there.
        if: distance == 1
        cooldown: 3
        area: {ring: 1}
        do: &you {damage: {amount: hurt, who: {group: enemies, in: area}}}
      beams:
        extends: strike
        numbers: {hurt: 16}
        description: It marks three beams, then deals {hurt} along them, to Fists too.
        cooldown: 2
        area: {line: 8, eight_ways: true, plus: [{line: 8, rotate: 45}, {line: 8, rotate: -45}]}
      stare:
        extends: lob
        numbers: {hurt: 16}
        description: It marks three cells across your way, then deals {hurt} to you there.
        area:
          pattern: "x@x"
          around: target
          toward: self
          plus: {radius: 0}
          minus: {under: self}
        do: *you
    phases:
      open:
        description: >-
          This begins when one Fist is left. The eye can be hurt, and has that Fist's power.
        starts: count(fist) <= 1
        do: {say: "The eye opens, and draws the last Fist's power into itself."}
        rules:
          hatch:
            extends: timed
            numbers: {pace: 5}
            description: Every {pace} turns a larva hatches, while there are fewer than three.
            every: pace
            if: count(larva) < 3
            do: {summon: {creature: larva, delay: 1, at: {ring: 3, around: hero}}}
          seeds:
            extends: timed_mark
            name: roots
            numbers: {hurt: 17, turns: 1}
            description: >-
              The Rotting Fist's power: every other turn, roots mark your cell and the four next to
              it for {hurt}. Only a diagonal step is safe.
            every: 2
            if: count(rotting_fist)
            rare: It needs that Fist to be spared.
            area: {cross: 1, around: hero, minus: {under: self}}
          tide:
            extends: timed_mark
            name: undertow
            numbers: {hurt: 17, turns: 1}
            description: >-
              The Drowned Fist's power: every other turn, a wave marks the ring that you are on for
              {hurt}. You must step in or out.
            every: 2
            if: count(drowned_fist)
            rare: It needs that Fist to be spared.
            area: {ring: distance(hero)}
      bloodshot:
        starts: health <= 90%
        do: {say: "The eye floods red, and weeps."}
        rules:
          tears:
            extends: timed_mark
            numbers: {hurt: 16, pace: 3}
            description: >-
              Every {pace} turns, a tear marks your cell and the eight around it. After {turns}
              turns it deals {hurt}.
            every: pace
            area: {radius: 1, around: hero, minus: {under: self}}

  fist:
    abstract: true
    extends: enemy
    name: Fist
    tags: [fist]
    hp: 18
    approach: 2
    flags: [stiff, vigilant]
    intent: "pounds in {cooldown(pound) + 1}"
    rules:
      spared:
        description: Nothing harms the last Fist.
        when: taking_damage
        if: count(fist) == 1
        quiet: true
        do: cancel
    moves:
      pound:
        extends: strike
        numbers: {hurt: 17, gouge: 58, pace: 3, turns: 2}
        description: >-
          Every {pace} turns it marks a cross under you for {turns} turns, then deals {hurt} there.
          If that reaches the middle of the open eye, the eye takes {gouge}.
        if: distance <= 3 or count(fist) == 1
        cooldown: pace
        windup: turns
        area: {cross: 4, around: target, minus: self}
        do:
          - damage: {amount: hurt, who: {group: others, in: area, if: not target.is(yog)}}
          - area: {around: area, only: {region: pupil}}
            if: cell_count and count(fist) == 1
            do:
              - say: The Fist drives into the eye!
              - add: {fight.tricks: 1}
              - damage: {amount: gouge, who: boss}
  burning_fist:
    extends: fist
    name: Burning Fist
    description: Spare it, and each cell that you leave will burn. You cannot step back.
    glyph: B
    color: "#ff8040"
    immune: [fire]
  rotting_fist:
    extends: fist
    name: Rotting Fist
    description: Spare it, and roots will make you step diagonally on every other turn.
    glyph: R
    color: "#9acd32"
    rules:
      rot:
        description: It leaves thorns where it dies.
        when: death
        do: {terrain: {to: thorns, at: {cross: 1, free: true, terrain: floor}}}
  drowned_fist:
    extends: fist
    name: Drowned Fist
    description: Spare it, and waves will make you step in or out on every other turn.
    glyph: D
    color: "#5fa8ff"

  larva:
    extends: rat
    name: Larva
    glyph: l
    color: "#ff6f91"

encounters:
  yog:
    extends: last_fight
    name: The Eye's Hall
    description: >-
      Kill two Fists to open the eye. The third sets how you must move. Be on the eye's middle row
      or column when it aims, and it pounds the pupil.
    boss: yog
    numbers: {fog_comes: 54}
    rules:
      fire:
        name: burning steps
        description: "The Burning Fist's power: each cell that you leave burns for 2 turns."
        when: step
        if: count(fist) == 1 and count(burning_fist)
        quiet: true
        rare: It needs that Fist to be spared.
        do: {release: {gas: flames, amount: 3, at: spot}}
    arena:
      regions: {pupil: [6, 5, 6, 5]}
      legend: {Y: yog, B: burning_fist, R: rotting_fist, D: drowned_fist}
      maps:
        - |
          #############
          #.....R.....#
          #...........#
          #...........#
          #....Y......#
          #.@........B#
          #...........#
          #...........#
          #~~.........#
          #~....D.....#
          #############
        - |
          #############
          #B.........D#
          #.........~~#
          #...........#
          #....Y......#
          #...........#
          #...........#
          #...........#
          #.....@.....#
          #..........R#
          #############
