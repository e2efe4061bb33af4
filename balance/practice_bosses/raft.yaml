# The decision: when to stop hitting the Walrus, and lead it across to level the raft.

creatures:
  raft_walrus:
    extends: descent_boss
    name: Walrus
    description: It weighs twice as much as you, and follows you slowly.
    glyph: W
    color: "#c0a090"
    hp: 80
    damage: 2
    speed: 0.5
    intent:
      - {if: inside(raft_east), text: weighs on the east half}
      - weighs on the west half
    moves:
      tusks:
        description: It marks a cone for a turn, then deals 8 there.
        if: distance <= 2
        chance: 60%
        cooldown: 5
        windup: 1
        area: {cone: 2}
        do: {damage: 8}

encounters:
  raft_crossing:
    extends: descent_fight
    name: The Raft
    description: >-
      Each turn the Walrus tilts the raft by 2 towards the half that it is on, and you by 1. You
      lose at a tilt of 20 either way. Fight across the middle, between the posts, and change sides
      in time.
    goal: Kill the Walrus before the raft overturns.
    boss: raft_walrus
    lose: abs(fight.tilt) >= 20
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    vars:
      tilt: {show: count}
    rules:
      lean:
        description: Weight on the east half adds to the tilt, and on the west half takes from it.
        when: turn
        if: boss.alive
        quiet: true
        do:
          - add: {fight.tilt: "if(boss.inside(raft_east), 2, -2)"}
          - add: {fight.tilt: "if(hero.inside(raft_east), 1, -1)"}
    arena:
      legend: {W: raft_walrus}
      regions: {raft_east: [7, 0, 13, 8]}
      maps:
        - |
          ##############
          #.....##.....#
          #............#
          #............#
          #...@...W....#
          #............#
          #............#
          #.....##.....#
          ##############
        - |
          ##############
          ##....##....##
          #....W.......#
          #.........#..#
          #............#
          #..#.........#
          #........@...#
          ##....##....##
          ##############
