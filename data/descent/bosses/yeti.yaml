# The idea: he follows at your heels, so lead him under an icicle. `fight.tricks` counts those hits.

creatures:
  yeti:
    extends: boss
    name: Yeti King
    description: He follows at your heels, and his roar brings the ceiling down.
    pronoun: he
    glyph: Y
    color: "#dff3ff"
    hp: 245
    rules:
      roar:
        extends: timed
        name: icicles
        numbers: {hurt: 10, crushed: 40, pace: 5, turns: 4}
        description: >-
          Every {pace} turns, icicles mark cells near you. After {turns} turns they deal {hurt}
          there, but {crushed} to him.
        if: turn >= 1
        cooldown: pace
        do:
          - say: The Yeti King roars, and the ceiling cracks.
          - later:
              turns: turns
              area: {radius: 3, around: hero, beyond: 1, free: true, pick: 6}
              do:
                - damage: {amount: hurt, who: {group: others, in: area}}
                - if: caught(yeti)
                  do:
                    - say: An icicle breaks on the King's head!
                    - add: {fight.tricks: 1}
                    - damage: {amount: crushed, who: self}
      call:
        extends: timed
        numbers: {pace: 4}
        description: Every {pace} turns a Young Yeti joins him, while there are fewer than two.
        every: pace
        if: count(young_yeti) < 2 + phase
        do: {summon: {creature: young_yeti, delay: 1, at: {ring: 4, around: hero}}}
    moves:
      throw:
        extends: strike
        numbers: {hurt: 12}
        description: >-
          He marks your cell and those to its sides, then deals {hurt} and throws you 2 cells. He
          then rests for a turn.
        if: distance == 1
        cooldown: 3
        time: 1
        area: {ring: 1, only: {radius: 1, around: target}}
        do: [{damage: hurt}, {push: 2}]
      swipe:
        extends: strike
        description: He marks your cell and those behind you, then deals {hurt} there.
        if: distance == 1
        cooldown: 2
        area: {ring: 2, only: {radius: 1, around: target}, plus: target}
      stamp:
        extends: strike
        description: He marks a line of 3 cells, then deals {hurt} along it.
        if: distance <= 3
        area: {line: 3, eight_ways: true}
    phases:
      calling:
        description: A third Young Yeti can join him, and one comes at once.
        starts: health <= 50%
        do:
          - say: The Yeti King howls, and his kin answer.
          - summon: {creature: young_yeti, delay: 1, at: {ring: 4, around: hero}}

  young_yeti:
    extends: minion
    name: Young Yeti
    description: It keeps three cells off, and rolls snowballs.
    glyph: y
    color: "#bfd9ee"
    hp: 2
    approach: 3
    moves:
      snowball:
        numbers: {hurt: 7}
        description: It rolls a snowball, which deals {hurt} to you.
        cooldown: 3
        do:
          launch:
            name: snowball
            glyph: o
            eight_ways: true
            speed: 2
            range: 8
            hits: enemies
            do: {damage: hurt}

encounters:
  yeti:
    extends: second_fight
    name: The Ice Cave
    description: >-
      The King steps wherever you lead him. Have him under an icicle as it falls.
    boss: yeti
    arena:
      legend: {Y: yeti, y: young_yeti}
      maps:
        - |
          #############
          ##.........##
          #........y..#
          #...~~......#
          #...~.......#
          #..@....Y...#
          #...........#
          #.....&..~..#
          #.......~~..#
          ##.........##
          #############
        - |
          #############
          ##.........##
          #.y...Y.....#
          #........&..#
          #.~~........#
          #..~........#
          #.......~~..#
          #.....@..~..#
          #...........#
          ##.........##
          #############
