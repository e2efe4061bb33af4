# The decision: fight on dry ground, or draw the King into the water and leave just in time.

creatures:
  crab_king:
    extends: boss
    name: Crab King
    description: His Shell fills the water with lightning, and he is too proud to fear it.
    pronoun: he
    glyph: K
    color: "#ff8f6a"
    size: 2
    art: |
      V..V
      /##\
    hp: 268
    damage: 3
    intent: "marks the water in {9 - mod(turn, 9)}"
    rules:
      surge:
        description: >-
          Every 9 turns all water is marked. After 2 turns it deals 14 to whoever is in it, the King
          too.
        when: turn
        every: 9
        do:
          later:
            turns: 2
            area: {anywhere: true, terrain: water, leave_exit: 1}
            do: {damage: {amount: 14, type: lightning}}
    moves:
      pinch:
        description: He marks the cells to your left and right and under you, then deals 14 there.
        if: distance == 1
        chance: 45%
        cooldown: 4
        windup: 1
        area:
          pattern: "x.x\nx@x"
          around: target
          toward: self
          plus: {radius: 0}
          minus: {under: self}
          leave_exit: 1
        do: {damage: 14}
      bubbles:
        description: He blows a fan of five bubbles, which deal 9 and leave water.
        chance: if(distance > 1, 70%, 20%)
        cooldown: 6
        do:
          launch:
            name: bubble
            glyph: o
            color: "#9fe0ff"
            count: 5
            spread: 30
            range: 6
            do: {damage: 9}
            land: {terrain: {to: water, at: {radius: 0, terrain: floor}}}
      claw:
        description: >-
          His long claw deals 3 from afar, and drags you 4 cells nearer, unless he has just blown
          bubbles.
        if: distance > 1 and clear_shot
        chance: 65%
        do: [{attack: {ranged: true}}, {if: cooldown(bubbles) <= 1, push: -4}]
    phases:
      high_tide:
        description: The water spreads, and three Crabs join him.
        starts: health <= 50%
        gate: true
        do:
          - say: The tide comes in, and the King's guard with it.
          - terrain:
              to: water
              at: {radius: 1, around: {anywhere: true, terrain: water}, terrain: floor, chance: 60%}
          - summon: {creature: crab, count: 3, at: {ring: 5, around: hero}}

  crab:
    extends: minion
    name: Crab
    description: It nips for 2. A surge is the end of it.
    glyph: c
    color: "#ff8f6a"
    hp: 8
    damage: 2

encounters:
  crab_king:
    extends: fifth_fight
    name: The Tide Pools
    description: >-
      Lightning runs through all the water every 9 turns. Be out of it then, and have the King in
      it.
    boss: crab_king
    arena:
      generate: {kind: cave, width: 23, height: 13, place: {crab_king: 1, water: 40}}
