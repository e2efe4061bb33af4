# The decision: leave the Glutton to spoil a dish before he gets to it, then stand clear so that he eats it.

terrain:
  glutton_dish:
    name: dish
    description: It heals the Glutton. Step on it to spoil it.
    glyph: "%"
    color: "#ffc070"
    tags: [glutton_food]
    rules:
      spoil:
        when: enter
        if: is(hero)
        hidden: true
        do: [{terrain: glutton_slop}, {say: You tread the dish into the floor.}]
  glutton_slop:
    name: spoiled dish
    description: It poisons the Glutton, who will not touch it while you are within 2 cells of him.
    glyph: "%"
    color: "#80c040"
    tags: [glutton_food]

creatures:
  glutton:
    extends: descent_boss
    name: Glutton
    description: He waddles to the nearest dish, and throws the bones at you.
    pronoun: he
    glyph: G
    color: "#e8a890"
    hp: 200
    speed: 0.5
    approach: {distance: 0, to: {anywhere: true, terrain: glutton_food}}
    rules:
      serve:
        extends: descent_timed
        description: Every 6 turns a dish is served 4 cells from him, while there are fewer than two.
        every: 1
        if: mod(turn, 6) == 1
        area: {anywhere: true, terrain: glutton_food}
        do:
          if: cell_count < 2
          terrain: {to: glutton_dish, at: {ring: 4, terrain: floor, free: true, pick: 1}}
      eat:
        numbers: {meal: 25}
        description: He eats a dish that he stands on, and heals {meal}.
        when: [turn, step]
        if: standing_on(glutton_dish)
        do: [{terrain: {to: floor, at: self}}, {heal: meal}]
      gag:
        numbers: {poison: 45}
        description: >-
          He eats a spoiled dish only if you are more than 2 cells away, and then takes {poison}.
        when: [turn, step]
        if: standing_on(glutton_slop) and distance(hero) > 2
        do:
          - terrain: {to: floor, at: self}
          - say: The Glutton turns green!
          - add: {fight.tricks: 1}
          - damage: {amount: poison, who: self}
    moves:
      belly:
        extends: descent_strike
        numbers: {hurt: 9}
        description: He marks every cell beside him, then deals {hurt} there.
        if: distance == 1
        cooldown: 3
        area: {ring: 1}
      fork:
        extends: descent_strike
        description: He marks a line of 4 cells, then deals {hurt} along it.
        if: in_line and distance <= 4
        area: {line: 4}
      bones:
        extends: descent_lob
        numbers: {hurt: 7}
        description: He marks a cross on you, then deals {hurt} there.
        area: {cross: 1, around: target, minus: self}
    phases:
      queasy:
        starts: health <= 50%
        do: {say: The Glutton's belly rumbles.}
        moves:
          belch:
            extends: descent_strike
            numbers: {hurt: 10}
            description: He marks a cone 3 cells deep for 2 turns, then deals {hurt} there.
            if: distance <= 3
            cooldown: 6
            windup: 2
            area: {cone: 3}

encounters:
  glutton_feast:
    extends: descent_fight
    name: The Feast
    description: Step on each dish before the Glutton gets to it, then keep 3 cells away while he eats.
    numbers: {fog_comes: 45}
    boss: glutton
    arena:
      legend: {G: glutton}
      map: |
        #############
        #...........#
        #...........#
        #...&...&...#
        #...........#
        #...@...G...#
        #...........#
        #...&...&...#
        #...........#
        #...........#
        #############
