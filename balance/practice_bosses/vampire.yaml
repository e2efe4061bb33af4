# The decision: pull a cord now, or first draw the Vampire under the skylight, since each cord is slow to return.

terrain:
  vampire_skylight:
    name: skylight
    description: The sun falls here when a cord is pulled.
    glyph: ":"
    color: "#d8c878"
    background: "#2a2610"
  vampire_cord:
    name: cord
    numbers: {sun: 40}
    description: >-
      Step here to open the skylight, which deals {sun} to the Vampire if he is under it. All the
      cords are then slack until it is wound back.
    glyph: "|"
    color: "#ffe890"
    rules:
      pull:
        when: enter
        if: is(hero)
        hidden: true
        do:
          - terrain: {to: vampire_slack, at: {anywhere: true, terrain: vampire_cord}}
          - set: {fight.cords_in: 6}
          - if: boss.over(vampire_skylight)
            do:
              - say: The sun falls on the Vampire!
              - add: {fight.tricks: 1}
              - damage: {amount: sun, type: fire, who: boss}
            else: {say: The sun falls on bare stone.}
  vampire_slack:
    name: slack cord
    description: It does nothing until the skylight is wound back.
    glyph: ","
    color: "#807850"

creatures:
  vampire:
    extends: descent_boss
    name: Vampire
    description: He follows you at a walk, and never looks up.
    pronoun: he
    glyph: V
    color: "#e06080"
    hp: 290
    speed: 0.5
    moves:
      bite:
        extends: descent_strike
        numbers: {drinks: 12}
        description: He marks three cells on your side, then deals {hurt} there. If that hits you, he heals {drinks}.
        if: distance == 1
        area: {pattern: "xxx\n.@.", toward: target}
        do: [{if: caught(hero), heal: drinks}, {damage: hurt}]
      cloak:
        extends: descent_strike
        description: He marks a strip 3 cells wide and 2 long, then deals {hurt} there.
        if: distance == 2
        cooldown: 3
        area: {line: 2, width: 3, eight_ways: true}
      swarm:
        extends: descent_lob
        numbers: {hurt: 7}
        description: Bats mark your cell and its four diagonals, then deal {hurt} there.
        area: {cross: 1, rotate: 45, around: target, minus: self}
    phases:
      scorched:
        starts: health <= 50%
        do: {say: The Vampire calls to the rats in the walls.}
        rules:
          call:
            extends: descent_timed
            description: Every 6 turns he calls a rat, while there are fewer than two.
            every: 6
            if: count(descent_rat) < 2
            do: {summon: {creature: descent_rat, delay: 1, at: {ring: 3, around: hero}}}

encounters:
  vampire_chapel:
    extends: descent_fight
    name: The Shuttered Chapel
    description: Draw the Vampire under the skylight, then step on a cord before he walks out.
    numbers: {fog_comes: 45}
    boss: vampire
    vars:
      cords_in: {max: 6, show: count}
    rules:
      wind:
        extends: descent_timed
        description: The cords can be pulled again after 6 turns.
        every: 1
        if: fight.cords_in > 0
        do:
          - add: {fight.cords_in: -1}
          - if: fight.cords_in == 0
            terrain: {to: vampire_cord, at: {anywhere: true, terrain: vampire_slack}}
    arena:
      legend: {V: vampire, s: vampire_skylight, c: vampire_cord}
      maps:
        - |
          #############
          #...........#
          #.....c...V.#
          #..&........#
          #....sss....#
          #.c..sss..c.#
          #....sss....#
          #........&..#
          #.@...c.....#
          #...........#
          #############
        - |
          #############
          #...........#
          #.V...c.....#
          #........&..#
          #....sss....#
          #.c..sss..c.#
          #....sss....#
          #..&........#
          #.....c..@..#
          #...........#
          #############
        - |
          #############
          #...........#
          #.....c..@..#
          #...........#
          #....sss....#
          #.c..sss..c.#
          #....sss....#
          #..&.....&..#
          #.....c.....#
          #...V.......#
          #############
