# The idea: stand on the cell where Tengu means to land. `fight.tricks` counts the times he falls.

creatures:
  tengu:
    extends: boss
    name: Tengu
    description: An assassin who never stays put. He is no safer from his spikes than you are.
    pronoun: he
    glyph: T
    color: "#ff7a6a"
    hp: 240
    approach: 2
    rules:
      bomb:
        extends: timed_mark
        name: smoke bomb
        numbers: {hurt: 7}
        description: >-
          Twice for each jump, a smoke bomb marks the cells around you. After {turns} turns it
          deals {hurt}.
        every: 1
        if: abs(cooldown(jump) - (jump.pace - jump.turns)) == 1
        area: {radius: 1, around: hero}
    moves:
      jump:
        numbers: {fall: 34, hurt: 5, pace: 6, turns: 4}
        description: >-
          Every {pace} turns he picks a cell to land on {turns} turns later, and throws a ring of
          shuriken from it. If you stand there, he falls on his spikes, takes {fall} more, and gives
          you 1 stamina.
        if: turn >= 2
        cooldown: pace
        time: 0
        do:
          each:
            cell: {ring: 3, around: hero, free: true, terrain: floor, pick: 1}
            do:
              - terrain:
                  to: spikes
                  at: {ring: 1, around: spot, free: true, terrain: floor, pick: 1}
              - later:
                  name: landing
                  turns: turns
                  stand_here: true
                  area: {radius: 0, around: spot}
                  do:
                    if: caught(hero)
                    do:
                      - say: You are in his place. Tengu comes down on his own spikes!
                      - apply: {buff: stunned, who: self}
                      - teleport:
                          ring: 1
                          terrain: spikes
                          free: true
                          last: true
                          else: {nearby: 1}
                      - add: {fight.tricks: 1, hero.stamina: 1}
                      - damage: {amount: fall, who: self}
                    else:
                      - interrupt: self
                      - teleport: spot
                      - launch:
                          name: shuriken
                          glyph: "*"
                          toward: north
                          count: 8
                          range: 3
                          do: {damage: hurt}
      # So that nothing new can mark the cell on the one turn when it must be stood on.
      crouch:
        description: On the turn before he lands, he only crouches.
        if: cooldown(jump) == jump.pace - jump.turns + 1
        do: []
      slash:
        extends: strike
        description: He marks a star 2 cells long, then deals {hurt} there.
        if: distance <= 2 and in_line
        cooldown: 4
        area: {star: 2, minus: self}
      fan:
        numbers: {hurt: 5}
        description: He throws a fan of three shuriken, which deal {hurt}.
        cooldown: 3
        do:
          launch:
            name: shuriken
            glyph: "*"
            count: 3
            spread: 45
            eight_ways: true
            speed: 2
            bounces: phase
            range: 9
            do: {damage: hurt}
      chain:
        extends: strike
        description: He marks three cells across your way, then deals {hurt} there.
        if: distance <= 4
        area: {pattern: "x@x", around: target, toward: self, plus: {radius: 0}}
    phases:
      unmasked:
        description: His fans of shuriken bounce off the walls.
        starts: health <= 60%
        do: {say: "Tengu's mask falls. \"Now we dance.\""}

encounters:
  tengu:
    extends: second_fight
    name: The Cells
    description: >-
      Tengu shows where he will land. Be standing there when he does, and he falls on his own
      spikes.
    boss: tengu
    arena:
      legend: {T: tengu, "^": spikes}
      maps:
        - |
          #############
          #...........#
          #.......^...#
          #..&.....&..#
          #...........#
          #..@.....T..#
          #...........#
          #..&.....&..#
          #...^.......#
          #...........#
          #############
        - |
          #############
          #...........#
          #.....T.....#
          #.^.........#
          #....&......#
          #...........#
          #.......&...#
          #.........^.#
          #.....@.....#
          #...........#
          #############
