# The decision: keep hitting the Ogre, or break off to keep the Snuffers from the Lantern.

creatures:
  lantern_lantern:
    name: Lantern
    description: You lose if it goes out. The Ogre's club hurts it too.
    glyph: "Ω"
    color: "#ffe080"
    hp: 20
    speed: 0
    faction: hero
    state: passive
    flags: [anchored, inert]

  lantern_ogre:
    extends: descent_boss
    announces: false # Its own moves say when it steps.
    name: Ogre
    description: He follows you slowly. Keep his club away from the Lantern.
    pronoun: he
    glyph: O
    color: "#b0c070"
    hp: 90
    speed: 0.5
    intent: "calls Snuffers in {12 - mod(turn + 10, 12)}"
    rules:
      call:
        description: Every 12 turns a Snuffer comes in at the west door, and another at the east.
        when: turn
        every: 1
        if: mod(turn, 12) == 2
        do:
          - summon: {creature: lantern_snuffer, at: {region: lantern_west}}
          - summon: {creature: lantern_snuffer, at: {region: lantern_east}}
    moves:
      club:
        description: He marks the cells around you for a turn, then deals 8 there.
        if: distance(hero) <= 2
        chance: 60%
        cooldown: 4
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: {damage: 8}
      punch:
        description: He punches you for 3.
        if: distance(hero) == 1
        do: {attack: {damage: 3, who: hero}}
      follow: {while: any, hidden: true, quiet: true, do: {step: hero}}

  lantern_snuffer:
    extends: descent_minion
    announces: false # Its own moves say when it steps.
    name: Snuffer
    description: It ignores you, and walks to the Lantern.
    glyph: s
    color: "#9090c0"
    hp: 3
    moves:
      snuff:
        description: Beside the Lantern, it deals 1 to it each turn.
        while: any
        if: distance(lantern_lantern) == 1
        do: {damage: {amount: 1, who: lantern_lantern}}
      creep: {while: any, hidden: true, quiet: true, do: {step: lantern_lantern}}

encounters:
  lantern_watch:
    extends: descent_fight
    name: The Night Watch
    description: >-
      You lose if the Lantern goes out. Snuffers come for it from both doors. Fight the Ogre near
      enough to stop them, and far enough that his club misses it.
    goal: Kill the Ogre before the Lantern goes out.
    boss: lantern_ogre
    lose: count(lantern_lantern) == 0
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    arena:
      legend:
        O: lantern_ogre
        L: lantern_lantern
        w: {region: lantern_west}
        e: {region: lantern_east}
      maps:
        - |
          ###############
          #......O......#
          #.............#
          #...#.....#...#
          #w...........e#
          #w.....@.....e#
          #......L......#
          #...#.....#...#
          #.............#
          ###############
        - |
          ###############
          #w............#
          #w....#.......#
          #.............#
          #......L...#..#
          #..#...@......#
          #.............#
          #........#...e#
          #..O.........e#
          ###############
