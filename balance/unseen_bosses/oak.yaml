# The decision: leave the oak to fetch water, and pour it only while the Woodcutter is within reach of the roots.

buffs:
  oak_pail:
    name: full pail
    numbers: {hurt: 42, reach: 2, mends: 5, cells: 4}
    description: >-
      Step beside the oak to pour it. The oak heals {mends}, and its roots deal {hurt} to the Woodcutter if he is
      within {reach} cells of it. You spill it if you are hurt.
    color: "#70c0ff"
    rules:
      pour:
        when: [step, teleport]
        if: distance(oak_tree) == 1
        hidden: true
        area: {radius: reach, around: oak_tree}
        do:
          - heal: {amount: mends, who: oak_tree}
          - if: caught(oak_woodcutter)
            do:
              - say: The roots heave, and throw the Woodcutter!
              - add: {fight.tricks: 1}
              - interrupt: boss
              - damage: {amount: hurt, who: boss}
              - push: {who: boss, from: oak_tree, distance: cells}
            else: {say: "The oak drinks, but its roots find nobody."}
          - cure: oak_pail
      spill:
        when: hurt
        hidden: true
        do: [{say: You spill the water.}, {cure: oak_pail}]

terrain:
  oak_spring:
    name: spring
    description: Step here to fill your pail. The spring then runs dry.
    glyph: "≈"
    color: "#70c0ff"
    background: "#103050"
    rules:
      fill:
        when: enter
        if: is(hero)
        hidden: true
        do: [{terrain: floor}, {add: {fight.springs: -1}}, {apply: {buff: oak_pail, who: self}}]

creatures:
  oak_woodcutter:
    extends: descent_boss
    name: Woodcutter
    description: He walks to the oak, and spares you a swing between chops.
    pronoun: he
    glyph: W
    color: "#d08a50"
    hp: 280
    speed: 0.5
    targets: [descent_decoy, hero]
    approach: {to: oak_tree, distance: 1}
    rules:
      whistle:
        extends: descent_timed
        numbers: {pace: 8}
        description: Every {pace} turns a rat runs out of the woodpile, while there are fewer than two.
        every: pace
        if: count(descent_rat) < 2
        do: {summon: {creature: descent_rat, delay: 1, at: {ring: 4, around: hero}}}
    moves:
      chop:
        extends: descent_strike
        numbers: {hurt: 7, turns: 2}
        description: He marks the oak for {turns} turns, then deals {hurt} to it.
        while: any
        if: distance(oak_tree) == 1
        cooldown: 4
        windup: turns
        area: {under: oak_tree}
      swing:
        extends: descent_strike
        numbers: {hurt: 13}
        description: He marks a cone 2 cells long, then deals {hurt} to you there.
        if: distance <= 2
        cooldown: 2
        area: {cone: 2, eight_ways: true}
        do: &you
          damage: {amount: hurt, who: {group: enemies, in: area, if: not target.is(oak_tree)}}
      log:
        extends: descent_lob
        description: He marks your cell and the four beside it, then drops a log there for {hurt}.
        area: {cross: 1, around: target}
        do: *you
    phases:
      hurried:
        description: He walks twice as fast.
        starts: health <= 50%
        speed: 1
        do: {say: The Woodcutter throws off his coat.}

  oak_tree:
    name: Old oak
    description: Water wakes its roots. You lose if it falls.
    glyph: T
    color: "#70c060"
    hp: 40
    speed: 0
    faction: hero
    state: passive
    flags: [anchored, inert]
    rules:
      bark:
        description: Only the axe can hurt it.
        when: taking_damage
        if: not target.is(oak_woodcutter)
        quiet: true
        do: cancel

encounters:
  oak_grove:
    extends: descent_fight
    name: The Last Oak
    description: Fill your pail at a spring, and step beside the oak while the Woodcutter is near it.
    boss: oak_woodcutter
    lose: count(oak_tree) == 0
    goal: Kill the Woodcutter before he fells the oak.
    numbers: {fog_comes: 60}
    vars: {springs: 0}
    rules:
      well_up:
        extends: descent_timed
        description: There are always two springs, four cells from the oak.
        every: 1
        if: fight.springs < 2
        do:
          - add: {fight.springs: 1}
          - terrain: {to: oak_spring, at: {ring: 4, around: oak_tree, terrain: floor, free: true, pick: 1}}
    arena:
      legend: {W: oak_woodcutter, T: oak_tree}
      maps:
        - |
          #############
          #...........#
          #...........#
          #..&........#
          #...........#
          #...@.T...W.#
          #...........#
          #........&..#
          #...........#
          #...........#
          #############
        - |
          #############
          #...........#
          #.W.........#
          #.......&...#
          #...........#
          #.....T.....#
          #...........#
          #...&...@...#
          #...........#
          #...........#
          #############
