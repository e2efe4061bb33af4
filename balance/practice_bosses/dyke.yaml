# The decision: keep hitting the Borer, or walk away from it to plug a leak in the dyke.

terrain:
  dyke_leak:
    name: leak
    description: It costs the dyke 1 strength each turn. Step on it, or cover it, to plug it.
    glyph: "≈"
    color: "#60b0ff"
    rules:
      plug: {when: enter, if: is(hero), hidden: true, do: {terrain: floor}}

creatures:
  dyke_borer:
    extends: descent_boss
    name: Borer
    description: It follows you slowly, and shakes leaks into the dyke.
    glyph: B
    color: "#c09060"
    hp: 90
    damage: 2
    speed: 0.5
    intent: "opens a leak in {10 - mod(turn + 8, 10)}"
    rules:
      shake:
        description: Every 10 turns a leak opens along the north wall, at least 4 cells from you.
        when: turn
        every: 1
        if: mod(turn, 10) == 2
        do:
          terrain:
            to: dyke_leak
            at: {region: dyke_foot, minus: {radius: 3, around: hero}, free: true, pick: 1}
    moves:
      drill:
        description: It marks a line for a turn, then deals 8 along it.
        if: distance <= 4
        chance: 60%
        cooldown: 4
        windup: 1
        area: {line: 5}
        do: {damage: 8}

encounters:
  dyke_breach:
    extends: descent_fight
    name: The Dyke
    description: >-
      You lose if the dyke's strength runs out, and each open leak costs it 1 a turn. Step on a leak
      to plug it. Leaks open along the north wall, so fight near the middle of that wall.
    goal: Kill the Borer before the dyke breaks.
    boss: dyke_borer
    lose: fight.dyke == 0
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    vars:
      dyke: {start: 16, max: 16, show: bar}
      leaks: {show: count}
    rules:
      drain:
        description: Each open leak costs the dyke 1 a turn. With none open, it regains 1.
        when: turn
        quiet: true
        do:
          - set: {fight.leaks: 0}
          - each: {cell: {region: dyke_foot, terrain: dyke_leak}, do: {add: {fight.leaks: 1}}}
          - add: {fight.dyke: "if(fight.leaks, -fight.leaks, 1)"}
    arena:
      legend: {B: dyke_borer, d: {region: dyke_foot}}
      maps:
        - |
          #############
          #.ddddddddd.#
          #...........#
          #.....@.....#
          #..#.....#..#
          #...........#
          #...........#
          #.....B.....#
          #############
        - |
          ###############
          ##.ddddddddd.##
          #.............#
          #.......@.....#
          #...#.........#
          #..........#..#
          #....B........#
          ##...........##
          ###############
