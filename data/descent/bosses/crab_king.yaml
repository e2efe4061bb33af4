# The idea: strike the Shell while he is in the water. `fight.tricks` counts the surges that hit
# him.

creatures:
  crab_king:
    extends: boss
    name: Crab King
    description: He wades after you, and forgets what his Shell can do.
    pronoun: he
    glyph: K
    color: "#ff8f6a"
    size: 2
    art: |
      VKKV
      /##\
    hp: 530
    approach: 2
    rules:
      call:
        extends: timed
        numbers: {pace: 4}
        description: Every {pace} turns a crab joins him, while there are fewer than three.
        every: pace
        if: count(crab) < 3
        do: {summon: {creature: crab, delay: 1, at: {ring: 3, around: hero}}}
      whirlpool:
        extends: timed_mark
        numbers: {hurt: 12, pace: 7}
        description: >-
          Every {pace} turns, a whirlpool marks the cells around you. After {turns} turns it deals
          {hurt}.
        every: pace
        area: {ring: 1, around: hero}
    moves:
      bubbles:
        numbers: {hurt: 9}
        description: He blows a fan of three bubbles, which deal {hurt}.
        cooldown: 5
        time: 0
        do:
          launch:
            name: bubble
            glyph: o
            color: "#9fe0ff"
            count: 3
            spread: 45
            eight_ways: true
            range: 4
            hits: enemies
            do: {damage: hurt}
      # The pinch is the one mark whose answer is to stay, or to step along the line to him.
      pinch:
        extends: strike
        numbers: {hurt: 11}
        description: He marks the cells to your left and right, then deals {hurt} there.
        if: distance <= 2
        cooldown: 3
        area: {pattern: "x.x\nx@x\nx.x", around: target, toward: self, minus: {under: self}}
        do: &you {damage: {amount: hurt, who: {group: enemies, in: area}}}
      claw:
        extends: strike
        numbers: {hurt: 11}
        description: He marks a lane 4 cells long, then deals {hurt} there.
        if: distance <= 4
        area: {line: 4, width: 2, eight_ways: true}
        do: *you
    phases:
      high_tide:
        description: The water spreads.
        starts: health <= 50%
        do:
          - say: The tide comes in.
          - terrain:
              to: water
              at: {cross: 1, around: {anywhere: true, terrain: water}, terrain: floor, chance: 50%}

  shell:
    extends: enemy
    name: Shell
    description: It cannot be broken, but it rings.
    glyph: "S"
    color: "#f0e060"
    hp: 1
    speed: 0
    flags: [anchored, vigilant, inert]
    intent: [{if: cooldown(surge) > 0, text: "charged in {cooldown(surge)}"}, is charged]
    rules:
      surge:
        numbers: {hurt: 10, shock: 28, pace: 7, turns: 2}
        description: >-
          Once in {pace} turns, a blow on it marks all the water. After {turns} turns that deals
          {hurt} there, but {shock} to the King for each of his four cells that is wet.
        when: taking_damage
        if: by(blow)
        cooldown: pace
        do:
          later:
            turns: turns
            area: {anywhere: true, terrain: water}
            do:
              - damage:
                  amount: hurt
                  type: lightning
                  who: {in: area, if: not target.is(crab_king)}
              - area: {under: crab_king, terrain: water}
                if: cell_count
                do:
                  - say: The surge boils the King in his shell!
                  - add: {fight.tricks: 1}
                  - damage:
                      amount: shock * cell_count
                      type: lightning
                      who: {group: crab_king, in: area}
      hard: {when: taking_damage, hidden: true, quiet: true, do: cancel}

  crab:
    extends: minion
    name: Crab
    description: It keeps two cells off, and nips sideways.
    glyph: c
    color: "#ff8f6a"
    hp: 2
    approach: 2
    moves:
      nip:
        extends: strike
        numbers: {hurt: 8}
        description: It marks three cells across your way, deals {hurt} to you there, and rests.
        if: distance <= 2
        time: 1
        area: {pattern: "x@x", around: target, toward: self, plus: {radius: 0}}
        do: *you

encounters:
  crab_king:
    extends: fifth_fight
    name: The Tide Pools
    description: >-
      A blow on the Shell soon sends lightning through all the water. Have the King wet then, and
      yourself dry.
    boss: crab_king
    arena:
      legend: {K: crab_king, S: shell, c: crab}
      maps:
        - |
          #############
          #...........#
          #.~~~.....c.#
          #.~~~.......#
          #.......K...#
          #.@..S......#
          #...........#
          #......~~~..#
          #......~~~..#
          #...........#
          #############
        - |
          #############
          #...........#
          #.c..K..~~..#
          #.......~~..#
          #.......~~..#
          #.....S.....#
          #.~~........#
          #.~~........#
          #.~~..@.....#
          #...........#
          #############
